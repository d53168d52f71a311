"""The 46 scenario types of the leaderboards, each compiled to an act of the same steps that YAML files use."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from forethought.core.errors import InputError, suggest
from forethought.core.path import SPACING, YAW, Z
from forethought.io.documents import refuse_huge_numbers, validate
from forethought.scenarios.acts import ActSpec, error_context
from forethought.scenarios.leaderboard import flows, obstacles, surprises
from forethought.scenarios.leaderboard.site import BUILT_AHEAD, Site
from forethought.scenarios.stage import Stage

TYPES = obstacles.TYPES | flows.TYPES | surprises.TYPES
DIRECTIONS = ("left", "right", "opposite")
MAY_BE_RANGES = ("frequency", "source_dist_interval")
"""The parameters that take `[low, high]` as well as a number."""
TIMEOUT_SECONDS = 240
"""For the ego to get past a timed hazard, from its trigger."""
MIN_APART = 25.0
"""Metres between the hazards that are picked from a list of candidates."""


class Hazard(BaseModel):
    """An entry of a file's `hazards`. Its other keys are the type's parameters, by their published names."""

    model_config = ConfigDict(extra="allow", frozen=True, allow_inf_nan=False)
    __pydantic_extra__: dict[str, float | str | list[float]]

    type: str
    ahead: float = 0.0
    at: Annotated[list[float], Field(min_length=4, max_length=4)] | None = None
    """The trigger as x, y, yaw and z, in place of `ahead`."""
    if_it_fits: bool = False
    """A candidate, as in Leaderboard 1.0: the first that lies on the route and suits it is used at each spot."""

    @model_validator(mode="after")
    def _known(self) -> Self:
        if self.type not in TYPES:
            raise ValueError(f"unknown type '{self.type}': {suggest(self.type, TYPES)}")
        defaults = TYPES[self.type].defaults
        refuse_huge_numbers("its numbers", [self.ahead, self.at, self.model_extra])
        for name, value in (self.model_extra or {}).items():
            if name not in defaults:
                raise ValueError(f"unknown key '{name}': {suggest(name, [*defaults, 'ahead', 'at'])}")
            form = "x, y and z" if defaults[name] is None else _form_of(defaults[name])
            ranged = isinstance(value, list) and form == "a number"
            is_valid_range = isinstance(value, list) and len(value) == 2 and name in MAY_BE_RANGES
            if _form_of(value) != form or (ranged and not is_valid_range):
                raise ValueError(f"{name}: should be {form}, not {value!r}")
            if name == "direction" and value not in DIRECTIONS:
                raise ValueError(f"{name}: unknown word '{value}': {suggest(value, DIRECTIONS)}")
        return self

    def trigger(self, stage: Stage) -> float:
        """The station of the route that it is placed from. Raises `InputError` if `at` is not on the route."""
        if self.at is None:
            return self.ahead
        x, y, yaw, z = self.at
        # Our route may change lane at another place than CARLA's, so a required hazard may lie some lanes away.
        reach = 2.0 if self.if_it_fits else 12.0
        angle = math.radians(10 if self.if_it_fits else 45)
        table = stage.route.path.table
        distance = np.hypot(table[:, 0] - x, table[:, 1] - y)
        askew = (np.cos(table[:, YAW] - yaw) < math.cos(angle)) | (abs(table[:, Z] - z) > 4)
        # A few published triggers lie right on their route with a wrong heading or height.
        distance[askew] += math.inf if self.if_it_fits else reach - 1.0
        if distance.min() > reach:
            raise InputError(f"its trigger at ({x:.1f}, {y:.1f}) is not on the route")
        return float(np.flatnonzero(distance < distance.min() + 0.2)[0] * SPACING)

    def act(self, stage: Stage, trigger: float) -> ActSpec:
        """The act that plays it, with its trigger at a station."""
        kind = TYPES[self.type]
        site = Site(stage, trigger, kind.defaults | (self.model_extra or {}) | {"if_it_fits": self.if_it_fits})
        end = kind.build(site)
        clock: dict[str, Any] = {"timeout": TIMEOUT_SECONDS, "clock_from": trigger - 2} if kind.timed else {}
        act = {"opens_at": trigger - BUILT_AHEAD, "ends_at": end, "actors": site.actors, "script": site.script, **clock}
        return validate(ActSpec, act, "its parameters")


def _form_of(value: object) -> str:
    """What kind of value a parameter has, for a message. A range counts as a number."""
    if isinstance(value, str):
        return "a word"
    return "x, y and z" if isinstance(value, list) and len(value) == 3 else "a number"


def stage_hazards(stage: Stage, hazards: Sequence[Hazard]) -> list[str]:
    """Returns the types that were staged, in the route's order. A required one that cannot be staged is an error."""
    staged: list[tuple[float, str]] = []
    for number, hazard in enumerate(hazards):
        try:
            with error_context(f"hazard {number + 1} ({hazard.type})"):
                trigger = hazard.trigger(stage)
                if not (hazard.if_it_fits and any(abs(trigger - other) < MIN_APART for other, _ in staged)):
                    hazard.act(stage, trigger).schedule(stage, f"hazards[{number}].")
                    staged.append((trigger, hazard.type))
        except InputError:
            if not hazard.if_it_fits:
                raise
    return [kind for _, kind in sorted(staged)]
