"""Each first maneuver's collision risk and probability of success, by equations 2 and 5 of the self-model paper."""

import math

import numpy as np

from forethought.control.lateral import offset_at
from forethought.core.frames import corners
from forethought.core.outcome import HARMFUL
from forethought.simulator.motion.scene import FORECAST_SAMPLES
from forethought.simulator.rollout import roll_out
from forethought.simulator.tree import Node, Tree

IN_VIEW = 8.0
"""Metres from the body, within which things are looked at."""
NEAR = 1.0
"""Metres from the body, within which their points count."""
TOUCHING = 0.3
"""The distance that makes the risk whole."""
SENSITIVITY = 1.0
SHARPNESS = 2.0


def collision_risk(tree: Tree, node: Node) -> float:
    """The share of nearby points that are close to the body, over their mean distance: its worst on the way."""
    ego = tree.scene.ego
    forecast = tree.scene.forecast
    end = node.prediction.state
    half = np.array(ego.size[:2]) / 2
    worst = 0.0
    for step in range(1, end.step + 1, 3):
        station = ego.station + (end.station - ego.station) * step / end.step
        pose = ego.course.path.pose(station, offset_at(node.lateral, station))
        others = forecast.trajectories[:, step]
        near = np.hypot(others["x"] - pose.x, others["y"] - pose.y) < IN_VIEW + half[0]
        places = others[near][["x", "y", "yaw"]].tolist()
        sizes = forecast.modes[near][["length", "width"]].tolist()
        points = np.reshape([corners((*place, *size)) for place, size in zip(places, sizes, strict=True)], (-1, 4, 2))
        # The corners, and the middle of each side.
        points = np.concatenate([points, (points + np.roll(points, 1, 1)) / 2]).reshape(-1, 2)
        distances = np.linalg.norm(np.maximum(abs(pose.to_local(points)) - half, 0), axis=1)
        if (close := distances < NEAR).any():
            worst = max(worst, close.mean() * TOUCHING / max(distances[close].mean(), 0.01))
    return min(float(worst), 1.0)


def success_probabilities(tree: Tree) -> dict[Node, float]:
    """The share of forecasts, the tree's own and some samples, in which it does no harm, lowered by its risk."""
    rng = np.random.default_rng(round(100 * tree.scene.ego.time))
    nodes = tree.root.children
    rollouts = [tree.rollout_of(node) for node in nodes]
    samples = [roll_out(tree.scene.with_sampled_forecast(rng), rollouts) for _ in range(FORECAST_SAMPLES)]
    probabilities = {}
    for node, *sampled in zip(nodes, *samples, strict=True):
        safe = sum(one.outcome not in HARMFUL for one in [node.prediction, *sampled])
        risk = collision_risk(tree, node)
        probabilities[node] = safe / (len(sampled) + 1) * math.exp(-SENSITIVITY * risk**SHARPNESS / (1 - risk + 1e-6))
    return probabilities
