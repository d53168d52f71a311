"""The settings of the world's side."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from forethought.core.optics import Optics
from forethought.core.vehicle import PHYSICS_HZ
from forethought.io.documents import Strict
from forethought.scenarios.leaderboard.route_files import RouteSettings


class Sensors(Strict):
    """The `sensors.*` settings. The lidar has `channels` rings of `columns` rays each."""

    lidar: bool = True
    """Without it there are no points, and every actor in range has a box, hidden or not."""
    channels: Annotated[int, Field(ge=2, le=128)] = 32
    columns: Annotated[int, Field(ge=16, le=4096)] = 1024
    noise: Annotated[float, Field(ge=0, le=2)] = 0.0
    """The standard deviation, in metres, of points and of the positions of boxes."""
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.0
    """The chance that a point or a box is lost."""
    camera: bool = False
    """Colour, depth and labels, looking ahead from the roof."""
    camera_hz: Annotated[float, Field(ge=0.01, le=PHYSICS_HZ)] = 5.0
    """Between its frames, an observation repeats the last one."""
    camera_width: Annotated[int, Field(ge=16, le=4096)] = 512
    camera_height: Annotated[int, Field(ge=16, le=4096)] = 160
    camera_fov: Annotated[float, Field(ge=10, le=160)] = 75.0
    """Horizontal, in degrees, as CARLA takes it."""

    @property
    def rays(self) -> int:
        return self.channels * self.columns if self.lidar else 0

    def optics(self, roof: float) -> Optics:
        """The camera's geometry on an ego whose height is `roof` metres."""
        return Optics.on_roof(self.camera_width, self.camera_height, self.camera_fov, roof)


class CarlaSettings(Strict):
    """The `carla.*` settings: where the server is, and how to treat it."""

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=1, le=65535)] = 2000
    servers: tuple[Annotated[str, Field(pattern=r"^\S+:\d{1,5}$")], ...] = ()
    """HOST:PORT of each, in place of `host` and `port`. An evaluation gives each a worker."""
    command: str | None = None
    """Starts a server that is not running or was lost. `{port}` stands for its port. No shell reads it."""
    timeout: Annotated[float, Field(gt=0)] = 30.0
    """Seconds for one call."""
    loading_timeout: Annotated[float, Field(gt=0)] = 300.0
    """Seconds for loading a map."""
    any_version: bool = False
    """Accept a server whose version differs from the client's."""
    reload: bool = False
    """Load the map afresh for every episode. That repeats more exactly, but is slow and leaks the server's memory."""
    restore_town: bool = True
    """On closing, load the map that the server had before."""

    def each_server(self) -> list["CarlaSettings"]:
        """A copy for each distinct address in `servers`, or else just these settings."""
        addresses = [address.rpartition(":") for address in dict.fromkeys(self.servers)]
        return [self.model_copy(update={"host": host, "port": int(port)}) for host, _, port in addresses] or [self]


class EnvSettings(Strict):
    """The keywords of `DriveEnv` that a run's settings also have."""

    backend: Literal["embedded", "carla"] = "embedded"
    carla: CarlaSettings = CarlaSettings()
    maps: Path | None = None
    """A folder of OpenDRIVE files."""
    routes: RouteSettings = RouteSettings()
    decision_hz: Annotated[float, Field(ge=0.01, le=PHYSICS_HZ)] = 10
    """The env's steps in a second. It must divide the physics rate."""
    sensors: Sensors = Sensors()
    perception: Literal["labels", "camera"] = "labels"
    """With `camera`, an observation has points and images, and no label, box or word."""

    @model_validator(mode="after")
    def _has_a_lidar_to_paint(self) -> Self:
        if self.perception == "camera" and not self.sensors.lidar:
            raise ValueError("perception=camera needs sensors.lidar")
        return self

    @field_validator("decision_hz")
    @classmethod
    def _keeps_time_exact(cls, rate: float) -> float:
        if abs(PHYSICS_HZ / rate - round(PHYSICS_HZ / rate)) > 1e-9:
            raise ValueError(f"{rate:g} does not divide the physics rate of {PHYSICS_HZ} Hz")
        return rate
