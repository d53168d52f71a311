import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import ROOT, SHORT, cli, street, write_yaml


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run missing.yaml", "missing.yaml: no such file"),
        ("run pul-over", "did you mean 'pull-over'"),
        ("run off.yaml --agent idle", "off.yaml: actors[0]: lane 4 is off the road"),
        ("eval off.yaml --agent idle", "off.yaml: actors[0]: lane 4 is off the road"),
        ("run --agent phisics", "did you mean 'physics'"),
        ("run --agent nowhere:Agent", "could not be loaded"),
        ("run --model hf:./nowhere", "not a folder"),
        ("run --set simulator.dept=2", "did you mean 'simulator.depth'"),
        ("run --set depth", "key=value"),
        ("run --config off.yaml", "off.yaml: unknown setting"),
        ("eval core --seeds 0", "at least 1"),
        ("train wrld .", "did you mean 'world'"),
        ("train world .", "no samples were found"),
        ("train lanes . --from shipped", "--from is not an option"),
        ("run --set world_weights=off.yaml", "not readable as weights"),
        ("paint . road --at 1", "not a run's folder"),
        ("report .", "not a run's folder"),
        ("score off.yaml --rules longest6", "not JSON"),
        ("maps info broken.xodr", "broken.xodr: not well-formed"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(arguments, message):
    write_yaml("off.yaml", street(actors=[{"ahead": 30, "lane": 4}]))
    Path("broken.xodr").write_text("<OpenDRIVE><road")
    done = cli(*arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1) and message in done.stderr
    assert not Path("runs").exists()


def test_a_failed_episode_still_exits_with_0_and_set_overrides_the_config_file():
    write_yaml("config.yaml", {"agent": "cruise", "decision_hz": 5, "sensors": {"lidar": False}})
    done = cli(
        "run",
        write_yaml("s.yaml", SHORT),
        "--config",
        "config.yaml",
        "--agent",
        "idle",
        "--set",
        "decision_hz=20",
        "--out",
        "o",
    )
    settings = json.loads(Path("o/config.json").read_text())["settings"]
    assert done.returncode == 0 and "timeout" in done.stdout
    assert (settings["agent"]["name"], settings["decision_hz"], settings["sensors"]["lidar"]) == ("idle", 20, False)


@pytest.mark.parametrize(
    ("arguments", "unwanted"), [("--help", {"gymnasium", "numpy"}), ("run cut-in --agent physics", {"torch"})]
)
def test_a_command_imports_no_heavy_library_that_it_does_not_need(arguments, unwanted):
    done = cli(*arguments.split(), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "typer" in imported and not imported & unwanted


@pytest.mark.parametrize(
    "imports",
    [
        "import forethought, gymnasium",
        "import gymnasium, forethought",
        "import forethought, importlib.util; importlib.util.find_spec('gymnasium'); import gymnasium.spaces",
    ],
)
def test_the_env_is_registered_in_any_order_of_imports(imports):
    code = f"{imports}; print(gymnasium.spec('forethought/Drive-v0').name)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("Drive\n", "")


def test_a_generated_town_can_be_listed_and_inspected_and_is_never_overwritten():
    assert cli("maps", "generate", "--seed", 4).returncode == 0
    assert "town-4.xodr" in cli("maps", "list", "--maps", ".").stdout
    assert json.loads(cli("maps", "info", "town-4.xodr", "--json").stdout)["junctions"] == 12
    assert cli("maps", "generate", "--seed", 4).returncode == 2


def test_the_wheel_holds_every_file_of_the_package():
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT], check=True)
    shipped = set(zipfile.ZipFile(next(Path().glob("*.whl"))).namelist())
    sources = {
        file.relative_to(ROOT / "src").as_posix()
        for file in (ROOT / "src").rglob("*.*")
        if "__pycache__" not in file.parts
    }
    assert sources <= shipped
