"""Which of the stop lines in view lie across the ego's course."""

from collections.abc import Iterator

from forethought.control.ego import Ego
from forethought.core.frames import Pose, wrap
from forethought.core.observation import Signal

MAX_LINE_OFFSET = 2.4
"""Metres from the course, and radians from its direction, within which a line is the ego's."""
MAX_LINE_ANGLE = 0.7


def signals_on_course(ego: Ego, ignoring: tuple[Signal, ...] = ()) -> Iterator[tuple[float, Signal, Pose]]:
    """Each one's station, what it shows, and its place on the map."""
    observation = ego.observation
    path = ego.course.path
    for place, signal in zip(observation.signals.tolist(), observation.signal_states.tolist(), strict=True):
        if signal in ignoring:
            continue
        pose = observation.pose.moved(*place)
        station, offset = path.locate(pose.x, pose.y, ego.station - 10, ego.station + 110)
        if abs(offset) <= MAX_LINE_OFFSET and abs(wrap(pose.yaw - path.pose(station).yaw)) <= MAX_LINE_ANGLE:
            yield station, Signal(signal), pose
