"""The line that the ego means to follow, with what it needs to know about the road along it."""

import copy
from typing import NamedTuple

import numpy as np

from forethought.control.style import COMFORT_DECELERATION, DrivingStyle, VehicleLimits
from forethought.core.path import CURVATURE, SPACING
from forethought.core.vehicle import NOMINAL_ENGINE
from forethought.maps.graph import OPEN_ROAD_SPEED
from forethought.maps.network import NONE, LaneKind
from forethought.maps.route import Route

LATERAL_ACCELERATION = 2.6
"""In bends, in m/s^2."""
AGGRESSIVE_LATERAL_ACCELERATION = 6.5
AGGRESSIVE_EXCESS_SPEED = 7.0
"""In m/s above the limit."""
BEND_DECELERATION = 1.8
"""Before a bend or a lower limit, in m/s^2."""
SHOULDER_USED = 1.1
"""Metres of a shoulder that the ego's side may overhang, except to pull over."""
NARROW_STRIP = 0.7
"""Metres. A gutter or a painted strip this narrow does not end the paved road."""
MAX_LANES_ASIDE = 6


class RoadSection(NamedTuple):
    """The road at one station. Edges and centres are offsets from the course, in metres to the left."""

    max_speed: float
    """What the limit, the bends and the style allow, in m/s."""
    aggressive_max_speed: float
    paved_left: float
    """The edge of what may be driven on."""
    paved_right: float
    kerb_left: float
    kerb_right: float
    own_left: float
    """The edge of the lanes that run the ego's way."""
    own_right: float
    lane_left: float
    """The centre of the next such lane. NaN if there is none."""
    lane_right: float

    def paved(self, side: int) -> float:
        """`side` is 1 for left and -1 for right, here and below."""
        return self.paved_left if side > 0 else self.paved_right

    def kerb(self, side: int) -> float:
        return self.kerb_left if side > 0 else self.kerb_right

    def own(self, side: int) -> float:
        return self.own_left if side > 0 else self.own_right

    def lane(self, side: int) -> float:
        return self.lane_left if side > 0 else self.lane_right


ROAD_SECTION = np.dtype([(name, "f8") for name in RoadSection._fields], align=True)
SIDE_NAMES = {1: "left", -1: "right"}


class LongitudinalLimits(NamedTuple):
    """What a style and a vehicle together allow, in m/s^2."""

    max_acceleration: float
    comfort_acceleration: float
    comfort_deceleration: float
    max_deceleration: float
    headway: float
    """Seconds."""


class Course:
    """A route, and a `ROAD_SECTION` in `road` for each row of its path."""

    def __init__(self, route: Route, style: DrivingStyle, vehicle: VehicleLimits) -> None:
        self.route = route
        self.path = route.path
        points = route.road_map.network.points[route.point]
        self.half_lane = points["width"] / 2
        self.road = np.zeros(len(points), ROAD_SECTION)
        for side, name in SIDE_NAMES.items():
            for column, offsets in _edges(route, side).items():
                self.road[f"{column}_{name}"] = offsets
        prudent = route.road_map.lanes["prudent_speed"][route.lane]
        self._usual_limit = np.minimum(points["limit"], prudent)
        self._full_limit = np.where(prudent == OPEN_ROAD_SPEED, points["limit"], self._usual_limit)
        self._set_speeds(style, vehicle)

    def at(self, station: float) -> RoadSection:
        return RoadSection._make(self.road[self.path.index(station)].item())

    def speed_limit_at(self, station: float) -> float:
        """The signs', but no more than is prudent beside a sidewalk."""
        return float(self._full_limit[self.path.index(station)])

    def half_lane_at(self, station: float) -> float:
        return float(self.half_lane[self.path.index(station)])

    @property
    def kerb_side(self) -> int:
        """1 where traffic keeps to the left, and -1 where it keeps to the right."""
        return self.route.road_map.kerb_side(self.route.lane[0])

    def driven(self, style: DrivingStyle, vehicle: VehicleLimits) -> "Course":
        """The same line and road, with the speeds of another style or vehicle."""
        if (style, vehicle) == (self.style, self.vehicle):
            return self
        other = copy.copy(self)
        other.road = self.road.copy()
        other._set_speeds(style, vehicle)
        return other

    def _set_speeds(self, style: DrivingStyle, vehicle: VehicleLimits) -> None:
        self.style = style
        self.vehicle = vehicle
        braking = min(COMFORT_DECELERATION, 0.6 * vehicle.brakes)
        engine = min(vehicle.engine, NOMINAL_ENGINE)
        rates = engine, min(style.acceleration, 0.85 * engine), braking, vehicle.brakes, style.headway
        self.limits = LongitudinalLimits._make(map(float, rates))

        limit = (self._full_limit if style.full_limit else self._usual_limit) * style.speed_limit_factor
        # A little under a top speed, as the pedals overshoot.
        top_speed = min(0.95 * style.top_speed, style.cruise_speed)
        deceleration = BEND_DECELERATION * braking / COMFORT_DECELERATION
        self.road["max_speed"] = self._speed_profile(
            np.minimum(limit, top_speed), min(LATERAL_ACCELERATION, 0.6 * vehicle.grip), deceleration
        )
        self.road["aggressive_max_speed"] = self._speed_profile(
            np.minimum(limit + AGGRESSIVE_EXCESS_SPEED, top_speed),
            min(AGGRESSIVE_LATERAL_ACCELERATION, 0.8 * vehicle.grip),
            deceleration,
        )

    def _speed_profile(self, limit: np.ndarray, lateral_acceleration: float, deceleration: float) -> np.ndarray:
        """No faster than can be braked from for whatever lies ahead."""
        speed = np.minimum(limit, np.sqrt(lateral_acceleration / (abs(self.path.table[:, CURVATURE]) + 1e-6)))
        braking = 2 * deceleration * SPACING * np.arange(len(speed))
        return np.sqrt(np.minimum.accumulate((speed**2 + braking)[::-1])[::-1] - braking)


def _edges(route: Route, side: int) -> dict[str, np.ndarray]:
    """One side's columns of the road, found by stepping outwards from the route's lane, at all its points at once."""
    lanes, points = route.road_map.network[:2]
    own = lanes[route.lane]
    fraction = route.lane_s / own["length"]
    paved = in_lanes = same_way = points["width"][route.point].astype(float) / 2
    next_centre = np.full(len(paved), np.nan)
    lane = own
    still_paved = np.ones(len(paved), bool)
    still_own = np.ones(len(paved), bool)
    for step in range(MAX_LANES_ASIDE):
        other = np.where((lane["forward"] == own["forward"]) == (side > 0), lane["left"], lane["right"])
        lane = lanes[other]
        along = np.where(lane["forward"] == own["forward"], fraction, 1 - fraction)
        width = points["width"][lane["first_point"] + np.rint(along * (lane["points"] - 1)).astype(int)]
        still_paved &= (other != NONE) & ((lane["kind"] <= LaneKind.SHOULDER) | (width < NARROW_STRIP))
        still_own &= still_paved & (lane["kind"] == LaneKind.DRIVING) & (lane["forward"] == own["forward"])
        if step == 0:
            next_centre = np.where(still_own & (width > 2.5), paved + width / 2, np.nan)
        in_lanes = np.where(still_paved & (lane["kind"] <= LaneKind.PARKING), paved + width, in_lanes)
        paved = paved + width * still_paved
        same_way = same_way + width * still_own
    # A junction is paved beyond the one way through it that the course follows.
    drivable = np.minimum(np.where(own["junction"] != NONE, np.inf, paved), in_lanes + SHOULDER_USED)
    distances = {"paved": drivable, "kerb": np.maximum(paved, drivable), "own": same_way, "lane": next_centre}
    return {column: route.lane_centre + side * distance for column, distance in distances.items()}
