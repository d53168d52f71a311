"""The maneuvers that a scene makes possible. Which of them is wise is for the search to say."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from forethought.control.lateral import ramp_length
from forethought.control.longitudinal import REVERSE_SPEED
from forethought.core.maneuver import Maneuver, ManeuverType, Turn
from forethought.simulator.motion.passing import blockers, passes_of
from forethought.simulator.motion.scene import Scene
from forethought.simulator.rollout import FrenetState

SLOW_SHARES = (0.7, 0.35)
"""Of the speed that the road allows."""
OFF_COURSE = 1.5
"""Metres. Further out, the ego is in another lane."""
TURN_METRES = 25.0
"""Before a junction, from where driving on is called turning."""
PEEK_METRES = 45.0
"""Before an obstacle, from where the ego keeps to the edge of its lane to see past."""
BESIDE = "beside the route"


class ProposalGenerator:
    """For one scene. What does not depend on the ego's state in the tree is worked out once."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.ego = scene.ego
        self.now = scene.forecast.trajectories[:, 0]
        """Each mode's first `TRAJECTORY_POINT`."""

    def at(self, state: FrenetState) -> list[Maneuver]:
        """The first is to drive on."""
        drive_on = self._drive_on(state)
        found = [drive_on]
        line = self.scene.line
        if line and line.station > state.station - self.ego.size[0]:
            # All that follows stops at the line too.
            drive_on = replace(drive_on, kind=ManeuverType.WAIT, stop_at=line.station, about=f"at {line.words}")
            found.append(drive_on)
        found += self._slowing(state, drive_on)
        found += self._beside_the_route(state, drive_on.stop_at)
        found += [replace(one, stop_at=drive_on.stop_at) for one in self.passes if state.station < one.return_at]
        found += [replace(one, stop_at=drive_on.stop_at) for one in self.evasive_proposals]
        if self.needs_gap:
            found += [replace(one, aggressive=True) for one in found if one.speed == math.inf and not self._waits(one)]
        if self._has_waited_for_a_gap(state):
            # A gentle start relies on a stream's far end staying empty, and an abandoned one spends the run-up.
            found = [one for one in found if one.aggressive or one.kind == ManeuverType.STOP or self._waits(one)]
        return [
            *found,
            *self._to_stop_target(drive_on.stop_at),
            *self._reversing(state),
            *self.scene.guidance.proposals,
        ]

    @cached_property
    def leader(self) -> int | None:
        """The mode of the nearest thing ahead on the course."""
        modes = np.flatnonzero(self.scene.relations["in_lane"] & (self.now["speed_along"] > -0.5))
        rears = self.now["station"][modes] - self.now["along"][modes]
        return int(modes[rears.argmin()]) if len(modes) else None

    @cached_property
    def blockers(self) -> list[int]:
        return blockers(self.scene)

    @cached_property
    def passes(self) -> list[Maneuver]:
        return passes_of(self.scene, self.blockers) if self.blockers and self.ego.course.style.overtaking else []

    @cached_property
    def needs_gap(self) -> bool:
        """There is a gap to make, or someone close behind."""
        stations = self.now["station"]
        behind = (stations < self.ego.station) & (stations > self.ego.station - 40) & (self.now["speed_along"] > 4)
        return bool(self.scene.conflict or self.passes or behind.any() or self.ego.maneuver.aggressive)

    @cached_property
    def evasive_proposals(self) -> list[Maneuver]:
        """Making room for others. Just before a turn there is none to make."""
        if any(one.turn != Turn.STRAIGHT and one.start < self.ego.station + 30 for one in self.ego.crossings[:2]):
            return []
        return [*self._letting_by(), *self._dodging_oncoming()]

    def _drive_on(self, state: FrenetState) -> Maneuver:
        if abs(state.offset) > OFF_COURSE:
            return Maneuver(ManeuverType.CHANGE_LANE, about="to the left" if state.offset < 0 else "to the right")
        junction = next((one for one in self.ego.crossings[:3] if one.end > state.station), None)
        if junction and junction.turn != Turn.STRAIGHT and junction.start - state.station < TURN_METRES:
            return Maneuver(ManeuverType.TURN, about=junction.turn.name.lower())
        room = self.ego.course.half_lane_at(state.station) - self.ego.size[1] / 2
        overtake = next((one for one in self.passes if one.kind == ManeuverType.OVERTAKE), None)
        if overtake and 0 < overtake.shift_by - state.station < PEEK_METRES:
            edge = round(min(max(room - 0.15, 0), 0.7), 1)
            return Maneuver(ManeuverType.FOLLOW, offset=math.copysign(edge, overtake.offset))
        return Maneuver(ManeuverType.FOLLOW, offset=round(self.ego.course.style.side * max(room, 0.0), 2))

    def _slowing(self, state: FrenetState, drive_on: Maneuver) -> Iterator[Maneuver]:
        """On an empty road, only a plain stop."""
        has_company = len(self.now) > 0
        if has_company:
            max_speed = self.ego.course.at(state.station).max_speed
            for share in SLOW_SHARES:
                yield replace(drive_on, kind=ManeuverType.SLOW, speed=round(max_speed * share, 1), about="")
        offset = _held_offset(state)
        yield Maneuver(ManeuverType.STOP, 0.0, offset)
        if state.speed > 2 and has_company:
            soonest = state.station + state.speed * state.speed / 16
            yield Maneuver(ManeuverType.STOP, 0.0, offset, stop_at=soonest, about="hard")
        conflict = self.scene.conflict
        if conflict and state.station - 1 < conflict.wait_at < drive_on.stop_at:
            about = f"for {self.scene.words(conflict.mode)}"
            yield replace(drive_on, kind=ManeuverType.WAIT, stop_at=float(conflict.wait_at), about=about)

    def _beside_the_route(self, state: FrenetState, stop_at: float) -> Iterator[Maneuver]:
        if abs(state.offset) <= OFF_COURSE:
            return
        offset = round(state.offset, 1)
        yield Maneuver(ManeuverType.FOLLOW, offset=_held_offset(state) or offset, stop_at=stop_at, about=BESIDE)
        yield Maneuver(ManeuverType.STOP, 0.0, offset, about=BESIDE)
        others = self.scene.forecast.trajectories[:, state.step]
        level = abs(others["station"] - state.station) < others["along"] + self.ego.size[0] / 2 + 12.0
        if (level & (abs(others["offset"]) < 1.0) & (others["speed_along"] > 0.8 * state.speed)).any():
            # Otherwise a car alongside at the same speed would keep it out of its lane for ever.
            speed = round(SLOW_SHARES[0] * self.ego.course.at(state.station).max_speed, 1)
            yield Maneuver(ManeuverType.SLOW, speed, offset, stop_at=stop_at, about=BESIDE)

    def _waits(self, maneuver: Maneuver) -> bool:
        """Waiting at a line beyond the traffic that crosses is no waiting yet: it has that gap to make first."""
        conflict = self.scene.conflict
        return maneuver.kind == ManeuverType.WAIT and not (conflict and maneuver.stop_at > conflict.wait_at)

    def _has_waited_for_a_gap(self, state: FrenetState) -> bool:
        standing_now = state.step == 0 and state.speed < 1.0
        return bool(self.scene.conflict and standing_now and self.scene.waited > 2.0 and not self.passes)

    def _letting_by(self) -> Iterator[Maneuver]:
        """Into a lane that goes on for a while, out of a fast follower's way."""
        followers = np.flatnonzero(self.scene.relations["fast_follower"])
        if not len(followers):
            return
        course = self.ego.course
        further = course.road[course.path.index(self.ego.station) :][:160]
        about = f"to let {self.scene.words(followers[0])} by"
        for centres in (further["lane_right"], further["lane_left"]):
            if not np.isnan(centres).any():
                yield Maneuver(ManeuverType.CHANGE_LANE, offset=round(float(centres[0]), 1), about=about)

    def _dodging_oncoming(self) -> Iterator[Maneuver]:
        """Away from oncoming traffic that is partly in the lane."""
        soon = self.scene.forecast.trajectories[:, ::4]
        intrusion = self.ego.size[1] / 2 + 0.4 - (abs(soon["offset"]) - soon["across"])
        oncoming = (soon["speed_along"] < -0.9 * abs(soon["speed"]) - 0.1) & (soon["station"] > self.ego.station - 5)
        invading = oncoming & (intrusion > 0.1) & (intrusion < 1.7) & (abs(self.now["offset"]) < 3.0)[:, None]
        if not invading.any():
            return
        mode, point = np.unravel_index(np.where(invading, intrusion, 0).argmax(), invading.shape)
        away = -math.copysign(math.ceil(intrusion[mode, point] * 8) / 8, soon["offset"][mode, point])
        about = f"from {self.scene.words(int(mode))}"
        for more in (0.0, 0.25):
            yield Maneuver(ManeuverType.NUDGE, offset=away + math.copysign(more, away), about=about)

    def _to_stop_target(self, line: float) -> Iterator[Maneuver]:
        target = self.scene.stop_target
        if target is None or target.station > line:
            return
        if not target.words:
            yield Maneuver(ManeuverType.STOP, offset=target.offset, stop_at=target.station, about="here")
            return
        shift_by = target.station - 1.0
        # A gentle ramp, and the sharpest, for a short space.
        for stretch in (1.7, 1.0):
            yield Maneuver(
                ManeuverType.PULL_OVER,
                offset=target.offset,
                shift_from=shift_by - stretch * ramp_length(target.offset, 0.0),
                shift_by=shift_by,
                stop_at=target.station,
                about=target.words,
            )

    def _reversing(self, state: FrenetState) -> Iterator[Maneuver]:
        """Backing away from an obstacle that it is stuck too close behind to pass."""
        if not (self.blockers and state.step == 0 and state.speed < 0.2 and self.scene.waited > 3.0):
            return
        obstacle = self.now[self.blockers[0]]
        gap = obstacle["station"] - obstacle["along"] - state.station - self.ego.size[0] / 2
        lacking = self.scene.settings.proposals.reverse_within - gap
        if lacking > 0:
            stop_at = state.station - lacking - 3.0
            yield Maneuver(ManeuverType.REVERSE, -REVERSE_SPEED, round(state.offset, 1), stop_at=stop_at)


def _held_offset(state: FrenetState) -> float:
    """Where the sideways move that is under way would end."""
    return round(state.lateral.offset, 2) if state.station < state.lateral.back_start else 0.0
