"""Finding the thing that a task names among those that have been seen: by its words, side, order and neighbours."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from forethought.control.ego import Ego
from forethought.core.observation import UNNAMED
from forethought.core.program import LAST, THAT_ONE, Thing
from forethought.tasks.landmarks import BY_THE_COURSE, REGIONS, Landmark, landmark, landmarks_of

LIKELY_MEANT = 0.3
"""Below even odds, so that a synonym passes. The best match in view wins, and a better one takes its place."""
SURELY_MEANT = 0.6
"""Above this, and about as good as the best, a second match makes the task ambiguous."""
CERTAINLY_MEANT = 0.8
"""Above this, it does not wait for things further on to be made out."""
SMALL = 1.0
"""Metres."""
TO_ONE_SIDE = 1.2
"""Metres from the course, beyond which a thing is on the left or on the right."""
NEIGHBOURS = 25.0
"""Metres, within which one thing is near another."""
IN_VIEW = 120.0
"""Metres ahead."""

Matches = Callable[[Iterable[str], str], dict[str, float]]
"""For each thing's words, the probability that it is what a phrase names."""


class ReferenceResolver:
    """Call `look` once a step. It remembers what has been passed, since that still counts for "the third"."""

    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        self._passed: dict[int, Landmark] = {}
        self._ego: Ego
        self._tracks: np.ndarray
        self._seen: list[Landmark] | None = None

    def look(self, ego: Ego, tracks: np.ndarray | None = None) -> None:
        """Again, with no tracks, whenever the course changes."""
        self._ego = ego
        self._tracks = self._tracks if tracks is None else tracks
        self._seen = None

    @property
    def seen(self) -> list[Landmark]:
        """Everything that is tracked, in the order of the course."""
        if self._seen is None:
            self._seen = sorted(landmarks_of(self._ego, self._tracks))
        return self._seen

    def standing(self, slower_than: float = 0.0, reach: float = BY_THE_COURSE) -> list[Landmark]:
        """What stands by the course or stood there when it was passed, and what is known to move slower than given."""
        ego = self._ego
        tracks = self._tracks
        slow = (tracks["standing"] > 0.15) | ((abs(tracks["speed"]) < slower_than) & (tracks["sightings"] > 2))
        ids = set(tracks["id"][slow].tolist())
        present = {one.track: one for one in self.seen if one.track in ids}
        self._passed |= {one.track: one for one in present.values() if one.station < ego.station}
        gone = [landmark(ego, one.box, one.words) for track, one in self._passed.items() if track not in present]
        found = [*present.values(), *gone]
        return sorted(one for one in found if abs(one.offset) < reach and one.station < ego.station + IN_VIEW)

    def fit(self, things: Iterable[Landmark], named: str) -> dict[str, float]:
        """By the things' words."""
        words = dict.fromkeys(one.words for one in things)
        return dict.fromkeys(words, 1.0) if named == THAT_ONE else self.matches(words, named)

    def candidates(self, thing: Thing, pool: list[Landmark], beyond: float, passed_too: bool = False) -> list[Landmark]:
        """What it may mean, past a station: none yet, one, or several different things that fit equally.

        Things that fit equally come in the pool's order.
        """
        if thing.box:
            return [self._true_place_of(thing)]
        counted = thing.rank > 1 or thing.relation or passed_too
        first = beyond if counted else max(beyond, self._ego.station)
        things = [one for one in self._narrowed(thing, pool) if one.station > first or thing.place == "behind us"]
        fit = self.fit(things, thing.words)
        best = max(fit.values(), default=0.0)
        # A doubtful match is not settled for while something large further on has yet to be made out.
        undecided = any(one.words == UNNAMED and max(one.box[3:]) > SMALL for one in things)
        if best <= (CERTAINLY_MEANT if undecided else LIKELY_MEANT):
            return []
        if thing.rank or thing.relation:
            alike = [one for one in things if fit[one.words] >= min(0.5, 0.7 * best)]
            return alike[-1:] if thing.rank == LAST else alike[max(thing.rank, 1) - 1 :][:1]
        close = [one for one in things if fit[one.words] >= min(best, max(best - 0.08, SURELY_MEANT))]
        first_of_each: dict[str, Landmark] = {}
        for one in close:
            first_of_each.setdefault(one.words, one)
        return sorted(first_of_each.values(), key=lambda one: -fit[one.words])

    def every(self, thing: Thing, beyond: float = -math.inf) -> list[Landmark]:
        """All that surely are such a thing, moving or not. For "the second" and the like, that one alone."""
        pool = [one for one in self.seen if abs(one.offset) < 2 * BY_THE_COURSE]
        if thing.rank or thing.relation or thing.box or thing.words == THAT_ONE:
            return self.candidates(thing, pool, beyond, passed_too=True)[:1]
        things = self._narrowed(thing, pool)
        fit = self.fit(things, thing.words)
        return [one for one in things if fit[one.words] > 0.5]

    def region(self, thing: Thing) -> str:
        """The words of the scenery that it certainly names, or else none."""
        fit = {} if thing.words == THAT_ONE or thing.relation or thing.rank > 1 else self.matches(REGIONS, thing.words)
        return max((words for words in fit if fit[words] > CERTAINLY_MEANT), key=fit.__getitem__, default="")

    def _narrowed(self, thing: Thing, pool: list[Landmark]) -> list[Landmark]:
        """Those in the right place that are not ruled out. With a relation, the nearest to the anchor is first."""
        things = [one for one in pool if _is_in_place(self._ego, one, thing.place)]
        if thing.unlike:
            fit = self.fit(things, thing.unlike)
            ruled_out = max(0.5, 0.9 * max(fit.values(), default=0.0))
            things = [one for one in things if fit[one.words] < ruled_out]
        if not thing.relation:
            return things
        anchors = self.candidates(Thing(thing.anchor), self.standing(math.inf), -math.inf, passed_too=True)
        if not anchors:
            return []
        anchor = anchors[0]
        apart = {one: math.dist(one.box[:2], anchor.box[:2]) for one in things if one.box != anchor.box}
        related = {
            "after": lambda one: one.station > anchor.station,
            "before": lambda one: one.station < anchor.station,
            "near": lambda one: apart[one] < NEIGHBOURS,
        }[thing.relation]
        return sorted(filter(related, apart), key=apart.__getitem__)

    def _true_place_of(self, thing: Thing) -> Landmark:
        """Where it was said to be, unless one with its very words has moved from there."""
        assert thing.box
        place = thing.box[:2]
        moved = set(self._tracks["id"][(self._tracks["travelled"] > 1) | (self._tracks["top_speed"] > 0)].tolist())
        alike = [one for one in self.seen if one.words == thing.words]
        nearest = min(alike, key=lambda one: math.dist(one.box[:2], place), default=None)
        if nearest and (nearest.track in moved or math.dist(nearest.box[:2], place) < SMALL):
            return nearest
        return landmark(self._ego, thing.box, thing.words)


def _is_in_place(ego: Ego, one: Landmark, place: str) -> bool:
    return {
        "": True,
        "on the left": one.offset > TO_ONE_SIDE,
        "on the right": one.offset < -TO_ONE_SIDE,
        "oncoming": math.cos(one.heading) < -0.5,
        "behind us": one.station < ego.station,
    }[place]
