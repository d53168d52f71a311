"""The settings under `agent`."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from forethought.control.pilot import ControllerName
from forethought.io.documents import Strict
from forethought.io.weights import shipped
from forethought.simulator.planner import ThinkingTime

Level = Annotated[Literal["L0", "L1", "L2"], BeforeValidator(lambda level: str(level).upper())]


class Modules(Strict):
    """Levels for parts of the self model, in place of `self_model`."""

    perception: Level | None = None
    memory: Level | None = None
    prediction: Level | None = None
    decision: Level | None = None


class AgentSettings(Strict):
    """Which agent drives, and with which parts."""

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
    steps: tuple[str, ...] = ()
    """A user's own rows for the table of steps, each as `file.py:NAME`."""

    def level(self, module: str) -> int:
        """0, 1 or 2, for one of the `Modules`."""
        return int((getattr(self.modules, module) or self.self_model)[1])

    def weights(self) -> dict[str, Path]:
        """The files in use, by part. The shipped lane model for observed states is not the one for sampled worlds."""
        lanes = self.lane_weights or shipped("lanes" if self.worlds else "lanes-no-world")
        return {"lanes": lanes} | ({"world": self.world_weights or shipped("world")} if self.worlds else {})
