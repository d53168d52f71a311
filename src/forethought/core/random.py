"""Randomness for compiled loops, as a pure function, so that nothing depends on a generator's hidden state."""

import numpy as np

from forethought.core.jit import inline


@inline
def uniform(seed: int, a: int, b: int) -> float:
    """A number in [0, 1) fixed by three integers (the SplitMix64 finaliser)."""
    bits = np.uint64(seed) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(a) * np.uint64(0xD1B54A32D192ED03)
    bits += np.uint64(b) * np.uint64(0x8CB92BA72F3D8DD7)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) / 2.0**53
