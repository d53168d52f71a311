"""The steps that scripts are made of. In a file each is one key, such as `brake: {rate: 6}`."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from pydantic import Field, PlainValidator, ValidationError

from forethought.core.documents import Strict, explain
from forethought.core.errors import InputError, suggest
from forethought.core.frames import relative
from forethought.core.observation import Signal
from forethought.core.plugins import load_plugin
from forethought.core.vehicle import TICK
from forethought.maps.network import LaneKind, StopKind
from forethought.maps.roadmap import LanePlace
from forethought.maps.route import Route
from forethought.maps.routing import route_ahead, route_through
from forethought.scenarios.actors import Motion
from forethought.scenarios.conditions import Condition, NonNegative
from forethought.scenarios.places import (
    MAX_OFF_ROAD,
    SIDES,
    AnyCase,
    Point,
    Spot,
    crossing_of,
    entries_of,
    lane_beside,
    turns_named,
)
from forethought.scenarios.roles import Role, Speed
from forethought.scenarios.stage import Script, Stage

Positive = Annotated[float, Field(gt=0)]


class Behaviour(Strict):
    """One step of a script. Subclass it to add your own, and name that in a file as `module:Class`."""

    needs_actor: ClassVar[bool] = True

    def check(self, stage: Stage, actor: str) -> None:
        """Raise `InputError` before the episode starts if the step cannot be played."""

    def play(self, stage: Stage, actor: str) -> Script | None:
        """Act on the stage. A step that takes time is a generator, and yields once for each tick."""
        raise NotImplementedError


def _read_step(given: Any) -> Behaviour:
    if isinstance(given, Behaviour):
        return given
    if isinstance(given, str):
        given = {given: None}
    if not isinstance(given, dict) or len(given) != 1:
        raise ValueError("a step is one key with its settings, such as `wait: {seconds: 2}`")
    ((name, settings),) = given.items()
    if name not in STEPS and ":" not in str(name):
        raise ValueError(f"unknown behaviour '{name}': {suggest(str(name), STEPS)}")
    behaviour = STEPS.get(name) or load_plugin(name, "behaviour")
    if not (isinstance(behaviour, type) and issubclass(behaviour, Behaviour)):
        raise ValueError(f"'{name}' is not a subclass of Behaviour")
    try:
        return behaviour.model_validate({} if settings is None else settings)
    except ValidationError as error:
        raise ValueError(f"{name}: {explain(error)}") from error


Step = Annotated[Behaviour, PlainValidator(_read_step)]


def perform(steps: Sequence[Behaviour], stage: Stage, actor: str) -> Script:
    for step in steps:
        if step.needs_actor and actor not in stage.slots and not isinstance(step, Appear | Vanish):
            raise InputError(f"'{actor}' is absent, so it cannot {type(step).__name__}: put `appear` first")
        yield from step.play(stage, actor) or ()


def take_stage(stage: Stage, role: Role, spot: Spot, plan: Sequence[int] = ()) -> int:
    """Add an actor. With a speed it keeps that speed: along its lane if it faces that way, or else straight ahead."""
    slot = stage.cast.add(role.body(), spot.pose, role.speed)
    driver = stage.cast.drivers[slot]
    driver["target_speed"], driver["accelerate"], driver["brake"] = role.speed, 2.5, 3.0
    driver["heeds_actors"] = driver["heeds_rules"] = True
    along = spot.lane and math.cos(stage.road_map.pose(spot.lane).yaw - spot.pose.yaw) > 0.9
    if spot.lane and along and role.speed and role.body().kind != "pedestrian":
        stage.put_on_lane(slot, spot.lane, turns_named(role.turns) if role.turns else None, plan)
    return slot


def _driver(stage: Stage, actor: str) -> np.void:
    """The actor's driver, put on the nearest lane first if it was standing or walking."""
    slot = stage.slots[actor]
    if stage.cast.drivers["motion"][slot] != Motion.ON_LANE:
        lane = stage.road_map.nearest(*stage.cast.pose(slot), radius=MAX_OFF_ROAD)
        if lane is None:
            raise InputError(f"'{actor}' cannot drive: it is off the road")
        stage.put_on_lane(slot, lane, stage.turns.get(actor))
    return stage.cast.drivers[slot]


class Wait(Behaviour, Condition):
    needs_actor: ClassVar[bool] = False

    def check(self, stage: Stage, actor: str) -> None:
        if self.concerns_actor() and not actor:
            raise InputError("this `wait` is about an actor, so it belongs in an actor's `behaviour`")

    def play(self, stage: Stage, actor: str) -> Script:
        return self.wait(stage, actor)


class Drive(Behaviour):
    """Follow the lane from now on."""

    speed: Speed | Literal["limit", "ego"] = "limit"
    times: NonNegative = 1.0
    plus: float = 0.0
    """With `times`, adjusts the speed: `{speed: ego, times: 0.8}`."""
    rate: Positive = 3.0
    heeds: Annotated[Literal["all", "actors", "nothing"], AnyCase] = "all"
    """`actors` keeps its distance but ignores lights, signs and the right of way."""

    def play(self, stage: Stage, actor: str) -> None:
        driver = _driver(stage, actor)
        speed = {"limit": math.nan, "ego": stage.ego.speed}[self.speed] if isinstance(self.speed, str) else self.speed
        driver["target_speed"], driver["eagerness"] = np.maximum(speed * self.times + self.plus, 0), self.times
        driver["accelerate"] = driver["brake"] = self.rate
        driver["heeds_actors"], driver["heeds_rules"] = self.heeds != "nothing", self.heeds == "all"


class Brake(Behaviour):
    """Ends at rest."""

    rate: Positive = 6.0

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        driver["target_speed"], driver["brake"] = 0.0, self.rate
        while stage.cast.actors["speed"][stage.slots[actor]] > 0:
            yield


class Shift(Behaviour):
    """Move to an offset from the lane's centre."""

    offset: float = 0.0
    seconds: Positive = 2.5

    def play(self, stage: Stage, actor: str) -> Script:
        driver = _driver(stage, actor)
        driver["offset_goal"], driver["offset_rate"] = self.offset, abs(self.offset - driver["offset"]) / self.seconds
        for _ in range(round(self.seconds / TICK)):
            yield


class ChangeLane(Behaviour):
    side: Annotated[Literal["left", "right", "ego"], AnyCase]
    """`ego` is whichever side the route is on."""
    lanes: Annotated[int, Field(ge=1)] = 1
    seconds: Positive = 2.5

    def play(self, stage: Stage, actor: str) -> Script:
        driver, pose = _driver(stage, actor), stage.cast.pose(stage.slots[actor])
        here = LanePlace(int(driver["lane"]), float(driver["s"]))
        side = SIDES.get(self.side) or (-1 if stage.route.path.locate(pose.x, pose.y)[1] > 0 else 1)
        target, _ = lane_beside(stage.road_map, here, side * self.lanes, 0.0)
        centre = stage.road_map.pose(target)
        if stage.road_map.lanes["kind"][target.lane] == LaneKind.DRIVING and math.cos(centre.yaw - pose.yaw) > 0:
            stage.put_on_lane(stage.slots[actor], target, stage.turns.get(actor))
            return Shift(seconds=self.seconds).play(stage, actor)
        offset = relative(centre.x, centre.y, *stage.road_map.pose(here)[:3])[1]
        return Shift(offset=offset, seconds=self.seconds).play(stage, actor)


class Cross(Behaviour):
    """Move straight ahead for a distance, and stop."""

    speed: Annotated[float, Field(gt=0, le=100)] = 1.5
    distance: Positive = 10.0

    def play(self, stage: Stage, actor: str) -> Script:
        slot = stage.slots[actor]
        stage.cast.drivers["motion"][slot], stage.cast.actors["speed"][slot] = Motion.FREE, self.speed
        for _ in range(round(self.distance / self.speed / TICK)):
            yield
        stage.cast.actors["speed"][slot] = 0.0


class Appear(Behaviour):
    """An actor whose script has this step is absent until then."""

    def play(self, stage: Stage, actor: str) -> None:
        if actor not in stage.slots:
            stage.slots[actor] = stage.entrances[actor]()


class Vanish(Behaviour):
    def play(self, stage: Stage, actor: str) -> None:
        if actor in stage.slots:
            stage.cast.remove(stage.slots.pop(actor))


Colour = Annotated[Literal["green", "yellow", "red"], AnyCase]


class Lights(Behaviour):
    """Hold the lights of one of the route's junctions: for some seconds, or from now on."""

    needs_actor: ClassVar[bool] = False
    junction: Annotated[int, Field(ge=1)] = 1
    ego: Colour = "red"
    opposite: Colour = "red"
    left: Colour = "red"
    right: Colour = "red"
    seconds: Positive | None = None

    def _arms(self, stage: Stage) -> dict[int, str]:
        stops, entries = stage.road_map.network.stops, entries_of(stage.route, crossing_of(stage.route, self.junction))
        lights = np.flatnonzero(np.isin(stops["lane"], list(entries)) & (stops["kind"] == StopKind.LIGHT)).tolist()
        return {stop: entries[stops["lane"][stop]] for stop in lights}

    def check(self, stage: Stage, actor: str) -> None:
        if not self._arms(stage):
            raise InputError(f"junction {self.junction} of the route has no lights")

    def play(self, stage: Stage, actor: str) -> Script:
        arms = self._arms(stage)
        stage.held_lights[list(arms)] = [Signal[getattr(self, arm).upper()] for arm in arms.values()]
        if self.seconds:
            yield from Condition(seconds=self.seconds).wait(stage, actor)
            stage.held_lights[list(arms)] = Signal.NONE


class Flow(Behaviour, Role):
    """Start a stream of like actors at a place. It runs beside the script."""

    needs_actor: ClassVar[bool] = False
    speed: Annotated[float, Field(gt=0, le=100)] = 10.0
    gaps: list[Annotated[float, Field(ge=6)]] = Field(min_length=1)
    """Metres between centres, used in turn. Each is drawn afresh from `gap_spread` more than that."""
    gap_spread: NonNegative = 0.0
    length: Annotated[float, Field(gt=0, le=5000)] = 150.0
    to: Point | None = None
    """Where it ends, in place of `length` and `turns`."""
    filled: bool = True
    """It starts as if it had long been running."""
    heeds: Annotated[Literal["all", "actors", "nothing"], AnyCase] = "nothing"
    until: Condition | None = None

    def _way(self, stage: Stage) -> Route:
        lane = stage.spot(self).lane
        if lane is None:
            raise InputError("a flow must start on a driving lane")
        if self.to:
            return route_through(stage.road_map, [self.to[:2]], lane)
        return route_ahead(stage.road_map, lane, self.length, turns_named(self.turns or []))

    def check(self, stage: Stage, actor: str) -> None:
        self._way(stage)

    def play(self, stage: Stage, actor: str) -> None:
        stage.scripts.append(self._run(stage, actor))

    def _gaps(self, stage: Stage) -> Iterator[float]:
        while True:
            yield from (gap + stage.rng.uniform(0, self.gap_spread) for gap in self.gaps)

    def _run(self, stage: Stage, actor: str) -> Script:
        way, gaps = self._way(stage), self._gaps(stage)
        plan, speeds = [leg.lane for leg in way.legs], stage.cast.actors["speed"]
        sideways = relative(*stage.spot(self).pose[:2], *way.path.pose(0)[:3])[1] if not self.at else 0.0
        ended = self.until.tests(stage, actor) if self.until else []
        members: dict[int, float] = {}

        def release(station: float) -> None:
            lane = way.place(station)
            pose = stage.road_map.pose(lane).moved(left=sideways)
            if stage.is_clear(pose, self.speed):
                slot = take_stage(stage, self, Spot(pose, lane, 0.0), plan)
                driver = stage.cast.drivers[slot]
                driver["heeds_actors"], driver["heeds_rules"] = self.heeds != "nothing", self.heeds == "all"
                members[slot] = station

        stage.close_lanes(plan)
        due = -way.length * stage.rng.uniform(0.9, 1.0) if self.filled else 0.0
        while (running := not any(test() for test in ended)) or members:
            while running and due <= 0:
                release(-due)
                due += next(gaps)
            due -= self.speed * TICK
            for slot in list(members):
                members[slot] += speeds[slot] * TICK
                if members[slot] > way.length - 1:
                    stage.cast.remove(slot)
                    del members[slot]
            ended = ended if running else [lambda: True]
            yield
        stage.closed_lanes[plan] -= 1


STEPS: dict[str, type[Behaviour]] = {
    "wait": Wait,
    "drive": Drive,
    "brake": Brake,
    "shift": Shift,
    "change_lane": ChangeLane,
    "cross": Cross,
    "appear": Appear,
    "vanish": Vanish,
    "lights": Lights,
    "flow": Flow,
}
