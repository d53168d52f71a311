"""Finding what a task names among the things that have been seen standing by the course."""

from typing import NamedTuple

import numpy as np

from forethought.control.pilot import Pilot
from forethought.core.frames import Box
from forethought.core.observation import UNNAMED
from forethought.core.task import Goal
from forethought.tasks.interpreters import BOX, TaskInterpreter

LIKELY_MEANT = 0.3
"""Below even odds, so that a synonym passes. The best match in view wins, and a better one takes its place."""
SURELY_MEANT = 0.6
CERTAINLY_MEANT = 0.8
BY_THE_COURSE = 12.0
SMALL = 1.0


class Landmark(NamedTuple):
    station: float
    box: Box
    words: str


class ReferenceResolver:
    def __init__(self, interpreter: TaskInterpreter, pilot: Pilot) -> None:
        self.interpreter = interpreter
        self.pilot = pilot
        self._passed: dict[int, tuple[Box, str]] = {}
        """Things that have been passed still count, for "the third"."""

    def station_of(self, box: Box) -> float:
        return self.pilot.course.path.locate(box[0], box[1], self.pilot.station - 250, self.pilot.station + 250)[0]

    def look(self, tracks: np.ndarray, moving_too: bool = False) -> list[Landmark]:
        """In the order of the course."""
        pilot = self.pilot
        found = []
        present = {
            int(track["id"]): (track[BOX].item(), pilot.observation.words(track["label"]))
            for track in tracks[(tracks["standing"] > 0.15) | moving_too]
        }
        for number, (box, words) in (self._passed | present).items():
            station, offset = pilot.course.path.locate(box[0], box[1], pilot.station - 250, pilot.station + 120)
            if abs(offset) < BY_THE_COURSE:
                found.append(Landmark(station, box, words))
                self._passed |= {number: (box, words)} if station < pilot.station else {}
        return sorted(found)

    def candidates(self, goal: Goal, tracks: np.ndarray, beyond: float) -> list[Landmark]:
        """What the goal may mean, past a station: none yet, one, or several different things that fit equally."""
        if goal.box:
            return [Landmark(self.station_of(goal.box), goal.box, goal.words)]
        first = beyond if goal.rank > 1 else max(beyond, self.pilot.station)
        sights = [sight for sight in self.look(tracks) if sight.station > first]
        chances = self.interpreter.matches(dict.fromkeys(sight.words for sight in sights), goal.words)
        best = max(chances.values(), default=0.0)
        # A doubtful match is not settled for while something large further on has yet to be made out.
        undecided = any(sight.words == UNNAMED and max(sight.box[3:]) > SMALL for sight in sights)
        if best <= (CERTAINLY_MEANT if undecided else LIKELY_MEANT):
            return []
        if goal.rank:
            return [sight for sight in sights if chances[sight.words] >= min(0.5, 0.7 * best)][goal.rank - 1 :][:1]
        close = [sight for sight in sights if chances[sight.words] >= min(best, max(best - 0.08, SURELY_MEANT))]
        nearest_of_each = {sight.words: sight for sight in reversed(close)}
        return sorted(nearest_of_each.values(), key=lambda sight: -chances[sight.words])

    def any_of(self, named: str, tracks: np.ndarray) -> str:
        """The words of a thing in view that surely is what is named, if there is one."""
        chances = self.interpreter.matches(dict.fromkeys(one.words for one in self.look(tracks, True)), named)
        return max((words for words in chances if chances[words] > 0.5), key=chances.__getitem__, default="")
