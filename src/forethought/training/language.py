"""Aligning states to a language model by the likelihood of polygon text, and teaching it to think ahead from them."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from forethought.alignment.features import MAX_AGENTS
from forethought.alignment.lessons import Lesson, LessonFile, pack_lessons
from forethought.alignment.polygon_tokens import PLACES, VERTEX, tokenize_polygon
from forethought.alignment.reader import METRES, SPEED, ManeuverHeads, StateReader, TokenForest
from forethought.core.outcome import Outcome
from forethought.io.networks import arrays_of, restore
from forethought.io.weights import Card, read_weights
from forethought.perception.embeddings import embed_together
from forethought.training import augment
from forethought.training.data import Archive
from forethought.training.loop import DEVICE, Losses, Schedule, fit
from forethought.worldmodel.completion import load_world
from forethought.worldmodel.experience import Sample
from forethought.worldmodel.polygons import canonical, outlines
from forethought.worldmodel.state import SCENERY, BEVState

RATE = 2e-3
FINE_TUNING_RATE = 3e-4
WARM_UP = 0.18
"""The share of the steps in which only the encoder learns, from masks, which is far cheaper."""
SAMPLES = 2
"""Examples in each step that come from samples."""
LESSONS = 3
"""Examples in each step that come from lessons."""
NAMES = {
    "road": ("road", "street", "roadway", "asphalt", "drivable area", "driving surface"),
    "sidewalk": ("sidewalk", "walkway", "pavement for pedestrians", "pedestrian path", "walkable area"),
    "vegetation": ("vegetation", "grass", "plants", "lawn", "trees and grass"),
    "building": ("building", "buildings", "structure", "office block", "walls"),
}
"""Each kind of scenery that is asked for, and the ways to call it."""
ABSENT = (
    "a river",
    "a railway",
    "snow",
    "a tunnel",
    "a boat",
    "an elephant",
    "a volcano",
    "a bridge",
    "a fountain",
    "the sky",
)
"""Queries whose right answer is an empty shape."""
FORMS = (
    "{}",
    "{}",
    "{}",
    "where is {the}?",
    "Where is {the}?",
    "show me {the}",
    "find {the}",
    "where can I see {the}?",
)
WEIGHTS = {"polygon": 1.0, "mask": 6.0, "corner": 0.3, "outcome": 1.5, "culprit": 0.3, "motion": 3.0, "proposal": 1.5}
"""Of each term of the loss. The keys also name the scores on the weights' card."""


class Query(NamedTuple):
    """Some words about a state, and the right answer in two forms."""

    embedding: Tensor
    """(384,): the words."""
    mask: Tensor
    """(PLACES ** 2,): the share of each place that the region covers."""
    text: Tensor
    """(tokens, 3): its polygon's tokens."""


class AlignmentLoss:
    """Draws each step's batch, and scores the reader's masks, polygons and predictions of maneuvers on it."""

    def __init__(
        self, reader: StateReader, samples: Archive[Sample], lessons: Archive[Lesson], world: Path | None
    ) -> None:
        self.reader = reader
        self.samples = samples
        self.lessons = lessons
        self.world = world and load_world(world)
        self._threads = torch.get_num_threads()

    def _complete(self, observed: BEVState, rng: np.random.Generator) -> BEVState:
        return self.world.sample(observed, seed=int(rng.integers(2**31)))[0] if self.world else observed

    def _query(self, state: BEVState, query: str, rng: np.random.Generator) -> Query:
        names = NAMES.get(query, (query,))
        forms = [
            form.format(name, the=f"the {name.removeprefix('a ').removeprefix('an ')}")
            for name in names
            for form in FORMS
        ]
        chosen = rng.integers(len(FORMS)) if rng.random() < 0.4 else rng.integers(len(forms))
        mask = state.mask(query) if query in NAMES or query in state.words else np.zeros_like(state.observed)
        shares = mask.reshape(PLACES, 2, PLACES, 2).mean((1, 3), dtype=np.float32).ravel()
        parts = embed_together(tuple(forms))[chosen], shares, tokenize_polygon(canonical(outlines(mask)))
        return Query(*(torch.tensor(part, device=DEVICE) for part in parts))

    def _example(
        self, rng: np.random.Generator, from_lessons: bool, queries: int
    ) -> tuple[BEVState, list[Query], Lesson | None]:
        lesson = None
        asked = rng.choice(list(NAMES), queries, False, (0.4, 0.27, 0.16, 0.17)).tolist()
        if from_lessons or not len(self.samples):
            lesson = self.lessons.draw(rng)
            state = self._complete(lesson.observed, rng).with_actors(lesson.actors, lesson.words.__getitem__)
            present = state.words[len(SCENERY) :]
            others = [*lesson.words, *ABSENT]
            asked.append(str(rng.choice(present if present and rng.random() < 0.85 else others)))
        else:
            sample = self.samples.draw(rng)
            sample = augment.reshaped(sample, rng)[0] if rng.random() < 0.25 else sample
            state = self._complete((augment.mirrored(sample) if rng.random() < 0.5 else sample).state(), rng)
        return state, [self._query(state, query, rng) for query in asked], lesson

    def losses_at(self, rng: np.random.Generator, done: float, warming: bool) -> Losses:
        """One step's losses. While `warming`, the language model is not run, and only masks and corners count."""
        reader = self.reader
        tokenizer = self.reader.vertices
        forest = TokenForest()
        parts = defaultdict[str, list[Tensor]](list)
        kinds = [False] * SAMPLES + [True] * LESSONS
        examples = [
            self._example(rng, kind, len(NAMES) if warming else 1 if kind else 3)
            for kind in kinds + [False] * 3 * warming
        ]
        torch.set_num_threads(self._threads)
        grids = reader.encoder.grid([state for state, _, _ in examples])
        polygon_spans = []
        maneuver_spans = []
        for (_, queries, lesson), grid, vocabulary in zip(examples, grids, tokenizer.vocabulary(grids), strict=True):
            end = forest.chain(reader.prefix(grid)).stop - 1
            for embedding, mask, text in queries:
                inside, corner = tokenizer.probe(vocabulary, embedding)
                targets = tokenizer.targets(text)
                # The second term is a soft IoU, without which small objects would count for nothing.
                overlap = (inside.sigmoid() * mask).sum() + 1
                missed = 1 - overlap / (inside.sigmoid().sum() + mask.sum() + 2 - overlap)
                parts["mask"].append(functional.binary_cross_entropy_with_logits(inside, mask) + 0.3 * missed)
                if (corners := text[:, 0] == VERTEX).any():
                    parts["corner"].append(functional.cross_entropy(corner, targets[corners, :-3].mean(0)))
                if not warming:
                    noise = rng.normal(0, 0.3, (len(text) - 1, 3)) * (0, 1, 1)
                    jitter = torch.tensor(noise, dtype=torch.float32, device=DEVICE)
                    query = tokenizer.embed_query(embedding)
                    tokens = torch.cat([query[None], tokenizer.embed_tokens(text[:-1] + jitter, vocabulary, query)])
                    polygon_spans.append((forest.chain(tokens, end), vocabulary, targets))
            if lesson and not warming:
                parents = lesson.nodes["parent"].tolist()
                span = reader.add_maneuvers(forest, end, lesson.features, lesson.maneuvers, parents)
                maneuver_spans.append((span, lesson.nodes))
        if not warming:
            hidden = reader.hidden(forest)
            parts["polygon"] = [
                -(tokenizer.log_probabilities(hidden[where], vocabulary) * targets).sum(-1).mean()
                for where, vocabulary, targets in polygon_spans
            ]
            for where, nodes in maneuver_spans:
                for name, loss in self._maneuver_losses(reader.maneuver_heads(hidden[where]), nodes).items():
                    parts[name].append(loss)
        means = {name: torch.stack(losses).mean() for name, losses in parts.items()}
        return {"loss": torch.stack([WEIGHTS[name] * mean for name, mean in means.items()]).sum(), **means}

    def _maneuver_losses(self, heads: ManeuverHeads, nodes: np.ndarray) -> Losses:
        outcome, collision_object, parent, metres, speed, value = (
            torch.tensor(nodes[name].tolist(), device=DEVICE)
            for name in ("outcome", "culprit", "parent", "metres", "speed", "value")
        )
        self.reader.outcome_shares.lerp_(functional.one_hot(outcome, len(Outcome)).float().mean(0), 0.002)
        sibling_groups = [parent == one for one in parent.unique()]
        proposals = [
            functional.cross_entropy(heads.rank_logit[siblings], (value[siblings] / 0.7).softmax(0))
            for siblings in sibling_groups
        ]
        return {
            "outcome": functional.cross_entropy(heads.outcome, outcome),
            "culprit": (
                functional.cross_entropy(heads.collision_object, collision_object, reduction="none")
                * (collision_object < MAX_AGENTS)
            ).mean(),
            "motion": functional.smooth_l1_loss(
                heads.motion, torch.stack([metres / METRES, speed / SPEED], 1), beta=0.1
            ),
            # The first maneuver is the one that is driven.
            "proposal": 0.7 * proposals[0] + 0.3 * torch.stack(proposals).mean(),
        }


def train(
    data: tuple[Archive[Sample], Archive[Lesson]],
    world: Path | None,
    start: Path | None,
    model: str,
    layers: int,
    schedule: Schedule,
    card: Card,
) -> tuple[dict[str, np.ndarray], Card]:
    """The reader's arrays, and entries for their card.

    Some lessons are stored with the weights, and training from `start` mixes those in so as not to forget them.
    """
    torch.manual_seed(schedule.seed)
    arrays, earlier = read_weights(start, "language", card["depends_on"]) if start else ({}, {"layers": layers})
    reader = StateReader(model, earlier["layers"])
    reader.language.to(DEVICE)
    samples, lessons = data
    if start:
        restore(reader, arrays, start)
        kept = LessonFile(arrays["scenes"].tobytes())
        lessons = Archive([*lessons.files, *[kept] * (1 + len(lessons) // len(kept))])
    alignment = AlignmentLoss(reader, samples, lessons, world)
    outcome = fit(
        reader,
        lambda rng, done: alignment.losses_at(rng, done, done < WARM_UP and not start),
        FINE_TUNING_RATE if start else RATE,
        schedule,
        card,
    )
    rng = np.random.default_rng(schedule.seed)
    scenes = np.frombuffer(pack_lessons([lessons.draw(rng) for _ in range(64)]), np.uint8)
    sizes = {"layers": earlier["layers"], "rank": reader.adapter.down[0].shape[0]}
    return arrays_of(reader) | {"scenes": scenes}, outcome | sizes
