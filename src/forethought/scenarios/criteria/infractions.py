"""Traffic offences, by the definitions of the CARLA leaderboard."""

import math
from typing import NamedTuple

import numpy as np

from forethought.core.frames import Pose, relative
from forethought.core.observation import Signal
from forethought.core.vehicle import PHYSICS_HZ
from forethought.maps.network import LEVEL_GAP, NONE, LaneKind, StopKind
from forethought.maps.roadmap import LanePlace
from forethought.scenarios.criteria.road_rules import where
from forethought.scenarios.stage import Contact, Infraction, Stage

STANDSTILL_SPEED = 0.1
"""In m/s. Below it, the leaderboards take the ego to be at rest."""
STOP_ZONE = 6.0
"""A halt counts when the ego's front is at most this many metres before a stop sign's line."""
HALF_LINE = 2.0
"""Metres that a leaderboard's stop line reaches to each side of its lane's centre."""
COLLISION_KINDS = {"pedestrian": "collisions_pedestrian", "prop": "collisions_layout"}
"""By the kind of actor. Any other is a vehicle."""


class CollisionMonitor:
    """One crash touches for many ticks. It counts once: not again for 5 s with that actor, or within 5 m."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._last_slot = NONE
        self._last_time = -math.inf
        self._spot: Pose | None = None

    def update(self, contacts: list[Contact], count_at_rest: bool) -> list[Infraction]:
        """Called once a tick. Returns at most one. Being hit at rest counts only with `count_at_rest`."""
        stage = self.stage
        if self._spot and stage.distance_to(self._spot) > 5:
            self._spot = None
        for slot, words, speed in contacts:
            again = slot != NONE and slot == self._last_slot and stage.time - self._last_time < 5
            if not (again or self._spot) and (count_at_rest or speed >= STANDSTILL_SPEED):
                self._last_slot = slot
                self._last_time = stage.time
                self._spot = stage.ego.pose
                body = stage.cast.bodies[slot] if slot != NONE else None
                kind = COLLISION_KINDS.get(body.kind, "collisions_vehicle") if body else "collisions_layout"
                return [Infraction(kind, stage.time, f"collided with {words} {where(stage.ego.pose)}")]
        return []


class StopLine(NamedTuple):
    """The ego crosses it while its centre is between `right` and `left`, in metres to the left of `pose`."""

    stop: int
    """Its row in the network's stops."""
    pose: Pose
    is_light: bool
    right: float
    left: float


class SignalMonitor:
    """A red light is run when the ego's tail crosses its line; a stop sign, when the ego passes with no halt."""

    def __init__(self, stage: Stage, whole_arm: bool = False) -> None:
        """With `whole_arm`, a line runs across the road, so that it cannot be driven round."""
        self.stage = stage
        self._whole_arm = whole_arm
        self._lines: dict[int, StopLine] = {}
        self._near: list[StopLine] = []
        self._approaching: dict[int, bool] = {}
        """The stop lines that the ego is before, and whether it has halted for each."""
        self._last_counted = NONE

    def update(self) -> list[Infraction]:
        """Called once a tick. Returns what was run in it."""
        stage = self.stage
        ego = stage.ego.pose
        nose = stage.ego_size[0] / 2
        if stage.ticks % (PHYSICS_HZ // 2) == 1:
            self._near = self._lines_near(ego)
        found = []
        for line in self._near:
            tip = ego.moved(-0.8 * nose) if line.is_light else ego
            past, across = relative(tip.x, tip.y, *line.pose[:3])
            within = line.right < across < line.left
            heading = math.cos(ego.yaw - line.pose.yaw)
            # A halt in any lane of the arm counts, and so does crossing at a slant.
            approaching = heading > 0 if self._whole_arm else within and heading > 0.5
            if -STOP_ZONE - nose < past < 0 and approaching:
                halted = self._approaching.get(line.stop, False)
                self._approaching[line.stop] = halted or abs(stage.ego.speed) < STANDSTILL_SPEED
            elif line.stop in self._approaching:
                halted = self._approaching.pop(line.stop)
                if past >= 0 and (within or not self._whole_arm):
                    found += self._cross(line, halted)
        return found

    def _cross(self, line: StopLine, halted: bool) -> list[Infraction]:
        stage = self.stage
        signal = int(stage.road_map.network.stops["signal"][line.stop])
        offends = stage.signal(line.stop) == Signal.RED if line.is_light else not halted
        if not offends or signal == self._last_counted:
            return []
        self._last_counted = signal
        if line.is_light:
            return [Infraction("red_light", stage.time, f"ran a red light {where(line.pose)}")]
        return [Infraction("stop_infraction", stage.time, f"ran a stop sign {where(line.pose)}")]

    def _lines_near(self, ego: Pose) -> list[StopLine]:
        stops = self.stage.road_map.network.stops
        if not len(stops):
            return []
        close = (np.hypot(stops["x"] - ego.x, stops["y"] - ego.y) < 35) & (abs(stops["z"] - ego.z) < LEVEL_GAP)
        close &= (stops["kind"] != StopKind.YIELD_SIGN) & (np.cos(stops["yaw"] - ego.yaw) > 0)
        near = np.flatnonzero(close).tolist()
        for stop in set(near) - set(self._lines):
            row = stops[stop]
            place = LanePlace(int(row["lane"]), float(row["s"]))
            right, left = (self._reach(place, side) if self._whole_arm else HALF_LINE for side in (-1, 1))
            pose = Pose(*row[["x", "y", "yaw"]].item())
            self._lines[stop] = StopLine(stop, pose, row["kind"] == StopKind.LIGHT, -right, left)
        return [self._lines[stop] for stop in near]

    def _reach(self, place: LanePlace, side: int) -> float:
        """How far to one side the ego's centre can be while a part of it crosses this line.

        The line ends at the next lane that runs the same way, which has a signal of its own or is free.
        """
        road_map = self.stage.road_map
        lanes = road_map.lanes
        metres = float(road_map.point(place)["width"]) / 2
        for beside in road_map.outwards(place, side):
            lane = lanes[beside.lane]
            if lane["kind"] == LaneKind.DRIVING and lane["forward"] == lanes["forward"][place.lane]:
                if lane["stops"]:
                    return metres + 0.1
                break
            metres += float(road_map.point(beside)["width"])
        return metres + self.stage.ego_size[1] / 2
