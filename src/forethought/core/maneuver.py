"""What the planner chooses between and the controllers carry out."""

import math
from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Turn(IntEnum):
    """A way through a junction. The values are sides: positive is left."""

    RIGHT = -1
    STRAIGHT = 0
    LEFT = 1


class ManeuverType(StrEnum):
    """The values are the words that a language model chooses between."""

    FOLLOW = "follow the lane"
    SLOW = "slow down"
    STOP = "stop"
    WAIT = "wait"
    CHANGE_LANE = "change lane"
    NUDGE = "nudge aside"
    OVERTAKE = "overtake"
    TURN = "turn"
    PULL_OVER = "pull over"
    REVERSE = "reverse"


@dataclass(frozen=True, slots=True)
class Maneuver:
    """Lasts until it ends or is replaced. Places are stations and offsets of the ego's centre on its course."""

    kind: ManeuverType
    speed: float = math.inf
    """At most this, in m/s. The limit and the bends lower it. Negative in reverse."""
    offset: float = 0.0
    """Metres to the left of the course, to move to and hold."""
    shift_from: float = -math.inf
    """The station where the sideways move starts, if that is still ahead."""
    shift_by: float = math.inf
    """The station where it must be complete."""
    return_at: float = math.inf
    """The station where the way back to the course starts."""
    stop_at: float = math.inf
    aggressive: bool = False
    """Use the engine and the tyres fully, and keep up with traffic above the limit, to make a tight gap."""
    about: str = ""
    """The thing or side that it concerns, in words."""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.kind, self.about, self.aggressive * "briskly")))
