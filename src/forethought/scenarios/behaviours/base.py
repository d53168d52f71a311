"""What a behaviour is, and how a script of them is performed."""

import math
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from forethought.core.errors import InputError
from forethought.core.frames import Pose
from forethought.io.documents import Strict
from forethought.maps.roadmap import LanePlace
from forethought.scenarios.actor_spec import ActorSpec
from forethought.scenarios.actors import HEADWAY
from forethought.scenarios.conditions import Condition
from forethought.scenarios.places import AnyCase, Spot, turns_named
from forethought.scenarios.stage import Script, Stage

Positive = Annotated[float, Field(ge=1e-6)]
"""Far enough from zero to divide by."""
Heeds = Annotated[Literal["all", "actors", "nothing"], AnyCase]
"""What a driver reacts to. `actors` keeps its distance but ignores lights, signs and the right of way."""


class Behaviour(Strict):
    """One step of a script. Subclass it to add your own, and name that in a file as `module:Class`."""

    needs_actor: ClassVar[bool] = True
    """Whether it belongs in an actor's `behaviour`. If not, it may also stand in a `script`, with no actor."""
    while_absent: ClassVar[bool] = False
    """Whether it can be played while its actor is off the stage."""

    def check(self, stage: Stage, actor: str) -> None:
        """Raise `InputError` before the episode starts if the step cannot be played."""

    def play(self, stage: Stage, actor: str) -> Script | None:
        """Act on the stage. A step that takes time is a generator, and yields once for each tick."""
        raise NotImplementedError


def perform(steps: Sequence[Behaviour], stage: Stage, actor: str) -> Script:
    """Play steps one after another. `actor` is the name of the one that they belong to, or empty."""
    for step in steps:
        if step.needs_actor and actor not in stage.slots and not step.while_absent:
            raise InputError(f"'{actor}' is absent, so it cannot {type(step).__name__}: put `appear` first")
        yield from step.play(stage, actor) or ()


def set_heeds(driver: np.void, heeds: Heeds) -> None:
    """Write a file's `heeds` into a row of the cast's drivers."""
    driver["heeds_actors"] = heeds != "nothing"
    driver["heeds_rules"] = heeds == "all"


def faces_along(stage: Stage, pose: Pose, lane: LanePlace) -> bool:
    """Whether a pose is within about 25 degrees of the way that a lane runs."""
    return math.cos(stage.road_map.pose(lane).yaw - pose.yaw) > 0.9


def spawn_actor(stage: Stage, spec: ActorSpec, spot: Spot, plan: Sequence[int] = ()) -> int:
    """Add an actor. With a speed it keeps that speed: along its lane if it faces that way, or else straight ahead."""
    slot = stage.cast.add(spec.body(), spot.pose, spec.speed)
    driver = stage.cast.drivers[slot]
    driver["target_speed"] = spec.speed
    driver["accelerate"] = 2.5
    driver["brake"] = 3.0
    set_heeds(driver, "all")
    driver["headway"] = HEADWAY
    if spot.lane and faces_along(stage, spot.pose, spot.lane) and spec.speed and spec.body().kind != "pedestrian":
        stage.put_on_lane(slot, spot.lane, turns_named(spec.turns) if spec.turns else None, plan)
    return slot


class Wait(Behaviour, Condition):
    """Hold up the script until its condition holds."""

    needs_actor: ClassVar[bool] = False

    def check(self, stage: Stage, actor: str) -> None:
        if self.concerns_actor() and not actor:
            raise InputError("this `wait` is about an actor, so it belongs in an actor's `behaviour`")

    def play(self, stage: Stage, actor: str) -> Script:
        return self.wait(stage, actor)
