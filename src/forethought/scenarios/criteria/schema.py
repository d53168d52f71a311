"""An entry of a scenario's `success` list: its keys, and the monitors that they stand for."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Self

from pydantic import Field, InstanceOf, model_validator

from forethought.core.errors import InputError, suggest
from forethought.io.documents import AnyOfKeys, Strict
from forethought.scenarios.criteria import limits
from forethought.scenarios.criteria.custom import CustomCriterion, CustomGoal, CustomLimit, CustomMonitor, read_custom
from forethought.scenarios.criteria.goals import EventMonitor, GoalMonitor, LaneMonitor, ReachMonitor, SequenceMonitor
from forethought.scenarios.criteria.holding import (
    Follow,
    FollowMonitor,
    HoldGap,
    HoldGapMonitor,
    HoldSpeed,
    HoldSpeedMonitor,
)
from forethought.scenarios.criteria.limits import KeepAway, SlowPast
from forethought.scenarios.criteria.overtaking import OvertakeMonitor
from forethought.scenarios.criteria.standing import (
    Halt,
    HaltMonitor,
    PullOverMonitor,
    Reverse,
    ReverseMonitor,
    StopAt,
    StopAtMonitor,
    WaitMonitor,
)
from forethought.scenarios.criteria.stopping import (
    StopAheadMonitor,
    StopBehindMonitor,
    StopInLine,
    StopNear,
    StopNearMonitor,
)
from forethought.scenarios.criteria.turning import TurnsMonitor, Way
from forethought.scenarios.places import MAX_TURNS
from forethought.scenarios.stage import Stage

RULES_OF_THE_ROAD = ("obey_signals", "stay_on_road", "keep_to_own_side")
LIMITS = {"min_speed", "max_speed", "slow_past", "stay_behind", "avoid", "keep_away", "keep_lane", *RULES_OF_THE_ROAD}
CUSTOM_KEY = "file.py:Class"
"""Stands for every key that names a user's own criterion."""


class Reach(Strict):
    """Metres along the route."""

    ahead: Annotated[float, Field(gt=0)]


class Criterion(AnyOfKeys):
    """Goals, which must come to hold, and limits, which must never stop holding."""

    reach: Reach | None = None
    stop_behind: StopInLine | None = None
    stop_ahead_of: StopInLine | None = None
    stop_near: StopNear | None = None
    stop_at: StopAt | None = None
    pull_over: bool = False
    reverse: Reverse | None = None
    follow: Follow | None = None
    overtake: str | None = None
    hold_speed: HoldSpeed | None = None
    hold_gap: HoldGap | None = None
    turns: Annotated[list[Way], Field(min_length=1, max_length=MAX_TURNS)] | None = None
    end_in_lane: int | None = None
    """Lanes to the left of the route's, negative to the right."""
    halt: Halt | bool = False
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
    avoid: str | None = None
    keep_away: KeepAway | None = None
    keep_lane: bool = False
    obey_signals: bool | None = None
    """A rule of the road: it holds unless false."""
    stay_on_road: bool | None = None
    """A rule of the road: it holds unless false. True puts shoulders out of bounds too."""
    keep_to_own_side: bool | None = None
    """A rule of the road: it holds unless false. True forbids even overtaking on the oncoming side."""
    custom: list[InstanceOf[CustomCriterion]] = Field(default_factory=list, alias=CUSTOM_KEY)

    @model_validator(mode="before")
    @classmethod
    def _load_custom(cls, given: Any) -> Any:
        if isinstance(given, CustomGoal | CustomLimit):
            return {CUSTOM_KEY: [given]}
        if isinstance(given, str) and ":" in given:
            given = {given: None}
        if not isinstance(given, dict):
            return given
        custom = {key: read_custom(key, settings) for key, settings in given.items() if ":" in str(key)}
        built_in = {key: value for key, value in given.items() if key not in custom}
        return built_in | {CUSTOM_KEY: list(custom.values())} if custom else given

    @model_validator(mode="after")
    def _orders_only_goals(self) -> Self:
        if any(not one.has_goal() or one.in_order or one._has_limit() for one in self.in_order):
            raise ValueError("`in_order` lists plain goals: constraints hold throughout, and go beside it")
        return self

    def parts(self) -> tuple["Criterion", ...]:
        """Itself, and the goals that it puts in order."""
        return self, *self.in_order

    def stations(self) -> dict[str, float]:
        """By key, the metres along the route that its own goals name."""
        return {key: goal.ahead for key, goal in (("reach", self.reach), ("stop_at", self.stop_at)) if goal}

    def _actors(self) -> list[str]:
        stops = self.stop_behind, self.stop_ahead_of, self.stop_near
        others = self.follow, self.hold_gap, self.slow_past, self.keep_away
        names = self.stay_behind, self.overtake, self.avoid, *(one.actor for one in (*stops, *others) if one)
        return [name for name in names if name]

    def check(self, stage: Stage) -> None:
        """Raise `InputError` if it names an actor or a place that the scenario lacks."""
        for one in self.parts():
            for name in (name for name in one._actors() if name not in stage.spawners):
                raise InputError(f"no actor is named '{name}': {suggest(name, stage.spawners)}")
            for key, ahead in one.stations().items():
                if ahead > stage.route.length + 1:
                    raise InputError(f"`{key}` asks for {ahead:g} m, but the way ends after {stage.route.length:.0f} m")
            for custom in one.custom:
                custom.check(stage)

    def has_goal(self) -> bool:
        stops = self.stop_behind, self.stop_ahead_of, self.stop_near, self.stop_at, self.pull_over, self.halt
        moves = self.reach, self.turns, self.reverse, self.follow, self.overtake, self.hold_speed, self.hold_gap
        return (
            any((*stops, *moves, self.refuses, self.in_order, self.story_ends))
            or self.end_in_lane is not None
            or any(isinstance(one, CustomGoal) for one in self.custom)
        )

    def _has_limit(self) -> bool:
        return bool(self.model_fields_set & LIMITS) or any(isinstance(one, CustomLimit) for one in self.custom)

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
        if self.stop_ahead_of:
            monitors.append(StopAheadMonitor(stage, self.stop_ahead_of))
        if self.stop_near:
            monitors.append(StopNearMonitor(stage, self.stop_near))
        if self.stop_at:
            monitors.append(StopAtMonitor(stage, self.stop_at))
        if self.pull_over:
            monitors.append(PullOverMonitor(stage))
        if self.reverse:
            monitors.append(ReverseMonitor(stage, self.reverse))
        if self.follow:
            monitors.append(FollowMonitor(stage, self.follow))
        if self.overtake:
            monitors.append(OvertakeMonitor(stage, self.overtake))
        if self.hold_speed:
            monitors.append(HoldSpeedMonitor(stage, self.hold_speed))
        if self.hold_gap:
            monitors.append(HoldGapMonitor(stage, self.hold_gap))
        if self.turns:
            monitors.append(TurnsMonitor(stage, self.turns))
        if self.end_in_lane is not None:
            monitors.append(LaneMonitor(stage, self.end_in_lane))
        if self.halt:
            monitors.append(WaitMonitor(stage, self.halt) if isinstance(self.halt, Halt) else HaltMonitor(stage))
        if self.refuses:
            monitors.append(EventMonitor(lambda: stage.refused, "did not refuse the task"))
        if self.in_order:
            monitors.append(SequenceMonitor([partial(one.goals, stage) for one in self.in_order]))
        if self.story_ends:
            monitors.append(EventMonitor(partial(_story_is_over, stage), "the storyboard had not ended"))
        return monitors + [CustomMonitor(stage, one) for one in self.custom if isinstance(one, CustomGoal)]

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
        if self.avoid:
            checks.append(partial(limits.avoid, stage, self.avoid))
        if self.keep_away:
            checks.append(partial(limits.keep_away, stage, self.keep_away))
        if self.stay_on_road:
            checks.append(partial(limits.stay_in_lanes, stage))
        if self.keep_to_own_side:
            checks.append(partial(limits.never_on_wrong_side, stage))
        return checks + [CustomMonitor(stage, one).step for one in self.custom if isinstance(one, CustomLimit)]


def _story_is_over(stage: Stage) -> bool:
    return stage.story != "running" or stage.station > stage.route.length - 5
