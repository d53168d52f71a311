"""Who is on which lane, or about to be. Rebuilt every tick, so that each driver looks only at its own lanes."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from forethought.core.frames import extents
from forethought.core.jit import inline, kernel
from forethought.maps.network import LEVEL_GAP, MATCH, NONE, LaneKind, Network, match_lanes

ENTRIES_PER_ACTOR = 24


class Presence(IntEnum):
    """How an actor relates to a lane that it has an entry on."""

    ON_IT = 0
    CLAIMS_IT = 1
    """About to enter a junction, and past the point of giving way."""
    WANTS_IT = 2
    """Heading for a junction, and still able to give way."""


ENTRY = np.dtype(
    [
        *((name, "i4") for name in ("next", "lane", "actor", "presence", "priority")),
        *((name, "f8") for name in ("s", "offset", "half_along", "half_across", "speed")),
    ],
    align=True,
)
"""One actor on one lane. `s` is negative while it has yet to reach the lane, and `speed` is along the lane."""


class Occupancy(NamedTuple):
    """A linked list of entries for each lane. Entry 0 is not one: its `next` counts those in use."""

    first: np.ndarray
    """For each lane, the number of its first entry, or `NONE`."""
    entries: np.ndarray
    matches: np.ndarray
    """Scratch space for `match_lanes`, so that a tick allocates nothing."""


def empty_occupancy(lanes: int, actors: int) -> Occupancy:
    """With room for a map of so many lanes, and a cast of so many slots."""
    return Occupancy(np.full(lanes, NONE, np.int32), np.zeros(actors * ENTRIES_PER_ACTOR, ENTRY), np.zeros(48, MATCH))


@inline
def clear(first: np.ndarray, entries: np.ndarray) -> None:
    """Remove every entry. It takes time in proportion to the entries, however large the map."""
    for number in range(1, entries[0].next + 1):
        first[entries[number].lane] = NONE
    entries[0].next = 0


@inline
def enter(
    first: np.ndarray, entries: np.ndarray, lane: int, slot: int, actor: np.void, s: float, presence: int, priority: int
) -> np.void:
    """Add an entry for an actor that is lined up with the lane."""
    number = min(entries[0].next + 1, len(entries) - 1)
    entry = entries[number]
    if number > entries[0].next:
        entries[0].next = number
        entry.next = first[lane]
        entry.lane = lane
        first[lane] = number
    entry.actor = slot
    entry.presence = presence
    entry.priority = priority
    entry.s = s
    entry.offset = 0.0
    entry.half_along = actor["length"] / 2
    entry.half_across = actor["width"] / 2
    entry.speed = actor["speed"]
    return entry


@kernel
def enter_touched_lanes(network: Network, occupancy: Occupancy, slot: int, actor: np.void) -> int:
    """Add an actor to every lane that it touches. Returns the entry that it is best lined up with, if any."""
    best = NONE
    least = 2.5
    radius = 2.5 + actor["length"] / 2
    for number in range(
        match_lanes(network, actor["x"], actor["y"], radius, LaneKind.DRIVING.value, occupancy.matches)
    ):
        match = occupancy.matches[number]
        along, across = extents(actor["length"], actor["width"], actor["yaw"] - match.yaw)
        overshoot = math.sqrt(max(match.distance**2 - match.offset**2, 0.0))
        if abs(match.z - actor["z"]) < LEVEL_GAP and abs(match.offset) < across + 2.0 and overshoot < 0.3:
            entry = enter(occupancy.first, occupancy.entries, match.lane, slot, actor, match.s, Presence.ON_IT.value, 0)
            aligned = math.cos(actor["yaw"] - match.yaw)
            entry.offset = match.offset
            entry.half_along = along
            entry.half_across = across
            entry.speed *= aligned
            misfit = abs(match.offset) + 10 * (1 - aligned)
            if misfit < least:
                best = occupancy.entries[0].next
                least = misfit
    return best


@inline
def leader_on(
    first: np.ndarray, entries: np.ndarray, lane: int, slot: int, s: float, offset: float, half_width: float
) -> tuple[float, float]:
    """The distance from a station to the rear of the nearest actor ahead in the way, and its speed."""
    distance = math.inf
    speed = 0.0
    number = first[lane]
    while number != NONE:
        entry = entries[number]
        in_the_way = abs(entry.offset - offset) < entry.half_across + half_width + 0.25
        if entry.presence == Presence.ON_IT and entry.actor != slot and entry.s > s and in_the_way:  # noqa: SIM102
            if entry.s - entry.half_along - s < distance:
                distance = entry.s - entry.half_along - s
                speed = entry.speed
        number = entry.next
    return distance, speed


@inline
def has_room(
    first: np.ndarray, entries: np.ndarray, lane: int, slot: int, s: float, length: float, speed: float
) -> bool:
    """Whether a vehicle could join a lane at a station with no one having to brake hard."""
    number = first[lane]
    while number != NONE:
        entry = entries[number]
        if entry.presence == Presence.ON_IT and entry.actor != slot and abs(entry.offset) < entry.half_across + 1.6:
            follower = speed if entry.s > s else entry.speed
            leader = entry.speed if entry.s > s else speed
            needed = 3.0 + 0.7 * follower + max(follower - leader, 0.0) ** 2 / 3.0
            if abs(entry.s - s) - entry.half_along - length / 2 < needed:
                return False
        number = entry.next
    return True
