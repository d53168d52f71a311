"""What a run is to do, and whether a folder's old results belong with it."""

import hashlib
import json
import platform
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

from forethought.core.errors import InputError
from forethought.envs.settings import CarlaSettings
from forethought.evaluation.agents import agent_identity, agent_plugins
from forethought.evaluation.episode import Job
from forethought.evaluation.fingerprint import scenario_dependencies, scenario_plugins
from forethought.evaluation.overwriting import check_run_folder
from forethought.evaluation.pinning import Pin, PinnedJob
from forethought.evaluation.records import EpisodeRecord
from forethought.evaluation.settings import KEYS, Settings
from forethought.evaluation.store import CONFIG, FIRST_RULES, FORMAT, Run
from forethought.io.dotted import flatten
from forethought.io.files import write_whole
from forethought.llm.settings import TRANSPORT
from forethought.prompts.loader import load_prompts
from forethought.scenarios.loading import Template
from forethought.scenarios.referee import RULES_VERSION

MAX_EPISODES = 1_000_000
MAX_SEED = 2**31 - 1
CHECKED_JOBS = 200
"""So many episodes are set up before a run. More would hold back a large run's workers."""
HARMLESS_TO_CHANGE = {
    "maps",
    "prompts",
    "agent.world_weights",
    "agent.lane_weights",
    "model.language_weights",
    "model.task_weights",
    "hang_seconds",
    "routes.subset",
    *(f"carla.{key}" for key in CarlaSettings.model_fields if key != "reload"),
    "routes.scenarios",
    *(f"model.{key}" for key in TRANSPORT),
}
"""Maps, weights and prompts are told apart by their content, not by where they lie."""
PACKAGES = ("forethought", "numpy", "numba", "gymnasium", "torch", "transformers")


def digest(value: object) -> str:
    """16 hexadecimal digits, of a value as JSON. The order of its keys does not matter."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


@cache
def code_digest() -> str:
    """Of the code that decides how an episode goes. Reports and the command line may change under a run."""
    package = Path(__file__).parent.parent
    sources = [
        file
        for file in sorted(package.rglob("*.py"))
        if file.relative_to(package).parts[0] not in ("cli", "bench", "training", "verbs", "reports", "evaluation")
    ]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()[:16]


def _check_rules(folder: Path, records: Iterable[EpisodeRecord]) -> None:
    """Verdicts under other rules are not today's results, and running them again in place would lose them."""
    if others := {record.get("rules_version", FIRST_RULES) for record in records} - {RULES_VERSION}:
        raise InputError(
            f"{folder} holds episodes judged by version {min(others)} of the rules, and this is version "
            f"{RULES_VERSION}: choose another --out. `forethought report` still opens them"
        )


@dataclass(frozen=True)
class RunSpec:
    """One configuration, and the episodes that a command asks of it. config.json lists those under `plan`."""

    settings: Settings
    jobs: list[Job]

    @classmethod
    def of(
        cls, templates: Sequence[Template], settings: Settings, seed: int = 0, seeds: int = 1, limit: int | None = None
    ) -> "RunSpec":
        """Every scenario with each of `seeds` seeds from `seed` on, cut to the first `limit` episodes."""
        if seeds < 1 or not 0 <= seed <= MAX_SEED - seeds or (limit is not None and limit < 1):
            raise InputError(f"seeds and limit should be at least 1, and seeds should lie from 0 to {MAX_SEED}")
        count = min(len(templates) * seeds, limit or MAX_EPISODES + 1)
        if count > MAX_EPISODES:
            raise InputError(f"{len(templates) * seeds} episodes are more than the limit of {MAX_EPISODES}")
        # Pinned before anything else reads the code, so that any later edit is caught.
        agent_pins = [Pin.of(name, role) for role, name in agent_plugins(settings).items()]
        pins = [
            (*agent_pins, *(Pin.of(name, role) for name, role in scenario_plugins(template)))
            for template in templates[:count]
        ]
        jobs: list[Job] = []
        for number in range(count):
            # Seed by seed, so that a limited or unfinished run covers the scenarios evenly.
            repetition, index = divmod(number, len(templates))
            jobs.append(PinnedJob(templates[index], seed + repetition, settings, pins=pins[index]))
        return cls(settings, jobs)

    @property
    def has_routes(self) -> bool:
        """Whether a leaderboard's rules judge any of its scenarios, as they do those of a route file."""
        return any(one["document"].get("rules") for one in self.scenarios.values())

    @cached_property
    def identity(self) -> dict[str, Any]:
        """All that decides a record, apart from its scenario and seed."""
        flat = flatten(self.settings.model_dump(mode="json"))
        kept = {key: value for key, value in flat.items() if key not in HARMLESS_TO_CHANGE}
        return kept | agent_identity(self.settings) | {"Forethought's code": code_digest()}

    @cached_property
    def scenarios(self) -> dict[str, dict[str, Any]]:
        """Each one's source, document and digest, by name. Raises if one cannot be set up."""
        first_jobs = {job.template.name: job for job in reversed(self.jobs)}
        described = {}
        for name, job in sorted(first_jobs.items()):
            depends_on = scenario_dependencies(job.template, job.seed, self.settings.maps)
            document = json.loads(json.dumps(job.template.document, default=str))
            content = {key: value for key, value in document.items() if key != "map"}
            described[name] = {
                "source": job.template.source,
                "document": document,
                "digest": digest([content, depends_on]),
            }
        for job in self.jobs[len(first_jobs) : CHECKED_JOBS]:
            job.template.check_seed(job.seed, self.settings.maps)
        return described

    def default_folder(self, name: str) -> Path:
        """A changed configuration gets a folder of its own."""
        return (
            Path("runs") / f"{name}-{digest([self.identity, [one['digest'] for one in self.scenarios.values()]])[:8]}"
        )

    def open(self, folder: Path) -> Run:
        """The folder's run, with this spec in place of its last one. Raises if they clash, and writes nothing.

        Errors among its episodes are dropped, so that they are run again. Every other record is kept.
        """
        config: dict[str, Any] = {
            "format": FORMAT,
            "settings": self.settings.model_dump(mode="json"),
            "versions": {"python": platform.python_version(), **{package: version(package) for package in PACKAGES}},
            "identity": self.identity,
            "scenarios": self.scenarios,
            "plan": {job.id: job.template.name for job in self.jobs},
        }
        check_run_folder(folder, config["plan"], self._prompt_files(), self.has_routes)
        if not (folder / CONFIG).exists():
            return Run(folder, config, {}, [])
        old = Run.read(folder)
        finished = {episode: record for episode, record in old.records.items() if record["status"] != "error"}
        if finished:
            _check_rules(folder, finished.values())
            self._check_same(old, {record["scenario"] for record in finished.values()})
        kept = {
            episode: record
            for episode, record in old.records.items()
            if episode in finished or (finished and episode not in config["plan"])
        }
        earlier = [record["scenario"] for record in kept.values()]
        config["scenarios"] = {name: old.config["scenarios"][name] for name in earlier} | self.scenarios
        return Run(folder, config, kept, old.timings)

    def keep_prompts(self, folder: Path) -> None:
        """A run holds a copy of its prompts, so that its decisions can be replayed after the originals are edited."""
        for name, file in self._prompt_files().items():
            folder.mkdir(exist_ok=True)
            write_whole(folder / name, file.read_bytes())

    def _prompt_files(self) -> dict[str, Path]:
        return load_prompts(self.settings.prompts).files if "prompt text" in self.identity else {}

    def _check_same(self, old: Run, recorded: set[str]) -> None:
        before = old.config["identity"]
        changes = [
            f"{key} was {before.get(key)}, now {self.identity.get(key)}" if key in KEYS else f"{key} has changed"
            for key in before | self.identity
            if before.get(key) != self.identity.get(key)
        ]
        for name in sorted(recorded & set(self.scenarios)):
            if old.config["scenarios"][name]["digest"] != self.scenarios[name]["digest"]:
                changes.append(
                    f"the scenario '{name}' or its map has changed, or a criterion or a behaviour that it names"
                )
        if changes:
            raise InputError(
                f"{old.folder} holds results of another configuration ({'; '.join(changes[:3])}): choose another --out"
            )
