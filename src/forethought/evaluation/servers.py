"""Giving each worker a CARLA server of its own, and keeping that server alive."""

import contextlib
import os
import shlex
import signal
import subprocess
import time
from collections.abc import Iterator
from dataclasses import replace

from forethought.core.errors import InputError, RunStopped, Unavailable
from forethought.envs.carla.server import Server, ServerLost, listening
from forethought.envs.settings import CarlaSettings
from forethought.evaluation.episode import Job, Result, error_record
from forethought.evaluation.settings import Settings
from forethought.evaluation.workers import Heartbeat, Worker, worker_pool


class CarlaWorker:
    """A lost server costs one episode, which is run again on the next. The server is put back as it was found."""

    def __init__(self, worker: Worker, settings: CarlaSettings) -> None:
        self.worker = worker
        self.settings = settings
        self._server: Server | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    @property
    def last_heartbeat(self) -> Heartbeat:
        return self.worker.last_heartbeat

    def run(self, job: Job) -> Result:
        if job.settings.backend != "carla":
            return self.worker.run(job)
        # The town stays loaded from one episode to the next.
        own = job.settings.carla.model_copy(
            update={"host": self.settings.host, "port": self.settings.port, "restore_town": False}
        )
        job = replace(job, settings=job.settings.model_copy(update={"carla": own}))
        for attempt in range(2):
            try:
                self._server = self._server or self._connect(again=attempt > 0)
            except RunStopped as stop:
                return Result(None, stopped=str(stop), bad_input=isinstance(stop, InputError) and not attempt)
            result = self.worker.run(job)
            if self._closed or (listening(self.settings) and not result.server_lost):
                return result
            self._server = None
            self._stop_process()
        return Result(
            error_record(job, f"the CARLA server at {self.settings.host}:{self.settings.port} was lost twice")
        )

    def _connect(self, again: bool) -> Server:
        """Start the server if there is a command for that. One that was lost gets time to come back by itself."""
        settings = self.settings
        if settings.command and not listening(settings):
            arguments = [word.replace("{port}", str(settings.port)) for word in shlex.split(settings.command)]
            try:
                self._process = subprocess.Popen(
                    arguments, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, start_new_session=True
                )
            except OSError as error:
                raise Unavailable(f"carla.command could not be run: {error}") from error
        deadline = time.monotonic() + (settings.loading_timeout if self._process else settings.timeout * again)
        while True:
            try:
                server = Server(settings)
                with server.calling():
                    server.remember_map()
                return server
            except (ServerLost, Unavailable) as error:
                refused = isinstance(error, Unavailable) and listening(settings) and "listening" not in str(error)
                if self._process and self._process.poll():
                    raise Unavailable(f"carla.command ended with exit code {self._process.returncode}") from error
                if refused or self._closed or time.monotonic() > deadline:
                    raise
            time.sleep(0.2)

    def _stop_process(self) -> None:
        if process := self._process:
            # CARLA's launcher is a script, so the whole group goes.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()
            process.wait()
            self._process = None

    def close(self) -> None:
        self._closed = True
        self.worker.close()
        if self._server and not self._process and listening(self.settings):
            with contextlib.suppress(ServerLost):
                self._server.restore(town=True)
        self._stop_process()


@contextlib.contextmanager
def worker_pool_for(
    settings: list[Settings], count: int | None, ray_address: str | None = None
) -> Iterator[list[Worker]]:
    """Workers for runs with these settings. On CARLA there is one for each server."""
    carla = next((one.carla for one in settings if one.backend == "carla"), None)
    if carla is None:
        with worker_pool(count, ray_address) as workers:
            yield workers
        return
    servers = carla.each_server()
    if count and count > len(servers):
        raise InputError(
            f"{count} workers need {count} CARLA servers: list them with --set 'carla.servers=[HOST:PORT, ...]'"
        )
    with worker_pool(len(servers) if count is None else count, ray_address) as workers, contextlib.ExitStack() as stack:
        paired = [CarlaWorker(worker, server) for worker, server in zip(workers, servers, strict=False)]
        for worker in paired:
            stack.callback(worker.close)
        yield list(paired)
