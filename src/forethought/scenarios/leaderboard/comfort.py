"""Bench2Drive's comfort: the share of one-second blocks in which the ride stays within six limits."""

import math

import numpy as np

BLOCK, WINDOW = 20, 7
ASSUMED_STEP = 0.1
"""Bench2Drive's tool assumes this, although its agents log every 0.05 s."""


def comfort(motion: np.ndarray) -> float:
    """From a row a tick of forward acceleration, sideways acceleration and yaw rate.

    The tool's quirks are kept, so that figures compare: the yaw rate is in degrees a second against limits meant for
    radians, it is unwrapped as if it were an angle, and it stands in for the yaw acceleration, whose limit is looser.
    """
    from scipy.signal import savgol_filter

    if len(motion) < WINDOW:
        return 1.0
    blocks = motion[None] if len(motion) <= BLOCK else motion[: len(motion) // BLOCK * BLOCK].reshape(-1, BLOCK, 3)
    raw = [
        blocks[..., 0],
        blocks[..., 1],
        np.hypot(blocks[..., 0], blocks[..., 1]),
        np.unwrap(blocks[..., 2] * 180 / math.pi),
    ]
    forward, sideways, magnitude, yaw_rate = savgol_filter(np.array(raw), WINDOW, 2)
    jerk, forward_jerk = savgol_filter(np.array([magnitude, forward]), WINDOW, 2, deriv=1, delta=ASSUMED_STEP)
    within = (forward > -4.05) & (forward < 2.40) & (abs(sideways) < 4.89) & (abs(yaw_rate) < 0.95)
    return float((within & (abs(jerk) < 8.37) & (abs(forward_jerk) < 4.13)).all(-1).mean())
