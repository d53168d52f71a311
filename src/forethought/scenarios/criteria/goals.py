"""Goals: what must come to hold, and still hold when the episode ends."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from forethought.core.errors import InputError
from forethought.core.frames import wrap
from forethought.core.maneuver import Turn
from forethought.core.vehicle import TICK
from forethought.maps.network import TURN_ANGLE
from forethought.scenarios.stage import Stage

AT_REST = 0.2
"""In m/s."""
REST_SECONDS = 1.0
"""A shorter pause is not a stop."""
U_TURN_ANGLE = math.radians(160)
"""A junction that is left at this angle from its entry, or more, was a U-turn."""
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


class ReachMonitor:
    """Having come some metres along the route. Once met, it stays met."""

    failure = ""

    def __init__(self, stage: Stage, ahead: float) -> None:
        if ahead > stage.route.length + 1:
            raise InputError(f"`reach` asks for {ahead:g} m, but the way ends after {stage.route.length:.0f} m")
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


class TurnsMonitor:
    """Taking the junctions in the given ways. The first wrong one is final."""

    def __init__(self, stage: Stage, wanted: Sequence[Turn]) -> None:
        self.stage = stage
        self.wanted = wanted
        self.failure = ""
        self._taken = 0
        self._inside = False
        self._entry_lane = stage.lane_position.lane
        self._entry_yaw = stage.road_yaw

    def update(self) -> float:
        lane_position = self.stage.lane_position
        if not lane_position.in_junction:
            backed_out = lane_position.lane == self._entry_lane and math.cos(self.stage.road_yaw - self._entry_yaw) > 0
            if self._inside and not backed_out and self._taken < len(self.wanted):
                self._leave_junction(wrap(self.stage.road_yaw - self._entry_yaw))
            self._entry_lane = lane_position.lane
            self._entry_yaw = self.stage.road_yaw
        self._inside = lane_position.in_junction
        return self._taken / len(self.wanted)

    def _leave_junction(self, angle: float) -> None:
        if abs(angle) < TURN_ANGLE:
            went = "straight"
        elif abs(angle) < U_TURN_ANGLE:
            went = "left" if angle > 0 else "right"
        else:
            went = "back"
        wanted = self.wanted[self._taken].name.lower()
        if went == wanted:
            self._taken += 1
        else:
            self.failure = f"went {went} at junction {self._taken + 1}; {wanted} was wanted"

    def shortfall(self) -> str:
        wanted = self.wanted[self._taken].name.lower()
        return f"passed {self._taken} of {len(self.wanted)} junctions, and had yet to go {wanted}"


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


class HaltMonitor:
    """Standing still, anywhere."""

    failure = ""

    def __init__(self, stage: Stage) -> None:
        self._rest = RestTimer(stage)

    def update(self) -> float:
        return float(self._rest.update())

    def shortfall(self) -> str:
        if self._rest.seconds:
            return f"stood still for {self._rest.seconds:.2f} s; {REST_SECONDS:g} needed"
        return f"still moving, at {abs(self._rest.stage.ego.speed):.1f} m/s"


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
