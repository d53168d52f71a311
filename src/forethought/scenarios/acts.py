"""An act as a file describes it: actors and a script that begin and end together."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from forethought.core.errors import InputError, suggest
from forethought.core.frames import clearance
from forethought.io.documents import Many, Strict
from forethought.scenarios.actor_spec import ActorSpec
from forethought.scenarios.actors import EGO
from forethought.scenarios.behaviours.base import perform, spawn_actor
from forethought.scenarios.behaviours.moving import Appear, KeepBeside, Teleport, Vanish
from forethought.scenarios.behaviours.steps import Step
from forethought.scenarios.places import Spot, turns_named
from forethought.scenarios.stage import Act, Infraction, Script, Stage


@contextmanager
def error_context(part: str) -> Iterator[None]:
    """Put the name of a part of the file before the message of any `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{part}: {error}") from error


class Actor(ActorSpec):
    """An entry of a file's `actors`: one actor, with the name that others know it by and its own script."""

    name: str | None = None
    absent: bool = False
    """Until a storyboard adds it."""
    behaviour: Many[Step] = Field(default_factory=list)


def check_names_in_steps(stage: Stage, actors: Iterable[Actor]) -> None:
    """Call it once every act is prepared, since a step may name an actor of a later one."""
    known = {"ego", *stage.spawners}
    for step in (step for actor in actors for step in actor.behaviour):
        name = _actor_named_by(step)
        if name is not None and name not in known:
            raise InputError(f"behaviour: no actor is named '{name}': {suggest(name, known)}")


def _actor_named_by(step: Step) -> str | None:
    if isinstance(step, KeepBeside):
        return step.actor
    return step.after if isinstance(step, Teleport) else None


class ActSpec(Strict):
    """An entry of a file's `acts`. `opens_at`, `ends_at` and `clock_from` are the ego's stations along its route."""

    opens_at: float = 0.0
    ends_at: float | None = None
    timeout: Annotated[float, Field(gt=0)] | None = None
    """Seconds from `clock_from` until the act is torn down, at the price of an infraction."""
    clock_from: float = 0.0
    actors: Many[Actor] = Field(default_factory=list)
    script: Many[Step] = Field(default_factory=list)

    def _prepare(self, stage: Stage, prefix: str) -> list[str]:
        """Find every place and check every step, so that nothing fails to happen later. Returns the actors' names."""
        names = [actor.name or f"{prefix}actors[{number}]" for number, actor in enumerate(self.actors)]
        for name, actor in zip(names, self.actors, strict=True):
            with error_context(name):
                if name in stage.spawners:
                    raise InputError("the name is taken")
                spot = stage.spot(actor, actor.body().size[1])

                def spawn(elsewhere: Spot | None, actor: Actor = actor, spot: Spot = spot) -> int:
                    return spawn_actor(stage, actor, elsewhere or spot)

                stage.stations[name] = spot.station
                stage.spawners[name] = spawn
                if actor.turns:
                    stage.turns[name] = turns_named(actor.turns)
                for step in actor.behaviour:
                    step.check(stage, name)
        with error_context("script"):
            for step in self.script:
                if step.needs_actor:
                    raise InputError(f"{type(step).__name__} belongs in an actor's `behaviour`")
                step.check(stage, "")
        return names

    def _begin(self, stage: Stage, act: Act, names: list[str]) -> None:
        act.scripts.append(perform(self.script, stage, ""))
        for name, actor in zip(names, self.actors, strict=True):
            if not actor.absent and not any(isinstance(step, Appear) for step in actor.behaviour):
                slot = stage.slots[name] = stage.spawners[name](None)
                if actor.solid and not stage.ticks and clearance(stage.cast.box(EGO), stage.cast.box(slot)) < 0:
                    raise InputError(f"{name}: starts inside the ego")
            act.scripts.append(perform(actor.behaviour, stage, name))
            act.on_end(Vanish().play, stage, name)

    def open(self, stage: Stage, act: Act) -> None:
        """Begin now, as part of a running act. The stations and the timeout are not used."""
        self._begin(stage, act, self._prepare(stage, ""))

    def schedule(self, stage: Stage, prefix: str) -> None:
        """Check the act now, and begin it when the ego reaches `opens_at`. Unnamed actors get `prefix`."""
        act = Act()
        names = self._prepare(stage, prefix)

        def run_act() -> Script:
            self._begin(stage, act, names)
            act.on_end(stage.timed_acts.discard, act)
            deadline = None
            while self.ends_at is None or stage.station < self.ends_at:
                if self.timeout and deadline is None and max(stage.station, 0.0) >= self.clock_from:
                    deadline = stage.time + self.timeout
                    stage.timed_acts.add(act)
                if deadline and stage.time >= deadline:
                    stage.pending_infractions.append(
                        Infraction("scenario_timeouts", stage.time, "timed out a scenario")
                    )
                    break
                yield
            act.over = True

        act.scripts.append(run_act())
        stage.schedule(act, self.opens_at)
