"""The first layers of the language model, adapted to read state tokens.

They write the polygon for any words, and say what each maneuver leads to. Few layers are used because a CPU can teach
them; `train language --layers` takes as many as there are.
"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
import torch
from torch import Tensor, nn

from forethought.alignment.encoder import StateEncoder
from forethought.alignment.features import MAX_AGENTS, VectorFeatures
from forethought.alignment.lessons import OUTCOMES, LessonFile
from forethought.alignment.polygon_decoder import STRAY_COSTS, PolygonDecoder
from forethought.alignment.polygon_tokens import END, MAX_TOKENS, PLACES, PolygonTokenizer
from forethought.io.files import content_digest
from forethought.io.networks import restore
from forethought.io.pretrained import load
from forethought.io.weights import read_weights
from forethought.llm.adapter import Adapter
from forethought.llm.local import pack_weights
from forethought.llm.tokens import ROOT, tree_attention
from forethought.perception.embeddings import embed
from forethought.worldmodel.state import BEVState

RANK = 32
METRES = 20.0
SPEED = 8.0
"""The units in which it says where the ego will be, and how fast."""


class ManeuverHeads(NamedTuple):
    """A row for each maneuver."""

    outcome: Tensor
    """Logits of the `OUTCOMES`."""
    collision_object: Tensor
    """Logits of the briefing's things, and of none."""
    motion: Tensor
    """Metres and speed, in their units."""
    rank_logit: Tensor
    """The logit of being the best among its siblings."""


class TokenForest:
    """Tokens for one pass: several trees of them, none of which sees another."""

    def __init__(self) -> None:
        self.tokens: list[Tensor] = []
        self.parents: list[int] = []

    def chain(self, tokens: Tensor, after: int = ROOT) -> slice:
        return self.branch(tokens, range(-1, len(tokens) - 1), after)

    def branch(self, tokens: Tensor, parents: Sequence[int], after: int) -> slice:
        """`parents` count from the first of these tokens. Those of -1 hang under `after`."""
        first = len(self.parents)
        self.tokens.append(tokens)
        self.parents += [after if parent < 0 else first + int(parent) for parent in parents]
        return slice(first, len(self.parents))


class StateReader(nn.Module):
    def __init__(self, model: str, layers: int) -> None:
        super().__init__()
        tokenizer, language = load(model, "AutoModel", layers, as_stored=True)
        # It is given vectors, never words. So of the largest table, the vocabulary's, only one row is kept.
        first_token = language.get_input_embeddings().weight[tokenizer.bos_token_id or 0].to(torch.float32, copy=True)
        language.set_input_embeddings(None)
        self.first_token: Tensor
        self.register_buffer("first_token", first_token, persistent=False)
        width = len(first_token)
        # In a tuple, so that its weights are not stored with ours.
        self._language: tuple[Any] = (language.float(),)
        self.adapter = Adapter(language, RANK)
        self.encoder = StateEncoder(width)
        self.vertices = PolygonTokenizer(width)
        self.adapter.active = True
        self.foresight = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 256), nn.GELU(), nn.Linear(256, len(OUTCOMES) + MAX_AGENTS + 4)
        )
        self.outcome_shares: Tensor
        self.register_buffer("outcome_shares", torch.full((len(OUTCOMES),), 1 / len(OUTCOMES)))
        self.other_scenes: LessonFile | None = None

    @property
    def language(self) -> Any:
        return self._language[0]

    def opening(self, grid_tokens: Tensor) -> Tensor:
        return torch.cat([self.first_token[None], grid_tokens])

    def hidden(self, page: TokenForest) -> Tensor:
        tokens = torch.cat(page.tokens)
        mask, positions = (part.to(tokens.device) for part in tree_attention(page.parents, 0))
        states = self.language(
            inputs_embeds=tokens[None], attention_mask=mask[None, None], position_ids=positions[None], use_cache=False
        )
        return states.last_hidden_state[0]

    def add_maneuvers(
        self, page: TokenForest, after: int, briefing: VectorFeatures, maneuvers: np.ndarray, parents: Sequence[int]
    ) -> slice:
        told = page.chain(self.encoder.briefing(briefing), after)
        return page.branch(self.encoder.maneuvers(maneuvers, briefing), parents, told.stop - 1)

    def foresee(self, hidden: Tensor) -> ManeuverHeads:
        outcome, collision_object, motion, rank_logit = self.foresight(hidden).split(
            [len(OUTCOMES), MAX_AGENTS + 1, 2, 1], -1
        )
        return ManeuverHeads(outcome, collision_object, motion, 2 * rank_logit[:, 0])

    @torch.inference_mode()
    def tokens(self, state: BEVState) -> Tensor:
        torch.set_num_threads(1)
        return self.encoder.grid([state])[0]

    @torch.inference_mode()
    def score_maneuvers(
        self, tokens: Tensor, briefing: VectorFeatures, maneuvers: np.ndarray, parents: Sequence[int]
    ) -> tuple[ManeuverHeads, int]:
        """A whole tree of maneuvers in one pass. Also returns the tokens computed."""
        torch.set_num_threads(1)
        page = TokenForest()
        asked = self.add_maneuvers(page, page.chain(self.opening(tokens)).stop - 1, briefing, maneuvers, parents)
        return self.foresee(self.hidden(page)[asked]), len(page.parents)

    @torch.inference_mode()
    def polygons(self, tokens: Tensor, queries: Sequence[str], guided: bool = True) -> list[shapely.Geometry]:
        """For each query, from the tokens alone."""
        vocabulary = self.vertices.vocabulary(tokens[None])[0]
        embeddings = torch.from_numpy(np.array([embed(query) for query in queries]))
        regions = [self.vertices.probe(vocabulary, one)[0].sigmoid().view(PLACES, PLACES).numpy() for one in embeddings]
        costs = STRAY_COSTS if guided else (0.0,)
        asked = self.vertices.ask(embeddings).repeat_interleave(len(costs), 0)
        pens = [PolygonDecoder(region, cost) for region in regions for cost in costs]
        written = torch.cat([self.opening(tokens).expand(len(asked), -1, -1), asked[:, None]], 1)
        cache = None
        for _ in range(MAX_TOKENS):
            states = self.language(inputs_embeds=written, cache=cache, use_cache=True)
            chances = self.vertices.write(states.last_hidden_state[:, -1], vocabulary).exp().numpy()
            cache = states.cache
            chosen = [(END, 0, 0) if pen.done else pen.choose(row) for pen, row in zip(pens, chances, strict=True)]
            if all(pen.done for pen in pens):
                break
            written = self.vertices.read(torch.tensor(chosen, dtype=torch.float32), vocabulary, asked)[:, None]
        return [
            max(pens[first : first + len(costs)], key=PolygonDecoder.agreement).shape()
            for first in range(0, len(pens), len(costs))
        ]


def load_reader(model: str, file: Path) -> StateReader:
    return _load(model, file, content_digest(file))


@lru_cache(maxsize=1)
def _load(model: str, file: Path, content: str) -> StateReader:
    arrays, card = read_weights(file, "language")
    reader = restore(StateReader(model, card["layers"]), arrays, file).eval().requires_grad_(False)
    pack_weights(reader.language)
    reader.other_scenes = LessonFile(arrays["scenes"].tobytes())
    return reader
