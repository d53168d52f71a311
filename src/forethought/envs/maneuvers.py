"""A wrapper whose actions are maneuvers."""

import math
from enum import IntEnum
from typing import Any, SupportsFloat

import gymnasium

from forethought.control.ego import Ego
from forethought.control.lateral import ramp_length
from forethought.control.pilot import Pilot
from forethought.control.style import COMFORT_DECELERATION
from forethought.core.errors import InputError
from forethought.core.following import following
from forethought.core.maneuver import Maneuver, ManeuverType, Turn
from forethought.core.observation import Observation
from forethought.envs.drive import Arrays

NUDGE_METRES = 0.8
PASSING_METRES = 25.0
"""An overtake returns to the lane this far beyond the rear of what is ahead."""


class Choice(IntEnum):
    """The actions of `ManeuverActions`."""

    CONTINUE = 0
    """Keep the maneuver in force."""
    FOLLOW = 1
    SLOW = 2
    STOP = 3
    CHANGE_LEFT = 4
    CHANGE_RIGHT = 5
    NUDGE_LEFT = 6
    NUDGE_RIGHT = 7
    OVERTAKE = 8
    TURN_LEFT = 9
    TURN_RIGHT = 10
    PULL_OVER = 11
    REVERSE = 12


SIDES = {choice: 1 if choice.name.endswith("LEFT") else -1 for choice in Choice}


class ManeuverActions(gymnasium.Wrapper[Arrays, Any, Arrays, Any], gymnasium.utils.RecordConstructorArgs):
    """Each action is a `Choice`, or a `Maneuver` of your own, which the controllers carry out for `seconds`.

    They keep a distance from whatever is in the way. Lights, signs and gaps in traffic are the caller's concern.
    A choice that the road does not allow leaves the maneuver in force, and sets `info["refused"]`.
    """

    def __init__(self, env: gymnasium.Env[Arrays, Any], seconds: float = 1.0, reflex: bool = True) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self, seconds=seconds, reflex=reflex)
        gymnasium.Wrapper.__init__(self, env)
        steps = seconds * env.get_wrapper_attr("settings").decision_hz
        if steps < 1 or abs(steps - round(steps)) > 1e-9:
            raise InputError(f"seconds={seconds:g} is not a whole number of the env's steps")
        self._steps = round(steps)
        self._reflex = reflex
        self.action_space = gymnasium.spaces.Discrete(len(Choice))

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Arrays, dict[str, Any]]:
        arrays, info = self.env.reset(seed=seed, options=options)
        self.pilot = Pilot(self.env.get_wrapper_attr("task"), self._reflex)
        self._ego = self.pilot.locate(Observation(arrays))
        return arrays, info

    def step(self, action: Any) -> tuple[Arrays, SupportsFloat, bool, bool, dict[str, Any]]:
        if not isinstance(action, Maneuver) and not self.action_space.contains(action):
            raise InputError(f"an action is a Maneuver or a whole number from 0 to {len(Choice) - 1}, not {action!r}")
        pilot = self.pilot
        reflex = pilot.reflex
        begun = self._ego.beginning(action) if isinstance(action, Maneuver) else self._begin(Choice(int(action)))
        ego = begun or self._ego
        total = 0.0
        for _ in range(self._steps):
            acceleration = ego.free_acceleration()
            if reflex.gap < math.inf and ego.maneuver.speed >= 0:
                behind = following(ego.speed, reflex.gap, reflex.lead_speed, 6.0, 1.3, COMFORT_DECELERATION)
                acceleration = min(acceleration, behind)
            arrays, reward, terminated, truncated, info = self.env.step(pilot.control(ego, acceleration))
            total += float(reward)
            if terminated or truncated:
                break
            ego = pilot.locate(Observation(arrays))
        self._ego = ego
        return arrays, total, terminated, truncated, info | {"refused": begun is None, "reflex": reflex.interventions}

    def _begin(self, choice: Choice) -> Ego | None:
        """The ego with the choice in force. None if the road does not allow it."""
        ego = self._ego
        side = SIDES[choice]
        road_map = ego.course.route.road_map
        here = ego.course.route.place(ego.station)
        if choice in (Choice.TURN_LEFT, Choice.TURN_RIGHT):
            if road_map.lanes["junction"][here.lane] >= 0:
                return None
            turn = Maneuver(ManeuverType.TURN, about=Turn(side).name.lower())
            return ego.rerouted([Turn(side)], here).beginning(turn)
        if choice in (Choice.CHANGE_LEFT, Choice.CHANGE_RIGHT):
            beside = next(road_map.outwards(here, side), None)
            if beside is None or beside.lane not in road_map.changes(here.lane, legal=False):
                return None
            return ego.rerouted(ego.turns_left, beside).beginning(Maneuver(ManeuverType.CHANGE_LANE))
        maneuver = self._on_this_course(choice, road_map.kerb_side(here.lane))
        return ego.beginning(maneuver) if maneuver else None

    def _on_this_course(self, choice: Choice, kerb: int) -> Maneuver | None:
        ego = self._ego
        road = ego.course.at(ego.station)
        half_width = ego.size[1] / 2
        match choice:
            case Choice.CONTINUE:
                return ego.maneuver
            case Choice.FOLLOW:
                return Maneuver(ManeuverType.FOLLOW)
            case Choice.SLOW:
                return Maneuver(ManeuverType.SLOW, road.max_speed / 2)
            case Choice.STOP:
                return Maneuver(ManeuverType.STOP, 0.0, ego.lateral.offset)
            case Choice.NUDGE_LEFT | Choice.NUDGE_RIGHT:
                return Maneuver(ManeuverType.NUDGE, offset=SIDES[choice] * NUDGE_METRES)
            case Choice.REVERSE:
                return Maneuver(ManeuverType.REVERSE, -1.5, ego.offset, stop_at=ego.station - 5)
            case Choice.OVERTAKE:
                offset = -kerb * 2 * ego.course.half_lane_at(ego.station)
                if abs(offset) + half_width > abs(road.paved(-kerb)):
                    return None
                gap = self.pilot.reflex.gap
                rear = ego.station + (gap if gap < math.inf else ramp_length(offset, ego.speed))
                return Maneuver(ManeuverType.OVERTAKE, offset=offset, shift_by=rear, return_at=rear + PASSING_METRES)
        offset = road.kerb(kerb) - kerb * (half_width + 0.3)
        distance = max(ramp_length(offset, ego.speed), ego.speed * ego.speed / (2 * COMFORT_DECELERATION))
        return Maneuver(ManeuverType.PULL_OVER, offset=offset, stop_at=ego.station + distance + 2)
