"""Bench2Drive's comfort: the share of one-second blocks in which the ride stays within six limits."""

import math

import numpy as np

BLOCK = 20
"""Ticks that pass or fail together."""
WINDOW = 7
"""Samples that the smoothing filter fits at once."""
ASSUMED_STEP = 0.1
"""Seconds between samples. Bench2Drive's tool assumes this, although its agents log every 0.05 s."""
FORWARD_ACCELERATION_RANGE = (-4.05, 2.40)
"""In m/s^2."""
MAX_SIDEWAYS_ACCELERATION = 4.89
"""In m/s^2."""
MAX_YAW_RATE = 0.95
"""Meant as rad/s, but see `comfort`."""
MAX_JERK = 8.37
"""In m/s^3."""
MAX_FORWARD_JERK = 4.13
"""In m/s^3."""


def savitzky_golay(length: int, derivative: int = 0) -> np.ndarray:
    """The (length, length) matrix that fits a parabola around each sample, and gives its value or its slope there.

    SciPy has this filter, but importing `scipy.signal` would add most of a second to every run.
    """
    matrix = np.zeros((length, length))
    for sample in range(length):
        window = np.arange(WINDOW) + min(max(sample - WINDOW // 2, 0), length - WINDOW)
        matrix[sample, window] = np.linalg.pinv(np.vander(window - sample, 3, increasing=True))[derivative]
    return matrix


def comfort(motion: np.ndarray) -> float:
    """From a row a tick of forward acceleration, sideways acceleration and yaw rate.

    The tool's quirks are kept, so that figures compare: the yaw rate is in degrees a second against limits meant for
    radians, it is unwrapped as if it were an angle, and it stands in for the yaw acceleration, whose limit is looser.
    """
    if len(motion) < WINDOW:
        return 1.0
    blocks = motion[None] if len(motion) <= BLOCK else motion[: len(motion) // BLOCK * BLOCK].reshape(-1, BLOCK, 3)
    raw = [
        blocks[..., 0],
        blocks[..., 1],
        np.hypot(blocks[..., 0], blocks[..., 1]),
        np.unwrap(blocks[..., 2] * 180 / math.pi),
    ]
    forward, sideways, magnitude, yaw_rate = np.array(raw) @ savitzky_golay(blocks.shape[1]).T
    jerk, forward_jerk = np.array([magnitude, forward]) @ savitzky_golay(blocks.shape[1], 1).T / ASSUMED_STEP
    least, most = FORWARD_ACCELERATION_RANGE
    within = (forward > least) & (forward < most)
    within &= (abs(sideways) < MAX_SIDEWAYS_ACCELERATION) & (abs(yaw_rate) < MAX_YAW_RATE)
    within &= (abs(jerk) < MAX_JERK) & (abs(forward_jerk) < MAX_FORWARD_JERK)
    return float(within.all(-1).mean())
