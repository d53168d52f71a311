"""Running one program: its steps in order, its settings alongside them, and its condition."""

import math
from dataclasses import dataclass

from forethought.control.ego import Ego
from forethought.control.guidance import Motion
from forethought.core.frames import Box
from forethought.core.program import Dimension, Program, Step, StepTimes
from forethought.maps.turning import TurningRoute
from forethought.tasks.clauses import ClauseMonitor
from forethought.tasks.landmarks import place_ahead
from forethought.tasks.reporting import AND_THEN, report_of
from forethought.tasks.steps.base import Context, Demands, Pursuit, Setting
from forethought.tasks.steps.refusals import Refuse
from forethought.tasks.syntax import Language

IF = "if THING"
ELSE = "else"
LOOK_SECONDS = 0.5
"""Before it acts on a condition's not holding."""


@dataclass
class Active:
    """A step that has begun."""

    number: int
    pursuit: Pursuit
    clause: ClauseMonitor | None
    demands: Demands = Demands()  # noqa: RUF009
    held: float = 0.0
    """Seconds for which its margin has been met."""
    asked: bool = False

    @property
    def applies(self) -> bool:
        return not (self.clause and isinstance(self.pursuit, Setting)) or self.clause.applies


class Run:
    """Call `update` once a tick. Afterwards `in_force` holds the steps whose demands count."""

    def __init__(self, program: Program, language: Language, context: Context) -> None:
        self._program = program
        self._language = language
        self._context = context
        self._kinds = [language.types[step.form].pursuit for step in program]
        self._waiting = list(range(len(program)))
        """The numbers of the steps that are yet to begin."""
        self._settings: list[Active] = []
        self._current: Active | None = None
        self._parked: Active | None = None
        """The last step, if it leaves the ego standing."""
        self._condition: tuple[int, list[int]] | None = None
        """An `if` that has not been seen to hold and still may, with the steps that it would lead to."""
        self._looks_until = -math.inf
        self._after: Box | None = None
        self._has_stopped = False
        self._reports: list[str] = []
        self._has_completed = False
        self.times = [StepTimes(step.text or step.form) for step in program]
        # After a stop that ends the drive a setting would change nothing, so it is meant for the way there.
        goals = [number for number, kind in enumerate(self._kinds) if not issubclass(kind, Setting)]
        if goals and self._kinds[goals[-1]].stays and not program[goals[-1]].clause:
            trailing = [one for one in self._waiting[goals[-1] + 1 :] if not program[one].clause]
            is_plain = all(step.form != IF for step in program)
            self._waiting.sort(key=lambda number: not (is_plain and number in trailing))
        # Nothing is begun of a task that will be refused.
        if refusals := [number for number, kind in enumerate(self._kinds) if issubclass(kind, Refuse)]:
            self._waiting = refusals[:1]

    @property
    def in_force(self) -> list[Active]:
        return [one for one in (*self._settings, self._current, self._parked) if one and one.applies]

    @property
    def current(self) -> Pursuit | None:
        return self._current.pursuit if self._current else None

    def update(self, ego: Ego, reply_overdue: bool) -> Ego:
        """Returns the ego, on a new course if a step has laid one."""
        ego = self._watch_the_condition(ego)
        self._begin_what_is_due(ego)
        for active in (self._current or self._parked, *self._settings):
            if active and (active is not self._current or ego.time >= self._looks_until):
                ego = self._pursue(active, ego, reply_overdue)
        return ego

    def go_on_from(self, earlier: "Run") -> None:
        """For the same task, read again with an answer: the steps that were finished are not repeated."""
        for number, (old, new) in enumerate(zip(earlier.times, self.times, strict=False)):
            if old.step != new.step or self._program[number].form == IF:
                break
            if old.ended is not None and number in self._waiting:
                self._waiting.remove(number)
                self.times[number] = old
                self._reports = list(earlier._reports)

    def abandon(self) -> None:
        """After a refusal. The settings in force stay, but for one that refused."""
        self._settings = [one for one in self._settings if not one.demands.refusal]
        self._waiting = []
        self._current = self._parked = self._condition = None
        self._has_completed = False

    def take_account(self) -> str:
        """Once, when the last step has been met: what the ego has done."""
        if self._current or self._waiting or self._condition or not self._has_completed:
            return ""
        self._has_completed = False
        return AND_THEN.join(self._reports)

    def _begin_what_is_due(self, ego: Ego) -> None:
        while self._waiting and not self._current:
            number = self._waiting.pop(0)
            step = self._program[number]
            self.times[number] = self.times[number]._replace(began=ego.time)
            if step.form == IF:
                self._branch(number, ego)
            elif step.form != ELSE:
                self._begin(number, step, ego)

    def _begin(self, number: int, step: Step, ego: Ego) -> None:
        later = [(self._program[one], self._kinds[one]) for one in self._waiting]
        pursuit = self._kinds[number](step, self._context, later, self._after or place_ahead(ego))
        pursuit.follows_a_stop = self._has_stopped
        clause = ClauseMonitor(step.clause, pursuit) if step.clause and not pursuit.reads_clause else None
        active = Active(number, pursuit, clause)
        if isinstance(pursuit, Setting) and (not step.clause or step.clause.word == "while"):
            self._settings.append(active)
        else:
            self._current = active
            self._parked = None

    def _branch(self, number: int, ego: Ego) -> None:
        forms = [self._program[one].form for one in self._waiting]
        split = forms.index(ELSE) if ELSE in forms else len(forms)
        self._condition = number, self._waiting[:split]
        self._waiting = self._waiting[split:]
        self._looks_until = ego.time + LOOK_SECONDS
        thing = self._program[number].thing
        assert thing
        self._reports.append(f"saw no {thing.words}")

    def _watch_the_condition(self, ego: Ego) -> Ego:
        """Once it is seen to hold, its steps take the place of those after `else`."""
        thing = self._program[self._condition[0]].thing if self._condition else None
        if not (self._condition and thing and (seen := self._context.resolver.every(thing))):
            return ego
        number, self._waiting = self._condition
        self.times[number] = self.times[number]._replace(ended=ego.time)
        self._reports[-1] = f"saw {seen[0].words}"
        self._settings = [one for one in self._settings if one.number < number]
        self._condition = self._current = self._parked = None
        self._looks_until = -math.inf
        return without_turns(ego, self._context)

    def _pursue(self, active: Active, ego: Ego, reply_overdue: bool) -> Ego:
        pursuit = active.pursuit
        context = self._context
        if pursuit.needs_map and not context.has_map:
            active.demands = Demands(refusal="without a map I only follow a route's points, or the road")
            return ego
        if "SIDE" in pursuit.step.form.split() and not pursuit.step.side:
            active.demands = Demands(
                question="" if active.asked else "To the left or to the right?",
                refusal="I was not told which way" if active.asked and reply_overdue else "",
            )
            active.asked = True
            return ego
        quantity = active.clause and pursuit.step.clause and pursuit.step.clause.quantity
        if pursuit.stays and quantity and quantity.dimension == Dimension.LENGTH:
            active.demands = Demands(refusal="a stop lasts for a time, not a distance")
            return ego
        active.demands = pursuit.update(ego) if active.applies else Demands()
        pursuit.seconds += context.step_seconds
        pursuit.metres += abs(ego.speed) * context.step_seconds
        if rerouted := active.demands.rerouted:
            context.resolver.look(rerouted)
            return rerouted
        holds = active.applies and pursuit.margin(Motion(0.0, ego.station, ego.offset, ego.speed)) >= 0
        active.held = active.held + context.step_seconds if holds else 0.0
        if active.clause:
            active.clause.update(ego, holds)
        is_met = active.clause.is_over if active.clause else holds and active.held >= pursuit.hold_seconds
        if active is self._current and is_met and not active.demands.refusal:
            self._complete(active, ego)
        return ego

    def _complete(self, active: Active, ego: Ego) -> None:
        pursuit = active.pursuit
        step = self._program[active.number]
        self.times[active.number] = self.times[active.number]._replace(ended=ego.time)
        self._current = None
        self._after = pursuit.ends_at
        self._has_stopped = pursuit.stays
        self._condition = None
        if report := report_of(self._language.types[step.form], step, *(one.words for one in pursuit.things[:2])):
            self._reports.append(report)
            self._has_completed = True
        if pursuit.stays and not active.clause and pursuit.is_last:
            self._parked = active


def without_turns(ego: Ego, context: Context) -> Ego:
    """On a course without the turns that an abandoned step had laid."""
    route = ego.course.route
    if ego.turns_left or (isinstance(route, TurningRoute) and ego.station < route.loop[0]):
        ego = ego.rerouted(())
        context.resolver.look(ego)
    return ego
