"""The rules of each leaderboard: what an infraction costs, and when a route is given up."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

RulesName = Literal["leaderboard1", "leaderboard2", "leaderboard2.1", "longest6", "bench2drive"]
OFF_LANES = "outside_route_lanes"
TOO_SLOW = "min_speed_infractions"
KINDS_1 = (
    "collisions_pedestrian",
    "collisions_vehicle",
    "collisions_layout",
    "red_light",
    "stop_infraction",
    OFF_LANES,
    "route_dev",
    "route_timeout",
    "vehicle_blocked",
)
"""The infractions of Leaderboard 1.0, in the order of a result file's `values`."""
KINDS_2 = (*KINDS_1, "yield_emergency_vehicle_infractions", "scenario_timeouts", TOO_SLOW)
"""The same for Leaderboard 2.x and Bench2Drive."""


@dataclass(frozen=True)
class Rules:
    """How one leaderboard scores a route, and when it gives one up. `RULES` has them by name."""

    name: str
    costs: Mapping[str, float]
    """A factor for each event; or, where `additive`, a weight. Driving slowly costs a share of its entry."""
    first_edition: bool = False
    """Leaderboard 1.0's deadline, infractions and result file."""
    additive: bool = False
    """The penalty is 1 / (1 + the sum of the weights), and not a product of factors."""
    off_lane_margin: float = 0.5
    """Metres that the ego's centre may be outside the lanes."""
    blocked_seconds: float = 180.0
    """How long the ego may stand still."""
    speed_stretches: int = 4
    """The parts of the route in which the ego's speed is compared with the traffic's. Zero for none."""
    longest_seconds: float = math.inf

    @property
    def kinds(self) -> tuple[str, ...]:
        return KINDS_1 if self.first_edition else KINDS_2

    def penalty(self, events: Iterable[tuple[str, float]]) -> float:
        """The factor on the score, from each event's kind and, for the two kinds that have one, its percentage."""
        factor = 1.0
        weight = 0.0
        for kind, percent in events:
            share = max(1 - percent / 100, 0.0) if kind == TOO_SLOW else 1.0
            if kind == OFF_LANES:
                factor *= 1 - percent / 100
            elif self.additive:
                weight += self.costs.get(kind, 0.0) * share
            else:
                factor *= 1 - (1 - self.costs.get(kind, 1.0)) * share
        return factor / (1 + weight)


_FACTORS = {
    "collisions_pedestrian": 0.5,
    "collisions_vehicle": 0.6,
    "collisions_layout": 0.65,
    "red_light": 0.7,
    "stop_infraction": 0.8,
}
_FACTORS_2 = _FACTORS | {"scenario_timeouts": 0.7, "yield_emergency_vehicle_infractions": 0.7}
_WEIGHTS = {
    "collisions_pedestrian": 1.0,
    "collisions_vehicle": 0.7,
    "collisions_layout": 0.6,
    "red_light": 0.4,
    "stop_infraction": 0.25,
    "yield_emergency_vehicle_infractions": 0.4,
    "scenario_timeouts": 0.4,
    TOO_SLOW: 0.4,
}
_FIRST = Rules("leaderboard1", _FACTORS, first_edition=True, off_lane_margin=1.3, speed_stretches=0)
RULES = {
    rules.name: rules
    for rules in (
        _FIRST,
        replace(_FIRST, name="longest6", costs=_FACTORS | {"stop_infraction": 1.0}),
        Rules("leaderboard2", _FACTORS_2 | {TOO_SLOW: 0.7}),
        Rules("leaderboard2.1", _WEIGHTS, additive=True),
        Rules("bench2drive", _FACTORS_2, blocked_seconds=60.0, speed_stretches=20, longest_seconds=200.0),
    )
}
