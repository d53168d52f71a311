"""When the model is asked about a tree, and in which form it reads the state."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forethought.llm.interface import LanguageModel
from forethought.llm.session import LLMSession
from forethought.prompts.loader import PromptSet
from forethought.simulator.motion.scene import Scene
from forethought.simulator.settings import SimulatorSettings
from forethought.simulator.thought.features import vector_features
from forethought.simulator.thought.priors import CachedPrior, TextPrior, TokenPrior
from forethought.simulator.thought.reflection import Reflections, ReflectivePrior
from forethought.simulator.tree import ManeuverPrior, Tree
from forethought.worldmodel.polygons import polygon_text
from forethought.worldmodel.sampling import WorldBelief
from forethought.worldmodel.state import SCENERY

PAUSE_SECONDS = 1.5
"""The least time between deliberations on state tokens, while rollouts are there to watch."""
Imagine = Callable[[], WorldBelief]
"""Draws new worlds if the view has changed. That is slow, so it is called only when the model deliberates."""


class ModelBundle(NamedTuple):
    """A language model with all that it needs to drive. It outlasts an episode."""

    model: LanguageModel
    prompts: PromptSet
    reader: tuple[str, Path] | None = None
    """The local model's name and the weights with which it reads state tokens."""

    def state_format(self, settings: SimulatorSettings) -> str:
        """What it reads: `simulator.state`, or the best that it can."""
        return settings.state or ("tokens" if self.reader else "polygons" if self.model.chat else "objects")


def world_as_polygons(world: WorldBelief, settings: SimulatorSettings) -> str:
    """The road, the sidewalk and the first few things, as polygon text."""
    state = world.sampled()
    return polygon_text(state, ["road", "sidewalk", *state.words[len(SCENERY) :][:3]], settings.simplifier)


class Deliberator:
    """It deliberates when the situation has changed. With no rollouts to watch over it, it reads tokens every time."""

    def __init__(
        self,
        bundle: ModelBundle,
        session: LLMSession,
        settings: SimulatorSettings,
        rolls_out: bool,
        reflections: Reflections | None = None,
        shuffle: np.random.Generator | None = None,
    ) -> None:
        """`shuffle` is for the control that deals the reader's scores to the wrong maneuvers."""
        self._bundle = bundle
        self._session = session
        self._rolls_out = rolls_out
        self._reflections = reflections
        self._shuffle = shuffle
        self._format = bundle.state_format(settings)
        self._prior: ManeuverPrior | None = None
        self._situation = ""
        self._deliberated_at = -math.inf
        self._to_review: WorldBelief | None = None
        """What it has just deliberated on, until `review` is called."""

    def advise(self, tree: Tree, imagine: Imagine, rng: np.random.Generator) -> Tree:
        """The tree to search, which has the model's say. Call `review` with it afterwards."""
        scene = tree.scene
        situation = tree.situation(tree.root)
        if self._is_due(situation, scene.ego.time):
            self._situation = situation
            self._deliberated_at = scene.ego.time
            world = self._to_review = imagine()
            scene = replace(scene, drivable=world.drivable)
            self._prior = self._token_prior(scene, world, rng) if self._reads_tokens else self._text_prior(scene, world)
        if self._reflections and self._prior:
            return tree.advised(ReflectivePrior(self._prior, self._reflections), scene)
        return tree.advised(self._prior, scene)

    def review(self, tree: Tree) -> None:
        """Keep what the model said for the decisions until its next deliberation, and what it got wrong for good."""
        if self._to_review and self._reads_tokens:
            self._prior = CachedPrior(tree)
        if self._to_review and self._reflections and self._rolls_out:
            self._reflections.review(tree, self._to_review.observed())
        self._to_review = None

    @property
    def _reads_tokens(self) -> bool:
        return self._format.endswith("tokens")

    def _is_due(self, situation: str, now: float) -> bool:
        changed = situation != self._situation
        if not self._reads_tokens:
            return changed
        return not self._rolls_out or (changed and now >= self._deliberated_at + PAUSE_SECONDS)

    def _text_prior(self, scene: Scene, world: WorldBelief) -> ManeuverPrior:
        geometry = world_as_polygons(world, scene.settings) + "\n" if self._format == "polygons" else ""
        return TextPrior(self._session, scene.ego.observation.task, geometry)

    def _token_prior(self, scene: Scene, world: WorldBelief, rng: np.random.Generator) -> ManeuverPrior:
        from forethought.alignment.reader import load_reader

        assert self._bundle.reader
        reader = load_reader(*self._bundle.reader)
        if self._format == "other-tokens" and reader.other_scenes:
            other = reader.other_scenes[int(rng.integers(len(reader.other_scenes)))]
            state = other.observed.with_actors(other.actors, other.words.__getitem__)
            features = other.features
        else:
            state = world.sampled()
            features = vector_features(scene)
        return TokenPrior(reader, reader.tokens(state), features, self._session.usage, self._shuffle)
