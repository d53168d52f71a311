"""What a behaviour is, and how a script of them is performed."""

import math
from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from forethought.core.errors import InputError
from forethought.io.documents import Strict
from forethought.scenarios.actor_spec import ActorSpec
from forethought.scenarios.actors import HEADWAY
from forethought.scenarios.conditions import Condition
from forethought.scenarios.places import (
    Spot,
    turns_named,
)
from forethought.scenarios.stage import Script, Stage

Positive = Annotated[float, Field(ge=1e-6)]
"""Far enough from zero to divide by."""


class Behaviour(Strict):
    """One step of a script. Subclass it to add your own, and name that in a file as `module:Class`."""

    needs_actor: ClassVar[bool] = True
    while_absent: ClassVar[bool] = False

    def check(self, stage: Stage, actor: str) -> None:
        """Raise `InputError` before the episode starts if the step cannot be played."""

    def play(self, stage: Stage, actor: str) -> Script | None:
        """Act on the stage. A step that takes time is a generator, and yields once for each tick."""
        raise NotImplementedError


def perform(steps: Sequence[Behaviour], stage: Stage, actor: str) -> Script:
    for step in steps:
        if step.needs_actor and actor not in stage.slots and not step.while_absent:
            raise InputError(f"'{actor}' is absent, so it cannot {type(step).__name__}: put `appear` first")
        yield from step.play(stage, actor) or ()


def take_stage(stage: Stage, role: ActorSpec, spot: Spot, plan: Sequence[int] = ()) -> int:
    """Add an actor. With a speed it keeps that speed: along its lane if it faces that way, or else straight ahead."""
    slot = stage.cast.add(role.body(), spot.pose, role.speed)
    driver = stage.cast.drivers[slot]
    driver["target_speed"] = role.speed
    driver["accelerate"] = 2.5
    driver["brake"] = 3.0
    driver["heeds_actors"] = True
    driver["heeds_rules"] = True
    driver["headway"] = HEADWAY
    along = spot.lane and math.cos(stage.road_map.pose(spot.lane).yaw - spot.pose.yaw) > 0.9
    if spot.lane and along and role.speed and role.body().kind != "pedestrian":
        stage.put_on_lane(slot, spot.lane, turns_named(role.turns) if role.turns else None, plan)
    return slot


class Wait(Behaviour, Condition):
    needs_actor: ClassVar[bool] = False

    def check(self, stage: Stage, actor: str) -> None:
        if self.concerns_actor() and not actor:
            raise InputError("this `wait` is about an actor, so it belongs in an actor's `behaviour`")

    def play(self, stage: Stage, actor: str) -> Script:
        return self.wait(stage, actor)
