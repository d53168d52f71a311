"""Searching a town: which streets have been driven, what stood along them, and where to look next."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import numpy as np
from filelock import FileLock

from forethought.control.pilot import Pilot
from forethought.core.frames import Box
from forethought.core.maneuver import Turn
from forethought.io.documents import Strict, read_bytes, validate_json
from forethought.io.files import content_digest, write_whole
from forethought.maps.graph import REACH_CAP
from forethought.maps.network import NONE
from forethought.tasks.grounding import BY_THE_COURSE, Landmark
from forethought.tasks.interpreters import TaskInterpreter

STRAIGHT_ON_METRES = 120.0
"""What a task names is usually in this street, so it looks there first."""
ROOM_TO_TURN = 25.0
MOST_METRES = 5000.0
MAX_ATLAS_BYTES = 2**25


class Atlas(Strict):
    """What is kept of one map from episode to episode."""

    format: Literal[1] = 1
    things: dict[str, list[int]] = {}  # noqa: RUF012
    """By their words: the roads that they were seen on."""


class Explorer:
    def __init__(self, pilot: Pilot, level: int, folder: Path | None) -> None:
        """At level 0 it remembers nothing, at 1 this episode, and at 2 what the folder holds too."""
        self.pilot = pilot
        self.level = level
        self._driven = set[int]()
        self._rng = np.random.default_rng([pilot.task.seed, 9])
        self._file = None
        self._atlas = Atlas()
        if level > 1 and folder and (road_map := pilot.task.road_map) and road_map.file:
            folder.mkdir(parents=True, exist_ok=True)
            self._file = folder / f"{content_digest(road_map.file)}.json"
            self._atlas = self._read(self._file)

    @staticmethod
    def _read(file: Path) -> Atlas:
        return validate_json(Atlas, read_bytes(file, MAX_ATLAS_BYTES), file) if file.exists() else Atlas()

    @property
    def keeps_sights(self) -> bool:
        return self._file is not None

    def _road_at(self, station: float) -> int:
        route = self.pilot.course.route
        return int(route.road_map.lanes["road"][route.place(station).lane])

    def note(self, sights: list[Landmark]) -> None:
        self._driven.add(self._road_at(self.pilot.station))
        seen = {(sight.words, self._road_at(sight.station)) for sight in sights if sight.station > 0}
        if self._file and any(road not in self._atlas.things.get(words, ()) for words, road in seen):
            # Other episodes may have added to it meanwhile.
            with FileLock(self._file.with_suffix(".lock")):
                self._atlas = self._read(self._file)
                for words, road in seen:
                    self._atlas.things[words] = sorted({road, *self._atlas.things.get(words, ())})
                write_whole(self._file, self._atlas.model_dump_json())

    def search(self, interpreter: TaskInterpreter, named: str, metres: float) -> bool:
        """Set the course towards where the thing was once seen, or the nearest frontier. False if none is left."""
        pilot = self.pilot
        if pilot.on_task_route or metres > MOST_METRES:
            return False
        if self._is_committed():
            return True
        chances = interpreter.matches(self._atlas.things, named)
        known = {road for words, roads in self._atlas.things.items() if chances[words] > 0.5 for road in roads}
        if known := known - self._driven:
            turns = self._way_to(known.__contains__)
        elif metres < STRAIGHT_ON_METRES:
            return True
        elif self.level:
            turns = self._way_to(lambda road: road not in self._driven)
        else:
            turns = self._way_to(lambda road: road != self._road_at(pilot.station) and self._rng.random() < 0.4)
        if turns:
            pilot.set_course(turns)
        return turns is not None

    def head_for(self, box: Box) -> bool:
        """Set the course along the lane that a thing stands in or beside. False if there is no way to it."""
        pilot = self.pilot
        place = pilot.course.route.road_map.nearest(*box[:3], radius=BY_THE_COURSE)
        turns = self._way_to_lane(lambda lane: lane == place.lane) if place and not pilot.on_task_route else None
        if turns and not self._is_committed():
            pilot.set_course(turns)
        return turns is not None

    def _is_committed(self) -> bool:
        """Whether it has turns still to take, or is too near a junction to choose another."""
        pilot = self.pilot
        return bool(pilot.turns_left or (pilot.crossings and pilot.crossings[0].start < pilot.station + ROOM_TO_TURN))

    def _way_to(self, wanted: Callable[[int], bool]) -> list[Turn] | None:
        """The turns to the nearest wanted road."""
        roads = self.pilot.course.route.road_map.lanes["road"]
        return self._way_to_lane(lambda lane: wanted(int(roads[lane])))

    def _way_to_lane(self, wanted: Callable[[int], bool]) -> list[Turn] | None:
        """The turns to the nearest wanted lane. It never enters one that it could not leave."""
        route = self.pilot.course.route
        road_map = route.road_map
        lanes = route.road_map.lanes
        start = route.place(self.pilot.station).lane
        queue = deque([(start, list[Turn]())])
        reached = {start}
        while queue:
            lane, turns = queue.popleft()
            if lanes["junction"][lane] == NONE and lane != start and wanted(lane):
                return turns
            for onward in (*road_map.changes(lane), *road_map.successors(lane)):
                if onward not in reached and lanes["reach"][onward] >= REACH_CAP:
                    entering = lanes["junction"][onward] not in (NONE, lanes["junction"][lane])
                    reached.add(onward)
                    queue.append((onward, turns + [Turn(lanes["turn"][onward])] * entering))
        return None
