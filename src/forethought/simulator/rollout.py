"""Playing a maneuver forward against a forecast, with the controllers' own laws."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from forethought.control.course import OWN_LEFT, OWN_RIGHT, PAVED_LEFT, PAVED_RIGHT
from forethought.control.glide import Glide, offset_at, slope_at
from forethought.control.pilot import BRAKE, pace
from forethought.core.following import HARD_BRAKE, cruising, following
from forethought.core.frames import clearance
from forethought.core.jit import inline, kernel
from forethought.core.maneuver import Kind, Maneuver
from forethought.core.path import place, row_at
from forethought.core.vehicle import WHEELBASE_SHARE
from forethought.simulator.scene import SIDE_MARGIN, Scene
from forethought.worldmodel.forecast import STEP, STEPS

# Rewards are in metres of progress.
DISCOUNT, RISK_DISCOUNT = 0.9**STEP, 0.8**STEP
CRASH, NEAR_MISS, OFFENCE, MISSED_BERTH, AT_BERTH = 1500.0, 250.0, 500.0, 400.0, 25.0
OFF_COURSE, WRONG_SIDE, OFF_ROAD = 0.4, 1.0, 60.0
"""Per metre and second."""
STRANDED = 30.0
"""For a plan that never comes back to the course."""
HEADWAY, QUEUE_GAP, ROOM_TO_PASS = 1.3, 4.0, 9.0
PAST_HIDING_PLACE = 7.5
"""In m/s: slow enough to stop for someone who steps out."""
PEDAL_LAG = 0.15


class Outcome(IntEnum):
    """From best to worst."""

    ARRIVES = 0
    FINE = 1
    NEAR_MISS = 2
    MISSES_GOAL = 3
    BREAKS_RULE = 4
    CRASHES = 5


class State(NamedTuple):
    step: int
    station: float
    offset: float
    speed: float
    glide: Glide


class Prediction(NamedTuple):
    state: State
    """When the next decision falls due."""
    reward: float
    """Up to that state."""
    onward: float
    """From there to the horizon, by the better of holding the maneuver and braking."""
    outcome: Outcome
    """Of holding the maneuver to the horizon."""
    culprit: str = ""
    ended: bool = False
    """It has crashed by `state`, so there is nothing to search below."""


def _arguments(scene: Scene, state: State, maneuver: Maneuver, glide: Glide) -> tuple:
    pilot, berth = scene.pilot, scene.berth
    stop_at = maneuver.stop_at if maneuver.speed < 0 else min(maneuver.stop_at, pilot.dead_end)
    standoff = ROOM_TO_PASS if maneuver.return_at == math.inf and maneuver.kind != Kind.PULL_OVER else 1.0
    orders = (float(maneuver.speed), float(stop_at), standoff)
    marks = (scene.line.station if scene.line else math.inf, *(berth[:2] if berth else (math.inf, 0.0)))
    road = pilot.course.path.table, pilot.course.road, *scene.forecast, scene.roles
    return *road, pilot.task.ego_size, glide, orders, marks, state.step, state.station, state.speed


def roll_out(scene: Scene, state: State, maneuver: Maneuver, glide: Glide, until: int) -> Prediction:
    station, speed, reward, onward, outcome, way, ended, _ = _roll_out(
        *_arguments(scene, state, maneuver, glide), until
    )
    after = State(until, station, offset_at(glide, station), speed, glide)
    return Prediction(after, reward, onward, Outcome(outcome), scene.words(way) if way >= 0 else "", ended)


def check(scene: Scene, state: State, maneuver: Maneuver, until: int) -> tuple[float, bool]:
    """The acceleration that a maneuver asks for now, and whether it comes to grief before a step."""
    _, _, reward, *_, acceleration = _roll_out(*_arguments(scene, state, maneuver, state.glide), until)
    return acceleration, reward < -NEAR_MISS / 4


@kernel
def _roll_out(
    table: np.ndarray,
    road: np.ndarray,
    ways: np.ndarray,
    futures: np.ndarray,
    roles: np.ndarray,
    size: tuple[float, ...],
    glide: Glide,
    orders: tuple[float, ...],
    marks: tuple[float, ...],
    first: int,
    station: float,
    speed: float,
    until: int,
) -> tuple[float, float, float, float, int, int, bool, float]:
    world = table, road, ways, futures, roles, size, glide, marks
    acceleration = _acceleration(road, ways, futures, roles, size, glide, orders, first, station, speed)
    station, speed, reward, outcome, way = _drive(*world, orders, first, until, station, speed)
    if outcome == Outcome.CRASHES:
        return station, speed, reward, 0.0, outcome, way, True, acceleration
    _, _, onward, later, later_way = _drive(*world, orders, until, STEPS, station, speed)
    if later > Outcome.FINE:
        braking = (0.0, min(station + speed * speed / 9, orders[1]), orders[2])
        onward = max(onward, _drive(*world, braking, until, STEPS, station, speed)[2])
    if outcome == Outcome.FINE or later > max(outcome, Outcome.FINE.value):
        outcome, way = later, later_way
    return station, speed, reward, onward, outcome, way, False, acceleration


@inline
def _acceleration(
    road: np.ndarray,
    ways: np.ndarray,
    futures: np.ndarray,
    roles: np.ndarray,
    size: tuple[float, ...],
    glide: Glide,
    orders: tuple[float, ...],
    step: int,
    station: float,
    speed: float,
) -> float:
    wanted, stop_at, standoff = orders
    most = pace(road, glide, station, speed, wanted, stop_at)
    for way in range(len(ways) if wanted >= 0 else 0):
        other, role = futures[way, step], roles[way]
        gap = other.station - other.along - station - size[0] / 2
        if role.follower or step > ways[way].steps or other.station < station or gap > 20 + speed * speed / 3:
            continue
        beside = abs(other.offset - offset_at(glide, other.station - other.along)) - other.across - size[1] / 2
        if beside < (SIDE_MARGIN if other.speed else 0.15):
            standstill = standoff if role.obstacle else QUEUE_GAP
            # Something that turns up inside the room kept for passing calls for a firm stop, not a violent one.
            standstill = (
                min(standstill, max(gap - speed * speed / 8, min(standstill, 2.0))) if speed > 0.3 else standstill
            )
            most = min(most, following(speed, gap, other.speed_along, standstill, HEADWAY, BRAKE))
        elif role.hides and beside < 1.6 and abs(glide.offset) < 1.0:
            far_end = max(gap + 2 * other.along - 12.0, 0.0)
            most = min(most, cruising(speed, math.sqrt(PAST_HIDING_PLACE**2 + 2 * far_end), most, 1.5))
    return most


@kernel
def _drive(
    table: np.ndarray,
    road: np.ndarray,
    ways: np.ndarray,
    futures: np.ndarray,
    roles: np.ndarray,
    size: tuple[float, ...],
    glide: Glide,
    marks: tuple[float, ...],
    orders: tuple[float, ...],
    first: int,
    last: int,
    station: float,
    speed: float,
) -> tuple[float, float, float, int, int]:
    """The station and speed at the end, the reward, the worst outcome, and the way that caused it."""
    line, berth, berth_offset = marks
    reward, outcome, culprit, felt = 0.0, Outcome.FINE.value, -1, 0.0
    weight, risk_weight, nearly = DISCOUNT**first, RISK_DISCOUNT**first, False
    for step in range(first, last):
        acceleration = max(
            _acceleration(road, ways, futures, roles, size, glide, orders, step, station, speed), -HARD_BRAKE
        )
        felt += (acceleration - felt) * (1.0 if first else STEP / (STEP + PEDAL_LAG))
        before, next_speed = station, speed + felt * STEP
        next_speed = min(next_speed, 0.0) if orders[0] < 0 else max(next_speed, 0.0)
        station, braked, speed = station + (speed + next_speed) / 2 * STEP, (speed - next_speed) / STEP, next_speed
        offset, row = offset_at(glide, station), row_at(table, station)
        x, y, yaw = place(table, station, offset)
        yaw += math.atan(slope_at(glide, station - WHEELBASE_SHARE * size[0] / 2))

        left, right = offset + size[1] / 2, offset - size[1] / 2
        wrong_side = max(left - road[row, OWN_LEFT], road[row, OWN_RIGHT] - right, 0.0)
        off_road = max(left - road[row, PAVED_LEFT] - 0.3, road[row, PAVED_RIGHT] - right - 0.3, 0.0)
        arrived = abs(station - berth) < 2.0 and abs(offset - berth_offset) < 0.6 and speed < 1.0
        cost = (
            OFF_COURSE * abs(offset)
            + WRONG_SIDE * wrong_side
            + OFF_ROAD * off_road
            + 1.5 * max(braked - BRAKE, 0.0) ** 2
        )
        reward += weight * (min(station, berth) - min(before, berth) + STEP * (AT_BERTH if arrived else -cost))
        if (
            berth - station < 8.0
            and abs(offset - berth_offset) > 0.6 + 0.45 * max(berth - station, 0.0)
            and station > before
        ):
            # Too late to move over: the nearer it gets, the surer it is to miss.
            reward -= weight * MISSED_BERTH * min(station - before, 1.0) / 10
            outcome = max(outcome, Outcome.MISSES_GOAL.value)
        if before <= berth + 2.0 < station:
            reward, outcome = reward - weight * MISSED_BERTH, max(outcome, Outcome.MISSES_GOAL.value)
        if station > line + 0.7 and before < line + 2 * size[0] and station > before:
            reward -= weight * OFFENCE * min(station - max(before, line + 0.7), size[0]) / size[0]
            outcome = max(outcome, Outcome.BREAKS_RULE.value)
        if arrived and outcome == Outcome.FINE:
            outcome = Outcome.ARRIVES.value

        for way in range(len(ways)):
            other = futures[way, step + 1]
            length, width = ways[way].length, ways[way].width
            if (
                roles[way].follower
                or step >= ways[way].steps
                or abs(other.x - x) + abs(other.y - y) > 12 + length + abs(other.speed)
            ):
                continue
            if not (speed or other.speed):
                continue
            ego = (x, y, yaw, size[0], size[1])
            if clearance(ego, (other.x, other.y, other.yaw, length, width)) < 0.1:
                impact = abs(speed - other.speed_along) if speed else 0.0
                return station, speed, reward - risk_weight * CRASH * (1 + impact / 10), Outcome.CRASHES.value, way
            # A mover may be a little early or late, and someone on foot may do anything.
            slack = (min(abs(other.speed) * (0.25 + 0.06 * step * STEP), 7.0) + 0.5) if other.speed else 0.0
            sideways = 0.9 if length < 1.2 and other.speed else 0.1
            ahead_in_step = other.station > station and other.speed_along > 0.8 * abs(other.speed) > 0
            grown = (other.x, other.y, other.yaw, length + (1.0 if ahead_in_step else 2 * slack), width + 2 * sideways)
            if not nearly and clearance(ego, grown) < 0.1:
                reward, nearly = reward - risk_weight * NEAR_MISS * (1.0 if other.speed else 0.1), True
                if outcome <= Outcome.NEAR_MISS:
                    outcome, culprit = Outcome.NEAR_MISS.value, way
        weight, risk_weight = weight * DISCOUNT, risk_weight * RISK_DISCOUNT
    if last == STEPS and glide.back_start == math.inf and abs(glide.offset) > 1.5 and glide.offset != berth_offset:
        reward -= STRANDED
    return station, speed, reward, outcome, culprit
