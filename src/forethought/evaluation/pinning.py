"""Making sure that an episode runs the plug-ins' code that its run has recorded, in whichever process."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from forethought.core.errors import InputError, RunStopped, redact
from forethought.evaluation.episode import Job, Result, run_episode
from forethought.evaluation.fingerprint import source_digest
from forethought.io.plugins import plugin_source, plugin_version


class Pin(NamedTuple):
    """A plug-in, and the digest that its code had when the run was planned."""

    reference: str
    role: str
    digest: str

    @classmethod
    def of(cls, reference: str, role: str) -> "Pin":
        """As its code is now. This loads the plug-in."""
        return cls(reference, role, source_digest(plugin_source(reference, role)))


@dataclass(frozen=True)
class PinnedJob(Job):
    """A job that may be run only with these plug-ins' code."""

    pins: tuple[Pin, ...] = ()


def run_pinned(job: Job, on_step: Callable[[float], None]) -> Result:
    """Stops the run, with no record, if a plug-in differs before the episode or changes during it."""
    pins = job.pins if isinstance(job, PinnedJob) else ()
    try:
        versions = _check(pins)
        result = run_episode(job, on_step)
        # An edit that was undone in time leaves the digests as they were, but may have been run.
        for pin, before, after in zip(pins, versions, _check(pins), strict=True):
            if before != after:
                raise _edited(pin)
    except (RunStopped, InputError) as stop:
        return Result(None, stopped=redact(str(stop)))
    return result


def _check(pins: Iterable[Pin]) -> list[object]:
    versions = []
    for pin in pins:
        if Pin.of(pin.reference, pin.role) != pin:
            raise _edited(pin)
        versions.append(plugin_version(pin.reference, pin.role))
    return versions


def _edited(pin: Pin) -> RunStopped:
    return RunStopped(
        f"the code of the {pin.role} '{pin.reference}' has changed since the run began: "
        "undo the edit to go on with this run, or start a new one"
    )
