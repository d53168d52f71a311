"""The Gymnasium env."""

import copy
import hashlib
import math
import struct
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from forethought.core.errors import InputError
from forethought.core.task import Message, Task
from forethought.core.vehicle import PHYSICS_HZ, Control
from forethought.envs.backend import Backend
from forethought.envs.embedded.backend import EmbeddedBackend
from forethought.envs.observations import ObservationBuilder, observation_space
from forethought.envs.picture import VIEW_METRES, Backdrop, draw, ground_near, snapshot
from forethought.envs.settings import EnvSettings
from forethought.io.documents import validate
from forethought.maps.network import NONE
from forethought.scenarios.criteria.briefing import program_for
from forethought.scenarios.loading import DEFAULT_SCENARIO, Template, find_scenario

Arrays = dict[str, np.ndarray]


class DriveEnv(gymnasium.Env[Arrays, np.ndarray]):
    """Drive one scenario with steering, throttle and brake.

    The reward is the step's gain in driving score. Success, a collision, a broken criterion or leaving the route
    terminates an episode, and the scenario's timeout truncates it. docs/environment.md lists the observation.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 10}  # noqa: RUF012

    def __init__(
        self,
        scenario: str | Path | dict[str, Any] | Template = DEFAULT_SCENARIO,
        render_mode: str | None = None,
        privileged: bool = False,
        give_map: bool = True,
        **settings: Any,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise InputError(f"render_mode is 'rgb_array' or None, not {render_mode!r}")
        if address := {key: settings.pop(key) for key in ("host", "port") if key in settings}:
            settings["carla"] = settings.get("carla", {}) | address
        self.settings = validate(EnvSettings, settings, "DriveEnv")
        self.template = find_scenario(scenario, self.settings.routes, self.settings.maps)
        self.render_mode = render_mode
        self.privileged = privileged
        self.give_map = give_map
        self.metadata = {**self.metadata, "render_fps": self.settings.decision_hz}
        self.action_space = gymnasium.spaces.Box(np.array([-1, -1, 0], np.float32), np.ones(3, np.float32))
        self._labelled = privileged or self.settings.perception == "labels"
        sensors = self.settings.sensors
        if not self._labelled:
            sensors = sensors.model_copy(update={"camera": True})
        self.sensors = sensors
        self.observation_space = observation_space(sensors, privileged, self._labelled)  # type: ignore[assignment]
        self.backend: Backend = EmbeddedBackend(sensors)
        if self.settings.backend == "carla":
            from forethought.envs.carla.backend import CarlaBackend

            self.backend = CarlaBackend(self.settings.carla, sensors)
        self._ticks_per_step = round(PHYSICS_HZ / self.settings.decision_hz)
        self._running = False

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Arrays, dict[str, Any]]:
        """`options={"scenario": ...}` changes the scenario from this episode on."""
        super().reset(seed=seed)
        if options and "scenario" in options:
            self.template = find_scenario(options["scenario"], self.settings.routes, self.settings.maps)
        seed = int(self.np_random.integers(2**31)) if seed is None else seed
        self._running = False
        scenario, self.stage, self.referee = self.template.set_up(seed, self.settings.maps)
        stage = self.stage
        if stage.needs_friction and self.settings.backend != "embedded":
            raise InputError(f"{self.template.source}: only the embedded back end can change the road's grip")
        stage.update_ego(self.backend.reset(stage))
        # The agent gets copies, so that nothing that it does to them reaches the referee or a later episode.
        road_map = stage.road_map.copy()
        self.task = Task(
            text=stage.task,
            road_map=road_map,
            route=copy.deepcopy(stage.route, {id(stage.road_map): road_map}) if scenario.route else None,
            ego_size=stage.ego_size,
            step_seconds=1 / self.settings.decision_hz,
            seed=seed,
            program=program_for(scenario.success, stage) if self.privileged else None,
        )
        if not self.give_map:
            self.task = self.task.without_map()
        self.observation_builder = ObservationBuilder(
            stage, self.backend, self.sensors, self.privileged, self._labelled
        )
        self._trajectory = hashlib.sha256()
        self._running = True
        self.metres = 0.0
        return self.observation_builder.observe(), self._info()

    def step(self, action: Any) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        """Hold (steer, throttle, brake), clipped to the ranges of `Control`, for 1 / `decision_hz` seconds."""
        if not self._running:
            raise gymnasium.error.ResetNeeded("call reset() before step(), and again when an episode has ended")
        control = _checked(action)
        stage = self.stage
        referee = self.referee
        score = referee.driving_score
        for _ in range(self._ticks_per_step):
            stage.advance()
            noisy = _checked(np.add(control, stage.control_noise)) if any(stage.control_noise) else control
            ego, contacts = self.backend.tick(stage.faults.apply(noisy))
            stage.touching = contacts[0].slot if contacts else NONE
            stage.update_ego(ego)
            referee.update(contacts)
            self.metres += abs(ego.speed) / PHYSICS_HZ
            self._trajectory.update(struct.pack("4d", *ego.pose[:3], ego.speed))
            if referee.verdict:
                self._running = False
                break
        truncated = bool(referee.verdict and referee.verdict.timed_out)
        terminated = not (self._running or truncated)
        observation = self.observation_builder.observe()
        return observation, referee.driving_score - score, terminated, truncated, self._info()

    def tell(self, message: Message) -> None:
        """Pass on what the agent says. Its first "done" is recorded, and changes no verdict.

        If the scenario has an answer, a question adds it to the task.
        """
        if message.kind == "done":
            self.referee.hear_done()
        elif message.kind == "refusal":
            self.stage.refused = True
        elif self.stage.answer:
            self.stage.task = f"{self.stage.task} {self.stage.answer}"
            self.stage.answer = ""

    @property
    def trajectory_hash(self) -> str:
        """Of the ego's pose and speed at every tick so far, bit for bit."""
        return self._trajectory.hexdigest()[:16]

    def _info(self) -> dict[str, Any]:
        info: dict[str, Any] = {"driving_score": self.referee.driving_score, "completion": self.referee.completion}
        if verdict := self.referee.verdict:
            info |= {"success": verdict.success, "reason": verdict.reason, "trajectory_hash": self.trajectory_hash}
        return info

    def render(self) -> np.ndarray | None:
        """The view from above as (height, width, 3) bytes, or None with no `render_mode`."""
        if not self.render_mode:
            return None
        ground = ground_near(self.stage.road_map, [self.stage.ego.pose[:2]], VIEW_METRES)
        return np.array(draw(Backdrop(ground | {"scenery": self.backend.scenery().tolist()}), snapshot(self.stage)))

    def close(self) -> None:
        self.backend.close()


def _checked(action: Any) -> Control:
    try:
        steer, throttle, brake = map(float, action)
    except (TypeError, ValueError) as error:
        raise InputError(f"an action is three numbers (steer, throttle, brake), not {action!r}") from error
    if not math.isfinite(steer + throttle + brake):
        raise InputError(f"the action has a NaN or infinite part: steer {steer}, throttle {throttle}, brake {brake}")
    return Control(min(max(steer, -1.0), 1.0), min(max(throttle, -1.0), 1.0), min(max(brake, 0.0), 1.0))
