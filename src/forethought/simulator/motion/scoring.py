"""What one step of a rollout is worth, in metres of progress. The weights are a `ScoringConfig`'s."""

import math
from typing import NamedTuple

from forethought.control.lateral import LateralProfile, lateral_speed_limit
from forethought.core.frames import Box, clearance, relative
from forethought.core.jit import inline
from forethought.core.outcome import Outcome
from forethought.core.path import row_at
from forethought.simulator.motion.relations import CAR_LENGTH, PERSON_LENGTH
from forethought.simulator.motion.scene import SceneArrays
from forethought.simulator.motion.stop_lines import STOP_SHORT
from forethought.worldmodel.forecast import STEP
from forethought.worldmodel.sampling import DrivableProbability
from forethought.worldmodel.state import CELL, STATE_CELLS

STOP_TOLERANCE = 2.0
"""Metres along the course from a stop target."""
STOP_SIDE_TOLERANCE = 0.6
REVERSE_GAIN = 0.7
"""Per metre. The ego backs up only to make room, which is worth more than standing still."""
CONTACT = 0.1
"""Metres between outlines, below which a rollout counts a collision."""
SCRAPING = 0.22
"""The same, for a near miss with what stands."""


class StepReward(NamedTuple):
    """What the road and the task make of a step, were no one else there."""

    total: float
    road_cost: float
    rules_cost: float
    goal_cost: float
    """These three have been taken off the total. At a stop target, the last is negative."""
    outcome: int
    """`DELAY` stands for a step of no consequence."""


@inline
def step_reward(
    scene: SceneArrays,
    lateral: LateralProfile,
    before: float,
    station: float,
    offset: float,
    speed: float,
    deceleration: float,
) -> StepReward:
    """For moving from the station `before`."""
    config = scene.config[0]
    target = scene.stop_station
    off_target = abs(offset - scene.stop_offset)
    if abs(station - target) < STOP_TOLERANCE and off_target < STOP_SIDE_TOLERANCE and speed < 1.0:
        return StepReward(STEP * config.at_stop, 0.0, 0.0, -STEP * config.at_stop, Outcome.PROGRESS.value)
    if station < before:
        return StepReward(REVERSE_GAIN * (before - station), 0.0, 0.0, 0.0, Outcome.DELAY.value)

    max_speed = scene.road[row_at(scene.road, station)].max_speed
    road_cost = STEP * _road_cost_rate(scene, lateral, station, offset, speed, deceleration)
    gain = min(min(station, target) - min(before, target), STEP * max_speed) - road_cost
    past_line = station - max(before, scene.line + STOP_SHORT)
    if past_line > 0 and before < scene.line + 2 * scene.length:
        cost = config.offence * min(past_line, scene.length) / scene.length
        return StepReward(gain - cost, road_cost, cost, 0.0, Outcome.OFFENCE.value)
    if before <= target + STOP_TOLERANCE < station:
        return StepReward(gain - config.missed_stop, road_cost, 0.0, config.missed_stop, Outcome.MISSED_GOAL.value)
    too_late_to_move_over = off_target > STOP_SIDE_TOLERANCE + 0.45 * max(target - station, 0.0)
    if target - station < 8.0 and too_late_to_move_over and station > before:
        # The nearer it gets, the surer it is to miss.
        cost = config.missed_stop * min(station - before, 1.0) / 10
        return StepReward(gain - cost, road_cost, 0.0, cost, Outcome.MISSED_GOAL.value)
    return StepReward(gain, road_cost, 0.0, 0.0, Outcome.DELAY.value)


@inline
def _road_cost_rate(
    scene: SceneArrays, lateral: LateralProfile, station: float, offset: float, speed: float, deceleration: float
) -> float:
    """Per second."""
    config = scene.config[0]
    road = scene.road[row_at(scene.road, station)]
    left = offset + scene.width / 2
    right = offset - scene.width / 2
    cost = config.off_route * abs(offset) + config.wrong_side * max(left - road.own_left, road.own_right - right, 0.0)
    pulling_over = lateral.offset == scene.stop_offset and scene.stop_station != math.inf
    if not pulling_over:
        cost += config.off_road * max(left - road.paved_left - 0.5, road.paved_right - right - 0.5, 0.0)
    # The tyres could not follow the ramp at this speed.
    cost += config.skidding * max(speed - 1.35 * lateral_speed_limit(lateral, station), 0.0)
    halting = speed < 2.0 and deceleration > -0.5
    return cost + config.lost_run_up * (halting and scene.run_up_start < station < scene.touches_at + 1.0)


@inline
def undrivable_share(worlds: DrivableProbability, x: float, y: float) -> float:
    """The share of the sampled worlds in which a place is no road."""
    ahead, left = relative(x, y, *worlds.centre)
    row = math.floor(ahead / CELL + STATE_CELLS / 2)
    column = math.floor(left / CELL + STATE_CELLS / 2)
    return 1.0 - worlds.drivable[row, column] if 0 <= row < STATE_CELLS and 0 <= column < STATE_CELLS else 0.0


@inline
def proximity_cost(
    scene: SceneArrays, mode: int, step: int, ego: Box, station: float, speed: float
) -> tuple[float, bool]:
    """The cost of how close the ego is to one other at one step, and whether they collide."""
    config = scene.config[0]
    other = scene.trajectories[mode, step]
    length = scene.modes[mode].length
    width = scene.modes[mode].width
    if not (speed or other.speed):
        return 0.0, False
    if scene.relations[mode].follower and speed >= 0:
        gaining = step * STEP < 3.0 and other.speed > speed
        rammed = gaining and clearance(ego, (other.x, other.y, other.yaw, length + 2.0, width)) < 0
        return config.rear_collision * rammed, False
    apart = clearance(ego, (other.x, other.y, other.yaw, length, width))
    if apart < CONTACT:
        return config.collision * (1 + (abs(speed - other.speed_along) / 10 if speed else 0.0)), True
    if not other.speed:
        severity = scene.margin_scale * min(abs(speed) / 8, 1.0) ** 2
        return 0.1 * config.near_miss * severity * (apart < SCRAPING), False
    # A mover may be a little early or late, and someone on foot may do anything.
    slack = scene.margin_scale * min(abs(other.speed) * (0.25 + 0.06 * step * STEP), 7.0) + 0.4
    leading = other.station > station and other.speed_along > 0.8 * abs(other.speed)
    longer = length + (1.0 if leading else 2 * slack)
    wider = width + (1.8 if length < PERSON_LENGTH else 0.2)
    is_near = clearance(ego, (other.x, other.y, other.yaw, longer, wider)) < CONTACT
    return config.near_miss * (scene.near_miss_weight if length > CAR_LENGTH else 1.0) * is_near, False
