"""How long a step lasts: `for` a length or a time, `until` a thing is reached, or `while` one is near."""

import math

from forethought.control.ego import Ego
from forethought.core.program import Clause, Dimension
from forethought.tasks.landmarks import Landmark
from forethought.tasks.steps.base import Pursuit, Setting, braking_metres

REACHED = 3.0
"""Metres from the ego's front."""
ARRIVED = 12.0
"""Metres, for a thing that comes to the ego."""
NEAR = 15.0
"""Metres ahead, beyond what the ego needs to slow down in."""
SETTLING_SECONDS = 20.0


class ClauseMonitor:
    """Call `update` once a tick."""

    def __init__(self, clause: Clause, pursuit: Pursuit) -> None:
        self._clause = clause
        self._pursuit = pursuit
        self._held_at: tuple[float, float] | None = None
        """The pursuit's seconds and metres when its step first held."""
        self._has_applied = False
        self.applies = clause.word != "while"
        """Whether the step is in force."""
        self.is_over = False

    def update(self, ego: Ego, holds: bool) -> None:
        """`holds`: the step's margin is met. Ten seconds of a halt, or of a speed, count from then."""
        pursuit = self._pursuit
        # Traffic may keep a setting from ever holding.
        if not self._held_at and (holds or (isinstance(pursuit, Setting) and pursuit.seconds > SETTLING_SECONDS)):
            self._held_at = pursuit.seconds, pursuit.metres
        seconds, metres = self._held_at or (math.inf, math.inf)
        quantity = self._clause.quantity
        if quantity and quantity.dimension == Dimension.TIME:
            self.is_over = pursuit.seconds - seconds >= quantity.value
        elif quantity:
            self.is_over = pursuit.metres - (0.0 if isinstance(pursuit, Setting) else metres) >= quantity.value
        elif self._clause.thing:
            things = pursuit.context.resolver.every(self._clause.thing, pursuit.beyond(ego))
            may_end = bool(self._held_at) or isinstance(pursuit, Setting)
            if self._clause.word == "until":
                self.is_over = may_end and any(self._is_reached(ego, one) for one in things)
            else:
                self.applies = any(self._is_near(ego, one) for one in things)
                self._has_applied |= self.applies
                self.is_over = may_end and not self.applies and (self._has_applied or pursuit.stays)

    def _is_reached(self, ego: Ego, thing: Landmark) -> bool:
        reach = ARRIVED if thing.is_moving or self._pursuit.stays else REACHED
        return thing.gap_ahead(ego) < reach and thing.gap_behind(ego) < reach

    def _is_near(self, ego: Ego, thing: Landmark) -> bool:
        # Once near it stays so, or slowing down would put it out of range again.
        reach = NEAR + braking_metres(ego) + 60 * self.applies
        return thing.gap_ahead(ego) < reach and thing.gap_behind(ego) < REACHED
