"""Agents that take no notice of the world. A scenario that they pass tests nothing."""

import numpy as np

from forethought.control.pilot import Pilot
from forethought.core.observation import Observation
from forethought.core.task import Task
from forethought.core.vehicle import Control


class Idle:
    """Holds the brake."""

    def reset(self, task: Task) -> None:
        pass

    def act(self, observation: Observation) -> Control:
        return Control(brake=1.0)


class Cruise:
    """Follows the route, or goes straight on, at the speed limit. It brakes for nothing, not even by reflex."""

    def reset(self, task: Task) -> None:
        self.pilot = Pilot(task, reflex=False)

    def act(self, observation: Observation) -> Control:
        ego = self.pilot.locate(observation)
        return self.pilot.control(ego, ego.free_acceleration())


class Random:
    """Draws its controls afresh at each step, from the episode's seed."""

    def reset(self, task: Task) -> None:
        self.rng = np.random.default_rng([task.seed, 5])

    def act(self, observation: Observation) -> Control:
        steer, pedal = self.rng.uniform((-1, -0.3), 1).tolist()
        return Control(steer, max(pedal, 0.0), max(-pedal, 0.0))


BASELINES = {"idle": Idle, "cruise": Cruise, "random": Random}
