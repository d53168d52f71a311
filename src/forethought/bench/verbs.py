"""The time and memory of each verb, in a process of its own, on a usual input and on one ten times as large.

`maps fetch` and `check-carla` are left out, as they wait on a server.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from forethought.core.errors import InputError
from forethought.evaluation.settings import Settings
from forethought.evaluation.store import Run
from forethought.scenarios.loading import DEFAULT_SCENARIO, find_scenario


class Case(NamedTuple):
    """A command to time at each of several sizes. `unit` names what a size counts."""

    command: str
    """`{n}` is the size, `{model}` the model's name and `{skill}` a description of that many words."""
    sizes: Sequence[int] = (1,)
    unit: str = "run"
    program: Sequence[str] = ("-m", "forethought")


PYTHON = """
import sys, forethought
forethought.evaluate("short.yaml", agent="physics", seeds=int(sys.argv[1]), workers=0, out=f"python-{sys.argv[1]}")
"""
GYMNASIUM = """
import sys, forethought, gymnasium
env = gymnasium.make("forethought/Drive-v0", scenario=sys.argv[1])
env.reset(seed=0)
for _ in range(1000):
    if any(env.step((0.0, 0.1, 0.0))[2:4]):
        env.reset()
"""
# A process inherits the peak memory of the one that starts it, so a small one stands between.
METER = """
import os, subprocess, sys, time
began = time.monotonic()
_, status, used = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.monotonic() - began, used.ru_utime + used.ru_stime, used.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""
RSS_UNITS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10

KILOMETRES = (1, 10)
VEHICLES = (50, 500)
EPISODES = (15, 150)
VARIANTS = (3, 30)
RECORDS = (1000, 10_000)
BLOCKS = (3, 10)
MOMENTS = (1, 10)
METRES = (30, 300)
TASKS = {
    6: "Pull over behind the white van.",
    60: "We have had a long day on the road, and everyone in the car would like a rest before we go on. My brother "
    "drove ahead of us this morning with the furniture, and he said on the phone that he would wait for us somewhere "
    "along this street, so there is no hurry. Pull over behind the white van.",
}
SKILLS = {
    4: "stay four seconds behind",
    40: "on this trip I would like you to take it easy, as my passenger gets nervous when we are close to any other "
    "car, so no matter what the cars in front of us may do, stay four seconds behind",
}
# Later cases read what earlier ones wrote, and find their answers in the call cache.
CASES = {
    "help": Case("--help"),
    "run physics": Case("run --agent physics"),
    "run physics, a route": Case("run route-{n}.yaml --agent physics --out route-{n}", KILOMETRES, "km"),
    "run physics, in traffic": Case("run traffic-{n}.yaml --agent physics", VEHICLES, "vehicles"),
    "run physics, by camera": Case("run metres-{n}.yaml --agent physics --set perception=camera", METRES, "m"),
    "run tot, no calls cached": Case("run task-{n}.yaml --model {model} --set model.cache=false", list(TASKS), "words"),
    "run tot, calls cached": Case("run --model {model} --set depth={n} --out depth-{n}", (3, 5), "levels"),
    "eval": Case("eval short.yaml --agent physics --seeds {n} --workers 1 --out eval-{n}", EPISODES, "episodes"),
    "eval, resumed": Case("eval short.yaml --agent physics --seeds {n} --out records-{n}", RECORDS, "records"),
    "ablate": Case("ablate grid-{n}.yaml --workers 1", VARIANTS, "variants"),
    "report": Case("report records-{n}", RECORDS, "records"),
    "report, comparing": Case("report records-{n} first", RECORDS, "records"),
    "report, a video": Case("report route-{n} --video route-{n}.gif", KILOMETRES, "km"),
    "score": Case("score results-{n}.json --rules bench2drive", RECORDS, "records"),
    "maps list": Case("maps list"),
    "maps generate": Case("maps generate blocks-{n}.xodr --blocks {n}", BLOCKS, "blocks a side"),
    "maps info, first load": Case("maps info blocks-{n}.xodr", BLOCKS, "blocks a side"),
    "collect": Case("collect town-1 --seeds {n} --workers 1 --out drives-{n}", (1, 10), "drives"),
    "train world": Case("train world drives-10 --steps {n} --out world-{n}.safetensors", (1, 10), "steps"),
    "paint": Case("paint depth-3 sidewalk --at {n}", MOMENTS, "seconds in"),
    "ask": Case("ask depth-3 'where is the sidewalk?' --at {n}", MOMENTS, "seconds in"),
    "rethink": Case("rethink depth-3 --at {n}", MOMENTS, "seconds in"),
    "skill": Case("skill {skill} --model {model}", list(SKILLS), "words"),
    "Python, evaluate": Case("{n}", EPISODES, "episodes", ("-c", PYTHON)),
    "Gymnasium, 1000 steps": Case("traffic-{n}.yaml", VEHICLES, "vehicles", ("-c", GYMNASIUM)),
}
WARM_UP = (
    Case("eval short.yaml --agent physics --out first"),
    Case("run short.yaml --agent physics --set perception=camera"),
    Case("collect town-1 --seeds 1 --out warm-drive"),
    Case("run --model {model} --out warm-run"),
)
"""Not counted: these download the models, compile the kernels and fill the call cache."""


def verbs(settings: Settings) -> dict[str, Any]:
    """CPU time includes a command's workers. Peak memory is that of its largest process."""
    if not hasattr(os, "wait4"):
        raise InputError("`bench verbs` needs Linux or macOS")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        model = settings.model.name
        write_inputs(folder)
        for case in WARM_UP:
            measure(case, 1, folder, model)
        for count in RECORDS:
            repeat_record(Run.read(folder / "first"), count, folder / f"records-{count}")
        return {
            name: {f"{size} {case.unit}": measure(case, size, folder, model) for size in case.sizes}
            for name, case in CASES.items()
        }


def measure(case: Case, size: int, folder: Path, model: str) -> dict[str, float]:
    """Run a case in `folder`, with a cache of its own there: its wall seconds, CPU seconds and peak megabytes."""
    arguments = [word.format(n=size, model=model, skill=SKILLS.get(size)) for word in shlex.split(case.command)]
    done = subprocess.run(
        [sys.executable, "-S", "-c", METER, sys.executable, *case.program, *arguments],
        cwd=folder,
        env=os.environ | {"FORETHOUGHT_CACHE": str(folder / "cache")},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise InputError(f"`{shlex.join(arguments)}` failed: {done.stderr.strip()[-300:]}")
    wall, cpu, peak = map(float, done.stdout.split())
    return {"wall_seconds": round(wall, 2), "cpu_seconds": round(cpu, 2), "peak_mb": round(peak / RSS_UNITS_PER_MB)}


def write_inputs(folder: Path) -> None:
    """The scenarios, grids and result files that `CASES` name, at every size."""
    documents: dict[str, Any] = {"short.yaml": {"map": "street", "ego": {"speed": 10}, "route": {"length": 20}}}
    for kilometres in KILOMETRES:
        documents[f"route-{kilometres}.yaml"] = {
            "map": "town-1",
            "route": {"length": 1000 * kilometres, "random_turns": kilometres},
            "traffic": {"vehicles": 50, "spacing": 60},
            "timeout": 400 * kilometres,
        }
    for metres in METRES:
        documents[f"metres-{metres}.yaml"] = documents["short.yaml"] | {"route": {"length": metres}}
    for vehicles in VEHICLES:
        documents[f"traffic-{vehicles}.yaml"] = {
            "map": "highway",
            "ego": {"speed": 20},
            "route": {"length": 1100},
            "traffic": {"vehicles": vehicles},
            "timeout": 90,
        }
    for words, task in TASKS.items():
        documents[f"task-{words}.yaml"] = find_scenario(DEFAULT_SCENARIO).document | {"task": task}
    for variants in VARIANTS:
        documents[f"grid-{variants}.yaml"] = {
            "scenarios": "short.yaml",
            "seeds": 3,
            "settings": {"agent": "physics"},
            "grid": {"depth": [1, 2, 3], "width": list(range(1, 1 + variants // 3))},
        }
    route = {
        "status": "Completed",
        "infractions": {"red_light": ["Agent ran a red light at (x=1.0, y=2.0)"]},
        "scores": {"score_route": 100},
        "meta": {"route_length": 150},
    }
    for count in RECORDS:
        routes = [route | {"route_id": f"RouteScenario_{number}"} for number in range(count)]
        documents[f"results-{count}.json"] = {"_checkpoint": {"records": routes}}
    for name, document in documents.items():
        (folder / name).write_text(json.dumps(document))


def repeat_record(first: Run, count: int, folder: Path) -> None:
    """A finished run of many seeds, made from one episode: running them all would take longer than all else here."""
    (record,) = first.records.values()
    (timing,) = first.timings
    seeds = {f"{record['scenario']}-{seed}": seed for seed in range(count)}
    run = Run(
        folder,
        first.config | {"plan": dict.fromkeys(seeds, record["scenario"])},
        {episode: record | {"id": episode, "seed": seed} for episode, seed in seeds.items()},
        [timing | {"id": episode} for episode in seeds],
    )
    run.trace_file(record["id"]).parent.mkdir(parents=True)
    run.save()
    for episode in seeds:
        shutil.copyfile(first.trace_file(record["id"]), run.trace_file(episode))
