"""Traffic offences, by the definitions of the CARLA leaderboard."""

import math

import numpy as np

from forethought.core.frames import Pose, relative
from forethought.core.observation import Signal
from forethought.core.vehicle import PHYSICS_HZ
from forethought.maps.network import LEVEL_GAP, NONE, StopKind
from forethought.scenarios.stage import Contact, Infraction, Stage

STANDING = 0.1
STOP_ZONE = 6.0
"""A halt counts when the ego's front is at most this far before a stop sign's line."""
COLLISION_KINDS = {"pedestrian": "collisions_pedestrian", "prop": "collisions_layout"}


def _where(pose: Pose) -> str:
    return f"at (x={pose.x:.1f}, y={pose.y:.1f})"


class Collisions:
    """One crash touches for many ticks. It counts once: not again for 5 s with that actor, or within 5 m."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._last: tuple[int, float] = NONE, -math.inf
        self._spot: Pose | None = None

    def update(self, contacts: list[Contact], count_at_rest: bool) -> list[Infraction]:
        stage = self.stage
        if self._spot and stage.distance_to(self._spot) > 5:
            self._spot = None
        for slot, words, speed in contacts:
            again = slot != NONE and slot == self._last[0] and stage.time - self._last[1] < 5
            if not (again or self._spot) and (count_at_rest or speed >= STANDING):
                self._last, self._spot = (slot, stage.time), stage.ego.pose
                body = stage.cast.bodies[slot] if slot != NONE else None
                kind = COLLISION_KINDS.get(body.kind, "collisions_vehicle") if body else "collisions_layout"
                return [Infraction(kind, stage.time, f"collided with {words} {_where(stage.ego.pose)}")]
        return []


class Signals:
    """A red light is run when the ego's tail crosses its line; a stop sign, when the ego passes with no halt."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._near: list[tuple[int, Pose, bool]] = []
        self._approaching: dict[int, bool] = {}
        """The stop lines that the ego is lined up before, and whether it has halted for each."""
        self._last_counted = NONE

    def update(self) -> list[Infraction]:
        stage, stops = self.stage, self.stage.road_map.network.stops
        ego, nose = stage.ego.pose, stage.ego_size[0] / 2
        if stage.ticks % (PHYSICS_HZ // 2) == 1 and len(stops):
            close = (np.hypot(stops["x"] - ego.x, stops["y"] - ego.y) < 35) & (abs(stops["z"] - ego.z) < LEVEL_GAP)
            close &= (stops["kind"] != StopKind.YIELD_SIGN) & (np.cos(stops["yaw"] - ego.yaw) > 0)
            self._near = [
                (stop, Pose(*stops[["x", "y", "yaw"]][stop].item()), stops["kind"][stop] == StopKind.LIGHT)
                for stop in np.flatnonzero(close).tolist()
            ]
        found = []
        for stop, line, is_light in self._near:
            tip = ego.moved(-0.8 * nose) if is_light else ego
            past, across = relative(tip.x, tip.y, *line[:3])
            if -STOP_ZONE - nose < past < 0 and abs(across) < 2.0 and math.cos(ego.yaw - line.yaw) > 0.5:
                self._approaching[stop] = self._approaching.get(stop, False) or abs(stage.ego.speed) < STANDING
            elif stop in self._approaching:
                halted, signal = self._approaching.pop(stop), int(stops["signal"][stop])
                offends = stage.signal(stop) == Signal.RED if is_light else not halted
                if past >= 0 and offends and signal != self._last_counted:
                    self._last_counted = signal
                    kind, name = ("red_light", "red light") if is_light else ("stop_infraction", "stop sign")
                    found.append(Infraction(kind, stage.time, f"ran a {name} {_where(line)}"))
        return found
