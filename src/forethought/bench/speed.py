"""How fast the simulator, the agents and the model's scoring are."""

import copy
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from typing import Any
from unittest import mock

import gymnasium
import numpy as np

from forethought.core.errors import InputError
from forethought.core.maneuver import ManeuverType
from forethought.evaluation.settings import Settings
from forethought.llm.loading import open_model
from forethought.llm.local import LocalModel
from forethought.llm.session import LLMSession
from forethought.prompts.loader import load_prompts
from forethought.verbs.evaluating import evaluate

VEHICLES = 50
ROUNDS = 5
CRUISE = np.array([0.0, 0.1, 0.0], np.float32)
"""Holds about 20 m/s on the highway's first straight."""


def _rate(env: gymnasium.Env[Any, Any], action: Any, step_seconds: float, seconds: float) -> float:
    """Simulated seconds per CPU second: the median of several rounds, resets included, after one to warm up."""
    rates = []
    seed = 0
    for _ in range(ROUNDS + 1):
        began = time.process_time()
        ended = True
        for _ in range(round(seconds / step_seconds)):
            if ended:
                env.reset(seed=(seed := seed + 1))
            ended = any(env.step(action)[2:4])
        rates.append(seconds / (time.process_time() - began))
    return round(statistics.median(rates[1:]), 1)


def simulator(settings: Settings) -> dict[str, Any]:
    """Simulated seconds per CPU second in highway traffic, beside highway-env, and the cost of tenfold traffic."""

    def ours(vehicles: int, lidar: bool) -> float:
        scenario = {
            "map": "highway",
            "ego": {"speed": 20},
            "route": {"length": 1100},
            "traffic": {"vehicles": vehicles},
        }
        return _rate(
            gymnasium.make("forethought/Drive-v0", scenario=scenario, sensors={"lidar": lidar}), CRUISE, 0.1, 120
        )

    figures: dict[str, Any] = {"with_lidar": ours(VEHICLES, True), "without_lidar": ours(VEHICLES, False)}
    for key, lidar in (("with_lidar", True), ("without_lidar", False)):
        figures[f"tenfold_cost_{key}"] = round(figures[key] / ours(10 * VEHICLES, lidar), 1)
    try:
        import highway_env  # noqa: F401 (registers its envs)
    except ImportError:
        print("To time the peer too: pip install highway-env")
        return figures | {"highway_env": None}
    peer: Any = gymnasium.make("highway-v0", config={"vehicles_count": VEHICLES})
    idle = peer.unwrapped.action_type.actions_indexes["IDLE"]
    return figures | {"highway_env": _rate(peer, idle, 1 / peer.unwrapped.config["policy_frequency"], 8)}


def agents(settings: Settings) -> dict[str, Any]:
    """Simulated seconds per second of wall time on `core`, from an empty call cache, start-up and reports included."""
    figures = {}
    for agent, workers, seeds in (("physics", 1, 5), ("tot", 2, 1)):
        with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, FORETHOUGHT_CACHE=folder):
            began = time.monotonic()
            results = evaluate(
                "core", agent=agent, model=settings.model.name, workers=workers, seeds=seeds, out=f"{folder}/run"
            )
            figures[f"{agent}_times_real_time"] = round(results.summary["sim_seconds"] / (time.monotonic() - began), 2)
    return figures


def _seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def tree_level(settings: Settings) -> dict[str, Any]:
    """One level of four states and six maneuvers each: scored in one pass, against a generating call for each node."""
    import torch

    model = open_model(settings.model)
    if not isinstance(model, LocalModel):
        raise InputError("`bench tree` needs a local model")
    session = LLMSession(model, load_prompts(settings.prompts), 0)
    situations = [
        "A van stands in the lane.",
        "A cyclist drives ahead.",
        "The stop sign is ahead.",
        "A dog will cross the way.",
    ]
    level = [
        session.question("outcome", {"situation": one, "maneuver": kind, "task": ""})
        for one in situations
        for kind in list(ManeuverType)[:6]
    ]
    together = model.ask(level, 0).answers
    apart = [model.ask([question], 0).answers[0] for question in level]
    network = model.parts[1]

    def generate(keep_preamble: bool) -> None:
        for question, answer in zip(level, together, strict=True):
            length = len(model.encode(" " + question.answers[int(np.argmax(answer.scores))]))
            tokens = torch.tensor([model.encode((question.preamble + question.query).rstrip())])
            kept = {"cache": copy.deepcopy(model.preamble_cache(question.preamble))} if keep_preamble else {}
            network.generate(
                tokens, attention_mask=torch.ones_like(tokens), max_new_tokens=length, do_sample=False, **kept
            )

    one_pass = _seconds(lambda: model.ask(level, 0))
    return {
        "nodes": len(level),
        "one_pass_seconds": round(one_pass, 2),
        "speedup": round(_seconds(lambda: generate(False)) / one_pass, 1),
        "speedup_over_kept_preamble": round(_seconds(lambda: generate(True)) / one_pass, 1),
        "largest_score_difference": round(
            max(float(abs(np.subtract(a.scores, b.scores)).max()) for a, b in zip(together, apart, strict=True)), 4
        ),
    }
