"""Inferred lanes against the map's, which only this measurement reads."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from forethought.core.frames import Pose
from forethought.evaluation.settings import Settings
from forethought.io.weights import shipped
from forethought.maps.catalog import load_map
from forethought.maps.network import LEVEL_GAP, LaneKind
from forethought.maps.roadmap import RoadMap
from forethought.worldmodel.experience import Sample
from forethought.worldmodel.lanes.field import ANGLES, FIELD_CELLS, LaneField, draw_trajectories
from forethought.worldmodel.lanes.graph import LaneFinder
from forethought.worldmodel.state import STATE_AHEAD, STATE_CELLS, STATE_METRES, to_cells

GRAPH_WIDTH = 2.0
"""Metres: both graphs are drawn this wide to be compared."""
WITHIN = np.cos(ANGLES[:, None] - ANGLES) > math.cos(math.radians(45))
"""(directions, directions): whether two lie within 45 degrees of each other."""


def _segments(lines: Sequence[np.ndarray]) -> np.ndarray:
    return np.vstack([np.zeros((0, 4)), *(np.hstack([to_cells(line[:-1]), to_cells(line[1:])]) for line in lines)])


def true_lanes(road_map: RoadMap, pose: Pose) -> list[np.ndarray]:
    """Centre lines of the driving lanes near a pose and on its level: each (points, 2), in metres in its frame."""
    near = road_map.points_near(*pose.moved(STATE_AHEAD)[:2], 0.75 * STATE_METRES)
    lanes = np.unique(near["lane"][abs(near["z"] - pose.z) < LEVEL_GAP])
    centres = [road_map.centre(lane) for lane in lanes[road_map.lanes["kind"][lanes] == LaneKind.DRIVING]]
    return [pose.to_local(np.column_stack([centre["x"], centre["y"]])) for centre in centres]


def score_field(field: LaneField, paths: Sequence[np.ndarray], truth: Sequence[np.ndarray]) -> dict[str, float]:
    """A field and the paths found in it, against true centre lines. Likelihoods are in nats for each cell."""
    lane, directions = draw_trajectories(_segments(truth))
    predicted = draw_trajectories(_segments(paths), STATE_CELLS, GRAPH_WIDTH)[0]
    actual = draw_trajectories(_segments(truth), STATE_CELLS, GRAPH_WIDTH)[0]
    modes = directions[lane] > 0.5 * directions[lane].max(-1, keepdims=True)
    return {
        "lane_graph_iou": (predicted & actual).sum() / (predicted | actual).sum(),
        "direction_accuracy": (WITHIN[field.directions[lane].argmax(-1)] & modes).any(-1).mean(),
        "lane_nll": -np.log(np.where(lane, field.lane, 1 - field.lane) + 1e-6).mean(),
        "direction_nll": -(directions[lane] * np.log(field.directions[lane] + 1e-6)).sum(-1).mean(),
    }


def _straight_on(sample: Sample) -> tuple[LaneField, list[np.ndarray]]:
    """The trivial guess: every drivable cell is a lane, the ego's way on its side and oncoming to its left."""
    left = np.arange(FIELD_CELLS) > FIELD_CELLS / 2 + 1
    directions = np.tile(np.where(ANGLES[left * len(ANGLES) // 2, None] == ANGLES, 0.65, 0.01), (FIELD_CELLS, 1, 1))
    lines = [np.array([[-20.0, offset], [50.0, offset]]) for offset in (0.0, 3.5)]
    return LaneField(0.05 + 0.45 * sample.state().mask("drivable")[::2, ::2], directions, sample.pose), lines


def lane_figures(settings: Settings, town: str, samples: Sequence[Sample]) -> dict[str, Any]:
    """The means of `score_field` for the lane model, its two ablations and a trivial guess."""
    from forethought.worldmodel.completion import load_world
    from forethought.worldmodel.lanes.model import LaneModel

    weights = settings.agent.weights()
    road_map = load_map(town, settings.maps)
    files = {"": weights["lanes"], "no_world": shipped("lanes-no-world"), "no_augment": shipped("lanes-no-augment")}
    models = {name: LaneModel(file) for name, file in files.items()}
    scores: dict[str, list[dict[str, float]]] = {name: [] for name in [*models, "straight_on"]}
    for seed, sample in enumerate(samples):
        worlds = load_world(weights["world"]).sample(sample.state(), seed=seed)
        truth = true_lanes(road_map, sample.pose)
        for name, model in models.items():
            field = model.field([sample.state()] if name == "no_world" else worlds)
            scores[name].append(score_field(field, LaneFinder(field).graph(), truth))
        scores["straight_on"].append(score_field(*_straight_on(sample), truth))
    means = {
        name: {key: round(float(np.mean([row[key] for row in rows])), 3) for key in rows[0]}
        for name, rows in scores.items()
    }
    return means.pop("") | {f"lanes_{name}": figures for name, figures in means.items()}
