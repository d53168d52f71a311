"""Where the cars of a LaMPilot sample are when the command is given, and how they drive on.

The random draws come in the order of theirs, so that a seed gives the same cars.
"""

import math
from typing import NamedTuple

import numpy as np

from forethought.bench.lampilot_data import Environment, Sample
from forethought.bench.lampilot_roads import ARM_END, ARM_SPEED, SIGNED_SPEED, arm_pose, highway_lanes, highway_pose
from forethought.core.frames import Pose
from forethought.scenarios.actors import EGO
from forethought.scenarios.behaviours.base import set_heeds
from forethought.scenarios.stage import Script, Stage

CAR_LENGTH = 5.0
CAR_SIZE = (CAR_LENGTH, 2.0, 1.5)
HIGHWAY_SPEED = 31.2928
"""Their limit, in m/s. Traffic keeps to it."""
RAMP_SPEED = 24.5872
STRETCHES = (
    ((0, 1), HIGHWAY_SPEED),
    ((0, 1, 1), HIGHWAY_SPEED),
    ((0, 1), HIGHWAY_SPEED),
    ((1,), RAMP_SPEED),
    ((1,), RAMP_SPEED),
)
"""For each stretch of their road with a ramp: which of our lanes its own stand for, and its limit."""
HEADWAY = 1.5
"""In seconds."""
WARM_UP_STEPS = 30
STEP_SECONDS = 0.1
KEPT_BEHIND = 300.0
KEPT_AHEAD = 800.0
"""Metres from the ego. Cars further off at the start are left out."""
FROM_THE_RIGHT = math.pi
FROM_THE_LEFT = 0.0
"""The headings of cross traffic."""


class Car(NamedTuple):
    """Speeds are in m/s."""

    pose: Pose
    speed: float
    wanted_speed: float


class Start(NamedTuple):
    """The moment at which the command is given."""

    ego: Car
    cars: list[Car]

    def in_lane(self) -> list[tuple[float, Car]]:
        """The cars in the ego's lane of a highway, from the rearmost, each with its metres ahead of the ego."""
        return sorted((car.pose.x - self.ego.pose.x, car) for car in self.cars if car.pose.y == self.ego.pose.y)

    def leader(self) -> tuple[float, float]:
        """The metres to the next of them, between centres, and its speed. Both are infinite if there is none."""
        return next(((gap, car.speed) for gap, car in self.in_lane() if gap > 0), (math.inf, math.inf))


class _Drawn(NamedTuple):
    """A car in the warm-up. At the junction its `lane` is its heading. `exponent` is that of the IDM."""

    lane: float
    metres: float
    speed: float
    exponent: float
    keeps_lane: bool = True


def start_of(sample: Sample) -> Start:
    """From the sample's own parameters and seed."""
    rng = np.random.default_rng(sample.seed)
    return _junction_start(sample.env, rng) if sample.env.is_junction else _highway_start(sample.env, rng)


def _highway_start(env: Environment, rng: np.random.Generator) -> Start:
    given = env.ego_vehicle
    first_x = sum(env.stage_length[:-1]) + given.start_position[0]
    drawn = [_Drawn(given.start_lane_index[2], first_x, given.speed, 0.0)]
    x = 12.0
    for number in range(env.vehicles_count):
        lane, limit = _draw_lane(env, rng, is_first=not number)
        speed = rng.uniform(0.8 * limit, 1.1 * limit)
        x += (12 + speed) / env.vehicles_density * rng.uniform(0.7, 1.3)
        drawn.append(_Drawn(lane, x, speed, _exponent(rng), keeps_lane=limit == RAMP_SPEED))
    near = [car for car in drawn if -KEPT_BEHIND < car.metres - first_x < KEPT_AHEAD]
    ego, *cars = (
        Car(highway_pose(car.metres, int(car.lane)), car.speed, wanted)
        for car, wanted in _warm_up(near, HIGHWAY_SPEED, env.lanes - env.has_emergency_lane)
    )
    gap, lead_speed = Start(ego, cars).leader()
    return Start(ego._replace(speed=lead_speed if gap < 50 else HIGHWAY_SPEED), cars)


def _draw_lane(env: Environment, rng: np.random.Generator, is_first: bool) -> tuple[int, float]:
    """A car's lane, and the limit that its speed is drawn from."""
    if env.has_emergency_lane:
        return int(rng.integers(env.lanes - 1)), HIGHWAY_SPEED
    lanes, limit = STRETCHES[0 if is_first else rng.integers(len(STRETCHES))]
    # Most cars of the ramp are put beyond its end, and steer straight into the right lane.
    return lanes[rng.integers(len(lanes))], limit


def _junction_start(env: Environment, rng: np.random.Generator) -> Start:
    drawn: list[_Drawn] = []
    for yaw, count, chance in (
        (FROM_THE_RIGHT, env.num_vehicles_right, env.spawn_probability_right),
        (FROM_THE_LEFT, env.num_vehicles_left, env.spawn_probability_left),
    ):
        for along in np.linspace(0, 100, count):
            if rng.uniform() > chance:
                continue
            # They draw a route, and do not use it.
            rng.choice(4, size=2, replace=False)
            metres = along + 5 + rng.normal(0, 0.1) - ARM_END
            speed = rng.normal(8, 0.5)
            if all(math.dist(arm_pose(yaw, metres)[:2], arm_pose(car.lane, car.metres)[:2]) >= 15 for car in drawn):
                drawn.append(_Drawn(yaw, metres, speed, _exponent(rng)))
    warmed = _warm_up(drawn, ARM_SPEED) if drawn else []
    cars = [Car(arm_pose(car.lane, car.metres), car.speed, wanted) for car, wanted in warmed]
    return Start(Car(arm_pose(math.pi / 2, 10 - ARM_END), ARM_SPEED, ARM_SPEED), cars)


def _exponent(rng: np.random.Generator) -> float:
    return rng.uniform(3.5, 4.5)


def _warm_up(cars: list[_Drawn], limit: float, lanes: int = 0) -> list[tuple[_Drawn, float]]:
    """Each car after 3 s of highway-env's IDM, and the speed that it wants.

    On a highway, of so many `lanes`, the first car is the ego, which coasts. Others may change lane, by MOBIL.
    """
    lane, metres, speed, exponent, keeps_lane = np.array(cars).T
    wanted = np.minimum(speed, limit)

    def accelerations(lane: np.ndarray) -> np.ndarray:
        ahead = metres - metres[:, None]
        gaps = np.where((lane == lane[:, None]) & (ahead > 0), ahead, np.inf)
        closing = speed - speed[gaps.argmin(1)]
        wanted_gap = 2 * CAR_LENGTH + HEADWAY * speed + speed * closing / (2 * math.sqrt(15))
        return 3 * (1 - (speed / wanted) ** exponent - (wanted_gap / gaps.min(1)) ** 2)

    def gains_by(car: int, other: float) -> bool:
        after = accelerations(np.where(np.arange(len(cars)) == car, other, lane))
        behind = np.flatnonzero((lane == other) & (metres < metres[car]))
        follower = behind[metres[behind].argmax()] if len(behind) else None
        # Their drivers take the ego for one that would have to brake hard, and so never move in ahead of it.
        safe = follower is None or (follower != EGO and after[follower] >= -2)
        return bool(safe and after[car] - acceleration[car] >= 0.2)

    for step in range(WARM_UP_STEPS):
        acceleration = accelerations(lane)
        # A driver thinks of changing lane once a second, and its first change takes over half a second.
        for car in np.flatnonzero((keeps_lane == 0) & (np.arange(len(cars)) % 10 == step % 10) & (step > 5)).tolist():
            beside = (other for other in (lane[car] + 1, lane[car] - 1) if 0 <= other < lanes)
            lane[car] = next((other for other in beside if gains_by(car, other)), lane[car])
        acceleration = np.clip(acceleration, -6, 6)
        if lanes:
            acceleration[EGO] = min(SIGNED_SPEED - speed[EGO], 0)
        metres += speed * STEP_SECONDS
        speed[:] = np.maximum(speed + acceleration * STEP_SECONDS, 0)
    return [(_Drawn(*row), most) for *row, most in np.column_stack([lane, metres, speed, exponent, wanted]).tolist()]


def set_drivers(stage: Stage, start: Start, at_junction: bool) -> None:
    """Have the cars of a start drive on. They are on the stage already, in its order."""
    for slot, car in enumerate(start.cars, EGO + 1):
        _put_on_lane(stage, slot, car.pose)
        driver = stage.cast.drivers[slot]
        driver["target_speed"] = car.wanted_speed
        driver["headway"] = HEADWAY
        # Or the map's prudent speed would hold it below the one that it wants.
        driver["eagerness"] = math.inf
        # Cross traffic must not give way to an ego that pulls out.
        set_heeds(driver, "actors" if at_junction else "all")
    stage.act.scripts.append(_turn_round_at_the_ends(stage) if at_junction else _change_lanes(stage))


def _put_on_lane(stage: Stage, slot: int, pose: Pose) -> None:
    place = stage.road_map.nearest(*pose)
    assert place
    stage.put_on_lane(slot, place, turns=())


def _change_lanes(stage: Stage) -> Script:
    """Only background traffic changes lane. As in the warm-up, a car that the ego would then follow does not."""
    while True:
        actors = stage.cast.actors
        aside = abs(highway_lanes(actors["y"]) - highway_lanes(actors["y"][EGO]))
        ahead = actors["present"] & (actors["x"] > actors["x"][EGO])
        leader_x = actors["x"][ahead & (aside == 0)].min(initial=math.inf)
        free = actors["present"] & ~(ahead & (aside == 1) & (actors["x"] < leader_x))
        stage.cast.drivers["background"][EGO + 1 :] = free[EGO + 1 :]
        yield


def _turn_round_at_the_ends(stage: Stage) -> Script:
    actors = stage.cast.actors
    while True:
        leaving = actors["present"] & (actors["x"] * np.cos(actors["yaw"]) > ARM_END - 1)
        leaving[EGO] = False
        for slot in np.flatnonzero(leaving).tolist():
            pose = arm_pose(actors["yaw"][slot] + math.pi, 1 - ARM_END)
            for key in ("x", "y", "yaw"):
                actors[key][slot] = getattr(pose, key)
            _put_on_lane(stage, slot, pose)
        yield
