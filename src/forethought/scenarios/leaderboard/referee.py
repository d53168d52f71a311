"""Judging a route as the leaderboards do. A collision costs points, but does not end it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from forethought.core.path import arc_lengths
from forethought.core.vehicle import TICK
from forethought.scenarios.criteria.infractions import STANDING, Signals
from forethought.scenarios.referee import MAX_DEVIATION, Referee, Verdict
from forethought.scenarios.scoring import OFF_LANES, TOO_SLOW, Rules
from forethought.scenarios.stage import Contact, Infraction, Stage

STRAYING = 15.0
ENDINGS = {
    "route_dev": "Agent deviated from the route",
    "vehicle_blocked": "Agent got blocked",
    "route_timeout": "Agent timed out",
}


class RouteReferee(Referee):
    def __init__(
        self, stage: Stage, rules: Rules, hazards: Sequence[str], waypoints: Sequence[Sequence[float]]
    ) -> None:
        super().__init__(stage)
        self.rules = rules
        self.hazards = list(hazards)
        length = stage.route.length
        # The first leaderboard reports the length of straight lines between the file's points.
        self._reported_length = (
            float(arc_lengths(np.array([point[:2] for point in waypoints]))[-1])
            if rules.first_edition and waypoints
            else length
        )
        self._deadline = float(int(0.8 * length + 5)) if rules.first_edition else 300.0
        self._progress = self._off_lanes = self._strayed = self._stood = 0.0
        self._stretch_start = 0.0
        self._speeds = np.zeros(2)
        self._signals = Signals(stage)
        self._status = ""

    def update(self, contacts: list[Contact]) -> None:
        stage = self.stage
        self.infractions += self._collisions.update(contacts, count_at_rest=self.rules.first_edition)
        self.infractions += self._signals.update()
        self._collect_offences()
        self.ride.update(touching=bool(contacts))
        gained = max(min(stage.station, stage.route.length) - self._progress, 0.0)
        self._progress += gained
        self.completion = self._progress / stage.route.length
        self._watch_lanes(gained)
        self._watch_speed()
        speed = stage.ego.speed
        self._strayed += gained * (abs(stage.offset) >= STRAYING)
        self._stood = self._stood + TICK if abs(speed) < STANDING and not stage.on_the_clock else 0.0
        if not self.rules.first_edition:
            self._deadline += gained / (0.1 * max(stage.lane_position.limit, 1.0))

        if self.completion > 0.99 and stage.distance_to(stage.route.path.pose(stage.route.length)) < 10:
            self.completion = 1.0
            self.met_at = stage.time
            self._end("")
        elif abs(stage.offset) >= MAX_DEVIATION or self._strayed > 0.3 * stage.route.length:
            self._end("route_dev")
        elif self._stood > self.rules.blocked_seconds:
            self._end("vehicle_blocked")
        elif stage.time > self._deadline:
            self._end("route_timeout")
        elif stage.time >= self.rules.longest_seconds:
            self._end("TickRuntime")

    def _watch_lanes(self, gained: float) -> None:
        stage = self.stage
        lane_position = self.stage.lane_position
        wrong_way = stage.on_wrong_side and not stage.wrong_way_allowed
        self._off_lanes += gained * (wrong_way or lane_position.off_lane > self.rules.off_lane_margin)
        if self._off_lanes and gained:
            percent = round(100 * self._off_lanes / self._progress, 2)
            message = (
                f"Agent went outside its route lanes for about {round(self._off_lanes, 3)} meters "
                f"({percent}% of the completed route)"
            )
            earlier = next(
                (n for n, one in enumerate(self.infractions) if one.kind == OFF_LANES), len(self.infractions)
            )
            began = self.infractions[earlier].time if earlier < len(self.infractions) else stage.time
            self.infractions[earlier : earlier + 1] = [Infraction(OFF_LANES, began, message, percent)]

    def _watch_speed(self) -> None:
        if self.rules.speed_stretches:
            cast = self.stage.cast
            if len(traffic := cast.actors["speed"][cast.drivers["background"] & cast.actors["present"]]):
                self._speeds += abs(self.stage.ego.speed), traffic.sum() / len(traffic)
            if self._progress - self._stretch_start > self.stage.route.length / self.rules.speed_stretches:
                self._close_stretch()

    def _close_stretch(self) -> None:
        percent = round(float(100 * self._speeds[0] / self._speeds[1]), 2) if self._speeds[1] else 100.0
        # Where slowness costs nothing, every stretch is logged: Bench2Drive's efficiency is read from the messages.
        if percent < 100 or TOO_SLOW not in self.rules.costs:
            self.infractions.append(
                Infraction(
                    TOO_SLOW, self.stage.time, f"Average speed is {percent}% of the surrounding traffic's one", percent
                )
            )
        self._stretch_start = self._progress
        self._speeds = np.zeros(2)

    def _end(self, ending: str) -> None:
        for judge in list(self.stage.last_words):
            judge()
        self.infractions += self.stage.offences
        if self.rules.speed_stretches and self.completion > 0.95:
            self._close_stretch()
        if ending in ENDINGS:
            x, y, *_ = self.stage.ego.pose
            self.infractions.append(Infraction(ending, self.stage.time, f"{ENDINGS[ending]} at (x={x:.1f}, y={y:.1f})"))
        faults = [one.message for one in self.infractions if one.kind != TOO_SLOW]
        perfect = not (self.infractions or self.rules.first_edition)
        self._status = f"Failed - {ENDINGS.get(ending, ending)}" if ending else "Perfect" if perfect else "Completed"
        reason = faults[0] if faults else "ran out of time" if ending else "completed the route"
        self.verdict = Verdict(not (ending or faults), reason, timed_out=ending in ("route_timeout", "TickRuntime"))

    def details(self) -> dict[str, Any]:
        crossings = self.stage.route.crossings
        length = self.stage.route.length
        signalled = any(one.kind in ("red_light", "stop_infraction") for one in self.infractions)
        return {
            "route": {
                "status": self._status,
                "length": round(self._reported_length, 3),
                "hazards": self.hazards,
                "comfort": self.ride.comfort,
                "cleared_junction": bool(crossings)
                and not signalled
                and self.completion > (crossings[0].start + 9) / length,
            }
        }
