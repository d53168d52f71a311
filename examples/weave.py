"""A behaviour of your own. weaving-cyclist.yaml uses it."""

import math

from forethought import Behaviour
from forethought.scenarios.stage import Script, Stage


class Weave(Behaviour):
    metres: float = 0.5

    def play(self, stage: Stage, actor: str) -> Script:
        driver = stage.cast.drivers[stage.slots[actor]]
        driver["offset_rate"] = 1.0
        while True:
            driver["offset_goal"] = self.metres * math.sin(stage.time)
            yield
