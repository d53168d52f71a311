"""ViCE: pretraining the vision model's pyramid with no labels. A region should fall under one concept in every view."""

import numpy as np
import torch
from PIL import Image, ImageEnhance, ImageFilter
from scipy.ndimage import gaussian_filter
from torch import Tensor, nn
from torch.nn import functional

from forethought.core.errors import InputError
from forethought.io.networks import arrays_of
from forethought.io.weights import Card
from forethought.perception.camera.datasets import Frame
from forethought.perception.camera.model import FEATURES, FeaturePyramid
from forethought.training.data import Archive
from forethought.training.loop import DEVICE, Losses, Schedule, fit

IMAGES = 4
"""In a batch."""
VIEWS = 3
"""Of each image."""
VIEW_SIDE = 96
"""Pixels."""
MOST_ZOOM = 2.0
REGION_SIDE = 8
"""Pixels, on average."""
MOST_MASKED = 0.25
"""The greatest share of a view's regions that is replaced by noise."""
PIXELS = 1024
"""A region's embedding is the mean over those of its pixels that are among this many, drawn from each view."""
DIMENSIONS = 128
CONCEPTS = 128
QUEUE = 5000
"""Recent regions, over which the concepts' use is balanced."""
SHARPNESS = 0.05
"""The temperature of the Sinkhorn assignment."""
TEMPERATURE = 0.1
RATE = 2e-3


class Concepts(nn.Module):
    """The pyramid, with what only pretraining needs: a head, the concepts' prototypes and a queue of recent regions."""

    queue: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.pyramid = FeaturePyramid()
        self.head = nn.Linear(FEATURES, DIMENSIONS)
        self.concepts = nn.Parameter(functional.normalize(torch.randn(CONCEPTS, DIMENSIONS)))
        self.register_buffer("queue", torch.zeros(QUEUE, DIMENSIONS))


def sinkhorn(scores: Tensor, rounds: int = 3) -> Tensor:
    """Each row's shares of the concepts, such that all concepts are used about equally."""
    shares = (scores / SHARPNESS).exp()
    for _ in range(rounds):
        shares = functional.normalize(functional.normalize(shares, 1, 0), 1, 1)
    return shares


def partition(rgb: np.ndarray, grid: bool) -> np.ndarray:
    """(rows, columns) of region numbers: SLIC superpixels or, with `grid`, squares."""
    from skimage.segmentation import slic

    if grid:
        rows, columns = np.indices(rgb.shape[:2]) // REGION_SIDE
        return rows * (columns.max() + 1) + columns
    return slic(rgb, max(rgb[..., 0].size // REGION_SIDE**2, 1), max_num_iter=5, start_label=0)


def _busy_place(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Near edges, so that a batch is not all road and sky."""
    from skimage.feature import canny

    stride = max(min(rgb.shape[:2]) // 64, 1)
    content = gaussian_filter(canny(rgb[::stride, ::stride].mean(-1) / 255).astype(float), 3) + 1e-4
    return stride * np.array(
        np.unravel_index(rng.choice(content.size, p=content.ravel() / content.sum()), content.shape)
    )


def _distorted(image: Image.Image, rng: np.random.Generator) -> np.ndarray:
    for enhancer in (ImageEnhance.Brightness, ImageEnhance.Contrast, ImageEnhance.Color):
        image = enhancer(image).enhance(rng.uniform(0.7, 1.3))
    image = image.filter(ImageFilter.GaussianBlur(rng.uniform(0.1, 1.0))) if rng.random() < 0.5 else image
    return np.clip(np.array(image) * rng.uniform(0.92, 1.08, 3), 0, 255)


def views_of(rgb: np.ndarray, grid: bool, rng: np.random.Generator) -> list[tuple[np.ndarray, np.ndarray]]:
    """Overlapping crops at several scales, each with its regions' numbers."""
    sides = np.minimum(VIEW_SIDE * MOST_ZOOM ** rng.uniform(-1, 1, (VIEWS, 1)), min(rgb.shape[:2])).astype(int)
    centres = _busy_place(rgb, rng) + rng.uniform(-0.25, 0.25, (VIEWS, 2)) * sides.min()
    corners = np.clip(centres - sides / 2, 0, rgb.shape[:2] - sides).astype(int)
    top, left = corners.min(0)
    bottom, right = (corners + sides).max(0)
    rgb = rgb[top:bottom, left:right]
    views = []
    regions = partition(rgb, grid).astype(np.int32)
    for (row, column), (side,) in zip(corners - (top, left), sides, strict=True):
        window = np.s_[row : row + side, column : column + side]
        size = (VIEW_SIDE, VIEW_SIDE)
        image = _distorted(Image.fromarray(rgb[window]).resize(size, Image.Resampling.BILINEAR), rng)
        numbers = np.array(Image.fromarray(regions[window]).resize(size, Image.Resampling.NEAREST))
        masked = (rng.random(regions.max() + 1) < rng.uniform(0, MOST_MASKED))[numbers]
        image[masked] = rng.uniform(0, 255, (masked.sum(), 3))
        flip = rng.choice([1, -1])
        views.append((image[:, ::flip], numbers[:, ::flip]))
    return views


def _batch(frames: Archive[Frame], grid: bool, rng: np.random.Generator) -> tuple[Tensor, Tensor, Tensor]:
    """Views, places in them, and the region at each place. Regions are numbered through the batch."""
    images = []
    places = []
    owners = []
    first = 0
    for _ in range(IMAGES):
        views = views_of(frames.draw(rng).rgb, grid, rng)
        count = 1 + max(numbers.max() for _, numbers in views)
        mutual = np.all([np.bincount(numbers.ravel(), minlength=count) for _, numbers in views], 0)
        for image, numbers in views:
            chosen = rng.choice(np.argwhere(mutual[numbers]), PIXELS)
            images.append(image)
            places.append(chosen[:, ::-1] + 0.5)
            owners.append(first + numbers[tuple(chosen.T)])
        first += count
    return (
        torch.tensor(np.array(images), dtype=torch.float32, device=DEVICE),
        torch.tensor(np.array(places), dtype=torch.float32, device=DEVICE),
        torch.tensor(np.array(owners), dtype=torch.long, device=DEVICE),
    )


def train(frames: Archive[Frame], grid: bool, schedule: Schedule, card: Card) -> tuple[dict[str, np.ndarray], Card]:
    """The pyramid's arrays, for `train vision --from`, and entries for their card."""
    try:
        import skimage  # noqa: F401
    except ImportError as error:
        raise InputError("`train vice` needs scikit-image: pip install scikit-image") from error
    torch.manual_seed(schedule.seed)
    network = Concepts()
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def losses_at(rng: np.random.Generator, done: float) -> Losses:
        images, places, owners = _batch(frames, grid, rng)
        pixels = functional.normalize(network.head(network.pyramid(images, places)), dim=-1)
        count = int(owners.max()) + 1
        slots = owners + count * (torch.arange(len(owners), device=DEVICE) % VIEWS)[:, None]
        sums = pixels.new_zeros(VIEWS * count, DIMENSIONS).index_add(0, slots.ravel(), pixels.flatten(0, 1))
        sums = sums.view(VIEWS, count, DIMENSIONS)
        regions = functional.normalize(sums[:, sums.any(-1).all(0)], dim=-1)
        concepts = functional.normalize(network.concepts)
        with torch.no_grad():
            network.queue = torch.cat([regions[0], network.queue])[:QUEUE]
            assigned = sinkhorn(network.queue[network.queue.any(-1)] @ concepts.T)[: regions.shape[1]]
        return {"loss": -(assigned * (regions[1:] @ concepts.T / TEMPERATURE).log_softmax(-1)).sum(-1).mean()}

    outcome = fit(network, losses_at, RATE, schedule, card)
    return arrays_of(network.pyramid), outcome
