"""Behaviours that act on the stage as a whole. What they set lasts until their act ends."""

import math
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from pydantic import Field, model_validator

from forethought.core.errors import InputError
from forethought.core.frames import relative
from forethought.core.observation import MAX_TASK_BYTES, MAX_WORD_BYTES, Signal
from forethought.core.vehicle import TICK, Control
from forethought.maps.network import LaneKind
from forethought.maps.route import Route
from forethought.maps.routing import route_ahead, route_through
from forethought.scenarios.actor_spec import ActorSpec, Speed, text_within
from forethought.scenarios.behaviours.base import Behaviour, Heeds, Positive, set_heeds, spawn_actor
from forethought.scenarios.conditions import Condition, NonNegative
from forethought.scenarios.places import (
    AnyCase,
    Spot,
    Waypoints,
    crossing_of,
    entries_of,
    lights_of,
    turns_named,
    walk_back,
)
from forethought.scenarios.stage import Faults, Infraction, Script, Stage
from forethought.scenarios.weather import WeatherFields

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
        return lights_of(stage.route, crossing_of(stage.route, self.junction))

    def check(self, stage: Stage, actor: str) -> None:
        if not self._arms(stage):
            raise InputError(f"junction {self.junction} of the route has no lights")

    def play(self, stage: Stage, actor: str) -> Script:
        arms = self._arms(stage)
        stage.held_lights[list(arms)] = [Signal[getattr(self, arm).upper()] for arm in arms.values()]
        stage.act.on_end(stage.held_lights.put, list(arms), Signal.NONE)
        if self.seconds:
            yield from Condition(seconds=self.seconds).wait(stage, actor)
            stage.held_lights[list(arms)] = Signal.NONE


class Flow(Behaviour, ActorSpec):
    """Start a stream of like actors at a place. It runs beside the script."""

    needs_actor: ClassVar[bool] = False
    speed: Annotated[float, Field(gt=0, le=100)] = 10.0
    gaps: list[Annotated[float, Field(ge=2)]] = Field(min_length=1)
    """Metres between centres, used in turn. Each is drawn afresh from `gap_spread` more than that."""
    gap_spread: NonNegative = 0.0
    length: Annotated[float, Field(gt=0, le=5000)] = 150.0
    """Metres that each actor drives before it is removed."""
    via: Waypoints = Field(default_factory=list)
    """Waypoints to its end, in place of `length` and `turns`."""
    filled: bool = True
    """It starts as if it had long been running."""
    heeds: Heeds = "nothing"
    until: Condition | None = None
    """No more are added once this holds."""

    def _route(self, stage: Stage) -> Route:
        lane = stage.spot(self).lane
        if lane is None:
            raise InputError("a flow must start on a driving lane")
        if self.via:
            return route_through(stage.road_map, self.via, lane)
        return route_ahead(stage.road_map, lane, self.length, turns_named(self.turns or []))

    def check(self, stage: Stage, actor: str) -> None:
        self._route(stage)

    def play(self, stage: Stage, actor: str) -> None:
        stage.act.scripts.append(self._run(stage, actor))

    def _gaps(self, stage: Stage) -> Iterator[float]:
        while True:
            yield from (gap + stage.rng.uniform(0, self.gap_spread) for gap in self.gaps)

    def _run(self, stage: Stage, actor: str) -> Script:
        route = self._route(stage)
        gaps = self._gaps(stage)
        plan = [leg.lane for leg in route.legs]
        speeds = stage.cast.actors["speed"]
        sideways = relative(*stage.spot(self).pose[:2], *route.path.pose(0)[:3])[1] if not self.at else self.offset
        ended = self.until.tests(stage, actor) if self.until else []
        members: dict[int, float] = {}  # by slot, the station along the flow's route

        def release(station: float) -> None:
            lane = route.place(station)
            pose = stage.road_map.pose(lane).moved(left=sideways)
            if stage.is_clear(pose, self.speed, self.body().size[0]):
                slot = spawn_actor(stage, self, Spot(pose, lane, 0.0), plan)
                set_heeds(stage.cast.drivers[slot], self.heeds)
                members[slot] = station

        def withdraw() -> None:
            for slot in members:
                stage.cast.remove(slot)

        stage.close_lanes(plan)
        stage.act.on_end(withdraw)
        struck = False
        # Metres until the next is released. A negative start fills the route at once, from its far end.
        due = -route.length * stage.rng.uniform(0.9, 1.0) if self.filled else 0.0
        while (running := not any(test() for test in ended)) or members:
            while running and due <= 0:
                # A collision jams the stream, and more arrivals would only pile up.
                if not struck or speeds[list(members)].all():
                    release(-due)
                due += next(gaps)
            due -= self.speed * TICK
            for slot in list(members):
                if stage.touching == slot:
                    struck = True
                    stage.cast.drivers["heeds_actors"][list(members)] = True
                members[slot] += speeds[slot] * TICK
                if members[slot] > route.length - 1:
                    stage.cast.remove(slot)
                    del members[slot]
            ended = ended if running else [lambda: True]
            yield


class Traffic(Behaviour):
    """Keep background traffic off part of the route, or slow it."""

    needs_actor: ClassVar[bool] = False
    clear: tuple[float, float] | None = None
    """Between two stations."""
    lanes: list[int] = Field(default_factory=lambda: [0], max_length=20)
    """Those that `clear` applies to, counted to the left of the route's."""
    junction: Annotated[int, Field(ge=1)] | None = None
    """Clear this junction of the route, and the lanes into it."""
    top_speed: Speed | None = None
    """In m/s."""

    def play(self, stage: Stage, actor: str) -> None:
        road_map = stage.road_map
        closed = self._lanes_between(stage.route, *self.clear) if self.clear else set()
        if self.junction:
            crossing = crossing_of(stage.route, self.junction)
            closed.update(
                entries_of(stage.route, crossing),
                np.flatnonzero(road_map.lanes["junction"] == crossing.junction).tolist(),
            )
        stage.close_lanes(sorted(closed))
        if self.top_speed is not None:
            stage.act.on_end(stage.limit_traffic, math.inf)
            stage.limit_traffic(self.top_speed)

    def _lanes_between(self, route: Route, start: float, end: float) -> set[int]:
        """The map's lanes that `lanes` names between two stations."""
        road_map = route.road_map
        found = set[int]()
        for station in np.arange(max(start, 0), min(end, route.length), 2.0).tolist():
            here = route.place(station)
            for lane in self.lanes:
                row = [here, *road_map.outwards(here, 1 if lane > 0 else -1)] if lane else [here]
                driving = [place.lane for place in row if road_map.lanes["kind"][place.lane] == LaneKind.DRIVING]
                if abs(lane) < len(driving):
                    found.add(driving[abs(lane)])
        if start < 0 and 0 in self.lanes:
            found.update(leg.lane for leg in walk_back(road_map, route.place(0), -start))
        return found


class Disturb(Behaviour):
    """Add noise to the ego's controls for a while. Each mean gets a random sign."""

    needs_actor: ClassVar[bool] = False
    steer: tuple[float, NonNegative] = (0.0, 0.0)
    """The noise's mean and standard deviation, on the control's own scale."""
    throttle: tuple[float, NonNegative] = (0.0, 0.0)
    """The same for the throttle."""
    until: Condition

    def play(self, stage: Stage, actor: str) -> Script:
        means = np.array([self.steer[0], self.throttle[0]]) * stage.rng.choice([-1, 1], 2)
        stage.act.on_end(setattr, stage, "control_noise", Control())
        for _ in self.until.wait(stage, actor):
            stage.control_noise = Control(*stage.rng.normal(means, [self.steer[1], self.throttle[1]]).tolist())
            yield
        stage.control_noise = Control()


Share = Annotated[float, Field(gt=0, le=1)]


class Fault(Behaviour):
    """Impair the ego or the road from now on, in place of any earlier fault. The agent is not told."""

    needs_actor: ClassVar[bool] = False
    engine: Share = 1.0
    brakes: Share = 1.0
    steering: Share = 1.0
    bias: Annotated[float, Field(ge=-0.5, le=0.5)] = 0.0
    grip: Share | None = None

    def check(self, stage: Stage, actor: str) -> None:
        stage.needs_friction |= self.grip is not None

    def play(self, stage: Stage, actor: str) -> None:
        stage.faults = Faults(**self.model_dump())


class AllowWrongWay(Behaviour):
    """Driving on the oncoming side is no infraction."""

    needs_actor: ClassVar[bool] = False

    def play(self, stage: Stage, actor: str) -> None:
        stage.wrong_way_allowed.add(stage.act)
        stage.act.on_end(stage.wrong_way_allowed.discard, stage.act)


class MustBeLetBy(Behaviour):
    """It is an infraction if the ego is still in front of this actor after some seconds, or when the route ends."""

    seconds: Positive = 10.0

    def play(self, stage: Stage, actor: str) -> Script:
        def judge() -> None:
            stage.pending_checks.remove(judge)
            if actor in stage.slots and relative(*stage.ego.pose[:2], *stage.cast.pose(stage.slots[actor])[:3])[0] > 0:
                message = "did not yield to an emergency vehicle"
                stage.pending_infractions.append(Infraction("yield_emergency_vehicle_infractions", stage.time, message))

        stage.pending_checks.append(judge)
        yield from Condition(seconds=self.seconds, leads_ego_by=10).wait(stage, actor)
        judge()


class Say(Behaviour):
    """Give the agent a new task in place of the old."""

    needs_actor: ClassVar[bool] = False
    task: Annotated[str, text_within(MAX_TASK_BYTES)]

    def play(self, stage: Stage, actor: str) -> None:
        stage.task = self.task
        stage.answer = ""


class Become(Behaviour):
    """Give the actor other words from now on, as when a door opens or a sign changes. A file gives just the words."""

    words: Annotated[str, text_within(MAX_WORD_BYTES)]

    @model_validator(mode="before")
    @classmethod
    def _from_bare_words(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"words": given}

    def check(self, stage: Stage, actor: str) -> None:
        stage.cast.label(self.words)

    def play(self, stage: Stage, actor: str) -> None:
        stage.cast.describe(stage.slots[actor], self.words)


class End(Behaviour):
    """End the act that this script belongs to."""

    needs_actor: ClassVar[bool] = False

    def play(self, stage: Stage, actor: str) -> None:
        stage.act.over = True


class Weather(Behaviour):
    """Fields of CARLA's `WeatherParameters`, from now on."""

    needs_actor: ClassVar[bool] = False
    to: WeatherFields

    def play(self, stage: Stage, actor: str) -> None:
        stage.weather = self.to
