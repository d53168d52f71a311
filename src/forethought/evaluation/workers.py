"""Where an episode can run: this process, a child process, or a node of a Ray cluster."""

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
from dataclasses import replace
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, Protocol

from forethought.core.errors import InputError, RunStopped
from forethought.evaluation.episode import Job, Result, error_record
from forethought.evaluation.pinning import run_pinned
from forethought.io.plugin_folders import PluginFolder

START_SECONDS = 120.0
"""The longest that a new process may take to be ready."""
MAX_DEFAULT_WORKERS = 8
"""Each holds its own copy of a local model."""
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


class Heartbeat(NamedTuple):
    """A worker's sign of life."""

    sim_seconds: float = 0.0
    """How far its episode has come."""
    received_at: float = 0.0
    """By the monotonic clock. Zero before its first job."""

    @classmethod
    def now(cls, sim_seconds: float = 0.0) -> "Heartbeat":
        return cls(sim_seconds, time.monotonic())


class Worker(Protocol):
    """Runs one episode at a time."""

    @property
    def last_heartbeat(self) -> Heartbeat: ...

    def run(self, job: Job) -> Result:
        """Blocks until the episode has ended, so the runner calls it in a thread."""

    def close(self) -> None:
        """Ends any episode under way. It may be called from another thread, and more than once."""


class InProcessWorker:
    """Shares the caller's objects, such as a class from a notebook, but cannot outlive a hang or a crash."""

    def __init__(self) -> None:
        self.last_heartbeat = Heartbeat()
        self._closed = False
        self._running = threading.Lock()

    def run(self, job: Job) -> Result:
        with self._running:
            self.last_heartbeat = Heartbeat.now()
            return run_pinned(job, self._on_step)

    def _on_step(self, sim_seconds: float) -> None:
        if self._closed:
            raise RunStopped("interrupted")
        self.last_heartbeat = Heartbeat.now(sim_seconds)

    def close(self) -> None:
        """Gives an interrupted episode a moment to reach its next step and tidy up."""
        if not self._closed:
            self._closed = True
            self._running.acquire(timeout=10)


class SubprocessWorker:
    """An episode that hangs or kills the process becomes an error record, and the next one gets a new process.

    It is no `multiprocessing.Process`: that runs the caller's script again in the child, which needs a `__main__`
    guard, and it cannot be given its own environment or session before it starts. `worker.py` is the other side.
    """

    def __init__(self) -> None:
        self.last_heartbeat = Heartbeat()
        self._process: subprocess.Popen[bytes] | None = None

    def _start(self) -> None:
        child_reads, self._to_child = Pipe(duplex=False)
        from_child, child_writes = Pipe(duplex=False)
        # Our copies of the child's ends are closed, so that its death shows as the end of the pipe.
        with child_reads, child_writes:
            self._process = _spawn([child_reads.fileno(), child_writes.fileno()])
        self._messages: queue.Queue[float | Result | None] = queue.Queue()
        threading.Thread(target=_forward, args=(from_child, self._messages), daemon=True).start()
        self._to_child.send([str(folder) for folder in PluginFolder.programs_path()])
        self._receive(START_SECONDS)

    def _receive(self, timeout: float) -> float | Result:
        """Raises `queue.Empty` if the child is silent for so many seconds, and `EOFError` if it has died."""
        message = self._messages.get(timeout=timeout)
        if message is None:
            raise EOFError
        return message

    def run(self, job: Job) -> Result:
        self.last_heartbeat = Heartbeat.now()
        try:
            if self._process is None or self._process.poll() is not None:
                self._start()
            self._to_child.send(_with_plain_document(job))
            while not isinstance(message := self._receive(job.settings.hang_seconds), Result):
                self.last_heartbeat = Heartbeat.now(message)
            return message
        except queue.Empty:
            self.close()
            return Result(error_record(job, f"hung: no step for {job.settings.hang_seconds:g} s (hang_seconds)"))
        except (EOFError, BrokenPipeError):
            assert self._process
            code = self._process.wait()
            ending = f"signal {-code}" if code < 0 else f"exit code {code}"
            return Result(error_record(job, f"its worker died ({ending})"))

    def close(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()
            self._to_child.close()


def _spawn(handles: list[int]) -> "subprocess.Popen[bytes]":
    """Start `worker.py`, which inherits these ends of pipes."""
    inheriting: dict[str, Any]
    if sys.platform == "win32":
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        inheriting = {"startupinfo": subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles})}
    else:
        inheriting = {"pass_fds": handles}
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "forethought.evaluation.worker", *map(str, handles)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        env=os.environ | ONE_THREAD,
        # So that Ctrl-C reaches only the runner, which then stops it.
        start_new_session=True,
        **inheriting,
    )


def _with_plain_document(job: Job) -> Job:
    """A program may put its own objects in a scenario. The child is sent only data, and so unpickles none of them."""
    document = json.loads(json.dumps(job.template.document, default=str))
    return replace(job, template=replace(job.template, document=document))


def _forward(from_child: Connection, messages: "queue.Queue[float | Result | None]") -> None:
    """Ends with None. A queue can time out half way through a message, where `Connection.recv` would wait for ever."""
    with from_child, contextlib.suppress(EOFError, OSError):
        while True:
            messages.put(from_child.recv())
    messages.put(None)


class RayWorker:
    """A Ray actor that holds a child process, so that hangs and deaths are handled as they are locally."""

    last_heartbeat = Heartbeat()

    def __init__(self, ray: Any) -> None:
        self._ray = ray
        self._actor: Any = None

    def run(self, job: Job) -> Result:
        ray = self._ray
        self.last_heartbeat = Heartbeat.now()
        try:
            if self._actor is None:
                self._actor = ray.remote(num_cpus=1, scheduling_strategy="SPREAD")(SubprocessWorker).remote()
                ray.get(self._actor.close.remote(), timeout=job.settings.hang_seconds + START_SECONDS)
            return ray.get(self._actor.run.remote(job))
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
    """By default one for each CPU, up to a limit. Zero runs in this process. None starts before its first job."""
    if count is not None and count < 0:
        raise InputError(f"the number of workers cannot be {count}")
    with contextlib.ExitStack() as stack:
        workers: list[Worker]
        if ray_address:
            ray = stack.enter_context(_connected(ray_address))
            cpus = int(ray.cluster_resources().get("CPU", 0))
            workers = [RayWorker(ray) for _ in range(max(min(count or cpus, cpus), 1))]
        else:
            cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
            count = min(cpus, MAX_DEFAULT_WORKERS) if count is None else count
            workers = [SubprocessWorker() for _ in range(count)] if count else [InProcessWorker()]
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
