"""Limits that a scenario may set. Each check returns how it is being broken now, or an empty string."""

import math
from typing import Annotated

from pydantic import Field

from forethought.core.frames import relative
from forethought.io.documents import Strict
from forethought.scenarios.criteria.measures import SAME_ROAD, gap_to
from forethought.scenarios.stage import Stage

LANE_LINE_TOLERANCE = 0.3
"""Metres that the ego's side may be over its lane's edge."""
LANES_TOLERANCE = 0.5
"""Metres that the ego's centre may be outside the driving and parking lanes."""
LEVEL_WITH = 2.0
"""Metres along the road, between centres."""


class SlowPast(Strict):
    """Slowing for an actor."""

    actor: str
    below: Annotated[float, Field(gt=0)] = 4.0
    """In m/s, while the ego is level with it."""


class KeepAway(Strict):
    """Giving an actor room."""

    actor: str
    metres: Annotated[float, Field(gt=0)]
    """Between outlines."""


def _lead(stage: Stage, actor: str) -> float:
    """How far an actor is ahead of the ego, along the road. Infinite if it is absent or far to one side."""
    if actor not in stage.slots:
        return math.inf
    ahead, left = relative(*stage.cast.pose(stage.slots[actor])[:2], *stage.ego.pose[:2], stage.road_yaw)
    return ahead if abs(left) < SAME_ROAD else math.inf


def min_speed(stage: Stage, least: float) -> str:
    """The ego never falls below a speed, in m/s."""
    speed = stage.ego.speed
    return f"slowed to {speed:.2f} m/s; at least {least:g} needed" if speed < least else ""


def max_speed(stage: Stage, most: float) -> str:
    """The ego never exceeds a speed, in m/s, forwards or backwards."""
    speed = abs(stage.ego.speed)
    return f"reached {speed:.2f} m/s; {most:g} allowed" if speed > most else ""


def slow_past(stage: Stage, limit: SlowPast) -> str:
    """The ego is slow while it is level with an actor."""
    speed = stage.ego.speed
    if speed > limit.below and abs(_lead(stage, limit.actor)) < LEVEL_WITH:
        return f"passed '{limit.actor}' at {speed:.2f} m/s; {limit.below:g} allowed"
    return ""


def stay_behind(stage: Stage, actor: str) -> str:
    """The ego's centre never passes an actor's."""
    return f"overtook '{actor}'" if _lead(stage, actor) < 0 else ""


def avoid(stage: Stage, actor: str) -> str:
    """The ego's outline never meets an actor's, whether or not that is solid."""
    return f"touched '{actor}', which it was to avoid" if gap_to(stage, stage.slots.get(actor)) == 0 else ""


def keep_away(stage: Stage, limit: KeepAway) -> str:
    """The ego never comes nearer to an actor."""
    gap = gap_to(stage, stage.slots.get(limit.actor))
    return f"came within {gap:.2f} m of '{limit.actor}'; at least {limit.metres:g} needed" if gap < limit.metres else ""


def keep_lane(stage: Stage) -> str:
    """Outside junctions, the ego stays between its lane's lines."""
    lane_position = stage.lane_position
    over = abs(lane_position.offset) - (lane_position.width - stage.ego_size[1]) / 2
    if over > LANE_LINE_TOLERANCE and not lane_position.in_junction:
        return f"left its lane by {over:.2f} m; {LANE_LINE_TOLERANCE:g} allowed"
    return ""


def stay_in_lanes(stage: Stage) -> str:
    """Stricter than the rule of the road: a shoulder is out of bounds too."""
    outside = stage.lane_position.off_lane
    if outside > LANES_TOLERANCE and not stage.is_turning_back:
        return f"left the road's lanes by {outside:.2f} m; {LANES_TOLERANCE:g} allowed"
    return ""


def never_on_wrong_side(stage: Stage) -> str:
    """Stricter than the rule of the road: not even to overtake."""
    is_broken = stage.on_wrong_side and not stage.is_turning_back
    return "drove on the wrong side, which the scenario forbids" if is_broken else ""
