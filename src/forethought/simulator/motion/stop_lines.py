"""Which stop line binds the ego."""

import math
from typing import NamedTuple

from forethought.control.ego import Ego
from forethought.control.signals import signals_on_course
from forethought.core.following import HARD_BRAKE
from forethought.core.frames import Pose
from forethought.core.observation import Signal

YELLOW_DECELERATION = 3.8
"""In m/s^2. It stops for a yellow light only if it can this gently."""
RED_DECELERATION = 7.5
STOP_SHORT = 0.7
"""Metres between the ego's front and the line."""
SIGNAL_WORDS = {Signal.RED: "the red light", Signal.YELLOW: "the yellow light", Signal.STOP_SIGN: "the stop sign"}


class StopLine(NamedTuple):
    """A stop line that the ego must not pass now."""

    station: float
    """For the ego's centre."""
    signal: Signal

    @property
    def words(self) -> str:
        return SIGNAL_WORDS[self.signal]


class StopLineTracker:
    """Finds the next stop line that binds the ego, and remembers the stop sign that it has halted for."""

    def __init__(self, crosses_on_red: bool = False) -> None:
        self._halt_then_go = (Signal.STOP_SIGN, Signal.RED) if crosses_on_red else (Signal.STOP_SIGN,)
        self._halted_at: tuple[float, float] = math.inf, math.inf
        self._stopping = False

    def update(self, ego: Ego) -> StopLine | None:
        nose = ego.size[0] / 2
        lines = []
        for station, signal, pose in signals_on_course(ego, ignoring=(Signal.GREEN, Signal.YIELD_SIGN)):
            room = station - nose - ego.station
            if self._must_halt(ego, pose, room) if signal in self._halt_then_go else self._can_stop(ego, signal, room):
                lines.append(StopLine(station - nose - STOP_SHORT, signal))
        self._stopping = bool(lines)
        return min(lines, default=None)

    def _must_halt(self, ego: Ego, line: Pose, room: float) -> bool:
        nose = ego.size[0] / 2
        if abs(ego.speed) < 0.05 and -nose < room < 5.0:
            self._halted_at = line[:2]
        return room > -nose and math.dist(line[:2], self._halted_at) > 6

    def _can_stop(self, ego: Ego, signal: int, room: float) -> bool:
        # Once it is braking for a light it keeps to that.
        wanted = RED_DECELERATION if signal == Signal.RED or self._stopping else YELLOW_DECELERATION
        deceleration = wanted * ego.course.vehicle.brakes / HARD_BRAKE
        # The line is run only when the tail crosses it.
        overrun = 1.6 * (ego.size[0] / 2) if signal == Signal.RED or ego.speed < 3 else 0.0
        return ego.speed * ego.speed < 2 * deceleration * (room + overrun)
