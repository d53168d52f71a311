"""The cost, in a rollout, of falling short of the margins of a task's steps."""

from collections.abc import Sequence

import numpy as np

from forethought.control.guidance import Motion
from forethought.control.lateral import LateralProfile, offset_at
from forethought.core.jit import kernel
from forethought.simulator.motion.scene import Scene
from forethought.simulator.rollout import Prediction, Rollout
from forethought.worldmodel.forecast import STEP, STEPS

WORST_MARGIN = -20.0
"""A margin is cut off here, so that no step can outweigh a collision."""


def with_margin_costs(scene: Scene, rollouts: Sequence[Rollout], predictions: Sequence[Prediction]) -> list[Prediction]:
    """Margins are Python, so they are read off each rollout's outline: even up to its state, and steady beyond."""
    steps = np.arange(1, STEPS + 1)
    rows = [
        (*one.state[:2], one.state.speed, one.until, after.state.station, after.state.speed, one.maneuver.stop_at)
        for one, after in zip(rollouts, predictions, strict=True)
    ]
    first, start, start_speed, until, end, end_speed, stop_at = np.array(rows).T[:, :, None]
    share = np.clip((steps - first) / (until - first), 0, 1)
    station = start + (end - start) * share + end_speed * STEP * np.maximum(steps - until, 0)
    bound = np.where(end_speed < 0, np.minimum(stop_at, end), np.maximum(stop_at, end))
    stopped = np.where(end_speed < 0, station < bound, station > bound)
    station = np.where(stopped, bound, station)
    speed = np.where(stopped, 0.0, start_speed + (end_speed - start_speed) * share)
    motion = Motion(steps * STEP, station, _offsets(np.array([one.lateral for one in rollouts]), station), speed)

    rate = sum(-weight * np.clip(margin(motion), WORST_MARGIN, 0) for margin, weight in scene.guidance.margins)
    costs = rate * STEP * scene.settings.scoring.discount ** (steps * STEP) * (steps > first)
    so_far = (costs * (steps <= until)).sum(axis=1).tolist()
    return [
        one._replace(
            reward=one.reward - now,
            value_to_go=one.value_to_go - (total - now),
            costs=one.costs._replace(goal=one.costs.goal + total),
        )
        for one, now, total in zip(predictions, so_far, costs.sum(axis=1).tolist(), strict=True)
    ]


@kernel
def _offsets(laterals: np.ndarray, stations: np.ndarray) -> np.ndarray:
    offsets = np.empty_like(stations)
    for number in range(len(laterals)):
        row = laterals[number]
        lateral = LateralProfile(row[0], row[1], row[2], row[3], row[4], row[5], row[6])
        for point in range(stations.shape[1]):
            offsets[number, point] = offset_at(lateral, stations[number, point])
    return offsets
