"""What each stop line shows at a moment."""

import numpy as np

from forethought.core.jit import inline
from forethought.core.observation import Signal
from forethought.core.random import uniform
from forethought.maps.network import StopKind

GREEN_SECONDS = 9.0
YELLOW_SECONDS = 3.0
CLEARING_SECONDS = 1.5
"""All red, between one phase's yellow and the next one's green."""
PHASE_SECONDS = GREEN_SECONDS + YELLOW_SECONDS + CLEARING_SECONDS


@inline
def signal_at(stops: np.ndarray, held: np.ndarray, stop: int, time: float, seed: int) -> int:
    """A junction's phases take turns from a seeded moment, unless a script holds the light."""
    record = stops[stop]
    if record.kind != StopKind.LIGHT:
        return Signal.STOP_SIGN.value if record.kind == StopKind.STOP_SIGN else Signal.YIELD_SIGN.value
    if held[stop] != Signal.NONE:
        return int(held[stop])
    cycle = PHASE_SECONDS * record.phases
    into_phase = (time + cycle * uniform(seed, record.group, 0) - PHASE_SECONDS * record.phase) % cycle
    if into_phase < GREEN_SECONDS:
        return Signal.GREEN.value
    return Signal.YELLOW.value if into_phase < GREEN_SECONDS + YELLOW_SECONDS else Signal.RED.value
