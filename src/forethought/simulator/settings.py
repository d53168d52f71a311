"""The mental simulator's settings."""

from typing import Annotated, Literal

from pydantic import Field

from forethought.io.documents import Strict


class SimulatorSettings(Strict):
    search: str = "bfs"
    depth: Annotated[int, Field(ge=1, le=8)] = 3
    width: Annotated[int, Field(ge=1, le=64)] = 4
    transition: str = "grounded"
    state: Literal["tokens", "polygons", "objects", "other-tokens"] | None = None
    """What the model reads. By default tokens if it has been taught them, polygons if it is hosted, or else objects."""
    simplifier: Literal["shapely", "cgal"] = "shapely"
