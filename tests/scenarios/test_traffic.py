import itertools

import numpy as np
import pytest

from forethought.core.frames import clearance
from forethought.core.observation import Signal
from forethought.scenarios.loading import find_scenario


def simulate(map_name, vehicles, seconds, **more):
    """Yields the stage each tick, with the ego parked out of the way."""
    scenario = {
        "map": map_name,
        "route": {"length": 20},
        "ego": {"lane": "kerb"},
        "traffic": {"vehicles": vehicles},
        **more,
    }
    stage = find_scenario(scenario).set_up(1, None)[1]
    for _ in range(seconds * 20):
        stage.advance()
        yield stage


@pytest.mark.parametrize("map_name", ["grid", "highway", "town-1"])
def test_traffic_keeps_moving_and_does_not_collide(map_name):
    speeds = []
    crashes = set()
    for stage in simulate(map_name, 40, 120):
        if stage.ticks % 5 == 0:
            actors = stage.cast.actors
            present = np.flatnonzero(actors["present"])[1:].tolist()
            boxes = {slot: stage.cast.box(slot) for slot in present}
            near = (
                pair for pair in itertools.combinations(present, 2) if abs(boxes[pair[0]][0] - boxes[pair[1]][0]) < 7
            )
            crashes |= {pair for pair in near if clearance(boxes[pair[0]], boxes[pair[1]]) < 0}
            speeds.append(actors["speed"][present].mean())
    assert not crashes
    assert np.mean(speeds[-100:]) > 2.5


def test_traffic_crosses_lights_on_green_and_never_on_red():
    crossed = []
    before = None
    for stage in simulate("grid", 40, 120):
        stops = stage.road_map.network.stops
        drivers = stage.cast.drivers.copy()
        for slot in np.flatnonzero(stage.cast.actors["present"] & drivers["background"]) if before is not None else ():
            for stop in np.flatnonzero(stops["lane"] == drivers["lane"][slot]).tolist():
                if (
                    before["lane"][slot] == drivers["lane"][slot]
                    and before["s"][slot] < stops["s"][stop] <= drivers["s"][slot]
                ):
                    crossed.append(stage.signal(stop))
        before = drivers
    assert crossed.count(Signal.GREEN) > 20 and Signal.RED not in crossed


def test_traffic_changes_lane_round_a_standing_truck():
    passed = set()
    for stage in simulate("highway", 60, 60, actors=[{"kind": "truck", "ahead": 60}]):
        actors = stage.cast.actors
        drivers = stage.cast.drivers
        passed |= set(np.flatnonzero((abs(drivers["offset"]) > 1) & (actors["x"] > -60) & (actors["x"] < 60)).tolist())
    assert len(passed) >= 3
