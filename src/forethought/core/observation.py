"""All that an agent learns of the world at each step."""

from enum import IntEnum
from functools import cached_property

import numpy as np

from forethought.core.frames import Pose
from forethought.core.optics import Optics

LIDAR_RANGE = 100.0
"""In metres."""
LIDAR_ABOVE_ROOF = 0.5
"""In metres. The lidar is over the ego's centre."""
MAX_BOXES = 96
"""The nearest actors that an observation holds. Its arrays have fixed shapes, and are padded with zeros."""
MAX_SIGNALS = 16
"""The nearest stop lines that it holds."""
MAX_LABELS = 256
"""Distinct labels in an episode, so that one fits in a byte."""
MAX_WORD_BYTES = 128
"""Of one label's words, in UTF-8."""
MAX_TASK_BYTES = 2048
"""Of the task's text, in UTF-8."""

SCENERY_WORDS = ("", "road", "road marking", "sidewalk", "grass", "building", "pole", "vegetation")
"""The first labels, in every episode. Label 0 marks padding, and a ray that hit nothing."""
UNNAMED = "an obstacle"
"""The words of what the camera cannot name."""


class Scenery(IntEnum):
    """The labels of the static world: indices into `SCENERY_WORDS`."""

    ROAD = 1
    MARKING = 2
    SIDEWALK = 3
    GRASS = 4
    BUILDING = 5
    POLE = 6
    VEGETATION = 7


class Signal(IntEnum):
    """What a stop line's light or sign shows. `NONE` marks padding."""

    NONE = 0
    GREEN = 1
    YELLOW = 2
    RED = 3
    STOP_SIGN = 4
    YIELD_SIGN = 5


def encode_text(text: str, size: int) -> np.ndarray:
    """UTF-8, padded with zeros. Gymnasium's own `Text` space takes neither all of Unicode nor shared memory."""
    return np.frombuffer(text.encode().ljust(size, b"\0"), np.uint8).copy()


def decode_text(array: np.ndarray) -> str:
    """The inverse of `encode_text`."""
    return array.tobytes().rstrip(b"\0").decode()


class Observation:
    """A reader for the env's dictionary of padded arrays. Positions are in the ego's frame, except `pose`."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self.arrays = arrays
        self.pose = Pose(*arrays["pose"].tolist())
        self.speed, self.yaw_rate = arrays["motion"].tolist()
        self.time: float = arrays["time"].item()
        self.speed_limit: float = arrays["speed_limit"].item()

    @cached_property
    def box_labels(self) -> np.ndarray:
        """(n,): the label of each of `boxes`. `words` gives its text."""
        labels = self.arrays.get("box_labels", np.zeros(0, np.uint8))
        return labels[labels > 0]

    @property
    def boxes(self) -> np.ndarray:
        """(n, 7), nearest first: x, y, z of the base, yaw, length, width, height."""
        return self.arrays.get("boxes", np.zeros((0, 7), np.float32))[: len(self.box_labels)]

    @cached_property
    def signal_states(self) -> np.ndarray:
        """(n,): a `Signal` for each of `signals`."""
        return self.arrays["signal_states"][self.arrays["signal_states"] > 0]

    @property
    def signals(self) -> np.ndarray:
        """(n, 3): the x, y and driving direction of each stop line in view."""
        return self.arrays["signals"][: len(self.signal_states)]

    @property
    def optics(self) -> Optics:
        """The camera's geometry. Only an observation with images has it."""
        height, width, _ = self.arrays["camera_rgb"].shape
        return Optics(width, height, *self.arrays["camera_optics"].tolist())

    @property
    def has_new_frame(self) -> bool:
        """The camera's images were taken at this step."""
        return "camera_time" in self.arrays and self.arrays["camera_time"].item() == self.time

    @property
    def task(self) -> str:
        """The instruction as it now stands. It may change during an episode."""
        return decode_text(self.arrays["task"])

    def words(self, label: int) -> str:
        """What a label of a box or a point stands for, such as "a blue van"."""
        return decode_text(self.arrays["words"].reshape(MAX_LABELS, MAX_WORD_BYTES)[label])
