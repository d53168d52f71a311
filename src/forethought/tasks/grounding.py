"""Finding what a task names among the things that have been seen standing by the course."""

import math
from typing import NamedTuple

import numpy as np

from forethought.control.ego import Ego, StopTarget
from forethought.core.frames import Box, extents, relative
from forethought.core.observation import UNNAMED
from forethought.core.task import Goal
from forethought.tasks.interpreters import BOX, TaskInterpreter

LIKELY_MEANT = 0.3
"""Below even odds, so that a synonym passes. The best match in view wins, and a better one takes its place."""
SURELY_MEANT = 0.6
"""Above this, and about as good as the best, a second match makes the task ambiguous."""
CERTAINLY_MEANT = 0.8
"""Above this, it does not wait for things further on to be made out."""
BY_THE_COURSE = 12.0
"""Metres to either side."""
SMALL = 1.0
"""Metres."""
STOP_GAP = 2.5
"""Metres between the ego and what it stops behind."""


class Landmark(NamedTuple):
    """A thing by the course. Its box is in the world's frame."""

    station: float
    box: Box
    words: str


def station_of(ego: Ego, box: Box) -> float:
    """On the ego's course, within 250 m of the ego."""
    return ego.course.path.locate(box[0], box[1], ego.station - 250, ego.station + 250)[0]


def stop_target_behind(ego: Ego, thing: Landmark) -> StopTarget | None:
    """As nearly in line with it as the kerbs allow. None where it is not by the course, or has been passed."""
    x, y, yaw, length, width = thing.box
    path = ego.course.path
    station, offset = path.locate(x, y, ego.station - 10, ego.station + 250)
    rest = station - extents(length, width, yaw - path.pose(station).yaw)[0] - STOP_GAP - ego.size[0] / 2
    if abs(offset) > BY_THE_COURSE or rest < ego.station - STOP_GAP:
        return None
    road = ego.course.at(rest)
    half_width = ego.size[1] / 2
    offset = min(max(offset, road.kerb_right + half_width + 0.1), road.kerb_left - half_width - 0.1)
    return StopTarget(rest, round(offset, 1), thing.words)


def faces_the_other_way(ego: Ego, thing: Landmark) -> bool:
    """It stands across the street, so that behind it is reached only by coming back along its side."""
    level = ego.course.path.pose(thing.station)
    left = relative(*thing.box[:2], *level[:3])[1]
    return left * ego.course.kerb_side < -2.0 and math.cos(thing.box[2] - level.yaw) < -0.5


class ReferenceResolver:
    """It remembers what has been passed, since that still counts for "the third"."""

    def __init__(self, interpreter: TaskInterpreter) -> None:
        self._interpreter = interpreter
        self._passed: dict[int, tuple[Box, str]] = {}

    def landmarks(self, ego: Ego, tracks: np.ndarray, moving_too: bool = False) -> list[Landmark]:
        """In the order of the course."""
        present = {
            int(track["id"]): (track[BOX].item(), ego.observation.words(track["label"]))
            for track in tracks[(tracks["standing"] > 0.15) | moving_too]
        }
        found = []
        for track_id, (box, words) in (self._passed | present).items():
            station, offset = ego.course.path.locate(box[0], box[1], ego.station - 250, ego.station + 120)
            if abs(offset) < BY_THE_COURSE:
                found.append(Landmark(station, box, words))
                if station < ego.station:
                    self._passed[track_id] = box, words
        return sorted(found)

    def candidates(self, ego: Ego, tracks: np.ndarray, goal: Goal, beyond: float) -> list[Landmark]:
        """What the goal may mean, past a station: none yet, one, or several different things that fit equally."""
        if goal.box:
            return [Landmark(station_of(ego, goal.box), goal.box, goal.words)]
        first = beyond if goal.rank > 1 else max(beyond, ego.station)
        things = [thing for thing in self.landmarks(ego, tracks) if thing.station > first]
        fit = self._interpreter.matches(dict.fromkeys(thing.words for thing in things), goal.words)
        best = max(fit.values(), default=0.0)
        # A doubtful match is not settled for while something large further on has yet to be made out.
        undecided = any(thing.words == UNNAMED and max(thing.box[3:]) > SMALL for thing in things)
        if best <= (CERTAINLY_MEANT if undecided else LIKELY_MEANT):
            return []
        if goal.rank:
            return [thing for thing in things if fit[thing.words] >= min(0.5, 0.7 * best)][goal.rank - 1 :][:1]
        close = [thing for thing in things if fit[thing.words] >= min(best, max(best - 0.08, SURELY_MEANT))]
        nearest_of_each = {thing.words: thing for thing in reversed(close)}
        return sorted(nearest_of_each.values(), key=lambda thing: -fit[thing.words])

    def any_of(self, ego: Ego, tracks: np.ndarray, named: str) -> str:
        """The words of a thing in view that surely is what is named, or else none."""
        in_view = dict.fromkeys(thing.words for thing in self.landmarks(ego, tracks, moving_too=True))
        fit = self._interpreter.matches(in_view, named)
        return max((words for words in fit if fit[words] > 0.5), key=fit.__getitem__, default="")
