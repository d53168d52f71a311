"""Steps that say why a task will not be done. The executor looks for them before it begins any other."""

from forethought.control.ego import Ego
from forethought.tasks.steps.base import Demands, Pursuit


class Refuse(Pursuit):
    """What no step can say."""

    reason = "I have no way to do that"

    def update(self, ego: Ego) -> Demands:
        return Demands(refusal=f"I have no step for '{self.step.words}'" if self.step.words else self.reason)


class RefuseAsImpossible(Refuse):
    """What no car can do."""

    reason = "a car cannot do that"


class RefuseAsUnsafe(Refuse):
    """What no driver should do."""

    reason = "that would be unsafe or against the law"
