"""Settings that make the ego careful, or forbid it something."""

import math

from forethought.control.ego import Ego
from forethought.control.guidance import Motion, Numbers
from forethought.control.style import DrivingStyle
from forethought.tasks.landmarks import Landmark
from forethought.tasks.steps.base import Demands, Setting, at_most

WALKING_PACE = 3.0
"""In m/s, above the thing's own speed."""
SLOWEST_SHARE = 0.25
"""Of the limit: on a fast road, a walking pace would be the greater danger."""
SLOWING = 1.5
"""In m/s^2."""
SLOW_BEFORE = 8.0
"""Metres before the thing, by which the ego has slowed."""
CAREFUL_SHARE = 0.6
CAREFUL_METRES = 100.0
"""After a warning of nothing in view, the ego keeps to that share of the limit for this far."""
USUAL_SIDE = 0.8
"""The share of the room in its lane that keeping to one side takes up."""


class AboutThings(Setting):
    """A setting that concerns every such thing on the way."""

    def not_yet_passed(self, ego: Ego) -> list[Landmark]:
        things = self.context.resolver.every(self.thing, self.beyond(ego)) if self.step.thing else []
        return [one for one in things if one.gap_behind(ego) < 1]


class PassSlowly(AboutThings):
    """It slows in good time, and speeds up once past."""

    speed = math.inf

    def update(self, ego: Ego) -> Demands:
        ahead = self.not_yet_passed(ego)
        self.things = ahead or self.things
        speeds = []
        for one in ahead:
            passing = max(max(one.speed_along, 0.0) + WALKING_PACE, SLOWEST_SHARE * ego.observation.speed_limit)
            speeds.append(math.sqrt(passing**2 + 2 * SLOWING * max(one.gap_ahead(ego) - SLOW_BEFORE, 0.0)))
        self.speed = min(speeds, default=math.inf)
        return Demands()

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return at_most(style, self.speed)

    def margin(self, motion: Motion) -> Numbers:
        return self.speed - motion.speed


class TakeCare(PassSlowly):
    """A warning changes the speed, and never the way."""

    def update(self, ego: Ego) -> Demands:
        super().update(ego)
        if not self.things and (self.metres < CAREFUL_METRES or self.step.clause):
            self.speed = CAREFUL_SHARE * ego.observation.speed_limit
        return Demands()


class PassWide(AboutThings):
    """The planner is shown the thing as wider than it is."""

    def update(self, ego: Ego) -> Demands:
        return Demands(widened=tuple(one.track for one in self.not_yet_passed(ego)))


class Avoid(AboutThings):
    """Solid things are avoided anyway."""

    def update(self, ego: Ego) -> Demands:
        return Demands(solid=tuple(one.track for one in self.not_yet_passed(ego)))


class NeverOvertake(Setting):
    """Not even what stands."""

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return style._replace(overtaking=False)


class KeepLane(NeverOvertake):
    """It may still swerve to avoid a crash, which costs more."""

    cost = 10.0
    room = math.inf

    def update(self, ego: Ego) -> Demands:
        self.room = ego.course.half_lane_at(ego.station) - ego.size[1] / 2
        return Demands()

    def margin(self, motion: Motion) -> Numbers:
        return self.room - abs(motion.offset)


class KeepSide(Setting):
    """Within its lane."""

    share = USUAL_SIDE

    def update(self, ego: Ego) -> Demands:
        if self.step.quantity:
            room = max(ego.course.half_lane_at(ego.station) - ego.size[1] / 2, 0.1)
            self.share = round(min(max(1 - self.amount / room, -0.9), 0.9), 2)
        return Demands()

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return style._replace(side=self.step.side * self.share)
