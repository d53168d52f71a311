"""The acceleration that a maneuver asks for among other road users. The ego and its rollouts use the same law."""

import math

from forethought.control.lateral import LateralProfile, offset_at
from forethought.control.longitudinal import LongitudinalCommand, free_road_acceleration
from forethought.core.following import HARD_BRAKE, cruising, following
from forethought.core.jit import inline
from forethought.core.path import row_at
from forethought.simulator.motion.scene import SceneArrays

STATIC_SIDE_MARGIN = 0.15
"""Metres. What stands nearer to the ego's side is in its way."""
OCCLUDER_REACH = 1.6
"""Metres from the ego's side, within which an occluder slows it."""
HAZARD_REACH = 5.0
MERGING_STEPS = 15
"""A vehicle that may cut in slows the ego for this many forecast steps."""
LEAST_UNCERTAIN_SHARE = 0.4
"""Of the road's speed, however much the sampled worlds disagree."""


@inline
def acceleration_in_traffic(
    scene: SceneArrays,
    lateral: LateralProfile,
    command: LongitudinalCommand,
    obstacle_gap: float,
    step: int,
    station: float,
    speed: float,
) -> float:
    """In m/s^2, at one step of the forecast. `obstacle_gap` is the metres to keep to an obstacle ahead."""
    config = scene.config[0]
    limits = scene.limits
    brake = limits.comfort_deceleration
    most = free_road_acceleration(scene.road, limits, lateral, command, station, speed)
    if command.speed < 0:
        return most
    if scene.drivable.disagreement and command.speed > 0 and not command.aggressive:
        share = max(1 - config.uncertainty_slowdown * scene.drivable.disagreement, LEAST_UNCERTAIN_SHARE)
        most = min(most, cruising(speed, scene.road[row_at(scene.road, station)].max_speed * share, most, brake))

    look_ahead = 20 + speed * (speed / (1.2 * brake) + max(limits.headway - 1.3, 0.0))
    for mode in range(len(scene.modes)):
        other = scene.trajectories[mode, step]
        relation = scene.relations[mode]
        gap = other.station - other.along - station - scene.length / 2
        if relation.follower or step > scene.modes[mode].steps or other.station < station or gap > look_ahead:
            continue
        # Braking is no escape from oncoming traffic, so only the offset that the ego is making for counts.
        heading_for_it = other.speed_along < -2 and lateral.back_start == math.inf
        offset = lateral.offset if heading_for_it else offset_at(lateral, other.station - other.along)
        beside = abs(other.offset - offset) - other.across - scene.width / 2

        if beside >= (config.side_margin if other.speed else STATIC_SIDE_MARGIN):
            catching_up_with_it = command.aggressive and speed < other.speed_along - 1
            if relation.merging and step < MERGING_STEPS and not catching_up_with_it:
                most = min(most, cruising(speed, config.merging_speed, most, brake))
            if relation.occluder and beside < OCCLUDER_REACH and abs(offset) < 1.0:
                to_far_end = max(gap + 2 * other.along - 12.0, 0.0)
                most = min(most, cruising(speed, math.sqrt(config.occluder_speed**2 + 2 * to_far_end), most, 1.5))
            making_a_gap = command.aggressive and scene.run_up_start < math.inf
            if relation.hazard_cue and beside < HAZARD_REACH and abs(offset) < 1.0 and not making_a_gap:
                approach_speed = math.sqrt(config.hazard_speed**2 + 3 * max(gap - 6.0, 0.0))
                most = min(most, cruising(speed, approach_speed, most, brake))
        elif command.aggressive and abs(other.speed) > 3:
            # In a tight gap all that counts is not to gain on the leader. What crosses is gone in time, or a crash.
            if other.speed_along > 0.7 * other.speed and speed > other.speed_along - 1:
                most = min(most, following(speed, gap, other.speed_along, 2.0, 0.25, brake))
        else:
            standstill = obstacle_gap if relation.obstacle else config.queue_gap
            if speed > 0.3:
                # Something that turns up inside the room kept for passing calls for a firm stop, not a violent one.
                standstill = min(standstill, max(gap - speed * speed / limits.max_deceleration, 2.0))
            # A leader may have better brakes.
            standstill += max(other.speed_along, 0.0) ** 2 / 2 * (1 / limits.max_deceleration - 1 / HARD_BRAKE)
            most = min(most, following(speed, gap, other.speed_along, standstill, limits.headway, brake))
    return most
