"""The small images that a trace embeds: bird's-eye states, lane fields and camera masks."""

import base64
import io

import numpy as np
from PIL import Image, ImageColor

from forethought.envs.picture import COLOURS
from forethought.worldmodel.lanes.field import ANGLES, LaneField
from forethought.worldmodel.state import SCENERY, BEVState

FOUND = "#ff2d95"
"""The colour of whatever a query finds."""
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
    """The image's file in base64. In one with a palette, index 0 is transparent."""
    image.save(file := io.BytesIO(), kind, **({"transparency": 0} if image.mode == "P" else {}))
    return base64.b64encode(file.getvalue()).decode()
