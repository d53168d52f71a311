"""The settings of the world's side."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, field_validator

from forethought.core.documents import Strict
from forethought.core.vehicle import PHYSICS_HZ
from forethought.scenarios.leaderboard.route_files import RouteSettings


class Sensors(Strict):
    lidar: bool = True
    """Without it there are no points, and every actor in range has a box, hidden or not."""
    channels: Annotated[int, Field(ge=2, le=128)] = 32
    columns: Annotated[int, Field(ge=16, le=4096)] = 1024
    noise: Annotated[float, Field(ge=0, le=2)] = 0.0
    """The standard deviation, in metres, of points and of the positions of boxes."""
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.0
    """The chance that a point or a box is lost."""

    @property
    def rays(self) -> int:
        return self.channels * self.columns if self.lidar else 0


class EnvSettings(Strict):
    backend: Literal["embedded"] = "embedded"
    maps: Path | None = None
    routes: RouteSettings = RouteSettings()
    decision_hz: Annotated[float, Field(gt=0)] = 10
    sensors: Sensors = Sensors()

    @field_validator("decision_hz")
    @classmethod
    def _keeps_time_exact(cls, rate: float) -> float:
        if abs(PHYSICS_HZ / rate - round(PHYSICS_HZ / rate)) > 1e-9:
            raise ValueError(f"{rate:g} does not divide the physics rate of {PHYSICS_HZ} Hz")
        return rate
