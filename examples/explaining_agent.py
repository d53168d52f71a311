"""An agent that explains itself in the replay.

forethought run hard-braking --agent examples/explaining_agent.py:Wary
"""

import numpy as np

from forethought import Branch, Control, DecisionReport, Diagnostics, Observation, Task

TRACK = np.dtype([(name, float) for name in ("x", "y", "yaw", "length", "width", "label")])
CONTROLS = {"go": Control(throttle=0.5), "coast": Control(), "brake": Control(brake=0.9)}


class Wary:
    """Holds the wheel straight, and weighs three pedals by the gap ahead."""

    def reset(self, task: Task) -> None:
        self.width = task.ego_size[1]
        self.choice = ""

    def act(self, observation: Observation) -> Control:
        ahead, left = observation.boxes[:, :2].T
        gap = ahead[(ahead > 0) & (abs(left) < self.width)].min(initial=100.0)
        spare_metres = gap - 8 - 2 * observation.speed
        self.values = {"go": min(spare_metres, observation.speed_limit - observation.speed), "coast": 0.0}
        self.values["brake"] = -spare_metres
        best = max(self.values, key=self.values.__getitem__)
        self.changed = best != self.choice
        self.choice = best
        self.observation = observation
        return CONTROLS[best]

    def diagnostics(self) -> Diagnostics:
        pose = self.observation.pose
        tracks = [
            (*pose.moved(x, y, yaw)[:3], length, width, label)
            for (x, y, _, yaw, length, width, _), label in zip(
                self.observation.boxes.tolist(), self.observation.box_labels, strict=True
            )
        ]
        branches = [Branch(name, value, chosen=name == self.choice) for name, value in self.values.items()]
        decision = DecisionReport([self.choice], branches) if self.changed else None
        return Diagnostics(maneuver=self.choice, tracks=np.array(tracks, TRACK), decision=decision)
