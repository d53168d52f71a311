"""The line that the ego means to follow, with what it needs to know about the road along it."""

import numpy as np

from forethought.core.path import CURVATURE, SPACING
from forethought.maps.network import NONE, LaneKind
from forethought.maps.route import Route

LATERAL_ACCELERATION = 2.6
BEND_BRAKING = 1.8
JUNCTION_ROOM = 5.0

CAP, PAVED_LEFT, PAVED_RIGHT, OWN_LEFT, OWN_RIGHT, LANE_LEFT, LANE_RIGHT = range(7)
"""Columns of `Course.road`. `CAP` is the speed that the limit and the bends allow. The others are offsets: the edges of
the paved road, the edges of the lanes that run the ego's way, and the centres of the next such lanes (NaN for none)."""


class Course:
    def __init__(self, route: Route) -> None:
        self.route, self.path = route, route.path
        points = route.road_map.network.points[route.point]
        cap = np.minimum(points["limit"], np.sqrt(LATERAL_ACCELERATION / (abs(route.path.table[:, CURVATURE]) + 1e-6)))
        # No faster than can be braked from for whatever lies ahead.
        braking = 2 * BEND_BRAKING * SPACING * np.arange(len(cap))
        cap = np.sqrt(np.minimum.accumulate((cap**2 + braking)[::-1])[::-1] - braking)
        (paved_left, own_left, lane_left), (paved_right, own_right, lane_right) = self._side(1), self._side(-1)
        self.road = np.column_stack([cap, paved_left, paved_right, own_left, own_right, lane_left, lane_right])
        self.half_lane = points["width"] / 2

    def at(self, station: float) -> list[float]:
        return self.road[self.path.index(station)].tolist()

    def _side(self, side: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        route = self.route
        lanes, points = route.road_map.network[:2]
        own = lanes[route.lane]
        fraction = route.lane_s / own["length"]
        paved = same_way = points["width"][route.point].astype(float) / 2
        next_centre = np.full(len(paved), np.nan)
        lane, still_paved, still_own = own, np.ones(len(paved), bool), np.ones(len(paved), bool)
        for step in range(6):
            other = np.where((lane["forward"] == own["forward"]) == (side > 0), lane["left"], lane["right"])
            lane = lanes[other]
            along = np.where(lane["forward"] == own["forward"], fraction, 1 - fraction)
            width = points["width"][lane["first_point"] + np.rint(along * (lane["points"] - 1)).astype(int)]
            still_paved &= (other != NONE) & ((lane["kind"] <= LaneKind.SHOULDER) | (width < 0.7))
            still_own &= still_paved & (lane["kind"] == LaneKind.DRIVING) & (lane["forward"] == own["forward"])
            if step == 0:
                next_centre = np.where(still_own & (width > 2.5), paved + width / 2, np.nan)
            paved, same_way = paved + width * still_paved, same_way + width * still_own
        paved = np.where(own["junction"] != NONE, np.maximum(paved, JUNCTION_ROOM), paved)
        return (
            route.lane_centre + side * paved,
            route.lane_centre + side * same_way,
            route.lane_centre + side * next_centre,
        )
