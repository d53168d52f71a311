"""The goal of getting past an actor."""

import math
from typing import Literal

from forethought.scenarios.criteria.goals import AT_REST
from forethought.scenarios.criteria.measures import SAME_ROAD, gap_to, gaps_along
from forethought.scenarios.stage import Stage

CLEAR_METRES = 2.0
"""From the actor's front to the ego's rear."""
SAME_WAY_ANGLE = math.radians(45)
"""A moving actor that is turned further from the ego's way is crossing, oncoming or turning off."""

Phase = Literal["not begun", "behind", "level", "clear"]
PROGRESS: dict[Phase, float] = {"not begun": 0.0, "behind": 0.0, "level": 0.5, "clear": 1.0}


class OvertakeMonitor:
    """Behind, then level, then clear ahead and out of the oncoming lane. It holds until the actor draws level again.

    Going through each phase is what tells overtaking from turning away, which also puts the actor behind.
    """

    failure = ""

    def __init__(self, stage: Stage, actor: str) -> None:
        self.stage = stage
        self.actor = actor
        self._phase: Phase = "not begun"

    def update(self) -> float:
        slot = self.stage.slots.get(self.actor)
        if slot is not None and self._goes_the_same_way(slot):
            short, clear, across = gaps_along(self.stage, slot, self.stage.road_yaw)
            if abs(across) < SAME_ROAD and gap_to(self.stage, slot) < math.inf:
                self._phase = self._next_phase(short, clear)
        return PROGRESS["level" if self._phase == "clear" and self.stage.on_wrong_side else self._phase]

    def _goes_the_same_way(self, slot: int) -> bool:
        """What stands still may face any way, and cannot pass the ego again."""
        actor = self.stage.cast.actors[slot]
        if abs(actor["speed"]) < AT_REST:
            return self._phase != "clear"
        return math.cos(actor["yaw"] - self.stage.road_yaw) > math.cos(SAME_WAY_ANGLE)

    def _next_phase(self, short: float, clear: float) -> Phase:
        if short > 0:
            return "behind"
        if clear < CLEAR_METRES:
            return "not begun" if self._phase == "not begun" else "level"
        return "clear" if self._phase == "level" else self._phase

    def shortfall(self) -> str:
        gap = gap_to(self.stage, self.stage.slots.get(self.actor))
        ended = f"ended {gap:.1f} m from it" if gap < math.inf else "it was not there at the end"
        causes = {
            "not begun": "was never behind it",
            "behind": f"did not get past; {ended}",
            "level": f"drew level and did not get {CLEAR_METRES:g} m clear; {ended}",
            "clear": "was still on the wrong side",
        }
        return f"was to overtake '{self.actor}', but {causes[self._phase]}"
