"""Colours, textures and light. The seed draws them for each episode."""

import math
from typing import NamedTuple

import numpy as np

from forethought.core.jit import inline
from forethought.core.observation import Scenery
from forethought.core.random import uniform
from forethought.envs.embedded.appearance import Pattern

Colour = tuple[float, float, float]
NOISE_TABLE = np.random.default_rng(0).random((64, 64))
BASE_COLOURS = {
    Scenery.ROAD: (0.3, 0.3, 0.31),
    Scenery.MARKING: (0.85, 0.85, 0.8),
    Scenery.SIDEWALK: (0.58, 0.55, 0.52),
    Scenery.GRASS: (0.33, 0.45, 0.2),
    Scenery.BUILDING: (0.6, 0.52, 0.46),
    Scenery.POLE: (0.4, 0.42, 0.44),
    Scenery.VEGETATION: (0.18, 0.36, 0.14),
}


class Lighting(NamedTuple):
    """One episode's sun, sky, haze and palette. Colours are red, green and blue, from 0 to about 1."""

    seed: int
    sun: Colour
    """A unit vector towards it, in the world's frame."""
    sunlight: Colour
    skylight: Colour
    horizon: Colour
    zenith: Colour
    haze: float
    """The share of the horizon's colour that each metre adds."""
    noise: float
    """The amplitude of each pixel's noise."""
    palette: np.ndarray
    """By scenery label."""

    @classmethod
    def sample(cls, seed: int) -> "Lighting":
        """Varied widely, so that a network that is trained on the images cannot rely on one look."""
        rng = np.random.default_rng([seed, 9])
        bearing = rng.uniform(0, math.tau)
        height = rng.uniform(0.15, 1.3)
        cloud = rng.random()
        exposure = rng.uniform(0.7, 1.15)
        warmth = np.array([1.0, 0.2, -1.0]) * rng.uniform(-0.05, 0.12)
        palette = np.array([(0.0, 0.0, 0.0), *BASE_COLOURS.values()])
        palette *= rng.uniform(0.72, 1.2, (len(palette), 1)) * rng.uniform(0.92, 1.08, palette.shape)
        palette[Scenery.GRASS, 0] *= rng.uniform(0.8, 1.5)
        palette[Scenery.MARKING, 2] *= rng.choice([1.0, 1.0, 0.4])
        vectors = [
            np.array([math.cos(bearing), math.sin(bearing), math.tan(height)]) * math.cos(height),
            exposure * (0.5 - 0.35 * cloud) * (1 + 2 * warmth),
            exposure * (0.62 + 0.2 * cloud) * (1 + warmth / 2),
            exposure * np.array([0.76, 0.8, 0.86]) * (1 + warmth),
            exposure * (np.array([0.3, 0.5, 0.9]) * (1 - cloud) + 0.66 * cloud),
        ]
        sun, sunlight, skylight, horizon, zenith = (tuple(one.tolist()) for one in vectors)
        haze = rng.uniform(0.0005, 0.004)
        noise = rng.uniform(0.005, 0.04)
        return cls(seed, sun, sunlight, skylight, horizon, zenith, haze, noise, palette)


@inline
def value_noise(u: float, v: float) -> float:
    """Smooth noise from -0.5 to 0.5, with a feature in each unit."""
    i = math.floor(u)
    j = math.floor(v)
    a = u - i
    b = v - j
    near = NOISE_TABLE[i & 63, j & 63] * (1 - a) + NOISE_TABLE[(i + 1) & 63, j & 63] * a
    far = NOISE_TABLE[i & 63, (j + 1) & 63] * (1 - a) + NOISE_TABLE[(i + 1) & 63, (j + 1) & 63] * a
    return near * (1 - b) + far * b - 0.5


@inline
def scaled(colour: Colour, factor: float) -> Colour:
    """The same hue, brighter or darker."""
    return colour[0] * factor, colour[1] * factor, colour[2] * factor


@inline
def patterned(colour: Colour, pattern: int, along: float, up: float) -> Colour:
    """`along` and `up` are metres on the surface."""
    if pattern == Pattern.MOTTLED:
        return scaled(colour, 1 + 0.7 * value_noise(9 * along, 9 * up) + 0.5 * value_noise(2 * along, 2 * up))
    if pattern == Pattern.CHEQUERS:
        return scaled(colour, 0.1 if (math.floor(6 * along) + math.floor(6 * up)) % 2 else 1.0)
    if pattern == Pattern.STRIPES:
        return scaled(colour, 0.45 if up % 0.12 < 0.04 else 1.0)
    if pattern == Pattern.WARNING and (along + up) % 0.6 < 0.3:
        return 0.8, 0.1, 0.08
    if pattern == Pattern.WINDOWS and along % 1.4 > 0.2:
        return 0.15, 0.2, 0.25
    return scaled(colour, 1 + 0.08 * value_noise(2 * along, 2 * up))


@inline
def ground_colour(palette: np.ndarray, label: int, x: float, y: float) -> Colour:
    """The unlit colour of the ground at a world position, for its `Scenery` label."""
    roughness = 0.6 if label == Scenery.GRASS else 0.2
    shade = 1 + roughness * (value_noise(0.3 * x, 0.3 * y) + 0.7 * value_noise(4 * x, 4 * y))
    if label == Scenery.SIDEWALK and (x % 1.0 < 0.07 or y % 1.0 < 0.07):
        shade *= 0.8
    return scaled((palette[label, 0], palette[label, 1], palette[label, 2]), shade)


@inline
def scenery_colour(palette: np.ndarray, label: int, key: int, width: float, along: float, up: float) -> Colour:
    """`key` tells one building or tree from another."""
    spread = 0.7 if label == Scenery.BUILDING else 0.3
    shade = 1 + spread * (uniform(key, 0, 0) - 0.5)
    colour = (
        palette[label, 0] * shade * (1 + spread * (uniform(key, 0, 1) - 0.5)),
        palette[label, 1] * shade,
        palette[label, 2] * shade * (1 + spread * (uniform(key, 0, 2) - 0.5)),
    )
    if label == Scenery.VEGETATION:
        return patterned(colour if width > 1 else (0.3, 0.2, 0.12), Pattern.MOTTLED.value, along / 2, up / 2)
    bay = 2 + 1.5 * uniform(key, 0, 3)
    if label == Scenery.BUILDING and along % bay > 0.45 * bay and 1.1 < up % 3.0 < 2.5:
        return scaled((0.2, 0.25, 0.32), 0.4 + 1.4 * uniform(key, math.floor(along / bay), math.floor(up / 3.0)))
    return scaled(colour, 1 + 0.15 * value_noise(3 * along, 6 * up))
