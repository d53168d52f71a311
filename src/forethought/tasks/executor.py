"""Seeing a task through: its goals in order, the questions that it raises, and noticing that it is done."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from forethought.control.ego import Ego, StopTarget
from forethought.control.style import DrivingStyle
from forethought.core.frames import Box
from forethought.core.task import Goal, GoalType, Message, Objective
from forethought.tasks.goals import GoalContext, GoalPursuit, Progress, RouteRequest, place_ahead
from forethought.tasks.language import describe_completed_step, describe_condition
from forethought.tasks.skills.skill import Skill

REPLY_SECONDS = 6.0
"""How long it waits for the answer to a question."""
WAITING_SPEED = 4.0
"""In m/s, meanwhile, if it has no guess to go on."""
COURTESY = 12
"""A task at most this many characters longer than a skill's words asks for nothing else."""
LOOK_SECONDS = 0.5
"""Before it acts on a condition's not holding."""


class Intent(NamedTuple):
    """What the task wants of the planner at one step."""

    route: RouteRequest | None
    """A new course. The stop target is on that one."""
    stop_target: StopTarget | None
    style: DrivingStyle
    relevant_tracks: np.ndarray
    """All but the harmless ones, with their hazard cues marked."""
    harmless: set[int]
    """Labels."""
    message: Message | None


@dataclass
class _Instruction:
    """The last thing that the ego was told to do, and how far it has come with it."""

    objective: Objective = field(default_factory=Objective)
    skill: Skill | None = None
    watching: bool = False
    """Its condition has not been seen to hold, and still may."""
    condition_outcome: str = ""
    goals: list[Goal] = field(default_factory=list)
    """Those that are left."""
    completed_steps: list[str] = field(default_factory=list)
    pursuit: GoalPursuit | None = None
    parked_at: StopTarget | None = None
    """Where the last goal left the ego. It stays there."""


class TaskExecutor:
    """Call `update` once a step."""

    def __init__(self, context: GoalContext, skills: list[Skill]) -> None:
        self._context = context
        self._skills = skills
        self._instruction = _Instruction()
        self._messages: list[Message] = []
        self._heard = ""
        self._heard_at = 0.0
        self._asked_at = -math.inf

    def update(self, ego: Ego, tracks: np.ndarray) -> Intent:
        context = self._context
        relevant, harmless = self._classify(ego, tracks)
        restart = self._listen(ego) if ego.observation.task != self._heard else None
        ego, route = self._restart(ego, restart, None)
        stop_target = self._instruction.parked_at
        if pursuit := self._instruction.pursuit:
            pursuit.metres_driven += abs(ego.speed) * context.step_seconds
        keeps = context.explorer.keeps_landmarks
        context.explorer.note(
            ego, context.resolver.landmarks(ego, relevant[relevant["travelled"] < 1]) if keeps else []
        )
        ego, route = self._restart(ego, self._watch_the_condition(ego, relevant), route)

        instruction = self._instruction
        still_looking = instruction.watching and ego.time < self._heard_at + LOOK_SECONDS
        if instruction.pursuit and not still_looking:
            progress = instruction.pursuit.update(ego, relevant, ego.time > self._asked_at + REPLY_SECONDS)
            self._take_in(ego, progress)
            stop_target = progress.stop_target
            route = progress.route or route
        if not instruction.pursuit and instruction.completed_steps:
            self._report()
        message = self._messages.pop(0) if self._messages else None
        return Intent(route, stop_target, self._style(ego.time), relevant, harmless, message)

    def _classify(self, ego: Ego, tracks: np.ndarray) -> tuple[np.ndarray, set[int]]:
        judgements = self._context.interpreter.classify_objects(ego.observation, tracks)
        harmless = judgements.harmless - judgements.hazard_cue
        relevant = tracks[~np.isin(tracks["label"], list(harmless))] if harmless else tracks.copy()
        relevant["hazard_cue"] = bool(judgements.hazard_cue) and np.isin(relevant["label"], list(judgements.hazard_cue))
        return relevant, harmless

    def _listen(self, ego: Ego) -> Sequence[Goal] | None:
        """A reply comes after the task's own words. Any other change is a new task, whose goals are returned."""
        interpreter = self._context.interpreter
        text = ego.observation.task
        reply = text.removeprefix(self._heard).strip() if text.startswith(self._heard) else ""
        self._heard = text
        self._heard_at = ego.time
        self._asked_at = -math.inf
        pursuit = self._instruction.pursuit
        if reply and pursuit and pursuit.choices:
            fit = interpreter.matches([thing.words for thing in pursuit.choices], reply.rstrip(".!"))
            pursuit.settle(max(pursuit.choices, key=lambda thing: fit[thing.words]))
            return None
        skill = interpreter.skill_for(text, self._skills)
        objective = Objective() if skill and len(text) < len(skill.words) + COURTESY else interpreter.read(text)
        self._instruction = _Instruction(objective, skill)
        if objective.refusal:
            self._refuse(objective.refusal)
            return ()
        if not objective.condition:
            return objective.goals
        self._instruction.watching = True
        self._instruction.condition_outcome = describe_condition(objective.condition, "")
        return objective.otherwise

    def _watch_the_condition(self, ego: Ego, tracks: np.ndarray) -> Sequence[Goal] | None:
        """The goals that it leads to, at the step when it is first seen to hold."""
        instruction = self._instruction
        condition = instruction.objective.condition
        if not (instruction.watching and (seen := self._context.resolver.any_of(ego, tracks, condition))):
            return None
        instruction.watching = False
        instruction.condition_outcome = describe_condition(condition, seen)
        return instruction.objective.goals

    def _restart(
        self, ego: Ego, goals: Sequence[Goal] | None, route: RouteRequest | None
    ) -> tuple[Ego, RouteRequest | None]:
        """Take up other goals, if any are given. Returns the course without the old ones' turns, and the ego on it."""
        if goals is None:
            return ego, route
        if ego.turns_left:
            route = RouteRequest(())
            ego = ego.rerouted(*route)
        instruction = self._instruction
        # Driving on is what happens anyway, and is never done.
        instruction.goals = [goal for goal in goals if goal.type != GoalType.DRIVE]
        instruction.completed_steps = []
        instruction.parked_at = None
        self._pursue_next(place_ahead(ego))
        return ego, route

    def _pursue_next(self, after: Box) -> None:
        goals = self._instruction.goals
        self._instruction.pursuit = GoalPursuit(self._context, goals, after) if goals else None

    def _take_in(self, ego: Ego, progress: Progress) -> None:
        instruction = self._instruction
        if progress.question:
            self._messages.append(Message("question", progress.question))
            self._asked_at = ego.time
        if progress.refusal:
            self._refuse(progress.refusal)
        elif progress.moot:
            self._drop_goals()
        elif progress.reached:
            thing = progress.thing
            step = describe_completed_step(instruction.goals.pop(0), thing.words if thing else "")
            instruction.completed_steps.append(step)
            instruction.watching = False
            instruction.parked_at = None if instruction.goals else progress.stop_target
            self._pursue_next(thing.box if thing else place_ahead(ego))

    def _refuse(self, reason: str) -> None:
        self._messages.append(Message("refusal", f"I can't: {reason}."))
        self._instruction.watching = False
        self._drop_goals()

    def _drop_goals(self) -> None:
        self._instruction.goals = []
        self._instruction.completed_steps = []
        self._instruction.pursuit = None

    def _report(self) -> None:
        """Say "done", if the goal detector agrees that the steps fulfil the task."""
        instruction = self._instruction
        steps = ", then ".join(filter(None, [instruction.condition_outcome, *instruction.completed_steps]))
        instruction.completed_steps = []
        if self._context.interpreter.is_done(self._heard, steps):
            self._messages.append(Message("done", steps))

    def _style(self, now: float) -> DrivingStyle:
        instruction = self._instruction
        role = self._context.role
        has_a_guess = instruction.pursuit and instruction.pursuit.choices
        waiting = now < self._asked_at + REPLY_SECONDS and not has_a_guess
        top_speed = min(instruction.objective.top_speed, WAITING_SPEED if waiting else math.inf)
        style = DrivingStyle(top_speed, role.speed_limit_factor, instruction.objective.overtaking)
        style = instruction.skill.apply(style) if instruction.skill else style
        return style._replace(acceleration=min(style.acceleration, role.acceleration))
