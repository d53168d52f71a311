"""What an agent is. One that wants the ground truth sets the class attribute `privileged = True`."""

from typing import Annotated, Protocol

from pydantic import Field

from forethought.control.task import Action, Task
from forethought.core.documents import Strict
from forethought.core.observation import Observation
from forethought.core.vehicle import Control


class Agent(Protocol):
    def reset(self, task: Task) -> None: ...

    def act(self, observation: Observation) -> Action | Control: ...


class ThinkingTime(Strict):
    """Simulated seconds that pass before a decision takes effect. By default the world waits."""

    per_call: Annotated[float, Field(ge=0)] = 0.0
    per_token: Annotated[float, Field(ge=0)] = 0.0


class AgentSettings(Strict):
    name: str = "tot"
    reflex: bool = True
    thinking_time: ThinkingTime = ThinkingTime()
