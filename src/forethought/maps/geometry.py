"""OpenDRIVE's reference lines and cubic profiles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.polynomial.polynomial import polyder, polyval

from forethought.core.path import arc_lengths

Local = tuple[np.ndarray, np.ndarray]
"""Positions as complex numbers, and headings, in the frame of a segment's start."""


def _line(along: np.ndarray, length: float) -> Local:
    return along.astype(complex), np.zeros_like(along)


def _arc(along: np.ndarray, length: float, curvature: float) -> Local:
    heading = curvature * along
    return along * np.sinc(heading / (2 * np.pi)) * np.exp(0.5j * heading), heading


def _spiral(along: np.ndarray, length: float, start: float, end: float) -> Local:
    def heading(s: np.ndarray) -> np.ndarray:
        return s * (start + (end - start) * s / (2 * length))

    # Integrated directly: the Fresnel form loses all precision as the two curvatures approach each other.
    fine = np.linspace(0, length, int(length * 10) + 2)
    position = np.append(0, np.cumsum(np.exp(1j * heading((fine[1:] + fine[:-1]) / 2)) * np.diff(fine)))
    return np.interp(along, fine, position), heading(along)


def _cubic_curve(along: np.ndarray, length: float, coefficients: np.ndarray, last: float, stretch: bool) -> Local:
    parameter = np.linspace(0, last, int(length * 10) + 2)
    fine = polyval(parameter, coefficients)
    travelled = arc_lengths(np.column_stack([fine.real, fine.imag]))
    at = np.interp(along * (travelled[-1] / length if stretch else 1), travelled, parameter)
    return polyval(at, coefficients), np.angle(polyval(at, polyder(coefficients)))


def _poly3(along: np.ndarray, length: float, *v: float) -> Local:
    return _cubic_curve(along, length, np.array([0, 1, 0, 0]) + 1j * np.array(v), length, stretch=False)


def _param_poly3(along: np.ndarray, length: float, *values: float) -> Local:
    return _cubic_curve(along, length, np.array(values[:4]) + 1j * np.array(values[4:8]), values[8], stretch=True)


SHAPES: dict[str, tuple[Callable[..., Local], tuple[str, ...]]] = {
    "line": (_line, ()),
    "arc": (_arc, ("curvature",)),
    "spiral": (_spiral, ("curvStart", "curvEnd")),
    "poly3": (_poly3, ("a", "b", "c", "d")),
    "paramPoly3": (_param_poly3, ("aU", "bU", "cU", "dU", "aV", "bV", "cV", "dV")),
}
"""By element name: the shape, and the attributes that it takes. `paramPoly3` also takes its parameter's last value."""


@dataclass(frozen=True, slots=True)
class Segment:
    """A `<geometry>` of a reference line. `s` is its first station, `start` is x + iy, `shape` a key of `SHAPES`."""

    s: float
    start: complex
    heading: float
    length: float
    shape: str
    values: tuple[float, ...] = ()

    def at(self, along: np.ndarray) -> Local:
        """World positions and headings at some metres from its start."""
        position, heading = SHAPES[self.shape][0](along, self.length, *self.values)
        return self.start + position * np.exp(1j * self.heading), self.heading + heading


def reference_line(segments: Sequence[Segment], s: np.ndarray) -> Local:
    """World positions and headings at ascending stations."""
    cuts = [0, *np.searchsorted(s, [segment.s for segment in segments[1:]]), len(s)]
    parts = [
        segment.at(s[first:last] - segment.s)
        for segment, first, last in zip(segments, cuts, cuts[1:], strict=False)
        if last > first
    ]
    return np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts])


def in_force(starts: Sequence[float] | np.ndarray, s: np.ndarray) -> np.ndarray:
    """For each station, the index of the last record that starts at or before it."""
    return np.maximum(np.searchsorted(starts, s, side="right") - 1, 0)


def profile(records: Sequence[Sequence[float]], s: np.ndarray) -> np.ndarray:
    """A piecewise cubic, from records of (start, a, b, c, d). No records give zero."""
    if not records:
        return np.zeros_like(s)
    table = np.array(records)
    start, a, b, c, d = table[0] if len(table) == 1 else table[in_force(table[:, 0], s)].T
    along = s - start
    return a + along * (b + along * (c + along * d))
