"""The tables that hold every actor's state, and the words that they are labelled with."""

from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np

from forethought.core.errors import InputError
from forethought.core.frames import Box, Pose
from forethought.core.jit import inline
from forethought.core.observation import MAX_LABELS, SCENERY_WORDS
from forethought.core.vehicle import CAR_SIZE, Size

EGO = 0
HEADWAY = 1.2
ActorKind = Literal["car", "truck", "bicycle", "pedestrian", "prop"]
VEHICLES = ("car", "truck", "bicycle")
SIZES: dict[ActorKind, Size] = {
    "car": CAR_SIZE,
    "truck": (8.0, 2.5, 3.2),
    "bicycle": (1.8, 0.6, 1.7),
    "pedestrian": (0.5, 0.5, 1.75),
    "prop": (0.6, 0.6, 0.8),
}


class Motion(IntEnum):
    FREE = 0
    """Straight ahead at its speed."""
    ON_LANE = 1


ACTOR = np.dtype(
    [
        *((name, "f8") for name in ("x", "y", "z", "yaw", "speed", "length", "width", "height")),
        ("label", "i4"),
        ("present", "?"),
        ("solid", "?"),
    ],
    align=True,
)
"""What a back end needs. It moves the ego, in row `EGO`, and shows the others where this table has them."""

DRIVER = np.dtype(
    [
        ("motion", "i4"),
        ("lane", "i4"),
        ("s", "f8"),
        ("offset", "f8"),
        ("offset_goal", "f8"),
        ("offset_rate", "f8"),
        ("target_speed", "f8"),  # NaN: `eagerness` times the limit
        ("eagerness", "f8"),
        ("accelerate", "f8"),
        ("brake", "f8"),
        ("headway", "f8"),
        ("waited", "f8"),  # seconds at rest
        ("seed", "i8"),
        ("plan_first", "i4"),  # the lanes to take, as a slice of `Traffic.plans`
        ("plan_end", "i4"),
        ("stopped_at", "i4"),  # the stop sign that it last halted for
        ("granted", "i4"),  # the junction lane that it has claimed
        ("heeds_actors", "?"),
        ("heeds_rules", "?"),
        ("background", "?"),  # chooses its own turns and lanes, and is recycled
        ("at_dead_end", "?"),
    ],
    align=True,
)


@inline
def box_of(actor: np.void) -> Box:
    return actor["x"], actor["y"], actor["yaw"], actor["length"], actor["width"]


class Body(NamedTuple):
    words: str
    kind: ActorKind
    size: Size
    solid: bool = True
    blueprint: str | None = None


class Cast:
    """Everyone on the stage, by slot. A slot's `Body` is replaced whenever it is given to a new actor."""

    def __init__(self, capacity: int) -> None:
        self.actors = np.zeros(capacity, ACTOR)
        self.drivers = np.zeros(capacity, DRIVER)
        self.bodies: list[Body | None] = [None] * capacity
        self._actor_labels: dict[str, int] = {}
        self.words = list(SCENERY_WORDS)

    def add(self, body: Body, pose: Pose, speed: float = 0.0) -> int:
        if None not in self.bodies:
            raise InputError(f"more than {len(self.bodies)} actors are present at once")
        if body.words not in self._actor_labels:
            if len(self.words) == MAX_LABELS:
                raise InputError(f"actors are described in more than {MAX_LABELS - len(SCENERY_WORDS)} different ways")
            self._actor_labels[body.words] = len(self.words)
            self.words.append(body.words)
        slot = self.bodies.index(None)
        self.bodies[slot] = body._replace()
        self.actors[slot] = (
            pose.x,
            pose.y,
            pose.z,
            pose.yaw,
            speed,
            *body.size,
            self._actor_labels[body.words],
            True,
            body.solid,
        )
        self.drivers[slot] = 0
        return slot

    def remove(self, slot: int) -> None:
        self.actors["present"][slot] = False
        self.drivers["background"][slot] = False
        self.bodies[slot] = None

    def pose(self, slot: int) -> Pose:
        x, y, z, yaw = self.actors[slot].item()[:4]
        return Pose(x, y, yaw, z)

    def box(self, slot: int) -> Box:
        x, y, _, yaw, _, length, width = self.actors[slot].item()[:7]
        return x, y, yaw, length, width
