"""The back end that runs a stage on a CARLA server."""

import atexit
import contextlib
import math
import time
from typing import Any

import numpy as np

from forethought.core.errors import InputError, suggest
from forethought.core.frames import Pose
from forethought.core.observation import LIDAR_ABOVE_ROOF, Signal
from forethought.core.vehicle import FULL_LOCK, PHYSICS_HZ, Control, EgoState
from forethought.envs.backend import Scan
from forethought.envs.carla import sensors as carla_sensors
from forethought.envs.carla.actors import BlueprintSelector, KinematicActors, spawn, to_transform, to_velocity
from forethought.envs.carla.server import Server, ServerLost
from forethought.envs.settings import CarlaSettings, Sensors
from forethought.maps.network import NONE, StopKind
from forethought.scenarios.actors import EGO
from forethought.scenarios.stage import Contact, Stage

SETTLING_TICKS = 10
MAX_SETTLING_TICKS = 100
LIGHTS_WITHIN = 150.0
"""Only the lights within this many metres of the ego are kept up to date."""
FALLEN_DEPTH = 8.0
"""An ego this many metres below the route has fallen through the world."""
NOT_COLLISIONS = ("static.road", "static.sidewalk", "static.ground", "static.terrain")


class CarlaBackend:
    """The `Backend` on a CARLA server. It connects at the first reset, and again after the server was lost."""

    def __init__(self, settings: CarlaSettings, sensors: Sensors) -> None:
        self.settings = settings
        self.sensors = sensors
        self.server: Server | None = None
        self._streams: dict[str, carla_sensors.SensorStream] = {}
        self._ego = 0
        self._actors: KinematicActors | None = None

    def reset(self, stage: Stage) -> EgoState:
        if self.server is None or self.server.lost:
            self._stop_streams()
            self.server = Server(self.settings)
            self._ego = 0
            self._actors = None
            # A server left synchronous waits for ever.
            atexit.register(self.close)
        server = self.server
        self.stage = stage
        with server.calling():
            self._clear(server)
            server.take_control(rendering=self.sensors.camera)
            server.load_map(stage.road_map)
            server.remove_leftovers()
            self._take_over_lights(server)
            self._weather: dict[str, float] = {}
            blueprints = BlueprintSelector(server)
            body = stage.cast.bodies[EGO]
            assert body
            # On a large map the ground is loaded around the hero, so it comes first.
            self._ego = spawn(server, blueprints.choose(body, role="hero"), stage.ego.pose, physics=True)
            self._attach(server)
            self._actors = KinematicActors(server, stage, blueprints)
            return self._settle(server)

    def _attach(self, server: Server) -> None:
        self._frame = server.world.tick()
        vehicle = server.world.get_actor(self._ego)
        self._centre = vehicle.bounding_box.location.x
        self._steering = FULL_LOCK / math.radians(
            max(wheel.max_steer_angle for wheel in vehicle.get_physics_control().wheels)
        )
        self._height = self.stage.ego_size[2] + LIDAR_ABOVE_ROOF
        roof = Pose(self._centre, 0.0, 0.0, self._height)
        self._streams["collisions"] = carla_sensors.SensorStream(server, "sensor.other.collision", self._ego, roof)
        if self.sensors.lidar:
            self._streams["lidar"] = carla_sensors.spawn_lidar(server, self._ego, roof, self.sensors)
        if self.sensors.camera:
            optics = self.sensors.optics(self.stage.ego_size[2])
            place = Pose(self._centre + optics.ahead, 0.0, 0.0, optics.above)
            self._streams |= carla_sensors.spawn_cameras(server, self._ego, place, self.sensors)
        self._frame = server.world.tick()
        for stream in self._streams.values():
            stream.listen()

    def _settle(self, server: Server) -> EgoState:
        """Until the car rests on the road and every sensor has delivered: a first measurement is sometimes lost."""
        carla = server.carla
        start = self.stage.ego
        place = carla.command.ApplyTransform(self._ego, to_transform(carla, start.pose.moved(-self._centre), 0.1))
        # Without a tick in first gear, a new vehicle ignores the throttle for two seconds.
        in_gear = carla.command.ApplyVehicleControl(
            self._ego, carla.VehicleControl(brake=1.0, manual_gear_shift=True, gear=1)
        )
        self._step(server, [place, in_gear])
        streams = [stream for name, stream in self._streams.items() if name != "collisions"]
        for ticks in range(MAX_SETTLING_TICKS):
            self._step(server, [self._command(server, Control(brake=1.0))])
            if ticks >= SETTLING_TICKS and all(
                stream.measurement(self._frame, self.settings.timeout / 20) for stream in streams
            ):
                break
        else:
            raise ServerLost(f"the sensors of the CARLA server at {server.address} deliver nothing")
        for _ in range(SETTLING_TICKS if start.speed else 0):
            self._step(server, [self._command(server, Control()), place])
        if start.speed:
            self._step(
                server, [carla.command.ApplyTargetVelocity(self._ego, to_velocity(carla, start.pose.yaw, start.speed))]
            )
        self._first_frame = self._frame + 1
        self._state = self._read_ego(server)
        return self._state

    def _command(self, server: Server, control: Control) -> Any:
        steer = min(max(-control.steer * self._steering, -1.0), 1.0)
        pedals = server.carla.VehicleControl(abs(control.throttle), steer, control.brake, reverse=control.throttle < 0)
        return server.carla.command.ApplyVehicleControl(self._ego, pedals)

    def _step(self, server: Server, commands: list[Any]) -> None:
        assert self._actors
        self._show_lights(server)
        self._show_weather(server)
        for response in server.client.apply_batch_sync(commands + self._actors.commands()):
            if response.error:
                raise RuntimeError(f"CARLA refused a command: {response.error}")
        self._frame = server.world.tick()

    def tick(self, control: Control) -> tuple[EgoState, list[Contact]]:
        assert self.server
        with self.server.calling():
            self._step(self.server, [self._command(self.server, control)])
            before = self._state
            self._state = self._read_ego(self.server)
            return self._state, self._contacts(abs(before.speed))

    def _read_ego(self, server: Server) -> EgoState:
        seen = server.world.get_snapshot().find(self._ego)
        if seen is None:
            raise RuntimeError("the ego has been removed from the CARLA server")
        at = seen.get_transform()
        moving = seen.get_velocity()
        pose = Pose(at.location.x, -at.location.y, -math.radians(at.rotation.yaw), at.location.z).moved(self._centre)
        if pose.z < self.stage.route.path.pose(self.stage.station).z - FALLEN_DEPTH and abs(self.stage.offset) < 15:
            raise RuntimeError("simulator fault: the ego has fallen through the world")
        speed = moving.x * math.cos(pose.yaw) - moving.y * math.sin(pose.yaw)
        return EgoState(pose, speed, -math.radians(seen.get_angular_velocity().z))

    def _contacts(self, speed: float) -> list[Contact]:
        """Collisions are sent only when they happen, so they cannot be waited for. One may come a tick late."""
        assert self._actors
        arrivals = self._streams["collisions"].arrivals
        cast = self.stage.cast
        contacts = []
        while not arrivals.empty():
            event = arrivals.get()
            other = event.other_actor
            slots = np.flatnonzero(self._actors.ids == other.id).tolist() if other.id else []
            if event.frame < self._first_frame or other.type_id.startswith(NOT_COLLISIONS):
                continue
            if not slots:
                contacts.append(Contact(NONE, other.type_id.rpartition(".")[2], speed))
            elif cast.actors["solid"][slots[0]]:
                contacts.append(Contact(slots[0], cast.words[cast.actors["label"][slots[0]]], speed))
        return contacts

    def _measurement(self, name: str) -> Any:
        assert self.server
        if (found := self._streams[name].measurement(self._frame, self.settings.timeout)) is None:
            self.server.lost = True
            raise ServerLost(f"the CARLA server at {self.server.address} stopped sending sensor data")
        return found

    def scan(self) -> Scan:
        assert self._actors
        labels = np.ascontiguousarray(self.stage.cast.actors["label"])
        return carla_sensors.read_scan(
            self._measurement("lidar"), self.sensors.rays, self._height, self._ego, self._actors.ids, labels
        )

    def images(self) -> dict[str, np.ndarray]:
        return {key: carla_sensors.read_image(key, self._measurement(key)) for key in carla_sensors.CAMERAS}

    def scenery(self) -> np.ndarray:
        return np.zeros((0, 6))

    def _take_over_lights(self, server: Server) -> None:
        """The stage decides what every light shows, so the server's own cycles are frozen."""
        server.world.freeze_all_traffic_lights(True)
        actors = {
            light.get_opendrive_id(): light for light in server.world.get_actors().filter("traffic.traffic_light*")
        }
        road_map = self.stage.road_map
        stops = self.stage.road_map.network.stops
        lights = np.flatnonzero(stops["kind"] == StopKind.LIGHT).tolist()
        by_signal = {road_map.signal_ids[stops["signal"][stop]]: stop for stop in lights}
        self.lights = {stop: actors[signal] for signal, stop in by_signal.items() if signal in actors}
        self._light_states: dict[int, int] = {}
        self._near_lights: list[int] = []

    def _show_lights(self, server: Server) -> None:
        stage = self.stage
        stops = self.stage.road_map.network.stops
        states = server.carla.TrafficLightState
        if stage.ticks % PHYSICS_HZ == 0:
            near = np.hypot(stops["x"] - stage.ego.pose.x, stops["y"] - stage.ego.pose.y) < LIGHTS_WITHIN
            self._near_lights = [stop for stop in np.flatnonzero(near).tolist() if stop in self.lights]
        for stop in self._near_lights:
            if (signal := stage.signal(stop)) != self._light_states.get(stop):
                self._light_states[stop] = signal
                self.lights[stop].set_state(getattr(states, Signal(signal).name.capitalize()))

    def _show_weather(self, server: Server) -> None:
        if self.stage.weather != self._weather:
            self._weather = dict(self.stage.weather)
            weather = server.carla.WeatherParameters(sun_altitude_angle=70.0, cloudiness=30.0)
            fields = [name for name in dir(weather) if name.islower() and not name.startswith("_")]
            for name, value in self._weather.items():
                if name not in fields:
                    raise InputError(f"weather: unknown key '{name}': {suggest(name, fields)}")
                setattr(weather, name, float(value))
            server.world.set_weather(weather)

    def _stop_streams(self) -> list[int]:
        stopped = self._streams
        self._streams = {}
        for stream in stopped.values():
            with contextlib.suppress(RuntimeError):
                stream.stop()
        return [stream.id for stream in stopped.values()]

    def _clear(self, server: Server) -> None:
        sensors = self._stop_streams()
        others = [self._ego, *(self._actors.ids.tolist() if self._actors else ())]
        self._ego = 0
        self._actors = None
        if not server.lost:
            server.destroy([*sensors, *filter(None, others)])

    def close(self) -> None:
        """Remove our actors, and leave the server as it was found."""
        server = self.server
        self.server = None
        if server:
            atexit.unregister(self.close)
            with contextlib.suppress(ServerLost), server.calling():
                self._clear(server)
                server.restore(town=self.settings.restore_town)
            # A callback that is still running when the interpreter exits aborts it.
            time.sleep(0.02)
