"""Pictures of states, and of the cells that a word finds in them."""

import base64
import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw
from PIL.PngImagePlugin import PngInfo

from forethought.core.errors import InputError
from forethought.core.frames import corners
from forethought.core.vehicle import CAR_SIZE
from forethought.envs.picture import COLOURS
from forethought.evaluation.overwriting import SIGNATURE, check_media_file
from forethought.io.files import replacing
from forethought.worldmodel.lanes.field import ANGLES, LaneField
from forethought.worldmodel.state import SCENERY, STATE_CELLS, BEVState, to_cells

ZOOM = 4
FOUND = "#ff2d95"
PALETTE = [
    ImageColor.getrgb(colour)
    for colour in ("#20252c", *(COLOURS[words.removeprefix("road ")] for words in SCENERY), COLOURS["actor"])
]


def state_image(state: BEVState) -> Image.Image:
    """By each cell's strongest label. Columns run forward and rows to the left. Index 0 is unobserved."""
    labels = np.minimum(state.weights.argmax(-1), len(SCENERY)) + 1
    image = Image.fromarray((labels * state.observed).T.astype(np.uint8))
    image.putpalette([part for colour in PALETTE for part in colour])
    return image


def field_image(field: LaneField) -> Image.Image:
    """Hue for the likeliest direction, opacity for the lane's probability."""
    hue = (field.directions.argmax(-1) * 256 / len(ANGLES)).T.astype(np.uint8)
    image = Image.merge("HSV", [Image.fromarray(one) for one in (hue, hue * 0 + 190, hue * 0 + 255)]).convert("RGBA")
    opacity = (np.rint(field.lane.T**2 * 5) * 46).astype(np.uint8)
    image.putalpha(Image.fromarray(opacity))
    return Image.fromarray(np.array(image) * (opacity > 0)[..., None])


def mask_strip(masks: np.ndarray) -> Image.Image:
    """One under the other. Index 0 is where nothing was found."""
    image = Image.fromarray(np.vstack(list(masks)).astype(np.uint8))
    image.putpalette([0, 0, 0, *ImageColor.getrgb(FOUND)])
    return image


def encoded(image: Image.Image, kind: str = "PNG") -> str:
    image.save(file := io.BytesIO(), kind, **({"transparency": 0} if image.mode == "P" else {}))
    return base64.b64encode(file.getvalue()).decode()


def panel(
    state: BEVState, caption: str, mask: np.ndarray | None = None, rings: Sequence[np.ndarray] = ()
) -> Image.Image:
    """The ego faces right. `mask` marks cells, and `rings` are outlines in metres."""
    side = STATE_CELLS * ZOOM
    pixels = np.array(state_image(state).convert("RGB"))
    if mask is not None:
        pixels[mask.T] = ImageColor.getrgb(FOUND)
    image = Image.fromarray(pixels[::-1]).resize((side, side), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(image)

    def placed(metres: np.ndarray) -> list[float]:
        return (to_cells(metres) * (ZOOM, -ZOOM) + (0, side)).ravel().tolist()

    pen.polygon(placed(corners((0, 0, 0, *CAR_SIZE[:2]))), COLOURS["ego"], "white")
    for ring in rings:
        pen.line(placed(ring), FOUND, 3)
    pen.text((10, 8), caption[:60], "#111111", font_size=16, stroke_width=2, stroke_fill="white")
    return image


def check_picture(file: Path) -> None:
    if file.suffix.lower() != ".png" or not file.parent.is_dir():
        raise InputError(f"{file}: a picture's name should end in .png, in a folder that exists")
    check_media_file(file)


def save_row(panels: Sequence[Image.Image], file: Path) -> None:
    row = Image.new("RGB", (sum(one.width + 4 for one in panels) - 4, panels[0].height), "white")
    for number, one in enumerate(panels):
        row.paste(one, (number * (one.width + 4), 0))
    metadata = PngInfo()
    metadata.add_text("Comment", SIGNATURE)
    with replacing(file) as draft:
        row.save(draft, "PNG", pnginfo=metadata)
