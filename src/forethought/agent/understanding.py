"""The meanings that rollouts cannot supply: what the task asks, which thing it names, and what may be driven over."""

import numpy as np

from forethought.control.pilot import Pilot
from forethought.control.task import Objective, Task
from forethought.core.frames import Box, clearance
from forethought.core.observation import Observation
from forethought.simulator.counsel import Counsel
from forethought.simulator.reading import read_task

SURELY_HARMLESS = 0.6
"""Above even odds, because a wrong yes is a crash and a wrong no is only a detour."""
LIKELY_MEANT = 0.3
"""Below even odds, so that a synonym passes. The best match in view wins, and a better one takes its place."""
LARGEST_LITTER = (2.5, 1.3)
"""Length and height. Nothing larger is driven into, whatever it is said to be."""
TOUCHING = 0.2
BOX = ["x", "y", "yaw", "length", "width"]


class Understanding:
    """Understands nothing: it follows the route or goes straight on, and avoids everything."""

    objective = Objective()
    has_target = False

    def harmless(self, pilot: Pilot, tracks: np.ndarray) -> set[int]:
        """Labels."""
        return set()

    def target(self, pilot: Pilot, tracks: np.ndarray) -> tuple[Box, str] | None:
        """The thing to stop behind, and its words."""
        return None

    def is_done(self, deeds: str) -> bool:
        return True


class GroundTruth(Understanding):
    def __init__(self, task: Task) -> None:
        assert task.objective, "the expert needs an env made with privileged=True"
        self.objective, self.has_target = task.objective, task.objective.stop_behind is not None

    def harmless(self, pilot: Pilot, tracks: np.ndarray) -> set[int]:
        labels = pilot.observation.box_labels
        solid = pilot.observation.arrays["box_truth"][: len(labels), 1] > 0
        return set(labels[~solid].tolist()) - set(labels[solid].tolist())

    def target(self, pilot: Pilot, tracks: np.ndarray) -> tuple[Box, str] | None:
        return (self.objective.stop_behind, "the target") if self.objective.stop_behind else None


class ModelUnderstanding(Understanding):
    def __init__(self, counsel: Counsel, task: str) -> None:
        self.counsel, self.task = counsel, task
        self.reading = read_task(counsel, task)
        self.objective, self.has_target = self.reading.objective, bool(self.reading.target)
        self._harmless: dict[int, bool] = {}
        self._matches: dict[int, float] = {}

    def harmless(self, pilot: Pilot, tracks: np.ndarray) -> set[int]:
        is_small = (tracks["length"] < LARGEST_LITTER[0]) & (tracks["height"] < LARGEST_LITTER[1])
        small, large = tracks[is_small], tracks[~is_small]
        new = [label for label in dict.fromkeys(small["label"].tolist()) if label not in self._harmless]
        chances = self.counsel.chances("harmless", [{"thing": pilot.observation.words(label)} for label in new])
        self._harmless |= {label: chance > SURELY_HARMLESS for label, chance in zip(new, chances, strict=True)}
        harmless = {label for label, harmless in self._harmless.items() if harmless} - set(large["label"].tolist())
        # What touches something large may be fixed to it, as a door or a load is, however light it sounds.
        return harmless - {
            int(one["label"])
            for one in small
            if one["label"] in harmless
            and any(clearance(one[BOX].item(), box) < TOUCHING for box in large[BOX].tolist())
        }

    def target(self, pilot: Pilot, tracks: np.ndarray) -> tuple[Box, str] | None:
        if not self.has_target:
            return None
        observation: Observation = pilot.observation
        placed = [
            (pilot.course.path.locate(track["x"], track["y"], pilot.station - 10, pilot.station + 120), track)
            for track in tracks[tracks["standing"] > 0.15]
        ]
        ahead = [
            (station, track) for (station, offset), track in placed if station > pilot.station and abs(offset) < 12
        ]
        new = [
            label for label in dict.fromkeys(int(track["label"]) for _, track in ahead) if label not in self._matches
        ]
        cases = [{"thing": observation.words(label), "target": self.reading.target} for label in new]
        self._matches.update(zip(new, self.counsel.chances("match", cases), strict=True))
        _, best = max(ahead, key=lambda pair: (self._matches[pair[1]["label"]], -pair[0]), default=(0, None))
        if best is None or self._matches[best["label"]] <= LIKELY_MEANT:
            return None
        return best[BOX].item(), observation.words(best["label"])

    def is_done(self, deeds: str) -> bool:
        return self.counsel.chances("goal", [{"task": self.task, "done": deeds}])[0] > 0.5
