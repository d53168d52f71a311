"""A scene and its maneuvers as the numbers that the state encoder reads, beside the bird's-eye state."""

import math
from typing import NamedTuple

import numpy as np

from forethought.control.course import CAP, LANE_LEFT, LANE_RIGHT, OWN_LEFT, OWN_RIGHT, PAVED_LEFT, PAVED_RIGHT
from forethought.core.maneuver import Maneuver, ManeuverType
from forethought.core.observation import Signal
from forethought.simulator.motion.scene import Scene
from forethought.worldmodel.forecast import STEP

MAX_AGENTS = 7
EGO_FEATURES = 24
AGENT_FEATURES = 16
MANEUVER_FEATURES = 9
KINDS = list(ManeuverType)


class VectorFeatures(NamedTuple):
    """What a bird's-eye state does not show: motion, signals, the course, and what lies beyond its square."""

    ego: np.ndarray
    things: np.ndarray
    """(THINGS, THING_NUMBERS), the most pressing first. Zeros where there are fewer."""
    words: tuple[str, ...] = ()


def _far(metres: float) -> float:
    """Fine near the ego and coarse far away, from -1 to 1. Infinity is 1."""
    return math.copysign(min(math.log1p(abs(metres) / 4) / 3.5, 1.0), metres)


def vector_features(scene: Scene) -> VectorFeatures:
    pilot = scene.pilot
    roles = scene.roles
    trajectories = scene.forecast.trajectories
    here = pilot.station
    speed = pilot.observation.speed
    road = pilot.course.at(pilot.station)
    line = scene.line
    stop_target = scene.stop_target
    turn = next((one for one in pilot.crossings[:3] if one.turn), None)
    places = [
        line and line.station,
        stop_target and stop_target.station,
        turn and turn.start,
        scene.crossing and scene.crossing[0],
    ]
    ego = [
        1.0,
        speed / 15,
        pilot.offset / 4,
        pilot.lateral.offset / 4,
        *(pilot.course.at(here + ahead)[CAP] / 15 for ahead in (0, 20, 50)),
        *(_far(math.inf if place is None else place - here) for place in places),
        *(bool(line and line.signal == signal) for signal in (Signal.YELLOW, Signal.STOP_SIGN)),
        stop_target.offset / 4 if stop_target else 0.0,
        turn.turn if turn else 0.0,
        *(min(max(road[edge] / 8, -1), 1) for edge in (PAVED_LEFT, PAVED_RIGHT, OWN_LEFT, OWN_RIGHT)),
        *(math.isnan(road[lane]) for lane in (LANE_LEFT, LANE_RIGHT)),
        min(scene.waited / 20, 1),
        pilot.maneuver.aggressive,
        pilot.felt / 4,
    ]
    now = trajectories[:, 0]
    meets = np.isfinite(roles["meets_at"])
    apart = abs(now["station"] - here) * np.where((now["station"] - here) * (now["speed_along"] - speed) > 0, 2.0, 1.0)
    urgency = apart * np.where(roles["in_lane"] | meets, 0.4, 1.0) + 4 * abs(now["offset"]) * ~meets
    by_track = {scene.forecast.ways["track"][way]: way for way in np.argsort(-urgency).tolist()}
    ways = sorted(by_track.values(), key=urgency.__getitem__)[:MAX_AGENTS]
    things = np.zeros((MAX_AGENTS, AGENT_FEATURES), np.float32)
    for row, way in enumerate(ways):
        future = trajectories[way]
        role = roles[way]
        on_course = np.flatnonzero(abs(future["offset"]) < future["across"] + pilot.task.ego_size[1] / 2)
        during = on_course[[0, -1]] * STEP / 8 if len(on_course) else (1.0, -1.0)
        things[row] = [
            1.0,
            _far(future["station"][0] - here),
            *(np.clip(future["offset"][[0, 10]] / 6, -1.5, 1.5)),
            *(future["speed_along"][[0, 10]] / 15),
            future["speed"][0] / 15,
            future["along"][0] / 3,
            future["across"][0] / 2,
            *during,
            _far(role["meets_at"] - here),
            *(role[name] for name in ("in_lane", "follower", "obstacle", "occluder")),
        ]
    return VectorFeatures(np.array(ego, np.float32), things, tuple(map(scene.words, ways)))


def maneuver_features(maneuver: Maneuver, station: float, depth: int) -> list[float]:
    """The first is its kind. `station` is the ego's, now."""
    places = maneuver.shift_from, maneuver.shift_by, maneuver.return_at, maneuver.stop_at
    sizes = min(maneuver.speed / 15, 2.0), maneuver.offset / 4, maneuver.aggressive, depth / 3
    return [KINDS.index(maneuver.kind), *sizes, *(_far(place - station) for place in places)]
