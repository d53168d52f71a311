"""Watching, tick by tick, how near each kind of goal is to being met."""

import math
from collections.abc import Callable
from typing import Annotated, NamedTuple

from pydantic import Field

from forethought.core.documents import Strict
from forethought.core.errors import InputError
from forethought.core.frames import relative, wrap
from forethought.core.maneuver import Turn
from forethought.core.vehicle import TICK
from forethought.maps.network import TURN_ANGLE
from forethought.scenarios.stage import Stage

AT_REST = 0.2


REST_SECONDS = 1.0


class Standing(NamedTuple):
    progress: float = 1.0
    """From 0 to 1, where 1 means that it holds now."""
    broken: str = ""
    """Why it can no longer hold."""


HOLDS = Standing()


Watch = Callable[[], Standing]
"""Called once a tick."""


class StopBehind(Strict):
    actor: str
    within: Annotated[float, Field(gt=0)] = 8.0
    """Metres from the ego's front to the actor's rear."""
    across: Annotated[float, Field(gt=0)] = 1.5
    """Metres that the ego may be to one side of it."""


def lead(stage: Stage, actor: str) -> float:
    """How far an actor is ahead of the ego, along the ego's lane. Infinite if it is absent or far to one side."""
    if actor not in stage.slots:
        return math.inf
    ahead, left = relative(*stage.cast.pose(stage.slots[actor])[:2], *stage.ego.pose[:2], stage.footing.yaw)
    return ahead if abs(left) < 10 else math.inf


def reach(stage: Stage, ahead: float) -> Watch:
    if ahead > stage.route.length + 1:
        raise InputError(f"`reach` asks for {ahead:g} m, but the way ends after {stage.route.length:.0f} m")
    progress = 0.0

    def watch() -> Standing:
        nonlocal progress
        if abs(stage.offset) < 15:
            progress = max(progress, min(stage.station / min(ahead, stage.route.length - 0.5), 1.0))
        return Standing(progress)

    return watch


def rest_timer(stage: Stage) -> Callable[[], bool]:
    rested = 0.0

    def has_rested() -> bool:
        nonlocal rested
        rested = rested + TICK if abs(stage.ego.speed) < AT_REST else 0.0
        return rested >= REST_SECONDS

    return has_rested


def stop_behind(stage: Stage, goal: StopBehind) -> Watch:
    rested, first_distance = rest_timer(stage), 0.0

    def watch() -> Standing:
        nonlocal first_distance
        at_rest = rested()
        if goal.actor not in stage.slots:
            return Standing(0.0)
        x, y, _, length, _ = stage.cast.box(stage.slots[goal.actor])
        ahead, left = relative(x, y, *stage.ego.pose[:3])
        # Along the lane, so that a car stopped at a slight angle is not judged by where its nose points.
        along, across = relative(x, y, *stage.ego.pose[:2], stage.footing.yaw)
        gap = abs(along) - (length + stage.ego_size[0]) / 2
        if at_rest and ahead > 0 and 0 <= gap <= goal.within and abs(across) <= goal.across:
            return HOLDS
        first_distance = first_distance or max(math.hypot(ahead, left), 1.0)
        return Standing(min(max(1 - math.hypot(ahead, left) / first_distance, 0.0), 0.9))

    return watch


def turns(stage: Stage, wanted: tuple[Turn, ...]) -> Watch:
    taken, entered, inside = 0, stage.footing.yaw, False

    def watch() -> Standing:
        nonlocal taken, entered, inside
        if inside and not stage.footing.in_junction and taken < len(wanted):
            angle = wrap(stage.footing.yaw - entered)
            turn = Turn.STRAIGHT if abs(angle) < TURN_ANGLE else Turn.LEFT if angle > 0 else Turn.RIGHT
            if turn != wanted[taken]:
                return Standing(taken / len(wanted), f"went {turn.name.lower()} at junction {taken + 1}")
            taken += 1
        inside = stage.footing.in_junction
        entered = entered if inside else stage.footing.yaw
        return Standing(taken / len(wanted))

    return watch


def in_lane(stage: Stage, lane: int) -> Watch:
    def watch() -> Standing:
        footing = stage.footing
        lanes_over = round(stage.offset / footing.width) if footing.width else math.nan
        return Standing(float(lanes_over == lane and abs(footing.offset) < 0.4))

    return watch
