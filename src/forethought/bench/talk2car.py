"""How well the model reads commands that people wrote for a car, against model-labelled reference programs.

The commands are from Talk2Car (Deruyttere, Vandenhende, Grujicic, Van Gool and Moens, EMNLP 2019). Their licence is
CC-BY-NC-SA 4.0, so they are not shipped: they are read from under `FORETHOUGHT_DATA`.
"""

import json
import os
import re
import statistics
import time
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from forethought.bench.questions import uncached_session
from forethought.bench.talk2car_matching import matches
from forethought.core.errors import InputError, suggest
from forethought.core.program import Program, Step
from forethought.evaluation.settings import Settings
from forethought.io.documents import read_yaml
from forethought.llm.session import LLMSession
from forethought.tasks.parser import read_task
from forethought.tasks.syntax import LANGUAGE

COMMANDS = Path("commands", "talk2car_val.json")
SPLITS = ("test", "development")
REFUSALS = ("cannot", "refuse")
"""How their forms begin."""
TIMED_LENGTHS = range(15, 26)
"""Words in a task of about 20."""
WARM_UP = "Stop behind the green tractor."


class Command(NamedTuple):
    """It has no references if the language cannot say what it asks."""

    token: str
    text: str
    references: tuple[Program, ...]


class Verdict(StrEnum):
    """To ask is to raise a question or a refusal."""

    RIGHT = "right"
    RIGHT_BUT_ASKED = "right, but asked"
    WRONG_BUT_ASKED = "wrong, but asked"
    SILENTLY_WRONG = "silently wrong"


class Result(NamedTuple):
    """One command, as it was read."""

    command: Command
    program: Program
    confidence: float
    verdict: Verdict
    seconds: float


def expand(pattern: str) -> list[str]:
    """Every plan that a pattern stands for. Braces hold alternatives, parted by bars, and may nest."""
    if not (found := re.search(r"\{([^{}]*)\}", pattern)):
        return [pattern]
    choices = (pattern[: found.start()] + choice + pattern[found.end() :] for choice in found[1].split("|"))
    return list(dict.fromkeys(plan for choice in choices for plan in expand(choice)))


def load_references(split: str) -> dict[str, tuple[Program, ...]]:
    """By `command_token`."""
    if split not in SPLITS:
        raise InputError(f"unknown split '{split}': {suggest(split, SPLITS)}")
    return {
        token: tuple(LANGUAGE.parse(plan) for pattern in patterns for plan in expand(pattern))
        for token, patterns in read_yaml(Path(__file__).with_name(f"talk2car_{split}.yaml")).items()
    }


def load_commands(split: str) -> list[Command]:
    """In the data set's order."""
    references = load_references(split)
    folder = os.environ.get("FORETHOUGHT_DATA")
    if not folder or not (file := Path(folder, COMMANDS)).is_file():
        raise InputError(f"set FORETHOUGHT_DATA to a folder that has Talk2Car's validation commands as {COMMANDS}")
    try:
        texts = {one["command_token"]: one["command"].strip() for one in json.loads(file.read_bytes())["commands"]}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{file} is not a file of Talk2Car's commands: {error!r}") from error
    if missing := references.keys() - texts.keys():
        raise InputError(f"{file} lacks {len(missing)} of the {len(references)} commands of the {split} split")
    return [Command(token, texts[token], programs) for token, programs in references.items()]


def _asks(step: Step) -> bool:
    return step.form.startswith(REFUSALS) or ("SIDE" in step.form and not step.side)


def judge(program: Program, is_sure: bool, references: Sequence[Program]) -> Verdict:
    """The car asks if it is unsure, if it refuses, or if it does not know a side."""
    asked = not is_sure or any(map(_asks, program))
    if any(matches(program, reference) for reference in references):
        return Verdict.RIGHT_BUT_ASKED if asked else Verdict.RIGHT
    return Verdict.WRONG_BUT_ASKED if asked else Verdict.SILENTLY_WRONG


def read_commands(session: LLMSession, commands: Sequence[Command]) -> Iterator[Result]:
    """Each with nothing in view. For error analysis, use the development split."""
    # The first reading loads the model, so it is not timed.
    read_task(session, LANGUAGE, WARM_UP)
    for command in commands:
        began = time.perf_counter()
        reading = read_task(session, LANGUAGE, command.text)
        seconds = time.perf_counter() - began
        verdict = judge(reading.program, reading.is_sure, command.references)
        yield Result(command, reading.program, reading.confidence, verdict, seconds)


def figures(results: Sequence[Result]) -> dict[str, Any]:
    """Shares of all the commands, expressible or not. A right reading that raises a question counts as both."""

    def share(*verdicts: Verdict) -> float:
        return round(statistics.fmean(one.verdict in verdicts for one in results), 3)

    seconds = [one.seconds for one in results if len(one.command.text.split()) in TIMED_LENGTHS]
    return {
        "talk2car_expressible": round(statistics.fmean(bool(one.command.references) for one in results), 3),
        "talk2car_right": share(Verdict.RIGHT, Verdict.RIGHT_BUT_ASKED),
        "talk2car_silently_wrong": share(Verdict.SILENTLY_WRONG),
        "talk2car_asked": share(Verdict.RIGHT_BUT_ASKED, Verdict.WRONG_BUT_ASKED),
        "read_seconds": round(statistics.median(seconds), 3),
    }


def measure(settings: Settings, split: str = "test") -> dict[str, Any]:
    """The Talk2Car half of `bench commands`."""
    commands = load_commands(split)
    return figures(list(read_commands(uncached_session(settings), commands)))
