"""Running a `RunSpec`'s episodes on workers, and storing each result as it arrives."""

import math
import queue
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.markup import escape
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from forethought.core.errors import RunStopped, Unavailable
from forethought.core.warning import warn
from forethought.evaluation.episode import Job, Result
from forethought.evaluation.leaderboard import RESULTS, leaderboard_file
from forethought.evaluation.spec import RunSpec
from forethought.evaluation.statistics import summarise
from forethought.evaluation.store import PROMPTS, SUMMARY, Run, write_json, writing_to
from forethought.evaluation.workers import Heartbeat, Worker

LOG_SECONDS = 20.0
"""Between lines of progress, where there is no terminal."""
SLOW_SECONDS = 5.0
"""A worker that has been silent for this long is shown as thinking."""


class TokenBudget:
    """New tokens that one command may still spend."""

    def __init__(self, tokens: int | None) -> None:
        self.left = tokens or math.inf


class _Display:
    """A live bar on a terminal, and a line now and then in a log."""

    def __init__(self, title: str, done: int, total: int, shown: bool) -> None:
        self.console = Console(stderr=True)
        self.shown = shown
        columns = (
            TextColumn("{task.description}"),
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            TextColumn("{task.fields[note]}"),
        )
        self.bar = Progress(
            *columns,
            console=self.console,
            transient=True,
            speed_estimate_period=600,
            disable=not (shown and self.console.is_terminal),
        )
        self.task = self.bar.add_task(escape(title), total=total, completed=done, note="")
        self._logged = time.monotonic()

    def update(self, done: int, busy: Sequence[Worker]) -> None:
        now = time.monotonic()
        heartbeats = [worker.last_heartbeat for worker in busy]
        oldest = min(heartbeats, key=lambda heartbeat: heartbeat.received_at, default=Heartbeat())
        silence = now - oldest.received_at if oldest.received_at else 0.0
        waited = f", thinking for {silence:.0f} s" if silence > SLOW_SECONDS else ""
        self.bar.update(self.task, completed=done, note=f"at {oldest.sim_seconds:.1f} s{waited}")
        if self.shown and self.bar.disable and now - self._logged > LOG_SECONDS:
            self._logged = now
            task = self.bar.tasks[0]
            left = f", about {task.time_remaining:.0f} s left" if task.time_remaining else ""
            self.console.print(
                f"{task.description}: {done}/{task.total} episodes{left}{waited}", highlight=False, soft_wrap=True
            )


@contextmanager
def open_run(spec: RunSpec, folder: Path) -> Iterator[Run]:
    """The folder's run under this spec, with its configuration written. The folder is locked until the block ends."""
    with writing_to(folder):
        run = spec.open(folder)
        save_run(run)
        spec.keep_prompts(folder / PROMPTS)
        yield run


def execute(
    spec: RunSpec, run: Run, workers: Sequence[Worker], budget: TokenBudget, title: str, progress: bool, began: float
) -> list[Result]:
    """Run the episodes that `run` lacks, append their records, and return the results that are errors.

    `began` is when the command started, by the monotonic clock. The caller calls `save_run` however this ends.
    """
    display = _Display(title, len(run.ordered()), len(run.config["plan"]), progress)
    waiting = deque(job for job in spec.jobs if job.id not in run.records)
    with display.bar:
        return _dispatch(waiting, run, workers, budget, display, began)


def save_run(run: Run) -> None:
    """Put the stored records in order, and make the summary and the leaderboard's file match them."""
    run.save()
    write_json(run.folder / SUMMARY, summarise(run))
    if results := leaderboard_file(run):
        write_json(run.folder / RESULTS, results)


def _dispatch(
    waiting: deque[Job],
    run: Run,
    workers: Sequence[Worker],
    budget: TokenBudget,
    display: _Display,
    last_arrival: float,
) -> list[Result]:
    arrivals: queue.Queue[tuple[Worker, Job, Result | BaseException]] = queue.Queue()
    idle = list(reversed(workers))
    errors = []

    def run_job(worker: Worker, job: Job) -> None:
        try:
            arrivals.put((worker, job, worker.run(job)))
        except BaseException as error:
            arrivals.put((worker, job, error))

    while waiting or len(idle) < len(workers):
        while waiting and idle:
            # The episodes that run at once share what is left of the budget.
            running = len(workers) - len(idle)
            concurrent = min(len(workers), len(waiting) + running)
            job = replace(waiting.popleft(), allowance=budget.left / concurrent)
            threading.Thread(target=run_job, args=(idle.pop(), job), daemon=True).start()
        busy = [worker for worker in workers if worker not in idle]
        display.update(len(run.config["plan"]) - len(waiting) - len(busy), busy)
        try:
            worker, job, result = arrivals.get(timeout=0.25)
        except queue.Empty:
            continue
        if isinstance(result, BaseException):
            raise result
        idle.append(worker)
        for warning in result.warnings:
            warn(warning)
        # The time since the last result, so that these add up to the run's wall time with any number of workers.
        elapsed = time.monotonic() - last_arrival
        last_arrival = time.monotonic()
        run.add(
            result.record,
            result.trace,
            {"id": job.id, "elapsed": elapsed, **result.timing},
            samples=result.samples,
            lessons=result.lessons,
            images=result.images,
        )
        budget.left -= result.timing.get("tokens", 0)
        if result.stopped:
            raise (Unavailable if result.bad_input else RunStopped)(result.stopped)
        if result.record and result.record["status"] == "error":
            errors.append(replace(result, trace=b""))
    return errors
