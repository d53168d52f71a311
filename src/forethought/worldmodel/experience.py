"""Turning a drive into training samples. It is given observations only, so no map can become a target."""

import io
import math
import zipfile
import zlib
from collections import deque
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np

from forethought.core.errors import InputError
from forethought.core.frames import Pose
from forethought.core.observation import Observation
from forethought.core.vehicle import Size
from forethought.perception.tracking import Tracker
from forethought.worldmodel.accumulator import BEVAccumulator
from forethought.worldmodel.state import SCENERY, STATE_CELLS, BEVState, to_cells

FORMAT = 1
SAMPLE_METRES = 8.0
"""Driven between one sample and the next."""
FUTURE_METRES = 70.0
"""A sample's future is what has been seen this many metres further on."""
VEHICLE_LENGTH = 3.0
"""Metres. Only what is longer leaves a trajectory to learn lanes from."""
SHADES = 60
"""A weight is stored as a whole number of these parts."""


class Sample(NamedTuple):
    """One square of the world as it was seen at two times: an input and a target for the world and lane models."""

    past: np.ndarray
    """(cells, cells, scenery): a state's weights, from all that had been seen by then."""
    future: np.ndarray
    """The same square, with what was seen later too."""
    trajectories: np.ndarray
    """(n, 4): straight segments that a vehicle was seen to drive, from one point of the grid to another."""
    pose: Pose

    def state(self, when: str = "past") -> BEVState:
        """`when` is "past" or "future"."""
        return BEVState(getattr(self, when), SCENERY, self.pose)


class Experience:
    """Follows one drive. Each sample waits until the ego has driven on far enough to have seen its future."""

    def __init__(self, ego_size: Size) -> None:
        self.memory = BEVAccumulator()
        self._tracker = Tracker(ego_size)
        self._waiting: deque[tuple[float, BEVState]] = deque()
        self._states: list[tuple[BEVState, BEVState]] = []
        self._segments: list[tuple[float, ...]] = []
        self._last_seen: dict[int, tuple[float, float, float]] = {}
        self._metres = 0.0
        self._next_sample = 0.0
        self._last_position = (math.nan, math.nan)

    def add(self, observation: Observation) -> None:
        pose = observation.pose
        self.memory.add(observation)
        self._metres = self._metres + np.nan_to_num(math.dist(pose[:2], self._last_position))
        self._last_position = pose[:2]
        tracks = self._tracker.update(observation)
        driving = tracks[(tracks["unseen"] == 0) & (tracks["travelled"] > 1) & (tracks["length"] > VEHICLE_LENGTH)]
        for track_id, x, y, z in [(-1, pose.x, pose.y, pose.z), *driving[["id", "x", "y", "z"]].tolist()]:
            before = self._last_seen.setdefault(track_id, (x, y, z))
            if (moved := math.dist(before, (x, y, z))) > 1.0:
                self._last_seen[track_id] = x, y, z
                # After a longer jump, the way that it took is not known.
                if moved < 6.0:
                    self._segments.append((*before[:2], x, y, z))
        if self._metres >= self._next_sample:
            self._next_sample = self._metres + SAMPLE_METRES
            self._waiting.append((self._metres + FUTURE_METRES, self.memory.state(pose)))
        while self._waiting and self._waiting[0][0] <= self._metres:
            past = self._waiting.popleft()[1]
            self._states.append((past, self.memory.state(past.pose)))

    def samples(self) -> list[Sample]:
        """Those whose future is complete, with the trajectories of the whole drive that cross them."""
        segments = np.array(self._segments).reshape(-1, 5)
        found = []
        for past, future in self._states:
            ends = to_cells(past.pose.to_local(segments[:, :4].reshape(-1, 2))).reshape(-1, 4)
            inside = ((ends > -8) & (ends < STATE_CELLS + 8)).all(1) & (abs(segments[:, 4] - past.pose.z) < 4.0)
            found.append(Sample(past.weights, future.weights, ends[inside], past.pose))
        return found


def pack(samples: list[Sample]) -> bytes:
    """A compressed `.npz`, with members of its own for each sample so that one can be read alone."""
    arrays = {"format": np.array(FORMAT), "poses": np.array([sample.pose for sample in samples]).reshape(-1, 4)}
    for number, sample in enumerate(samples):
        states = np.stack([sample.past, sample.future]).transpose(0, 3, 1, 2)
        arrays[f"states{number}"] = np.rint(states * SHADES).astype(np.uint8, order="C")
        arrays[f"trajectories{number}"] = sample.trajectories.astype(np.float16)
    np.savez_compressed(file := io.BytesIO(), allow_pickle=False, **arrays)
    return file.getvalue()


class ArrayFile:
    """A file of experience, or its bytes."""

    def __init__(self, source: Path | bytes) -> None:
        self.source = source

    def read(self, *members: str) -> list[np.ndarray]:
        stream: Path | IO[bytes] = self.source if isinstance(self.source, Path) else io.BytesIO(self.source)
        try:
            with np.load(stream) as arrays:
                version = arrays["format"].item()
                found = [arrays[member] for member in members if version == FORMAT]
        except (OSError, ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile, zlib.error) as error:
            raise InputError(f"{stream}: not a whole file of experience") from error
        if version != FORMAT:
            raise InputError(f"{stream}: not in format {FORMAT}, the one that this version reads")
        return found


class SampleFile(ArrayFile):
    """The samples that `pack` wrote, each read when it is asked for."""

    def __init__(self, source: Path | bytes) -> None:
        super().__init__(source)
        self.poses = self.read("poses")[0]

    def __len__(self) -> int:
        return len(self.poses)

    def __getitem__(self, number: int) -> Sample:
        pose = Pose(*self.poses[number].tolist())
        states, trajectories = self.read(f"states{number}", f"trajectories{number}")
        past, future = states.transpose(0, 2, 3, 1).astype(np.float32, order="C") / SHADES
        return Sample(past, future, trajectories.astype(np.float32), pose)
