"""A hazard's place on the route, and the small pieces that hazards are written in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from forethought.core.errors import InputError
from forethought.core.maneuver import Turn
from forethought.core.path import SPACING
from forethought.maps.roadmap import LanePlace
from forethought.maps.route import Crossing, Route
from forethought.maps.routing import route_ahead
from forethought.scenarios.places import SIDES, along, entries_of, lights_of, walk_back
from forethought.scenarios.stage import Stage

DocumentPart = dict[str, Any]
"""Part of a scenario document."""
KMH = 1 / 3.6
"""One km/h in m/s. Route files give some speeds in km/h."""
JUNCTION_WITHIN = 250.0
"""Metres past its trigger that a hazard's junction may lie."""
BUILT_AHEAD = 70.0
"""Metres before its trigger that a hazard's actors take their places."""

CAR = {"is": "a car", "kind": "car", "size": [4.6, 1.9, 1.5]}
BICYCLE = {"is": "a cyclist", "kind": "bicycle"}
PEDESTRIAN = {"is": "a pedestrian", "kind": "pedestrian"}
CONE = {"is": "a traffic cone", "kind": "prop", "size": [0.45, 0.45, 0.7], "blueprint": "static.prop.constructioncone"}
AMBULANCE = {"is": "an ambulance", "kind": "car", "size": [6.3, 2.3, 2.4], "blueprint": "vehicle.ford.ambulance"}


class Conflict(NamedTuple):
    """Another road user's route, and where it meets the ego's."""

    route: Route
    meets_at: float
    """Its station where it first touches the ego's route."""
    ego_station: float
    """The ego's station at that point."""


@dataclass
class Site:
    """One hazard while it is being built: where it is, its parameters, and the actors and steps that it has so far.

    `site[name]` reads a parameter. Methods that return a `DocumentPart` only make a step: the builder adds it to
    `script` or to an actor.
    """

    stage: Stage
    trigger: float
    """The station of the route that the hazard is placed from."""
    parameters: dict[str, Any]
    actors: list[DocumentPart] = field(default_factory=list)
    script: list[DocumentPart | str] = field(default_factory=list)

    def __getitem__(self, name: str) -> Any:
        if self.parameters[name] is None:
            raise InputError(f"needs the parameter `{name}`")
        return self.parameters[name]

    @property
    def side(self) -> int:
        """Where the hazard is: 1 for the left. As upstream, "opposite" means the right."""
        return SIDES["left" if self.parameters.get("direction") == "left" else "right"]

    def half_lane(self, station: float) -> float:
        """Half the width of the route's lane at a station, in metres."""
        return float(self.stage.road_map.point(along(self.stage.route, station))["width"]) / 2

    def limit(self, station: float) -> float:
        """The speed limit at a station, in m/s."""
        return float(self.stage.road_map.point(along(self.stage.route, station))["limit"])

    def put(self, what: DocumentPart, station: float, *behaviour: DocumentPart | str, **place: Any) -> None:
        """Add an actor at a station, with its steps. `place` holds further keys of the actor, such as `offset`."""
        self.actors.append({**what, "ahead": station, **place, "behaviour": list(behaviour)})

    def triggered(self) -> DocumentPart:
        """A step that waits for the ego to reach the trigger."""
        return {"wait": {"ego_past": self.trigger - 2}}

    def time_to_arrival_trigger(self, station: float, seconds: float, metres: float) -> DocumentPart:
        """A step that waits until the ego is within `seconds` or `metres` of a station."""
        return {"wait": {"of_station": station, "ego_arrives_in": seconds, "ego_within": metres}}

    def gaps(self, name: str) -> DocumentPart:
        """A flow's keys for its gaps, from a parameter that is one distance in metres or a range of them."""
        low, high = self[name] if isinstance(self[name], list) else (self[name], self[name])
        return {"gaps": [min(low, high)], "gap_spread": abs(high - low)}

    @cached_property
    def junction(self) -> int:
        """The number of the route's next junction that has more than one way in."""
        route = self.stage.route
        ahead = [
            n
            for n, one in enumerate(route.crossings)
            if one.end > self.trigger and one.start < self.trigger + JUNCTION_WITHIN
        ]
        real = [n for n in ahead if set(entries_of(route, route.crossings[n]).values()) != {"ego"}]
        if not ahead:
            raise InputError(f"the route has no junction within {JUNCTION_WITHIN:g} m")
        return (real or ahead)[0] + 1

    @property
    def crossing(self) -> Crossing:
        """The route's passage through `junction`."""
        return self.stage.route.crossings[self.junction - 1]

    def clear_junction(self) -> DocumentPart:
        """A step that keeps background traffic out of the junction, and off the lanes into it."""
        return {"traffic": {"junction": self.junction}}

    def lights(self, seconds: float | None = None, **colours: str) -> DocumentPart:
        """A step that holds the junction's lights, by arm. An arm that is not named is red."""
        return {"lights": {"junction": self.junction, **colours, **({"seconds": seconds} if seconds else {})}}

    def meeting(self, route: Route, within: float = 1.6) -> Conflict | None:
        """Where another route first comes `within` some metres of the ego's, near or past the trigger."""
        ego = self.stage.route.path
        rows = slice(ego.index(self.trigger - 30), ego.index(self.trigger + 600) + 1)
        # Metres, shaped (every second point of the other route, point of the ego's).
        apart = np.linalg.norm(route.path.table[::2, None, :2] - ego.table[None, rows, :2], axis=-1)
        touching = np.flatnonzero(apart.min(1) < within)
        if not len(touching):
            return None
        first = touching[0]
        return Conflict(route, 2 * first * SPACING, (rows.start + apart[first].argmin()) * SPACING)

    def conflict_from(
        self, arms: Sequence[str], turn: Turn, before: float, after: float, must_meet: bool = True
    ) -> Conflict:
        """A way through the junction that meets the ego's, by the first arm and the turn if the junction has them.

        At a junction with only right turns in and out, none does. Unless it must, the way then passes by.
        """
        road_map = self.stage.road_map
        crossing = self.crossing
        ego_exit = self.stage.route.place(crossing.end + 1).lane
        found = []
        for entry, arm in entries_of(self.stage.route, crossing).items():
            for inside in road_map.successors(entry) if arm in arms else ():
                onward = route_ahead(road_map, LanePlace(inside, 0), road_map.length(inside) + after)
                # The lowest is chosen, so the first entry matters most.
                misfits = (
                    not self.meeting(onward),
                    arms.index(arm),
                    road_map.lanes["turn"][inside] != turn,
                    ego_exit not in onward.lane,
                    abs(road_map.lanes["id"][entry]),
                )
                found.append((misfits, entry, onward))
        if not found:
            raise InputError("the next junction has no other arm")
        _, entry, onward = min(found, key=lambda option: option[0])
        route = Route(road_map, [*walk_back(road_map, LanePlace(entry, road_map.length(entry)), before), *onward.legs])
        conflict = self.meeting(route)
        if not conflict and must_meet:
            raise InputError("no way from another arm of the next junction meets the route")
        return conflict or Conflict(route, route.length, crossing.end)

    @property
    def has_lights(self) -> bool:
        return bool(lights_of(self.stage.route, self.crossing))

    def stream(self, route: Route, what: DocumentPart, speed: float, **more: Any) -> DocumentPart:
        """A step that starts a flow along a route, at a speed in m/s. `more` holds further keys of the flow."""
        start = route.path.pose(0)
        poses = [route.path.pose(station) for station in (*range(8, int(route.length) - 2, 8), route.length)]
        via = [[pose.x, pose.y, pose.z] for pose in poses]
        return {"flow": {**what, "at": list(start), "via": via, "speed": speed, **more}}


Builder = Callable[[Site], float]
"""Adds a hazard's actors and steps to its site, and returns the station where the hazard is over."""


class HazardType(NamedTuple):
    """How to build one of the leaderboards' scenario types."""

    build: Builder
    defaults: dict[str, Any]
    """Its parameters, by their published names. None marks a point that must be given."""
    timed: bool = False
    """Whether an ego that takes too long to get past it gets a scenario timeout."""
