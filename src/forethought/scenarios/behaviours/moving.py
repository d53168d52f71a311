"""Behaviours that move one actor."""

import math
from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from forethought.core.errors import InputError
from forethought.core.frames import relative
from forethought.core.vehicle import TICK
from forethought.maps.network import LaneKind
from forethought.maps.roadmap import LanePlace
from forethought.maps.routing import route_through
from forethought.scenarios.actor_spec import Speed
from forethought.scenarios.actors import HEADWAY, Motion
from forethought.scenarios.behaviours.base import Behaviour, Heeds, Positive, faces_along, set_heeds
from forethought.scenarios.conditions import NonNegative
from forethought.scenarios.places import MAX_OFF_ROAD, SIDES, AnyCase, Place, Point, lane_beside, spot_from
from forethought.scenarios.stage import Script, Stage


def _driver(stage: Stage, actor: str) -> np.void:
    """The actor's driver, put on the nearest lane first if it was standing or walking."""
    slot = stage.slots[actor]
    if stage.cast.drivers["motion"][slot] != Motion.ON_LANE:
        lane = stage.road_map.nearest(*stage.cast.pose(slot), radius=MAX_OFF_ROAD)
        if lane is None:
            raise InputError(f"'{actor}' cannot drive: it is off the road")
        stage.put_on_lane(slot, lane, stage.turns.get(actor))
    return stage.cast.drivers[slot]


def _place_of(driver: np.void) -> LanePlace:
    return LanePlace(int(driver["lane"]), float(driver["s"]))


class Drive(Behaviour):
    """Follow the lane from now on."""

    speed: Annotated[Speed | Literal["limit", "ego"], AnyCase] = "limit"
    """In m/s; or the lane's limit, or the ego's speed."""
    times: Annotated[float, Field(ge=0, le=10)] = 1.0
    """A factor on the speed: `{speed: ego, times: 0.8}`."""
    plus: Annotated[float, Field(ge=-100, le=100)] = 0.0
    """In m/s, added after `times`. It is not added to `limit`."""
    rate: Positive = 3.0
    """Of speeding up and of slowing, in m/s^2."""
    at_once: bool = False
    """Take the speed with no acceleration, as far as it can still stop behind the ego."""
    keeps_up: bool = False
    """Go on adjusting the speed as the ego's changes."""
    headway: NonNegative = HEADWAY
    """Seconds behind its leader."""
    heeds: Heeds = "all"

    def play(self, stage: Stage, actor: str) -> None:
        driver = _driver(stage, actor)
        speed = {"limit": math.nan, "ego": stage.ego.speed}[self.speed] if isinstance(self.speed, str) else self.speed
        driver["target_speed"] = np.maximum(speed * self.times + self.plus, 0)
        driver["eagerness"] = self.times
        driver["accelerate"] = self.rate
        driver["brake"] = self.rate
        driver["headway"] = self.headway
        if self.keeps_up:
            stage.act.scripts.append(self._keep_up(stage, actor))
        if self.at_once:
            slot = stage.slots[actor]
            room = max(stage.distance_to(stage.cast.pose(slot)) - 9.0, 0.0)
            stoppable_speed = stage.ego.speed + math.sqrt(10 * room)
            stage.cast.actors["speed"][slot] = np.fmin(driver["target_speed"], stoppable_speed)
        set_heeds(driver, self.heeds)

    def _keep_up(self, stage: Stage, actor: str) -> Script:
        while actor in stage.slots:
            stage.cast.drivers["target_speed"][stage.slots[actor]] = max(stage.ego.speed * self.times + self.plus, 0)
            yield


class Brake(Behaviour):
    """Slow at `rate`, in m/s^2. The step ends at rest."""

    rate: Positive = 6.0

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        driver["target_speed"] = 0.0
        driver["brake"] = self.rate
        while stage.cast.actors["speed"][stage.slots[actor]] > 0:
            yield


class Shift(Behaviour):
    """Move to an offset from the lane's centre, in metres to the left."""

    offset: Annotated[float, Field(ge=-100, le=100)] = 0.0
    seconds: Positive = 2.5

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        driver["offset_goal"] = self.offset
        driver["offset_rate"] = abs(self.offset - driver["offset"]) / self.seconds
        for _ in range(round(self.seconds / TICK)):
            yield


class ChangeLane(Behaviour):
    """Move over by some lanes. Onto a lane that it cannot follow, such as an oncoming one, it only shifts."""

    side: Annotated[Literal["left", "right", "ego"], AnyCase]
    """`ego` is the route's own lane."""
    lanes: Annotated[int, Field(ge=1)] = 1
    seconds: Positive = 2.5
    metres: Positive | None = None
    """Of road, in place of `seconds`."""

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        pose = stage.cast.pose(stage.slots[actor])
        here = _place_of(driver)
        if self.side == "ego":
            station = stage.route.path.locate(pose.x, pose.y, stage.station - 100, stage.station + 300)[0]
            target = stage.route.place(station)
        else:
            target, _ = lane_beside(stage.road_map, here, SIDES[self.side] * self.lanes, 0.0)
        centre = stage.road_map.pose(target)
        speed = float(stage.cast.actors["speed"][stage.slots[actor]])
        seconds = self.metres / max(speed, 1.0) if self.metres else self.seconds
        if stage.road_map.lanes["kind"][target.lane] == LaneKind.DRIVING and math.cos(centre.yaw - pose.yaw) > 0:
            stage.put_on_lane(stage.slots[actor], target, stage.turns.get(actor))
            return Shift(seconds=seconds).play(stage, actor)
        offset = relative(centre.x, centre.y, *stage.road_map.pose(here)[:3])[1]
        return Shift(offset=offset, seconds=seconds).play(stage, actor)


class Meet(Behaviour):
    """Time its drive so as to reach a point just as the ego reaches another."""

    at: Point
    ego_at: Point

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        speeds = stage.cast.actors["speed"]
        metres_left = route_through(stage.road_map, [self.at[:2]], _place_of(driver)).length
        station = stage.route.path.locate(self.ego_at[0], self.ego_at[1], stage.station, stage.station + 1000)[0]
        driver["accelerate"] = driver["brake"] = 8.0
        set_heeds(driver, "nothing")
        while metres_left > 0 and stage.station < station:
            timely_speed = metres_left * max(stage.ego.speed, 0.0) / max(station - stage.station, 1.0)
            driver["target_speed"] = min(timely_speed, 45.0)
            yield
            metres_left -= speeds[stage.slots[actor]] * TICK


class Cross(Behaviour):
    """Move straight ahead for a distance, and stop."""

    speed: Annotated[Positive, Field(le=100)] = 1.5
    distance: Positive = 10.0

    def play(self, stage: Stage, actor: str) -> Script:
        slot = stage.slots[actor]
        stage.cast.drivers["motion"][slot] = Motion.FREE
        stage.cast.actors["speed"][slot] = self.speed
        for _ in range(round(self.distance / self.speed / TICK)):
            yield
        stage.cast.actors["speed"][slot] = 0.0


class Move(Behaviour):
    """Change speed, heeding no one: along the lane if it is a vehicle that faces along one, and else straight ahead."""

    speed: Annotated[Speed | Literal["last"], AnyCase]
    """`last` is the last speed that it was given other than zero."""
    rate: Positive | None = None
    """Reach the speed at this many m/s^2. With none of `rate`, `seconds` and `metres`, it is reached at once."""
    seconds: Positive | None = None
    """Reach it in this time."""
    metres: Positive | None = None
    """Reach it over this distance."""
    straight: bool = False
    """Do not take to the lane, even if it faces along one."""
    stop_after_seconds: Positive = math.inf
    """Hold the speed for this long and then stand still, unless a later `move` has taken over."""
    stop_after_metres: Positive = math.inf
    """The same for a distance. With both, whichever comes first."""

    def play(self, stage: Stage, actor: str) -> Script:
        order = stage.last_moves[actor] = object()
        yield from self._reach_speed(stage, actor)
        if min(self.stop_after_seconds, self.stop_after_metres) == math.inf:
            return
        slot = stage.slots[actor]
        until = stage.time + self.stop_after_seconds - 1e-9
        metres_left = self.stop_after_metres
        while stage.last_moves[actor] is order:
            if stage.time >= until or metres_left <= 0:
                stage.cast.actors["speed"][slot] = stage.cast.drivers["target_speed"][slot] = 0.0
                return
            yield
            metres_left -= abs(stage.cast.actors["speed"][slot]) * TICK

    def _reach_speed(self, stage: Stage, actor: str) -> Script:
        slot = stage.slots[actor]
        speeds = stage.cast.actors["speed"]
        pose = stage.cast.pose(slot)
        body = stage.cast.bodies[slot]
        driver = stage.cast.drivers[slot]
        speed = stage.last_speeds.get(actor, 0.0) if self.speed == "last" else self.speed
        stage.last_speeds[actor] = speed or stage.last_speeds.get(actor, 0.0)
        lane = stage.road_map.nearest(*pose, radius=3.0)
        may_follow_lane = body and body.kind != "pedestrian" and not self.straight
        if may_follow_lane and lane and faces_along(stage, pose, lane):
            set_heeds(_driver(stage, actor), "nothing")
        seconds = self.seconds or (2 * self.metres / max(speed + speeds[slot], 0.1) if self.metres else 0.0)
        step = (self.rate or (abs(speed - speeds[slot]) / seconds if seconds else math.inf)) * TICK
        while True:
            speeds[slot] = driver["target_speed"] = min(max(speed, speeds[slot] - step), speeds[slot] + step)
            if speeds[slot] == speed:
                return
            yield


class GoTo(Behaviour):
    """Take the way to a point, at whatever speed it is given."""

    at: Point

    def play(self, stage: Stage, actor: str) -> None:
        driver = _driver(stage, actor)
        here = _place_of(driver)
        route = route_through(stage.road_map, [self.at[:2]], here)
        stage.put_on_lane(stage.slots[actor], here, None, [leg.lane for leg in route.legs])


class Teleport(Behaviour, Place):
    """Jump to a place, appearing first if absent. With `after`, `ahead` and `offset` count from that actor."""

    while_absent: ClassVar[bool] = True

    def play(self, stage: Stage, actor: str) -> None:
        if self.after is not None and self.after not in stage.slots:
            raise InputError(f"'{actor}' cannot be placed by '{self.after}', which is absent")
        if self.after is None:
            spot = stage.spot(self)
        else:
            spot = spot_from(stage.road_map, stage.cast.pose(stage.slots[self.after]), self.ahead, self.offset)
        Vanish().play(stage, actor)
        stage.slots[actor] = stage.spawners[actor](spot)


class KeepBeside(Behaviour):
    """Hold a sideways distance from another actor, to its left."""

    actor: str
    metres: float
    rate: Positive = 2.0
    """The fastest that it moves sideways, in m/s."""
    continuous: bool = True
    """If false, the step ends once the distance is reached."""

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        while self.actor in stage.slots:
            other = stage.cast.pose(stage.slots[self.actor])
            centre = stage.road_map.pose(_place_of(driver))
            driver["offset_goal"] = min(max(relative(other.x, other.y, *centre[:3])[1] + self.metres, -8), 8)
            driver["offset_rate"] = self.rate
            if not self.continuous and abs(driver["offset"] - driver["offset_goal"]) < 0.1:
                return
            yield


class Appear(Behaviour):
    """An actor whose script has this step is absent until then."""

    while_absent: ClassVar[bool] = True
    behind_ego: Annotated[Positive, Field(le=5000)] | None = None
    """Appear this many metres behind the ego, wherever that is by then."""

    def play(self, stage: Stage, actor: str) -> None:
        if actor not in stage.slots:
            place = Place(ahead=stage.station - self.behind_ego) if self.behind_ego else None
            stage.slots[actor] = stage.spawners[actor](stage.spot(place) if place else None)


class Vanish(Behaviour):
    """Take the actor off the stage, if it is there. `appear` or `teleport` can bring it back."""

    while_absent: ClassVar[bool] = True

    def play(self, stage: Stage, actor: str) -> None:
        if actor in stage.slots:
            stage.cast.remove(stage.slots.pop(actor))
