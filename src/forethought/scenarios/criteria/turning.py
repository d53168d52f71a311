"""The goal of taking junctions in given ways, and of turning back."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal

from forethought.core.frames import wrap
from forethought.core.vehicle import TICK
from forethought.maps.network import TURN_ANGLE
from forethought.scenarios.places import AnyCase
from forethought.scenarios.stage import Stage

U_TURN_ANGLE = math.radians(160)
"""Turning this far from the road's direction, or more, is a U-turn."""
SWING_ANGLE = math.radians(20)
"""Turning this far from it is the start of one."""
JUNCTION_MOUTH = 10.0
"""Metres of a junction's other arms that may be used to turn round in."""

Way = Annotated[Literal["left", "straight", "right", "back"], AnyCase]


def _way_of(angle: float) -> Way:
    if abs(angle) < TURN_ANGLE:
        return "straight"
    if abs(angle) < U_TURN_ANGLE:
        return "left" if angle > 0 else "right"
    return "back"


class UTurn:
    """Watches for a U-turn, at a junction or between two, in one sweep or in several."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.most_turned = 0.0
        """In radians."""
        self._yaw = stage.road_yaw
        """The direction that the ego came in. It follows the road's bends, which are no turn."""
        self._lane = stage.lane_position.lane
        self._past_junction: float | None = None
        """Metres driven since a junction. None on the road that the ego came by."""

    def update(self) -> Way | None:
        """Called once a tick. Returns `back`, or the way that a junction was left by instead, once that is known."""
        stage = self.stage
        lane_position = stage.lane_position
        self._follow_the_road()
        turned = abs(wrap(stage.ego.pose.yaw - self._yaw))
        self.most_turned = max(self.most_turned, turned)
        if SWING_ANGLE < turned < U_TURN_ANGLE:
            stage.last_swing = stage.ego.pose
        if lane_position.in_junction:
            return None
        in_opposite_lane = _way_of(wrap(lane_position.yaw - self._yaw)) == "back" and lane_position.off_lane <= 0
        if in_opposite_lane and turned >= U_TURN_ANGLE:
            return "back"
        went = _way_of(wrap(stage.road_yaw - self._yaw))
        return went if went != "back" and (self._past_junction or 0.0) > JUNCTION_MOUTH else None

    def _follow_the_road(self) -> None:
        lane_position = self.stage.lane_position
        if lane_position.in_junction:
            self._past_junction = 0.0
        elif self._past_junction is None or lane_position.lane == self._lane:
            self._past_junction = None
            self._lane = lane_position.lane
            self._yaw = lane_position.yaw + (0.0 if math.cos(lane_position.yaw - self._yaw) >= 0 else math.pi)
        else:
            self._past_junction += self.stage.ego.speed * TICK


class TurnsMonitor:
    """Taking the junctions in the given ways. The first wrong one is final."""

    def __init__(self, stage: Stage, wanted: Sequence[Way]) -> None:
        self.stage = stage
        self.wanted = wanted
        self.failure = ""
        self._taken = 0
        self._inside = False
        self._entry_lane = stage.lane_position.lane
        self._entry_yaw = stage.road_yaw
        self._u_turn = self._u_turn_if_due()

    def _u_turn_if_due(self) -> UTurn | None:
        return UTurn(self.stage) if "back" in self.wanted[self._taken : self._taken + 1] else None

    def update(self) -> float:
        went = self._way_out_of_a_junction()
        if self._u_turn:
            went = self._u_turn.update()
        if went and self._taken < len(self.wanted):
            if went == self.wanted[self._taken]:
                self._taken += 1
                self._u_turn = self._u_turn_if_due()
            else:
                self.failure = f"went {went} at junction {self._taken + 1}; {self.wanted[self._taken]} was wanted"
        return self._taken / len(self.wanted)

    def _way_out_of_a_junction(self) -> Way | None:
        """None except on the tick that one is left."""
        lane_position = self.stage.lane_position
        went = None
        if not lane_position.in_junction:
            backed_out = lane_position.lane == self._entry_lane and math.cos(self.stage.road_yaw - self._entry_yaw) > 0
            if self._inside and not backed_out:
                went = _way_of(wrap(self.stage.road_yaw - self._entry_yaw))
            self._entry_lane = lane_position.lane
            self._entry_yaw = self.stage.road_yaw
        self._inside = lane_position.in_junction
        return went

    def shortfall(self) -> str:
        if self._u_turn:
            turned = math.degrees(self._u_turn.most_turned)
            needed = math.degrees(U_TURN_ANGLE)
            return f"had yet to turn back into an opposite lane, and turned {turned:.0f} degrees; {needed:.0f} needed"
        return f"passed {self._taken} of {len(self.wanted)} junctions, and had yet to go {self.wanted[self._taken]}"
