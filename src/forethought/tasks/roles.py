"""What the ego is for, and how that changes its driving."""

import math
from typing import NamedTuple


class Role(NamedTuple):
    """The default is an ordinary car."""

    speed_limit_factor: float = 1.0
    acceleration: float = math.inf
    """At most this, in m/s^2."""
    halts_at_kerb: bool = False
    double_parks: bool = False
    """It stops in its lane, level with where it would have pulled in."""
    crosses_on_red: bool = False
    """After stopping, as at a stop sign."""


ROLES = {
    None: Role(),
    "taxi": Role(acceleration=1.5, halts_at_kerb=True),
    "delivery van": Role(speed_limit_factor=0.9, double_parks=True),
    "ambulance": Role(speed_limit_factor=1.3, crosses_on_red=True),
}
