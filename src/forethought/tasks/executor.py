"""Seeing a task through: hearing it, the questions that it raises, what it asks of the planner, and saying "done"."""

import math
from typing import NamedTuple

import numpy as np

from forethought.control.ego import Ego, StopTarget
from forethought.control.guidance import Guidance
from forethought.control.style import DrivingStyle
from forethought.core.program import StepTimes
from forethought.core.task import Message
from forethought.tasks.interpreters import TaskInterpreter
from forethought.tasks.running import Run, without_turns
from forethought.tasks.skills.skill import Skill
from forethought.tasks.steps.base import Context
from forethought.tasks.syntax import plan_text

REPLY_SECONDS = 6.0
"""How long it waits for the answer to a question."""
WAITING_SPEED = 4.0
"""In m/s, meanwhile, if it has no guess to go on."""
COURTESY = 12
"""A task at most this many characters longer than a skill's words asks for nothing else."""
WIDE_BERTH = 1.4
"""Metres that are added to each side of a thing that is to be passed wide."""


class Intent(NamedTuple):
    """What the task wants of the planner at one step."""

    ego: Ego
    """On the course that the task asks for. The stop target is on that one."""
    stop_target: StopTarget | None
    style: DrivingStyle
    guidance: Guidance
    relevant_tracks: np.ndarray
    """All but the harmless ones, with their hazard cues marked."""
    harmless: set[int]
    """Labels."""
    message: Message | None


class TaskExecutor:
    """Call `update` once a step."""

    def __init__(self, interpreter: TaskInterpreter, context: Context, skills: list[Skill]) -> None:
        self._interpreter = interpreter
        self._context = context
        self._skills = skills
        self._run = Run((), interpreter.language, context)
        self._earlier_steps: list[StepTimes] = []
        self._messages: list[Message] = []
        self._heard = ""
        self._asked_at = -math.inf

    @property
    def steps(self) -> list[StepTimes]:
        """Of every plan that it has understood in this episode."""
        return [*self._earlier_steps, *self._run.times]

    def update(self, ego: Ego, tracks: np.ndarray) -> Intent:
        context = self._context
        context.resolver.look(ego, tracks)
        if ego.observation.task != self._heard:
            ego = self._listen(ego, tracks)
        context.explorer.note(ego, context.resolver.standing() if context.explorer.keeps_landmarks else [])
        run = self._run
        ego = run.update(ego, ego.time > self._asked_at + REPLY_SECONDS)
        ego = self._speak(ego)
        demands = [one.demands for one in run.in_force]
        relevant, harmless = self._classify(ego, tracks, [track for one in demands for track in one.solid])
        if widened := [track for one in demands for track in one.widened]:
            wide = np.isin(relevant["id"], widened)
            relevant["width"][wide] += 2 * WIDE_BERTH
            relevant["length"][wide] += 2 * WIDE_BERTH
        stop_target = min((one.stop_target for one in demands if one.stop_target), default=None)
        message = self._messages.pop(0) if self._messages else None
        return Intent(ego, stop_target, self._style(ego.time), self._guidance(), relevant, harmless, message)

    def _classify(self, ego: Ego, tracks: np.ndarray, solid: list[int]) -> tuple[np.ndarray, set[int]]:
        judgements = self._interpreter.classify_objects(ego.observation, tracks)
        harmless = judgements.harmless - judgements.hazard_cue
        if solid:
            harmless -= set(tracks["label"][np.isin(tracks["id"], solid)].tolist())
        relevant = tracks[~np.isin(tracks["label"], list(harmless))] if harmless else tracks.copy()
        relevant["hazard_cue"] = bool(judgements.hazard_cue) and np.isin(relevant["label"], list(judgements.hazard_cue))
        return relevant, harmless

    def _listen(self, ego: Ego, tracks: np.ndarray) -> Ego:
        """A reply comes after the task's own words. Any other change is a new task."""
        interpreter = self._interpreter
        text = ego.observation.task
        reply = text.removeprefix(self._heard).strip() if text.startswith(self._heard) else ""
        self._heard = text
        self._asked_at = -math.inf
        pursuit = self._run.current
        if reply and pursuit and pursuit.choices:
            fit = interpreter.matches([thing.words for thing in pursuit.choices], reply.rstrip(".!"))
            pursuit.settle(max(pursuit.choices, key=lambda thing: fit[thing.words]))
            return ego
        skill = interpreter.skill_for(text, self._skills)
        program = skill.program if skill else ()
        if not (skill and len(text) < len(skill.words) + COURTESY):
            labels = dict.fromkeys(ego.observation.box_labels.tolist())
            reading = interpreter.read(text, [ego.observation.words(label) for label in labels])
            program = (*program, *reading.program)
            if not reading.is_sure:
                self._messages.append(_doubt_about([step.text for step in reading.program]))
        self._earlier_steps = self.steps
        earlier = self._run
        self._run = Run(program, interpreter.language, self._context)
        if reply:
            self._run.go_on_from(earlier)
        return without_turns(ego, self._context)

    def _speak(self, ego: Ego) -> Ego:
        """After a refusal, returns the ego without the turns that the task had laid."""
        run = self._run
        for active in run.in_force:
            if active.demands.question:
                self._messages.append(Message("question", active.demands.question))
                self._asked_at = ego.time
            if active.demands.refusal:
                self._messages.append(Message("refusal", f"I can't: {active.demands.refusal}."))
                run.abandon()
                return without_turns(ego, self._context)
        # The goal detector must agree that the steps fulfil the task.
        if (account := run.take_account()) and self._interpreter.is_done(self._heard, account):
            self._messages.append(Message("done", account))
        return ego

    def _style(self, now: float) -> DrivingStyle:
        role = self._context.role
        pursuit = self._run.current
        waiting = now < self._asked_at + REPLY_SECONDS and not (pursuit and pursuit.choices)
        style = DrivingStyle(WAITING_SPEED if waiting else math.inf, role.speed_limit_factor)
        for active in self._run.in_force:
            style = active.pursuit.styled(style)
        return style._replace(acceleration=min(style.acceleration, role.acceleration))

    def _guidance(self) -> Guidance:
        steps = [one for one in self._run.in_force if one.pursuit.seconds and not one.demands.rerouted]
        sides = [one.pursuit.step.side for one in steps if one.demands.passing and one.pursuit.step.side]
        return Guidance(
            margins=tuple((one.pursuit.margin, one.pursuit.cost) for one in steps if one.pursuit.cost),
            proposals=tuple(maneuver for one in steps for maneuver in one.demands.proposals),
            passing=tuple(track for one in steps for track in one.demands.passing),
            passing_sides=tuple(sides) or Guidance().passing_sides,
        )


def _doubt_about(steps: list[str]) -> Message:
    """It acts on its best reading meanwhile, and an answer makes it read the task again."""
    if not steps:
        return Message("refusal", "I can't: I did not understand the task.")
    return Message("question", f"I am not sure that I understand. Is this right: {plan_text(steps)[:-1]}?")
