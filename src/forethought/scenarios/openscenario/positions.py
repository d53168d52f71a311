"""OpenSCENARIO's positions as poses."""

import math
from dataclasses import dataclass, field

import numpy as np

from forethought.core.frames import Pose
from forethought.io.xml import Element, ElementError, choice, number, text
from forethought.maps.roadmap import LanePlace, RoadMap
from forethought.scenarios.openscenario.expansion import only, take, unsupported
from forethought.scenarios.places import spot_from


@dataclass
class Setting:
    """What reading any part of a file needs."""

    road_map: RoadMap
    for_carla: bool
    """The header's description starts with `CARLA:`. ScenarioRunner then mirrors y and bends some meanings."""
    names: dict[str, str] = field(default_factory=dict)
    """Each entity's name in our scenario."""
    poses: dict[str, Pose] = field(default_factory=dict)
    """Where each starts."""
    story: set[str] = field(default_factory=set)
    """Its acts, events and actions, as `type name`."""
    straight: set[str] = field(default_factory=set)
    """Entities whose controller does not steer."""

    @property
    def left(self) -> int:
        return -1 if self.for_carla else 1

    def entity(self, element: Element, attribute: str = "entityRef") -> str:
        if text(element, attribute) not in self.names:
            raise ElementError(element, f"names the entity '{element.get(attribute)}', which is not declared")
        return self.names[text(element, attribute)]

    def pose(self, position: Element) -> Pose:
        """A position that is relative to an entity is taken from where that starts."""
        kind = only(position)
        if kind.tag == "WorldPosition":
            x = number(kind, "x")
            y = self.left * number(kind, "y")
            yaw = self.left * number(kind, "h", 0)
            lane = self.road_map.nearest(x, y, z=number(kind, "z", 0), radius=30.0)
            return Pose(x, y, yaw, self.road_map.pose(lane).z if lane else 0.0)
        if kind.tag in ("LanePosition", "RoadPosition"):
            pose = self._on_road(kind)
        elif kind.tag in ("RelativeRoadPosition", "RelativeObjectPosition"):
            if (origin := self.poses.get(self.entity(kind))) is None:
                raise ElementError(kind, f"is relative to '{kind.get('entityRef')}', which has no position")
            if kind.tag == "RelativeRoadPosition":
                pose = spot_from(self.road_map, origin, number(kind, "ds"), self.left * number(kind, "dt")).pose
            else:
                pose = origin.moved(number(kind, "dx"), self.left * number(kind, "dy"))
        else:
            raise unsupported(kind)
        if (orientation := take(kind, "Orientation")) is None:
            return pose
        relative = choice(orientation, "type", ("relative", "absolute"), "relative") == "relative"
        return pose._replace(yaw=self.left * number(orientation, "h", 0) + pose.yaw * relative)

    def _on_road(self, element: Element) -> Pose:
        road_map = self.road_map
        lanes = self.road_map.lanes
        s = number(element, "s")
        road = road_map.road_ids.index(element.get("roadId")) if text(element, "roadId") in road_map.road_ids else -1
        wanted = [int(number(element, "laneId"))] if element.tag == "LanePosition" else [-1, 1]
        for lane in (
            lane
            for lane_id in wanted
            for lane in np.flatnonzero((lanes["road"] == road) & (lanes["id"] == lane_id)).tolist()
        ):
            stations = road_map.centre(lane)["road_s"]
            if stations.min() - 0.01 <= s <= stations.max() + 0.01:
                order = np.argsort(stations)
                place = LanePlace(
                    lane,
                    float(np.interp(s, stations[order], np.linspace(0, road_map.length(lane), len(stations))[order])),
                )
                pose = road_map.pose(place)
                if element.tag == "LanePosition":
                    return pose.moved(
                        left=self.left
                        * number(element, "offset", 0)
                        * (1 if lanes["forward"][lane] or self.for_carla else -1)
                    )
                to_centre_line = -math.copysign(road_map.point(place)["width"] / 2, lanes["id"][lane])
                return pose.moved(turn=0.0 if lanes["forward"][lane] else math.pi).moved(
                    left=to_centre_line + self.left * number(element, "t")
                )
        raise ElementError(element, f"is not on a road of {road_map.name}")
