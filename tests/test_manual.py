"""Every `forethought` command in the manual is run as written, page by page, but on few episodes and steps."""

import json
import re
import shlex
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from support import ROOT
from typer.testing import CliRunner
from wire.launch import serving

from forethought.cli.main import app

TOWNS = "CarlaUE4/Content/Carla/Maps"
EPISODES = {"eval": "--limit 2", "ablate": "--limit 1 --set depth=1", "collect": "--limit 1"}
SMALLER = {verb: f"{limit} --workers 0" for verb, limit in EPISODES.items()} | {"train": "--steps 2"}


def commands(page):
    script = "\n".join(re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL))
    return re.findall(r"^forethought (.*?)(?:\s+#.*)?$", script, re.MULTILINE)


PAGES = [page for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))] if commands(page)]


@pytest.mark.xdist_group("manual")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_commands_run(page, request, monkeypatch, tmp_path):
    shutil.copytree(ROOT / "examples", "examples")
    text = " ".join(commands(page))
    if "Town" in text or ".xml" in text:
        data = request.getfixturevalue("data")
        shutil.copy(data / "routes/bench2drive/bench2drive220.xml", ".")
        shutil.copytree(data / "maps/carla", TOWNS)
        monkeypatch.setenv("CARLA_ROOT", str(tmp_path))
    with ExitStack() as servers:
        for command in commands(page):
            expanded = subprocess.check_output(["sh", "-c", f"printf '%s\\n' {command}"], text=True).splitlines()
            arguments = expanded + shlex.split(SMALLER.get(expanded[0], ""))
            if "carla" in expanded or expanded[0] == "check-carla":
                pytest.importorskip("carla")
                arguments += ["--port", str(servers.enter_context(serving(f"maps={tmp_path}")))]
            done = CliRunner().invoke(app, arguments, catch_exceptions=False)
            assert done.exit_code == 0 and done.stdout, command
    assert [file for file in Path().rglob("summary.json") if json.loads(file.read_text())["errors"]] == []
