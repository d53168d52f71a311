"""What an agent is. One that wants the ground truth sets the class attribute `privileged = True`."""

from pathlib import Path
from typing import Annotated, Literal, Protocol

from pydantic import BeforeValidator, Field

from forethought.control.pilot import ControllerName
from forethought.core.observation import Observation
from forethought.core.task import Action, Task
from forethought.core.vehicle import Control
from forethought.io.documents import Strict
from forethought.io.weights import shipped


class Agent(Protocol):
    def reset(self, task: Task) -> None: ...

    def act(self, observation: Observation) -> Action | Control: ...


class ThinkingTime(Strict):
    """Simulated seconds that pass before a decision takes effect. By default the world waits."""

    per_call: Annotated[float, Field(ge=0)] = 0.0
    per_token: Annotated[float, Field(ge=0)] = 0.0


Level = Annotated[Literal["L0", "L1", "L2"], BeforeValidator(lambda level: str(level).upper())]


class Modules(Strict):
    """Levels for parts of the self model, in place of `self_model`."""

    perception: Level | None = None
    memory: Level | None = None
    prediction: Level | None = None
    decision: Level | None = None


class AgentSettings(Strict):
    name: str = "tot"
    reflex: bool = True
    thinking_time: ThinkingTime = ThinkingTime()
    map: bool = True
    """Without it the agent gets sparse route points, and infers the lanes."""
    odometry: Literal["given", "lidar"] = "given"
    worlds: Annotated[int, Field(ge=0, le=32)] = 3
    """Sampled at each new view. With none, the world model is not used."""
    world_weights: Path | None = None
    lane_weights: Path | None = None
    vision_weights: Path | None = None
    meaning: Literal["model", "similarity", "shuffled"] = "model"
    """The last two are baselines."""
    reflections: Path | None = None
    """A folder that keeps wrong predictions from one episode to the next."""

    controller: ControllerName = "active"
    self_model: Level = "L1"
    modules: Modules = Modules()
    atlas: Path | None = None
    """The folder in which a memory at L2 keeps its maps. By default one in the user's cache."""
    role: Literal["taxi", "delivery van", "ambulance"] | None = None
    skills: Path | None = None

    def level(self, module: str) -> int:
        return int((getattr(self.modules, module) or self.self_model)[1])

    def weights(self) -> dict[str, Path]:
        """The files in use, by part. The shipped lane model for observed states is not the one for sampled worlds."""
        lanes = self.lane_weights or shipped("lanes" if self.worlds else "lanes-no-world")
        return {"lanes": lanes} | ({"world": self.world_weights or shipped("world")} if self.worlds else {})
