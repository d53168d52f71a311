"""A wrapper whose actions are maneuvers."""

import math
from enum import IntEnum
from typing import Any, SupportsFloat

import gymnasium

from forethought.control.course import CAP, KERB_LEFT, KERB_RIGHT, PAVED_LEFT, PAVED_RIGHT
from forethought.control.lateral import ramp_length
from forethought.control.pilot import Pilot
from forethought.control.style import BRAKE
from forethought.core.errors import InputError
from forethought.core.following import following
from forethought.core.maneuver import Maneuver, ManeuverType, Turn
from forethought.core.observation import Observation
from forethought.envs.drive import Arrays

NUDGE_METRES = 0.8
PASSING_METRES = 25.0


class Choice(IntEnum):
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
        self.pilot.locate(Observation(arrays))
        return arrays, info

    def step(self, action: Any) -> tuple[Arrays, SupportsFloat, bool, bool, dict[str, Any]]:
        if not isinstance(action, Maneuver) and not self.action_space.contains(action):
            raise InputError(f"an action is a Maneuver or a whole number from 0 to {len(Choice) - 1}, not {action!r}")
        pilot = self.pilot
        total = 0.0
        maneuver = action if isinstance(action, Maneuver) else self._maneuver(Choice(int(action)))
        if maneuver:
            pilot.begin(maneuver)
        for _ in range(self._steps):
            acceleration = pilot.free_acceleration()
            speed = pilot.observation.speed
            if pilot.reflex.gap < math.inf and pilot.maneuver.speed >= 0:
                acceleration = min(
                    acceleration, following(speed, pilot.reflex.gap, pilot.reflex.lead_speed, 6.0, 1.3, BRAKE)
                )
            arrays, reward, terminated, truncated, info = self.env.step(pilot.control(acceleration))
            total += float(reward)
            if terminated or truncated:
                break
            pilot.locate(Observation(arrays))
        return (
            arrays,
            total,
            terminated,
            truncated,
            info | {"refused": maneuver is None, "reflex": pilot.reflex.interventions},
        )

    def _maneuver(self, choice: Choice) -> Maneuver | None:
        pilot = self.pilot
        side = SIDES[choice]
        station = pilot.station
        speed = pilot.observation.speed
        road = pilot.course.at(pilot.station)
        road_map = pilot.course.route.road_map
        here = pilot.course.route.place(station)
        half_width = pilot.task.ego_size[1] / 2
        kerb = road_map.kerb_side(here.lane)
        match choice:
            case Choice.CONTINUE:
                return pilot.maneuver
            case Choice.FOLLOW:
                return Maneuver(ManeuverType.FOLLOW)
            case Choice.SLOW:
                return Maneuver(ManeuverType.SLOW, road[CAP] / 2)
            case Choice.STOP:
                return Maneuver(ManeuverType.STOP, 0.0, pilot.lateral.offset)
            case Choice.NUDGE_LEFT | Choice.NUDGE_RIGHT:
                return Maneuver(ManeuverType.NUDGE, offset=side * NUDGE_METRES)
            case Choice.REVERSE:
                return Maneuver(ManeuverType.REVERSE, -1.5, pilot.offset, stop_at=station - 5)
            case Choice.TURN_LEFT | Choice.TURN_RIGHT:
                if road_map.lanes["junction"][here.lane] >= 0:
                    return None
                pilot.set_course([Turn(side)], here)
                return Maneuver(ManeuverType.TURN, about=Turn(side).name.lower())
            case Choice.CHANGE_LEFT | Choice.CHANGE_RIGHT:
                beside = next(road_map.outwards(here, side), None)
                if beside is None or beside.lane not in road_map.changes(here.lane, legal=False):
                    return None
                pilot.set_course(pilot.turns_left, beside)
                return Maneuver(ManeuverType.CHANGE_LANE)
            case Choice.OVERTAKE:
                offset = -kerb * 2 * float(pilot.course.half_lane[pilot.course.path.index(station)])
                if abs(offset) + half_width > abs(road[PAVED_RIGHT if kerb > 0 else PAVED_LEFT]):
                    return None
                ahead = pilot.reflex.gap if pilot.reflex.gap < math.inf else ramp_length(offset, speed)
                return Maneuver(
                    ManeuverType.OVERTAKE,
                    offset=offset,
                    shift_by=station + ahead,
                    return_at=station + ahead + PASSING_METRES,
                )
        offset = road[KERB_LEFT if kerb > 0 else KERB_RIGHT] - kerb * (half_width + 0.3)
        distance = max(ramp_length(offset, speed), speed * speed / (2 * BRAKE))
        return Maneuver(ManeuverType.PULL_OVER, offset=offset, stop_at=station + distance + 2)
