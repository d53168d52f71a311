"""Bench2Drive's comfort: the share of one-second blocks in which the ride stays within six limits."""

import math

import numpy as np

BLOCK = 20
WINDOW = 7
ASSUMED_STEP = 0.1
"""Bench2Drive's tool assumes this, although its agents log every 0.05 s."""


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
    within = (forward > -4.05) & (forward < 2.40) & (abs(sideways) < 4.89) & (abs(yaw_rate) < 0.95)
    return float((within & (abs(jerk) < 8.37) & (abs(forward_jerk) < 4.13)).all(-1).mean())
