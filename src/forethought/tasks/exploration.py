"""Searching a town: which streets have been driven, what stood along them, and where to look next."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import numpy as np
from filelock import FileLock

from forethought.control.ego import Ego
from forethought.core.frames import Box
from forethought.core.maneuver import Turn
from forethought.core.task import Task
from forethought.io.documents import Strict, read_bytes, validate_json
from forethought.io.files import cache_folder, content_digest, write_whole
from forethought.maps.graph import REACH_CAP
from forethought.maps.network import NONE
from forethought.tasks.grounding import Matches
from forethought.tasks.landmarks import BY_THE_COURSE, Landmark

STRAIGHT_ON_METRES = 120.0
"""What a task names is usually in this street, so it looks there first."""
ROOM_TO_TURN = 25.0
"""Metres before a junction, within which the way through it is settled."""
MAX_SEARCH_METRES = 5000.0
MAX_ATLAS_BYTES = 2**25


class Atlas(Strict):
    """What is kept of one map from episode to episode."""

    format: Literal[1] = 1
    things: dict[str, list[int]] = {}  # noqa: RUF012
    """By their words: the roads that they were seen on."""


class Explorer:
    """At level 0 it remembers nothing, at 1 this episode, and at 2 what the atlas's folder holds too."""

    def __init__(self, task: Task, level: int, folder: Path | None) -> None:
        """With no folder, the atlas lies in the user's cache."""
        self._level = level
        self._driven_roads: set[int] = set()
        self._rng = np.random.default_rng([task.seed, 9])
        self._file: Path | None = None
        self._atlas = Atlas()
        if level > 1 and task.road_map and task.road_map.file:
            folder = folder or cache_folder("atlas")
            folder.mkdir(parents=True, exist_ok=True)
            self._file = folder / f"{content_digest(task.road_map.file)}.json"
            self._atlas = _read_atlas(self._file)

    @property
    def keeps_landmarks(self) -> bool:
        return self._file is not None

    def note(self, ego: Ego, landmarks: list[Landmark]) -> None:
        """Call once a step."""
        self._driven_roads.add(_road_at(ego, ego.station))
        seen = {(thing.words, _road_at(ego, thing.station)) for thing in landmarks if thing.station > 0}
        if self._file and any(road not in self._atlas.things.get(words, ()) for words, road in seen):
            # Other episodes may have added to it meanwhile.
            with FileLock(self._file.with_suffix(".lock")):
                self._atlas = _read_atlas(self._file)
                for words, road in seen:
                    self._atlas.things[words] = sorted({road, *self._atlas.things.get(words, ())})
                write_whole(self._file, self._atlas.model_dump_json())

    def search(self, ego: Ego, matches: Matches, named: str, metres: float) -> list[Turn] | None:
        """New turns, towards where the thing was once seen or the nearest road not yet driven.

        Empty to keep to the course, and None if there is nowhere left to look. `metres` is how far it has looked.
        """
        if ego.on_task_route or metres > MAX_SEARCH_METRES:
            return None
        if _is_committed(ego):
            return []
        fit = matches(self._atlas.things, named)
        known = {road for words, roads in self._atlas.things.items() if fit[words] > 0.5 for road in roads}
        if known := known - self._driven_roads:
            return _turns_to_road(ego, known.__contains__)
        if metres < STRAIGHT_ON_METRES:
            return []
        if self._level:
            return _turns_to_road(ego, lambda road: road not in self._driven_roads)
        return _turns_to_road(ego, lambda road: road != _road_at(ego, ego.station) and self._rng.random() < 0.4)


def turns_towards(ego: Ego, box: Box) -> list[Turn] | None:
    """New turns, into the lane that a thing stands in or beside. Empty to keep to the course, and None for no way."""
    place = ego.course.route.road_map.nearest(*box[:3], radius=BY_THE_COURSE)
    if not place or ego.on_task_route:
        return None
    turns = turns_to_lane(ego, lambda lane: lane == place.lane)
    return [] if turns and _is_committed(ego) else turns


def _read_atlas(file: Path) -> Atlas:
    return validate_json(Atlas, read_bytes(file, MAX_ATLAS_BYTES), file) if file.exists() else Atlas()


def _road_at(ego: Ego, station: float) -> int:
    route = ego.course.route
    return int(route.road_map.lanes["road"][route.place(station).lane])


def _is_committed(ego: Ego) -> bool:
    """Whether it has turns still to take, or is too near a junction to choose another."""
    return bool(ego.turns_left or (ego.crossings and ego.crossings[0].start < ego.station + ROOM_TO_TURN))


def _turns_to_road(ego: Ego, wanted: Callable[[int], bool]) -> list[Turn] | None:
    roads = ego.course.route.road_map.lanes["road"]
    return turns_to_lane(ego, lambda lane: wanted(int(roads[lane])))


def turns_to_lane(ego: Ego, wanted: Callable[[int], bool]) -> list[Turn] | None:
    """To the nearest that is wanted. It never enters one that it could not leave."""
    road_map = ego.course.route.road_map
    lanes = road_map.lanes
    start = ego.course.route.place(ego.station).lane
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
