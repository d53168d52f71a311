"""A scenario with every range drawn, and how it sets the stage."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from forethought.core.errors import InputError
from forethought.core.frames import Pose
from forethought.core.maneuver import Turn
from forethought.core.observation import MAX_TASK_BYTES
from forethought.core.vehicle import CAR_SIZE, EgoState
from forethought.io.documents import Many, Strict
from forethought.maps.catalog import load_map
from forethought.maps.network import NONE, LaneKind
from forethought.maps.roadmap import LanePlace, RoadMap
from forethought.maps.route import Route
from forethought.maps.routing import MAX_ROUTE_METRES, random_route, route_ahead, route_past, route_through
from forethought.scenarios.actor_spec import Metres, Speed, text_within
from forethought.scenarios.actors import Body
from forethought.scenarios.acts import Actor, ActSpec, check_names_in_steps, error_context
from forethought.scenarios.behaviours.steps import Step
from forethought.scenarios.criteria.schema import Criterion
from forethought.scenarios.leaderboard.hazards import Hazard, stage_hazards
from forethought.scenarios.leaderboard.referee import RouteReferee
from forethought.scenarios.openscenario.storyboard import Storyboard
from forethought.scenarios.places import AnyCase, Point, Turns, Waypoints, lane_beside, turns_named
from forethought.scenarios.referee import Referee, TaskReferee
from forethought.scenarios.scoring import RULES, RulesName
from forethought.scenarios.stage import Stage
from forethought.scenarios.weather import WeatherFields

MAX_ACTORS = 2000
MAX_HAZARDS = 5000
MAX_CRITERIA = 100
FLOW_SLOTS = 128
"""Slots kept free for the actors that flows add while the episode runs."""
DEFAULT_TASK = "Follow the route."
PLACEMENT_TRIES = 200
"""Seeded starts that are tried before a map is said not to suit the scenario."""
MAX_ANSWER_BYTES = 256


class Ego(Strict):
    """A file's `ego`: the car that the agent drives, and how it starts."""

    speed: Speed = 0.0
    at: Point | None = None
    lane: Annotated[int | Literal["kerb", "far kerb"], AnyCase] = 0
    """Lanes over from where it would otherwise start."""
    open_road: Annotated[float, Field(ge=0)] = 0.0
    """Metres that must lie before the first junction. A seeded start is chosen to have them."""
    size: tuple[Metres, Metres, Metres] = CAR_SIZE
    blueprint: str | None = None


class RoutePlan(Strict):
    """A file's `route`: a length in metres with the turns to take, or waypoints."""

    length: Annotated[float, Field(ge=5, le=MAX_ROUTE_METRES)] | None = None
    turns: Turns = Field(default_factory=list)
    random_turns: Annotated[int, Field(ge=0, le=20)] | None = None
    """In place of `turns`: seeded ways at the junctions, of which at least this many are left or right."""
    via: Waypoints = Field(default_factory=list)
    """Waypoints of x, y and optionally z, in place of `length` and `turns`."""

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if bool(self.via) == bool(self.length) or (self.via and self.turns):
            raise ValueError("give either `length`, with any `turns`, or `via`")
        if self.random_turns is not None and (self.via or self.turns):
            raise ValueError("`random_turns` takes the place of `turns` and `via`")
        return self


class Traffic(Strict):
    """A file's `traffic`: the background vehicles around the ego."""

    vehicles: Annotated[int, Field(ge=0, le=MAX_ACTORS)] = 0
    spacing: Annotated[float, Field(ge=10)] | None = None
    """Metres of nearby lane for each. With it, `vehicles` is the most that are present."""


class Scenario(Strict):
    """A whole scenario file, checked, with no range left in it. `docs/scenarios.md` describes each key."""

    format: Literal[1] = 1
    name: Annotated[str, text_within(120)]
    map: str
    task: Annotated[str, text_within(MAX_TASK_BYTES)] | None = None
    answer: Annotated[str, text_within(MAX_ANSWER_BYTES)] | None = None
    """Added to the task if the agent asks a question."""
    ego: Ego = Ego()
    route: RoutePlan | None = None
    actors: Annotated[list[Actor], Field(max_length=MAX_ACTORS)] = Field(default_factory=list)
    script: Many[Step] = Field(default_factory=list)
    """Steps that concern no one actor: lights, flows and waits."""
    storyboard: Storyboard | None = None
    acts: Annotated[list[ActSpec], Field(max_length=MAX_HAZARDS)] = Field(default_factory=list)
    hazards: Annotated[list[Hazard], Field(max_length=MAX_HAZARDS)] = Field(default_factory=list)
    rules: RulesName | None = None
    """Judge the route by a leaderboard's rules, in place of `success` and `timeout`."""
    weather: WeatherFields = Field(default_factory=dict)
    """Fields of CARLA's `WeatherParameters`. The embedded back end has no weather."""
    traffic: Traffic = Traffic()
    success: Annotated[list[Criterion], Field(max_length=MAX_CRITERIA)] = Field(default_factory=list)
    timeout: Annotated[float, Field(gt=0, le=36_000)] = 60.0
    """Seconds of simulated time."""

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not self.route and not any(criterion.has_goal() for criterion in self.success):
            raise ValueError("nothing to achieve: give a `route`, or a goal such as `reach` under `success`")
        if not self.route and not self.task:
            raise ValueError("the agent is told nothing: give a `route` or a `task`")
        if self.rules and (not self.route or {"success", "timeout"} & self.model_fields_set):
            raise ValueError("`rules` needs a `route`, and takes the place of `success` and `timeout`")
        if len(f"{self.task} {self.answer or ''}".strip().encode()) > MAX_TASK_BYTES:
            raise ValueError(f"`task` and `answer` together should have at most {MAX_TASK_BYTES} bytes")
        if self._actor_count() > MAX_ACTORS:
            raise ValueError(f"`actors` and `acts` together have more than the limit of {MAX_ACTORS} actors")
        names = ["ego", *(actor.name for actor in self.actors if actor.name)]
        if len(set(names)) < len(names):
            raise ValueError(f"the name '{next(name for name in names if names.count(name) > 1)}' is taken")
        return self

    def _actor_count(self) -> int:
        return len(self.actors) + sum(len(act.actors) for act in self.acts)

    def set_up(self, seed: int, maps: Path | None = None) -> tuple[Stage, Referee]:
        """The episode at its first tick, and who judges it. `maps` is a further folder to look for the map in."""
        road_map = load_map(self.map, maps)
        if self.ego.at or road_map.start or (self.route and self.route.via):
            return self._set_up_at(road_map, self._given_start(road_map), seed)
        # Try seeded places until one has the road, the lanes and the junctions that the scenario needs.
        lanes = road_map.lanes
        rng = np.random.default_rng([seed, 0])
        usable = np.flatnonzero(
            (lanes["kind"] == LaneKind.DRIVING) & (lanes["junction"] == NONE) & (lanes["reach"] > 10)
        )
        weights = lanes["length"][usable] / lanes["length"][usable].sum()
        problem = InputError("no lane is long enough")
        for lane in rng.choice(usable, PLACEMENT_TRIES, p=weights).tolist() if len(usable) else ():
            place = LanePlace(lane, rng.uniform(0, max(road_map.length(lane) - 10 - self.ego.speed**2 / 4, 0)))
            try:
                if road_map.point(place)["width"] > 2.5:
                    return self._set_up_at(road_map, (place, road_map.pose(place)), seed)
            except InputError as error:
                problem = error
        raise InputError(f"no place on {road_map.name} suits this scenario; the last one tried: {problem}")

    def _given_start(self, road_map: RoadMap) -> tuple[LanePlace, Pose]:
        first_waypoint = self.route.via[0][:2] if self.route and self.route.via else None
        at = self.ego.at or first_waypoint or road_map.start
        assert at
        x, y, *rest = at
        starts_at_waypoint = first_waypoint and not self.ego.at
        place = self._route_start(road_map) if starts_at_waypoint else road_map.nearest(x, y, *rest)
        if place is None:
            raise InputError(f"ego: ({x:g}, {y:g}) is off the road of {road_map.name}")
        on_lane = road_map.pose(place)
        if not self.ego.at:
            return place, on_lane
        return place, Pose(x, y, rest[0] if rest else on_lane.yaw, on_lane.z)

    def _route_start(self, road_map: RoadMap) -> LanePlace:
        assert self.route
        with error_context("route"):
            return route_through(road_map, self.route.via[:20], allow_far=True).place(0)

    def _set_up_at(self, road_map: RoadMap, start: tuple[LanePlace, Pose], seed: int) -> tuple[Stage, Referee]:
        place, pose = start
        if self.ego.lane:
            with error_context("ego"):
                beside, sideways = lane_beside(road_map, place, self.ego.lane, self.ego.size[1])
            pose = road_map.pose(beside).moved(left=sideways)
            place = beside if road_map.lanes["kind"][beside.lane] == LaneKind.DRIVING else place
        with error_context("route"):
            route = self._route(road_map, place, seed)
        if route.crossings and 0 <= route.crossings[0].start < self.ego.open_road:
            raise InputError(f"ego: open_road: the first junction is only {route.crossings[0].start:.0f} m ahead")
        body = Body("the ego", "car", self.ego.size, blueprint=self.ego.blueprint)
        capacity = 1 + self._actor_count() + self.traffic.vehicles + FLOW_SLOTS
        stage = Stage(route, body, EgoState(pose, self.ego.speed), capacity, seed)
        stage.weather = self.weather
        stage.task = self.task or DEFAULT_TASK
        stage.answer = self.answer or ""
        ActSpec(actors=self.actors, script=self.script).open(stage, stage.act)
        for number, act in enumerate(self.acts):
            with error_context(f"acts[{number}]"):
                act.schedule(stage, f"acts[{number}].")
        if self.storyboard:
            stage.act.scripts.append(self.storyboard.play(stage))
        hazards = stage_hazards(stage, self.hazards)
        check_names_in_steps(stage, [*self.actors, *(actor for act in self.acts for actor in act.actors)])
        with error_context("success"):
            referee = self._referee(stage, hazards)
        stage.run_scripts()
        if self.traffic.vehicles:
            stage.add_traffic(self.traffic.vehicles, self.traffic.spacing)
        return stage, referee

    def _referee(self, stage: Stage, hazards: list[str]) -> Referee:
        if self.rules:
            return RouteReferee(stage, RULES[self.rules], hazards, self.route.via if self.route else [])
        return TaskReferee(stage, self.success, self.timeout, on_route=bool(self.route), in_words=bool(self.task))

    def _route(self, road_map: RoadMap, start: LanePlace, seed: int) -> Route:
        if self.route and self.route.via:
            triggers = [hazard.at[:2] for hazard in self.hazards if hazard.at and not hazard.if_it_fits]
            return route_past(road_map, self.route.via, triggers, start if self.ego.at else None)
        if not self.route:
            criteria = [one for criterion in self.success for one in criterion.parts()]
            goals_ahead = [ahead for one in criteria for ahead in one.stations().values()]
            furthest = max([0.0, *goals_ahead, *(actor.ahead for actor in self.actors)])
            for wanted in filter(None, (turns_named(one.turns or []) for one in self.success)):
                _check_turns(route_ahead(road_map, start, 600.0 * len(wanted), wanted), wanted)
            return route_ahead(road_map, start, furthest + 400)
        length = self.route.length or 0.0
        if self.route.random_turns is None:
            route = route_ahead(road_map, start, length, turns_named(self.route.turns))
        else:
            rng = np.random.default_rng([seed, 7, start.lane])
            route = random_route(road_map, start, length, self.route.random_turns, rng)
        if route.length < length - 2:
            raise InputError(f"the road ends after {route.length:.0f} of its {length:g} m")
        _check_turns(route, turns_named(self.route.turns))
        return route


def _check_turns(route: Route, turns: Sequence[Turn]) -> None:
    wanted = [turn.name.lower() for turn in turns]
    found = [crossing.turn.name.lower() for crossing in route.crossings[: len(wanted)]]
    if found != wanted:
        raise InputError(
            f"the junctions on the way do not allow {', '.join(wanted)}: they give {', '.join(found) or 'none'}"
        )
