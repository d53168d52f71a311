"""An entry of a scenario's `success` list: its keys, and the monitors that they stand for."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated, Self

from pydantic import Field, model_validator

from forethought.core.errors import InputError, suggest
from forethought.core.maneuver import Turn
from forethought.core.task import Goal, GoalType, Objective
from forethought.io.documents import AnyOfKeys, Strict
from forethought.scenarios.criteria import limits
from forethought.scenarios.criteria.goals import (
    EventMonitor,
    GoalMonitor,
    HaltMonitor,
    LaneMonitor,
    ReachMonitor,
    SequenceMonitor,
    TurnsMonitor,
)
from forethought.scenarios.criteria.limits import SlowPast
from forethought.scenarios.criteria.stopping import StopBehind, StopBehindMonitor
from forethought.scenarios.places import Turns, turns_named
from forethought.scenarios.stage import Stage

RULES_OF_THE_ROAD = ("obey_signals", "stay_on_road", "keep_to_own_side")
LIMITS = {"min_speed", "max_speed", "slow_past", "stay_behind", "keep_lane", *RULES_OF_THE_ROAD}


class Reach(Strict):
    """Metres along the route."""

    ahead: Annotated[float, Field(gt=0)]


class Criterion(AnyOfKeys):
    """Goals, which must come to hold, and limits, which must never stop holding."""

    reach: Reach | None = None
    stop_behind: StopBehind | None = None
    turns: Annotated[Turns, Field(min_length=1)] | None = None
    end_in_lane: int | None = None
    """Lanes to the left of the route's, negative to the right."""
    halt: bool = False
    refuses: bool = False
    in_order: Annotated[list["Criterion"], Field(max_length=20)] = Field(default_factory=list)
    """Goals that count only once those before them have been met."""
    story_ends: bool = False
    """The storyboard has run its course or, if it never does, the route has."""
    min_speed: Annotated[float, Field(ge=0)] | None = None
    """In m/s."""
    max_speed: Annotated[float, Field(gt=0)] | None = None
    """In m/s."""
    slow_past: SlowPast | None = None
    stay_behind: str | None = None
    keep_lane: bool = False
    obey_signals: bool | None = None
    """A rule of the road: it holds unless false."""
    stay_on_road: bool | None = None
    """A rule of the road: it holds unless false. True puts shoulders out of bounds too."""
    keep_to_own_side: bool | None = None
    """A rule of the road: it holds unless false. True forbids even overtaking on the oncoming side."""

    @model_validator(mode="after")
    def _orders_only_goals(self) -> Self:
        if any(not one.has_goal() or one.in_order or one.model_fields_set & LIMITS for one in self.in_order):
            raise ValueError("`in_order` lists plain goals: constraints hold throughout, and go beside it")
        return self

    def parts(self) -> tuple["Criterion", ...]:
        """Itself, and the goals that it puts in order."""
        return self, *self.in_order

    def check(self, stage: Stage) -> None:
        """Raise `InputError` if it names an actor that the scenario lacks."""
        for one in self.parts():
            named = one.stay_behind, one.slow_past and one.slow_past.actor, one.stop_behind and one.stop_behind.actor
            for name in (name for name in named if name and name not in stage.spawners):
                raise InputError(f"no actor is named '{name}': {suggest(name, stage.spawners)}")

    def has_goal(self) -> bool:
        return (
            bool(self.reach or self.stop_behind or self.turns or self.halt or self.story_ends)
            or bool(self.refuses or self.in_order)
            or self.end_in_lane is not None
        )

    def must_be_held(self) -> bool:
        """Whether it has a goal beyond arriving somewhere, so that the drive goes on for a moment once it is met."""
        return self.model_copy(update={"reach": None, "story_ends": False}).has_goal()

    def goals(self, stage: Stage) -> list[GoalMonitor]:
        """Monitors that start from where the ego is now."""
        monitors: list[GoalMonitor] = []
        if self.reach:
            monitors.append(ReachMonitor(stage, self.reach.ahead))
        if self.stop_behind:
            monitors.append(StopBehindMonitor(stage, self.stop_behind))
        if self.turns:
            monitors.append(TurnsMonitor(stage, turns_named(self.turns)))
        if self.end_in_lane is not None:
            monitors.append(LaneMonitor(stage, self.end_in_lane))
        if self.halt:
            monitors.append(HaltMonitor(stage))
        if self.refuses:
            monitors.append(EventMonitor(lambda: stage.refused, "did not refuse the task"))
        if self.in_order:
            monitors.append(SequenceMonitor([partial(one.goals, stage) for one in self.in_order]))
        if self.story_ends:
            monitors.append(EventMonitor(partial(_story_is_over, stage), "the storyboard had not ended"))
        return monitors

    def limits(self, stage: Stage) -> list[Callable[[], str]]:
        """Checks to call once a tick. Each returns how it is being broken, or an empty string."""
        checks: list[Callable[[], str]] = []
        if self.min_speed is not None:
            checks.append(partial(limits.min_speed, stage, self.min_speed))
        if self.max_speed is not None:
            checks.append(partial(limits.max_speed, stage, self.max_speed))
        if self.keep_lane:
            checks.append(partial(limits.keep_lane, stage))
        if self.slow_past:
            checks.append(partial(limits.slow_past, stage, self.slow_past))
        if self.stay_behind:
            checks.append(partial(limits.stay_behind, stage, self.stay_behind))
        if self.stay_on_road:
            checks.append(partial(limits.stay_in_lanes, stage))
        if self.keep_to_own_side:
            checks.append(partial(limits.never_on_wrong_side, stage))
        return checks

    def add_to(self, objective: Objective, stage: Stage) -> Objective:
        """The ground truth that the expert drives by."""
        goals = [goal for one in self.parts() for goal in one._expert_goals(stage, one is not self)]
        hazard_cues = []
        if self.slow_past and self.slow_past.actor in stage.slots:
            body = stage.cast.bodies[stage.slots[self.slow_past.actor]]
            hazard_cues = [body.words] if body else []
        return replace(
            objective,
            goals=(*objective.goals, *goals),
            top_speed=min(objective.top_speed, self.max_speed or math.inf),
            overtaking=objective.overtaking and not self.stay_behind,
            hazard_cues=(*objective.hazard_cues, *hazard_cues),
            refusal="the scenario says so" if self.refuses else objective.refusal,
        )

    def _expert_goals(self, stage: Stage, ordered: bool) -> Iterator[Goal]:
        if self.reach and ordered:
            yield Goal(GoalType.PASS, words="the mark", box=(*stage.route.path.pose(self.reach.ahead)[:3], 0.0, 0.0))
        if self.end_in_lane:
            yield Goal(GoalType.CHANGE_LANE, side=self.end_in_lane)
        # Going straight on is no goal: it makes the next turn the second junction's, the third's, and so on.
        rank = 1
        for turn in turns_named(self.turns or []):
            if turn == Turn.STRAIGHT:
                rank += 1
            else:
                yield Goal(GoalType.TURN, side=turn, rank=rank)
                rank = 1
        if self.stop_behind and self.stop_behind.actor in stage.slots:
            yield Goal(
                GoalType.STOP_BEHIND, words="the target", box=stage.cast.box(stage.slots[self.stop_behind.actor])
            )
        if self.halt:
            yield Goal(GoalType.HALT)


def _story_is_over(stage: Stage) -> bool:
    return stage.story != "running" or stage.station > stage.route.length - 5
