"""The line that the ego means to follow, with what it needs to know about the road along it."""

import numpy as np

from forethought.control.style import BRAKE, DrivingStyle
from forethought.core.path import CURVATURE, SPACING
from forethought.core.vehicle import NOMINAL_ENGINE
from forethought.maps.network import NONE, LaneKind
from forethought.maps.route import Route

LATERAL_ACCELERATION = 2.6
BRISK_LATERAL_ACCELERATION = 6.5
BRISK_EXCESS = 7.0
"""In m/s above the limit."""
BEND_BRAKING = 1.8
SHOULDER_USED = 1.1
"""Metres of a shoulder that the ego's side may overhang, except to pull over."""

CAP, BRISK_CAP, PAVED_LEFT, PAVED_RIGHT, KERB_LEFT, KERB_RIGHT, OWN_LEFT, OWN_RIGHT, LANE_LEFT, LANE_RIGHT = range(10)
"""Columns of `Course.road`. The caps are the speeds that the limit and the bends allow. The others are offsets: the
edges of the road that may be driven on, its kerbs, the edges of the lanes that run the ego's way, and the centres of
the next such lanes (NaN for none)."""


ENGINE, GENTLE, BRAKING, HARDEST, HEADWAY = range(10, 15)
"""More columns, from the `DrivingStyle`: the most and the usual acceleration, the usual and the most braking, and headway."""


class Course:
    def __init__(self, route: Route, style: DrivingStyle) -> None:
        self.route = route
        self.path = route.path
        points = route.road_map.network.points[route.point]
        self._limit = np.minimum(points["limit"], route.road_map.lanes["prudent_speed"][route.lane])
        self.road = np.zeros((len(points), HEADWAY + 1))
        self.half_lane = points["width"] / 2
        self.road[:, PAVED_LEFT:ENGINE] = np.transpose(
            [edge for pair in zip(self._side(1), self._side(-1), strict=True) for edge in pair]
        )
        self.adopt(style)

    def adopt(self, style: DrivingStyle) -> None:
        braking = min(BRAKE, 0.6 * style.brakes)
        limit = self._limit * style.speed_limit_factor
        bends = min(LATERAL_ACCELERATION, 0.6 * style.grip), min(BRISK_LATERAL_ACCELERATION, 0.8 * style.grip)
        for column, excess, lateral in zip((CAP, BRISK_CAP), (0.0, BRISK_EXCESS), bends, strict=True):
            # A little under a top speed, as the pedals overshoot.
            self.road[:, column] = self._cap(
                np.minimum(limit + excess, 0.95 * style.top_speed), lateral, BEND_BRAKING * braking / BRAKE
            )
        engine = min(style.engine, NOMINAL_ENGINE)
        self.road[:, ENGINE:] = engine, min(style.acceleration, 0.85 * engine), braking, style.brakes, style.headway

    def _cap(self, limit: np.ndarray, lateral_acceleration: float, deceleration: float) -> np.ndarray:
        """No faster than can be braked from for whatever lies ahead."""
        cap = np.minimum(limit, np.sqrt(lateral_acceleration / (abs(self.path.table[:, CURVATURE]) + 1e-6)))
        braking = 2 * deceleration * SPACING * np.arange(len(cap))
        return np.sqrt(np.minimum.accumulate((cap**2 + braking)[::-1])[::-1] - braking)

    def at(self, station: float) -> list[float]:
        return self.road[self.path.index(station)].tolist()

    def _side(self, side: int) -> list[np.ndarray]:
        route = self.route
        lanes, points = route.road_map.network[:2]
        own = lanes[route.lane]
        fraction = route.lane_s / own["length"]
        paved = in_lanes = same_way = points["width"][route.point].astype(float) / 2
        next_centre = np.full(len(paved), np.nan)
        lane = own
        still_paved = np.ones(len(paved), bool)
        still_own = np.ones(len(paved), bool)
        for step in range(6):
            other = np.where((lane["forward"] == own["forward"]) == (side > 0), lane["left"], lane["right"])
            lane = lanes[other]
            along = np.where(lane["forward"] == own["forward"], fraction, 1 - fraction)
            width = points["width"][lane["first_point"] + np.rint(along * (lane["points"] - 1)).astype(int)]
            still_paved &= (other != NONE) & ((lane["kind"] <= LaneKind.SHOULDER) | (width < 0.7))
            still_own &= still_paved & (lane["kind"] == LaneKind.DRIVING) & (lane["forward"] == own["forward"])
            if step == 0:
                next_centre = np.where(still_own & (width > 2.5), paved + width / 2, np.nan)
            in_lanes = np.where(still_paved & (lane["kind"] <= LaneKind.PARKING), paved + width, in_lanes)
            paved = paved + width * still_paved
            same_way = same_way + width * still_own
        # A junction is paved beyond the one way through it that the course follows.
        edges = np.minimum(np.where(own["junction"] != NONE, np.inf, paved), in_lanes + SHOULDER_USED)
        return [route.lane_centre + side * edge for edge in (edges, np.maximum(paved, edges), same_way, next_centre)]
