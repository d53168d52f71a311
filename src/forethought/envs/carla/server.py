"""Talking to a CARLA server safely: connecting, loading a map, and putting things back."""

import gzip
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from forethought.core.errors import InputError, RunStopped, Unavailable
from forethought.core.vehicle import TICK
from forethought.envs.settings import CarlaSettings
from forethought.maps.roadmap import RoadMap

ROLE = "forethought"
"""An attribute of every actor that we spawn, so that those left by a killed run can be told from the user's."""
GENERATED = "OpenDriveMap"


class ServerLost(RunStopped):
    """The server stopped answering or sending. The client that saw this cannot be used again."""


def client_library() -> Any:
    """The `carla` module, which is optional. If it is missing, the error says how to install it."""
    try:
        import carla
    except ImportError as error:
        raise Unavailable(
            "the CARLA back end needs `pip install 'carla>=0.9.16'` (Python 3.11 or 3.12 on x86-64)"
        ) from error
    return carla


def listening(settings: CarlaSettings) -> bool:
    """Whether anything accepts a connection at the address, within two seconds."""
    try:
        socket.create_connection((settings.host, settings.port), timeout=2).close()
    except OSError:
        return False
    return True


class Server:
    """Remembers how it found the server. Once a call has timed out, make a new one: a client never recovers."""

    def __init__(self, settings: CarlaSettings) -> None:
        self.carla = client_library()
        self.settings = settings
        self.lost = False
        self.address = f"{settings.host}:{settings.port}"
        if not listening(settings):
            raise Unavailable(f"no CARLA server is listening at {self.address}")
        with self.calling():
            self.client = self.carla.Client(settings.host, settings.port, 2)
            self.client.set_timeout(settings.timeout)
            # Before anything else: another version's world state can crash the process.
            theirs = self.client.get_server_version()
            ours = self.client.get_client_version()
            if theirs != ours and not settings.any_version:
                raise Unavailable(
                    f"the CARLA server is {theirs} and its client is {ours}; for a source build, set carla.any_version"
                )
            self.world = self.client.get_world()
            self._found_settings = self.world.get_settings()
            self._found_weather = self.world.get_weather()
            self._found_map: tuple[str, str] | None = None

    @contextmanager
    def calling(self) -> Iterator[None]:
        """Wrap calls to the client in this. It turns a time-out or a closed port into `ServerLost`."""
        try:
            yield
        except RuntimeError as error:
            if isinstance(error, RunStopped) or not ("time-out" in str(error) or not listening(self.settings)):
                self.lost |= isinstance(error, ServerLost)
                raise
            self.lost = True
            raise ServerLost(f"the CARLA server at {self.address} stopped answering") from error

    def take_control(self, rendering: bool) -> None:
        """Make the world synchronous, with our `TICK`. `rendering` turns rendering on if it was off."""
        settings = self.world.get_settings()
        settings.synchronous_mode = True
        settings.fixed_delta_seconds = TICK
        settings.substepping = True
        settings.max_substep_delta_time = 0.01
        settings.max_substeps = 10
        settings.no_rendering_mode = settings.no_rendering_mode and not rendering
        settings.spectator_as_ego = False
        self.world.apply_settings(settings)

    def remember_map(self) -> tuple[str, str]:
        """The loaded map's name and, if it was generated, its text."""
        loaded = self.world.get_map()
        name = loaded.name.rpartition("/")[2]
        current = name, loaded.to_opendrive() if name == GENERATED else ""
        self._found_map = self._found_map or current
        return current

    def load_map(self, road_map: RoadMap) -> None:
        """A town that the server has is loaded by name. Any other map is built from its OpenDRIVE."""
        towns = {path.rpartition("/")[2].lower(): path.rpartition("/")[2] for path in self.client.get_available_maps()}
        name = road_map.name.lower()
        if town := towns.get(name):
            wanted = town, ""
        elif name.startswith("town") and not name.startswith("town-") and "." not in name:
            raise InputError(f"the CARLA server has no {road_map.name}: install CARLA's additional maps")
        else:
            assert road_map.file
            content = road_map.file.read_bytes()
            if road_map.file.suffix.lower() == ".gz":
                content = gzip.decompress(content)
            wanted = GENERATED, content.decode("utf-8-sig")
        if self.remember_map() != wanted or self.settings.reload:
            self._load(*wanted)

    def _load(self, name: str, opendrive: str) -> None:
        self.client.set_timeout(self.settings.loading_timeout)
        if opendrive:
            # Walls along the road would be in every scan.
            shape = self.carla.OpendriveGenerationParameters(wall_height=0.0, enable_pedestrian_navigation=False)
            self.world = self.client.generate_opendrive_world(opendrive, shape, False)
        else:
            self.world = self.client.load_world(name, False)
        self.client.set_timeout(self.settings.timeout)

    def destroy(self, actors: list[int]) -> None:
        """By id and in a batch, which works even for an actor that no tick has shown yet."""
        if actors:
            self.client.apply_batch_sync([self.carla.command.DestroyActor(actor) for actor in actors])

    def remove_leftovers(self) -> None:
        """Destroy every actor that has our `ROLE`, and whatever carries one of our sensors."""
        # A client that joins a synchronous world sees no actor before a tick.
        if self.world.get_settings().synchronous_mode:
            self.world.tick()
        else:
            self.world.wait_for_tick()
        actors = list(self.world.get_actors())
        sensors = [
            actor
            for actor in actors
            if actor.type_id.startswith("sensor.") and actor.attributes.get("role_name") == ROLE
        ]
        parents = {sensor.parent.id for sensor in sensors if sensor.parent}
        others = [
            actor.id
            for actor in actors
            if actor not in sensors and (actor.attributes.get("role_name") == ROLE or actor.id in parents)
        ]
        self.destroy([sensor.id for sensor in sensors] + others)

    def restore(self, town: bool) -> None:
        """Every further call to a lost server would cost a whole time-out, so none is made."""
        if self.lost:
            return
        with self.calling():
            self.world = self.client.get_world()
            self.remove_leftovers()
            self.world.freeze_all_traffic_lights(False)
            if town and self._found_map and self.remember_map() != self._found_map:
                self._load(*self._found_map)
            self.world.set_weather(self._found_weather)
            self.world.apply_settings(self._found_settings)
