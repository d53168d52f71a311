"""The tiles around the ego. Nothing exists further away, so a large town costs no more than a small one."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from forethought.core.frames import Pose
from forethought.core.observation import Scenery
from forethought.envs.embedded.tiles import CELL, CELLS, HEIGHTS, MAX_SCENERY, SOLID, TILE, paint_ground, place_scenery
from forethought.maps.roadmap import RoadMap

RING = 8
"""Tiles along each side of the window. It wraps around, so moving on repaints only the row that comes into range."""
LEVEL_STEP = 2.0
"""The ego's height is rounded to this many metres, so that a slope does not repaint the tiles at every tick."""


@lru_cache(maxsize=2048)
def ground_tile(road_map: RoadMap, tile_x: int, tile_y: int, level: float) -> tuple[np.ndarray, np.ndarray]:
    """A tile's labels and heights from `paint_ground`, with crosswalks. They are cached: do not write to them."""
    x0 = tile_x * TILE
    y0 = tile_y * TILE
    labels, heights = paint_ground(road_map.network, x0, y0, level)
    if outlines := road_map.crosswalks_near(x0 + TILE / 2, y0 + TILE / 2, 1.5 * TILE):
        painted = Image.new("1", (CELLS, CELLS))
        for outline in outlines:
            ImageDraw.Draw(painted).polygon(((outline[:, 1::-1] - (y0, x0)) / CELL).ravel().tolist(), fill=1)
        labels[np.array(painted) & (labels == Scenery.ROAD)] = Scenery.MARKING
    return labels, heights


class GroundRaster:
    """The ground's labels and heights around the ego, indexed by the world's x and y cells modulo the arrays' size."""

    def __init__(self, road_map: RoadMap) -> None:
        self.road_map = road_map
        self.labels = np.zeros((RING * CELLS, RING * CELLS), np.uint8)
        self.heights = np.zeros((RING * HEIGHTS, RING * HEIGHTS), np.float32)
        self.flat = True
        self._window: tuple[int, int, float] | None = None
        self._shown: dict[tuple[int, int], tuple[int, int, float]] = {}

    def centre_on(self, pose: Pose) -> None:
        """Copy in the tiles that have come into range."""
        first_x = round(pose.x / TILE) - RING // 2
        first_y = round(pose.y / TILE) - RING // 2
        level = round(pose.z / LEVEL_STEP) * LEVEL_STEP
        window = first_x, first_y, level
        if window == self._window:
            return
        self._window = window
        for tile_x in range(first_x, first_x + RING):
            for tile_y in range(first_y, first_y + RING):
                column = tile_x % RING
                row = tile_y % RING
                if self._shown.get((column, row)) != (tile_x, tile_y, level):
                    self._shown[column, row] = tile_x, tile_y, level
                    wholes: list[np.ndarray] = [self.labels, self.heights]
                    for whole, tile in zip(wholes, ground_tile(self.road_map, tile_x, tile_y, level), strict=True):
                        whole.reshape(RING, len(tile), RING, len(tile))[column, :, row] = tile
        self.flat = bool(np.ptp(self.heights) < 0.05)


class SceneryBoxes:
    """The seeded scenery within `reach` metres of the ego, as `SOLID` records in `boxes`."""

    def __init__(self, road_map: RoadMap, seed: int, reach: float) -> None:
        self.road_map = road_map
        self.seed = seed
        self.tiles_each_way = math.ceil(reach / TILE)
        self._centre: tuple[int, int] | None = None
        self._tiles: dict[tuple[int, int], bytes] = {}
        self.boxes = np.zeros(0, SOLID)

    def centre_on(self, pose: Pose) -> None:
        """Build the tiles that have come into range, and drop those that have left it."""
        centre = math.floor(pose.x / TILE), math.floor(pose.y / TILE)
        if centre != self._centre:
            self._centre = centre
            steps = range(-self.tiles_each_way, self.tiles_each_way + 1)
            keys = [(centre[0] + right, centre[1] + up) for right in steps for up in steps]
            self._tiles = {key: self._tiles[key] if key in self._tiles else self._build(*key) for key in keys}
            self.boxes = np.frombuffer(bytearray().join(self._tiles.values()), SOLID)

    def _build(self, tile_x: int, tile_y: int) -> bytes:
        boxes = np.empty(MAX_SCENERY, SOLID)
        return boxes[: place_scenery(self.road_map.network, tile_x, tile_y, self.seed, boxes)].tobytes()
