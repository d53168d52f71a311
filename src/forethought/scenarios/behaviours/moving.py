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
from forethought.scenarios.behaviours.base import Behaviour, Positive
from forethought.scenarios.conditions import NonNegative
from forethought.scenarios.places import (
    MAX_OFF_ROAD,
    SIDES,
    AnyCase,
    Place,
    Point,
    lane_beside,
    spot_from,
)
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


class Drive(Behaviour):
    """Follow the lane from now on."""

    speed: Annotated[Speed | Literal["limit", "ego"], AnyCase] = "limit"
    times: Annotated[float, Field(ge=0, le=10)] = 1.0
    plus: Annotated[float, Field(ge=-100, le=100)] = 0.0
    """With `times`, adjusts the speed: `{speed: ego, times: 0.8}`."""
    rate: Positive = 3.0
    at_once: bool = False
    """Take the speed with no acceleration, as far as it can still stop behind the ego."""
    keeps_up: bool = False
    """Go on adjusting the speed as the ego's changes."""
    headway: NonNegative = HEADWAY
    heeds: Annotated[Literal["all", "actors", "nothing"], AnyCase] = "all"
    """`actors` keeps its distance but ignores lights, signs and the right of way."""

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
            room = max(stage.distance_to(stage.cast.pose(stage.slots[actor])) - 9.0, 0.0)
            stage.cast.actors["speed"][stage.slots[actor]] = np.fmin(
                driver["target_speed"], stage.ego.speed + math.sqrt(10 * room)
            )
        driver["heeds_actors"] = self.heeds != "nothing"
        driver["heeds_rules"] = self.heeds == "all"

    def _keep_up(self, stage: Stage, actor: str) -> Script:
        while actor in stage.slots:
            stage.cast.drivers["target_speed"][stage.slots[actor]] = max(stage.ego.speed * self.times + self.plus, 0)
            yield


class Brake(Behaviour):
    """Ends at rest."""

    rate: Positive = 6.0

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        driver["target_speed"] = 0.0
        driver["brake"] = self.rate
        while stage.cast.actors["speed"][stage.slots[actor]] > 0:
            yield


class Shift(Behaviour):
    """Move to an offset from the lane's centre."""

    offset: Annotated[float, Field(ge=-100, le=100)] = 0.0
    seconds: Positive = 2.5

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        driver["offset_goal"], driver["offset_rate"] = self.offset, abs(self.offset - driver["offset"]) / self.seconds
        for _ in range(round(self.seconds / TICK)):
            yield


class ChangeLane(Behaviour):
    side: Annotated[Literal["left", "right", "ego"], AnyCase]
    """`ego` is the route's own lane."""
    lanes: Annotated[int, Field(ge=1)] = 1
    seconds: Positive = 2.5
    metres: Positive | None = None
    """Of road, in place of `seconds`."""

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        pose = stage.cast.pose(stage.slots[actor])
        here = LanePlace(int(driver["lane"]), float(driver["s"]))
        if self.side == "ego":
            target = stage.route.place(
                stage.route.path.locate(pose.x, pose.y, stage.station - 100, stage.station + 300)[0]
            )
        else:
            target, _ = lane_beside(stage.road_map, here, SIDES[self.side] * self.lanes, 0.0)
        centre = stage.road_map.pose(target)
        seconds = (
            self.metres / max(float(stage.cast.actors["speed"][stage.slots[actor]]), 1.0)
            if self.metres
            else self.seconds
        )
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
        left = route_through(stage.road_map, [self.at[:2]], LanePlace(int(driver["lane"]), float(driver["s"]))).length
        station = stage.route.path.locate(self.ego_at[0], self.ego_at[1], stage.station, stage.station + 1000)[0]
        driver["accelerate"] = driver["brake"] = 8.0
        driver["heeds_actors"] = driver["heeds_rules"] = False
        while left > 0 and stage.station < station:
            driver["target_speed"] = min(left * max(stage.ego.speed, 0.0) / max(station - stage.station, 1.0), 45.0)
            yield
            left -= speeds[stage.slots[actor]] * TICK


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
    seconds: Positive | None = None
    metres: Positive | None = None
    """How the speed is reached. With none of the three, at once."""
    straight: bool = False
    stop_after_seconds: Positive = math.inf
    stop_after_metres: Positive = math.inf
    """With either, it holds the speed for that long and then stands still, unless a later `move` has taken over."""

    def play(self, stage: Stage, actor: str) -> Script:
        order = stage.last_moves[actor] = object()
        yield from self._reach_speed(stage, actor)
        if min(self.stop_after_seconds, self.stop_after_metres) == math.inf:
            return
        slot = stage.slots[actor]
        until = stage.time + self.stop_after_seconds - 1e-9
        left = self.stop_after_metres
        while stage.last_moves[actor] is order:
            if stage.time >= until or left <= 0:
                stage.cast.actors["speed"][slot] = stage.cast.drivers["target_speed"][slot] = 0.0
                return
            yield
            left -= abs(stage.cast.actors["speed"][slot]) * TICK

    def _reach_speed(self, stage: Stage, actor: str) -> Script:
        slot = stage.slots[actor]
        speeds = stage.cast.actors["speed"]
        pose = stage.cast.pose(slot)
        body = stage.cast.bodies[slot]
        driver = stage.cast.drivers[slot]
        speed = stage.last_speeds.get(actor, 0.0) if self.speed == "last" else self.speed
        stage.last_speeds[actor] = speed or stage.last_speeds.get(actor, 0.0)
        lane = stage.road_map.nearest(*pose, radius=3.0)
        if (
            lane
            and body
            and body.kind != "pedestrian"
            and not self.straight
            and math.cos(stage.road_map.pose(lane).yaw - pose.yaw) > 0.9
        ):
            _driver(stage, actor)["heeds_actors"] = driver["heeds_rules"] = False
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
        here = LanePlace(int(driver["lane"]), float(driver["s"]))
        stage.put_on_lane(
            stage.slots[actor],
            here,
            None,
            [leg.lane for leg in route_through(stage.road_map, [self.at[:2]], here).legs],
        )


class Teleport(Behaviour, Place):
    """Jump to a place, appearing first if absent. With `after`, `ahead` and `offset` count from that actor."""

    while_absent: ClassVar[bool] = True

    def play(self, stage: Stage, actor: str) -> None:
        if self.after is not None and self.after not in stage.slots:
            raise InputError(f"'{actor}' cannot be placed by '{self.after}', which is absent")
        spot = (
            stage.spot(self)
            if self.after is None
            else spot_from(stage.road_map, stage.cast.pose(stage.slots[self.after]), self.ahead, self.offset)
        )
        Vanish().play(stage, actor)
        stage.slots[actor] = stage.entrances[actor](spot)


class KeepBeside(Behaviour):
    """Hold a sideways distance from another actor, to its left."""

    actor: str
    metres: float
    rate: Positive = 2.0
    continuous: bool = True

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        while self.actor in stage.slots:
            other = stage.cast.pose(stage.slots[self.actor])
            centre = stage.road_map.pose(LanePlace(int(driver["lane"]), float(driver["s"])))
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
            stage.slots[actor] = stage.entrances[actor](stage.spot(place) if place else None)


class Vanish(Behaviour):
    while_absent: ClassVar[bool] = True

    def play(self, stage: Stage, actor: str) -> None:
        if actor in stage.slots:
            stage.cast.remove(stage.slots.pop(actor))
