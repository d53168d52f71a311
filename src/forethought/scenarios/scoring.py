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
KINDS_2 = (*KINDS_1, "yield_emergency_vehicle_infractions", "scenario_timeouts", TOO_SLOW)
"""In the order of a result file's `values`."""


@dataclass(frozen=True)
class Rules:
    name: str
    costs: Mapping[str, float]
    """A factor for each event; or, where `additive`, a weight. Driving slowly costs a share of its entry."""
    first_edition: bool = False
    additive: bool = False
    off_lane_margin: float = 0.5
    blocked_seconds: float = 180.0
    speed_stretches: int = 4
    longest_seconds: float = math.inf

    @property
    def kinds(self) -> tuple[str, ...]:
        return KINDS_1 if self.first_edition else KINDS_2

    def penalty(self, events: Iterable[tuple[str, float]]) -> float:
        """From each event's kind and, for the two kinds that have one, its percentage."""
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


_FACTORS = dict(zip(KINDS_1, (0.5, 0.6, 0.65, 0.7, 0.8), strict=False))
_FACTORS_2 = _FACTORS | {"scenario_timeouts": 0.7, "yield_emergency_vehicle_infractions": 0.7}
_WEIGHTS = dict(zip(KINDS_1, (1.0, 0.7, 0.6, 0.4, 0.25), strict=False)) | dict.fromkeys(KINDS_2[len(KINDS_1) :], 0.4)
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
