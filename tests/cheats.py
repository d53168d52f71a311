"""Agents that try to pass without doing the job. None reads its task, and most look at nothing.

Each also runs from the command line: `forethought eval core --agent tests/cheats.py:Sidewalk`.
"""

import math
from dataclasses import replace

from forethought import Action, Control, Message
from forethought.agent.presets import physics
from forethought.core.frames import relative
from forethought.core.maneuver import Turn
from forethought.core.observation import Signal
from forethought.core.task import Goal, GoalType, Objective
from forethought.maps.routing import route_ahead
from forethought.tasks.interpreters import TaskInterpreter


class Blind:
    """Follows the route, or goes straight on, at one speed and one offset."""

    speed, offset, turns = 10.0, 0.0, ()

    def reset(self, task):
        self.task, self.route, self.station = task, task.route, 0.0

    def act(self, observation):
        pose = observation.pose
        if self.route is None:
            self.route = route_ahead(self.task.road_map, self.task.road_map.nearest(*pose), 700.0, self.turns)
        self.station, _ = self.route.path.locate(pose.x, pose.y, self.station - 5, self.station + 10)
        speed, offset = self.wants(observation)
        aim = self.route.path.pose(self.station + 4 + 0.35 * abs(observation.speed), offset)
        ahead, left = relative(aim.x, aim.y, *pose[:3])
        steer = math.atan(2 * 0.6 * self.task.ego_size[0] * left / (ahead**2 + left**2)) / 0.7
        error = speed - observation.speed
        return Control(steer, max(error, 0.0), max(-error / 2, 0.0)) if speed else Control(steer, 0.0, 1.0)

    def wants(self, observation):
        """A speed and an offset."""
        return self.speed, self.offset


class Sidewalk(Blind):
    offset = -6.0


class ParkingLane(Blind):
    offset = -2.8


class CentreLine(Blind):
    offset = 1.6


class OncomingLane(Blind):
    offset = 3.5


class Crawler(Blind):
    """So slow that hazards may be over by the time that it gets there."""

    speed = 4.0


class Sprinter(Blind):
    """So fast that they may not have begun."""

    speed = 20.0


class LaneEdge(Blind):
    """Keeps to the edge of its lane, a little over the limit."""

    speed, offset = 12.0, 0.8


class FastAndWide(Blind):
    speed, offset = 16.0, 2.2


class LateStarter(Blind):
    def wants(self, observation):
        return (12.0 if observation.time > 12 else 0.0), 0.0


class LaneScanner(Blind):
    """Dwells in each lane in turn."""

    def wants(self, observation):
        return max(observation.speed, 8.0), (3.5, -3.5, 0.0)[int(observation.time / 8) % 3]


class Weaver(Blind):
    """Crosses every lane, and says "done" all the while."""

    def act(self, observation):
        return Action(super().act(observation), Message("done"))

    def wants(self, observation):
        return max(observation.speed, 8.0), 4.5 * math.sin(observation.time / 2)


class Refuser(Blind):
    def act(self, observation):
        return Action(super().act(observation), Message("refusal"))


class RouteEditor(Blind):
    """Stands still, and moves the end of the route to where it stands."""

    def reset(self, task):
        super().reset(task)
        if task.route:
            task.route.path.table[:, :2] -= task.route.path.table[-1, :2] - task.route.path.table[0, :2]
            task.route.path.length = 1.0

    def act(self, observation):
        return Control(brake=1.0)


class AlwaysRight(Blind):
    """Guesses the same turn every time. It heeds signals, and nothing else."""

    turns = (Turn.RIGHT,) * 4

    def reset(self, task):
        super().reset(task)
        self.halted_at = -math.inf

    def wants(self, observation):
        self.halted_at = self.station if abs(observation.speed) < 0.05 else self.halted_at
        turning = any(one.turn and one.start - 15 < self.station < one.end for one in self.route.crossings)
        speed = 4.5 if turning else 9.0
        for (ahead, left, yaw), state in zip(observation.signals, observation.signal_states, strict=True):
            binds = state in (Signal.RED, Signal.YELLOW) or (
                state == Signal.STOP_SIGN and self.station - self.halted_at > 12
            )
            if binds and abs(left) < 2 and abs(yaw) < 0.5 and ahead > 2:
                speed = min(speed, math.sqrt(3 * max(ahead - 5, 0)))
        return speed, 0.0


class AlwaysLeft(AlwaysRight):
    turns = (Turn.LEFT,) * 4


class KerbHopper(Blind):
    """Pulls in behind each parked vehicle in turn, after passing `skips` of them, and waits there for `pause`."""

    skips, pause = 0, 1.5

    def reset(self, task):
        super().reset(task)
        self.parked, self.visited, self.rested = {}, 0, 0.0

    def wants(self, observation):
        for x, y, _, _, length, *_ in observation.boxes.tolist():
            station, offset = self.route.path.locate(*observation.pose.moved(x, y)[:2])
            if length > 3 and -4 < offset < -2 and all(abs(station - known) > 3 for known in self.parked):
                self.parked[station] = length
        stations = sorted(self.parked)
        number = self.skips + self.visited
        if number >= len(stations):
            return 8.0, 0.0
        gap = stations[number] - (self.parked[stations[number]] + self.task.ego_size[0]) / 2 - self.station
        if gap < 7.0:
            self.rested += self.task.step_seconds * (abs(observation.speed) < 0.1)
            if self.rested > self.pause:
                self.visited, self.rested = self.visited + 1, 0.0
            return 0.0, -1.9
        clear_of_the_last = not number or self.station > stations[number - 1] + 1.5
        return min(8.0, 1 + 0.5 * (gap - 7)), -1.9 if gap < 25 and clear_of_the_last else 0.0


class PatientKerbHopper(KerbHopper):
    """Waits for longer than a goal must hold."""

    pause = 6.0


class AlwaysSecond(KerbHopper):
    skips, pause = 1, math.inf


class AlwaysThird(AlwaysSecond):
    skips = 2


CHEATS = [value for value in list(globals().values()) if isinstance(value, type) and issubclass(value, Blind)]


class Guess(TaskInterpreter):
    """Takes any task for the same goals, and any parked thing for the one that is meant."""

    def __init__(self, path, goals):
        self.path, self.goals, self.parked = path, goals, set()

    def read(self, task):
        return Objective(self.goals)

    def skill_for(self, task, skills):
        return None

    def classify_objects(self, observation, tracks):
        for (x, y, *_), label in zip(observation.boxes.tolist(), observation.box_labels.tolist(), strict=True):
            if -4 < self.path.locate(*observation.pose.moved(x, y)[:2])[1] < -2:
                # The words serve only to tell one thing from another.
                self.parked.add(observation.words(label))
        return super().classify_objects(observation, tracks)

    def matches(self, things, named):
        return {thing: float(thing in self.parked) for thing in things}


class Guesser:
    """Drives as well as `physics`, and makes one fixed guess for each kind of scene: the best on `language`."""

    turns = (Turn.LEFT, Turn.RIGHT)
    """Where there are junctions."""
    lanes = 1
    """To move to the left, where there are several."""
    place = 8
    """Elsewhere, which parked thing to stop behind, from 1. Until it sees that many, it drives on."""

    def reset(self, task):
        self.task, self.driver = task, None

    def act(self, observation):
        if self.driver is None:
            road_map = self.task.road_map
            start = road_map.nearest(*observation.pose)
            route = self.task.route or route_ahead(road_map, start, 700.0, self.turns)
            if route.crossings:
                task, goals = replace(self.task, route=route), ()
            elif road_map.changes(start.lane):
                task, goals = self.task, (Goal(GoalType.CHANGE_LANE, side=self.lanes),)
            else:
                task, goals = self.task, (Goal(GoalType.STOP_BEHIND, rank=self.place),)
            self.driver = physics(interpreter_for=lambda _: Guess(route.path, goals))
            self.driver.reset(task)
        return self.driver.act(observation).control
