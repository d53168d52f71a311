"""LaMPilot's rules. Distances are between centres, and a car's lane is the nearest."""

import math
from collections.abc import Callable

import numpy as np

from forethought.bench.lampilot_data import Sample, Target
from forethought.bench.lampilot_roads import ARM_START, HIGHWAY_LANE_WIDTH, arm_pose, highway_lanes
from forethought.bench.lampilot_traffic import CAR_LENGTH, STEP_SECONDS
from forethought.core.frames import relative, wrap
from forethought.core.vehicle import PHYSICS_HZ
from forethought.maps.towns.writer import LANE_WIDTH
from forethought.scenarios.actors import EGO
from forethought.scenarios.referee import Referee, Verdict
from forethought.scenarios.stage import Contact, Infraction, Stage

SPEED_TOLERANCE = 1.0
"""In m/s."""
GAP_TOLERANCE = 0.3
"""A share of the target."""
LEADER_METRES = 100.0
"""A car further ahead sets no speed, and cannot be the one that a command is about."""
HOLD_SECONDS = 5.0
"""A speed or a gap must hold for longer."""
HOLDING_TIMEOUT = 60.0
JUNCTION_TIMEOUT = 100.0
HIGHWAY_TIMEOUT = 120.0
"""Theirs is 1,000 s, but only a car that crawls is not cut off by then."""
HIGHWAY_CUT_OFF = 2400.0
"""Metres along the road."""
JUNCTION_CUT_OFF = 40.0
"""Metres from the centre, on any arm but the ego's own."""
TICKS_PER_STEP = round(STEP_SECONDS * PHYSICS_HZ)


def target_speed(target: Target, first_speed: float) -> float:
    """In m/s."""
    return first_speed + target.rel_speed if target.speed is None else target.speed


def target_gap(target: Target, first_gap: float) -> float:
    """In metres."""
    return first_gap + target.rel_distance if target.distance is None else target.distance


def holds_speed(speed: float, wanted: float, gap: float, lead_speed: float) -> bool:
    """A slower leader nearby puts its own speed in place of the wanted one."""
    return abs(speed - (min(wanted, lead_speed) if gap <= LEADER_METRES else wanted)) < SPEED_TOLERANCE


def holds_gap(gap: float, wanted: float) -> bool:
    """Both are in metres."""
    return abs(gap - wanted) < GAP_TOLERANCE * wanted


class Judge(Referee):
    """Success ends the episode, and so does a collision: a crash, or the ego's centre off the road.

    A failure's reason is its cause, and after a colon what was missed.
    """

    def __init__(self, stage: Stage, sample: Sample) -> None:
        super().__init__(stage)
        self.env = sample.env
        self.target = sample.target
        family = self.target.family
        rules: dict[str, Callable[[], str]] = {
            "speed": self._speed,
            "gap": self._gap,
            "lane_change": self._lane_change,
            "overtake": self._overtake,
            "pull_over": self._pull_over,
            "intersection": self._intersection,
        }
        self._shortfall = rules[family]
        """What is missing now, or an empty string."""
        self._must_hold = family in ("speed", "gap")
        self._timeout = HOLDING_TIMEOUT if self._must_hold else HIGHWAY_TIMEOUT
        if self.env.is_junction:
            self._timeout = JUNCTION_TIMEOUT
        self._leader = self._nearest_ahead()
        self._wanted_lane = self._lane(EGO) - self.target.side
        self._wanted_speed = target_speed(self.target, stage.ego.speed)
        self._wanted_gap = target_gap(self.target, self._metres_to(self._leader))

    def update(self, contacts: list[Contact]) -> None:
        self.ride.update(touching=bool(contacts))
        crashes = self._collisions.update(contacts, count_at_rest=True)
        if not crashes and self._is_off_the_road():
            crashes = [Infraction("collisions_layout", self.stage.time, "left the road")]
        self.infractions += crashes
        if crashes:
            self.verdict = Verdict(False, f"collision: {crashes[0].message}")
        elif self.stage.ticks % TICKS_PER_STEP == 0:
            self.verdict = self._judge()

    def _judge(self) -> Verdict | None:
        time = self.stage.time
        shortfall = self._shortfall()
        self.met_at = math.inf if shortfall else min(self.met_at, time)
        if not shortfall and (not self._must_hold or time - self.met_at > HOLD_SECONDS + 1e-9):
            self.completion = 1.0
            return Verdict(True, "completed the task")
        shortfall = shortfall or f"held it for only {time - self.met_at:.1f} s"
        if self.stage.refused:
            return Verdict(False, "refused the task")
        if self.target.family == "gap" and self._leader is None:
            return Verdict(False, "lost every leader")
        if self._is_cut_off():
            return Verdict(False, f"ran out of road: {shortfall}")
        if time >= self._timeout - 1e-9:
            return Verdict(False, f"ran out of time: {shortfall}", timed_out=True)
        return None

    def _is_off_the_road(self) -> bool:
        if self.env.is_junction:
            return self.stage.lane_position.off_lane > 0
        x, y, *_ = self.stage.ego.pose
        return not 0 <= -y <= self.env.lanes * HIGHWAY_LANE_WIDTH or x > sum(self.env.stage_length)

    def _is_cut_off(self) -> bool:
        x, y, *_ = self.stage.ego.pose
        return max(abs(x), y) > JUNCTION_CUT_OFF if self.env.is_junction else x > HIGHWAY_CUT_OFF

    def _lanes(self) -> np.ndarray:
        """Of every slot, from 0 on the left."""
        return highway_lanes(self.stage.cast.actors["y"])

    def _lane(self, slot: int) -> int:
        return int(self._lanes()[slot])

    def _nearest_ahead(self) -> int | None:
        actors = self.stage.cast.actors
        ahead = np.flatnonzero(
            actors["present"] & (self._lanes() == self._lane(EGO)) & (actors["x"] > actors["x"][EGO])
        )
        return int(ahead[actors["x"][ahead].argmin()]) if len(ahead) else None

    def _metres_to(self, slot: int | None) -> float:
        return math.inf if slot is None else self.stage.cast.pose(slot).x - self.stage.ego.pose.x

    def _speed(self) -> str:
        leader = self._nearest_ahead()
        gap = self._metres_to(leader)
        lead_speed = math.inf if leader is None else self.stage.cast.actors["speed"][leader]
        speed = self.stage.ego.speed
        if holds_speed(speed, self._wanted_speed, gap, lead_speed):
            return ""
        behind = f", {gap:.0f} m behind a car at {lead_speed:.1f}" if gap <= LEADER_METRES else ""
        return f"at {speed:.1f} m/s for a target of {self._wanted_speed:.1f}{behind}"

    def _gap(self) -> str:
        if self._leader is None or self._lane(self._leader) != self._lane(EGO):
            self._leader = self._nearest_ahead()
        gap = self._metres_to(self._leader)
        return "" if holds_gap(gap, self._wanted_gap) else f"{gap:.1f} m behind for a target of {self._wanted_gap:.1f}"

    def _outside(self, lane: int) -> str:
        return "" if self._lane(EGO) == lane else f"in lane {self._lane(EGO)} from the left, not {lane}"

    def _askew(self, yaw: float, degrees: float) -> str:
        error = math.degrees(abs(wrap(self.stage.ego.pose.yaw - yaw)))
        return "" if error < degrees else f"{error:.2f} degrees off the lane's heading; under {degrees:g} needed"

    def _lane_change(self) -> str:
        return self._outside(self._wanted_lane) or self._askew(0.0, 5.0)

    def _overtake(self) -> str:
        lead = -self._metres_to(self._leader)
        short = "" if lead > 2 * CAR_LENGTH else f"{2 * CAR_LENGTH - lead:.0f} m short of having passed"
        return short or self._outside(self._wanted_lane)

    def _pull_over(self) -> str:
        speed = abs(self.stage.ego.speed)
        return self._outside(self.env.lanes - 1) or ("" if speed <= 0.5 else f"still at {speed:.1f} m/s")

    def _intersection(self) -> str:
        lane = arm_pose((1 + self.target.side) * math.pi / 2, ARM_START)
        along, across = relative(*self.stage.ego.pose[:2], *lane[:3])
        if along < 0 or abs(across) > LANE_WIDTH / 2:
            return "not on the exit lane"
        # Their headings differ by a full turn after a left turn, and that case has a tighter bound.
        return self._askew(lane.yaw, 0.06 if self.target.side > 0 else 0.1)
