"""The driving score: completion times a penalty for infractions."""

import math
from collections.abc import Iterable

from forethought.scenarios.infractions import Infraction

FACTORS = {
    "collisions_pedestrian": 0.5,
    "collisions_vehicle": 0.6,
    "collisions_layout": 0.65,
    "red_light": 0.7,
    "stop_infraction": 0.8,
    "scenario_timeouts": 0.7,
    "yield_emergency_vehicle_infractions": 0.7,
}


def penalty(infractions: Iterable[Infraction]) -> float:
    return math.prod(FACTORS.get(infraction.kind, 1.0) for infraction in infractions)
