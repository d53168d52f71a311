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
"""The ego's slot."""
HEADWAY = 1.2
"""Seconds that a driver keeps behind its leader, unless a script says otherwise."""
ActorKind = Literal["car", "truck", "bicycle", "pedestrian", "prop"]
VEHICLES = ("car", "truck", "bicycle")
SIZES: dict[ActorKind, Size] = {
    "car": CAR_SIZE,
    "truck": (8.0, 2.5, 3.2),
    "bicycle": (1.8, 0.6, 1.7),
    "pedestrian": (0.5, 0.5, 1.75),
    "prop": (0.6, 0.6, 0.8),
}
"""Length, width and height in metres, for an actor whose file gives none."""


class Motion(IntEnum):
    """How an actor is moved each tick."""

    FREE = 0
    """Straight ahead at its speed."""
    ON_LANE = 1
    """Along its lane, by the driver model."""


ACTOR = np.dtype(
    [
        *((name, "f8") for name in ("x", "y", "z", "yaw", "speed", "length", "width", "height")),
        ("label", "i4"),  # an index into `Cast.words`
        ("present", "?"),
        ("solid", "?"),
    ],
    align=True,
)
"""What a back end needs. It moves the ego, in row `EGO`, and shows the others where this table has them."""

DRIVER = np.dtype(
    [
        ("motion", "i4"),  # a `Motion`
        ("lane", "i4"),
        ("s", "f8"),  # along `lane`
        ("offset", "f8"),  # to the left of the lane's centre
        ("offset_goal", "f8"),
        ("offset_rate", "f8"),  # the fastest that it moves towards `offset_goal`
        ("target_speed", "f8"),  # NaN: `eagerness` times the limit
        ("eagerness", "f8"),
        ("accelerate", "f8"),  # m/s^2
        ("brake", "f8"),  # m/s^2, positive; it brakes harder if it must
        ("headway", "f8"),
        ("waited", "f8"),  # seconds at rest
        ("seed", "i8"),
        ("plan_first", "i4"),  # the lanes to take, as a slice of `TrafficConfig.plans`
        ("plan_end", "i4"),
        ("stopped_at", "i4"),  # the stop sign that it last halted for
        ("granted", "i4"),  # the junction lane that it has claimed
        ("heeds_actors", "?"),  # without it, it ignores rules too, apart from slowing for bends
        ("heeds_rules", "?"),  # lights, signs and the right of way
        ("background", "?"),  # chooses its own turns and lanes, and is recycled
        ("at_dead_end", "?"),
    ],
    align=True,
)
"""The driver model's state for each slot, in metres and seconds. Behaviours steer an actor by writing to it."""


@inline
def box_of(actor: np.void) -> Box:
    """The outline of a row of `ACTOR`, in the map's frame."""
    return actor["x"], actor["y"], actor["yaw"], actor["length"], actor["width"]


class Body(NamedTuple):
    """What stays the same about an actor while it moves."""

    words: str
    """What it is, such as "a police car". Sensors label it with these."""
    kind: ActorKind
    size: Size
    solid: bool = True
    blueprint: str | None = None
    """The CARLA model to show it with."""


class Cast:
    """Everyone on the stage, by slot. A slot's `Body` is replaced whenever it gets a new actor, or new words."""

    def __init__(self, capacity: int) -> None:
        self.actors = np.zeros(capacity, ACTOR)
        self.drivers = np.zeros(capacity, DRIVER)
        self.bodies: list[Body | None] = [None] * capacity
        self._actor_labels: dict[str, int] = {}
        self.words = list(SCENERY_WORDS)

    def label(self, words: str) -> int:
        """The index of an actor's words in `words`, to which they are added if they are new."""
        if words not in self._actor_labels:
            if len(self.words) == MAX_LABELS:
                raise InputError(f"actors are described in more than {MAX_LABELS - len(SCENERY_WORDS)} different ways")
            self._actor_labels[words] = len(self.words)
            self.words.append(words)
        return self._actor_labels[words]

    def add(self, body: Body, pose: Pose, speed: float = 0.0) -> int:
        """Put an actor in the first free slot, and return that. Its driver's fields are all zero."""
        if None not in self.bodies:
            raise InputError(f"more than {len(self.bodies)} actors are present at once")
        label = self.label(body.words)
        slot = self.bodies.index(None)
        self.bodies[slot] = body._replace()
        self.actors[slot] = (pose.x, pose.y, pose.z, pose.yaw, speed, *body.size, label, True, body.solid)
        self.drivers[slot] = 0
        return slot

    def describe(self, slot: int, words: str) -> None:
        """Give an actor other words."""
        body = self.bodies[slot]
        assert body
        self.bodies[slot] = body._replace(words=words)
        self.actors["label"][slot] = self.label(words)

    def remove(self, slot: int) -> None:
        """Take an actor away, and free its slot for another."""
        self.actors["present"][slot] = False
        self.drivers["background"][slot] = False
        self.bodies[slot] = None

    def pose(self, slot: int) -> Pose:
        x, y, z, yaw = self.actors[slot].item()[:4]
        return Pose(x, y, yaw, z)

    def box(self, slot: int) -> Box:
        x, y, _, yaw, _, length, width = self.actors[slot].item()[:7]
        return x, y, yaw, length, width
