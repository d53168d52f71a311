from pathlib import Path

import pytest
import typer
from support import records

import forethought
from forethought.bench.verbs import CASES, Case, measure, repeat_record, write_inputs
from forethought.cli.main import app
from forethought.evaluation.store import Run


def test_every_verb_that_needs_no_server_is_timed():
    timed = {case.command.split()[0] for case in CASES.values()}
    assert set(typer.main.get_command(app).commands) - timed == {"bench", "check-carla"}


def test_peak_memory_is_the_commands_own_and_a_failure_is_not_a_figure():
    def filling(megabytes):
        case = Case("{n}", program=("-c", "import sys; b'x' * 2**20 * int(sys.argv[1])"))
        return measure(case, megabytes, Path.cwd(), "")["peak_mb"]

    assert filling(1) < 50 and 200 < filling(200) < 250
    with pytest.raises(forethought.InputError, match=r"failed.*missing.json"):
        measure(Case("score missing.json --rules longest6"), 1, Path.cwd(), "")


def test_the_repeated_record_makes_a_run_with_nothing_left_to_play():
    write_inputs(Path())
    forethought.evaluate("short.yaml", agent="physics", workers=0, out="first")
    repeat_record(Run.read(Path("first")), 5, Path("many"))
    assert forethought.evaluate("short.yaml", agent="physics", seeds=5, out="many").episodes == records("many")
    assert len(Run.read(Path("many")).timings) == 5
