"""How long a step lasts: `for` a length or a time, `until` a thing is reached, or `while` one is near."""

from forethought.control.ego import Ego
from forethought.core.program import Clause, Dimension
from forethought.tasks.landmarks import Landmark
from forethought.tasks.steps.base import Pursuit, braking_metres

REACHED = 3.0
"""Metres from the ego's front."""
ARRIVED = 12.0
"""Metres, for a thing that comes to the ego."""
NEAR = 15.0
"""Metres ahead, beyond what the ego needs to slow down in."""


class ClauseMonitor:
    """Call `update` once a tick."""

    def __init__(self, clause: Clause, pursuit: Pursuit) -> None:
        self._clause = clause
        self._pursuit = pursuit
        self._seconds_held = 0.0
        self._has_applied = False
        self.applies = clause.word != "while"
        """Whether the step is in force."""
        self.is_over = False

    def update(self, ego: Ego, holds: bool) -> None:
        """`holds`: the step's margin is met. Ten seconds of a halt, or of a speed, count from then."""
        pursuit = self._pursuit
        quantity = self._clause.quantity
        if quantity and quantity.dimension == Dimension.TIME:
            self._seconds_held += pursuit.context.step_seconds * (holds or self._seconds_held > 0)
            self.is_over = self._seconds_held >= quantity.value
        elif quantity:
            self.is_over = pursuit.metres >= quantity.value
        elif self._clause.thing:
            things = pursuit.context.resolver.every(self._clause.thing, pursuit.beyond(ego))
            if self._clause.word == "until":
                self.is_over = any(self._is_reached(ego, one) for one in things)
            else:
                self.applies = any(self._is_near(ego, one) for one in things)
                self._has_applied |= self.applies
                self.is_over = self._has_applied and not self.applies

    def _is_reached(self, ego: Ego, thing: Landmark) -> bool:
        reach = ARRIVED if thing.is_moving or self._pursuit.stays else REACHED
        return thing.gap_ahead(ego) < reach and thing.gap_behind(ego) < reach

    def _is_near(self, ego: Ego, thing: Landmark) -> bool:
        # Once near it stays so, or slowing down would put it out of range again.
        reach = NEAR + braking_metres(ego) + 60 * self.applies
        return thing.gap_ahead(ego) < reach and thing.gap_behind(ego) < REACHED
