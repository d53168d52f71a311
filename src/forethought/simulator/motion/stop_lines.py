"""Which stop line binds the ego."""

import math
from typing import NamedTuple

from forethought.control.pilot import Pilot
from forethought.core.following import HARD_BRAKE
from forethought.core.frames import wrap
from forethought.core.observation import Observation, Signal

YELLOW_BRAKING = 3.8


class StopLine(NamedTuple):
    """A stop line that the ego must not pass now."""

    station: float
    """For the ego's centre."""
    signal: Signal


class StopLineTracker:
    """Finds the next stop line that binds the ego, and remembers the stop sign that it has halted for."""

    def __init__(self, crosses_on_red: bool = False) -> None:
        self._halting = (Signal.STOP_SIGN, Signal.RED) if crosses_on_red else (Signal.STOP_SIGN,)
        self._halted_at: tuple[float, float] = math.inf, math.inf
        self._stopping = False

    def update(self, pilot: Pilot, observation: Observation) -> StopLine | None:
        path = pilot.course.path
        nose = pilot.task.ego_size[0] / 2
        speed = observation.speed
        lines = []
        for (ahead, left, yaw), state in zip(
            observation.signals.tolist(), observation.signal_states.tolist(), strict=True
        ):
            if state in (Signal.GREEN, Signal.YIELD_SIGN):
                continue
            pose = observation.pose.moved(ahead, left, yaw)
            station, offset = path.locate(pose.x, pose.y, pilot.station - 10, pilot.station + 110)
            if abs(offset) > 2.4 or abs(wrap(pose.yaw - path.pose(station).yaw)) > 0.7:
                continue
            room = station - nose - pilot.station
            if state in self._halting:
                if abs(speed) < 0.05 and -nose < room < 5.0:
                    self._halted_at = pose[:2]
                binds = room > -nose and math.dist(pose[:2], self._halted_at) > 6
            else:
                # Once it is braking for a light it keeps to that. The line is run only when the tail crosses it.
                willing = (
                    (7.5 if state == Signal.RED or self._stopping else YELLOW_BRAKING) * pilot.style.brakes / HARD_BRAKE
                )
                overrun = 1.6 * nose if state == Signal.RED or speed < 3 else 0.0
                binds = speed * speed < 2 * willing * (room + overrun)
            if binds:
                lines.append(StopLine(station - nose - 0.7, Signal(state)))
        self._stopping = bool(lines)
        return min(lines, default=None)
