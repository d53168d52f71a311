"""Triggers: what a script can wait for."""

import math
from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from forethought.core.frames import relative
from forethought.io.documents import AnyOfKeys
from forethought.scenarios.stage import Script, Stage

NonNegative = Annotated[float, Field(ge=0)]
Test = Callable[[], bool]


class Condition(AnyOfKeys):
    """Holds as soon as any of its keys does. Distances are between the ego and the script's actor."""

    seconds: NonNegative | None = None
    """Since the wait began."""
    ego_within: NonNegative | None = None
    """Metres between their centres."""
    ego_arrives_in: NonNegative | None = None
    """Seconds until the ego's front, at its present speed, is level with the actor."""
    of_station: float | None = None
    """Measure those two to this station of the route, not to the actor."""
    ego_past: float | None = None
    """A station of the route."""
    leads_ego_by: float | None = None
    """Metres that the actor's centre is ahead of the ego's, along the ego's heading."""
    trails_ego_by: float | None = None
    """The same, behind."""
    travelled: NonNegative | None = None
    """Metres that the actor has moved since the wait began."""

    def concerns_actor(self) -> bool:
        """Whether any key needs an actor to measure from, so that a scenario's own script cannot use it."""
        own = {"of_station", "ego_within", "ego_arrives_in"} if self.of_station is not None else set()
        return bool(self.model_fields_set - {"seconds", "ego_past"} - own)

    def tests(self, stage: Stage, actor: str) -> list[Test]:
        """Call it when the wait begins, and each of its results once a tick. Any that is true ends the wait."""
        began = stage.time
        tests = list[Test]()
        if (seconds := self.seconds) is not None:
            tests.append(lambda: stage.time >= began + seconds - 1e-9)
        if (station := self.ego_past) is not None:
            tests.append(lambda: stage.station >= station)
        if (conflict := self.of_station) is not None:
            tests.append(
                lambda: self._arriving(stage, conflict) or conflict - stage.station <= (self.ego_within or 0.0)
            )
        if self.concerns_actor():
            tests.append(self._of_actor(stage, actor))
        return tests

    def _arriving(self, stage: Stage, station: float) -> bool:
        to_go = station - stage.station - stage.ego_size[0] / 2
        return self.ego_arrives_in is not None and to_go <= self.ego_arrives_in * stage.ego.speed

    def _of_actor(self, stage: Stage, actor: str) -> Test:
        previous = None
        travelled = 0.0

        def test() -> bool:
            nonlocal previous, travelled
            if actor not in stage.slots:
                return False
            pose = stage.cast.pose(stage.slots[actor])
            travelled += math.dist(pose[:2], (previous or pose)[:2])
            previous = pose
            distance = stage.distance_to(pose)
            lead = relative(pose.x, pose.y, *stage.ego.pose[:3])[0]
            if self.ego_arrives_in is not None and self.of_station is None and distance < 100:
                station = stage.route.path.locate(pose.x, pose.y, stage.station, stage.station + 120)[0]
                if self._arriving(stage, station):
                    return True
            return (
                (self.ego_within is not None and self.of_station is None and distance <= self.ego_within)
                or (self.leads_ego_by is not None and lead >= self.leads_ego_by)
                or (self.trails_ego_by is not None and -lead >= self.trails_ego_by)
                or (self.travelled is not None and travelled >= self.travelled)
            )

        return test

    def wait(self, stage: Stage, actor: str) -> Script:
        tests = self.tests(stage, actor)
        while not any(test() for test in tests):
            yield
