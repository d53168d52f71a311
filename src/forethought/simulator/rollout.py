"""Playing a maneuver forward against a forecast, with the controllers' own laws."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from forethought.control.ego import Ego
from forethought.control.lateral import LateralProfile, offset_at, slope_at
from forethought.control.longitudinal import LongitudinalCommand, longitudinal_command
from forethought.core.jit import kernel
from forethought.core.maneuver import Maneuver, ManeuverType
from forethought.core.outcome import Outcome
from forethought.core.path import place
from forethought.core.vehicle import PEDAL_LAG, WHEELBASE_SHARE
from forethought.simulator.motion.interaction import acceleration_in_traffic
from forethought.simulator.motion.scene import Scene, SceneArrays
from forethought.simulator.motion.scoring import proximity_cost, step_reward, undrivable_share
from forethought.worldmodel.forecast import STEP, STEPS

OUTCOMES = tuple(Outcome)
DELAYED_SPEED = 1.0
"""In m/s. A harmless maneuver that ends slower is a delay."""
OUT_OF_LANE = 1.2
"""Metres from the course."""
CLOSE_GAP = 1.0
"""Metres to an obstacle, for a maneuver that passes it or parks behind it."""


class FrenetState(NamedTuple):
    """The ego against its course, at a step of the forecast. Metres and m/s."""

    step: int
    station: float
    offset: float
    speed: float
    lateral: LateralProfile


class CostTerms(NamedTuple):
    """What has been taken off a rollout's progress, to the horizon. In metres, and discounted."""

    road: float = 0.0
    """Being off the course, on the wrong side or off the road, skidding, or not coming back."""
    effort: float = 0.0
    """Hard braking, and aggressive driving."""
    rules: float = 0.0
    """Running a signal, or obstructing a fast follower."""
    goal: float = 0.0
    """Missing the stop target. Resting there is negative."""
    proximity: float = 0.0
    """Collisions and near misses."""


class Prediction(NamedTuple):
    """Where a maneuver leads, and what that is worth in metres of progress."""

    state: FrenetState
    """When the next decision falls due."""
    reward: float
    """Up to that state."""
    value_to_go: float
    """From there to the horizon, by the better of holding the maneuver and braking."""
    outcome: Outcome
    """Of holding the maneuver to the horizon."""
    collision_object: str = ""
    """The words of what it hits, or nearly hits."""
    ended: bool = False
    """It has crashed by `state`, so there is nothing to search below."""
    costs: CostTerms = CostTerms()
    """Already counted in `reward` and `value_to_go`."""


class _Leg(NamedTuple):
    """The end of some steps of driving."""

    station: float
    speed: float
    reward: float
    outcome: int
    mode: int
    """Of what it hit or nearly hit, or -1."""
    costs: tuple[float, float, float, float, float]


class Rollout(NamedTuple):
    """What to play: from a state to the forecast step `until`, and on to the horizon."""

    state: FrenetState
    maneuver: Maneuver
    lateral: LateralProfile
    until: int


def roll_out(scene: Scene, rollouts: Sequence[Rollout]) -> list[Prediction]:
    """All in one compiled call, since handing the scene over costs as much as a rollout does."""
    if not rollouts:
        return []
    demands = _demands(scene, [one.maneuver for one in rollouts])
    rows = [
        (*lateral, *command, gap, state.step, state.station, state.speed, until)
        for (state, _, lateral, until), (command, gap) in zip(rollouts, demands, strict=True)
    ]
    predictions = []
    for (_, _, lateral, until), result in zip(
        rollouts, _roll_out_all(scene.arrays, np.array(rows)).tolist(), strict=True
    ):
        station, offset, speed, reward, value_to_go, outcome, mode, ended, *costs = result
        after = FrenetState(until, station, offset, speed, lateral)
        words = scene.words(int(mode)) if mode >= 0 else ""
        predictions.append(
            Prediction(after, reward, value_to_go, OUTCOMES[int(outcome)], words, bool(ended), CostTerms._make(costs))
        )
    return predictions


def acceleration_now(scene: Scene, ego: Ego) -> float:
    """What the ego's maneuver asks for, in m/s^2. It may have been begun since the scene was built."""
    command, gap = next(_demands(scene, [ego.maneuver]))
    return acceleration_in_traffic(scene.arrays, ego.lateral, command, gap, 0, ego.station, ego.speed)


def fails_within(scene: Scene, steps: int) -> bool:
    """Whether the maneuver in force comes to grief within some forecast steps."""
    ego = scene.ego
    command, gap = next(_demands(scene, [ego.maneuver]))
    reward = _reward(scene.arrays, ego.lateral, command, gap, steps, ego.station, ego.speed)
    return reward < -scene.settings.scoring.near_miss / 4


def _demands(scene: Scene, maneuvers: Sequence[Maneuver]) -> Iterator[tuple[LongitudinalCommand, float]]:
    """Each one's command, and the metres that it keeps to an obstacle ahead."""
    ego = scene.ego
    margins = scene.settings.margins
    dead_end = ego.dead_end
    # Getting back in comes before keeping room for the next pass.
    most = margins.queue_gap if abs(ego.offset) > OUT_OF_LANE and ego.speed > 3.0 else math.inf
    for maneuver in maneuvers:
        may_pass_later = maneuver.return_at == math.inf and maneuver.kind != ManeuverType.PULL_OVER
        yield longitudinal_command(maneuver, dead_end), min(margins.passing_room if may_pass_later else CLOSE_GAP, most)


@kernel
def _reward(
    scene: SceneArrays,
    lateral: LateralProfile,
    command: LongitudinalCommand,
    gap: float,
    steps: int,
    station: float,
    speed: float,
) -> float:
    """Numba returns a bare number far faster than a named tuple, and this is called at every step."""
    return _drive(scene, lateral, command, gap, 0, steps, station, speed).reward


@kernel
def _roll_out_all(scene: SceneArrays, rows: np.ndarray) -> np.ndarray:
    """`roll_out` packs the rows, and unpacks the results."""
    results = np.empty((len(rows), 13))
    for number in range(len(rows)):
        row = rows[number]
        lateral = LateralProfile(row[0], row[1], row[2], row[3], row[4], row[5], row[6])
        command = LongitudinalCommand(row[7], row[8], row[9] > 0)
        gap, first, start, start_speed, until = row[10:]
        station, speed, reward, value_to_go, outcome, mode, ended, costs = _roll_out(
            scene, lateral, command, gap, int(first), start, start_speed, int(until)
        )
        if outcome == Outcome.DELAY and abs(speed) >= DELAYED_SPEED:
            outcome = Outcome.PROGRESS.value
        results[number, :5] = station, offset_at(lateral, station), speed, reward, value_to_go
        results[number, 5:8] = float(outcome), float(mode), 1.0 * ended
        results[number, 8:] = costs
    return results


@kernel
def _roll_out(
    scene: SceneArrays,
    lateral: LateralProfile,
    command: LongitudinalCommand,
    gap: float,
    first: int,
    station: float,
    speed: float,
    until: int,
) -> tuple[float, float, float, float, int, int, bool, tuple[float, ...]]:
    leg = _drive(scene, lateral, command, gap, first, until, station, speed)
    if leg.outcome == Outcome.CRASH:
        return leg.station, leg.speed, leg.reward, 0.0, leg.outcome, leg.mode, True, leg.costs
    held = best = _drive(scene, lateral, command, gap, until, STEPS, leg.station, leg.speed)
    if held.outcome > Outcome.DELAY:
        braking = LongitudinalCommand(0.0, min(leg.station + leg.speed * leg.speed / 9, command.stop_at), False)
        braked = _drive(scene, lateral, braking, gap, until, STEPS, leg.station, leg.speed)
        best = braked if braked.reward > held.reward else held
    worst = held if _outweighs(held.outcome, leg.outcome) else leg
    now = leg.costs
    later = best.costs
    costs = now[0] + later[0], now[1] + later[1], now[2] + later[2], now[3] + later[3], now[4] + later[4]
    return leg.station, leg.speed, leg.reward, best.reward, worst.outcome, worst.mode, False, costs


@kernel
def _outweighs(outcome: int, so_far: int) -> bool:
    """Harm outweighs arriving, and arriving outweighs a step of no consequence."""
    return so_far == Outcome.DELAY or outcome > max(so_far, Outcome.DELAY.value)


@kernel
def _drive(
    scene: SceneArrays,
    lateral: LateralProfile,
    command: LongitudinalCommand,
    gap: float,
    first: int,
    last: int,
    station: float,
    speed: float,
) -> _Leg:
    config = scene.config[0]
    reward = road = effort = rules = goal = proximity = worst_proximity = 0.0
    outcome = Outcome.DELAY.value
    nearest = -1
    lagged_acceleration = scene.acceleration
    weight = config.discount**first
    risk_weight = config.risk_discount**first
    no_return = lateral.back_start == math.inf and abs(lateral.offset) > 1.5 and lateral.offset != scene.stop_offset
    for step in range(first, last):
        # Move.
        asked = acceleration_in_traffic(scene, lateral, command, gap, step, station, speed)
        asked = max(asked, -scene.limits.max_deceleration)
        lagged_acceleration += (asked - lagged_acceleration) * (1.0 if first else STEP / (STEP + PEDAL_LAG))
        next_speed = speed + lagged_acceleration * STEP
        next_speed = min(next_speed, 0.0) if command.speed < 0 else max(next_speed, 0.0)
        before = station
        station += (speed + next_speed) / 2 * STEP
        deceleration = (speed - next_speed) / STEP
        speed = next_speed
        offset = offset_at(lateral, station)
        x, y, yaw = place(scene.table, station, offset)
        yaw += math.atan(slope_at(lateral, station - WHEELBASE_SHARE * scene.length / 2))

        # Score the step against the road and the task.
        alone = step_reward(scene, lateral, before, station, offset, speed, deceleration)
        beyond_comfort = max(deceleration - scene.limits.comfort_deceleration, 0.0)
        effort_rate = config.hard_braking * beyond_comfort**2 + config.aggressive * command.aggressive
        no_return_rate = config.off_route_no_return * no_return * abs(offset)
        reward += weight * (alone.total - STEP * (effort_rate + no_return_rate))
        road += weight * (alone.road_cost + STEP * no_return_rate)
        effort += weight * STEP * effort_rate
        rules += weight * alone.rules_cost
        goal += weight * alone.goal_cost
        outcome = alone.outcome if _outweighs(alone.outcome, outcome) else outcome
        if abs(offset) > 1.0 and len(scene.drivable.drivable):
            cost = weight * STEP * config.unsure_ground * undrivable_share(scene.drivable, x, y)
            reward -= cost
            road += cost

        # And against the others.
        for mode in range(len(scene.modes)):
            other = scene.trajectories[mode, step + 1]
            in_its_way = other.station < station + 5 and abs(other.offset - offset) < other.across + scene.width / 2
            if scene.relations[mode].fast_follower and in_its_way:
                reward -= weight * STEP * config.obstructing
                rules += weight * STEP * config.obstructing
            reach = 12 + scene.modes[mode].length + abs(other.speed)
            if step >= scene.modes[mode].steps or abs(other.x - x) + abs(other.y - y) > reach:
                continue
            box = x, y, yaw, scene.length, scene.width
            cost, collides = proximity_cost(scene, mode, step + 1, box, station, speed)
            if collides:
                costs = road, effort, rules, goal, proximity + risk_weight * cost
                return _Leg(station, speed, reward - risk_weight * cost, Outcome.CRASH.value, mode, costs)
            if cost > worst_proximity:
                # A near miss lasts for several steps, and counts once.
                reward -= risk_weight * (cost - worst_proximity)
                proximity += risk_weight * (cost - worst_proximity)
                worst_proximity = cost
                if outcome <= Outcome.NEAR_MISS:
                    outcome = Outcome.NEAR_MISS.value
                    nearest = mode
        weight *= config.discount
        risk_weight *= config.risk_discount

    if last == STEPS:
        # Whatever comes next, beyond the horizon, would find it standing in the way.
        stuck = speed < 2.0 and lateral.back_start < math.inf and abs(offset_at(lateral, station)) > 1.0
        stranded = no_return and not scene.relations["fast_follower"].any()
        cost = config.stopped_off_lane * stuck + config.no_return * stranded
        reward -= cost
        road += cost
    return _Leg(station, speed, reward, outcome, nearest, (road, effort, rules, goal, proximity))
