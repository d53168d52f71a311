"""The maneuvers that a scene makes possible. Which of them is wise is for the search to say."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from forethought.control.course import CAP, LANE_LEFT, LANE_RIGHT, OWN_LEFT, OWN_RIGHT, PAVED_LEFT, PAVED_RIGHT
from forethought.control.lateral import ramp_length
from forethought.core.maneuver import Maneuver, ManeuverType, Turn
from forethought.core.observation import Signal
from forethought.simulator.motion.scene import Scene
from forethought.simulator.rollout import FrenetState

PASSING_GAP = 0.6
SQUEEZING_GAP = 0.32
SQUEEZING_SPEED = 6.0
SEEN_OVER = 1.7
"""The height of the tallest obstacle that the ego can see over, to what may be parked beside it."""
TOO_CLOSE_TO_PASS = 7.0
GROUP_GAP = 22.0
"""Obstacles closer together than this are passed in one go."""
CRAWLING = 0.45
"""Of the speed that the road allows: a leader slower than this is worth passing."""
LINE_WORDS = {Signal.RED: "the red light", Signal.YELLOW: "the yellow light", Signal.STOP_SIGN: "the stop sign"}


class ProposalGenerator:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.pilot = scene.pilot
        self.course = scene.pilot.course
        self.nose = scene.pilot.task.ego_size[0] / 2
        self.half_width = scene.pilot.task.ego_size[1] / 2
        self.now = scene.forecast.trajectories[:, 0]
        self.rears = self.now["station"] - self.now["along"]

    def at(self, state: FrenetState) -> list[Maneuver]:
        scene = self.scene
        station = state.station
        speed = state.speed
        onward = self._onward(state)
        found = [onward]
        if scene.line and scene.line.station > station - 2 * self.nose:
            onward = replace(
                onward, kind=ManeuverType.WAIT, stop_at=scene.line.station, about=f"at {LINE_WORDS[scene.line.signal]}"
            )
            found.append(onward)
        cap = self.course.at(station)[CAP]
        found += [
            replace(onward, kind=ManeuverType.SLOW, speed=round(cap * share, 1), about="")
            for share in (0.7, 0.35)
            if self.busy
        ]
        held = round(state.lateral.offset, 2) if station < state.lateral.back_start else 0.0
        found.append(Maneuver(ManeuverType.STOP, 0.0, held))
        if speed > 2 and self.busy:
            found.append(Maneuver(ManeuverType.STOP, 0.0, held, stop_at=station + speed * speed / 16, about="hard"))
        if self.crossing and station - 1 < self.crossing[0] < onward.stop_at:
            found.append(
                replace(onward, kind=ManeuverType.WAIT, stop_at=self.crossing[0], about=f"for {self.crossing[1]}")
            )
        if abs(state.offset) > 1.5:
            found += [
                Maneuver(ManeuverType.FOLLOW, offset=offset, stop_at=onward.stop_at, about="beside the route")
                for offset in {held or round(state.offset, 1)}
            ]
            found.append(Maneuver(ManeuverType.STOP, 0.0, round(state.offset, 1), about="beside the route"))
            if self._is_kept_out_by_traffic(state):
                # Otherwise a car alongside at the same speed would keep it out of its lane for ever.
                beside = replace(found[-1], kind=ManeuverType.SLOW, speed=round(0.7 * cap, 1), stop_at=onward.stop_at)
                found.append(beside)
        found += [replace(one, stop_at=onward.stop_at) for one in self.passes if station < one.return_at]
        found += [replace(one, stop_at=onward.stop_at) for one in self.evasive_proposals]
        if self.needs_gap:
            found += [replace(one, aggressive=True) for one in found if one.speed == math.inf and not self._waits(one)]
        if self.crossing and state.step == 0 and speed < 1.0 and scene.waited > 2.0 and not self.passes:
            # A gentle start relies on a stream's far end staying empty, and an abandoned one spends the run-up.
            found = [one for one in found if one.aggressive or one.kind == ManeuverType.STOP or self._waits(one)]
        found += self._berthing(onward.stop_at)
        if self.blocker is not None and state.step == 0 and speed < 0.2 and scene.waited > 3.0:
            lacking = TOO_CLOSE_TO_PASS - (self.rears[self.blocker] - station - self.nose)
            if lacking > 0:
                found.append(
                    Maneuver(ManeuverType.REVERSE, -1.5, round(state.offset, 1), stop_at=station - lacking - 3.0)
                )
        return found

    def _is_kept_out_by_traffic(self, state: FrenetState) -> bool:
        others = self.scene.forecast.trajectories[:, state.step]
        level = abs(others["station"] - state.station) < others["along"] + self.nose + 12.0
        return bool((level & (abs(others["offset"]) < 1.0) & (others["speed_along"] > 0.8 * state.speed)).any())

    def _waits(self, maneuver: Maneuver) -> bool:
        """Waiting at a line beyond the traffic that crosses is no waiting yet: it has that gap to make first."""
        return maneuver.kind == ManeuverType.WAIT and not (self.crossing and maneuver.stop_at > self.crossing[0])

    @cached_property
    def busy(self) -> bool:
        return len(self.now) > 0

    @cached_property
    def needs_gap(self) -> bool:
        """There is a gap to make, or someone close behind."""
        behind = (
            (self.now["station"] < self.pilot.station)
            & (self.now["station"] > self.pilot.station - 40)
            & (self.now["speed_along"] > 4)
        )
        return bool(self.crossing or self.passes or behind.any() or self.pilot.maneuver.aggressive)

    @cached_property
    def evasive_proposals(self) -> list[Maneuver]:
        """Making room: for someone in a hurry behind, or for oncoming traffic that is partly in the lane."""
        scene = self.scene
        road = self.course.at(self.pilot.station)
        found = []
        if any(one.turn != Turn.STRAIGHT and one.start < self.pilot.station + 30 for one in self.pilot.crossings[:2]):
            return []
        further = self.course.road[self.course.path.index(self.pilot.station) :][:160]
        for way in np.flatnonzero(scene.roles["fast_follower"])[:1].tolist():
            lanes = [round(road[lane], 1) for lane in (LANE_RIGHT, LANE_LEFT) if not np.isnan(further[:, lane]).any()]
            found += [
                Maneuver(ManeuverType.CHANGE_LANE, offset=offset, about=f"to let {scene.words(way)} by")
                for offset in lanes
            ]
        soon = scene.forecast.trajectories[:, ::4]
        intrusion = self.half_width + 0.4 - (abs(soon["offset"]) - soon["across"])
        invading = (
            (soon["speed_along"] < -0.9 * abs(soon["speed"]) - 0.1)
            & (intrusion > 0.1)
            & (intrusion < 1.7)
            & (soon["station"] > self.pilot.station - 5)
        )
        invading &= (abs(self.now["offset"]) < 3.0)[:, None]
        if invading.any():
            way, moment = np.unravel_index(np.where(invading, intrusion, 0).argmax(), invading.shape)
            away = -math.copysign(math.ceil(intrusion[way, moment] * 8) / 8, soon["offset"][way, moment])
            about = f"from {scene.words(int(way))}"
            found += [
                Maneuver(ManeuverType.NUDGE, offset=away + math.copysign(more, away), about=about)
                for more in (0.0, 0.25)
            ]
        return found

    def _onward(self, state: FrenetState) -> Maneuver:
        if abs(state.offset) > 1.5:
            return Maneuver(ManeuverType.CHANGE_LANE, about="to the left" if state.offset < 0 else "to the right")
        crossing = next((one for one in self.pilot.crossings[:3] if one.end > state.station), None)
        if crossing and crossing.turn != Turn.STRAIGHT and crossing.start - state.station < 25:
            return Maneuver(ManeuverType.TURN, about=crossing.turn.name.lower())
        overtake = next((one for one in self.passes if one.kind == ManeuverType.OVERTAKE), None)
        if overtake and overtake.shift_by - state.station < 45 and state.station < overtake.shift_by:
            # Keep to the edge of the lane, to see past the obstacle.
            edge = float(self.course.half_lane[self.course.path.index(state.station)]) - self.half_width - 0.15
            return Maneuver(
                ManeuverType.FOLLOW, offset=math.copysign(round(min(max(edge, 0), 0.7), 1), overtake.offset)
            )
        room = max(float(self.course.half_lane[self.course.path.index(state.station)]) - self.half_width, 0.0)
        return Maneuver(ManeuverType.FOLLOW, offset=round(self.pilot.style.side * room, 2))

    @cached_property
    def crossing(self) -> tuple[float, str] | None:
        """Where to wait for the first thing that will come onto the course, and its words."""
        crossing = self.scene.crossing
        return (float(crossing[0]), self.scene.words(crossing[2])) if crossing else None

    @cached_property
    def leader(self) -> int | None:
        """The way of the nearest thing ahead on the course."""
        ways = np.flatnonzero(self.scene.roles["in_lane"] & (self.now["speed_along"] > -0.5))
        return int(ways[self.rears[ways].argmin()]) if len(ways) else None

    @cached_property
    def blocker(self) -> int | None:
        """The way of the nearest thing on the course that is worth passing, or that is being passed."""
        roles = self.scene.roles
        now = self.now
        station = self.pilot.station
        on_course = abs(now["offset"]) < now["across"] + self.half_width + 0.3
        tracks = self.scene.tracks[self.scene.forecast.ways["track"]]
        crawling = (now["speed_along"] > 0.8) & (now["speed_along"] < CRAWLING * self.course.at(station)[CAP])
        crawling &= (abs(tracks["acceleration"]) < 0.3) & (tracks["travelled"] > 2) & (tracks["length"] < 3)
        not_yet_passed = now["station"] + now["along"] > station - (self.nose if abs(self.pilot.offset) > 0.4 else 0)
        self._passable = on_course & (roles["obstacle"] | crawling) & not_yet_passed
        if self.scene.stop_target:
            self._passable &= self.rears < self.scene.stop_target.station
        ways = np.flatnonzero(self._passable)
        return int(ways[self.rears[ways].argmin()]) if len(ways) else None

    @cached_property
    def passes(self) -> list[Maneuver]:
        return list(self._passes()) if self.blocker is not None and self.pilot.style.overtaking else []

    def _passes(self) -> Iterator[Maneuver]:
        now = self.now
        station = self.pilot.station
        speed = self.pilot.observation.speed
        ways = sorted(np.flatnonzero(self._passable).tolist(), key=lambda way: self.rears[way])
        group = []
        front = self.rears[ways[0]]
        for way in ways:
            if self.rears[way] > front + GROUP_GAP:
                break
            group.append(way)
            front = max(front, now["station"][way] + now["along"][way])
        rear = float(self.rears[group[0]])
        pace = max(float(now["speed_along"][group].max()), 0.0)
        road = self.course.at(rear)
        if pace:
            closing = max((road[CAP] + speed) / 2 - pace, 1.0)
            rear += pace * max(rear - station - self.nose, 0) / max(road[CAP] - pace, 1.0)
            front += pace * (front - station + self.nose + 3) / closing
        if pace and any(
            one.turn != Turn.STRAIGHT and rear - 10 < one.end and one.start < front + 10
            for one in self.pilot.crossings[:3]
        ):
            return
        hides_kerb = self.scene.tracks["height"][self.scene.forecast.ways["track"][group]].max() > SEEN_OVER
        words = self.scene.words(group[0])
        kerb = self.course.route.road_map.kerb_side(self.course.route.lane[0])
        for side, lane, own, paved in ((1, LANE_LEFT, OWN_LEFT, PAVED_LEFT), (-1, LANE_RIGHT, OWN_RIGHT, PAVED_RIGHT)):
            edge = float((side * now["offset"][group] + now["across"][group]).max())
            edge, end = self._with_neighbours(side, edge, rear, float(front))
            offset = side * math.ceil((edge + self.half_width + PASSING_GAP) * 4) / 4
            outside = side * offset + self.half_width
            if outside < self.course.half_lane[self.course.path.index(rear)] + 0.2:
                kind = ManeuverType.NUDGE
                about = f"past {words}"
            elif outside < side * road[own] and not math.isnan(road[lane]):
                kind = ManeuverType.CHANGE_LANE
                about = f"past {words}"
                offset = side * max(side * offset, round(side * road[lane], 1))
            elif outside < side * road[paved] + 0.2 and not (side == kerb and (pace or hides_kerb)):
                kind = ManeuverType.OVERTAKE
                about = words
            else:
                continue
            shift_by = rear - self.nose
            shift_from = shift_by - ramp_length(offset, max(speed, 5.0))
            yield Maneuver(kind, math.inf, offset, shift_from, shift_by, end + 0.5, about=about)
            if (
                kind == ManeuverType.OVERTAKE
                and (tight := side * math.ceil((edge + self.half_width + SQUEEZING_GAP) * 8) / 8) != offset
                and abs(tight) < 1.6
            ):
                yield Maneuver(
                    kind,
                    SQUEEZING_SPEED + pace,
                    tight,
                    shift_from,
                    shift_by - 2,
                    end + self.nose,
                    about=f"{about} closely",
                )
            if kind == ManeuverType.CHANGE_LANE:
                yield Maneuver(kind, math.inf, offset, -math.inf, shift_by, end + 0.5, about=about)

    def _with_neighbours(self, side: int, edge: float, rear: float, front: float) -> tuple[float, float]:
        """The edge and the front of what must be passed, with the obstacles that leave no way between them and it."""
        now = self.now
        for way in sorted(np.flatnonzero(self.scene.roles["obstacle"]).tolist(), key=lambda way: self.rears[way]):
            centre = side * float(now["offset"][way])
            across = float(now["across"][way])
            its_front = float(now["station"][way] + now["along"][way])
            alongside = its_front > rear and self.rears[way] < front + 2 * self.nose
            if alongside and centre > 0 and centre - across < edge + 2 * (self.half_width + SQUEEZING_GAP):
                edge = max(edge, centre + across)
                front = max(front, its_front)
        return edge, front

    def _berthing(self, line: float) -> Iterator[Maneuver]:
        stop_target = self.scene.stop_target
        if stop_target is None or stop_target.station > line:
            return
        if not stop_target.words:
            yield Maneuver(ManeuverType.STOP, offset=stop_target.offset, stop_at=stop_target.station, about="here")
            return
        for share in (1.7, 1.0):
            shift_by = stop_target.station - 1.0
            shift_from = shift_by - share * ramp_length(stop_target.offset, 0.0)
            yield Maneuver(
                ManeuverType.PULL_OVER,
                math.inf,
                stop_target.offset,
                shift_from,
                shift_by,
                stop_at=stop_target.station,
                about=f"behind {stop_target.words}",
            )
