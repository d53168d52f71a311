"""What the steps of a task that are in force ask of the planner, beyond a course, a style and a stop target."""

from collections.abc import Callable
from typing import Any, NamedTuple

from forethought.core.maneuver import Maneuver

Numbers = Any
"""A float for the ego as it is, or an array of floats for the points of some rollouts."""


class Motion(NamedTuple):
    """The ego against its course, some seconds from now. Metres and m/s."""

    seconds: Numbers
    station: Numbers
    offset: Numbers
    speed: Numbers


class Guidance(NamedTuple):
    """The default asks for nothing."""

    margins: tuple[tuple[Callable[[Motion], Numbers], float], ...] = ()
    """Each with the metres of progress that a second at a margin of -1 costs."""
    proposals: tuple[Maneuver, ...] = ()
    passing: tuple[int, ...] = ()
    """The ids of tracks to get round, even if they move."""
    passing_sides: tuple[int, ...] = (1, -1)


NO_GUIDANCE = Guidance()
