"""A scenario's success criteria. A goal must come to hold; a constraint must never stop holding."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Self

from pydantic import Field, model_validator

from forethought.control.task import Aim, Goal, Objective
from forethought.core.documents import AnyOfKeys, Strict
from forethought.core.errors import InputError, suggest
from forethought.scenarios import watches
from forethought.scenarios.places import Turns, turns_named
from forethought.scenarios.stage import Infraction, Stage
from forethought.scenarios.watches import HOLDS, Standing, StopBehind, Watch

CONSTRAINTS = {
    "min_speed",
    "max_speed",
    "slow_past",
    "stay_behind",
    "keep_lane",
    "obey_signals",
    "stay_on_road",
    "keep_to_own_side",
}


class Reach(Strict):
    ahead: Annotated[float, Field(gt=0)]


class SlowPast(Strict):
    actor: str
    below: Annotated[float, Field(gt=0)] = 4.0
    """In m/s, while the ego is level with it."""


class Criterion(AnyOfKeys):
    reach: Reach | None = None
    stop_behind: StopBehind | None = None
    turns: Annotated[Turns, Field(min_length=1)] | None = None
    end_in_lane: int | None = None
    halt: bool = False
    refuses: bool = False
    in_order: Annotated[list["Criterion"], Field(max_length=20)] = Field(default_factory=list)
    """Goals that count only once those before them have been met."""
    story_ends: bool = False
    """The storyboard has run its course or, if it never does, the route has."""
    min_speed: Annotated[float, Field(ge=0)] | None = None
    max_speed: Annotated[float, Field(gt=0)] | None = None
    slow_past: SlowPast | None = None
    stay_behind: str | None = None
    keep_lane: bool = False
    obey_signals: bool = False
    stay_on_road: bool = False
    keep_to_own_side: bool = False

    @model_validator(mode="after")
    def _orders_only_goals(self) -> Self:
        if any(not one.has_goal() or one.in_order or one.model_fields_set & CONSTRAINTS for one in self.in_order):
            raise ValueError("`in_order` lists plain goals: constraints hold throughout, and go beside it")
        return self

    def check(self, stage: Stage) -> None:
        for one in (self, *self.in_order):
            named = one.stay_behind, one.slow_past and one.slow_past.actor, one.stop_behind and one.stop_behind.actor
            for name in (name for name in named if name and name not in stage.entrances):
                raise InputError(f"no actor is named '{name}': {suggest(name, stage.entrances)}")

    def has_goal(self) -> bool:
        return (
            bool(self.reach or self.stop_behind or self.turns or self.halt or self.story_ends)
            or bool(self.refuses or self.in_order)
            or self.end_in_lane is not None
        )

    def goals(self, stage: Stage) -> list[Watch]:
        watching = []
        if self.reach:
            watching.append(watches.reach(stage, self.reach.ahead))
        if self.stop_behind:
            watching.append(watches.stop_behind(stage, self.stop_behind))
        if self.turns:
            watching.append(watches.turns(stage, turns_named(self.turns)))
        if self.end_in_lane is not None:
            watching.append(watches.in_lane(stage, self.end_in_lane))
        if self.halt:
            rested = watches.rest_timer(stage)
            watching.append(lambda: Standing(float(rested())))
        if self.refuses:
            watching.append(lambda: Standing(float(stage.refused)))
        if self.in_order:
            watching.append(_in_order(stage, self.in_order))
        if self.story_ends:
            watching.append(lambda: Standing(float(stage.story != "running" or stage.station > stage.route.length - 5)))
        return watching

    def broken(self, stage: Stage, infractions: list[Infraction]) -> str:
        speed, footing = stage.ego.speed, stage.footing
        if self.min_speed is not None and speed < self.min_speed:
            return f"slower than {self.min_speed:g} m/s"
        if self.max_speed is not None and speed > self.max_speed:
            return f"faster than {self.max_speed:g} m/s"
        if (
            self.keep_lane
            and not footing.in_junction
            and abs(footing.offset) > (footing.width - stage.ego_size[1]) / 2 + 0.3
        ):
            return "left its lane"
        if self.slow_past and abs(watches.lead(stage, self.slow_past.actor)) < 2.0 and speed > self.slow_past.below:
            return f"passed {self.slow_past.actor} at over {self.slow_past.below:g} m/s"
        if self.stay_behind and watches.lead(stage, self.stay_behind) < 0:
            return f"overtook {self.stay_behind}"
        if self.stay_on_road and footing.off_lane > 0.5:
            return "left the road"
        if self.keep_to_own_side and not footing.in_junction and math.cos(footing.yaw - stage.ego.pose.yaw) < -0.5:
            return "drove on the wrong side"
        if self.obey_signals:
            return next((one.message for one in infractions if one.kind in ("red_light", "stop_infraction")), "")
        return ""

    def add_to(self, objective: Objective, stage: Stage) -> Objective:
        """The ground truth that the expert drives by."""
        goals = [goal for one in (self, *self.in_order) for goal in one._aims(stage, one is not self)]
        wary = (
            stage.cast.bodies[stage.slots[self.slow_past.actor]]
            if self.slow_past and self.slow_past.actor in stage.slots
            else None
        )
        return replace(
            objective,
            goals=(*objective.goals, *goals),
            top_speed=min(objective.top_speed, self.max_speed or math.inf),
            overtaking=objective.overtaking and not self.stay_behind,
            beware=(*objective.beware, *([wary.words] if wary else [])),
            refusal="the scenario says so" if self.refuses else objective.refusal,
        )

    def _aims(self, stage: Stage, ordered: bool) -> Iterator[Goal]:
        if self.reach and ordered:
            yield Goal(Aim.PASS, words="the mark", box=(*stage.route.path.pose(self.reach.ahead)[:3], 0.0, 0.0))
        if self.end_in_lane:
            yield Goal(Aim.CHANGE_LANE, side=self.end_in_lane)
        rank = 1
        for turn in turns_named(self.turns or []):
            yield from [Goal(Aim.TURN, side=turn, rank=rank)] if turn else []
            rank = 1 if turn else rank + 1
        if self.stop_behind and self.stop_behind.actor in stage.slots:
            yield Goal(Aim.STOP_BEHIND, words="the target", box=stage.cast.box(stage.slots[self.stop_behind.actor]))
        if self.halt:
            yield Goal(Aim.HALT)


def _in_order(stage: Stage, criteria: list[Criterion]) -> Watch:
    met, watching = 0, criteria[0].goals(stage)

    def watch() -> Standing:
        nonlocal met, watching
        if met == len(criteria):
            return HOLDS
        standings = [one() for one in watching]
        progress = min(standing.progress for standing in standings)
        if progress == 1:
            met, progress = met + 1, 0.0
            watching = criteria[met].goals(stage) if met < len(criteria) else []
        return Standing((met + progress) / len(criteria), max(standing.broken for standing in standings))

    return watch
