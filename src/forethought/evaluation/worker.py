"""A process that plays episodes. Jobs come in on standard input and results go out, each as a line of JSON."""

import base64
import json
import os
import queue
import sys
import threading
import time
from dataclasses import asdict
from typing import IO, Any

from forethought.core.process import tune_process

HEARTBEAT_SECONDS = 0.5


def _listen(stream: IO[bytes], jobs: "queue.Queue[Any]") -> None:
    for line in stream:
        jobs.put(json.loads(line))
    # The runner has gone, perhaps killed, so nothing played from here on could be kept.
    os._exit(0)


def main() -> None:
    tune_process()
    # Whatever an agent prints goes to standard error, and it cannot read the jobs.
    incoming = os.fdopen(os.dup(0), "rb")
    outgoing = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.path += [folder for folder in json.loads(incoming.readline()) if folder not in sys.path]
    jobs: queue.Queue[Any] = queue.Queue()
    threading.Thread(target=_listen, args=(incoming, jobs), daemon=True).start()

    from forethought.evaluation.episode import BINARY
    from forethought.evaluation.pinning import Pin, PinnedJob, play_pinned
    from forethought.evaluation.settings import Settings
    from forethought.scenarios.loading import Template

    last_beat = 0.0

    def beat(seconds: float) -> None:
        nonlocal last_beat
        if time.monotonic() - last_beat > HEARTBEAT_SECONDS:
            last_beat = time.monotonic()
            print(json.dumps(seconds), file=outgoing, flush=True)

    beat(0.0)
    while True:
        template, seed, settings, allowance, pins = jobs.get()
        pins = tuple(Pin(*pin) for pin in pins)
        job = PinnedJob(Template(**template), seed, Settings.model_validate(settings), allowance, pins)
        result = play_pinned(job, beat)
        encoded = {name: base64.b64encode(getattr(result, name)).decode() for name in BINARY}
        print(json.dumps(asdict(result) | encoded), file=outgoing, flush=True)


if __name__ == "__main__":
    main()
