"""A driving agent that thinks ahead with a language model. Importing it registers `forethought/Drive-v0`."""

import importlib
from typing import Any

from forethought.core.imports import when_imported

when_imported(
    "gymnasium",
    lambda gymnasium: gymnasium.register("forethought/Drive-v0", entry_point="forethought.envs.drive:DriveEnv"),
)

# Loaded on first use, so that importing the package stays quick.
_HOMES = {
    "verbs.evaluating": ["run", "evaluate"],
    "verbs.ablating": ["ablate"],
    "verbs.comparing": ["report"],
    "training.collecting": ["collect"],
    "training.verbs": ["train"],
    "reports.rethink": ["rethink"],
    "reports.exports": ["video"],
    "bench": ["bench"],
    "verbs.skills": ["learn_skill"],
    "reports.asking": ["ask"],
    "reports.recalling": ["paint", "recall"],
    "worldmodel.completion": ["load_world"],
    "perception.camera.model": ["load_vision"],
    "perception.camera.pipeline": ["Perception"],
    "worldmodel.lanes.model": ["load_lanes"],
    "envs.maneuvers": ["ManeuverActions", "Choice"],
    "maps.catalog": ["load_map", "map_files"],
    "envs.conformance": ["check_carla"],
    "maps.fetch": ["fetch_maps"],
    "scenarios.leaderboard.results": ["score"],
    "scenarios.behaviours.base": ["Behaviour"],
    "maps.towns.layouts": ["generate_town"],
    "core.task": ["Action", "Message", "Task"],
    "core.vehicle": ["Control"],
    "core.observation": ["Observation"],
    "core.errors": ["InputError", "RunStopped"],
    "core.warning": ["InputWarning"],
}
_MODULES = {name: module for module, names in _HOMES.items() for name in names}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'forethought' has no attribute '{name}'")
    return getattr(importlib.import_module(f"forethought.{_MODULES[name]}"), name)
