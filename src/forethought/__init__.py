"""A driving agent that thinks ahead with a language model. Importing it registers `forethought/Drive-v0`."""

import importlib
from typing import Any

from forethought.core.process import is_command_line

# Importing `envs` registers the env, and Gymnasium brings in NumPy, which starts its threads at once. The command line
# must set their number first (`tune_process`), so it imports `envs` later, when a verb needs it.
if not is_command_line():
    importlib.import_module("forethought.envs")

# Loaded on first use, so that importing the package stays quick.
_NAMES_BY_MODULE = {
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
    "scenarios.criteria.custom": ["CustomGoal", "CustomLimit"],
    "tasks.steps.table": ["StepType"],
    "tasks.steps.base": ["Pursuit", "Setting", "Demands"],
    "core.program": ["StepTimes"],
    "core.maneuver": ["Maneuver", "ManeuverType"],
    "maps.towns.layouts": ["generate_town"],
    "core.task": ["Action", "Message", "Task"],
    "agent.interface": ["Diagnostics", "DecisionReport", "Branch"],
    "llm.session": ["Usage"],
    "core.vehicle": ["Control"],
    "core.observation": ["Observation"],
    "core.errors": ["InputError", "RunStopped"],
    "core.warning": ["InputWarning"],
}
_MODULES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'forethought' has no attribute '{name}'")
    return getattr(importlib.import_module(f"forethought.{_MODULES[name]}"), name)
