"""LaMPilot's files: wordings of one command, and the samples that it is given in."""

import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from forethought.core.errors import InputError
from forethought.io.documents import read_bytes, validate_json
from forethought.io.files import files_in

FAMILIES = {
    "ACCEvalbySpeed": "speed",
    "ACCEvalbyDistance": "gap",
    "LaneChangeEval": "lane_change",
    "OvertakeEval": "overtake",
    "PullOverEval": "pull_over",
    "IntersectionEval": "intersection",
}
"""By the name of their evaluator."""


class EgoVehicle(BaseModel):
    """The ego on a highway, before it coasts."""

    speed: float = 20.0
    start_lane_index: tuple[str, str, int] = ("a", "b", 0)
    """The ends of a stretch of road, and a lane of it, counted from the left."""
    start_position: tuple[float, float] = (380.0, 0.0)
    """Metres along that stretch, and across it."""


class Environment(BaseModel):
    """A sample's `env`, with their defaults."""

    type: Literal["ramp-merge-v0", "dt-highway-v0", "dt-intersection-v0"]
    vehicles_count: Annotated[int, Field(ge=0, le=1000)] = 20
    vehicles_density: Annotated[float, Field(gt=0)] = 1.0
    stage_length: Annotated[list[float], Field(min_length=1)] = [2000.0]
    """Metres of each stretch. The ego starts on the last."""
    num_lanes: Annotated[int, Field(ge=2, le=20)] = 5
    ego_vehicle: EgoVehicle = EgoVehicle()
    num_vehicles_right: Annotated[int, Field(ge=0, le=100)] = 5
    num_vehicles_left: Annotated[int, Field(ge=0, le=100)] = 5
    spawn_probability_right: float = 1.0
    spawn_probability_left: float = 1.0

    @property
    def is_junction(self) -> bool:
        return self.type == "dt-intersection-v0"

    @property
    def has_emergency_lane(self) -> bool:
        return self.type == "dt-highway-v0"

    @property
    def lanes(self) -> int:
        """Of a highway, with any emergency lane."""
        return self.num_lanes if self.has_emergency_lane else 2


class Target(BaseModel):
    """A sample's `eval`, in metres and seconds."""

    type: Literal[
        "ACCEvalbySpeed", "ACCEvalbyDistance", "LaneChangeEval", "OvertakeEval", "PullOverEval", "IntersectionEval"
    ]
    speed: float | None = None
    rel_speed: float = 0.0
    distance: float | None = None
    rel_distance: float = 0.0
    direction: Literal["left", "right"] | tuple[str, Literal["o1", "o2", "o3"], int] | None = None
    """A side, or the lane that leaves the junction."""

    @property
    def family(self) -> str:
        return FAMILIES[self.type]

    @property
    def side(self) -> int:
        """1 for left, -1 for right, and otherwise 0."""
        way = self.direction[1] if isinstance(self.direction, tuple) else self.direction
        return (way in ("left", "o1")) - (way in ("right", "o3"))


class Sample(BaseModel):
    """One scene, and what must be done in it."""

    env: Environment
    target: Target = Field(alias="eval")
    seed: Annotated[int, Field(ge=0)]


class CommandFile(BaseModel):
    """Every wording may be given in every sample."""

    commands: Annotated[list[str], Field(min_length=1)]
    samples: Annotated[list[Sample], Field(min_length=1)]


def read_command_files() -> dict[str, CommandFile]:
    """Those under `FORETHOUGHT_DATA`, by name."""
    data = os.environ.get("FORETHOUGHT_DATA", "")
    folder = Path(data, "commands", "lampilot")
    files = files_in(folder, ".json") if data and os.path.isdir(folder) else []
    if not files:
        raise InputError(
            "set FORETHOUGHT_DATA to a folder whose commands/lampilot holds the files of "
            "projects/lampilot/configs/DbLv1, from github.com/PurdueDigitalTwin/LaMPilot"
        )
    return {file.stem: validate_json(CommandFile, read_bytes(file), file) for file in files}
