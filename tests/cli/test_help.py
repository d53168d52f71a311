import pytest
from typer.main import get_command
from typer.testing import CliRunner

from forethought.cli.main import app


@pytest.mark.parametrize("verb", get_command(app).commands)
def test_each_verb_prints_its_help(verb):
    done = CliRunner().invoke(app, [verb, "--help"], catch_exceptions=False)
    assert done.exit_code == 0 and f"{verb} [OPTIONS]" in done.stdout
