"""What an agent is told when an episode starts, and what it may answer."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from forethought.core.program import Program
from forethought.core.vehicle import Control, Size

if TYPE_CHECKING:
    from forethought.maps.roadmap import RoadMap
    from forethought.maps.route import Route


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
