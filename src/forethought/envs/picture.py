"""The stage from above: as plain lists, which traces store, and as an image."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from forethought.core.frames import Pose, corners
from forethought.core.observation import LIDAR_RANGE, Scenery, Signal
from forethought.maps.network import LEVEL_GAP, NONE, LaneKind, Mark
from forethought.maps.roadmap import RoadMap
from forethought.scenarios.actors import EGO
from forethought.scenarios.stage import Stage

VIEW_METRES = 70.0
"""The radius around the ego within which a picture needs the ground."""
WIDTH = 640
"""Of a picture, in pixels."""
HEIGHT = 384
"""Of a picture, in pixels."""
PIXELS_PER_METRE = 6.5
COLOURS = {
    "grass": "#dfe8d5",
    "sidewalk": "#cfcac0",
    "verge": "#d3ddc8",
    "edge": "#777d85",
    "road": "#5f656d",
    "marking": "#f2f2ee",
    "dashes": "#a9adb2",
    "building": "#b5a898",
    "vegetation": "#86ad78",
    "pole": "#55585c",
    "ego": "#1f78e0",
    "actor": "#f09a36",
    "litter": "#f6e3b4",
    Signal.GREEN: "#2fbf5b",
    Signal.YELLOW: "#f2c200",
    Signal.RED: "#e5372f",
    Signal.STOP_SIGN: "#ffffff",
    Signal.YIELD_SIGN: "#c8c8c8",
}
SURFACES = {
    LaneKind.VERGE: "verge",
    LaneKind.SIDEWALK: "sidewalk",
    LaneKind.SHOULDER: "edge",
    LaneKind.PARKING: "edge",
    LaneKind.DRIVING: "road",
}


def ground_near(road_map: RoadMap, places: Sequence[Sequence[float]], radius: float) -> dict[str, list[Any]]:
    """`areas` of [colour, outline] in painting order, and `lines` of [dashed, points], around the places."""
    near = {lane for x, y in places for lane in np.unique(road_map.points_near(x, y, radius)["lane"]).tolist()}
    areas = []
    lines = []
    for lane in sorted(near, key=lambda lane: (-road_map.lanes["kind"][lane], lane)):
        centre = road_map.centre(lane)
        # Points on a straight stretch of even width add nothing to a picture.
        shape = np.column_stack(
            [np.unwrap(centre["yaw"]) * 25, centre["width"] * 4, centre["left_mark"], centre["right_mark"]]
        ).round()
        changes = (np.diff(shape, axis=0) != 0).any(1)
        centre = centre[np.append(True, changes) | np.append(changes, True)]
        middle = np.column_stack([centre["x"], centre["y"]])
        half = centre["width"][:, None] / 2
        across = np.column_stack([-np.sin(centre["yaw"]), np.cos(centre["yaw"])]) * half
        left = (middle + across).round(2).tolist()
        right = (middle - across).round(2).tolist()
        areas.append([SURFACES[road_map.lanes["kind"][lane]], left + right[::-1]])
        for edge, marks in ((left, centre["left_mark"]), (right, centre["right_mark"])):
            for mark, run in groupby(zip(marks.tolist(), edge, strict=True), key=lambda pair: pair[0]):
                if mark != Mark.NONE and road_map.lanes["junction"][lane] == NONE:
                    lines.append([mark == Mark.BROKEN, [point for _, point in run]])
    crossings = {outline.tobytes(): outline for x, y in places for outline in road_map.crosswalks_near(x, y, radius)}
    return {
        "areas": areas + [["sidewalk", outline[:, :2].round(2).tolist()] for outline in crossings.values()],
        "lines": lines,
    }


def snapshot(stage: Stage) -> dict[str, Any]:
    """`actors` are [x, y, yaw, length, width, label, solid], the ego first. `signals` are [x, y, yaw, state]."""
    ego = stage.ego.pose
    actors = stage.cast.actors
    stops = stage.road_map.network.stops

    def near(rows: np.ndarray) -> np.ndarray:
        distance = np.hypot(rows["x"] - ego.x, rows["y"] - ego.y)
        return (distance < LIDAR_RANGE) & (abs(rows["z"] - ego.z) < LEVEL_GAP + 0.12 * distance)

    shown = actors[actors["present"] & near(actors)]
    columns = np.column_stack([shown[name] for name in ("x", "y", "yaw", "length", "width", "label", "solid")])
    signals = [
        [*(round(stops[axis][stop].item(), 2) for axis in ("x", "y", "yaw")), stage.signal(stop)]
        for stop in np.flatnonzero(near(stops)).tolist()
    ]
    return {
        "t": stage.time,
        "speed": round(stage.ego.speed, 2),
        "actors": columns.round(2).tolist(),
        "signals": signals,
    }


class Backdrop:
    """The ground's shapes in painting order, laid out once, so that each frame draws only those in view."""

    def __init__(self, ground: dict[str, list[Any]]) -> None:
        self._shapes = [
            *((True, COLOURS[colour], np.array(outline)) for colour, outline in ground["areas"]),
            *((False, COLOURS["dashes" if dashed else "marking"], np.array(line)) for dashed, line in ground["lines"]),
            *((True, COLOURS[Scenery(label).name.lower()], corners(tuple(box))) for *box, label in ground["scenery"]),
        ]
        self._bounds = np.reshape([(points.min(0), points.max(0)) for *_, points in self._shapes], (-1, 2, 2))

    def seen_from(self, camera: Pose) -> list[tuple[bool, str, np.ndarray]]:
        """Whether each is filled, its colour and its points."""
        middle = camera.moved(WIDTH / 6 / PIXELS_PER_METRE)
        view = corners((*middle[:3], WIDTH / PIXELS_PER_METRE + 2, HEIGHT / PIXELS_PER_METRE + 2))
        seen = ((self._bounds[:, 0] < view.max(0)) & (self._bounds[:, 1] > view.min(0))).all(1)
        return [self._shapes[number] for number in np.flatnonzero(seen)]


def draw(backdrop: Backdrop, frame: dict[str, Any], caption: str = "") -> Image.Image:
    """The ego faces right, a third of the way across."""
    image = Image.new("RGB", (WIDTH, HEIGHT), COLOURS["grass"])
    canvas = ImageDraw.Draw(image)
    camera = Pose(*frame["actors"][EGO][:3])

    def pixels(points: Any) -> list[float]:
        offsets = camera.to_local(np.asarray(points)) * (PIXELS_PER_METRE, -PIXELS_PER_METRE)
        origin = WIDTH / 3, HEIGHT / 2
        return (offsets + origin).ravel().tolist()

    for filled, colour, points in backdrop.seen_from(camera):
        (canvas.polygon if filled else canvas.line)(pixels(points), colour)
    for x, y, yaw, state in frame["signals"]:
        canvas.polygon(pixels(corners((x, y, yaw, 0.6, 3.2))), COLOURS[state])
    for number, (*box, _, solid) in enumerate(frame["actors"]):
        role = "ego" if number == EGO else "actor" if solid else "litter"
        canvas.polygon(pixels(corners(tuple(box))), COLOURS[role], "#222222")
    canvas.text((10, 8), caption, "#111111", font_size=15, stroke_width=2, stroke_fill="white")
    return image


def indexed(image: Image.Image) -> Image.Image:
    """A drawn frame in one palette for all: the drawing's colours, and greys for text. Searching for one is slow."""
    colours = [*map(ImageColor.getrgb, COLOURS.values()), *((grey,) * 3 for grey in range(17, 256, 17))]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in colours for part in colour])
    return image.quantize(palette=palette, dither=Image.Dither.NONE)
