"""The agents that ask a language model."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from forethought.agent.interface import AgentSettings
from forethought.agent.planner import Decision, Physics
from forethought.alignment.features import vector_features
from forethought.core.task import Task
from forethought.llm.interface import LanguageModel
from forethought.llm.session import LLMSession, Usage
from forethought.llm.shuffled import Shuffled
from forethought.prompts.loader import PromptSet
from forethought.simulator.motion.scene import Scene
from forethought.simulator.search import first_proposal
from forethought.simulator.settings import SimulatorSettings
from forethought.simulator.thought.priors import CachedPrior, TextPrior, TokenPrior
from forethought.simulator.thought.reflection import Reflections, ReflectivePrior
from forethought.simulator.transitions import no_transition
from forethought.simulator.tree import ManeuverPrior, Tree
from forethought.tasks.interpreters import EmbeddingInterpreter, LLMInterpreter, TaskInterpreter
from forethought.worldmodel.polygons import polygon_text
from forethought.worldmodel.state import SCENERY, BEVState

PAUSE_SECONDS = 1.5
"""The least time between deliberations on state tokens, while rollouts are there to watch."""


class ModelBundle(NamedTuple):
    model: LanguageModel
    prompts: PromptSet
    reader: tuple[str, Path] | None = None
    """The local model's name and the weights with which it reads state tokens."""


class TreeOfThought(Physics):
    """The full pipeline."""

    imagines = True

    def __init__(
        self, mind: ModelBundle, settings: AgentSettings | None = None, simulator: SimulatorSettings | None = None
    ) -> None:
        super().__init__(settings, simulator)
        self.mind = mind

    def reset(self, task: Task) -> None:
        super().reset(task)
        self.reflections = Reflections(self.settings.reflections) if self.settings.reflections else None
        self._open_mind()

    def _open_mind(self) -> None:
        self._shuffle = np.random.default_rng([self.task.seed, 8]) if self.settings.meaning == "shuffled" else None
        model = Shuffled(self.mind.model, self._shuffle) if self._shuffle else self.mind.model
        self.session: LLMSession = LLMSession(model, self.mind.prompts, self.task.seed)
        self._situation = ""
        self._deliberated_at = -math.inf
        self._standing_advice: ManeuverPrior | None = None

    def understand(self) -> TaskInterpreter:
        return (EmbeddingInterpreter if self.settings.meaning == "similarity" else LLMInterpreter)(self.session)

    def replace_planner(self, other: "TreeOfThought") -> None:
        """Keep what has been seen, take on another's model, prompts and search, and decide afresh at the next step."""
        self.mind = other.mind
        self.simulator = other.simulator
        self.search = other.search
        self.transition = other.transition
        self._open_mind()
        self.errand = None
        self._pending = None
        self._next_plan = -math.inf
        self._charged = Usage()

    @property
    def reading(self) -> str:
        return self.simulator.state or (
            "tokens" if self.mind.reader else "polygons" if self.mind.model.chat else "objects"
        )

    def state(self) -> BEVState:
        """The first of the sampled worlds, with the actors where they are now."""
        assert self.sampler and self.sampler.samples
        return self.sampler.samples.worlds[0].with_actors(self.tracks, self.pilot.observation.words)

    def polygons(self) -> str:
        state = self.state()
        return polygon_text(state, ["road", "sidewalk", *state.words[len(SCENERY) :][:3]], self.simulator.simplifier)

    def _decide(self, scene: Scene) -> Decision:
        """It deliberates when the situation has changed. With no rollouts to watch over it, it reads every time."""
        tree = Tree(scene, self.transition, self.simulator.depth)
        now = self.pilot.observation.time
        from_tokens = self.reading.endswith("tokens")
        changed = tree.situation(tree.root) != self._situation
        due = (
            not self.rolls_out or (changed and now >= self._deliberated_at + PAUSE_SECONDS) if from_tokens else changed
        )
        if due:
            self._situation = tree.root.situation
            self._deliberated_at = now
            if not self.wayfinder:
                self.imagine()
            tree.scene = replace(scene, ground=self.ground)
            self._standing_advice = self._from_tokens(tree.scene) if from_tokens else self._in_words()
        tree.adviser = self._standing_advice
        if self.reflections and tree.adviser:
            tree.adviser = ReflectivePrior(tree.adviser, self.reflections)
        decision = self._search(tree)
        if due and from_tokens:
            self._standing_advice = CachedPrior(tree)
        if due and self.reflections and self.rolls_out and self.sampler:
            self.reflections.review(tree, self.sampler.memory.state(self.pilot.observation.pose))
        return decision

    def _in_words(self) -> ManeuverPrior:
        return TextPrior(
            self.session, self.pilot.observation.task, self.polygons() + "\n" if self.reading == "polygons" else ""
        )

    def _from_tokens(self, scene: Scene) -> ManeuverPrior:
        from forethought.alignment.reader import load_reader

        assert self.mind.reader
        reader = load_reader(*self.mind.reader)
        state = self.state()
        briefing = vector_features(scene)
        if self.reading == "other-tokens" and reader.other_scenes:
            other = reader.other_scenes[int(self.rng.integers(len(reader.other_scenes)))]
            state = other.observed.with_actors(other.actors, other.words.__getitem__)
            briefing = other.briefing
        return TokenPrior(reader, reader.tokens(state), briefing, self.session.usage, self._shuffle)


class Direct(TreeOfThought):
    """Does what the model proposes, with no search and no rollouts."""

    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.search = first_proposal
        self.transition = no_transition
