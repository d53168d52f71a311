"""Seeing a task through: the course that it calls for, the place to stop, and noticing that it is done."""

import numpy as np

from forethought.agent.understanding import Understanding
from forethought.control.pilot import BRAKE, Pilot
from forethought.control.task import Message
from forethought.core.maneuver import Turn
from forethought.maps.network import LaneKind
from forethought.simulator.scene import Berth, berth_behind

REST_SECONDS = 1.2
DEEDS = {Turn.LEFT: "turned left", Turn.RIGHT: "turned right", Turn.STRAIGHT: "went straight"}


class Errand:
    def __init__(self, understanding: Understanding, pilot: Pilot) -> None:
        self.understanding, self.pilot, self.objective = understanding, pilot, understanding.objective
        self._halt: Berth | None = None
        self._moved_over = self._said = False
        self._rested = 0.0
        # A route already says which way to go.
        if self.objective.turns and not pilot.on_task_route:
            pilot.set_course(self.objective.turns[len(pilot.turns_taken) :])
        self._turning = bool(pilot.turns_left)

    def berth(self, tracks: np.ndarray) -> Berth | None:
        pilot = self.pilot
        if self.objective.lanes_over and not self._moved_over:
            self._move_over(self.objective.lanes_over)
        if self.objective.halt:
            self._halt = self._halt or Berth(pilot.station + pilot.observation.speed**2 / (2 * BRAKE) * 1.3, 0.0, "")
            return self._halt
        target = self.understanding.target(pilot, tracks)
        return berth_behind(pilot, *target) if target else None

    def _move_over(self, lanes: int) -> None:
        """As soon as the road has such a lane, the course is laid along it."""
        pilot, road_map = self.pilot, self.pilot.task.road_map
        here = pilot.course.route.place(pilot.station)
        own = road_map.lanes[here.lane]
        row = list(road_map.outwards(here, int(np.sign(lanes))))[: abs(lanes)]
        kinds = [(road_map.lanes["kind"][place.lane], road_map.lanes["forward"][place.lane]) for place in row]
        if kinds == [(LaneKind.DRIVING, own["forward"])] * abs(lanes):
            pilot.set_course(pilot.turns_left, row[-1])
            self._moved_over = True

    def message(self, berth: Berth | None) -> Message | None:
        """Says "done", once, when its own reading of the task is fulfilled and the goal detector agrees."""
        pilot, deeds = self.pilot, []
        at_berth = berth and abs(berth.station - pilot.station) < 3 and abs(pilot.observation.speed) < 0.1
        self._rested = self._rested + pilot.task.step_seconds if at_berth else 0.0
        if self._turning:
            deeds.append("" if pilot.turns_left else ", then ".join(DEEDS[turn] for turn in pilot.turns_taken))
        if self.objective.lanes_over:
            side = "left" if self.objective.lanes_over > 0 else "right"
            deeds.append(f"changed lane to the {side}" if self._moved_over and abs(pilot.offset) < 0.2 else "")
        if self.objective.halt or self.understanding.has_target:
            place = f" behind {berth.words}" if berth and berth.words else ""
            deeds.append(f"stopped{place}" if self._rested >= REST_SECONDS else "")
        if self._said or not deeds or not all(deeds) or not self.understanding.is_done(", then ".join(deeds)):
            return None
        self._said = True
        return Message("done", ", then ".join(deeds))
