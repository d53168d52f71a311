"""A goal and a limit of your own. past-the-hospital.yaml uses them."""

from collections.abc import Iterator

from forethought import CustomGoal, CustomLimit
from forethought.scenarios.stage import Stage


class GetPast(CustomGoal):
    actor: str

    def watch(self, stage: Stage) -> Iterator[str]:
        while (short := stage.stations[self.actor] - stage.station) > 0:
            yield f"was still {short:.1f} m short of '{self.actor}'"


class NoStopping(CustomLimit):
    actor: str
    within: float = 15.0

    def watch(self, stage: Stage) -> Iterator[str]:
        while True:
            metres = stage.distance_to(stage.cast.pose(stage.slots[self.actor]))
            is_broken = metres < self.within and abs(stage.ego.speed) < 0.2
            yield f"stopped {metres:.1f} m from '{self.actor}'; at least {self.within:g} needed" if is_broken else ""
