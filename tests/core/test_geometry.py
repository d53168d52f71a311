import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from forethought.core.calibration import calibrate
from forethought.core.frames import Pose, clearance, corners, distance_between, wrap
from forethought.core.path import Path

metres = st.floats(-8, 8)
angles = st.floats(-7, 7)
sizes = st.floats(0.3, 6)
boxes = st.tuples(metres, metres, angles, sizes, sizes)


@given(boxes, boxes)
def test_clearance_and_distance_agree_with_shapely(a, b):
    gap = clearance(a, b)
    distance = shapely.Polygon(corners(a)).distance(shapely.Polygon(corners(b)))
    assert gap <= distance + 1e-6
    assert distance_between(a, b) == pytest.approx(distance, abs=1e-6)
    assert abs(gap) < 1e-6 or (gap > 0) == (distance > 0)


@given(metres, metres, angles, metres, metres)
def test_local_and_world_frames_are_inverse(x, y, yaw, ahead, left):
    pose = Pose(x, y, yaw)
    assert pose.to_local(np.array(pose.moved(ahead, left)[:2])) == pytest.approx([ahead, left], abs=1e-9)
    assert -math.pi <= wrap(yaw) <= math.pi


@given(st.floats(1, 60), st.floats(-3, 3))
def test_a_place_on_a_curved_path_is_found_again(station, offset):
    angle = np.linspace(0, 2.5, 200)
    path = Path(np.column_stack([25 * np.sin(angle), 25 - 25 * np.cos(angle), 0 * angle]))
    assert path.locate(*path.pose(station, offset)[:2]) == pytest.approx((station, offset), abs=0.06)


def test_calibration_is_not_pulled_towards_the_larger_class():
    rng = np.random.default_rng(0)
    scores = np.concatenate([rng.normal(3, 1, 50), rng.normal(-1, 1, 5000)])
    assert calibrate(scores, np.arange(5050) < 50).threshold == pytest.approx(1.0, abs=0.3)
