"""The state of a running scenario: what scripts act on, criteria judge and a back end shows."""

import bisect
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

import numpy as np

from forethought.core.errors import InputError
from forethought.core.frames import Pose, relative
from forethought.core.jit import kernel
from forethought.core.maneuver import Turn
from forethought.core.vehicle import PHYSICS_HZ, Control, EgoState
from forethought.maps.network import LEVEL_GAP, NONE, LaneKind, Network, match_lanes, point_index
from forethought.maps.roadmap import LanePlace
from forethought.maps.route import Route
from forethought.maps.routing import route_ahead
from forethought.scenarios.actors import EGO, Body, Cast, Motion
from forethought.scenarios.lights import signal_at
from forethought.scenarios.places import Place, Spot, find_spot
from forethought.scenarios.traffic.background import MIN_RADIUS, add_background_vehicles, radius_for, recycle_vehicles
from forethought.scenarios.traffic.driving import TrafficConfig, drive
from forethought.scenarios.traffic.occupancy import empty_occupancy

Script = Iterator[None]
"""Yields once for each tick that it waits."""
PLAN_METRES = 600.0
"""How much road an actor's turns are planned for when it is put on a lane."""
U_TURN_METRES = 15.0
"""The room that it takes to straighten up after a U-turn."""


class LanePosition(NamedTuple):
    """The driving lane under the ego, or the nearest."""

    lane: int
    offset: float
    """Metres to the left of the lane's centre, as the lane runs."""
    width: float
    yaw: float
    limit: float
    """In m/s. Zero where no lane is near, and `lane` is `NONE`."""
    in_junction: bool
    off_lane: float
    """Metres outside the nearest driving or parking lane."""


class Contact(NamedTuple):
    """Something that the ego touched in a tick, as a back end reports it."""

    slot: int
    """`NONE` for scenery."""
    words: str
    speed: float
    """The ego's just before, in m/s."""


class Infraction(NamedTuple):
    """One offence, at a time in seconds from the start of the episode."""

    kind: str
    """The leaderboard's key."""
    time: float
    message: str
    percent: float = 0.0
    """Of the route, for driving off its lanes; of the traffic's speed, for driving slowly."""


class Faults(NamedTuple):
    """Shares of what the controls would otherwise do, a steer that is always added, and the road's friction."""

    engine: float = 1.0
    brakes: float = 1.0
    steering: float = 1.0
    bias: float = 0.0
    grip: float | None = None

    def apply(self, control: Control) -> Control:
        steer = min(max(control.steer * self.steering + self.bias, -1.0), 1.0)
        return Control(steer, control.throttle * self.engine, control.brake * self.brakes)


class Act:
    """Scripts that end together, with whatever they have set undone."""

    def __init__(self) -> None:
        self.scripts: list[Script] = []
        self.over = False
        self._undo: list[Callable[[], object]] = []

    def on_end(self, undo: Callable[..., object], *arguments: object) -> None:
        """Call `undo(*arguments)` when the act ends. The latest to be added is called first."""
        self._undo.append(partial(undo, *arguments))

    def step(self) -> None:
        """A script that another appends takes its first step in the same tick."""
        self.scripts = [script for script in self.scripts if next(script, StopIteration) is not StopIteration]
        while self.over and self._undo:
            self._undo.pop()()


class Stage:
    """The actors, lights and scripts of one episode, and where the ego is among them.

    Each tick, a back end moves the ego and `update_ego` records it, and `advance` moves everyone else. Poses are in the
    map's frame. A station is a distance along the route in metres, and a slot is an actor's row in `cast`.
    """

    def __init__(self, route: Route, ego: Body, start: EgoState, capacity: int, seed: int) -> None:
        """`route` is the scenario's or, with none, the way straight on."""
        self.route = route
        self.road_map = route.road_map
        self.seed = seed
        self.rng = np.random.default_rng([seed, 1])
        self.ticks = 0
        self.source = "scenario"
        """The file to name if a step proves impossible only when it is played."""
        self.cast = Cast(capacity)
        self.cast.add(ego, start.pose, start.speed)
        self.ego_size = ego.size
        self.slots: dict[str, int] = {"ego": EGO}
        """Of the named actors that are present."""
        self.stations: dict[str, float] = {"ego": 0.0}
        """Where along the route each named actor starts."""
        self.turns: dict[str, Sequence[Turn]] = {}
        """The ways that named actors take at junctions, where their file gives any."""
        self.last_speeds: dict[str, float] = {}
        """The last speed other than zero that a `move` gave each actor, in m/s."""
        self.last_moves: dict[str, object] = {}
        """A token of each actor's latest `move`, by which an earlier one sees that it has been replaced."""
        self.spawners: dict[str, Callable[[Spot | None], int]] = {}
        """Puts a named actor on the stage, at its own spot or another, and returns its slot."""
        self.act = Act()
        """The one whose scripts are being set up or stepped."""
        self.acts = [self.act]
        self._scheduled: list[tuple[float, Act]] = []
        """Acts yet to start, each with its station. The next is last."""
        self.task = ""
        """What the agent is told now."""
        self.answer = ""
        """What it will be told if it asks."""
        self.refused = False
        """Whether it has refused the task."""
        self.last_swing: Pose | None = None
        """Where the ego last was partway round a U-turn that a goal asks for."""
        self.weather: dict[str, float] = {}
        self.story: Literal["running", "complete", "stopped"] = "running"
        self.story_log: list[tuple[float, str]] = []
        """When each of a storyboard's actions began."""
        self.control_noise = Control()
        self.faults = Faults()
        self.needs_friction = False
        """A script will change the road's grip, which not every back end can do."""
        self.wrong_way_allowed: set[Act] = set()
        """The running acts that excuse driving on the oncoming side."""
        self.timed_acts: set[Act] = set()
        """The acts whose timeout is running. While there is one, an ego at rest does not count as blocked."""
        self.pending_infractions: list[Infraction] = []
        """Found by scripts, for the referee to collect."""
        self.pending_checks: list[Callable[[], None]] = []
        """Judgements that scripts have yet to make, which the end of the route must not cut off."""
        self.touching = NONE
        """The slot of the actor that the ego is in contact with."""
        self.held_lights = np.zeros(len(self.road_map.network.stops), np.int8)
        """The `Signal` that a script holds each stop line at. `Signal.NONE` leaves it to its cycle."""
        self.closed_lanes = np.zeros(len(self.road_map.lanes), np.int16)
        """Above zero where background traffic may not appear."""
        self._traffic_config = TrafficConfig(np.zeros(0, np.int32), self.held_lights, seed, math.inf)
        self._occupancy = empty_occupancy(len(self.road_map.lanes), capacity)
        self._traffic_radius = 0.0
        self.station = 0.0
        """The ego's, in metres along the route."""
        self.offset = 0.0
        """The ego's, in metres to the left of the route."""
        self.update_ego(start)

    @property
    def time(self) -> float:
        """Seconds since the episode began."""
        return self.ticks / PHYSICS_HZ

    def add_traffic(self, vehicles: int, spacing: float | None) -> None:
        """Surround the ego with background vehicles. With `spacing`, at most one for so many metres of lane."""
        add_background_vehicles(self.cast, vehicles, np.random.default_rng([self.seed, 2]))
        self._traffic_radius = MIN_RADIUS if spacing else radius_for(self.road_map, self.ego.pose, vehicles)
        self._traffic_spacing = spacing or 1.0
        self._recycle_traffic()

    def spot(self, place: Place, width: float = 2.0) -> Spot:
        """Where a file's place lies on the map, for a thing of this width in metres."""
        if place.after is not None and place.after not in self.stations:
            raise InputError(f"`after` names '{place.after}', which is not an earlier actor")
        return find_spot(self.route, place, width, self.stations[place.after] if place.after else 0.0)

    def put_on_lane(self, slot: int, lane: LanePlace, turns: Sequence[Turn] | None, plan: Sequence[int] = ()) -> None:
        """Have an actor drive from where it is: along given lanes, by given turns, or else along the ego's route."""
        driver = self.cast.drivers[slot]
        pose = self.cast.pose(slot)
        offset = relative(pose.x, pose.y, *self.road_map.pose(lane)[:3])[1]
        if not plan and turns is not None:
            plan = [leg.lane for leg in route_ahead(self.road_map, lane, PLAN_METRES, turns).legs]
        elif not plan:
            station = self.route.path.locate(pose.x, pose.y, self.station - 200, self.station + 400)[0]
            row = self.route.path.index(station)
            plan = list(dict.fromkeys(self.route.lane[row:][: int(2 * PLAN_METRES)].tolist()))
        plans = self._traffic_config.plans
        self._traffic_config = self._traffic_config._replace(plans=np.append(plans, np.array(plan, np.int32)))
        driver["motion"] = Motion.ON_LANE
        driver["plan_first"] = len(plans)
        driver["plan_end"] = len(plans) + len(plan)
        driver["lane"] = lane.lane
        driver["s"] = lane.s
        driver["offset"] = offset
        driver["offset_goal"] = offset
        driver["granted"] = driver["stopped_at"] = NONE

    def is_clear(self, pose: Pose, speed: float, length: float) -> bool:
        """Whether a vehicle could appear here without being in someone, or about to run into the ego."""
        actors = self.cast.actors[self.cast.actors["present"]]
        ahead, left = pose.to_local(np.column_stack([actors["x"], actors["y"]])).T
        touching = (actors["length"] + length) / 2 + 0.5
        reach = touching.copy()
        head_on = math.cos(self.ego.pose.yaw - pose.yaw) < -0.5
        reach[EGO] += 2.5 * (speed + max(self.ego.speed, 0.0)) if head_on else 1.5 * speed
        in_line = (abs(left) < 2.0) & (abs(actors["z"] - pose.z) < LEVEL_GAP)
        return not (in_line & (ahead > -touching) & (ahead < reach)).any()

    def close_lanes(self, lanes: Sequence[int]) -> None:
        """Take background traffic off some lanes, and keep it off until the act ends."""
        lanes = sorted(set(lanes))
        self.closed_lanes[lanes] += 1
        self.act.on_end(np.subtract.at, self.closed_lanes, np.array(lanes, int), 1)
        drivers = self.cast.drivers
        self.cast.actors["present"][drivers["background"] & np.isin(drivers["lane"], lanes)] = False

    def limit_traffic(self, speed: float) -> None:
        """Cap the speed of background traffic, in m/s."""
        self._traffic_config = self._traffic_config._replace(top_speed=float(speed))

    def signal(self, stop: int) -> int:
        """The `Signal` that a stop line shows now. `stop` is its row in the network's stops."""
        return signal_at(self.road_map.network.stops, self.held_lights, stop, self.time, self.seed)

    def schedule(self, act: Act, station: float) -> None:
        """Start an act once the ego has reached a station."""
        bisect.insort(self._scheduled, (station, act), key=lambda scheduled: -scheduled[0])

    def run_scripts(self) -> None:
        """Start the acts that the ego has reached, and step every script once."""
        while self._scheduled and self._scheduled[-1][0] <= max(self.station, 0.0):
            self.acts.append(self._scheduled.pop()[1])
        for self.act in self.acts:  # noqa: B020
            self.act.step()
        self.acts = [act for act in self.acts if not act.over]

    def advance(self) -> None:
        """Move everyone but the ego by one tick."""
        drive(
            self.road_map.network,
            self._occupancy,
            self._traffic_config,
            self.cast.actors,
            self.cast.drivers,
            self.ticks,
        )
        self.ticks += 1
        try:
            self.run_scripts()
        except InputError as error:
            raise InputError(f"{self.source}: at {self.time:g} s: {error}") from error
        if self._traffic_radius and self.ticks % PHYSICS_HZ == 0:
            self._recycle_traffic()

    def _recycle_traffic(self) -> None:
        recycle_vehicles(
            self.road_map.network,
            self.cast.actors,
            self.cast.drivers,
            self.closed_lanes,
            self._traffic_radius,
            self._traffic_spacing,
            self.ticks,
        )

    def update_ego(self, ego: EgoState) -> None:
        """Record where the back end has put the ego, and locate it on the route and on a lane."""
        self.ego = ego
        self.station, self.offset = self.route.path.locate(ego.pose.x, ego.pose.y, self.station - 5, self.station + 10)
        self.lane_position = LanePosition(
            *_locate_ego(self.road_map.network, self._occupancy.matches, self.cast.actors, *ego.pose, ego.speed)
        )

    @property
    def road_yaw(self) -> float:
        """The direction of the road under the ego: of its two, the one that the ego faces."""
        yaw = self.lane_position.yaw
        return yaw if math.cos(yaw - self.ego.pose.yaw) >= 0 else yaw + math.pi

    @property
    def on_wrong_side(self) -> bool:
        """The ego's centre is in or beyond a lane that runs against it."""
        return not self.lane_position.in_junction and math.cos(self.lane_position.yaw - self.ego.pose.yaw) < -0.5

    @property
    def is_turning_back(self) -> bool:
        """The ego is making a U-turn that a goal asks for, or straightening up after it."""
        return self.last_swing is not None and self.distance_to(self.last_swing) < U_TURN_METRES

    def actors_within(self, metres: float) -> list[int]:
        """The slots of the others on the ego's level whose ends may be that near to its centre, nearest first."""
        actors = self.cast.actors
        ego = self.ego.pose
        distances = np.hypot(actors["x"] - ego.x, actors["y"] - ego.y) - actors["length"] / 2
        near = actors["present"] & (distances < metres) & (abs(actors["z"] - ego.z) < LEVEL_GAP + 0.1 * metres)
        near[EGO] = False
        return sorted(np.flatnonzero(near).tolist(), key=distances.__getitem__)

    def distance_to(self, pose: Pose) -> float:
        """Metres from the ego's centre, ignoring height."""
        return math.hypot(pose.x - self.ego.pose.x, pose.y - self.ego.pose.y)


@kernel
def _locate_ego(
    network: Network, matches: np.ndarray, actors: np.ndarray, x: float, y: float, yaw: float, z: float, speed: float
) -> tuple[int, float, float, float, float, bool, float]:
    """Write the ego's row, and return its `LanePosition`."""
    ego = actors[EGO]
    ego.x = x
    ego.y = y
    ego.yaw = yaw
    ego.z = z
    ego.speed = speed
    best = NONE
    least = math.inf
    off_lane = math.inf
    for radius in (4.0, 20.0):
        for number in range(match_lanes(network, x, y, radius, LaneKind.PARKING.value, matches)):
            match = matches[number]
            lane = network.lanes[match.lane]
            if abs(match.z - z) < LEVEL_GAP:
                off_lane = min(off_lane, match.distance - match.width / 2)
                # Lanes overlap only in junctions, so only there does the direction pick between them.
                misfit = match.distance + (lane.junction != NONE) * (1 - math.cos(match.yaw - yaw))
                if lane.kind == LaneKind.DRIVING and misfit < least:
                    best = number
                    least = misfit
        if best != NONE:
            match = matches[best]
            limit = network.points[point_index(network.lanes, match.lane, match.s)[0]].limit
            in_junction = network.lanes[match.lane].junction != NONE
            return match.lane, match.offset, match.width, match.yaw, limit, in_junction, off_lane
    return NONE, 0.0, 0.0, yaw, 0.0, False, math.inf
