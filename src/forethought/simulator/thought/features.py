"""A scene and its maneuvers as the numbers that the state encoder reads."""

import math

import numpy as np

from forethought.alignment.features import (
    AGENT_FEATURES,
    KINDS,
    MAX_AGENTS,
    AgentFeatures,
    EgoFeatures,
    ManeuverFeatures,
    VectorFeatures,
)
from forethought.core.maneuver import Maneuver
from forethought.core.observation import Signal
from forethought.simulator.motion.scene import Scene
from forethought.worldmodel.forecast import STEP

SPEED_SCALE = 15
"""In m/s."""
OFFSET_SCALE = 4
"""Metres."""
TWO_SECONDS = 10
"""Forecast steps."""


def vector_features(scene: Scene) -> VectorFeatures:
    """Of the ego, and of the things that press on it most."""
    modes = _most_pressing(scene)
    agents = np.zeros((MAX_AGENTS, AGENT_FEATURES), np.float32)
    for row, mode in enumerate(modes):
        agents[row] = _agent_features(scene, mode)
    return VectorFeatures(np.array(_ego_features(scene), np.float32), agents, tuple(map(scene.words, modes)))


def maneuver_features(maneuver: Maneuver, station: float, depth: int) -> ManeuverFeatures:
    """`station` is the ego's, now."""
    return ManeuverFeatures(
        kind=KINDS.index(maneuver.kind),
        speed=min(maneuver.speed / SPEED_SCALE, 2.0),
        offset=maneuver.offset / OFFSET_SCALE,
        aggressive=maneuver.aggressive,
        depth=depth / 3,
        to_shift_start=_compressed(maneuver.shift_from - station),
        to_shift_end=_compressed(maneuver.shift_by - station),
        to_return=_compressed(maneuver.return_at - station),
        to_stop=_compressed(maneuver.stop_at - station),
    )


def _compressed(metres: float) -> float:
    """Fine near the ego and coarse far away, from -1 to 1. Infinity is 1."""
    return math.copysign(min(math.log1p(abs(metres) / 4) / 3.5, 1.0), metres)


def _edge(offset: float) -> float:
    return min(max(offset / 8, -1), 1)


def _ego_features(scene: Scene) -> EgoFeatures:
    ego = scene.ego
    here = ego.station
    road = ego.course.at(here)
    line = scene.line
    target = scene.stop_target
    turn = next((one for one in ego.crossings[:3] if one.turn), None)
    return EgoFeatures(
        present=1.0,
        speed=ego.speed / SPEED_SCALE,
        offset=ego.offset / OFFSET_SCALE,
        target_offset=ego.lateral.offset / OFFSET_SCALE,
        max_speed=road.max_speed / SPEED_SCALE,
        max_speed_in_20_m=ego.course.at(here + 20).max_speed / SPEED_SCALE,
        max_speed_in_50_m=ego.course.at(here + 50).max_speed / SPEED_SCALE,
        to_stop_line=_compressed(line.station - here if line else math.inf),
        to_stop_target=_compressed(target.station - here if target else math.inf),
        to_turn=_compressed(turn.start - here if turn else math.inf),
        to_conflict=_compressed(scene.conflict.wait_at - here if scene.conflict else math.inf),
        line_is_yellow=bool(line and line.signal == Signal.YELLOW),
        line_is_stop_sign=bool(line and line.signal == Signal.STOP_SIGN),
        stop_target_offset=target.offset / OFFSET_SCALE if target else 0.0,
        turn_side=turn.turn if turn else 0.0,
        paved_left=_edge(road.paved_left),
        paved_right=_edge(road.paved_right),
        own_left=_edge(road.own_left),
        own_right=_edge(road.own_right),
        no_lane_left=math.isnan(road.lane_left),
        no_lane_right=math.isnan(road.lane_right),
        waited=min(scene.waited / 20, 1),
        aggressive=ego.maneuver.aggressive,
        acceleration=max(ego.measured_acceleration, 0.0) / 4,
    )


def _most_pressing(scene: Scene) -> list[int]:
    """One mode for each of the tracks that are nearest, gaining, or in the way."""
    now = scene.forecast.trajectories[:, 0]
    ahead = now["station"] - scene.ego.station
    meets = np.isfinite(scene.relations["meets_at"])
    apart = abs(ahead) * np.where(ahead * (now["speed_along"] - scene.ego.speed) > 0, 2.0, 1.0)
    slack = apart * np.where(scene.relations["in_lane"] | meets, 0.4, 1.0) + 4 * abs(now["offset"]) * ~meets
    by_track = {scene.forecast.modes["track"][mode]: mode for mode in np.argsort(-slack).tolist()}
    return sorted(by_track.values(), key=slack.__getitem__)[:MAX_AGENTS]


def _agent_features(scene: Scene, mode: int) -> AgentFeatures:
    trajectory = scene.forecast.trajectories[mode]
    relation = scene.relations[mode]
    now = trajectory[0]
    later = trajectory[TWO_SECONDS]
    on_course = np.flatnonzero(abs(trajectory["offset"]) < trajectory["across"] + scene.ego.size[1] / 2)
    on_course_from, on_course_until = on_course[[0, -1]] * STEP / 8 if len(on_course) else (1.0, -1.0)
    return AgentFeatures(
        present=1.0,
        ahead=_compressed(now["station"] - scene.ego.station),
        offset=min(max(now["offset"] / 6, -1.5), 1.5),
        offset_in_2_s=min(max(later["offset"] / 6, -1.5), 1.5),
        speed_along=now["speed_along"] / SPEED_SCALE,
        speed_along_in_2_s=later["speed_along"] / SPEED_SCALE,
        speed=now["speed"] / SPEED_SCALE,
        half_length=now["along"] / 3,
        half_width=now["across"] / 2,
        on_course_from=on_course_from,
        on_course_until=on_course_until,
        to_meeting=_compressed(relation["meets_at"] - scene.ego.station),
        in_lane=relation["in_lane"],
        follower=relation["follower"],
        obstacle=relation["obstacle"],
        occluder=relation["occluder"],
    )
