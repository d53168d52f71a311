"""Showing the cast on the server. Everyone but the ego has no physics there, and is put where the stage says."""

import math
from typing import Any

import numpy as np

from forethought.core.errors import InputError
from forethought.core.frames import Pose, clearance
from forethought.envs.backend import shown_kind
from forethought.envs.carla.server import ROLE, Server
from forethought.scenarios.actors import EGO, Body
from forethought.scenarios.stage import Stage

SPAWN_TRIES = 4
BLUEPRINT_SIZES = {
    "vehicle.mini.cooper_s": (3.8, 2.0, 1.5),
    "vehicle.audi.a2": (3.7, 1.8, 1.5),
    "vehicle.mercedes.coupe_2020": (4.7, 1.8, 1.4),
    "vehicle.lincoln.mkz_2020": (4.9, 1.8, 1.5),
    "vehicle.lincoln.mkz": (4.9, 1.8, 1.5),
    "vehicle.nissan.patrol": (4.6, 1.9, 1.9),
    "vehicle.mercedes.sprinter": (5.9, 2.0, 2.6),
    "vehicle.carlamotors.carlacola": (5.2, 2.6, 2.5),
    "vehicle.carlamotors.european_hgv": (7.9, 2.9, 3.5),
    "vehicle.mitsubishi.fusorosa": (10.3, 3.9, 4.3),
    "static.prop.plasticbag": (0.4, 0.5, 0.5),
    "static.prop.constructioncone": (0.35, 0.35, 0.6),
    "static.prop.box01": (0.7, 0.7, 0.7),
    "static.prop.streetbarrier": (1.2, 0.4, 1.1),
    "static.prop.vendingmachine": (1.1, 0.9, 2.1),
    "static.prop.container": (1.9, 1.1, 1.7),
}
"""Rough sizes of blueprints worth preferring. A server does not tell a blueprint's size before it is spawned."""
FAMILIES = {
    "car": "vehicle.",
    "truck": "vehicle.",
    "bicycle": "vehicle.",
    "pedestrian": "walker.pedestrian.",
    "prop": "static.prop.",
}


def to_transform(carla: Any, pose: Pose, lift: float = 0.0) -> Any:
    """Our pose as a `carla.Transform` (y mirrored, yaw clockwise in degrees), raised by `lift` metres."""
    return carla.Transform(
        carla.Location(float(pose.x), float(-pose.y), float(pose.z + lift)),
        carla.Rotation(0.0, -math.degrees(pose.yaw), 0.0),
    )


def to_velocity(carla: Any, yaw: float, speed: float) -> Any:
    """A speed along one of our headings as a `carla.Vector3D`."""
    return carla.Vector3D(speed * math.cos(yaw), -speed * math.sin(yaw), 0.0)


class BlueprintSelector:
    """The server's blueprints, and the one that best shows a body."""

    def __init__(self, server: Server) -> None:
        self.library = server.world.get_blueprint_library()
        self.offered = sorted(blueprint.id for blueprint in self.library)

    def _is_two_wheeler(self, name: str) -> bool:
        blueprint = self.library.find(name)
        return blueprint.has_attribute("number_of_wheels") and blueprint.get_attribute("number_of_wheels").as_int() == 2

    def choose(self, body: Body, role: str = ROLE) -> Any:
        """The body's own blueprint if the server has it, or else the nearest in kind and size."""
        name = body.blueprint if body.blueprint in self.offered else self._nearest(body)
        blueprint = self.library.find(name)
        for attribute, value in (("role_name", role), ("is_invincible", "false")):
            if blueprint.has_attribute(attribute):
                blueprint.set_attribute(attribute, value)
        return blueprint

    def _nearest(self, body: Body) -> str:
        kind = shown_kind(body)
        family = [name for name in self.offered if name.startswith(FAMILIES[kind])]
        family = [name for name in family if self._is_two_wheeler(name) == (kind == "bicycle")] or family
        if not family:
            raise InputError(f"the CARLA server has no blueprint that could show '{body.words}'")
        return min(
            family,
            key=lambda name: math.dist(BLUEPRINT_SIZES[name], body.size) if name in BLUEPRINT_SIZES else math.inf,
        )


def spawn(server: Server, blueprint: Any, pose: Pose, physics: bool, parent: int = 0) -> int:
    """A refused place is tried again higher up. The caller puts the actor where it belongs afterwards."""
    command = server.carla.command
    for attempt in range(SPAWN_TRIES):
        place = to_transform(server.carla, pose, 0.0 if parent else 0.4 + 6.0 * attempt + 30 * (not physics))
        request = command.SpawnActor(blueprint, place, parent) if parent else command.SpawnActor(blueprint, place)
        if not physics and not parent:
            request = request.then(command.SetSimulatePhysics(command.FutureActor, False))
        (response,) = server.client.apply_batch_sync([request])
        if not response.error:
            return response.actor_id
    raise RuntimeError(f"CARLA refused to spawn {blueprint.id} {SPAWN_TRIES} times: {response.error}")


class KinematicActors:
    """Keeps the server's actors in step with the stage's cast, the ego apart."""

    def __init__(self, server: Server, stage: Stage, blueprints: BlueprintSelector) -> None:
        self.server = server
        self.stage = stage
        self.blueprints = blueprints
        self.ids = np.zeros(len(stage.cast.actors), np.int64)
        """The server's id for each slot, or 0."""
        self._bodies: dict[int, Body | None] = {}
        self._last_sent = np.zeros_like(stage.cast.actors)
        self._collisions_off: set[int] = set()

    def commands(self) -> list[Any]:
        """Spawn and destroy what has come and gone, and return the commands that move the rest."""
        self._spawn_and_destroy()
        self._update_collisions()
        return self._move_commands()

    def _spawn_and_destroy(self) -> None:
        cast = self.stage.cast
        present = cast.actors["present"]
        gone = [slot for slot, body in self._bodies.items() if body is not cast.bodies[slot] or not present[slot]]
        self.server.destroy(self.ids[gone].tolist())
        for slot in gone:
            del self._bodies[slot]
            self.ids[slot] = 0
            self._collisions_off.discard(slot)
        for slot in np.flatnonzero(present & (self.ids == 0)).tolist():
            if slot != EGO and (body := cast.bodies[slot]):
                self.ids[slot] = spawn(self.server, self.blueprints.choose(body), cast.pose(slot), physics=False)
                self._bodies[slot] = body
                # NaN equals nothing, so the new actor counts as moved.
                self._last_sent["x"][slot] = np.nan

    def _move_commands(self) -> list[Any]:
        carla = self.server.carla
        actors = self.stage.cast.actors
        commands = []
        moved = actors["present"] & (
            (actors["x"] != self._last_sent["x"])
            | (actors["y"] != self._last_sent["y"])
            | (actors["speed"] != self._last_sent["speed"])
        )
        moved[EGO] = False
        for slot, actor_id, (x, y, z, yaw, speed, _, _, height, *_) in zip(
            np.flatnonzero(moved).tolist(), self.ids[moved].tolist(), actors[moved].tolist(), strict=True
        ):
            body = self._bodies[slot]
            walks = body is not None and body.kind == "pedestrian"
            # A walker's origin is at its middle; a vehicle's or a prop's is on the ground.
            commands.append(
                carla.command.ApplyTransform(actor_id, to_transform(carla, Pose(x, y, yaw, z), height / 2 * walks))
            )
            if walks:
                commands.append(
                    carla.command.ApplyWalkerControl(actor_id, carla.WalkerControl(to_velocity(carla, yaw, 1.0), speed))
                )
            elif speed or self._last_sent["speed"][slot]:
                commands.append(carla.command.ApplyTargetVelocity(actor_id, to_velocity(carla, yaw, speed)))
        self._last_sent[:] = actors
        return commands

    def _update_collisions(self) -> None:
        """Rays hit only what collides, so a thing that is not solid stays solid until the ego is about to touch it."""
        cast = self.stage.cast
        for slot in np.flatnonzero(cast.actors["present"] & ~cast.actors["solid"]).tolist():
            close = clearance(cast.box(EGO), cast.box(slot)) < 2.0 + 0.1 * abs(self.stage.ego.speed)
            if close != (slot in self._collisions_off) and (actor := self.server.world.get_actor(int(self.ids[slot]))):
                actor.set_collisions(not close)
                self._collisions_off ^= {slot}
