"""Background traffic: it exists around the ego, and vehicles that fall behind come back elsewhere."""

import math

import numpy as np

from forethought.core.frames import Pose, relative
from forethought.core.jit import inline, kernel
from forethought.core.observation import LIDAR_RANGE
from forethought.core.random import uniform
from forethought.maps.network import LEVEL_GAP, NONE, LaneKind, Network, points_in_square
from forethought.maps.roadmap import RoadMap
from forethought.scenarios.actors import EGO, HEADWAY, Body, Cast, Motion

LANE_METRES_EACH = 55.0
"""Of lane for each vehicle, when the radius is chosen to fit them."""
INDEXED_METRES = 2.0
"""About this much lane lies between the points of the spatial index."""
MIN_RADIUS = 140.0
"""Metres around the ego that traffic fills, at the least."""
OUT_OF_SIGHT = LIDAR_RANGE + 5
"""After the start, vehicles appear only this many metres from the ego, past the lidar's range."""
STUCK_SECONDS = 70.0
"""A vehicle that stands this long on the road is withdrawn."""
GRIDLOCK_SECONDS = 15.0
"""The same in a junction, where it blocks every arm."""
FLEET = (
    (0.3, Body("a car", "car", (4.5, 1.85, 1.5))),
    (0.25, Body("a hatchback", "car", (4.0, 1.8, 1.5))),
    (0.25, Body("an SUV", "car", (4.8, 1.95, 1.75))),
    (0.14, Body("a minivan", "car", (5.0, 2.0, 1.9))),
    (0.06, Body("a box truck", "truck", (6.5, 2.3, 3.0))),
)
"""Each kind of vehicle, after its share of the traffic."""


def radius_for(road_map: RoadMap, centre: Pose, vehicles: int) -> float:
    """The radius around the ego that has enough lane for the vehicles, or that holds the whole map."""
    radius = MIN_RADIUS
    lanes = road_map.lanes
    while radius < 5000:
        points = road_map.points_near(centre.x, centre.y, radius)
        usable = ((lanes["kind"] == LaneKind.DRIVING) & (lanes["junction"] == NONE))[points["lane"]]
        if INDEXED_METRES * usable.sum() >= vehicles * LANE_METRES_EACH:
            break
        radius *= 1.3
    return radius


def add_background_vehicles(cast: Cast, vehicles: int, rng: np.random.Generator) -> None:
    """Give slots to background vehicles. They are absent until `recycle_vehicles` finds each a place."""
    for model in rng.choice(len(FLEET), vehicles, p=[share for share, _ in FLEET]):
        slot = cast.add(FLEET[model][1], Pose(0, 0, 0))
        cast.actors["present"][slot] = False
        driver = cast.drivers[slot]
        driver["motion"] = Motion.ON_LANE
        driver["target_speed"] = math.nan
        driver["eagerness"] = rng.uniform(0.75, 1.0)
        driver["accelerate"] = rng.uniform(1.8, 2.6)
        driver["brake"] = 3.0
        driver["seed"] = rng.integers(2**31)
        driver["headway"] = HEADWAY
        driver["background"] = driver["heeds_actors"] = driver["heeds_rules"] = True


@kernel
def recycle_vehicles(
    network: Network,
    actors: np.ndarray,
    drivers: np.ndarray,
    closed: np.ndarray,
    radius: float,
    spacing: float,
    tick: int,
) -> None:
    """Withdraw the vehicles that are far away or stuck, and place the absent ones on lanes that are not closed.

    No more are placed than leave each `spacing` metres of lane.
    """
    ego = actors[EGO]
    places = np.empty(0, np.int32)
    room = 0.0
    for slot in range(len(actors)):
        actor = actors[slot]
        driver = drivers[slot]
        if not driver.background:
            continue
        if actor.present:
            away = max(abs(actor.x - ego.x), abs(actor.y - ego.y))
            stuck = driver.waited > (GRIDLOCK_SECONDS if network.lanes[driver.lane].junction != NONE else STUCK_SECONDS)
            if away > radius + 20 or driver.at_dead_end or stuck or closed[driver.lane]:
                # Absent until the next round, so that no one sees it jump.
                actor.present = False
            continue
        if not len(places):
            places = points_in_square(network, ego.x, ego.y, radius)
            for index in places:
                room += _is_open(network.lanes, closed, network.points[index].lane) * INDEXED_METRES / spacing
            for other in range(len(actors)):
                room -= drivers[other].background and actors[other].present
        for attempt in range(40 if room >= 1 else 0):
            index = places[int(uniform(driver.seed, tick, attempt) * len(places))]
            point = network.points[index]
            lane = network.lanes[point.lane]
            s = (index - lane.first_point) * lane.length / (lane.points - 1)
            if not _is_open(network.lanes, closed, point.lane) or point.width < 2.5 or lane.reach - s < 30:
                continue
            if math.hypot(point.x - ego.x, point.y - ego.y) < (OUT_OF_SIGHT if tick else 10):
                continue
            # Slow enough to stop for whatever the lane ends in.
            guarded = lane.stops > 0 or (
                lane.successors > 0 and network.lanes[network.successors[lane.first_successor]].junction != NONE
            )
            cruising_speed = min(point.limit, lane.prudent_speed) * driver.eagerness
            stoppable_speed = math.sqrt(4 * max(lane.length - s - 8, 0.0)) if guarded else math.inf
            speed = min(cruising_speed, stoppable_speed)
            if not (guarded and lane.length - s < 8) and _is_free(actors, point, speed):
                actor.x = point.x
                actor.y = point.y
                actor.z = point.z
                actor.yaw = point.yaw
                actor.speed = speed
                driver.lane = point.lane
                driver.s = s
                driver.offset = 0.0
                driver.waited = 0.0
                driver.granted = NONE
                driver.stopped_at = NONE
                driver.at_dead_end = False
                actor.present = True
                room -= 1
                break


@inline
def _is_open(lanes: np.ndarray, closed: np.ndarray, lane: int) -> bool:
    """Whether background traffic may appear on a lane."""
    return lanes[lane].kind == LaneKind.DRIVING and lanes[lane].junction == NONE and not closed[lane]


@kernel
def _is_free(actors: np.ndarray, point: np.void, speed: float) -> bool:
    """Whether a vehicle could appear at a lane's point at this speed, with a safe gap ahead and behind."""
    for other in actors:
        if other.present and abs(other.x - point["x"]) < 120 and abs(other.y - point["y"]) < 120:
            ahead, left = relative(other.x, other.y, point["x"], point["y"], point["yaw"])
            follower = speed if ahead > 0 else other.speed
            leader = other.speed if ahead > 0 else speed
            needed = 10.0 + 0.8 * follower + max(follower**2 - leader**2, 0.0) / 8
            same_way = math.cos(other.yaw - point["yaw"]) > 0
            wide = 2.8 + (0.1 * abs(ahead) if same_way and abs(other.yaw - point["yaw"]) > 0.05 else 0.0)
            if abs(ahead) < needed and abs(left) < wide and abs(other.z - point["z"]) < LEVEL_GAP:
                return False
    return True
