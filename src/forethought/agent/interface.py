"""What an agent is, and what it may tell the bench about itself."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from forethought.core.errors import InputError
from forethought.core.observation import Observation
from forethought.core.program import StepTimes
from forethought.core.task import Action, Task
from forethought.core.vehicle import Control
from forethought.llm.session import Usage
from forethought.simulator.tree import Tree
from forethought.worldmodel.sampling import WorldSampler

if TYPE_CHECKING:
    from forethought.perception.camera.pipeline import Perception


class Agent(Protocol):
    """One that wants the ground truth has `privileged = True`. One that explains itself has `diagnostics()`."""

    def reset(self, task: Task) -> None: ...

    def act(self, observation: Observation) -> Action | Control: ...


@dataclass(frozen=True)
class Branch:
    """One option that an agent weighed."""

    maneuver: str
    value: float = 0.0
    chosen: bool = False
    outcome: str = ""
    harmful: bool = False
    prior: float = 0.0
    outcome_probabilities: Mapping[str, float] = field(default_factory=dict)
    outcome_text: str = ""
    """These three are a model's."""
    path: Sequence[Sequence[float]] = ()
    """Points of x and y on the map."""
    children: Sequence["Branch"] = ()
    success: float | None = None
    """The probability that it does no harm."""


@dataclass(frozen=True)
class DecisionReport:
    """A decision, as a replay shows it."""

    plan: Sequence[str]
    """The chosen maneuvers, in order."""
    branches: Sequence[Branch] = ()
    situation: str = ""
    deliberated: bool = False
    """A model was asked something new."""
    overruled: bool = False
    """Its favourite was not chosen."""
    polygons: str = ""
    asked: Sequence[Mapping[str, Any]] = ()
    """The questions that were put to the prompt set, with their answers."""
    preambles: Mapping[str, str] = field(default_factory=dict)
    """Of those prompts, by name."""


@dataclass(frozen=True)
class Diagnostics:
    """What `diagnostics()` returns. It is called after every `act`, and every field may be left out."""

    maneuver: str = ""
    """What the agent is doing, in words."""
    steps: Sequence[StepTimes] = ()
    """The task as it was understood."""
    tracks: np.ndarray | None = None
    """What it believes is there, on the map: a structured array with `x`, `y`, `yaw`, `length`, `width` and `label`,
    and optionally `speed` and the seconds `unseen`."""
    harmless: Collection[int] = ()
    """Labels that it would drive over."""
    decision: DecisionReport | None = None
    """Made at this step, and worth showing."""
    usage: Usage = field(default_factory=Usage)
    """So far in the episode."""
    reflex_interventions: int = 0
    fault: str | None = None
    """What it believes is wrong with its vehicle."""
    failure_cause: Callable[[bool], str | None] = lambda collided: None
    """Asked if the episode fails at this step."""

    observation: Observation | None = None
    """As it perceived it. Samples are made of this one."""
    rollouts: Tree | None = None
    """A tree that was searched with rollouts at this step. Lessons are made of these."""
    worlds: WorldSampler | None = None
    camera: "Perception | None" = None


def is_privileged(agent: object) -> bool:
    """For an agent or its class."""
    return bool(getattr(agent, "privileged", False))


def diagnostics_of(agent: Agent) -> Diagnostics | None:
    """None for an agent that gives none."""
    report = getattr(agent, "diagnostics", None)
    if not callable(report):
        return None
    if not isinstance(diagnostics := report(), Diagnostics):
        raise InputError(f"the agent's diagnostics() gave {type(diagnostics).__name__}, not forethought.Diagnostics")
    return diagnostics
