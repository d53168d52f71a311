"""The numbers that the state encoder reads beside a bird's-eye state. The shipped weights depend on their order."""

from typing import NamedTuple

import numpy as np

from forethought.core.maneuver import ManeuverType

MAX_AGENTS = 7
KINDS = list(ManeuverType)


class EgoFeatures(NamedTuple):
    """Each is scaled to about -1 to 1. Distances are compressed, with 1 for what is not there."""

    present: float
    speed: float
    offset: float
    target_offset: float
    max_speed: float
    max_speed_in_20_m: float
    max_speed_in_50_m: float
    to_stop_line: float
    to_stop_target: float
    to_turn: float
    to_conflict: float
    line_is_yellow: float
    line_is_stop_sign: float
    stop_target_offset: float
    turn_side: float
    paved_left: float
    paved_right: float
    own_left: float
    own_right: float
    no_lane_left: float
    no_lane_right: float
    waited: float
    aggressive: float
    acceleration: float


class AgentFeatures(NamedTuple):
    """Of another road user or an obstacle, against the ego's course. They are scaled as the ego's are."""

    present: float
    ahead: float
    offset: float
    offset_in_2_s: float
    speed_along: float
    speed_along_in_2_s: float
    speed: float
    half_length: float
    half_width: float
    on_course_from: float
    on_course_until: float
    """Shares of the horizon. 1 and -1 if it never is."""
    to_meeting: float
    in_lane: float
    follower: float
    obstacle: float
    occluder: float


class ManeuverFeatures(NamedTuple):
    """Scaled as the ego's are, but for the first."""

    kind: int
    """Its place in `KINDS`."""
    speed: float
    offset: float
    aggressive: float
    depth: float
    to_shift_start: float
    to_shift_end: float
    to_return: float
    to_stop: float


EGO_FEATURES = len(EgoFeatures._fields)
AGENT_FEATURES = len(AgentFeatures._fields)
MANEUVER_FEATURES = len(ManeuverFeatures._fields)
EGO_MOTION = [EgoFeatures._fields.index(name) for name in ("speed", "offset", "target_offset")]
"""The columns that are repeated beside each agent."""


class VectorFeatures(NamedTuple):
    """What a bird's-eye state does not show: motion, signals, the course, and what lies beyond its square."""

    ego: np.ndarray
    """`EgoFeatures`, as float32."""
    agents: np.ndarray
    """(MAX_AGENTS,) rows of `AgentFeatures`, the most pressing first. Zeros where there are fewer."""
    words: tuple[str, ...] = ()
    """Each agent's label. Lessons do not store them."""

    @property
    def present_agents(self) -> np.ndarray:
        return self.agents[self.agents[:, AgentFeatures._fields.index("present")] > 0]
