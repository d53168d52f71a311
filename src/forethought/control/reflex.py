"""The reflex brake: the last check before a control leaves, made from raw boxes alone."""

import cmath
import math
from collections.abc import Collection

import numpy as np

from forethought.control.lateral import LateralProfile, offset_at
from forethought.core.frames import clearance, extents
from forethought.core.jit import kernel
from forethought.core.observation import Observation
from forethought.core.path import YAW, Path, project, row_at
from forethought.core.vehicle import Size

FIRES_AT = 5.5
"""The deceleration needed to avoid contact, in m/s^2."""
CROSSING_SPEED = 3.0
"""In m/s. What moves faster may be gone in time."""
REACTION_SECONDS = 0.15


class Reflex:
    """`interventions` counts the times that it began to fire. Disabled, it still finds the gap to what is ahead."""

    def __init__(self, ego_size: Size, enabled: bool) -> None:
        self.ego_size = ego_size
        self.enabled = enabled
        self.interventions = 0
        self.gap = math.inf
        """Metres to the nearest thing in the ego's way."""
        self.lead_speed = 0.0
        """Of that thing, along the course."""
        self._last: tuple[int, float, float, float] | None = None
        self._firing = False

    def fires(
        self, observation: Observation, path: Path, lateral: LateralProfile, station: float, harmless: Collection[int]
    ) -> bool:
        labels = observation.box_labels
        speed = observation.speed
        relevant = ~np.isin(labels, list(harmless)) if harmless else labels > 0
        row, self.gap, x, y = _nearest_in_way(
            path.table, lateral, station, tuple(observation.pose), self.ego_size, observation.boxes, relevant
        )
        # Until a thing has been seen twice, its speed is unknown, and the reflex waits one step.
        self.lead_speed = speed
        velocity = 0j
        if row >= 0 and self._last and self._last[0] == labels[row]:
            _, last_x, last_y, last_time = self._last
            yaw = path.pose(station + self.gap).yaw
            elapsed = observation.time - last_time
            if math.hypot(x - last_x, y - last_y) < 45 * elapsed:
                velocity = complex(x - last_x, y - last_y) / elapsed
                self.lead_speed = (velocity * cmath.rect(1, -yaw)).real
        self._last = (labels[row], x, y, observation.time) if row >= 0 else None
        closing = speed - max(self.lead_speed, 0.0)
        room = max(self.gap - 0.3 - REACTION_SECONDS * closing, 1e-3)
        firing = self.enabled and closing > 0.2 and closing * closing / (2 * room) > FIRES_AT
        if firing and abs(velocity) > CROSSING_SPEED:
            # Something that is only passing through may be gone by the time that the ego gets there.
            _, _, _, yaw, length, width, _ = observation.boxes[row].tolist()
            firing = False
            for seconds in np.arange(0.0, 2.0, 0.1).tolist():
                later = station + speed * seconds
                there = complex(x, y) + velocity * seconds
                ego = *path.pose(later, offset_at(lateral, later))[:3], *self.ego_size[:2]
                firing |= clearance(ego, (there.real, there.imag, observation.pose.yaw + yaw, length, width)) < 0
        self.interventions += firing and not self._firing
        self._firing = firing
        return firing


@kernel
def _nearest_in_way(
    table: np.ndarray,
    lateral: LateralProfile,
    station: float,
    pose: tuple[float, ...],
    size: Size,
    boxes: np.ndarray,
    relevant: np.ndarray,
) -> tuple[int, float, float, float]:
    """The box's row (or -1), the gap to it, and its world position."""
    best = -1, math.inf, 0.0, 0.0
    cos = math.cos(pose[2])
    sin = math.sin(pose[2])
    for row in range(len(boxes)):
        ahead, left, z, yaw, length, width, _ = boxes[row]
        if relevant[row] and ahead > 0 and abs(z) < 2.5 + 0.12 * ahead:
            x = pose[0] + ahead * cos - left * sin
            y = pose[1] + ahead * sin + left * cos
            its_station, offset = project(table, x, y, station, station + 80.0)
            along, across = extents(length, width, pose[2] + yaw - table[row_at(table, its_station), YAW])
            gap = its_station - along - station - size[0] / 2
            if abs(offset - offset_at(lateral, its_station - along)) < across + size[1] / 2 and -1 < gap < min(
                best[1], 75.0
            ):
                best = row, gap, x, y
    return best
