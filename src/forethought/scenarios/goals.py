"""A scenario's success criteria. A goal must come to hold; a constraint must never stop holding."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from forethought.control.task import Objective
from forethought.core.documents import Strict
from forethought.core.errors import InputError, suggest
from forethought.core.frames import relative, wrap
from forethought.core.maneuver import Turn
from forethought.core.vehicle import TICK
from forethought.maps.network import TURN_ANGLE
from forethought.scenarios.places import TurnName, turns_named
from forethought.scenarios.stage import Infraction, Stage

AT_REST = 0.2
REST_SECONDS = 1.0


class Standing(NamedTuple):
    progress: float = 1.0
    """From 0 to 1, where 1 means that it holds now."""
    broken: str = ""
    """Why it can no longer hold."""


HOLDS = Standing()
Watch = Callable[[], Standing]
"""Called once a tick."""


class Reach(Strict):
    ahead: Annotated[float, Field(gt=0)]


class StopBehind(Strict):
    actor: str
    within: Annotated[float, Field(gt=0)] = 8.0
    """Metres from the ego's front to the actor's rear."""
    across: Annotated[float, Field(gt=0)] = 1.5
    """Metres that the ego may be to one side of it."""


class Criterion(Strict):
    reach: Reach | None = None
    stop_behind: StopBehind | None = None
    turns: Annotated[list[TurnName], Field(min_length=1)] | None = None
    end_in_lane: int | None = None
    halt: bool = False
    story_ends: bool = False
    """The storyboard has run its course or, if it never does, the route has."""
    min_speed: Annotated[float, Field(ge=0)] | None = None
    max_speed: Annotated[float, Field(gt=0)] | None = None
    keep_lane: bool = False
    obey_signals: bool = False
    stay_on_road: bool = False
    keep_to_own_side: bool = False

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.model_fields_set:
            raise ValueError(f"needs one of {', '.join(type(self).model_fields)}")
        return self

    def has_goal(self) -> bool:
        return (
            bool(self.reach or self.stop_behind or self.turns or self.halt or self.story_ends)
            or self.end_in_lane is not None
        )

    def goals(self, stage: Stage) -> list[Watch]:
        watches = []
        if self.reach:
            watches.append(_reach(stage, self.reach.ahead))
        if self.stop_behind:
            watches.append(_stop_behind(stage, self.stop_behind))
        if self.turns:
            watches.append(_turns(stage, turns_named(self.turns)))
        if self.end_in_lane is not None:
            watches.append(_in_lane(stage, self.end_in_lane))
        if self.halt:
            rested = _rest_timer(stage)
            watches.append(lambda: Standing(float(rested())))
        if self.story_ends:
            watches.append(lambda: Standing(float(stage.story != "running" or stage.station > stage.route.length - 5)))
        return watches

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
        if self.stay_on_road and footing.off_lane > 0.5:
            return "left the road"
        if self.keep_to_own_side and not footing.in_junction and math.cos(footing.yaw - stage.ego.pose.yaw) < -0.5:
            return "drove on the wrong side"
        if self.obey_signals:
            return next((one.message for one in infractions if one.kind in ("red_light", "stop_infraction")), "")
        return ""

    def add_to(self, objective: Objective, stage: Stage) -> Objective:
        """The ground truth that the expert drives by."""
        if self.stop_behind and self.stop_behind.actor in stage.slots:
            objective = replace(objective, stop_behind=stage.cast.box(stage.slots[self.stop_behind.actor]))
        return replace(
            objective,
            turns=turns_named(self.turns or []) or objective.turns,
            lanes_over=self.end_in_lane or objective.lanes_over,
            halt=self.halt or objective.halt,
        )


def _reach(stage: Stage, ahead: float) -> Watch:
    if ahead > stage.route.length + 1:
        raise InputError(f"`reach` asks for {ahead:g} m, but the way ends after {stage.route.length:.0f} m")
    progress = 0.0

    def watch() -> Standing:
        nonlocal progress
        if abs(stage.offset) < 15:
            progress = max(progress, min(stage.station / min(ahead, stage.route.length - 0.5), 1.0))
        return Standing(progress)

    return watch


def _rest_timer(stage: Stage) -> Callable[[], bool]:
    rested = 0.0

    def has_rested() -> bool:
        nonlocal rested
        rested = rested + TICK if abs(stage.ego.speed) < AT_REST else 0.0
        return rested >= REST_SECONDS

    return has_rested


def _stop_behind(stage: Stage, goal: StopBehind) -> Watch:
    if goal.actor not in stage.entrances:
        raise InputError(f"`stop_behind` names no actor '{goal.actor}': {suggest(goal.actor, stage.entrances)}")
    rested, first_distance = _rest_timer(stage), 0.0

    def watch() -> Standing:
        nonlocal first_distance
        at_rest = rested()
        if goal.actor not in stage.slots:
            return Standing(0.0)
        x, y, _, length, _ = stage.cast.box(stage.slots[goal.actor])
        ahead, left = relative(x, y, *stage.ego.pose[:3])
        # Along the lane, so that a car stopped at a slight angle is not judged by where its nose points.
        along, across = relative(x, y, *stage.ego.pose[:2], stage.footing.yaw)
        gap = abs(along) - (length + stage.ego_size[0]) / 2
        if at_rest and ahead > 0 and 0 <= gap <= goal.within and abs(across) <= goal.across:
            return HOLDS
        first_distance = first_distance or max(math.hypot(ahead, left), 1.0)
        return Standing(min(max(1 - math.hypot(ahead, left) / first_distance, 0.0), 0.9))

    return watch


def _turns(stage: Stage, wanted: tuple[Turn, ...]) -> Watch:
    taken, entered, inside = 0, stage.footing.yaw, False

    def watch() -> Standing:
        nonlocal taken, entered, inside
        if inside and not stage.footing.in_junction and taken < len(wanted):
            angle = wrap(stage.footing.yaw - entered)
            turn = Turn.STRAIGHT if abs(angle) < TURN_ANGLE else Turn.LEFT if angle > 0 else Turn.RIGHT
            if turn != wanted[taken]:
                return Standing(taken / len(wanted), f"went {turn.name.lower()} at junction {taken + 1}")
            taken += 1
        inside = stage.footing.in_junction
        entered = entered if inside else stage.footing.yaw
        return Standing(taken / len(wanted))

    return watch


def _in_lane(stage: Stage, lane: int) -> Watch:
    def watch() -> Standing:
        footing = stage.footing
        lanes_over = round(stage.offset / footing.width) if footing.width else math.nan
        return Standing(float(lanes_over == lane and abs(footing.offset) < 0.4))

    return watch
