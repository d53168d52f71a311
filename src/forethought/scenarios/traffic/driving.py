"""One tick of every actor but the ego: following, yielding, obeying signals and changing lane."""

import math
from typing import NamedTuple

import numpy as np

from forethought.core.following import HARD_BRAKE, cruising, following, stopping
from forethought.core.frames import wrap
from forethought.core.jit import inline, kernel
from forethought.core.observation import Signal
from forethought.core.random import uniform
from forethought.core.vehicle import PHYSICS_HZ, TICK
from forethought.maps.network import MIN_DRIVABLE_WIDTH, NONE, Network, across, lane_pose, point_index
from forethought.scenarios.actors import EGO, Motion
from forethought.scenarios.lights import signal_at
from forethought.scenarios.traffic.occupancy import (
    Occupancy,
    Presence,
    clear,
    enter,
    enter_touched_lanes,
    has_room,
    leader_on,
)

TURN_SPEED = 6.0
"""In m/s, at which a driver enters a turn in a junction."""
LATERAL_ACCELERATION = 2.5
"""In m/s^2. A driver slows for a bend so as to stay below it."""
YIELD_SECONDS = 4.5
"""How long before it reaches a junction a driver makes itself known there."""
MAX_LANES_AHEAD = 8
TOP_PRIORITY = 2
"""Of going straight on with no sign. Lower priorities give way to higher."""


class TrafficConfig(NamedTuple):
    """What all drivers share. A named tuple, so that compiled code can take it."""

    plans: np.ndarray
    """The lanes that scripted actors are to take. Each driver holds the bounds of its own slice."""
    held_lights: np.ndarray
    """The stage's array of the same name."""
    seed: int
    """Sets where in its cycle each junction's lights start."""
    top_speed: float
    """Of background traffic, in m/s."""


@kernel
def drive(
    network: Network, occupancy: Occupancy, config: TrafficConfig, actors: np.ndarray, drivers: np.ndarray, tick: int
) -> None:
    """Move every actor but the ego by one tick, in place. All are entered in `occupancy` before any moves."""
    clear(occupancy.first, occupancy.entries)
    for slot in range(len(actors)):
        if actors[slot].present and actors[slot].solid:
            _register(network, occupancy, config, slot, actors[slot], drivers[slot], tick * TICK)
    for slot in range(EGO + 1, len(actors)):
        actor = actors[slot]
        driver = drivers[slot]
        if not actor.present:
            continue
        if driver.motion == Motion.ON_LANE:
            acceleration, held_up = _choose_acceleration(network, occupancy, config, slot, actor, driver, tick * TICK)
            if driver.background and (tick + slot) % PHYSICS_HZ == 0:
                _consider_lane_change(network, occupancy, slot, actor, driver, held_up)
            actor.speed = max(actor.speed + max(acceleration, -max(HARD_BRAKE, driver.brake)) * TICK, 0.0)
            _advance(network, config.plans, actor, driver)
        else:
            actor.x += actor.speed * TICK * math.cos(actor.yaw)
            actor.y += actor.speed * TICK * math.sin(actor.yaw)


@inline
def next_lane(lanes: np.ndarray, successors: np.ndarray, plans: np.ndarray, driver: np.void, lane: int) -> int:
    """By the driver's plan; else at random for background traffic, and straight on for the rest."""
    record = lanes[lane]
    if record.successors < 2:
        return successors[record.first_successor] if record.successors else NONE
    if driver["background"]:
        return successors[record.first_successor + int(uniform(driver["seed"], lane, 1) * record.successors)]
    chosen = successors[record.first_successor]
    for option in range(record.first_successor, record.first_successor + record.successors):
        for planned in range(driver["plan_first"], driver["plan_end"]):
            if plans[planned] == successors[option]:
                return successors[option]
        if lanes[successors[option]].turn == 0:
            chosen = successors[option]
    return chosen


@inline
def _priority(lane: np.void, signed: bool) -> int:
    """Straight on goes before the turn to the kerb, which goes before the turn across traffic. A sign puts all last."""
    kerbward = 1 if lane["left_hand"] else -1
    return (TOP_PRIORITY if lane["turn"] == 0 else 1 if lane["turn"] == kerbward else 0) - 3 * signed


@inline
def _register(
    network: Network,
    occupancy: Occupancy,
    config: TrafficConfig,
    slot: int,
    actor: np.void,
    driver: np.void,
    time: float,
) -> None:
    """Enter an actor where it is, and on the junction lanes that it is heading for."""
    lanes = network.lanes
    first = occupancy.first
    entries = occupancy.entries
    lane = driver["lane"]
    s = driver["s"]
    if driver["motion"] == Motion.ON_LANE and abs(driver["offset"]) < 0.3:
        enter(first, entries, lane, slot, actor, s, Presence.ON_IT.value, 0)
    else:
        lined_up = enter_touched_lanes(network, occupancy, slot, actor)
        if slot == EGO and lined_up != NONE:
            lane = entries[lined_up].lane
            s = entries[lined_up].s
        elif driver["motion"] != Motion.ON_LANE:
            return
        elif abs(driver["offset"] - driver["offset_goal"]) > 0.3:
            enter(first, entries, lane, slot, actor, s, Presence.ON_IT.value, 0).offset = driver["offset_goal"]

    signed = False
    committed = lanes[lane].junction != NONE
    for _ in range(MAX_LANES_AHEAD):
        record = lanes[lane]
        for stop in range(record.first_stop, record.first_stop + record.stops):
            signal = signal_at(network.stops, config.held_lights, stop, time, config.seed)
            if signal == Signal.RED and network.stops[stop].s > s and (driver["heeds_rules"] or slot == EGO):
                return
            signed |= signal >= Signal.STOP_SIGN
        s -= record.length
        if -s > 8.0 + YIELD_SECONDS * actor["speed"] or not record.successors:
            return
        lane = next_lane(lanes, network.successors, config.plans, driver, lane)
        if lanes[lane].junction == NONE:
            committed = False
        elif slot == EGO and not committed:
            # No one knows which way the ego will go.
            for option in range(record.first_successor, record.first_successor + record.successors):
                if actor["speed"] > 1.0:
                    way = network.successors[option]
                    enter(first, entries, way, slot, actor, s, Presence.WANTS_IT.value, TOP_PRIORITY + 1 - 4 * signed)
            return
        else:
            committed |= lane == driver["granted"] or not driver["heeds_rules"]
            if committed or actor["speed"] > 1.0:
                presence = Presence.CLAIMS_IT.value if committed else Presence.WANTS_IT.value
                enter(first, entries, lane, slot, actor, s, presence, _priority(lanes[lane], signed))


@inline
def _must_yield(network: Network, occupancy: Occupancy, slot: int, lane: int, priority: int) -> bool:
    """Whether someone is on a junction lane that crosses this one, has claimed it, or wants it and goes first."""
    record = network.lanes[lane]
    for index in range(record.first_conflict, record.first_conflict + record.conflicts):
        conflict = network.conflicts[index]
        number = occupancy.first[conflict.lane]
        while number != NONE:
            entry = occupancy.entries[number]
            number = entry.next
            if entry.actor == slot or entry.s - entry.half_along > conflict.clears:
                continue
            if entry.presence == Presence.ON_IT:
                if abs(entry.offset) < 1.5 and (entry.speed > 0.3 or entry.s + entry.half_along > conflict.enters):
                    return True
            elif entry.presence == Presence.CLAIMS_IT or entry.priority > priority:
                return True
    return False


@inline
def _choose_acceleration(
    network: Network,
    occupancy: Occupancy,
    config: TrafficConfig,
    slot: int,
    actor: np.void,
    driver: np.void,
    time: float,
) -> tuple[float, bool]:
    """The lowest that any reason asks for, in m/s^2, and whether a slower leader holds the driver up.

    It walks the lanes ahead. `s` stays the driver's station on the lane in hand, so it is negative on those to come.
    """
    lanes = network.lanes
    points = network.points
    first = occupancy.first
    entries = occupancy.entries
    lane = driver["lane"]
    s = driver["s"]
    speed = actor["speed"]
    brake = driver["brake"]
    nose = actor["length"] / 2
    wanted = driver["target_speed"]
    if math.isnan(wanted):
        wanted = points[point_index(lanes, lane, s)[0]].limit * driver["eagerness"]
    if driver["background"]:
        wanted = min(wanted, config.top_speed, lanes[lane].prudent_speed * driver["eagerness"])
    if driver["heeds_rules"]:
        further = points[point_index(lanes, lane, s + 15.0)[0]].yaw
        wanted = min(wanted, math.sqrt(LATERAL_ACCELERATION * 15.0 / (abs(wrap(further - actor["yaw"])) + 1e-3)))
    acceleration = cruising(speed, wanted, driver["accelerate"], brake) if wanted else -brake
    if not driver["heeds_actors"]:
        return acceleration, False

    braking_distance = speed * speed / (2 * brake)
    gap = math.inf
    lead_speed = 0.0
    signed = False
    halted = False
    # While it changes lane, it also follows whoever is ahead in the lane that it is leaving.
    leaving = lanes[lane].left if driver["offset"] > 0 else lanes[lane].right
    if (
        abs(driver["offset"] - driver["offset_goal"]) > 1.0
        and leaving != NONE
        and lanes[leaving].forward == lanes[lane].forward
    ):
        beside, offset = across(lanes, points, lane, s, leaving)
        gap, lead_speed = leader_on(
            first, entries, leaving, slot, beside, offset + driver["offset"], actor["width"] / 2
        )
        # It keeps rolling, or it could never finish moving over.
        gap += 1.5 - nose
    for step in range(MAX_LANES_AHEAD):
        record = lanes[lane]
        distance, its_speed = leader_on(first, entries, lane, slot, s, driver["offset_goal"], actor["width"] / 2)
        if distance - nose < gap:
            gap = distance - nose
            lead_speed = its_speed
        # It looks one lane past a line that it halts at, since the tail of someone there may reach back over it.
        if halted:
            break
        for stop in range(record.first_stop, record.first_stop + record.stops if driver["heeds_rules"] else 0):
            signal = signal_at(network.stops, config.held_lights, stop, time, config.seed)
            signed |= signal >= Signal.STOP_SIGN
            to_line = network.stops[stop].s - s - nose - 0.5
            if signal == Signal.STOP_SIGN and speed < 0.1 and to_line < 1.5:
                driver["stopped_at"] = stop
            hardest_braking = 4.0 if signal == Signal.YELLOW else 7.0
            can_stop = to_line > -0.5 and speed * speed < 2 * max(to_line + 0.5, 0.1) * hardest_braking
            halts = signal in (Signal.RED, Signal.YELLOW) or (
                signal == Signal.STOP_SIGN and driver["stopped_at"] != stop
            )
            if halts and can_stop:
                driver["granted"] = NONE
                acceleration = min(acceleration, stopping(speed, to_line, brake))
                halted = True
        if not record.successors and driver["heeds_rules"]:
            acceleration = min(acceleration, stopping(speed, record.reach - s - nose, brake))
        s -= record.length
        if -s > 25.0 + braking_distance + 2 * speed or not record.successors:
            break
        lane = next_lane(lanes, network.successors, config.plans, driver, lane)
        entering = lanes[lane].junction != NONE and lanes[lane].junction != record.junction
        if entering and driver["heeds_rules"] and not halted:
            to_junction = -s - nose - 0.5
            if lanes[lane].turn:
                approach_speed = math.sqrt(TURN_SPEED**2 + 2 * max(to_junction, 0.0))
                acceleration = min(acceleration, cruising(speed, approach_speed, acceleration, brake))
            # It gives way along its whole path through the junction, and claims that only if it will not block it.
            if driver["granted"] != lane and (step == 0 or lanes[driver["lane"]].junction == NONE):
                priority = _priority(lanes[lane], signed)
                blocked = False
                way = lane
                for _ in range(4):
                    blocked |= _must_yield(network, occupancy, slot, way, priority)
                    way = next_lane(lanes, network.successors, config.plans, driver, way)
                    if way == NONE or lanes[way].junction != lanes[lane].junction:
                        break
                if blocked:
                    acceleration = min(acceleration, stopping(speed, to_junction, brake))
                elif to_junction < braking_distance + 5.0 and (gap > to_junction + 2 * nose or lead_speed > 2.0):
                    driver["granted"] = lane
                    enter(first, entries, lane, slot, actor, s, Presence.CLAIMS_IT.value, priority)
    if gap < math.inf:
        acceleration = min(acceleration, following(speed, gap, lead_speed, 2.5, driver["headway"], brake))
    held_up = gap < 10.0 + 2.5 * speed and lead_speed < wanted - 2.0
    return acceleration, held_up


@kernel
def _consider_lane_change(
    network: Network, occupancy: Occupancy, slot: int, actor: np.void, driver: np.void, held_up: bool
) -> None:
    """Move to a neighbouring lane that has room, if the driver is held up or its own lane is ending."""
    lanes = network.lanes
    first = occupancy.first
    entries = occupancy.entries
    lane = driver["lane"]
    s = driver["s"]
    speed = actor["speed"]
    record = lanes[lane]
    ending = record.reach - s < 150.0
    junction_next = record.successors and lanes[network.successors[record.first_successor]].junction != NONE
    if driver["offset"] or record.junction != NONE or (junction_next and record.length - s < 15.0 + 3 * speed):
        return
    for other, allowed in ((record.left, record.may_go_left), (record.right, record.may_go_right)):
        if not (allowed and (held_up or ending)):
            continue
        beside, offset = across(lanes, network.points, lane, s, other)
        if network.points[point_index(lanes, other, beside)[0]].width < MIN_DRIVABLE_WIDTH:
            continue
        if lanes[other].reach - beside < (record.reach - s + 30.0 if ending else 150.0):
            continue
        distance, its_speed = leader_on(first, entries, other, slot, beside, 0.0, 1.0)
        if not ending and distance < 20.0 + 3 * speed and its_speed < speed + 1.0:
            continue
        free = has_room(first, entries, other, slot, beside, actor["length"], speed)
        for before in network.predecessors[lanes[other].first_predecessor :][: lanes[other].predecessors]:
            free &= has_room(first, entries, before, slot, beside + lanes[before].length, actor["length"], speed)
        for after in network.successors[lanes[other].first_successor :][: lanes[other].successors]:
            free &= has_room(first, entries, after, slot, beside - lanes[other].length, actor["length"], speed)
        if free:
            driver["lane"] = other
            driver["s"] = beside
            driver["offset"] = offset
            driver["offset_rate"] = 1.2
            enter(first, entries, other, slot, actor, beside, Presence.ON_IT.value, 0)
            return


@inline
def _advance(network: Network, plans: np.ndarray, actor: np.void, driver: np.void) -> None:
    """Move along the lanes and towards `offset_goal` at the actor's speed, and write its pose."""
    lanes = network.lanes
    speed = actor["speed"]
    driver["waited"] = driver["waited"] + TICK if speed < 0.1 else 0.0
    driver["s"] += speed * TICK
    while driver["s"] > lanes[driver["lane"]].length and lanes[driver["lane"]].successors:
        driver["s"] -= lanes[driver["lane"]].length
        driver["lane"] = next_lane(lanes, network.successors, plans, driver, driver["lane"])
    record = lanes[driver["lane"]]
    driver["at_dead_end"] = not record.successors and driver["s"] > record.reach - 8.0
    # A vehicle moves sideways only while it rolls.
    rate = min(driver["offset_rate"], 0.5 * speed)
    to_go = driver["offset_goal"] - driver["offset"]
    sideways = min(max(to_go * 3 + math.copysign(0.05, to_go), -rate), rate) if to_go else 0.0
    if abs(to_go) <= abs(sideways) * TICK:
        driver["offset"] = driver["offset_goal"]
    else:
        driver["offset"] += sideways * TICK
    x, y, yaw, actor["z"] = lane_pose(lanes, network.points, driver["lane"], driver["s"])
    if driver["offset"]:
        x = x - driver["offset"] * math.sin(yaw)
        y = y + driver["offset"] * math.cos(yaw)
    if sideways:
        direction = yaw + math.atan2(sideways, speed)
        yaw = actor["yaw"] + wrap(direction - actor["yaw"]) * min(speed * TICK / 1.5, 1.0)
    actor["x"] = x
    actor["y"] = y
    actor["yaw"] = yaw
