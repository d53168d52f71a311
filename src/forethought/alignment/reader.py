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
from forethought.alignment.lessons import LessonFile
from forethought.alignment.polygon_decoder import STRAY_COSTS, PolygonDecoder
from forethought.alignment.polygon_tokens import END, MAX_TOKENS, PLACES, PolygonTokenizer
from forethought.core.outcome import Outcome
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
"""Of the adapter."""
METRES = 20.0
"""The unit, in metres, in which it says how far the ego will have gone."""
SPEED = 8.0
"""The unit, in m/s, in which it says how fast the ego will be."""


class ManeuverHeads(NamedTuple):
    """A row for each maneuver."""

    outcome: Tensor
    """Logits of each `Outcome`."""
    collision_object: Tensor
    """Logits of the vector features' agents, and of none."""
    motion: Tensor
    """Distance and speed, in units of `METRES` and `SPEED`."""
    rank_logit: Tensor
    """The logit of being the best among its siblings."""


class TokenForest:
    """Tokens for one pass: several trees of them, none of which sees another."""

    def __init__(self) -> None:
        self.tokens: list[Tensor] = []
        self.parents: list[int] = []

    def chain(self, tokens: Tensor, after: int = ROOT) -> slice:
        """Add tokens that each follow the one before, under the token `after`. Returns where they lie."""
        return self.branch(tokens, range(-1, len(tokens) - 1), after)

    def branch(self, tokens: Tensor, parents: Sequence[int], after: int) -> slice:
        """`parents` count from the first of these tokens. Those of -1 hang under `after`."""
        first = len(self.parents)
        self.tokens.append(tokens)
        self.parents += [after if parent < 0 else first + int(parent) for parent in parents]
        return slice(first, len(self.parents))


class StateReader(nn.Module):
    """A frozen language model with an adapter, a state encoder before it and two heads after it.

    Its attributes' names are keys in the weights: `vertices` is for polygons, and `foresight` for maneuvers.
    """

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
            nn.LayerNorm(width), nn.Linear(width, 256), nn.GELU(), nn.Linear(256, len(Outcome) + MAX_AGENTS + 4)
        )
        self.outcome_shares: Tensor
        self.register_buffer("outcome_shares", torch.full((len(Outcome),), 1 / len(Outcome)))
        self.other_scenes: LessonFile | None = None

    @property
    def language(self) -> Any:
        return self._language[0]

    def prefix(self, grid_tokens: Tensor) -> Tensor:
        """What every question follows: the model's first token, then the state's."""
        return torch.cat([self.first_token[None], grid_tokens])

    def hidden(self, forest: TokenForest) -> Tensor:
        """(tokens, width): the last hidden states, from one pass in which each token sees only its ancestors."""
        tokens = torch.cat(forest.tokens)
        mask, positions = (part.to(tokens.device) for part in tree_attention(forest.parents, 0))
        states = self.language(
            inputs_embeds=tokens[None], attention_mask=mask[None, None], position_ids=positions[None], use_cache=False
        )
        return states.last_hidden_state[0]

    def add_maneuvers(
        self, forest: TokenForest, after: int, features: VectorFeatures, maneuvers: np.ndarray, parents: Sequence[int]
    ) -> slice:
        """Hang the features' tokens under `after`, and a tree of maneuvers under those.

        Returns where the maneuvers lie.
        """
        context = forest.chain(self.encoder.vectors(features), after)
        return forest.branch(self.encoder.maneuvers(maneuvers, features), parents, context.stop - 1)

    def maneuver_heads(self, hidden: Tensor) -> ManeuverHeads:
        """From the hidden states of maneuver tokens, (maneuvers, width)."""
        outcome, collision_object, motion, rank_logit = self.foresight(hidden).split(
            [len(Outcome), MAX_AGENTS + 1, 2, 1], -1
        )
        return ManeuverHeads(outcome, collision_object, motion, 2 * rank_logit[:, 0])

    @torch.inference_mode()
    def tokens(self, state: BEVState) -> Tensor:
        """(GRID_TOKENS, width): what `score_maneuvers` and `polygons` are given."""
        torch.set_num_threads(1)
        return self.encoder.grid([state])[0]

    @torch.inference_mode()
    def score_maneuvers(
        self, tokens: Tensor, features: VectorFeatures, maneuvers: np.ndarray, parents: Sequence[int]
    ) -> tuple[ManeuverHeads, int]:
        """A whole tree of maneuvers in one pass. Also returns the tokens computed."""
        torch.set_num_threads(1)
        forest = TokenForest()
        prefix_end = forest.chain(self.prefix(tokens)).stop - 1
        asked = self.add_maneuvers(forest, prefix_end, features, maneuvers, parents)
        return self.maneuver_heads(self.hidden(forest)[asked]), len(forest.parents)

    @torch.inference_mode()
    def polygons(self, tokens: Tensor, queries: Sequence[str], guided: bool = True) -> list[shapely.Geometry]:
        """A shape for each query, in metres from the ego, from the tokens alone.

        If `guided`, each is decoded at several `STRAY_COSTS`, and the one that best fits the dense reading is kept.
        """
        vocabulary = self.vertices.vocabulary(tokens[None])[0]
        embeddings = torch.from_numpy(np.array([embed(query) for query in queries]))
        regions = [self.vertices.probe(vocabulary, one)[0].sigmoid().view(PLACES, PLACES).numpy() for one in embeddings]
        costs = STRAY_COSTS if guided else (0.0,)
        asked = self.vertices.embed_query(embeddings).repeat_interleave(len(costs), 0)
        decoders = [PolygonDecoder(region, cost) for region in regions for cost in costs]
        inputs = torch.cat([self.prefix(tokens).expand(len(asked), -1, -1), asked[:, None]], 1)
        cache = None
        for _ in range(MAX_TOKENS):
            states = self.language(inputs_embeds=inputs, cache=cache, use_cache=True)
            probabilities = self.vertices.log_probabilities(states.last_hidden_state[:, -1], vocabulary).exp().numpy()
            cache = states.cache
            chosen = [
                (END, 0, 0) if decoder.done else decoder.choose(row)
                for decoder, row in zip(decoders, probabilities, strict=True)
            ]
            if all(decoder.done for decoder in decoders):
                break
            inputs = self.vertices.embed_tokens(torch.tensor(chosen, dtype=torch.float32), vocabulary, asked)[:, None]
        return [
            max(decoders[first : first + len(costs)], key=PolygonDecoder.agreement).shape()
            for first in range(0, len(decoders), len(costs))
        ]


def load_reader(model: str, file: Path) -> StateReader:
    """The frozen reader for a model's name and a file of `language` weights. The last one loaded is kept."""
    return _load(model, file, content_digest(file))


@lru_cache(maxsize=1)
def _load(model: str, file: Path, content: str) -> StateReader:
    arrays, card = read_weights(file, "language")
    reader = restore(StateReader(model, card["layers"]), arrays, file).eval().requires_grad_(False)
    pack_weights(reader.language)
    reader.other_scenes = LessonFile(arrays["scenes"].tobytes())
    return reader
