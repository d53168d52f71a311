"""A storyboard at run time: acts and events that start on triggers, and whose actions are our behaviours."""

import math
import operator
from collections import deque
from collections.abc import Callable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from forethought.core.errors import suggest
from forethought.core.frames import clearance, extents, relative
from forethought.core.vehicle import TICK
from forethought.io.documents import Many, Strict
from forethought.scenarios.behaviours.base import perform
from forethought.scenarios.behaviours.steps import Step
from forethought.scenarios.stage import Script, Stage

RULES = {
    "greaterThan": operator.gt,
    "lessThan": operator.lt,
    "greaterOrEqual": operator.ge,
    "lessOrEqual": operator.le,
    "equalTo": lambda a, b: abs(a - b) < 1e-6,
    "notEqualTo": lambda a, b: abs(a - b) >= 1e-6,
}
EDGES = ("none", "rising", "falling", "risingOrFalling")
STANDBY = "standbyState"
RUNNING = "runningState"
COMPLETE = "completeState"
TRANSITIONS = {"startTransition": RUNNING, "endTransition": COMPLETE, "stopTransition": COMPLETE}


class Check(Strict):
    """A measure of some entities, compared with a value."""

    measure: Literal[
        "time", "state", "travelled", "standing", "speed", "cartesianDistance", "longitudinal", "lateral", "headway"
    ]
    rule: str = "greaterOrEqual"
    value: float = 0.0
    entities: list[str] = Field(default_factory=lambda: [""])
    all: bool = False
    other: str = ""
    """An entity, or for `state` an element as `type name`."""
    state: str = ""
    point: tuple[float, float] | None = None
    freespace: bool = False
    delay: float = 0.0
    edge: Literal["none", "rising", "falling", "risingOrFalling", "latched"] = "none"

    @model_validator(mode="after")
    def _can_be_measured(self) -> Self:
        if self.rule not in RULES:
            raise ValueError(f"unknown rule '{self.rule}': {suggest(self.rule, RULES)}")
        if self.measure not in ("time", "travelled", "standing", "speed") and not (self.other or self.point):
            raise ValueError(f"the measure '{self.measure}' needs `other` or `point`")
        return self


Trigger = Many[Many[Check]]
"""Fires when all the checks of any one group hold."""


class Deed(Strict):
    """An OpenSCENARIO `<Action>`: scripts that run side by side. It is complete when all have ended."""

    name: str
    scripts: dict[str, Annotated[Many[Step], Field(min_length=1)]]
    """By actor."""


class Event(Strict):
    """Actions that start together on a trigger, up to `times` times. With no trigger, they start at once."""

    name: str
    overwrites: bool = True
    times: Annotated[int, Field(ge=1)] = 1
    start: Trigger | None = None
    actions: Many[Deed]


class StoryAct(Strict):
    """An OpenSCENARIO `<Act>`: maneuvers, each a list of events, that run from one trigger until another."""

    name: str
    start: Trigger | None = None
    stop: Trigger = Field(default_factory=list)
    maneuvers: Many[Many[Event]] = Field(default_factory=list)


class Storyboard(Strict):
    """A scenario's `storyboard`: acts that run side by side until `stop` fires. `stage.story` has its state."""

    acts: Many[StoryAct]
    stop: Trigger = Field(default_factory=list)

    def play(self, stage: Stage) -> Script:
        return _Performance(self, stage).run()


class _Performance:
    def __init__(self, board: Storyboard, stage: Stage) -> None:
        self.board = board
        self.stage = stage
        self.states: dict[str, tuple[str, int]] = {}
        """By `type name`: the state, and the tick at which it was entered."""
        self.travelled: dict[str, float] = {}
        self.standing: dict[str, float] = {}

    def run(self) -> Script:
        stage = self.stage
        stops = self._armed(self.board.stop)
        acts = [self._act(act) for act in self.board.acts]
        self._stopped = 0
        while not stops():
            for name, slot in stage.slots.items():
                speed = abs(float(stage.cast.actors["speed"][slot]))
                self.travelled[name] = self.travelled.get(name, 0.0) + speed * TICK
                self.standing[name] = self.standing.get(name, 0.0) + TICK if speed < 0.1 else 0.0
            acts = [act for act in acts if next(act, StopIteration) is not StopIteration]
            if self.board.acts and self._stopped == len(self.board.acts):
                break
            if not self.board.stop and all(
                self.states.get(f"act {act.name}", ("",))[0] == COMPLETE for act in self.board.acts
            ):
                stage.story = "complete"
            yield
        stage.story = "stopped"

    def _set(self, element: str, state: str) -> None:
        self.states[element] = state, self.stage.ticks

    def _act(self, act: StoryAct) -> Script:
        starts = self._armed(act.start)
        stops = self._armed(act.stop)
        while not starts():
            yield
        self._set(f"act {act.name}", RUNNING)
        maneuvers = [self._maneuver(events) for events in act.maneuvers]
        while not stops():
            unfinished = [one for one in maneuvers if next(one, StopIteration) is not StopIteration]
            # An act with no maneuver is there to be waited for, up to its stop trigger.
            if not unfinished and (maneuvers or not act.stop):
                self._set(f"act {act.name}", COMPLETE)
            maneuvers = unfinished
            yield
        self._set(f"act {act.name}", COMPLETE)
        self._stopped += 1

    def _maneuver(self, events: list[Event]) -> Script:
        triggers = [self._armed(event.start) for event in events]
        left = [event.times for event in events]
        running: dict[int, list[tuple[str, Script]]] = {}

        def end(number: int) -> None:
            for name, _ in running.pop(number):
                self._set(f"action {name}", COMPLETE)
            self._set(f"event {events[number].name}", STANDBY if left[number] else COMPLETE)
            triggers[number] = self._armed(events[number].start)

        while running or any(left):
            for number, event in enumerate(events):
                if left[number] and number not in running and triggers[number]():
                    actors = {actor for deed in event.actions for actor in deed.scripts}
                    for other in list(running) if event.overwrites else ():
                        # As ScenarioRunner plays them, an event displaces only one that it would conflict with.
                        if _kinds(event, actors) & _kinds(events[other], actors):
                            end(other)
                    left[number] -= 1
                    running[number] = [(deed.name, self._deed(deed)) for deed in event.actions]
                    self._set(f"event {event.name}", RUNNING)
            for number in list(running):
                running[number] = [
                    (name, script)
                    for name, script in running[number]
                    if next(script, StopIteration) is not StopIteration
                ]
                if not running[number]:
                    end(number)
            yield

    def _deed(self, deed: Deed) -> Script:
        stage = self.stage
        self._set(f"action {deed.name}", RUNNING)
        stage.story_log.append((stage.time, deed.name))
        scripts = {actor: perform(steps, stage, actor) for actor, steps in deed.scripts.items()}
        while scripts := {
            actor: script for actor, script in scripts.items() if next(script, StopIteration) is not StopIteration
        }:
            yield
            scripts = {actor: script for actor, script in scripts.items() if actor in stage.slots}
        self._set(f"action {deed.name}", COMPLETE)

    def _armed(self, trigger: Trigger | None) -> Callable[[], bool]:
        """To be called once a tick. No trigger fires at once, and an empty one never."""
        groups = [[self._watching(check) for check in group] for group in ([[]] if trigger is None else trigger)]
        # Lists, not generators: every check must see every tick.
        return lambda: any([all([holds() for holds in group]) for group in groups])  # noqa: C419

    def _watching(self, check: Check) -> Callable[[], bool]:
        before = False
        delayed = deque[bool]()
        ticks = round(check.delay / TICK)

        def holds() -> bool:
            nonlocal before
            results = [self._holds(check, entity) for entity in check.entities]
            now = all(results) if check.all else any(results)
            edges = {
                "rising": now and not before,
                "falling": before and not now,
                "risingOrFalling": now != before,
                "latched": now or before,
            }
            delayed.append(edges.get(check.edge, now))
            before = delayed[-1] if check.edge == "latched" else now
            return len(delayed) > ticks and delayed.popleft()

        return holds

    def _holds(self, check: Check, entity: str) -> bool:
        stage = self.stage
        if check.measure == "state":
            state, since = self.states.get(check.other, (STANDBY, 0))
            return state == check.state or (state == TRANSITIONS.get(check.state) and stage.ticks - since <= 1)
        if check.measure == "time":
            return RULES[check.rule](stage.time, check.value)
        if entity not in stage.slots or (check.other and check.other not in stage.slots):
            return False
        return RULES[check.rule](self._measure(check, entity), check.value)

    def _measure(self, check: Check, entity: str) -> float:
        cast = self.stage.cast
        slot = self.stage.slots[entity]
        own = cast.box(slot)
        speed = float(cast.actors["speed"][slot])
        if check.measure in ("travelled", "standing", "speed"):
            return {
                "travelled": self.travelled.get(entity, 0.0),
                "standing": self.standing.get(entity, 0.0),
                "speed": speed,
            }[check.measure]
        other = (*check.point, 0.0, 0.0, 0.0) if check.point else cast.box(self.stage.slots[check.other])
        if check.measure == "cartesianDistance":
            return max(clearance(own, other), 0.0) if check.freespace else math.dist(own[:2], other[:2])
        axis = int(check.measure == "lateral")
        bodies = extents(*other[3:], other[2] - own[2])[axis] + own[3 + axis] / 2
        distance = max(abs(relative(*other[:2], *own[:3])[axis]) - bodies * check.freespace, 0.0)
        return distance / max(speed, 1e-6) if check.measure == "headway" else distance


SPEED_STEPS = ("Move", "Drive", "Brake", "Meet")


def _kinds(event: Event, actors: set[str]) -> set[tuple[str, str]]:
    """What an event controls, of the given actors: each one's speed, or something else."""
    steps = (
        (actor, type(one[0]).__name__)
        for deed in event.actions
        for actor, one in deed.scripts.items()
        if actor in actors
    )
    return {(actor, "speed" if name in SPEED_STEPS else name) for actor, name in steps}
