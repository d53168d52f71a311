"""Places where an episode can be played: this process, a child process, or a node of a Ray cluster."""

import base64
import contextlib
import json
import logging
import os
import queue
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import asdict
from typing import IO, Any, Protocol

from forethought.core.errors import InputError, RunStopped
from forethought.evaluation.episode import BINARY, Job, Result, error_record
from forethought.evaluation.pinning import pins_of, play_pinned
from forethought.io.plugin_folders import PluginFolder

START_SECONDS = 120.0
MAX_DEFAULT_WORKERS = 8
"""Each holds its own copy of a local model."""
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


class Worker(Protocol):
    @property
    def heard(self) -> tuple[float, float]:
        """The simulated time that its episode has reached, and when it last said so."""

    def play(self, job: Job) -> Result: ...

    def close(self) -> None: ...


class InProcess:
    def __init__(self) -> None:
        self.heard = (0.0, 0.0)
        self._closed = False
        self._playing = threading.Lock()

    def play(self, job: Job) -> Result:
        with self._playing:
            self.heard = 0.0, time.monotonic()
            return play_pinned(job, self._hear)

    def _hear(self, seconds: float) -> None:
        if self._closed:
            raise RunStopped("interrupted")
        self.heard = seconds, time.monotonic()

    def close(self) -> None:
        """Gives an interrupted episode a moment to reach its next step and tidy up."""
        if not self._closed:
            self._closed = True
            self._playing.acquire(timeout=10)


class ChildProcess:
    """An episode that hangs or kills the process becomes an error record, and the next one gets a new process."""

    def __init__(self) -> None:
        self.heard = 0.0, 0.0
        self._process: subprocess.Popen[bytes] | None = None

    def _start(self) -> None:
        # In a session of its own, so that Ctrl-C reaches only the runner, which then stops it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "forethought.evaluation.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | ONE_THREAD,
            start_new_session=True,
        )
        self._lines: queue.Queue[bytes] = queue.Queue()
        threading.Thread(target=_forward, args=(self._process.stdout, self._lines), daemon=True).start()
        self._send(PluginFolder.programs_path())
        self._lines.get(timeout=START_SECONDS)

    def _send(self, message: object) -> None:
        assert self._process and self._process.stdin
        self._process.stdin.write(json.dumps(message, default=str).encode() + b"\n")
        self._process.stdin.flush()

    def play(self, job: Job) -> Result:
        self.heard = 0.0, time.monotonic()
        try:
            if self._process is None or self._process.poll() is not None:
                self._start()
            settings = job.settings.model_dump(mode="json")
            self._send([asdict(job.template), job.seed, settings, job.allowance, pins_of(job)])
            while (line := self._lines.get(timeout=job.settings.hang_seconds)).endswith(b"\n"):
                if isinstance(message := json.loads(line), dict):
                    message.update({name: base64.b64decode(message[name]) for name in BINARY})
                    return Result(**message)
                self.heard = message, time.monotonic()
        except queue.Empty:
            self.close()
            return Result(error_record(job, f"hung: no step for {job.settings.hang_seconds:g} s (hang_seconds)"))
        except BrokenPipeError:
            pass
        assert self._process
        code = self._process.wait()
        return Result(error_record(job, f"its worker died ({f'signal {-code}' if code < 0 else f'exit code {code}'})"))

    def close(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                assert process.stdin
                process.stdin.close()


def _forward(stream: IO[bytes], lines: "queue.Queue[bytes]") -> None:
    with stream:
        for line in stream:
            lines.put(line)
    lines.put(b"")


class OnRay:
    """A Ray actor that holds a child process, so that hangs and deaths are handled as they are locally."""

    heard = 0.0, 0.0

    def __init__(self, ray: Any) -> None:
        self._ray = ray
        self._actor: Any = None

    def play(self, job: Job) -> Result:
        ray = self._ray
        self.heard = (0.0, time.monotonic())
        try:
            if self._actor is None:
                self._actor = ray.remote(num_cpus=1, scheduling_strategy="SPREAD")(ChildProcess).remote()
                ray.get(self._actor.close.remote(), timeout=job.settings.hang_seconds + START_SECONDS)
            return ray.get(self._actor.play.remote(job))
        except ray.exceptions.GetTimeoutError:
            return Result(None, stopped="the Ray cluster has no free CPU for a worker")
        except ray.exceptions.RayError as error:
            self._actor = None
            return Result(error_record(job, f"its Ray worker was lost: {type(error).__name__}"))

    def close(self) -> None:
        if self._actor is not None:
            self._ray.kill(self._actor)


@contextlib.contextmanager
def worker_pool(count: int | None, ray_address: str | None = None) -> Iterator[list[Worker]]:
    """By default one for each CPU, up to a limit. Zero plays in this process. None starts before its first job."""
    if count is not None and count < 0:
        raise InputError(f"the number of workers cannot be {count}")
    with contextlib.ExitStack() as stack:
        workers: list[Worker]
        if ray_address:
            ray = stack.enter_context(_connected(ray_address))
            cpus = int(ray.cluster_resources().get("CPU", 0))
            workers = [OnRay(ray) for _ in range(max(min(count or cpus, cpus), 1))]
        else:
            cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
            workers = [ChildProcess() for _ in range(min(cpus, MAX_DEFAULT_WORKERS) if count is None else count)] or [
                InProcess()
            ]
        for worker in workers:
            stack.callback(worker.close)
        yield workers


@contextlib.contextmanager
def _connected(address: str) -> Iterator[Any]:
    try:
        import ray
    except ImportError as error:
        raise InputError("--ray needs Ray: pip install 'ray>=2.40'") from error
    host, _, port = address.rpartition("//")[2].rpartition(":")
    try:
        if port.isdecimal():
            # Ray itself tries for many minutes.
            socket.create_connection((host, int(port)), timeout=10).close()
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (OSError, ValueError) as error:
        raise InputError(f"no Ray cluster answers at {address}: {error}") from error
    try:
        yield ray
    finally:
        ray.shutdown()
