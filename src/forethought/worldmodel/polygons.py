"""A queried mask as polygons in a canonical order, and as the text that a language model reads."""

from collections.abc import Iterable
from typing import Literal

import numpy as np
import shapely
from contourpy import contour_generator
from scipy import ndimage

from forethought.core.errors import InputError
from forethought.worldmodel.state import CELL, BEVState, to_metres

TOLERANCE = 0.8
"""Metres: the most that simplifying may move an outline. Small parts are allowed less."""
MAX_PARTS = 6
LEAST_HOLE = 6.0
"""Square metres."""
FINER = 2
"""Contours are traced on a grid this much finer. They cut each corner by half a cell, which would shrink a car."""
GAP_CELLS = 3
"""Unobserved gaps this narrow, such as those between a lidar's rings, are bridged."""
Simplifier = Literal["shapely", "cgal"]
Shape = list[list[np.ndarray]]
"""Parts, each an outer ring and then its holes. A ring is (n, 2) metres, with its first vertex not repeated."""


def polygons(state: BEVState, query: str, simplifier: Simplifier = "shapely") -> list[shapely.Polygon]:
    """The largest regions that answer to the words, in metres ahead of and to the left of the ego. Holes are kept."""
    mask = state.mask(query)
    if not state.observed.all():
        bridged = ndimage.binary_closing(np.pad(mask, GAP_CELLS), iterations=GAP_CELLS)
        mask |= bridged[GAP_CELLS:-GAP_CELLS, GAP_CELLS:-GAP_CELLS] & ~state.observed
    return outlines(mask, simplifier)


def outlines(mask: np.ndarray, simplifier: Simplifier = "shapely") -> list[shapely.Polygon]:
    """The largest regions of a (cells, cells) mask, simplified, in metres from the ego. Specks are left out."""
    parts = []
    fine = np.pad(mask.repeat(FINER, 0).repeat(FINER, 1), 1)
    contours = contour_generator(z=fine.T.astype(float), fill_type="OuterOffset").filled(0.51, 2)
    for points, starts in zip(*contours, strict=True):
        shell, *holes = np.split(to_metres((np.asarray(points) - 0.5) / FINER), np.asarray(starts)[1:-1])
        large_holes = [hole for hole in holes if len(hole) > 12 * FINER and shapely.Polygon(hole).area > LEAST_HOLE]
        parts.append(shapely.Polygon(shell, large_holes))
    parts = sorted(parts, key=lambda part: -part.area)[:MAX_PARTS]
    simplify = _simplify_with_cgal if simplifier == "cgal" else shapely.simplify
    return [
        simplify(part, min(TOLERANCE, 0.75 * CELL + part.area / 100))
        for part in parts
        if part.area > parts[0].area / 30
    ]


def _simplify_with_cgal(polygon: shapely.Polygon, tolerance: float) -> shapely.Polygon:
    """All rings are constraints of one triangulation, so that none can come to cross another."""
    try:
        from CGAL import CGAL_Polyline_simplification_2 as simplification
        from CGAL.CGAL_Kernel import Point_2
    except ImportError as error:
        raise InputError("simplifier=cgal needs CGAL's bindings, which are under the GPL: pip install cgal") from error
    triangulation = simplification.PS2_Constrained_Delaunay_triangulation_plus_2()
    constraints = [
        triangulation.insert_constraint([Point_2(x, y) for x, y in ring.coords])
        for ring in (polygon.exterior, *polygon.interiors)
    ]
    simplification.simplify(
        triangulation, simplification.Squared_distance_cost(), simplification.Stop_above_cost_threshold(tolerance**2)
    )
    rings = [
        [(one.point().x(), one.point().y()) for one in triangulation.vertices_in_constraint(ring)]
        for ring in constraints
    ]
    return shapely.Polygon(rings[0], [ring for ring in rings[1:] if len(ring) > 3]) if len(rings[0]) > 3 else polygon


def canonical(parts: Iterable[shapely.Polygon]) -> Shape:
    """Rings run counter-clockwise from their rearmost right vertex, and come in the order of those vertices."""

    def rank(vertices: np.ndarray) -> np.ndarray:
        # Slanted, or the two corners of a road's near end would tie.
        return vertices @ (1.0, 0.6)

    def ring(line: shapely.LinearRing) -> np.ndarray:
        vertices = np.array(line.coords)[:-1][:: 1 if line.is_ccw else -1]
        return np.roll(vertices, -rank(vertices).argmin(), axis=0)

    shape = [[ring(part.exterior), *sorted(map(ring, part.interiors), key=lambda one: rank(one[0]))] for part in parts]
    return sorted(shape, key=lambda rings: rank(rings[0][0]))


def shape_text(shape: Shape) -> str:
    """Well-known text, to the nearest metre."""
    return shapely.to_wkt(shapely.MultiPolygon([(shell, holes) for shell, *holes in shape]), rounding_precision=0)


def polygon_text(state: BEVState, queries: Iterable[str], simplifier: Simplifier = "shapely") -> str:
    """A line for each query: its words, then its regions as well-known text."""
    return "\n".join(f"{query}: {shape_text(canonical(polygons(state, query, simplifier)))}" for query in queries)
