"""The child's side of a `SubprocessWorker`.

It receives the runner's `sys.path`, then one `Job` at a time. It sends a float once it is ready, and for each job the
simulated seconds reached, as a heartbeat, and at last a `Result`.
"""

import json
import os
import queue
import sys
import threading
import time
from multiprocessing import connection
from typing import Any

from forethought.core.process import tune_process

HEARTBEAT_SECONDS = 0.5
"""The least wall time between two heartbeats."""


def _inherited_pipe(handle: str, *, writable: bool) -> Any:
    if sys.platform == "win32":
        return connection.PipeConnection(int(handle), readable=not writable, writable=writable)
    # A program that an agent starts must not hold the pipe open after this process has died.
    os.set_inheritable(int(handle), False)
    return connection.Connection(int(handle), readable=not writable, writable=writable)


def _listen(from_runner: connection.Connection, jobs: "queue.Queue[Any]") -> None:
    try:
        while True:
            jobs.put(from_runner.recv())
    except (EOFError, OSError):
        # The runner has gone, perhaps killed, so nothing that is run from here on could be kept.
        os._exit(0)


def main() -> None:
    """Run jobs until the runner goes. The arguments are the handles of the pipes from it and to it."""
    tune_process()
    from_runner = _inherited_pipe(sys.argv.pop(1), writable=False)
    to_runner = _inherited_pipe(sys.argv.pop(1), writable=True)
    # Whatever an agent prints goes to standard error, apart from the command's own output.
    os.dup2(2, 1)
    sys.path += [folder for folder in from_runner.recv() if folder not in sys.path]
    jobs: queue.Queue[Any] = queue.Queue()
    threading.Thread(target=_listen, args=(from_runner, jobs), daemon=True).start()

    # It imports NumPy, which must come after `tune_process`.
    from forethought.evaluation.pinning import run_pinned

    last_heartbeat = 0.0

    def send_heartbeat(sim_seconds: float) -> None:
        nonlocal last_heartbeat
        if time.monotonic() - last_heartbeat > HEARTBEAT_SECONDS:
            last_heartbeat = time.monotonic()
            to_runner.send(sim_seconds)

    send_heartbeat(0.0)
    while True:
        result = run_pinned(jobs.get(), send_heartbeat)
        # As the file will hold it, so that the runner never unpickles an object that a user's code has made.
        result.record = json.loads(json.dumps(result.record))
        to_runner.send(result)


if __name__ == "__main__":
    main()
