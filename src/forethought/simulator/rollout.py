"""Playing a maneuver forward against a forecast, with the controllers' own laws."""

import math
from enum import IntEnum
from typing import NamedTuple

from forethought.control.course import BRAKING, CAP, HARDEST, HEADWAY, OWN_LEFT, OWN_RIGHT, PAVED_LEFT, PAVED_RIGHT
from forethought.control.lateral import LateralProfile, lateral_speed_limit, offset_at, slope_at
from forethought.control.pilot import free_road_acceleration
from forethought.core.following import HARD_BRAKE, cruising, following
from forethought.core.frames import Box, clearance, relative
from forethought.core.jit import inline, kernel
from forethought.core.maneuver import Maneuver, ManeuverType
from forethought.core.path import place, row_at
from forethought.core.vehicle import PEDAL_LAG, WHEELBASE_SHARE
from forethought.simulator.motion.scene import SIDE_MARGIN, Scene, SceneArrays
from forethought.worldmodel.forecast import STEP, STEPS
from forethought.worldmodel.sampling import DrivableProbability
from forethought.worldmodel.state import CELL, STATE_CELLS

# Rewards and costs are in metres of progress.
DISCOUNT = 0.9**STEP
RISK_DISCOUNT = 0.8**STEP
CRASH = 1500.0
NEAR_MISS = 250.0
OFFENCE = 500.0
MISSED_BERTH = 400.0
RAMMED = 150.0
"""Whoever is behind should do the avoiding, so this is far less than a crash."""
STUCK_OUT = 60.0
STRANDED = 30.0
"""For a plan that never comes back to the course."""
OFF_COURSE = 0.4
ADRIFT = 0.8
WRONG_SIDE = 1.0
OFF_ROAD = 60.0
"""Per metre and second. `ADRIFT` is added while no return is planned."""
SKIDDING = 200.0
"""Per second, and m/s too fast."""
AT_BERTH = 25.0
HURRY = 3.0
IN_THE_WAY = 30.0
LOST_RUN_UP = 40.0
"""Per second."""
QUEUE_GAP = 4.0
ROOM_TO_PASS = 14.0
OUT_OF_LANE = 1.2
"""Metres from the course."""
PAST_HIDING_PLACE = 6.0
PAST_WARNING = 3.0
"""In m/s: slow enough to stop for someone who steps out."""
PAST_MERGING_CAR = 13.0
"""In m/s: slow enough to make room if it cuts in."""
UNSURE_GROUND = 15.0
"""Per second off the course, on ground that is no road in any sampled world."""
WARINESS = 1.5
"""The share of its speed that the ego gives up, for each unit of the worlds' disagreement."""


class Outcome(IntEnum):
    """From best to worst."""

    ARRIVES = 0
    FINE = 1
    NEAR_MISS = 2
    MISSES_GOAL = 3
    BREAKS_RULE = 4
    CRASHES = 5


class FrenetState(NamedTuple):
    step: int
    station: float
    offset: float
    speed: float
    lateral: LateralProfile


class Prediction(NamedTuple):
    state: FrenetState
    """When the next decision falls due."""
    reward: float
    """Up to that state."""
    onward: float
    """From there to the horizon, by the better of holding the maneuver and braking."""
    outcome: Outcome
    """Of holding the maneuver to the horizon."""
    collision_object: str = ""
    ended: bool = False
    """It has crashed by `state`, so there is nothing to search below."""


class LongitudinalCommand(NamedTuple):
    """A maneuver's demands along the course."""

    speed: float
    stop_at: float
    standoff: float
    """The gap to keep to an obstacle."""
    aggressive: bool


def _orders(scene: Scene, maneuver: Maneuver) -> LongitudinalCommand:
    stop_at = maneuver.stop_at if maneuver.speed < 0 else min(maneuver.stop_at, scene.pilot.dead_end)
    standoff = ROOM_TO_PASS if maneuver.return_at == math.inf and maneuver.kind != ManeuverType.PULL_OVER else 1.0
    if abs(scene.pilot.offset) > OUT_OF_LANE and scene.pilot.observation.speed > 3.0:
        # Getting back in comes before keeping room for the next pass.
        standoff = min(standoff, QUEUE_GAP)
    return LongitudinalCommand(float(maneuver.speed), float(stop_at), standoff, maneuver.aggressive)


def roll_out(scene: Scene, state: FrenetState, maneuver: Maneuver, lateral: LateralProfile, until: int) -> Prediction:
    start = state.step, state.station, state.speed
    station, speed, reward, onward, outcome, way, ended = _roll_out(
        scene.world, lateral, _orders(scene, maneuver), *start, until
    )
    after = FrenetState(until, station, offset_at(lateral, station), speed, lateral)
    return Prediction(after, reward, onward, Outcome(outcome), scene.words(way) if way >= 0 else "", ended)


def check(scene: Scene, steps: int) -> tuple[float, bool]:
    """The acceleration that the maneuver in force asks for now, and whether it comes to grief within some steps."""
    pilot = scene.pilot
    arguments = scene.world, pilot.lateral, _orders(scene, pilot.maneuver)
    reward = _drive(*arguments, 0, steps, pilot.station, pilot.observation.speed)[2]
    return _acceleration(*arguments, 0, pilot.station, pilot.observation.speed), reward < -NEAR_MISS / 4


@kernel
def _roll_out(
    world: SceneArrays,
    lateral: LateralProfile,
    orders: LongitudinalCommand,
    first: int,
    station: float,
    speed: float,
    until: int,
) -> tuple[float, float, float, float, int, int, bool]:
    station, speed, reward, outcome, way = _drive(world, lateral, orders, first, until, station, speed)
    if outcome == Outcome.CRASHES:
        return station, speed, reward, 0.0, outcome, way, True
    _, _, onward, later, later_way = _drive(world, lateral, orders, until, STEPS, station, speed)
    if later > Outcome.FINE:
        braking = LongitudinalCommand(0.0, min(station + speed * speed / 9, orders.stop_at), orders.standoff, False)
        onward = max(onward, _drive(world, lateral, braking, until, STEPS, station, speed)[2])
    if outcome == Outcome.FINE or later > max(outcome, Outcome.FINE.value):
        outcome = later
        way = later_way
    return station, speed, reward, onward, outcome, way, False


@inline
def _acceleration(
    world: SceneArrays, lateral: LateralProfile, orders: LongitudinalCommand, step: int, station: float, speed: float
) -> float:
    most = free_road_acceleration(world.road, lateral, station, speed, orders.speed, orders.stop_at, orders.aggressive)
    row = row_at(world.road, station)
    brake = world.road[row, BRAKING]
    hardest = world.road[row, HARDEST]
    if world.ground.disagreement and orders.speed > 0 and not orders.aggressive:
        wary = world.road[row, CAP] * max(1 - WARINESS * world.ground.disagreement, 0.4)
        most = min(most, cruising(speed, wary, most, brake))
    for way in range(len(world.ways) if orders.speed >= 0 else 0):
        other = world.trajectories[way, step]
        role = world.roles[way]
        gap = other.station - other.along - station - world.length / 2
        if (
            role.follower
            or step > world.ways[way].steps
            or other.station < station
            or gap > 20 + speed * (speed / (1.2 * brake) + max(world.road[row, HEADWAY] - 1.3, 0.0))
        ):
            continue
        # Braking is no escape from oncoming traffic, so only the offset that the ego is making for counts.
        aim = (
            lateral.offset
            if other.speed_along < -2 and lateral.back_start == math.inf
            else offset_at(lateral, other.station - other.along)
        )
        beside = abs(other.offset - aim) - other.across - world.width / 2
        if beside >= (SIDE_MARGIN if other.speed else 0.15):
            if role.merging and step < 15 and not (orders.aggressive and speed < other.speed_along - 1):
                most = min(most, cruising(speed, PAST_MERGING_CAR, most, brake))
            if role.occluder and beside < 1.6 and abs(aim) < 1.0:
                far_end = max(gap + 2 * other.along - 12.0, 0.0)
                most = min(most, cruising(speed, math.sqrt(PAST_HIDING_PLACE**2 + 2 * far_end), most, 1.5))
            making_a_gap = orders.aggressive and world.too_far < math.inf
            if role.hazard_cue and beside < 5.0 and abs(aim) < 1.0 and not making_a_gap:
                most = min(most, cruising(speed, math.sqrt(PAST_WARNING**2 + 3 * max(gap - 6.0, 0.0)), most, brake))
        elif orders.aggressive and abs(other.speed) > 3:
            # In a tight gap all that counts is not to gain on the leader. What crosses is gone in time, or a crash.
            if other.speed_along > 0.7 * other.speed and speed > other.speed_along - 1:
                most = min(most, following(speed, gap, other.speed_along, 2.0, 0.25, brake))
        else:
            standstill = orders.standoff if role.obstacle else QUEUE_GAP
            # Something that turns up inside the room kept for passing calls for a firm stop, not a violent one.
            standstill = min(standstill, max(gap - speed * speed / hardest, 2.0)) if speed > 0.3 else standstill
            # A leader may have better brakes.
            standstill += max(other.speed_along, 0.0) ** 2 / 2 * (1 / hardest - 1 / HARD_BRAKE)
            most = min(most, following(speed, gap, other.speed_along, standstill, world.road[row, HEADWAY], brake))
    return most


@kernel
def _drive(
    world: SceneArrays,
    lateral: LateralProfile,
    orders: LongitudinalCommand,
    first: int,
    last: int,
    station: float,
    speed: float,
) -> tuple[float, float, float, int, int]:
    """The station and speed at the end, the reward, the worst outcome, and the way that caused it."""
    reward = 0.0
    outcome = Outcome.FINE.value
    collision_object = -1
    felt = world.acceleration
    worst_scare = 0.0
    weight = DISCOUNT**first
    risk_weight = RISK_DISCOUNT**first
    adrift = lateral.back_start == math.inf and abs(lateral.offset) > 1.5 and lateral.offset != world.stop_offset
    for step in range(first, last):
        acceleration = max(_acceleration(world, lateral, orders, step, station, speed), -world.road[0, HARDEST])
        felt += (acceleration - felt) * (1.0 if first else STEP / (STEP + PEDAL_LAG))
        before = station
        next_speed = min(speed + felt * STEP, 0.0) if orders.speed < 0 else max(speed + felt * STEP, 0.0)
        station = station + (speed + next_speed) / 2 * STEP
        braked = (speed - next_speed) / STEP
        speed = next_speed
        offset = offset_at(lateral, station)
        gain, how = _worth_of_step(world, lateral, before, station, offset, speed, braked)
        strain = (
            1.5 * max(braked - world.road[0, BRAKING], 0.0) ** 2
            + HURRY * orders.aggressive
            + ADRIFT * adrift * abs(offset)
        )
        reward += weight * (gain - STEP * strain)
        outcome = how if outcome == Outcome.FINE or how > max(outcome, Outcome.FINE.value) else outcome

        x, y, yaw = place(world.table, station, offset)
        if abs(offset) > 1.0 and len(world.ground.drivable):
            reward -= weight * STEP * UNSURE_GROUND * _undrivable(world.ground, x, y)
        yaw += math.atan(slope_at(lateral, station - WHEELBASE_SHARE * world.length / 2))
        for way in range(len(world.ways)):
            other = world.trajectories[way, step + 1]
            role = world.roles[way]
            if (
                role.fast_follower
                and other.station < station + 5
                and abs(other.offset - offset) < other.across + world.width / 2
            ):
                reward -= weight * STEP * IN_THE_WAY
            if step >= world.ways[way].steps or abs(other.x - x) + abs(other.y - y) > 12 + world.ways[way].length + abs(
                other.speed
            ):
                continue
            scare = _scare(world, way, step + 1, (x, y, yaw, world.length, world.width), station, speed)
            if scare >= CRASH:
                return station, speed, reward - risk_weight * scare, Outcome.CRASHES.value, way
            if scare > worst_scare:
                reward = reward - risk_weight * (scare - worst_scare)
                worst_scare = scare
                if outcome <= Outcome.NEAR_MISS:
                    outcome = Outcome.NEAR_MISS.value
                    collision_object = way
        weight = weight * DISCOUNT
        risk_weight = risk_weight * RISK_DISCOUNT
    if last == STEPS and speed < 2.0 and lateral.back_start < math.inf:
        # Whatever comes next, beyond the horizon, would find it standing in the way.
        reward -= STUCK_OUT * (abs(offset_at(lateral, station)) > 1.0)
    return (
        station,
        speed,
        reward - STRANDED * (adrift and last == STEPS and not world.roles["fast_follower"].any()),
        outcome,
        collision_object,
    )


@inline
def _undrivable(ground: DrivableProbability, x: float, y: float) -> float:
    """The share of the sampled worlds in which a place is no road."""
    ahead, left = relative(x, y, *ground.centre)
    i = math.floor(ahead / CELL + STATE_CELLS / 2)
    j = math.floor(left / CELL + STATE_CELLS / 2)
    return 1.0 - ground.drivable[i, j] if 0 <= i < STATE_CELLS and 0 <= j < STATE_CELLS else 0.0


@inline
def _worth_of_step(
    world: SceneArrays,
    lateral: LateralProfile,
    before: float,
    station: float,
    offset: float,
    speed: float,
    braked: float,
) -> tuple[float, int]:
    """Progress, less what the road and the task hold against a step; and its outcome, were no one else there."""
    row = row_at(world.table, station)
    stop_target = world.stop_target
    to_berth = abs(offset - world.stop_offset)
    if abs(station - stop_target) < 2.0 and to_berth < 0.6 and speed < 1.0:
        return STEP * AT_BERTH, Outcome.ARRIVES.value
    left = offset + world.width / 2
    right = offset - world.width / 2
    road = world.road
    cost = OFF_COURSE * abs(offset) + WRONG_SIDE * max(left - road[row, OWN_LEFT], road[row, OWN_RIGHT] - right, 0.0)
    if lateral.offset != world.stop_offset or stop_target == math.inf:
        cost += OFF_ROAD * max(left - road[row, PAVED_LEFT] - 0.5, road[row, PAVED_RIGHT] - right - 0.5, 0.0)
    # The tyres could not follow the ramp at this speed.
    cost += SKIDDING * max(speed - 1.35 * lateral_speed_limit(lateral, station), 0.0)
    cost += LOST_RUN_UP * (speed < 2.0 and braked > -0.5 and world.too_far < station < world.touches_at + 1.0)
    gain = min(min(station, stop_target) - min(before, stop_target), STEP * road[row, CAP]) - STEP * cost
    if station < before:
        # It backs up only to make room, which is worth more than standing still.
        return 0.7 * (before - station), Outcome.FINE.value
    if station > max(before, world.line + 0.7) and before < world.line + 2 * world.length:
        return gain - OFFENCE * min(
            station - max(before, world.line + 0.7), world.length
        ) / world.length, Outcome.BREAKS_RULE.value
    if before <= stop_target + 2.0 < station:
        return gain - MISSED_BERTH, Outcome.MISSES_GOAL.value
    if stop_target - station < 8.0 and to_berth > 0.6 + 0.45 * max(stop_target - station, 0.0) and station > before:
        # Too late to move over: the nearer it gets, the surer it is to miss.
        return gain - MISSED_BERTH * min(station - before, 1.0) / 10, Outcome.MISSES_GOAL.value
    return gain, Outcome.FINE.value


@inline
def _scare(world: SceneArrays, way: int, step: int, ego: Box, station: float, speed: float) -> float:
    """The cost of how close the ego is to one other at one moment."""
    other = world.trajectories[way, step]
    length = world.ways[way].length
    width = world.ways[way].width
    if not (speed or other.speed):
        return 0.0
    if world.roles[way].follower and speed >= 0:
        return RAMMED * (
            step * STEP < 3.0
            and other.speed > speed
            and clearance(ego, (other.x, other.y, other.yaw, length + 2.0, width)) < 0
        )
    if clearance(ego, (other.x, other.y, other.yaw, length, width)) < 0.1:
        return CRASH * (1 + (abs(speed - other.speed_along) / 10 if speed else 0.0))
    if not other.speed:
        scraping = world.margin_scale * min(abs(speed) / 8, 1.0) ** 2
        return 0.1 * NEAR_MISS * scraping * (clearance(ego, (other.x, other.y, other.yaw, length, width)) < 0.22)
    # A mover may be a little early or late, and someone on foot may do anything.
    slack = world.margin_scale * min(abs(other.speed) * (0.25 + 0.06 * step * STEP), 7.0) + 0.4
    leading = other.station > station and other.speed_along > 0.8 * abs(other.speed)
    grown = length + (1.0 if leading else 2 * slack), width + (1.8 if length < 1.2 else 0.2)
    return (
        NEAR_MISS
        * (world.near_miss_weight if length > 3 else 1.0)
        * (clearance(ego, (other.x, other.y, other.yaw, *grown)) < 0.1)
    )
