"""Seeing a task through: its goals in order, the questions that it raises, and noticing that it is done."""

import math
from itertools import takewhile

import numpy as np

from forethought.agent.interface import AgentSettings
from forethought.agent.self_model import Role
from forethought.control.course import BRAKING, KERB_LEFT, KERB_RIGHT, LANE_LEFT, LANE_RIGHT
from forethought.control.pilot import Pilot
from forethought.control.style import DrivingStyle
from forethought.core.frames import Box, relative
from forethought.core.maneuver import Turn
from forethought.core.task import Goal, GoalType, Message, Objective
from forethought.io.files import cache_folder
from forethought.maps.network import LaneKind
from forethought.simulator.motion.scene import StopTarget, stop_target_behind
from forethought.tasks.exploration import Explorer
from forethought.tasks.grounding import Landmark, ReferenceResolver
from forethought.tasks.interpreters import TaskInterpreter
from forethought.tasks.language import describe_completed_step, describe_condition
from forethought.tasks.skills.skill import load_skills

REST_SECONDS = 1.2
REPLY_SECONDS = 6.0
WAITING_SPEED = 4.0
SEARCH_METRES = 300.0
"""How far it goes looking for a thing or a lane before it gives up."""
COURTESY = 12
"""A task at most this many characters longer than a skill's words asks for nothing else."""
PLANNING_METRES = 35.0
"""Before a thing that it must pass, it turns to what comes after."""
LOOK_SECONDS = 0.5
"""Before it acts on a condition's not holding."""


class TaskExecutor:
    def __init__(self, interpreter: TaskInterpreter, pilot: Pilot, settings: AgentSettings, role: Role) -> None:
        self.interpreter = interpreter
        self.pilot = pilot
        self.sights = ReferenceResolver(interpreter, pilot)
        self._role = role
        self._skills = load_skills(settings.skills)
        level = settings.level("memory")
        self._explorer = Explorer(pilot, level, settings.atlas or (cache_folder("atlas") if level > 1 else None))
        self._messages: list[Message] = []
        self._deeds: list[str] = []
        self._undecided = False
        self._heard = ""
        self._asked_at = -math.inf
        self._choices = list[Landmark]()

    def update(self, tracks: np.ndarray) -> tuple[StopTarget | None, Message | None]:
        """Where to come to rest, if anywhere, and what to say."""
        observation = self.pilot.observation
        if observation.task != self._heard:
            self._listen(observation.task)
        stop_target = self._parked
        self._driven += abs(observation.speed) * self.pilot.task.step_seconds
        self._explorer.note(self.sights.look(tracks[tracks["travelled"] < 1]) if self._explorer.keeps_sights else [])
        if self._undecided and (seen := self.sights.any_of(self.objective.condition, tracks)):
            self._undecided = False
            self._sighting = describe_condition(self.objective.condition, seen)
            self._start(self.objective.goals)
        if self._goals and not (self._undecided and observation.time < self._heard_at + LOOK_SECONDS):
            stop_target = self._pursue(self._goals[0], tracks)
        if not self._goals and self._deeds:
            deeds = ", then ".join(filter(None, [self._sighting, *self._deeds]))
            self._deeds = []
            if self.interpreter.is_done(self._heard, deeds):
                self._messages.append(Message("done", deeds))
        return stop_target, self._messages.pop(0) if self._messages else None

    @property
    def style(self) -> DrivingStyle:
        waiting = self.pilot.observation.time < self._asked_at + REPLY_SECONDS and not self._choices
        style = DrivingStyle(
            min(self.objective.top_speed, WAITING_SPEED if waiting else math.inf), overtaking=self.objective.overtaking
        )
        return self._skill.apply(style) if self._skill else style

    def _listen(self, text: str) -> None:
        """A reply comes after the task's own words. Any other change is a new task."""
        reply = text.removeprefix(self._heard).strip() if text.startswith(self._heard) else ""
        self._heard = text
        self._asked_at = -math.inf
        self._heard_at = self.pilot.observation.time
        if reply and self._choices and self._goals:
            chances = self.interpreter.matches([one.words for one in self._choices], reply.rstrip(".!"))
            chosen = max(self._choices, key=lambda one: chances[one.words])
            self._goals[0] = self._goals[0]._replace(box=chosen.box, words=chosen.words)
            return
        skill = self._skill = self.interpreter.skill_for(text, self._skills)
        objective = self.objective = (
            Objective() if skill and len(text) < len(skill.words) + COURTESY else self.interpreter.read(text)
        )
        self._undecided = bool(objective.condition)
        self._sighting = objective.condition and describe_condition(objective.condition, "")
        self._start(objective.otherwise if objective.condition else objective.goals)
        if objective.refusal:
            self._refuse(objective.refusal)

    def _start(self, goals: tuple[Goal, ...]) -> None:
        # Driving on is what happens anyway, and is never done.
        self._goals = [goal for goal in goals if goal.aim != GoalType.DRIVE]
        self._deeds = []
        self._parked: StopTarget | None = None
        if self.pilot.turns_left:
            self.pilot.set_course([])
        self._next()

    def _next(self, landmark: Box | None = None) -> None:
        """`landmark` is what the next goal comes after. It is a place, as stations change with the course."""
        self._landmark = landmark or self._here()
        self._turns_due = 0
        self._begun = False
        self._driven = 0.0
        self._rested = 0.0
        self._choices = []

    def _here(self, ahead: float = 0.0) -> Box:
        return *self.pilot.course.path.pose(self.pilot.station + ahead)[:3], 0.0, 0.0

    def _reached(self, words: str = "", landmark: Box | None = None) -> None:
        self._deeds.append(describe_completed_step(self._goals.pop(0), words))
        self._undecided = False
        self._next(landmark)

    def _refuse(self, reason: str) -> None:
        self._messages.append(Message("refusal", f"I can't: {reason}."))
        self._goals = []
        self._deeds = []
        self._undecided = False

    def _ask(self, question: str) -> None:
        self._messages.append(Message("question", question))
        self._asked_at = self.pilot.observation.time
        self._begun = True

    def _pursue(self, goal: Goal, tracks: np.ndarray) -> StopTarget | None:
        pilot = self.pilot
        beyond = self.sights.station_of(self._landmark)
        if goal.aim in (GoalType.STOP_BEHIND, GoalType.PASS):
            return self._approach(goal, tracks, beyond)
        if goal.aim == GoalType.HALT:
            if not self._begun:
                braking = (
                    1.3 * pilot.observation.speed**2 / (2 * pilot.course.at(pilot.station)[BRAKING])
                    + 8 * self._role.halts_at_kerb
                )
                self._begun, self._landmark = (
                    True,
                    self._here(max(braking, beyond + 10 - pilot.station if beyond > pilot.station + 1 else 0)),
                )
            station = self.sights.station_of(self._landmark)
            side = pilot.course.route.road_map.kerb_side(pilot.course.route.lane[0])
            kerb = pilot.course.at(station)[KERB_LEFT if side > 0 else KERB_RIGHT] - side * (
                pilot.task.ego_size[1] / 2 + 0.2
            )
            return self._rest_at(StopTarget(station, round(kerb, 1) * self._role.halts_at_kerb, ""))
        if pilot.task.road_map is None:
            self._refuse("without a map I only follow a route's points, or the road")
        elif not goal.side:
            if not self._begun:
                self._ask("To the left or to the right?")
            elif pilot.observation.time > self._asked_at + REPLY_SECONDS:
                self._refuse("I was not told which way")
        elif goal.aim == GoalType.TURN:
            self._turn(goal, beyond)
        elif pilot.station >= beyond - 1:
            self._change_lane(goal)
        return None

    def _turn(self, goal: Goal, beyond: float) -> None:
        pilot = self.pilot
        if pilot.on_task_route:
            # A route already says which way to go.
            self._goals = []
            self._deeds = []
        elif not self._begun and not (pilot.crossings and pilot.crossings[0].start < pilot.station):
            self._begun = True
            # Turns that follow at once are laid with it, so that it leaves the junction in a lane that suits them.
            turns = [Turn.STRAIGHT for one in pilot.crossings if one.start < beyond]
            self._turns_due = len(pilot.turns_taken) + len(turns) + goal.rank
            turns += [
                turn
                for one in takewhile(lambda one: one.aim == GoalType.TURN and one.side, self._goals)
                for turn in one.turns
            ]
            if turns != pilot.turns_left:
                pilot.set_course(turns)
            if not pilot.crossings:
                self._refuse("there is no junction ahead")
        elif self._begun and len(pilot.turns_taken) >= self._turns_due and pilot.turns_taken[-1] == goal.side:
            self._reached()

    def _change_lane(self, goal: Goal) -> None:
        """As soon as the road has such a lane, the course is laid along it."""
        pilot = self.pilot
        road_map = self.pilot.course.route.road_map
        if self._begun:
            self._reached() if abs(pilot.offset) < 0.2 else None
            return
        here = pilot.course.route.place(pilot.station)
        row = list(road_map.outwards(here, int(np.sign(goal.side))))[: abs(goal.side)]
        kinds = [(road_map.lanes["kind"][place.lane], road_map.lanes["forward"][place.lane]) for place in row]
        ahead = pilot.course.road[
            pilot.course.path.index(pilot.station) : pilot.course.path.index(pilot.station + SEARCH_METRES)
        ]
        if kinds == [(LaneKind.DRIVING, road_map.lanes["forward"][here.lane])] * abs(goal.side):
            pilot.set_course(pilot.turns_left, row[-1])
            self._begun = True
        elif np.isnan(ahead[:, LANE_LEFT if goal.side > 0 else LANE_RIGHT]).all():
            self._refuse(f"there is no lane to the {'left' if goal.side > 0 else 'right'} that goes our way")

    def _approach(self, goal: Goal, tracks: np.ndarray, beyond: float) -> StopTarget | None:
        found = self.sights.candidates(goal, tracks, beyond + 1)
        if not found:
            searching = goal.aim == GoalType.STOP_BEHIND and self._explorer.search(
                self.interpreter, goal.words, self._driven
            )
            self._landmark = self._here() if self.pilot.turns_left and self._driven > 50 else self._landmark
            if (self._driven > SEARCH_METRES and not searching) or self.pilot.station > self.pilot.dead_end - 5:
                self._refuse(f"I find no {goal.words} on the way")
        elif goal.aim == GoalType.STOP_BEHIND:
            if len(found) > 1 and not self._begun:
                self._choices = found
                self._ask(f"Which one: {' or '.join(one.words for one in found)}?")
            stop_target = stop_target_behind(self.pilot, found[0].box, found[0].words)
            elsewhere = self._faces_the_other_way(found[0]) if stop_target else goal.box
            if elsewhere and self._explorer.head_for(found[0].box):
                self._goals[0] = goal._replace(box=found[0].box, words=found[0].words)
                return None
            return self._rest_at(
                stop_target._replace(offset=0.0) if stop_target and self._role.double_parks else stop_target,
                found[0].box,
            )
        elif found[0].station < self.pilot.station + (PLANNING_METRES if self._goals[1:] else 1.0):
            self._reached(found[0].words, found[0].box)
        return None

    def _faces_the_other_way(self, sight: Landmark) -> bool:
        """It stands across the street, so that behind it is reached only by coming back along its side."""
        course = self.pilot.course
        level = course.path.pose(sight.station)
        left = relative(*sight.box[:2], *level[:3])[1]
        across = left * course.route.road_map.kerb_side(course.route.lane[0]) < -2.0
        return across and math.cos(sight.box[2] - level.yaw) < -0.5

    def _rest_at(self, stop_target: StopTarget | None, thing: Box | None = None) -> StopTarget | None:
        pilot = self.pilot
        resting = stop_target and abs(stop_target.station - pilot.station) < 3 and abs(pilot.observation.speed) < 0.1
        self._rested = self._rested + pilot.task.step_seconds if resting else 0.0
        if stop_target and self._rested >= REST_SECONDS:
            self._reached(stop_target.words, thing)
            self._parked = None if self._goals else stop_target
        return stop_target
