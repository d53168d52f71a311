"""Writing one shape from the model's predictions, a token at a time."""

import math

import numpy as np
import shapely
from scipy import ndimage

from forethought.alignment.polygon_tokens import END, NEW_HOLE, NEW_PART, PLACES, VERTEX
from forethought.worldmodel.state import STATE_CELLS, to_metres

CANDIDATES = 12
"""The likeliest peaks that are weighed for each vertex."""
STRAY_COSTS = (0.3, 0.7, 2.0)
"""In nats, for each place's length of an edge that does not run along the region's border. Each is tried."""
Place = tuple[float, float]
"""A position on the grid of `PLACES` x `PLACES`."""


class PolygonDecoder:
    """Takes the likeliest token that keeps every ring from crossing itself.

    `inside` is the encoder's own dense reading of the region, from the same state tokens. An edge that
    strays from that region's border counts against its vertex, which stops one wrong corner from spoiling the rest.
    """

    def __init__(self, inside: np.ndarray, stray_cost: float) -> None:
        self.inside = inside
        self.stray_cost = stray_cost
        self.done = False
        self._ring: list[Place] = []
        self._hole = False
        self._drawn = shapely.Polygon()

    def _stray(self, start: Place, end: Place) -> float:
        if not (self.stray_cost and (length := math.dist(start, end))):
            return 0.0
        along = np.linspace(start, end, math.ceil(length) + 2)[1:-1] - 0.5
        normal = np.array([start[1] - end[1], end[0] - start[0]]) / length * (-1 if self._hole else 1)
        left, right = (
            ndimage.map_coordinates(self.inside, (along + side * normal).T, order=1, mode="grid-constant")
            for side in (1, -1)
        )
        return self.stray_cost * length * float(np.mean(1 - left + right))

    def _vertices(self, places: np.ndarray) -> list[tuple[float, Place]]:
        ring = self._ring
        summed = 9 * ndimage.uniform_filter(places, 3, mode="constant")
        found = []
        peaks = np.flatnonzero(summed == ndimage.maximum_filter(summed, 3))
        for peak in peaks[np.argsort(-summed.flat[peaks])[:CANDIDATES]]:
            place = _refined(places, *divmod(peak, PLACES))
            if ring:
                fits = min(math.dist(place, one) for one in ring) > 0.6 and shapely.LineString([*ring, place]).is_simple
            else:
                fits = self._hole or not shapely.dwithin(self._drawn, shapely.Point(place), 0.7)
            if fits:
                penalty = self._stray(ring[-1], place) if ring else 0
                found.append((math.log(abs(summed.flat[peak]) + 1e-12) - penalty, place))
        return found

    def choose(self, probabilities: np.ndarray) -> tuple[int, float, float]:
        """From the next token's probabilities, every place and then the three marks, to a mark and its place."""
        ring = self._ring
        marks = probabilities[-3:] + 1e-12
        score, place = max(self._vertices(probabilities[:-3].reshape(PLACES, PLACES)), default=(-math.inf, (0.0, 0.0)))
        if len(ring) > 2 and shapely.LinearRing(ring).is_simple:
            closing = math.log(marks.sum()) - self._stray(ring[-1], ring[0])
        else:
            closing = math.log(marks[END]) if not ring else -math.inf
        if score > closing:
            ring.append(place)
            return VERTEX, *place
        mark = max((NEW_PART, NEW_HOLE, END), key=marks.__getitem__) if ring else END
        self._close()
        self.done = mark == END
        self._hole = mark == NEW_HOLE
        return mark, 0.0, 0.0

    def _close(self) -> None:
        """A ring that has run into a corner is taken back to where it could last be closed."""
        ring = self._ring
        self._ring = []
        while len(ring) > 2 and not shapely.Polygon(ring).is_valid:
            ring.pop()
        if len(ring) > 2:
            self._drawn = self._drawn - shapely.Polygon(ring) if self._hole else self._drawn | shapely.Polygon(ring)

    def agreement(self) -> float:
        """The soft IoU of the finished shape with `inside`."""
        self._close()
        drawn = shapely.contains_xy(self._drawn, *(np.indices(self.inside.shape) + 0.5))
        return float((self.inside * drawn).sum() / (np.maximum(self.inside, drawn).sum() + 1e-9))

    def shape(self) -> shapely.Geometry:
        """In metres from the ego."""
        self._close()
        return shapely.transform(self._drawn, lambda places: to_metres(places * STATE_CELLS / PLACES))


def _refined(places: np.ndarray, row: int, column: int) -> Place:
    rows = np.arange(max(row - 1, 0), min(row + 2, PLACES))
    columns = np.arange(max(column - 1, 0), min(column + 2, PLACES))
    near = places[np.ix_(rows, columns)] + 1e-12
    place = np.array([near.sum(1) @ rows, near.sum(0) @ columns]) / near.sum() + 0.5
    return tuple(np.where(place < 0.95, 0.0, np.where(place > PLACES - 0.95, PLACES, place)).tolist())
