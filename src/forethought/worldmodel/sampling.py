"""The worlds that an agent has last imagined, and where they disagree."""

import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from forethought.core.frames import Pose
from forethought.core.path import YAW, X, Y
from forethought.core.path import Path as CoursePath
from forethought.perception.frontend import Percept
from forethought.worldmodel.accumulator import BEVAccumulator
from forethought.worldmodel.lanes.field import LaneField
from forethought.worldmodel.state import STATE_AHEAD, BEVState, to_cells

NEW_VIEW_METRES = 6.0
"""A view has changed once the ego has moved this far."""
NEW_VIEW_CELLS = 0.08
"""Or once this share more of the square has been observed."""
CORRIDOR = np.arange(-6.0, 6.1, 0.4)


class DrivableProbability(NamedTuple):
    """Sampled worlds as compiled rollouts read them."""

    drivable: np.ndarray
    """For each cell, the share of the worlds in which it is drivable."""
    centre: tuple[float, float, float]
    disagreement: float
    """About the road ahead, from 0 to 1."""


NO_DRIVABLE_PROBABILITY = DrivableProbability(np.zeros((0, 0), np.float32), (0.0, 0.0, 0.0), 0.0)


class WorldSamples:
    """An observed state, and complete worlds that fit it. With no world model, the only world is the state itself."""

    def __init__(self, observed: BEVState, worlds: list[BEVState], lane_weights: Path | None) -> None:
        self.observed = observed
        self.worlds = worlds
        self._lane_weights = lane_weights

    @cached_property
    def drivable(self) -> np.ndarray:
        return np.array([world.mask("drivable") | ~world.observed for world in self.worlds], np.float32).mean(0)

    @cached_property
    def lanes(self) -> LaneField:
        from forethought.worldmodel.lanes.model import load_lanes

        return load_lanes(self._lane_weights).field(self.worlds)

    def beside(self, path: CoursePath, rows: slice, offsets: np.ndarray = CORRIDOR) -> np.ndarray:
        """`drivable` at each offset from some rows of a path. NaN outside the square."""
        table = path.table[rows]
        normals = np.column_stack([-np.sin(table[:, YAW]), np.cos(table[:, YAW])])
        places = table[:, None, [X, Y]] + offsets[:, None] * normals[:, None]
        cells = to_cells(self.observed.pose.to_local(places)) - 0.5
        return ndimage.map_coordinates(self.drivable, cells.transpose(2, 0, 1), order=0, cval=np.nan)

    def along(self, path: CoursePath, station: float) -> DrivableProbability:
        """With the worlds' disagreement about the next 40 m of a path."""
        shares = self.beside(path, slice(path.index(station), path.index(station + 40) + 1, 2))
        disagreement = np.nansum(4 * shares * (1 - shares)) / shares.size
        return DrivableProbability(self.drivable, self.observed.pose.moved(STATE_AHEAD)[:3], float(disagreement))


class WorldSampler:
    """Accumulates scans in `memory`, and completes that state in `count` ways."""

    def __init__(self, count: int, seed: int, world_weights: Path | None, lane_weights: Path | None) -> None:
        self.count = count
        self.seed = seed
        self._world_weights = world_weights
        self._lane_weights = lane_weights
        self.memory = BEVAccumulator()
        self.draws = 0
        self.samples: WorldSamples | None = None

    def refresh(self, pose: Pose) -> bool:
        """Draw new worlds, unless the view is much as it was for the last."""
        state = self.memory.state(pose)
        if self.samples and math.dist(pose[:2], self.samples.observed.pose[:2]) < NEW_VIEW_METRES:  # noqa: SIM102
            if state.observed.mean() - self.samples.observed.observed.mean() < NEW_VIEW_CELLS:
                return False
        worlds = [state]
        self.draws = self.draws + 1
        if self.count:
            from forethought.worldmodel.completion import load_world

            worlds = load_world(self._world_weights).sample(state, self.count, self.seed * 100_003 + self.draws)
        self.samples = WorldSamples(state, worlds, self._lane_weights)
        return True


@dataclass(frozen=True)
class WorldBelief:
    """What the agent believes of the world at one step. The states are drawn only if someone reads them."""

    percept: Percept
    memory: BEVAccumulator
    samples: WorldSamples
    drivable: DrivableProbability

    def observed(self) -> BEVState:
        """The scenery that has been seen, around the ego as it is now."""
        return self.memory.state(self.percept.observation.pose)

    def sampled(self) -> BEVState:
        """The first of the sampled worlds, with the actors where they are now."""
        return self.samples.worlds[0].with_actors(self.percept.tracks, self.percept.observation.words)
