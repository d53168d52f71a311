"""Rules of the road that hold in every task, unless its scenario excuses them."""

import math
from collections.abc import Collection

import numpy as np

from forethought.core.frames import Pose, extents, relative
from forethought.core.jit import kernel
from forethought.core.vehicle import TICK
from forethought.maps.network import LEVEL_GAP, MATCH, NONE, LaneKind, Network, match_lanes
from forethought.scenarios.actors import VEHICLES
from forethought.scenarios.stage import Stage

KERB_TOLERANCE = 0.5
"""Metres that the ego's side may be beyond the paved lanes."""
JUNCTION_TOLERANCE = 2.5
"""The same in a junction, which is paved between and around the lanes that a map gives it."""
U_TURN_TOLERANCE = 1.5
"""The same in a U-turn that the scenario asks for, since few streets are as wide as a turning circle."""
SEARCH_METRES = 8.0
"""How far from the ego's side a paved lane is looked for."""
PARKING_METRES = 25.0
"""The room that it takes to get into or out of a place that the scenario itself put off the road."""
CENTRE_LINE_TOLERANCE = 0.5
"""Metres that the ego's side may be in an oncoming lane, and not count as on the wrong side."""
NEEDLESS_METRES = 25.0
"""How far the ego may go on the wrong side with nothing to pass: enough to turn round, or to give up an overtake."""
PASSING_METRES = 30.0
"""A thing is being passed from this far before it, plus `PASSING_SECONDS`, until half as far beyond it."""
PASSING_SECONDS = 3.0
"""Of driving at the ego's speed, or at the limit if that is lower."""
VULNERABLE_USER_MARGIN = 1.5
"""Metres from the lane within which someone on foot or on a bicycle counts as in the way."""


class StayOnRoad:
    """The road is its driving lanes, parking lanes and shoulders."""

    def __init__(self, stage: Stage, targets: Collection[str]) -> None:
        """`targets` are the actors to stop in line with. Where one is parked off the road, the ego may join it."""
        self.stage = stage
        self._targets = targets
        self._matches = np.zeros(48, MATCH)
        self._start = stage.ego.pose
        self._starts_off_road = self._overhang(stage.ego.pose, stage.ego_size[1])[0] > KERB_TOLERANCE

    def __call__(self) -> str:
        """Called once a tick. Returns how the rule is being broken, or an empty string."""
        stage = self.stage
        if stage.lane_position.off_lane + stage.ego_size[1] / 2 < KERB_TOLERANCE:
            return ""
        overhang, at_junction = self._overhang(stage.ego.pose, stage.ego_size[1])
        on_a_street = U_TURN_TOLERANCE if stage.is_turning_back else KERB_TOLERANCE
        allowed = JUNCTION_TOLERANCE if at_junction else on_a_street
        if overhang <= allowed or self._is_excused():
            return ""
        amount = f"{overhang:.2f}" if overhang < SEARCH_METRES else f"over {SEARCH_METRES:g}"
        return f"left the road by {amount} m {where(stage.ego.pose)}; {allowed:g} allowed"

    def _overhang(self, pose: Pose, width: float) -> tuple[float, bool]:
        network = self.stage.road_map.network
        sides = (pose.moved(left=side * width / 2) for side in (1, -1))
        return max(_beyond_paving(network, self._matches, side.x, side.y, side.z) for side in sides)

    def _is_excused(self) -> bool:
        stage = self.stage
        if self._starts_off_road and stage.distance_to(self._start) < PARKING_METRES:
            return True
        for slot in (stage.slots[name] for name in self._targets if name in stage.slots):
            body = stage.cast.bodies[slot]
            pose = stage.cast.pose(slot)
            is_near_vehicle = body and body.kind in VEHICLES and stage.distance_to(pose) < PARKING_METRES
            if is_near_vehicle and self._overhang(pose, stage.ego_size[1])[0] > 0:
                return True
        return False


@kernel
def _beyond_paving(network: Network, matches: np.ndarray, x: float, y: float, z: float) -> tuple[float, bool]:
    """Metres from a point to the nearest paved lane, negative on one, and whether a junction's lane is that near."""
    least = math.inf
    at_junction = False
    for number in range(match_lanes(network, x, y, SEARCH_METRES, LaneKind.SHOULDER.value, matches)):
        match = matches[number]
        if abs(match.z - z) < LEVEL_GAP:
            beyond = match.distance - match.width / 2
            least = min(least, beyond)
            at_junction |= network.lanes[match.lane].junction != NONE and beyond < JUNCTION_TOLERANCE
    return least, at_junction


class KeepToOwnSide:
    """The oncoming lanes are for passing what is in the way."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._needless_metres = 0.0

    def __call__(self) -> str:
        """Called once a tick. Returns how the rule is being broken, or an empty string."""
        stage = self.stage
        if not (stage.on_wrong_side or self._straddles_the_centre_line()):
            # A junction has no sides, but crossing one does not end a stretch on the wrong side.
            self._needless_metres *= stage.lane_position.in_junction
        elif not (stage.wrong_way_allowed or stage.is_turning_back or self._has_something_to_pass()):
            self._needless_metres += abs(stage.ego.speed) * TICK
        if self._needless_metres <= NEEDLESS_METRES:
            return ""
        return (
            f"drove {self._needless_metres:.1f} m on the wrong side with nothing to pass {where(stage.ego.pose)}; "
            f"{NEEDLESS_METRES:g} allowed"
        )

    def _straddles_the_centre_line(self) -> bool:
        stage = self.stage
        lane_position = stage.lane_position
        reach = stage.ego_size[1] / 2 - CENTRE_LINE_TOLERANCE
        if lane_position.in_junction or abs(lane_position.offset) + reach < lane_position.width / 2:
            return False
        side = stage.ego.pose.moved(left=math.copysign(reach, lane_position.offset))
        return any(
            math.cos(lane["yaw"] - side.yaw) < -0.5
            and lane["distance"] < lane["width"] / 2
            and abs(lane["z"] - side.z) < LEVEL_GAP
            for lane in stage.road_map.matches(side.x, side.y, lane_position.width)
        )

    def _has_something_to_pass(self) -> bool:
        stage = self.stage
        # Speeding earns no more room.
        reach = PASSING_METRES + PASSING_SECONDS * min(abs(stage.ego.speed), stage.lane_position.limit or math.inf)
        for slot in stage.actors_within(reach):
            x, y, yaw, length, _ = stage.cast.box(slot)
            ahead, _ = relative(x, y, *stage.ego.pose[:2], stage.road_yaw)
            is_slower = stage.cast.actors["speed"][slot] * math.cos(yaw - stage.road_yaw) < abs(stage.ego.speed)
            if ahead + length / 2 > -reach / 2 and is_slower and is_in_the_way(stage, slot):
                return True
        return False


def is_in_the_way(stage: Stage, slot: int, by: float = 0.0) -> bool:
    """Whether an actor reaches more than `by` metres into a driving lane that runs the ego's way."""
    x, y, yaw, length, width = stage.cast.box(slot)
    body = stage.cast.bodies[slot]
    room = VULNERABLE_USER_MARGIN if body and body.kind in ("pedestrian", "bicycle") else 0.0
    return any(
        math.cos(lane["yaw"] - stage.road_yaw) > 0.5
        and lane["distance"] - lane["width"] / 2 < extents(length, width, yaw - lane["yaw"])[1] + room - by
        for lane in stage.road_map.matches(x, y, max(length, width) / 2 + 4.0)
    )


def where(pose: Pose) -> str:
    """A place on the map, for a message."""
    return f"at (x={pose.x:.1f}, y={pose.y:.1f})"
