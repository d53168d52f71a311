"""What must hold on every back end. The tests run it on both, and `forethought check-carla` on a user's server."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from forethought.core.observation import Observation, Scenery
from forethought.envs.drive import DriveEnv
from forethought.maps.catalog import load_map
from forethought.maps.network import LaneKind
from forethought.maps.roadmap import LanePlace

MAP = "town-1"
"""It is not symmetric, so a mirrored frame shows."""
COAST = (0.0, 0.05, 0.0)
BRAKE = (0.0, 0.0, 1.0)
VAN = {"is": "a van", "size": [5.9, 2.0, 2.6]}


class Trial:
    """A short episode on a straight piece of road."""

    def __init__(self, env: DriveEnv, speed: float = 0.0, **scenario: Any) -> None:
        self.env = env
        document = {"map": MAP, "ego": {"at": _start(), "speed": speed}, "route": {"length": 60}, **scenario}
        self.observation = Observation(env.reset(seed=0, options={"scenario": document})[0])
        self.start = self.observation.pose

    def hold(self, control: tuple[float, float, float], seconds: float) -> "Trial":
        """Keep one control until the episode's clock reads `seconds`, or the episode ends."""
        while self.env.stage.time < seconds and not self.env.referee.verdict:
            self.observation = Observation(self.env.step(control)[0])
        return self

    @property
    def moved(self) -> np.ndarray:
        """Metres ahead of and to the left of the starting pose."""
        return self.start.to_local(np.array(self.observation.pose[:2]))

    def points_of(self, words: str) -> np.ndarray:
        """The (n, 3) lidar points, in the ego's frame, whose label has these words."""
        labels = self.observation.arrays["lidar_labels"]
        wanted = [label for label in np.unique(labels).tolist() if label and self.observation.words(label) == words]
        return self.observation.arrays["lidar_points"][np.isin(labels, wanted)]


def _start() -> list[float]:
    road_map = load_map(MAP)
    lanes = np.flatnonzero((road_map.lanes["kind"] == LaneKind.DRIVING) & (road_map.lanes["length"] > 90)).tolist()
    straight = next(lane for lane in lanes if np.ptp(road_map.centre(lane)["yaw"]) < 1e-3)
    return list(road_map.pose(LanePlace(straight, 10.0)))


def _centred(points: np.ndarray, ahead: float, left: float, within: float) -> bool:
    return len(points) > 0 and bool(np.hypot(*(points[:, :2].mean(0) - (ahead, left))) < within)


def _throttle(env: DriveEnv) -> bool:
    trial = Trial(env).hold((0.0, 0.8, 0.0), 1.5)
    return trial.moved[0] > 1.0 and abs(trial.moved[1]) < 0.3


def _initial_speed(env: DriveEnv) -> bool:
    trial = Trial(env, 9.0)
    return abs(trial.observation.speed - 9) < 1 and abs(trial.hold(COAST, 1.0).moved[0] - 9) < 1.5


def _steering(env: DriveEnv) -> bool:
    trial = Trial(env, 6.0).hold((0.15, 0.1, 0.0), 1.0)
    return trial.moved[1] > 0.3 and 0.1 < trial.observation.yaw_rate < 0.55


def _braking(env: DriveEnv) -> bool:
    trial = Trial(env, 10.0).hold(BRAKE, 2.5)
    return abs(trial.observation.speed) < 0.1 and trial.moved[0] < 11


def _reversing(env: DriveEnv) -> bool:
    trial = Trial(env).hold((0.0, -0.6, 0.0), 2.0)
    return trial.moved[0] < -0.8 and trial.observation.speed < -0.5


def _lidar_frame(env: DriveEnv) -> bool:
    return _centred(Trial(env, actors=[VAN | {"ahead": 15, "offset": 3.5}]).points_of("a van"), 13, 3.2, 2.0)


def _ground(env: DriveEnv) -> bool:
    trial = Trial(env)
    road = trial.points_of("road")
    sample = trial.observation.pose.to_world(road[:: max(len(road) // 200, 1), :2])
    on_lanes = [len(env.stage.road_map.matches(x, y, 6.0, LaneKind.SIDEWALK)) > 0 for x, y in sample]
    return len(road) > 500 and abs(float(np.median(road[:, 2]))) < 0.25 and bool(np.mean(on_lanes) > 0.95)


def _occlusion(env: DriveEnv) -> bool:
    walker = {"is": "a walker", "kind": "pedestrian", "ahead": 18}
    alone = Trial(env, actors=[walker]).observation.boxes
    behind_van = Trial(env, actors=[walker, VAN | {"ahead": 12}]).observation.boxes
    return len(alone) == len(behind_van) == 1


def _walker_height(env: DriveEnv) -> bool:
    heights = Trial(env, actors=[{"is": "a walker", "kind": "pedestrian", "ahead": 8}]).points_of("a walker")[:, 2]
    return len(heights) > 0 and heights.min() < 0.5 and 1.3 < heights.max() < 2.1


def _same_frame(env: DriveEnv) -> bool:
    trial = Trial(
        env, actors=[VAN | {"ahead": 10, "speed": 20, "behaviour": [{"drive": {"speed": 20, "heeds": "nothing"}}]}]
    )
    rears = [
        trial.hold(BRAKE, step / 10).points_of("a van")[:, 0].min(initial=1e3) - trial.observation.boxes[:1, 0].sum()
        for step in range(1, 9)
    ]
    return bool(np.ptp(rears) < 0.5)


def _collision(env: DriveEnv) -> bool:
    verdict = Trial(env, 8.0, actors=[VAN | {"ahead": 14}]).hold(COAST, 3.0).env.referee.verdict
    return verdict is not None and verdict.reason.startswith("collided with a van")


def _not_solid(env: DriveEnv) -> bool:
    trial = Trial(env, 8.0, actors=[{"is": "a bag", "size": [0.5, 0.5, 0.5], "ahead": 12, "solid": False}])
    return (
        len(trial.observation.boxes) == 1
        and trial.hold(COAST, 2.5).observation.speed > 6
        and not env.referee.infractions
    )


def _vanishing(env: DriveEnv) -> bool:
    trial = Trial(env, actors=[VAN | {"ahead": 15, "behaviour": [{"wait": {"seconds": 0.3}}, "vanish"]}])
    return len(trial.observation.boxes) == 1 and len(trial.hold(BRAKE, 0.6).observation.boxes) == 0


def _repeats(env: DriveEnv) -> bool:
    first, second = (Trial(env, 5.0).hold((0.05, 0.5, 0.0), 2.0).moved for _ in range(2))
    return bool(np.allclose(first, second, atol=0.05))


CHECKS: dict[str, Callable[[DriveEnv], bool]] = {
    "the throttle acts at once, and straight ahead": _throttle,
    "the ego starts at its given speed": _initial_speed,
    "a positive steer turns left, about as much as expected": _steering,
    "the brakes stop it from 10 m/s within 11 m": _braking,
    "a negative throttle reverses": _reversing,
    "an actor's points are where it is, left being left": _lidar_frame,
    "the road's points are on the map's lanes, at height zero": _ground,
    "a van hides a walker": _occlusion,
    "a walker stands on the ground": _walker_height,
    "a scan belongs to its own tick": _same_frame,
    "a collision is reported with the actor's words": _collision,
    "a thing that is not solid is seen, and driven through": _not_solid,
    "an actor that vanishes is gone": _vanishing,
    "a second run ends within 5 cm of the first": _repeats,
}


def _lights_by_id(env: DriveEnv) -> bool:
    Trial(env)
    return len(env.backend.lights) == env.stage.road_map.summary()["lights"]  # type: ignore[attr-defined]


def _depth_along_axis(env: DriveEnv) -> bool:
    """Across one row of the image, flat road is then all at one depth, which the camera's height gives."""
    depth = Trial(env).observation.arrays["camera_depth"]
    sensors = env.settings.sensors
    row = sensors.camera_height * 3 // 4
    middle = sensors.camera_width // 2
    optics = sensors.optics(env.stage.ego_size[2])
    expected = optics.above * optics.focal / (row + 0.5 - sensors.camera_height / 2)
    return bool(np.allclose(depth[row, [middle, middle * 3 // 5]], expected, rtol=0.04))


def _road_lines(env: DriveEnv) -> bool:
    return bool((Trial(env).observation.arrays["lidar_labels"] == Scenery.MARKING).any())


CARLA_FACTS: dict[str, Callable[[DriveEnv], bool]] = {
    "every light is found by its OpenDRIVE id": _lights_by_id,
    "camera depth is along the optical axis": _depth_along_axis,
    "the lidar sees road lines": _road_lines,
}
"""Driving does not depend on these, and servers differ in them."""


class Finding(NamedTuple):
    """Whether a claim holds on a server. Driving depends on the `required` ones."""

    claim: str
    holds: bool
    required: bool


def check_carla(host: str = "127.0.0.1", port: int = 2000, **carla: Any) -> Iterator[Finding]:
    """Try each claim on a server, and leave it as it was."""
    with DriveEnv(backend="carla", host=host, port=port, carla=carla, sensors={"camera": True}) as env:
        for claim, check in (CHECKS | CARLA_FACTS).items():
            yield Finding(claim, bool(check(env)), claim in CHECKS)
