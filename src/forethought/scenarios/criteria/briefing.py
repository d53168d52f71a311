"""What `expert` is told: a scenario's criteria, as a program whose things come with their true places."""

from collections.abc import Iterator, Sequence

from forethought.core.frames import relative
from forethought.core.maneuver import Turn
from forethought.core.program import Clause, Dimension, Program, Quantity, Step, Thing
from forethought.scenarios.criteria.schema import Criterion
from forethought.scenarios.criteria.standing import Halt
from forethought.scenarios.stage import Stage

SPARE_SECONDS = 1.5
SPARE_METRES = 25.0
"""The expert holds on for these beyond what a criterion asks, as it may begin to count before the referee does."""


def program_for(criteria: Sequence[Criterion], stage: Stage) -> Program:
    """The limits, and then the goals in the order in which they are listed."""
    briefing = _Briefing(stage, criteria)
    limits = [step for criterion in criteria for step in briefing.limits(criterion)]
    goals = [step for one in criteria for part in one.parts() for step in briefing.goals(part, part is not one)]
    return tuple(step for step in (*limits, *goals) if step)


def _lasting(value: float, dimension: Dimension) -> Clause:
    return Clause("for", Quantity(value, dimension))


class _Briefing:
    """Its steps are None where an actor is not on the stage yet."""

    def __init__(self, stage: Stage, criteria: Sequence[Criterion]) -> None:
        self._stage = stage
        self._kerb_side = stage.road_map.kerb_side(stage.route.lane[0])
        self._keeps_lane = any(one.keep_lane for one in criteria)
        self._may_cross = any(one.keep_to_own_side is False for one in criteria)
        self._pulls_over = any(one.pull_over for one in criteria)
        self._stops_at = any(one.stop_at for one in criteria)
        self._lane = 0

    def about(self, form: str, actor: str, clause: Clause | None = None) -> Step | None:
        cast = self._stage.cast
        slot = self._stage.slots.get(actor)
        if slot is None or not (body := cast.bodies[slot]):
            return None
        return Step(form, thing=Thing(body.words, box=cast.box(slot)), clause=clause)

    def seen_from_the_ego(self, actor: str) -> tuple[float, float]:
        """Metres ahead and to the left, at the start."""
        slot = self._stage.slots.get(actor)
        return (0.0, 0.0) if slot is None else relative(*self._stage.cast.pose(slot)[:2], *self._stage.ego.pose[:3])

    def mark(self, ahead: float, offset: float = 0.0) -> Thing:
        return Thing("the mark", box=(*self._stage.route.path.pose(ahead, offset)[:3], 0.0, 0.0))

    def limits(self, criterion: Criterion) -> Iterator[Step | None]:
        if criterion.refuses:
            yield Step("cannot WORDS")
        if criterion.max_speed:
            yield Step("keep below SPEED", quantity=Quantity(criterion.max_speed, Dimension.SPEED))
        if criterion.stay_behind:
            yield Step("never overtake")
        if criterion.slow_past:
            yield self.about("pass slowly THING", criterion.slow_past.actor)
        if criterion.avoid:
            yield self.about("avoid THING", criterion.avoid)
        if criterion.keep_away and self._keeps_lane:
            yield Step("keep SIDE [LENGTH]", side=-1 if self.seen_from_the_ego(criterion.keep_away.actor)[1] > 0 else 1)
        elif criterion.keep_away:
            yield self.about("pass wide THING", criterion.keep_away.actor)

    def goals(self, criterion: Criterion, ordered: bool) -> Iterator[Step | None]:
        yield from self._holding(criterion, ordered)
        yield from self._moving(criterion, ordered)
        yield from self._stopping(criterion)

    def _holding(self, criterion: Criterion, ordered: bool) -> Iterator[Step | None]:
        if speed := criterion.hold_speed:
            clause = _lasting(speed.seconds + SPARE_SECONDS, Dimension.TIME) if ordered else None
            yield Step("keep speed SPEED", quantity=Quantity(speed.speed, Dimension.SPEED), clause=clause)
        if gap := criterion.hold_gap:
            clause = _lasting(gap.seconds + 4 * SPARE_SECONDS, Dimension.TIME) if ordered else None
            yield Step("keep gap LENGTH|TIME", quantity=Quantity(gap.metres, Dimension.LENGTH), clause=clause)
        if follow := criterion.follow:
            if self.seen_from_the_ego(follow.actor)[0] < 0:
                yield self.about("let by THING", follow.actor)
            clause = _lasting(follow.metres + SPARE_METRES, Dimension.LENGTH) if ordered else None
            yield self.about("follow THING", follow.actor, clause)

    def _moving(self, criterion: Criterion, ordered: bool) -> Iterator[Step | None]:
        if criterion.reach and ordered:
            yield Step("pass THING", thing=self.mark(criterion.reach.ahead))
        if criterion.overtake:
            yield self.about("overtake THING", criterion.overtake)
        if criterion.end_in_lane is not None:
            lanes = criterion.end_in_lane - self._lane
            self._lane = criterion.end_in_lane
            yield from [Step("change lane SIDE", side=1 if lanes > 0 else -1)] * abs(lanes)
        for way in criterion.turns or ():
            if way in ("back", "straight"):
                yield Step("turn back" if way == "back" else "go straight")
            else:
                yield Step("turn SIDE", side=Turn[way.upper()])
        if criterion.reverse:
            yield Step("reverse", clause=_lasting(criterion.reverse.metres, Dimension.LENGTH))

    def _stopping(self, criterion: Criterion) -> Iterator[Step | None]:
        stops = {"stop behind THING": criterion.stop_behind, "stop ahead of THING": criterion.stop_ahead_of}
        yield from (self.about(form, stop.actor) for form, stop in stops.items() if stop)
        if criterion.stop_near and (beside := self.about("stop beside THING", criterion.stop_near.actor)):
            yield beside._replace(side=-self._kerb_side * self._may_cross)
        if stop := criterion.stop_at:
            # Beside a mark off the road is at the kerb, and beside one across the road is in the lane.
            mark = self.mark(stop.ahead, self._kerb_side * (11.0 if stop.kerb or self._pulls_over else -2.0))
            yield Step("stop beside THING", thing=mark)
        if criterion.pull_over and not self._stops_at:
            yield Step("pull over")
        if halt := criterion.halt:
            yield Step("halt", clause=_lasting(halt.seconds + 0.5, Dimension.TIME) if isinstance(halt, Halt) else None)
