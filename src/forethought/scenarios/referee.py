"""Deciding when an episode is over, and how it went."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from forethought.scenarios.goals import Criterion, Reach
from forethought.scenarios.infractions import Collisions, Signals
from forethought.scenarios.scoring import RULES
from forethought.scenarios.stage import Contact, Infraction, Stage

MAX_DEVIATION = 30.0
GRACE_SECONDS = 3.0
"""A task in words runs on this long after it is met, so that the agent can say that it is done."""


class Verdict(NamedTuple):
    success: bool
    reason: str
    timed_out: bool = False


class Referee:
    """What the env asks of any referee."""

    rules = RULES["leaderboard2"]

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._collisions, self._signals = Collisions(stage), Signals(stage)
        self.infractions: list[Infraction] = []
        self.completion = 0.0
        self.met_at = math.inf
        self.claimed_done_at: float | None = None
        self.verdict: Verdict | None = None

    @property
    def driving_score(self) -> float:
        return 100 * self.completion * self.rules.penalty((one.kind, one.percent) for one in self.infractions)

    def hear_done(self) -> None:
        if self.claimed_done_at is None:
            self.claimed_done_at = self.stage.time

    def _note_offences(self) -> None:
        self.infractions += self._signals.update() + self.stage.offences
        self.stage.offences.clear()

    def update(self, contacts: list[Contact]) -> None:
        raise NotImplementedError

    def details(self) -> dict[str, Any]:
        """Further fields for the episode's record."""
        return {}


class TaskReferee(Referee):
    """Judges by a scenario's own criteria. Any collision is a failure."""

    def __init__(
        self, stage: Stage, criteria: Sequence[Criterion], timeout: float, on_route: bool, in_words: bool
    ) -> None:
        super().__init__(stage)
        self.criteria, self.timeout, self.on_route = criteria, timeout, on_route
        for criterion in criteria:
            criterion.check(stage)
        self._may_refuse = not in_words or any(criterion.refuses for criterion in criteria)
        with_goals = [criterion for criterion in criteria if criterion.has_goal()]
        to_the_end = Criterion(reach=Reach(ahead=stage.route.length))
        self._goals = [watch for criterion in with_goals or [to_the_end] for watch in criterion.goals(stage)]
        self._has_story, self._fault = any(criterion.story_ends for criterion in criteria), ""
        self._grace = (
            GRACE_SECONDS
            if in_words and any(not (criterion.reach or criterion.refuses) for criterion in with_goals)
            else 0.0
        )

    def update(self, contacts: list[Contact]) -> None:
        crashes = self._collisions.update(contacts, count_at_rest=True)
        self.infractions += crashes
        self._note_offences()
        self.verdict = Verdict(False, crashes[0].message) if crashes else self._judge()

    def _judge(self) -> Verdict | None:
        stage = self.stage
        if self.met_at == math.inf:
            standings = [watch() for watch in self._goals]
            self.completion = max(self.completion, sum(standing.progress for standing in standings) / len(standings))
            broken = [standing.broken for standing in standings]
            broken += [criterion.broken(stage, self.infractions) for criterion in self.criteria]
            self._fault = self._fault or next(filter(None, broken), "")
            # A storyboard plays to its end whatever criterion the ego breaks, as it does in ScenarioRunner.
            over = all(standing.progress == 1 for standing in standings) or stage.time >= self.timeout - 1e-9
            if self._fault and (over or not self._has_story or stage.story != "running"):
                return Verdict(False, self._fault)
            if stage.refused and not self._may_refuse:
                return Verdict(False, "refused the task")
            if stage.footing.off_lane == math.inf or (self.on_route and abs(stage.offset) > MAX_DEVIATION):
                return Verdict(False, "left the route" if self.on_route else "left the road")
            if all(standing.progress == 1 for standing in standings):
                self.met_at = stage.time
            elif stage.story == "stopped":
                return Verdict(False, "the story ended first")
            elif stage.time >= self.timeout - 1e-9:
                return Verdict(False, "ran out of time", timed_out=True)
        if stage.time >= self.met_at + (self._grace if self.claimed_done_at is None else 0.0):
            return Verdict(True, "completed the task")
        return None
