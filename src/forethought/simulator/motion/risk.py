"""Each first maneuver's collision risk and chance of success, by equations 2 and 5 of the self-model paper."""

import math

import numpy as np

from forethought.control.lateral import offset_at
from forethought.core.frames import corners
from forethought.simulator.rollout import Outcome, roll_out
from forethought.simulator.tree import Node, Tree

WORLDS = 3
NEAR = 1.0
IN_VIEW = 8.0
TOUCHING = 0.3
"""Metres from the body: points that count, points that are looked at, and the distance that makes the risk whole."""
SENSITIVITY = 1.0
SHARPNESS = 2.0


def collision_risk(tree: Tree, node: Node) -> float:
    """The share of nearby points that are close to the body, over their mean distance: its worst on the way."""
    scene = tree.scene
    start = tree.root.prediction.state
    end = node.prediction.state
    half = np.array(scene.pilot.task.ego_size[:2]) / 2
    worst = 0.0
    for step in range(1, end.step + 1, 3):
        station = start.station + (end.station - start.station) * step / end.step
        ego = scene.pilot.course.path.pose(station, offset_at(node.lateral, station))
        moments = scene.forecast.trajectories[:, step]
        near = np.hypot(moments["x"] - ego.x, moments["y"] - ego.y) < IN_VIEW + half[0]
        boxes = zip(
            moments[near][["x", "y", "yaw"]].tolist(),
            scene.forecast.ways[near][["length", "width"]].tolist(),
            strict=True,
        )
        points = np.reshape([corners((*place, *size)) for place, size in boxes], (-1, 4, 2))
        points = np.concatenate([points, (points + np.roll(points, 1, 1)) / 2]).reshape(-1, 2)
        distances = np.linalg.norm(np.maximum(abs(ego.to_local(points)) - half, 0), axis=1)
        if (close := distances < NEAR).any():
            worst = max(worst, close.mean() * TOUCHING / max(distances[close].mean(), 0.01))
    return min(float(worst), 1.0)


def success_probabilities(tree: Tree) -> dict[Node, float]:
    """The share of sampled forecasts in which it does no harm, lowered by its risk."""
    rng = np.random.default_rng(round(100 * tree.scene.pilot.observation.time))
    scenes = [tree.scene.sampled(rng) for _ in range(WORLDS)]
    start = tree.root.prediction.state
    chances = {}
    for node in tree.root.children:
        safe = sum(
            roll_out(scene, start, node.maneuver, node.lateral, tree.due(1)).outcome <= Outcome.NEAR_MISS
            for scene in scenes
        )
        risk = collision_risk(tree, node)
        chances[node] = (
            (safe + (not node.harmful)) / (WORLDS + 1) * math.exp(-SENSITIVITY * risk**SHARPNESS / (1 - risk + 1e-6))
        )
    return chances
