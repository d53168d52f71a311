"""Judging a route as the leaderboards do. A collision costs points, but does not end it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from forethought.core.path import arc_lengths
from forethought.core.vehicle import TICK
from forethought.scenarios.criteria.infractions import STANDSTILL_SPEED, SignalMonitor
from forethought.scenarios.criteria.road_rules import where
from forethought.scenarios.referee import MAX_DEVIATION, Referee, Verdict
from forethought.scenarios.scoring import OFF_LANES, TOO_SLOW, Rules
from forethought.scenarios.stage import Contact, Infraction, Stage

STRAYING = 15.0
"""Metres from the route. A route is given up once the ego has driven three tenths of it this far off."""
ENDINGS = {
    "route_dev": "Agent deviated from the route",
    "vehicle_blocked": "Agent got blocked",
    "route_timeout": "Agent timed out",
}
"""The leaderboard's words for each infraction that ends a route."""


class RouteReferee(Referee):
    """Follows the ego to the end of a route, and lists its infractions in the leaderboard's own words."""

    def __init__(
        self, stage: Stage, rules: Rules, hazards: Sequence[str], waypoints: Sequence[Sequence[float]]
    ) -> None:
        """`hazards` are the types that were staged, and `waypoints` the points of the route's file."""
        super().__init__(stage)
        self.rules = rules
        self.hazards = list(hazards)
        length = stage.route.length
        # The first leaderboard reports the length of straight lines between the file's points.
        self._reported_length = length
        if rules.first_edition and waypoints:
            self._reported_length = float(arc_lengths(np.array([point[:2] for point in waypoints]))[-1])
        self._deadline = float(int(0.8 * length + 5)) if rules.first_edition else 300.0
        self._progress = 0.0
        """The furthest station so far."""
        self._off_lane_metres = 0.0
        self._strayed_metres = 0.0
        self._standstill_seconds = 0.0
        self._stretch_start = 0.0
        self._speed_sums = np.zeros(2)
        """Of the ego and of the traffic, over the ticks of this stretch."""
        self._signals = SignalMonitor(stage)
        self._status = ""

    def update(self, contacts: list[Contact]) -> None:
        stage = self.stage
        self.infractions += self._collisions.update(contacts, count_at_rest=self.rules.first_edition)
        self.infractions += self._signals.update()
        self._collect_pending_infractions()
        self.ride.update(touching=bool(contacts))
        gained = max(min(stage.station, stage.route.length) - self._progress, 0.0)
        self._progress += gained
        self.completion = self._progress / stage.route.length
        self._check_lanes(gained)
        self._check_speed()
        speed = stage.ego.speed
        self._strayed_metres += gained * (abs(stage.offset) >= STRAYING)
        self._standstill_seconds = (
            self._standstill_seconds + TICK if abs(speed) < STANDSTILL_SPEED and not stage.timed_acts else 0.0
        )
        if not self.rules.first_edition:
            self._deadline += gained / (0.1 * max(stage.lane_position.limit, 1.0))

        if self.completion > 0.99 and stage.distance_to(stage.route.path.pose(stage.route.length)) < 10:
            self.completion = 1.0
            self.met_at = stage.time
            self._end("")
        elif abs(stage.offset) >= MAX_DEVIATION or self._strayed_metres > 0.3 * stage.route.length:
            self._end("route_dev")
        elif self._standstill_seconds > self.rules.blocked_seconds:
            self._end("vehicle_blocked")
        elif stage.time > self._deadline:
            self._end("route_timeout")
        elif stage.time >= self.rules.longest_seconds:
            self._end("TickRuntime")

    def _check_lanes(self, gained: float) -> None:
        """Keep one infraction up to date with all the metres gained off the lanes or on the wrong side."""
        stage = self.stage
        lane_position = stage.lane_position
        wrong_way = stage.on_wrong_side and not stage.wrong_way_allowed
        self._off_lane_metres += gained * (wrong_way or lane_position.off_lane > self.rules.off_lane_margin)
        if self._off_lane_metres and gained:
            percent = round(100 * self._off_lane_metres / self._progress, 2)
            message = (
                f"Agent went outside its route lanes for about {round(self._off_lane_metres, 3)} meters "
                f"({percent}% of the completed route)"
            )
            earlier = next(
                (n for n, one in enumerate(self.infractions) if one.kind == OFF_LANES), len(self.infractions)
            )
            began = self.infractions[earlier].time if earlier < len(self.infractions) else stage.time
            self.infractions[earlier : earlier + 1] = [Infraction(OFF_LANES, began, message, percent)]

    def _check_speed(self) -> None:
        if self.rules.speed_stretches:
            cast = self.stage.cast
            traffic = cast.actors["speed"][cast.drivers["background"] & cast.actors["present"]]
            if len(traffic):
                self._speed_sums += abs(self.stage.ego.speed), traffic.sum() / len(traffic)
            if self._progress - self._stretch_start > self.stage.route.length / self.rules.speed_stretches:
                self._close_stretch()

    def _close_stretch(self) -> None:
        percent = round(float(100 * self._speed_sums[0] / self._speed_sums[1]), 2) if self._speed_sums[1] else 100.0
        # Where slowness costs nothing, every stretch is logged: Bench2Drive's efficiency is read from the messages.
        if percent < 100 or TOO_SLOW not in self.rules.costs:
            message = f"Average speed is {percent}% of the surrounding traffic's one"
            self.infractions.append(Infraction(TOO_SLOW, self.stage.time, message, percent))
        self._stretch_start = self._progress
        self._speed_sums = np.zeros(2)

    def _end(self, ending: str) -> None:
        """`ending` is why the route was given up, or empty if it was completed."""
        for judge in list(self.stage.pending_checks):
            judge()
        self.infractions += self.stage.pending_infractions
        if self.rules.speed_stretches and self.completion > 0.95:
            self._close_stretch()
        if ending in ENDINGS:
            message = f"{ENDINGS[ending]} {where(self.stage.ego.pose)}"
            self.infractions.append(Infraction(ending, self.stage.time, message))
        faults = [one.message for one in self.infractions if one.kind != TOO_SLOW]
        perfect = not (self.infractions or self.rules.first_edition)
        if ending:
            self._status = f"Failed - {ENDINGS.get(ending, ending)}"
            reason = "ran out of time"
        else:
            self._status = "Perfect" if perfect else "Completed"
            reason = "completed the route"
        if faults:
            reason = faults[0]
        self.verdict = Verdict(not (ending or faults), reason, timed_out=ending in ("route_timeout", "TickRuntime"))

    def details(self) -> dict[str, Any]:
        crossings = self.stage.route.crossings
        length = self.stage.route.length
        ran_signal = any(one.kind in ("red_light", "stop_infraction") for one in self.infractions)
        past_junction = bool(crossings) and self.completion > (crossings[0].start + 9) / length
        return {
            "route": {
                "status": self._status,
                "length": round(self._reported_length, 3),
                "hazards": self.hazards,
                "comfort": self.ride.comfort,
                "cleared_junction": past_junction and not ran_signal,
            }
        }
