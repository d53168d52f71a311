"""What the planner makes of one moment: the tracks and signals, laid out along the ego's course."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from forethought.control.course import LongitudinalLimits
from forethought.control.ego import Ego, StopTarget
from forethought.control.guidance import NO_GUIDANCE, Guidance
from forethought.maps.roadmap import RoadMap
from forethought.simulator.motion.relations import relations_to
from forethought.simulator.motion.stop_lines import StopLine, StopLineTracker
from forethought.simulator.settings import MarginConfig, ScoringConfig, SimulatorSettings
from forethought.worldmodel.forecast import STEP, Forecast, forecast
from forethought.worldmodel.sampling import DrivableProbability

LEAST_MARGIN_SCALE = 0.1
LEAST_NEAR_MISS_WEIGHT = 0.05
LONGEST_WAIT = 50.0
"""Seconds. By now a gap with no margin at all is better than none."""
FORECAST_SAMPLES = 3
ACCELERATION_NOISE = 0.5
"""The standard deviation in a sampled forecast, in m/s^2."""


class Conflict(NamedTuple):
    """With the first thing that will come onto the course."""

    wait_at: float
    """The station to wait for it at."""
    touches_at: float
    """The first station at which the ego would be in its way."""
    mode: int


class SceneArrays(NamedTuple):
    """A scene as compiled rollouts read it. A station that is not there is infinite."""

    table: np.ndarray
    road: np.ndarray
    limits: LongitudinalLimits
    modes: np.ndarray
    trajectories: np.ndarray
    relations: np.ndarray
    config: np.ndarray
    """One row, with the fields of `ScoringConfig` and `MarginConfig`. Its discounts are for one forecast step."""
    drivable: DrivableProbability
    length: float
    width: float
    acceleration: float
    """The ego's, now."""
    line: float
    stop_station: float
    stop_offset: float
    run_up_start: float
    """From here to `touches_at`, a halt leaves too little run-up."""
    touches_at: float
    margin_scale: float
    near_miss_weight: float
    """The share of its cost that a near miss with a vehicle still has."""


@dataclass(frozen=True)
class Scene:
    """All that a decision rests on."""

    ego: Ego
    tracks: np.ndarray
    """Those that matter: none is harmless."""
    forecast: Forecast
    relations: np.ndarray
    """A `RELATION` for each of the forecast's modes."""
    line: StopLine | None
    stop_target: StopTarget | None
    waited: float
    """Seconds lately spent held up. The longer, the tighter the gap that the ego accepts."""
    drivable: DrivableProbability
    settings: SimulatorSettings
    guidance: Guidance

    def words(self, mode: int) -> str:
        """The label of the thing that a mode belongs to."""
        return self.ego.observation.words(self.tracks["label"][self.forecast.modes["track"][mode]])

    @cached_property
    def conflict(self) -> Conflict | None:
        """None, too, if a stop line comes first."""
        touches = self.relations["meets_at"]
        if not len(touches) or touches[mode := int(touches.argmin())] == math.inf:
            return None
        if self.line and self.line.station < touches[mode]:
            return None
        # A running start fits a far smaller gap. To join a stream, it must be long enough to reach the stream's speed.
        first, last = self.forecast.trajectories[mode][[0, -1]]
        joining = last["speed_along"] > 0.9 * last["speed"] and abs(last["offset"]) < 2.5
        to_join = joining * first["speed"] ** 2 / 9
        run_up = max(self.settings.margins.run_up, to_join) if first["speed"] > 4 else 2.0
        can_stop_by = self.ego.station + max(self.ego.speed, 0.0) ** 2 / 7
        return Conflict(max(touches[mode] - run_up, min(can_stop_by, touches[mode] - 0.5)), float(touches[mode]), mode)

    @property
    def is_held_up(self) -> bool:
        """The ego stands, and neither a signal nor its task asks it to."""
        if abs(self.ego.speed) >= 1.0 or not self.ego.course.style.top_speed:
            return False
        # A signal further on than the traffic that it waits for is not what keeps it.
        at_a_signal = self.line and not self.conflict
        return not (at_a_signal or (self.stop_target and self.stop_target.station < self.ego.station + 3))

    @cached_property
    def arrays(self) -> SceneArrays:
        ego = self.ego
        patience = self.settings.margins.patience
        wait_at, touches_at, _ = self.conflict or (math.inf, 0.0, 0)
        stop_station, stop_offset, _ = self.stop_target or (math.inf, 0.0, "")
        impatience = np.interp(self.waited, (2 * patience, LONGEST_WAIT), (1.0, LEAST_NEAR_MISS_WEIGHT))
        return SceneArrays(
            table=ego.course.path.table,
            road=ego.course.road,
            limits=ego.course.limits,
            modes=self.forecast.modes,
            trajectories=self.forecast.trajectories,
            relations=self.relations,
            config=_config_row(self.settings.scoring, self.settings.margins),
            drivable=self.drivable,
            length=float(ego.size[0]),
            width=float(ego.size[1]),
            # Braking is not carried into a rollout, which would then count on brakes that it has not asked for.
            acceleration=max(ego.measured_acceleration, 0.0),
            line=float(self.line.station) if self.line else math.inf,
            stop_station=float(stop_station),
            stop_offset=float(stop_offset),
            # At rest there is no leeway, or it would creep forward by that much at each decision.
            run_up_start=float(wait_at + (0.8 if wait_at > ego.station + 0.1 else 0.05)),
            touches_at=float(touches_at),
            margin_scale=max(1 - self.waited / patience, LEAST_MARGIN_SCALE) * (1 + self.drivable.disagreement),
            near_miss_weight=float(impatience),
        )

    def with_sampled_forecast(self, rng: np.random.Generator) -> "Scene":
        """Everything that moves speeds up or slows down a little."""
        noise = rng.normal(0, ACCELERATION_NOISE, len(self.tracks))
        sampled = _forecast_around(self.ego, self.tracks, self.forecast.lane_use_counts, noise)
        relations = relations_to(self.ego, self.tracks, sampled, self.line, self.waited, self.settings.margins)
        return replace(self, forecast=sampled, relations=relations)


class SceneBuilder:
    """Carries over from one scene to the next: signals halted for, lanes seen in use, and time spent waiting."""

    def __init__(self, settings: SimulatorSettings, step_seconds: float, crosses_on_red: bool = False) -> None:
        self.settings = settings
        self._step_seconds = step_seconds
        self._stop_lines = StopLineTracker(crosses_on_red)
        self._road_map: RoadMap | None = None
        self._lane_use_counts = np.zeros(0, np.int32)
        self._waited = 0.0

    def build(
        self,
        ego: Ego,
        tracks: np.ndarray,
        stop_target: StopTarget | None,
        drivable: DrivableProbability,
        guidance: Guidance = NO_GUIDANCE,
    ) -> Scene:
        """Call once a step."""
        if ego.course.route.road_map is not self._road_map:
            # With no map given, each new course comes with lanes of its own.
            self._road_map = ego.course.route.road_map
            self._lane_use_counts = np.zeros(len(self._road_map.lanes), np.int32)
        line = self._stop_lines.update(ego)
        predicted = _forecast_around(ego, tracks, self._lane_use_counts)
        relations = relations_to(ego, tracks, predicted, line, self._waited, self.settings.margins)
        scene = Scene(
            ego, tracks, predicted, relations, line, stop_target, self._waited, drivable, self.settings, guidance
        )

        self._lane_use_counts = predicted.lane_use_counts
        rate = 1.0 if scene.is_held_up else -0.3 - self._waited / 20
        self._waited = min(max(self._waited + self._step_seconds * rate, 0.0), LONGEST_WAIT)
        return scene


def _forecast_around(ego: Ego, tracks: np.ndarray, counts: np.ndarray, noise: np.ndarray | None = None) -> Forecast:
    return forecast(ego.course.route.road_map.network, ego.course.path.table, ego.station, tracks, counts, noise)


@lru_cache(maxsize=16)
def _config_row(scoring: ScoringConfig, margins: MarginConfig) -> np.ndarray:
    values = scoring.model_dump() | margins.model_dump()
    values |= {name: values[name] ** STEP for name in ("discount", "risk_discount")}
    return np.array([tuple(values.values())], [(name, "f8") for name in values])
