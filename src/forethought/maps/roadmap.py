"""A loaded map, and the questions that Python code asks of it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from forethought.core.frames import Pose, wrap
from forethought.maps.network import (
    LEVEL_GAP,
    MATCH,
    NONE,
    LaneKind,
    Network,
    StopKind,
    across,
    lane_pose,
    match_lanes,
    onto_lane,
    point_index,
    points_in_square,
)

if TYPE_CHECKING:
    from scipy.spatial import KDTree


class LanePlace(NamedTuple):
    """A place on a lane's centre line: the lane's index, and the metres from its start."""

    lane: int
    s: float


@dataclass(eq=False)
class RoadMap:
    """A lane graph in the world's frame. Compiled code reads `network` directly."""

    network: Network
    road_ids: list[str]
    signal_ids: list[str]
    crosswalks: np.ndarray
    """(n, 4) corners: x, y, z and the number of their outline."""
    name: str = ""
    start: Pose | None = None
    """Where the ego starts on a built-in map."""
    file: Path | None = None

    def __post_init__(self) -> None:
        # One loaded map serves the referee, the agent and later episodes, so none of them may write to it.
        for array in (*self.network, self.crosswalks):
            array.flags.writeable = False

    def copy(self) -> "RoadMap":
        """Changing it leaves this one as it is. The arrays are large and read-only, so their memory is shared."""
        return replace(
            self,
            network=Network(*(array.view() for array in self.network)),
            road_ids=list(self.road_ids),
            signal_ids=list(self.signal_ids),
            crosswalks=self.crosswalks.view(),
        )

    @property
    def lanes(self) -> np.ndarray:
        """The `LANE` records."""
        return self.network.lanes

    @cached_property
    def hilly(self) -> bool:
        """Whether the lanes differ in height at all."""
        return bool(np.ptp(self.network.points["z"]) > 0)

    def _owned(self, name: str, lane: int) -> np.ndarray:
        record = self.lanes[lane]
        return getattr(self.network, f"{name}s")[record[f"first_{name}"] :][: record[f"{name}s"]]

    def centre(self, lane: int) -> np.ndarray:
        """The lane's `POINT` records, in its direction of travel."""
        return self._owned("point", lane)

    def successors(self, lane: int) -> list[int]:
        return self._owned("successor", lane).tolist()

    def predecessors(self, lane: int) -> list[int]:
        return self._owned("predecessor", lane).tolist()

    def length(self, lane: int) -> float:
        return float(self.lanes["length"][lane])

    def pose(self, place: LanePlace) -> Pose:
        return Pose(*lane_pose(self.lanes, self.network.points, *place))

    def point(self, place: LanePlace) -> np.void:
        """The `POINT` record at or before a place."""
        return self.network.points[point_index(self.lanes, *place)[0]]

    def changes(self, lane: int, legal: bool = True) -> list[int]:
        """The driving lanes beside this one that run the same way."""
        record = self.lanes[lane]
        return [
            int(other)
            for side in ("left", "right")
            if (other := record[side]) != NONE
            and (record[f"may_go_{side}"] or not legal)
            and (self.lanes["kind"][other], self.lanes["forward"][other]) == (LaneKind.DRIVING, record["forward"])
        ]

    def beside(self, place: LanePlace, other: int) -> LanePlace:
        """The place on another lane of the same section that is abreast of this one."""
        return LanePlace(other, across(self.lanes, self.network.points, *place, other)[0])

    def outwards(self, place: LanePlace, side: int) -> Iterator[LanePlace]:
        """The lanes of every kind to the left (1) or right (-1) of a place, nearest first."""
        forward = self.lanes["forward"][place.lane]
        lane = place.lane
        while True:
            # An oncoming lane's left and right are the other way round.
            same_way = self.lanes["forward"][lane] == forward
            lane = int(self.lanes["left" if (side > 0) == same_way else "right"][lane])
            if lane == NONE:
                return
            yield self.beside(place, lane)

    def kerb_side(self, lane: int) -> int:
        """1 (left) in left-hand traffic, and otherwise -1 (right)."""
        return 1 if self.lanes["left_hand"][lane] else -1

    def matches(self, x: float, y: float, radius: float, worst_kind: LaneKind = LaneKind.DRIVING) -> np.ndarray:
        """A `MATCH` for each lane that passes within the radius."""
        found = np.empty(256, MATCH)
        return found[: match_lanes(self.network, float(x), float(y), float(radius), int(worst_kind), found)]

    def nearest(
        self, x: float, y: float, yaw: float | None = None, z: float | None = None, radius: float = 6.0
    ) -> LanePlace | None:
        """The driving lane that best fits a position and, where they are known, a direction and a height."""

        def cost(match: np.void) -> float:
            turned = 0.0 if yaw is None else abs(wrap(match["yaw"] - yaw))
            other_level = z is not None and abs(match["z"] - z) > LEVEL_GAP
            return match["distance"] + 3 * turned + 100 * other_level

        best = min(self.matches(x, y, radius), key=cost, default=None)
        return None if best is None else LanePlace(int(best["lane"]), float(best["s"]))

    def nearest_at_any_distance(self, x: float, y: float) -> LanePlace:
        """The nearest place on a driving lane, for a position that may be far off the road."""
        indices, tree = self._driving_points
        index = indices[tree.query((x, y))[1]]
        lane = int(self.network.points["lane"][index])
        guess = (index - self.lanes["first_point"][lane]) / (self.lanes["points"][lane] - 1) * self.length(lane)
        # Beyond a bend's centre, projecting onto the lane moves away from the nearest place.
        projected = onto_lane(self.lanes, self.network.points, lane, guess, float(x), float(y))[0]
        places = LanePlace(lane, float(projected)), LanePlace(lane, float(guess))
        return min(places, key=lambda place: math.dist(self.pose(place)[:2], (x, y)))

    @cached_property
    def _driving_points(self) -> tuple[np.ndarray, "KDTree"]:
        # SciPy is slow to import, and few runs come here.
        from scipy.spatial import KDTree

        points = self.network.points
        indices = np.flatnonzero((self.lanes["kind"] == LaneKind.DRIVING)[points["lane"]])
        return indices, KDTree(np.column_stack([points["x"][indices], points["y"][indices]]))

    def points_near(self, x: float, y: float, radius: float) -> np.ndarray:
        """Points of every lane, a few metres apart, in a square about a position."""
        return self.network.points[points_in_square(self.network, float(x), float(y), float(radius))]

    def crosswalks_near(self, x: float, y: float, radius: float) -> list[np.ndarray]:
        """The (n, 3) outline of each crosswalk that has a corner within the radius."""
        close = np.hypot(self.crosswalks[:, 0] - x, self.crosswalks[:, 1] - y) < radius
        return [self.crosswalks[self.crosswalks[:, 3] == n, :3] for n in np.unique(self.crosswalks[close, 3])]

    def summary(self) -> dict[str, float]:
        """The counts that `forethought maps info` prints."""
        driving = self.lanes[self.lanes["kind"] == LaneKind.DRIVING]
        stops = self.network.stops
        return {
            "roads": len(self.road_ids),
            "driving_lane_km": round(math.fsum(driving["length"]) / 1000, 2),
            "junctions": len(set(self.lanes["junction"].tolist()) - {NONE}),
            "lights": len(set(stops["signal"][stops["kind"] == StopKind.LIGHT].tolist())),
            "stop_signs": len(set(stops["signal"][stops["kind"] == StopKind.STOP_SIGN].tolist())),
            "crosswalks": len(np.unique(self.crosswalks[:, 3])),
        }
