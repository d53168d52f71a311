"""Captioned pictures of bird's-eye states, with the cells or polygons that a query finds marked."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw
from PIL.PngImagePlugin import PngInfo

from forethought.core.errors import InputError
from forethought.core.frames import corners
from forethought.core.vehicle import CAR_SIZE
from forethought.envs.picture import COLOURS
from forethought.evaluation.images import FOUND, state_image
from forethought.evaluation.overwriting import SIGNATURE, check_media_file
from forethought.io.files import replacing
from forethought.worldmodel.state import STATE_CELLS, BEVState, to_cells

ZOOM = 4
"""Pixels along the side of a cell."""


def panel(
    state: BEVState, caption: str, mask: np.ndarray | None = None, rings: Sequence[np.ndarray] = ()
) -> Image.Image:
    """The ego faces right. `mask` marks cells, and `rings` are outlines in metres."""
    side = STATE_CELLS * ZOOM
    pixels = np.array(state_image(state).convert("RGB"))
    if mask is not None:
        pixels[mask.T] = ImageColor.getrgb(FOUND)
    image = Image.fromarray(pixels[::-1]).resize((side, side), Image.Resampling.NEAREST)
    draw = ImageDraw.Draw(image)

    def to_pixels(metres: np.ndarray) -> list[float]:
        return (to_cells(metres) * (ZOOM, -ZOOM) + (0, side)).ravel().tolist()

    draw.polygon(to_pixels(corners((0, 0, 0, *CAR_SIZE[:2]))), COLOURS["ego"], "white")
    for ring in rings:
        draw.line(to_pixels(ring), FOUND, 3)
    draw.text((10, 8), caption[:60], "#111111", font_size=16, stroke_width=2, stroke_fill="white")
    return image


def check_picture(file: Path) -> None:
    """Raise unless a PNG may be written there. It is called first, since driving to a moment is slow."""
    if file.suffix.lower() != ".png" or not file.parent.is_dir():
        raise InputError(f"{file}: a picture's name should end in .png, in a folder that exists")
    check_media_file(file)


def save_row(panels: Sequence[Image.Image], file: Path) -> None:
    """Write panels of one size side by side, as a PNG that is signed as Forethought's."""
    row = Image.new("RGB", (sum(one.width + 4 for one in panels) - 4, panels[0].height), "white")
    for number, one in enumerate(panels):
        row.paste(one, (number * (one.width + 4), 0))
    metadata = PngInfo()
    metadata.add_text("Comment", SIGNATURE)
    with replacing(file) as draft:
        row.save(draft, "PNG", pnginfo=metadata)
