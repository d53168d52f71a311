"""Goals of keeping something up without a break: following, a speed or a gap. Once met, they stay met."""

import math
from typing import Annotated

from pydantic import Field

from forethought.core.vehicle import TICK
from forethought.io.documents import Strict
from forethought.scenarios.criteria.goals import Stretch
from forethought.scenarios.criteria.measures import gap_to, is_behind, is_in_line
from forethought.scenarios.stage import Stage


class Follow(Strict):
    """Driving behind an actor, wherever it goes."""

    actor: str
    metres: Annotated[float, Field(gt=0)] = 100.0
    """To be driven in its lane."""
    within: Annotated[float, Field(gt=0)] = 40.0
    """Metres between outlines. Dropping further back starts the count again."""


class HoldSpeed(Strict):
    """Keeping to a speed."""

    speed: Annotated[float, Field(gt=0)]
    """In m/s."""
    within: Annotated[float, Field(gt=0)] = 1.0
    """In m/s, either way."""
    seconds: Annotated[float, Field(gt=0)] = 5.0


class HoldGap(Strict):
    """Keeping a distance behind an actor, in its lane."""

    actor: str
    metres: Annotated[float, Field(gt=0)]
    """Between outlines."""
    within: Annotated[float, Field(gt=0)] = 3.0
    """Metres, either way."""
    seconds: Annotated[float, Field(gt=0)] = 5.0


class FollowMonitor:
    """Metres in another lane are not counted, but are no break: two vehicles do not change lane at the same moment."""

    failure = ""

    def __init__(self, stage: Stage, goal: Follow) -> None:
        self.stage = stage
        self.goal = goal
        self._stretch = Stretch(goal.metres)

    def update(self) -> float:
        stage = self.stage
        slot = stage.slots.get(self.goal.actor)
        if slot is None or not is_behind(stage, slot) or gap_to(stage, slot) > self.goal.within:
            return self._stretch.update(False, 0.0)
        return self._stretch.update(True, stage.ego.speed * TICK if is_in_line(stage, slot) else 0.0)

    def shortfall(self) -> str:
        goal = self.goal
        return (
            f"followed '{goal.actor}' for {self._stretch.longest:.1f} m of {goal.metres:g}, "
            f"at most {goal.within:g} m behind it; {_where_the_ego_ended(self.stage, goal.actor)}"
        )


class HoldSpeedMonitor:
    """Speeds in reverse are negative, and so never meet it."""

    failure = ""

    def __init__(self, stage: Stage, goal: HoldSpeed) -> None:
        self.stage = stage
        self.goal = goal
        self._stretch = Stretch(goal.seconds)

    def update(self) -> float:
        return self._stretch.update(abs(self.stage.ego.speed - self.goal.speed) <= self.goal.within, TICK)

    def shortfall(self) -> str:
        goal = self.goal
        return (
            f"held {goal.speed:g} m/s, give or take {goal.within:g}, for {self._stretch.longest:.1f} s of "
            f"{goal.seconds:g}; ended at {self.stage.ego.speed:.1f} m/s"
        )


class HoldGapMonitor:
    """The same distance ahead of the actor, or in another lane, is not a gap to it."""

    failure = ""

    def __init__(self, stage: Stage, goal: HoldGap) -> None:
        self.stage = stage
        self.goal = goal
        self._stretch = Stretch(goal.seconds)

    def update(self) -> float:
        stage = self.stage
        slot = stage.slots.get(self.goal.actor)
        follows = slot is not None and is_behind(stage, slot) and is_in_line(stage, slot)
        return self._stretch.update(follows and abs(gap_to(stage, slot) - self.goal.metres) <= self.goal.within, TICK)

    def shortfall(self) -> str:
        goal = self.goal
        return (
            f"held {goal.metres:g} m behind '{goal.actor}', give or take {goal.within:g}, for "
            f"{self._stretch.longest:.1f} s of {goal.seconds:g}; {_where_the_ego_ended(self.stage, goal.actor)}"
        )


def _where_the_ego_ended(stage: Stage, actor: str) -> str:
    slot = stage.slots.get(actor)
    gap = gap_to(stage, slot)
    if slot is None or gap == math.inf:
        return "it was not there at the end"
    if not is_behind(stage, slot):
        return f"ended {gap:.1f} m from it, and not behind it"
    return f"ended {gap:.1f} m behind it" + ("" if is_in_line(stage, slot) else ", in another lane")
