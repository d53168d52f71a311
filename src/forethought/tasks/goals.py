"""Pursuing one goal of a task, from its start until it is reached or given up."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from forethought.control.course import SIDE_NAMES
from forethought.control.ego import Ego, StopTarget
from forethought.core.frames import Box
from forethought.core.maneuver import Turn
from forethought.core.task import Goal, GoalType
from forethought.maps.network import LaneKind
from forethought.maps.roadmap import LanePlace
from forethought.tasks.exploration import Explorer, turns_towards
from forethought.tasks.grounding import (
    Landmark,
    ReferenceResolver,
    faces_the_other_way,
    station_of,
    stop_target_behind,
)
from forethought.tasks.interpreters import TaskInterpreter
from forethought.tasks.roles import Role

REST_SECONDS = 1.2
"""At a stop target, until it counts as reached."""
SEARCH_METRES = 300.0
"""How far it goes looking for a thing or a lane before it gives up."""
PLANNING_METRES = 35.0
"""Before a thing that it must pass, it turns to what comes after."""


class GoalContext(NamedTuple):
    """What every goal of an episode draws on."""

    interpreter: TaskInterpreter
    resolver: ReferenceResolver
    explorer: Explorer
    role: Role
    has_map: bool
    step_seconds: float


class RouteRequest(NamedTuple):
    """A new course: the turns to take, from a lane or else from the ego's own."""

    turns: Sequence[Turn]
    start: LanePlace | None = None


class Progress(NamedTuple):
    """What a goal asks for at one step, and how it stands."""

    stop_target: StopTarget | None = None
    route: RouteRequest | None = None
    question: str = ""
    refusal: str = ""
    reached: bool = False
    thing: Landmark | None = None
    """What it was reached at, if that was a thing."""
    moot: bool = False
    """There is nothing left to do, and nothing to report."""


def place_ahead(ego: Ego, metres: float = 0.0) -> Box:
    """A point on the course. Unlike a station, it stays put when the course changes."""
    return *ego.course.path.pose(ego.station + metres)[:3], 0.0, 0.0


class GoalPursuit:
    """Call `update` once a step."""

    def __init__(self, context: GoalContext, goals: Sequence[Goal], after: Box) -> None:
        """`goals` are this one and those that follow. It begins beyond the place `after`."""
        self.context = context
        self.goal, *self._later = goals
        self.choices: list[Landmark] = []
        """The things that it has asked the passenger to choose between."""
        self.metres_driven = 0.0
        self._after = after
        self._begun = False
        self._rested = 0.0
        self._turns_due = 0

    def settle(self, thing: Landmark) -> None:
        """Say which thing is meant."""
        self.goal = self.goal._replace(box=thing.box, words=thing.words)

    def update(self, ego: Ego, tracks: np.ndarray, reply_overdue: bool) -> Progress:
        beyond = station_of(ego, self._after)
        if self.goal.type in (GoalType.STOP_BEHIND, GoalType.PASS):
            return self._approach(ego, tracks, beyond)
        if self.goal.type == GoalType.HALT:
            return self._halt(ego, beyond)
        if not self.context.has_map:
            return Progress(refusal="without a map I only follow a route's points, or the road")
        if not self.goal.side:
            return self._ask_for_a_side(reply_overdue)
        if self.goal.type == GoalType.TURN:
            return self._turn(ego, beyond)
        return self._change_lane(ego) if ego.station >= beyond - 1 else Progress()

    def _ask_for_a_side(self, reply_overdue: bool) -> Progress:
        if not self._begun:
            self._begun = True
            return Progress(question="To the left or to the right?")
        return Progress(refusal="I was not told which way" if reply_overdue else "")

    def _halt(self, ego: Ego, beyond: float) -> Progress:
        at_kerb = self.context.role.halts_at_kerb
        if not self._begun:
            self._begun = True
            braking = 1.3 * ego.speed**2 / (2 * ego.course.limits.comfort_deceleration) + 8 * at_kerb
            past_the_last_goal = beyond + 10 - ego.station if beyond > ego.station + 1 else 0
            self._after = place_ahead(ego, max(braking, past_the_last_goal))
        station = station_of(ego, self._after)
        side = ego.course.kerb_side
        kerb = ego.course.at(station).kerb(side) - side * (ego.size[1] / 2 + 0.2)
        return self._rest_at(ego, StopTarget(station, round(kerb, 1) * at_kerb, ""))

    def _turn(self, ego: Ego, beyond: float) -> Progress:
        if ego.on_task_route:
            # A route already says which way to go.
            return Progress(moot=True)
        if self._begun:
            return Progress(reached=len(ego.turns_taken) >= self._turns_due and ego.turns_taken[-1] == self.goal.side)
        if ego.crossings and ego.crossings[0].start < ego.station:
            return Progress()
        self._begun = True
        turns = [Turn.STRAIGHT for one in ego.crossings if one.start < beyond]
        self._turns_due = len(ego.turns_taken) + len(turns) + self.goal.rank
        # Turns that follow at once are laid with it, so that it leaves the junction in a lane that suits them.
        for goal in takewhile(lambda one: one.type == GoalType.TURN and one.side, [self.goal, *self._later]):
            turns += goal.turns
        route = RouteRequest(turns) if tuple(turns) != ego.turns_left else None
        crossings = (ego.rerouted(*route) if route else ego).crossings
        return Progress(route=route, refusal="" if crossings else "there is no junction ahead")

    def _change_lane(self, ego: Ego) -> Progress:
        """As soon as the road has such a lane, the course is laid along it."""
        if self._begun:
            return Progress(reached=abs(ego.offset) < 0.2)
        course = ego.course
        lanes = course.route.road_map.lanes
        side = int(np.sign(self.goal.side))
        here = course.route.place(ego.station)
        row = list(course.route.road_map.outwards(here, side))[: abs(self.goal.side)]
        kinds = [(lanes["kind"][place.lane], lanes["forward"][place.lane]) for place in row]
        if kinds == [(LaneKind.DRIVING, lanes["forward"][here.lane])] * abs(self.goal.side):
            self._begun = True
            return Progress(route=RouteRequest(ego.turns_left, row[-1]))
        ahead = course.road[course.path.index(ego.station) : course.path.index(ego.station + SEARCH_METRES)]
        if np.isnan(ahead[f"lane_{SIDE_NAMES[side]}"]).all():
            return Progress(refusal=f"there is no lane to the {SIDE_NAMES[side]} that goes our way")
        return Progress()

    def _approach(self, ego: Ego, tracks: np.ndarray, beyond: float) -> Progress:
        found = self.context.resolver.candidates(ego, tracks, self.goal, beyond + 1)
        if not found:
            return self._look_further(ego)
        if self.goal.type == GoalType.PASS:
            return Progress(
                reached=found[0].station < ego.station + (PLANNING_METRES if self._later else 1.0), thing=found[0]
            )
        question = ""
        if len(found) > 1 and not self._begun:
            self._begun = True
            self.choices = found
            question = f"Which one: {' or '.join(thing.words for thing in found)}?"
        return self._stop_behind(ego, found[0])._replace(question=question)

    def _stop_behind(self, ego: Ego, thing: Landmark) -> Progress:
        target = stop_target_behind(ego, thing)
        is_elsewhere = faces_the_other_way(ego, thing) if target else self.goal.box
        if is_elsewhere and (turns := turns_towards(ego, thing.box)) is not None:
            self.settle(thing)
            return Progress(route=RouteRequest(turns) if turns else None)
        if target and self.context.role.double_parks:
            target = target._replace(offset=0.0)
        return self._rest_at(ego, target)._replace(thing=thing)

    def _look_further(self, ego: Ego) -> Progress:
        context = self.context
        turns = None
        if self.goal.type == GoalType.STOP_BEHIND:
            turns = context.explorer.search(ego, context.interpreter, self.goal.words, self.metres_driven)
        route = RouteRequest(turns) if turns else None
        then = ego.rerouted(*route) if route else ego
        if then.turns_left and self.metres_driven > 50:
            # The search has left the street where the goal began.
            self._after = place_ahead(then)
        dead_end = then.station > then.dead_end - 5
        gives_up = dead_end or (turns is None and self.metres_driven > SEARCH_METRES)
        return Progress(route=route, refusal=f"I find no {self.goal.words} on the way" if gives_up else "")

    def _rest_at(self, ego: Ego, target: StopTarget | None) -> Progress:
        resting = target and abs(target.station - ego.station) < 3 and abs(ego.speed) < 0.1
        self._rested = self._rested + self.context.step_seconds if resting else 0.0
        return Progress(stop_target=target, reached=self._rested >= REST_SECONDS)
