"""When the agent samples worlds, and how long it heeds them."""

from forethought.agent.mapless import MaplessRouter
from forethought.control.ego import Ego
from forethought.perception.frontend import Percept
from forethought.worldmodel.sampling import NO_DRIVABLE_PROBABILITY, DrivableProbability, WorldBelief, WorldSampler

LOOK_SECONDS = 0.25
"""With no map, how often it checks whether the view has changed."""
HEEDED_SECONDS = 4.0
"""By then, what the sampled worlds disagreed about has been seen or passed."""


class WorldEstimator:
    """With a router, it samples as the view changes. Otherwise only when asked, and with no sampler, never."""

    def __init__(self, sampler: WorldSampler | None = None, router: MaplessRouter | None = None) -> None:
        self.sampler = sampler
        self._router = router
        self._next_look = 0.0
        self._drivable = NO_DRIVABLE_PROBABILITY
        self._heeded_until = 0.0

    def update(self, ego: Ego) -> Ego:
        """Remember the scan. With no map, the ego comes back on a course through the lanes that it now infers."""
        if self.sampler:
            self.sampler.memory.add(ego.observation)
        if self._router and ego.time >= self._next_look:
            self._next_look = ego.time + LOOK_SECONDS
            return self._sample(ego)
        return ego

    def drivable(self, now: float) -> DrivableProbability:
        return self._drivable if now < self._heeded_until else NO_DRIVABLE_PROBABILITY

    def imagine(self, percept: Percept, ego: Ego) -> WorldBelief:
        """With new worlds, if the view has changed since the last."""
        if not self._router:
            self._sample(ego)
        return self.belief(percept)

    def belief(self, percept: Percept) -> WorldBelief:
        """With the worlds that were last sampled."""
        assert self.sampler and self.sampler.samples
        return WorldBelief(percept, self.sampler.memory, self.sampler.samples, self.drivable(percept.observation.time))

    def _sample(self, ego: Ego) -> Ego:
        sampler = self.sampler
        if sampler and sampler.refresh(ego.observation.pose) and sampler.samples:
            ego = self._router.update_route(ego, sampler.samples) if self._router else ego
            self._drivable = sampler.samples.along(ego.course.path, ego.station)
            self._heeded_until = ego.time + HEEDED_SECONDS
        return ego
