"""A queried mask as polygons, and as the text that a language model reads."""

from collections.abc import Iterable

import numpy as np
import shapely
from scipy import ndimage

from forethought.worldmodel.memory import CELL, State

TOLERANCE = 0.8
MAX_PARTS = 4
GAP_CELLS = 3
"""Unobserved gaps this narrow, such as those between a lidar's rings, are bridged."""


def polygons(state: State, query: str) -> list[shapely.Polygon]:
    """The largest regions that answer to the words, in metres ahead of and to the left of the ego. Holes are kept."""
    mask = state.mask(query)
    bridged = ndimage.binary_closing(np.pad(mask, GAP_CELLS), iterations=GAP_CELLS)[
        GAP_CELLS:-GAP_CELLS, GAP_CELLS:-GAP_CELLS
    ]
    edges = np.diff(np.pad(mask | (bridged & ~state.observed), ((0, 0), (1, 1))).astype(np.int8))
    (rows, starts), (_, ends) = np.nonzero(edges > 0), np.nonzero(edges < 0)
    region = shapely.transform(shapely.union_all(shapely.box(rows, starts, rows + 1, ends)), state.to_metres)
    parts = sorted(shapely.get_parts(region), key=lambda part: -part.area)[:MAX_PARTS]
    solid = [
        shapely.Polygon(part.exterior, [hole for hole in part.interiors if shapely.Polygon(hole).area > 3])
        for part in parts
    ]
    return [
        shapely.normalize(part.simplify(min(TOLERANCE, CELL + part.area / 100)))
        for part in solid
        if part.area > solid[0].area / 20
    ]


def polygon_text(state: State, queries: Iterable[str]) -> str:
    """A line of well-known text for each query, to the nearest metre."""
    shapes = {query: shapely.MultiPolygon(polygons(state, query)) for query in queries}
    return "\n".join(f"{query}: {shapely.to_wkt(shape, rounding_precision=0)}" for query, shape in shapes.items())
