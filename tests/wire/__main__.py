"""python -m wire PORT [FAULT...]. It must have a process of its own: some client calls hold the GIL while they wait."""

import gzip
import itertools
import os
import selectors
import socket
import struct
import sys
import tempfile
import time
from pathlib import Path

import msgpack

from forethought.maps.catalog import load_map, map_files
from wire.world import BODIES, MAX_STEER_DEGREES, STREAM_TYPES, World

DEFAULT_SETTINGS = [False, False, [False], True, 0.01, 10, 0.0, True, 3000.0, 2000.0, True]
VOID = [[False]]
STATE_STREAM = 1
WORLD_STATE = 17
BOOL = 1
INT = 2
FLOAT = 3
STRING = 4
OPTICS = {"image_size_x": INT, "image_size_y": INT, "fov": FLOAT}
LIDAR = {
    "channels": INT,
    "points_per_second": INT,
    **dict.fromkeys(["range", "rotation_frequency", "upper_fov", "lower_fov"], FLOAT),
}
FIRST_MAP = "town-0"


def value(result):
    return [[1, result]]


def failure(message):
    return [[0, [message]]]


class Server:
    def __init__(self, port, faults):
        self.faults = dict(fault.partition("=")[::2] for fault in faults)
        self.maps = Path(self.faults["maps"]) if "maps" in self.faults else None
        self.selector = selectors.DefaultSelector()
        self.ids = itertools.count(10)
        self.folder = tempfile.mkdtemp(dir=".")
        self.settings = DEFAULT_SETTINGS
        self.weather = [5.0] * 14
        self.frozen = False
        self.frame = self.episode = self.spawns = self.cues = 0
        self.subscribers = {}
        self.late = []
        self.unknown = []
        self.new_streams = set()
        self.load(FIRST_MAP)
        self.stream_port = self.listen(0, self.accept_stream)
        self.listen(port, self.accept_calls)

    def load(self, name):
        self.name = name
        self.episode = self.episode + 1
        self.began = self.frame
        self.changed = True
        self.world = World(
            load_map(self.opendrive if name == "OpenDriveMap" else name, self.maps), self.ids, self.faults
        )

    def listen(self, port, accept):
        listener = socket.create_server(("127.0.0.1", port))

        def on_connection():
            connection = listener.accept()[0]
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            accept(connection)

        self.selector.register(listener, selectors.EVENT_READ, on_connection)
        return listener.getsockname()[1]

    def reading(self, connection, on_bytes):
        def on_readable():
            try:
                received = connection.recv(2**20)
                if received:
                    return on_bytes(received)
            except ConnectionError:
                pass
            self.selector.unregister(connection)
            self.subscribers.pop(connection, None)
            return connection.close()

        self.selector.register(connection, selectors.EVENT_READ, on_readable)

    def accept_stream(self, connection):
        self.reading(
            connection, lambda received: self.subscribers.update({connection: struct.unpack("<I", received)[0]})
        )

    def accept_calls(self, connection):
        unpacker = msgpack.Unpacker()

        def on_bytes(received):
            unpacker.feed(received)
            for _, number, method, (_, *arguments) in unpacker:
                if handler := getattr(self, f"on_{method}", None):
                    connection.sendall(msgpack.packb([1, number, None, handler(*arguments)]))
                else:
                    self.unknown.append(method)
                    connection.sendall(msgpack.packb([1, number, "unknown method", None]))
                if method == "tick_cue":
                    self.tick()

        self.reading(connection, on_bytes)

    def run(self):
        due = time.monotonic()
        while True:
            events = self.selector.select(0.005)
            for key, _ in events:
                key.data()
            while self.late and not events:
                self.send(*self.late.pop(0))
            if not self.settings[0] and time.monotonic() > due:
                due = time.monotonic() + 0.02
                self.tick()

    def send(self, stream, message):
        for connection in [one for one, wanted in self.subscribers.items() if wanted == stream]:
            try:
                connection.sendall(struct.pack("<I", len(message)) + message)
            except ConnectionError:
                del self.subscribers[connection]

    def tick(self):
        self.frame += 1
        self.world.step()
        step = self.settings[2][1] if self.settings[2][0] else 0.02

        def header(kind):
            return struct.pack("<QQd6f", kind, self.frame, (self.frame - self.began) * step, *[0] * 6)

        records = [actor.record() for actor in self.world.actors.values()]
        assert all(len(record) == 119 for record in records)
        self.send(
            STATE_STREAM,
            header(WORLD_STATE)
            + struct.pack("<Qdf3iI", self.episode, time.time(), step, 0, 0, 0, self.changed)
            + b"".join(records),
        )
        self.changed = False
        for sensor in (actor for actor in self.world.actors.values() if actor.id in self.subscribers.values()):
            for payload in self.world.measure(sensor):
                if (
                    sensor.id in self.new_streams
                    and "lost_first_frame" in self.faults
                    and "collision" not in sensor.type
                ):
                    self.new_streams.remove(sensor.id)
                elif "late_sensors" in self.faults and (self.frame % 3 == 0 or self.late):
                    self.late.append((sensor.id, header(STREAM_TYPES[sensor.type]) + payload))
                else:
                    self.send(sensor.id, header(STREAM_TYPES[sensor.type]) + payload)

    def token(self, stream):
        return struct.pack("<IHBB16x", stream, self.stream_port, 1, 0)

    def on_tick_cue(self):
        self.cues += 1
        if self.cues == int(self.faults.get("die_at", -1)):
            os._exit(9)
        return value(self.frame + 1)

    def on_version(self):
        return value(self.faults.get("version", "0.9.16"))

    def on_get_episode_info(self):
        return value([self.episode, [self.token(STATE_STREAM)]])

    def on_get_sensor_token(self, stream):
        return value([self.token(stream)])

    def on_get_episode_settings(self):
        return value(self.settings)

    def on_set_episode_settings(self, settings):
        self.settings = settings
        return value(self.frame)

    def on_get_required_files(self, *_):
        return value([])

    on_query_lights_state = on_get_required_files

    def on_update_lights_state(self, *_):
        return VOID

    def on_get_map_info(self):
        return value([f"Carla/Maps/{self.name}", []])

    def on_get_map_data(self):
        file = self.world.road_map.file
        return value((gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()).decode())

    def on_get_available_maps(self):
        return value([f"/Game/Carla/Maps/{name}" for name in [FIRST_MAP, *(map_files(self.maps) if self.maps else ())]])

    def on_copy_opendrive_to_file(self, text, parameters):
        self.opendrive = Path(self.folder, f"{self.episode}.xodr").resolve()
        self.opendrive.write_text(text)
        return VOID

    def on_load_new_episode(self, name, reset_settings, layers):
        self.settings = DEFAULT_SETTINGS if reset_settings else self.settings
        self.load(name or self.name)
        return VOID

    def on_get_actor_definitions(self):
        def blueprint(number, name):
            extra = LIDAR if "lidar" in name else OPTICS if "camera" in name else {}
            attributes = [
                ["role_name", STRING, "", [], True, False],
                *([key, kind, "1", [], True, False] for key, kind in extra.items()),
            ]
            wheels = [["number_of_wheels", INT, "2" if "bike" in name else "4", [], False, False]]
            return [number, name, name.replace(".", ","), attributes + wheels * name.startswith("vehicle")]

        return value(list(itertools.starmap(blueprint, enumerate([*BODIES, *STREAM_TYPES], 1))))

    def on_get_spectator(self):
        return value(self.world.spectator.packed())

    def on_get_actors_by_id(self, ids):
        return value([self.world.actors[one].packed() for one in ids if one in self.world.actors])

    def on_get_actor_bounding_box(self, actor):
        return value(self.world.actors[actor].box)

    def on_get_physics_control(self, actor):
        wheels = [
            [3.5, 0.25, angle, 37.0, 1500.0, 3000.0, 2.0, 17.0, 1000.0, [0, 0, 0]]
            for angle in [MAX_STEER_DEGREES] * 2 + [0.0] * 2
        ]
        return value(
            [[[0, 400]], 5000, 1, 0.15, 2, 0.35, True, 0.5, 10, 4, [], 1700, 0.3, [0, 0, 0], [[0, 1]], wheels, False]
        )

    def on_get_weather_parameters(self):
        return value(self.weather)

    def on_set_weather_parameters(self, weather):
        self.weather = weather
        return VOID

    def on_freeze_all_traffic_lights(self, frozen):
        self.frozen = frozen
        return VOID

    def on_set_traffic_light_state(self, light, state):
        self.world.actors[light].light = state
        return VOID

    def on_set_actor_collisions(self, actor_id, collides):
        self.world.cast.actors["present"][self.world.actors[actor_id].slot] = collides
        return VOID

    def on_test_report(self):
        """Not CARLA's: what a test wants to know."""
        actors = self.world.actors.values()
        return {
            "unknown": self.unknown,
            "map": self.name,
            "settings": self.settings,
            "weather": self.weather,
            "frozen": self.frozen,
            "spawned": [actor.type for actor in actors if actor.type in BODIES or actor.type in STREAM_TYPES],
            "lights": {actor.signal: actor.light for actor in actors if actor.signal},
        }

    def on_apply_batch(self, commands, tick):
        return [self.command(index, fields) for ((index, fields),) in commands]

    def command(self, index, fields):
        world = self.world
        if index == 0:
            self.spawns += 1
            if self.faults.get("refuse") == "all" or ("refuse" in self.faults and self.spawns % 3):
                return failure("Spawn failed because of collision at spawn position")
            actor = world.add(fields[0], fields[1], fields[2][1] if fields[2][0] else 0)
            if actor.type in STREAM_TYPES:
                actor.token = self.token(actor.id)
                self.new_streams.add(actor.id)
            return value(actor.id)
        if not (actor := world.actors.get(fields[0])):
            return failure("unable to find actor: not found")
        if index == 1:
            world.remove(actor)
        elif index == 2:
            actor.control = fields[1]
        elif index == 6:
            world.move(actor, fields[1])
        elif index == 8:
            world.push(actor, fields[1])
        elif index != 4:
            self.unknown.append(f"command {index}")
        return value(actor.id)


if __name__ == "__main__":
    Server(int(sys.argv[1]), sys.argv[2:]).run()
