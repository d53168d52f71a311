"""Deciding when an episode is over, and how it went."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from forethought.scenarios.criteria.goals import MAX_UNMET_PROGRESS, shortfalls
from forethought.scenarios.criteria.infractions import CollisionMonitor, SignalMonitor
from forethought.scenarios.criteria.ride import RideMetrics
from forethought.scenarios.criteria.road_rules import KeepToOwnSide, StayOnRoad
from forethought.scenarios.criteria.schema import Criterion, Reach
from forethought.scenarios.scoring import RULES
from forethought.scenarios.stage import Contact, Infraction, Stage

RULES_VERSION = 2
"""Goes up whenever the same drive could get another verdict. The changelog says how."""
MAX_DEVIATION = 30.0
"""Metres from the route."""
HOLD_SECONDS = 3.0
"""Goals must hold this long, with no limit broken, whatever the agent says. Arriving somewhere needs no holding."""


class Verdict(NamedTuple):
    """How an episode ended."""

    success: bool
    reason: str
    timed_out: bool = False


class Referee:
    """What the env asks of any referee."""

    rules = RULES["leaderboard2"]

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._collisions = CollisionMonitor(stage)
        self.ride = RideMetrics(stage)
        self.infractions: list[Infraction] = []
        self.completion = 0.0
        """The most progress so far, from 0 to 1."""
        self.met_at = math.inf
        """Since when the goals have held."""
        self.claimed_done_at: float | None = None
        self.verdict: Verdict | None = None
        """None while the episode goes on."""

    @property
    def driving_score(self) -> float:
        """From 0 to 100: the completion, times the penalty for the infractions so far."""
        return 100 * self.completion * self.rules.penalty((one.kind, one.percent) for one in self.infractions)

    def hear_done(self) -> None:
        """The claim is recorded. It changes no verdict."""
        if self.claimed_done_at is None:
            self.claimed_done_at = self.stage.time

    def _collect_pending_infractions(self) -> None:
        self.infractions += self.stage.pending_infractions
        self.stage.pending_infractions.clear()

    def update(self, contacts: list[Contact]) -> None:
        """Judge the tick that has just been played."""
        raise NotImplementedError

    def details(self) -> dict[str, Any]:
        """Further fields for the episode's record."""
        return {}


class TaskReferee(Referee):
    """Judges the whole drive, by a scenario's own criteria and the rules of the road. Any collision is a failure."""

    def __init__(
        self, stage: Stage, criteria: Sequence[Criterion], timeout: float, on_route: bool, in_words: bool
    ) -> None:
        """`timeout` is in seconds. `on_route`: the scenario gives a route. `in_words`: it gives a task."""
        super().__init__(stage)
        self.timeout = timeout
        self.on_route = on_route
        for criterion in criteria:
            criterion.check(stage)
        with_goals = [criterion for criterion in criteria if criterion.has_goal()]
        with_goals = with_goals or [Criterion(reach=Reach(ahead=stage.route.length))]
        self._goals = [monitor for criterion in with_goals for monitor in criterion.goals(stage)]
        self._hold_seconds = HOLD_SECONDS if any(criterion.must_be_held() for criterion in with_goals) else 0.0
        self._limits = [limit for criterion in criteria for limit in criterion.limits(stage)]
        self._limits += self._rules_of_the_road(criteria)
        self._may_refuse = not in_words or any(one.refuses for criterion in criteria for one in criterion.parts())
        self._has_story = any(criterion.story_ends for criterion in criteria)
        self._fault = ""

    def _rules_of_the_road(self, criteria: Sequence[Criterion]) -> list[Callable[[], str]]:
        stage = self.stage
        rules: list[Callable[[], str]] = []
        if all(criterion.stay_on_road is not False for criterion in criteria):
            stops = [stop for each in criteria for one in each.parts() for stop in (one.stop_behind, one.stop_ahead_of)]
            rules.append(StayOnRoad(stage, [stop.actor for stop in stops if stop]))
        if all(criterion.keep_to_own_side is not False for criterion in criteria):
            rules.append(KeepToOwnSide(stage))
        excused = any(criterion.obey_signals is False for criterion in criteria)
        return [*rules, partial(self._obey_signals, SignalMonitor(stage, whole_arm=True), excused)]

    def _obey_signals(self, signals: SignalMonitor, excused: bool) -> str:
        """An excused offence still lowers the score."""
        violations = signals.update()
        self.infractions += violations
        return violations[0].message if violations and not excused else ""

    def update(self, contacts: list[Contact]) -> None:
        self.ride.update(touching=bool(contacts))
        crashes = self._collisions.update(contacts, count_at_rest=True)
        self.infractions += crashes
        self._collect_pending_infractions()
        self.verdict = Verdict(False, crashes[0].message) if crashes else self._judge()
        if self.verdict and not self.verdict.success and self.completion == 1:
            # The goals were met on the way, but a failure never has the full score.
            self.completion = MAX_UNMET_PROGRESS

    def _judge(self) -> Verdict | None:
        stage = self.stage
        fractions = [goal.update() for goal in self._goals]
        self.completion = max(self.completion, sum(fractions) / len(fractions))
        met = min(fractions) == 1
        self.met_at = min(self.met_at, stage.time) if met else math.inf
        out_of_time = stage.time >= self.timeout - 1e-9

        faults = [goal.failure for goal in self._goals] + [limit() for limit in self._limits]
        self._fault = self._fault or next(filter(None, faults), "")
        # A storyboard plays to its end whatever criterion the ego breaks, as it does in ScenarioRunner.
        story_goes_on = self._has_story and stage.story == "running" and not (met or out_of_time)
        if self._fault and not story_goes_on:
            return Verdict(False, self._fault)
        if stage.refused and not self._may_refuse:
            return Verdict(False, self._fault or "refused the task")
        if self.on_route and abs(stage.offset) > MAX_DEVIATION:
            strayed = f"left the route by {abs(stage.offset):.1f} m; {MAX_DEVIATION:g} allowed"
            return Verdict(False, self._fault or strayed)
        if stage.lane_position.off_lane == math.inf:
            return Verdict(False, self._fault or "left the road, with no lane within 20 m")

        if met:
            held = stage.time >= self.met_at + self._hold_seconds - 1e-9
            return Verdict(True, "completed the task") if held else None
        if stage.story == "stopped":
            return Verdict(False, f"the story ended first: {shortfalls(self._goals, fractions)}")
        if out_of_time:
            return Verdict(False, f"ran out of time: {shortfalls(self._goals, fractions)}", timed_out=True)
        return None
