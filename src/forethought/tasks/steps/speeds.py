"""Settings for the ego's speed, and for its gap to the vehicle in front."""

import math

import numpy as np

from forethought.control.ego import Ego
from forethought.control.guidance import Motion, Numbers
from forethought.control.style import STANDSTILL_GAP, DrivingStyle
from forethought.core.program import Dimension
from forethought.tasks.landmarks import Landmark
from forethought.tasks.steps.base import Demands, Setting

SPEED_TOLERANCE = 0.6
"""In m/s: within this, a speed is held. It is also how far above the limit a speed may be asked for."""
SLOWEST = 1.0
"""In m/s. To go slower is to stop."""
LEAST_ACCELERATION = 0.3
USUAL_INCREASE = 0.25
USUAL_DECREASE = 1 / 3
USUAL_WIDENING = 0.5
SHORTEST_TIME_GAP = 0.4
"""Seconds. Anything less is refused as tailgating."""
GAP_TOLERANCE = 0.15
"""A share of the gap."""
GENTLE = DrivingStyle(speed_limit_factor=0.7, headway=2.0, acceleration=1.0)
HURRIED = DrivingStyle(headway=1.0, acceleration=3.2)
WORTH_PASSING = 0.8
"""In a hurry, it passes what goes slower than this share of the limit."""


def speed_allowed(ego: Ego) -> float:
    """The road's limit, as the ego's role reads it."""
    return ego.course.speed_limit_at(ego.station) * max(ego.course.style.speed_limit_factor, 1.0)


class KeepSpeed(Setting):
    """As far as bends and traffic allow."""

    speed: float | None = None

    def wanted(self, ego: Ego) -> float:
        return self.amount

    def update(self, ego: Ego) -> Demands:
        if self.speed is None:
            self.speed = self.wanted(ego)
            if self.speed > speed_allowed(ego) + SPEED_TOLERANCE:
                return Demands(refusal=f"that is above the speed limit of {3.6 * speed_allowed(ego):.0f} km/h")
        return Demands()

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return style if self.speed is None else style._replace(cruise_speed=self.speed, full_limit=True)

    def margin(self, motion: Motion) -> Numbers:
        return SPEED_TOLERANCE - abs(motion.speed - (self.speed or 0.0))


class SpeedUp(KeepSpeed):
    """From the speed at which the step begins."""

    def making_for(self, ego: Ego) -> float:
        return min(speed_allowed(ego), ego.course.style.cruise_speed)

    def speed_now(self, ego: Ego) -> float:
        """At rest, half of the speed that the ego was making for."""
        return ego.speed if ego.speed > SLOWEST else self.making_for(ego) / 2

    def change(self, ego: Ego) -> float:
        assert self.step.quantity
        return self.amount * (self.speed_now(ego) if self.step.quantity.dimension == Dimension.SHARE else 1.0)

    def wanted(self, ego: Ego) -> float:
        if self.step.quantity:
            return self.speed_now(ego) + self.change(ego)
        # With no speed set before, the ego was making for the limit anyway.
        return min(max(ego.speed, ego.course.style.cruise_speed) * (1 + USUAL_INCREASE), speed_allowed(ego))


class SlowDown(SpeedUp):
    """With no amount, an ego that is only setting off takes it as meant for the speed that it was making for."""

    def wanted(self, ego: Ego) -> float:
        if self.step.quantity:
            return max(self.speed_now(ego) - self.change(ego), SLOWEST)
        return max(ego.speed, self.making_for(ego) / 2) * (1 - USUAL_DECREASE)


class KeepBelow(Setting):
    """A lower limit than the road's."""

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return style._replace(top_speed=min(style.top_speed, self.amount))

    def margin(self, motion: Motion) -> Numbers:
        return self.amount - motion.speed


class AccelerateBelow(Setting):
    """Braking is never limited."""

    def update(self, ego: Ego) -> Demands:
        return Demands(refusal="I would never get going" if self.amount < LEAST_ACCELERATION else "")

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        # It takes the place of the usual bound, but not of one that another step has set.
        is_usual = style.acceleration == DrivingStyle().acceleration
        return style._replace(acceleration=self.amount if is_usual else min(style.acceleration, self.amount))


class DriveGently(Setting):
    """Slower, further back, and softer on the throttle."""

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return style._replace(
            speed_limit_factor=style.speed_limit_factor * GENTLE.speed_limit_factor,
            headway=max(style.headway, GENTLE.headway),
            acceleration=min(style.acceleration, GENTLE.acceleration),
        )


class WithLeader(Setting):
    """A setting that concerns the vehicle in front."""

    def leader(self, ego: Ego) -> Landmark | None:
        ahead = (one for one in self.context.resolver.seen if one.station > ego.station and one.blocks(ego))
        return next((one for one in ahead if math.cos(one.heading) > 0.5), None)


class Hurry(WithLeader):
    """It keeps to the limit."""

    def update(self, ego: Ego) -> Demands:
        leader = self.leader(ego)
        slow = leader and leader.is_moving and leader.speed_along < WORTH_PASSING * ego.observation.speed_limit
        return Demands(passing=(leader.track,) if leader and slow else ())

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return style._replace(
            cruise_speed=math.inf, full_limit=True, headway=HURRIED.headway, acceleration=HURRIED.acceleration
        )


class KeepGap(WithLeader):
    """Between bumpers. It applies to whichever vehicle is in front."""

    cost = 1.0
    ahead: Landmark | None = None
    metres_now = math.inf
    headway: float | None = None

    def gap(self, ego: Ego, leader: Landmark) -> float:
        """In metres."""
        return self.in_metres(max(leader.speed_along, 0.0))

    def in_metres(self, speed: float) -> float:
        assert self.step.quantity
        return self.amount * (speed if self.step.quantity.dimension == Dimension.TIME else 1.0)

    def update(self, ego: Ego) -> Demands:
        self.nose = ego.size[0] / 2
        leader = self.leader(ego)
        gap = self.gap(ego, leader) if leader else 0.0
        self.ahead = leader if leader and leader.speed_along > SLOWEST else None
        if not self.ahead:
            return Demands()
        speed = self.ahead.speed_along
        if self.headway is None and gap < SHORTEST_TIME_GAP * speed:
            return Demands(refusal=f"a gap of {gap:.0f} m is unsafe at this speed")
        # The leader may have sped up since.
        self.metres_now = max(gap, SHORTEST_TIME_GAP * speed)
        self.headway = round(max(self.metres_now - STANDSTILL_GAP, 0.1 * speed) / speed, 2)
        return Demands()

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return style if self.headway is None else style._replace(headway=self.headway, full_limit=True)

    def margin(self, motion: Motion) -> Numbers:
        if not self.ahead:
            return -np.finfo(float).eps
        rear = self.ahead.station - self.ahead.along + self.ahead.speed_along * motion.seconds
        return GAP_TOLERANCE * self.metres_now - abs(rear - motion.station - self.nose - self.metres_now)


class WidenGap(KeepGap):
    """From the gap at which the step begins."""

    sign = 1
    wanted: float | None = None

    def by_default(self, ego: Ego, now: float) -> float:
        """Left alone the ego would settle at the usual gap, so the new one must differ from that too."""
        return max(now, _usual_gap(ego)) * (1 + USUAL_WIDENING)

    def gap(self, ego: Ego, leader: Landmark) -> float:
        if self.wanted is None:
            now = leader.gap_ahead(ego)
            self.wanted = (
                now + self.sign * self.in_metres(ego.speed) if self.step.quantity else self.by_default(ego, now)
            )
        return self.wanted


class CloseGap(WidenGap):
    """Never to tailgating."""

    sign = -1

    def by_default(self, ego: Ego, now: float) -> float:
        return max(min(now, _usual_gap(ego)) * (1 - USUAL_DECREASE), 1.5 * SHORTEST_TIME_GAP * ego.speed)


def _usual_gap(ego: Ego) -> float:
    return STANDSTILL_GAP + DrivingStyle().headway * ego.speed
