"""What an agent is told when an episode starts, and what it may answer."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from forethought.core.frames import Box
from forethought.core.maneuver import Turn
from forethought.core.program import Program
from forethought.core.vehicle import Control, Size

if TYPE_CHECKING:
    from forethought.maps.roadmap import RoadMap
    from forethought.maps.route import Route


class GoalType(StrEnum):
    """What a step of a task asks the ego to do."""

    DRIVE = "drive"
    TURN = "turn"
    CHANGE_LANE = "change lane"
    HALT = "halt"
    STOP_BEHIND = "stop behind"
    PASS = "pass"


class Goal(NamedTuple):
    """One step of a task. Which fields count depends on its type."""

    type: GoalType
    side: int = 0
    """1 for left and -1 for right, or as many lanes. 0 where the task does not say."""
    rank: int = 0
    """Which junction, or which of several like things, from 1. 0 for "the" thing."""
    words: str = ""
    """The task's own, for the thing."""
    box: Box | None = None
    """Where the thing is. Ground truth only."""

    @property
    def turns(self) -> tuple[Turn, ...]:
        return (Turn.STRAIGHT,) * (self.rank - 1) + (Turn(self.side),) if self.type == GoalType.TURN else ()


@dataclass(frozen=True)
class Objective:
    """What a task asks for. The expert is told it; other agents must read it from the task's words."""

    goals: tuple[Goal, ...] = ()
    """In order."""
    condition: str = ""
    """If given, the goals hold only once such a thing has been seen, and `otherwise` until then."""
    otherwise: tuple[Goal, ...] = ()
    top_speed: float = math.inf
    overtaking: bool = True
    hazard_cues: tuple[str, ...] = ()
    """The words of things to pass slowly. Ground truth only."""
    refusal: str = ""
    """Why the task cannot be done."""


@dataclass(frozen=True)
class Task:
    """What an agent is given once, at reset. Without `agent.map`, it has no map and no route."""

    text: str
    road_map: "RoadMap | None"
    route: "Route | None"
    ego_size: Size
    step_seconds: float
    seed: int
    program: Program | None = None
    """Ground truth, given only in a privileged env."""
    route_points: np.ndarray | None = None
    """With no map: (n, 2) places on the route, up to 50 m apart."""

    def without_map(self) -> "Task":
        return replace(self, road_map=None, route=None, route_points=self.route.sparse() if self.route else None)


class Message(NamedTuple):
    """What the agent says to its passenger. The answer to a question is added to the observation's task."""

    kind: Literal["done", "question", "refusal"]
    text: str = ""


class Action(NamedTuple):
    """An agent with nothing to say may return a bare `Control`."""

    control: Control
    message: Message | None = None
