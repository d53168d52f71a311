"""An agent of your own: forethought run hard-braking --agent examples/careful_agent.py:Careful"""

from forethought import Control, Observation, Task


class Careful:
    """Holds the wheel straight, and keeps two seconds from whatever is in front."""

    def reset(self, task: Task) -> None:
        self.width = task.ego_size[1]

    def act(self, observation: Observation) -> Control:
        ahead = observation.boxes[:, 0]
        left = observation.boxes[:, 1]
        gap = ahead[(ahead > 0) & (abs(left) < self.width)].min(initial=100.0)
        if gap < 8 + 2 * observation.speed:
            return Control(brake=0.9)
        return Control(throttle=0.6 if observation.speed < observation.speed_limit else 0.0)
