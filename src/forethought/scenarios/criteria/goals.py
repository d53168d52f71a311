"""Goals: what must come to hold, and still hold when the episode ends."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from forethought.core.vehicle import TICK
from forethought.scenarios.stage import Stage

AT_REST = 0.2
"""In m/s."""
REST_SECONDS = 1.0
"""A shorter pause is not a stop."""
MAX_HEADING_ERROR = math.radians(45)
"""Between the ego and the thing or the kerb that it stops in line with."""
MAX_UNMET_PROGRESS = 0.9
"""The most progress that coming near a goal earns."""
LANE_CENTRE_TOLERANCE = 0.4
"""Metres that the ego may be from a lane's centre, and still count as centred."""
BESIDE_THE_ROUTE = 15.0
"""Metres. Further off, driving does not count as progress along the route."""


class GoalMonitor(Protocol):
    """Follows one goal through an episode."""

    failure: str
    """Why the goal can no longer be met. Empty while it can."""

    def update(self) -> float:
        """Called once a tick. Returns the progress from 0 to 1, where 1 means that the goal holds now."""

    def shortfall(self) -> str:
        """What is missing, and by how much. Asked only while the goal does not hold."""


class RestTimer:
    """How long the ego has stood still."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.seconds = 0.0

    def update(self) -> bool:
        """Called once a tick. True once the pause is long enough to be a stop."""
        self.seconds = self.seconds + TICK if abs(self.stage.ego.speed) < AT_REST else 0.0
        return self.seconds >= REST_SECONDS

    def shortfall(self) -> str:
        """Empty once the ego has stopped."""
        if not self.seconds:
            return f"still moving, at {abs(self.stage.ego.speed):.1f} m/s"
        return f"stood still for {self.seconds:.2f} s; {REST_SECONDS:g} needed" if self.seconds < REST_SECONDS else ""


class Stretch:
    """The longest that something has held without a break, in seconds or in metres."""

    def __init__(self, needed: float) -> None:
        self.needed = needed
        self.longest = 0.0
        self._current = 0.0

    def update(self, holds: bool, amount: float) -> float:
        """Called once a tick, with what the tick adds. Returns the progress, which never falls."""
        self._current = self._current + amount if holds else 0.0
        self.longest = max(self.longest, self._current)
        return 1.0 if self.longest >= self.needed - 1e-9 else self.longest / self.needed


class ReachMonitor:
    """Having come some metres along the route. Once met, it stays met."""

    failure = ""

    def __init__(self, stage: Stage, ahead: float) -> None:
        self.stage = stage
        self.ahead = ahead
        self._furthest = 0.0

    def update(self) -> float:
        stage = self.stage
        if abs(stage.offset) < BESIDE_THE_ROUTE:
            self._furthest = max(self._furthest, stage.station)
        return min(self._furthest / min(self.ahead, stage.route.length - 0.5), 1.0)

    def shortfall(self) -> str:
        return f"drove {self._furthest:.1f} m of {self.ahead:.0f}"


class LaneMonitor:
    """Being centred in a lane, counted to the left of the route's."""

    failure = ""

    def __init__(self, stage: Stage, lane: int) -> None:
        self.stage = stage
        self.lane = lane

    def _lane_now(self) -> int | None:
        width = self.stage.lane_position.width
        return round(self.stage.offset / width) if width else None

    def update(self) -> float:
        return float(self._lane_now() == self.lane and abs(self.stage.lane_position.offset) < LANE_CENTRE_TOLERANCE)

    def shortfall(self) -> str:
        if self._lane_now() != self.lane:
            return f"ended in lane {self._lane_now()}; lane {self.lane} was wanted"
        offset = abs(self.stage.lane_position.offset)
        return f"ended {offset:.2f} m from the centre of lane {self.lane}; {LANE_CENTRE_TOLERANCE:g} allowed"


class EventMonitor:
    """A goal that holds or does not, with nothing to measure in between."""

    failure = ""

    def __init__(self, holds: Callable[[], bool], missing: str) -> None:
        self._holds = holds
        self._missing = missing

    def update(self) -> float:
        return float(self._holds())

    def shortfall(self) -> str:
        return self._missing


class SequenceMonitor:
    """Groups of goals, each monitored only once the one before has been met. The last must hold to the end."""

    def __init__(self, groups: Sequence[Callable[[], list[GoalMonitor]]]) -> None:
        self.failure = ""
        self._groups = groups
        self._met = 0
        self._monitors = groups[0]()
        self._fractions = [0.0] * len(self._monitors)

    def update(self) -> float:
        self._fractions = [monitor.update() for monitor in self._monitors]
        self.failure = max(monitor.failure for monitor in self._monitors)
        progress = (self._met + min(self._fractions)) / len(self._groups)
        if min(self._fractions) == 1 and progress < 1:
            self._met += 1
            self._monitors = self._groups[self._met]()
            self._fractions = [0.0] * len(self._monitors)
        return progress

    def shortfall(self) -> str:
        return f"goal {self._met + 1} of {len(self._groups)}: {shortfalls(self._monitors, self._fractions)}"


def shortfalls(monitors: Sequence[GoalMonitor], fractions: Sequence[float]) -> str:
    """What is missing from each of the goals that do not hold."""
    unmet = [monitor for monitor, fraction in zip(monitors, fractions, strict=True) if fraction < 1]
    return ", and ".join(monitor.shortfall() for monitor in unmet)
