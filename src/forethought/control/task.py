"""What an agent is told when an episode starts, and what it may answer."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from forethought.core.frames import Box
from forethought.core.maneuver import Turn
from forethought.core.vehicle import Control, Size
from forethought.maps.roadmap import RoadMap
from forethought.maps.route import Route


@dataclass(frozen=True)
class Objective:
    """What a task asks for. The expert is told it; other agents must read it from the task's words."""

    turns: tuple[Turn, ...] = ()
    lanes_over: int = 0
    """Lanes to move to the left; negative to the right."""
    stop_behind: Box | None = None
    halt: bool = False


@dataclass(frozen=True)
class Task:
    text: str
    road_map: RoadMap
    route: Route | None
    ego_size: Size
    step_seconds: float
    seed: int
    objective: Objective | None = None
    """Ground truth, given only in a privileged env."""


class Message(NamedTuple):
    kind: Literal["done", "question", "refusal"]
    text: str = ""


class Action(NamedTuple):
    control: Control
    message: Message | None = None
