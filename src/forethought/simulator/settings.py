"""The mental simulator's settings."""

from typing import Annotated, Literal

from pydantic import Field

from forethought.core.documents import Strict


class SimulatorSettings(Strict):
    search: str = "bfs"
    depth: Annotated[int, Field(ge=1, le=8)] = 3
    width: Annotated[int, Field(ge=1, le=64)] = 4
    transition: str = "grounded"
    state: Literal["objects", "polygons"] = "objects"
    """What the model reads: a few sentences, or those after the polygons of the bird's-eye memory."""
