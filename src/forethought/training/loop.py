"""The training loop that every model shares. A step depends only on the seed and its number, so a run can resume."""

import math
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from forethought.core.errors import InputError
from forethought.io.networks import arrays_of, restore
from forethought.io.weights import Card, read_weights, write_weights

SAVE_SECONDS = 45.0
"""Of wall time, between checkpoints."""
Losses = dict[str, Tensor]
"""`loss` is minimised. The others are only reported."""
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Muon(torch.optim.Optimizer):
    """Momentum, orthogonalised. PyTorch's own takes no convolutions, and works in bfloat16, which most CPUs lack."""

    def __init__(self, parameters: Iterable[dict[str, Any]]) -> None:
        super().__init__(parameters, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        group = self.param_groups[0]
        for weight in (weight for weight in group["params"] if weight.grad is not None):
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight)).lerp_(weight.grad, 0.1)
            update = weight.grad.lerp(momentum, 0.9).flatten(1)
            tall = update.shape[0] > update.shape[1]
            update = (update.T if tall else update) / (update.norm() + 1e-12)
            for _ in range(4):
                gram = update @ update.T
                update = update.addmm(gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), update, beta=3.4445)
            # Scaled to the size of AdamW's steps, so that both take one learning rate.
            size = group["lr"] * 0.2 * math.sqrt(max(update.shape))
            weight.mul_(1 - 0.05 * group["lr"]).sub_((update.T if tall else update).reshape(weight.shape), alpha=size)


@dataclass(frozen=True)
class Schedule:
    """How long one training runs, its seed and its checkpoint's file. With `progress`, it prints its losses."""

    steps: int
    seed: int
    checkpoint: Path
    progress: bool = False
    seconds: float = math.inf
    """Of wall time. It ends then if steps remain, so such a run does not repeat exactly."""

    def done_at(self, step: int, seconds: float) -> float:
        """The share of the training that is done."""
        return max(step / self.steps, seconds / self.seconds)

    def share_at(self, step: int, seconds: float = 0.0) -> float:
        """Of the learning rate: it warms up, holds, and falls to nothing."""
        return min((step + 1) / min(50, self.steps / 10 + 1), 1.0, (1 - self.done_at(step, seconds)) / 0.6)


def fit(
    network: nn.Module,
    losses_at: Callable[[np.random.Generator, float], Losses],
    rate: float,
    schedule: Schedule,
    identity: Card,
    on_save: Callable[[Card], None] | None = None,
) -> Card:
    """`losses_at` is given a step's randomness and the share of training done. Returns the time and the last losses.

    A checkpoint is resumed if it has the same `identity`. `on_save` is given the progress at each checkpoint.
    """
    # As a model grows sure, its gradients fill with denormal numbers, which halve a CPU's speed.
    torch.set_flush_denormal(True)
    network.to(DEVICE)
    trained = [one for one in network.parameters() if one.requires_grad]
    is_matrix = {one: one.ndim > 1 and min(len(one), one[0].numel()) >= 16 and len(one) < 4096 for one in trained}
    optimisers = [
        Muon([{"params": [one for one in trained if is_matrix[one]]}]),
        torch.optim.AdamW(
            [{"params": [one for one in trained if not is_matrix[one]]}], betas=(0.9, 0.98), weight_decay=0.0
        ),
    ]
    card: Card = {"step": 0, "seconds": 0.0, "losses": {}}
    if (checkpoint := schedule.checkpoint).exists():
        card = _resume(checkpoint, network, optimisers, identity)
    is_timed = schedule.seconds < math.inf
    length = f" in {schedule.seconds / 60:g} minutes" if is_timed else f" of {schedule.steps}"
    recent = defaultdict[str, list[float]](list)
    saved = time.monotonic()
    usual_norm = card.get("usual_norm", math.inf)
    for step in range(card["step"], schedule.steps):
        seconds = card["seconds"] + time.monotonic() - saved
        if seconds >= schedule.seconds:
            break
        losses = losses_at(np.random.default_rng([schedule.seed, step]), schedule.done_at(step, seconds))
        network.zero_grad()
        losses["loss"].backward()
        norm = float(nn.utils.clip_grad_norm_(trained, 2 * usual_norm)) if step else 0.0
        # A step whose gradient has exploded, or is not a number, is skipped.
        if norm < 50 * usual_norm:
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = rate * schedule.share_at(step, seconds)
                optimiser.step()
        if 0 < norm < math.inf:
            usual_norm = norm if usual_norm == math.inf else 0.95 * usual_norm + 0.05 * min(norm, 4 * usual_norm)
        for name, value in losses.items():
            recent[name].append(value.item())
        now = time.monotonic()
        if now - saved > SAVE_SECONDS or schedule.done_at(step + 1, card["seconds"] + now - saved) >= 1:
            means = {name: round(float(np.mean(values[-200:])), 4) for name, values in recent.items()}
            card = {"step": step + 1, "seconds": card["seconds"] + now - saved, "losses": means}
            _save(checkpoint, network, optimisers, card | {"identity": identity, "usual_norm": usual_norm})
            if on_save:
                on_save(card)
            recent = defaultdict(list)
            saved = now
            if schedule.progress:
                shown = ", ".join(f"{name} {value}" for name, value in means.items())
                print(f"step {step + 1}{length}: {shown}", file=sys.stderr, flush=True)
    network.to("cpu")
    torch.set_flush_denormal(False)
    hardware = torch.cuda.get_device_name() if DEVICE.type == "cuda" else f"CPU threads: {torch.get_num_threads()}"
    outcome = {"seconds": round(card["seconds"]), "hardware": hardware, "scores": card["losses"]}
    return outcome | ({"steps": card["step"]} if is_timed else {})


def _save(file: Path, network: nn.Module, optimisers: list[Any], card: Card) -> None:
    moments = {
        f"optimiser.{which}.{number}.{name}": value.cpu().numpy()
        for which, optimiser in enumerate(optimisers)
        for number, state in optimiser.state_dict()["state"].items()
        for name, value in state.items()
    }
    write_weights(file, "checkpoint", arrays_of(network, torch.float32) | moments, card)


def _resume(file: Path, network: nn.Module, optimisers: list[Any], identity: Card) -> Card:
    arrays, card = read_weights(file, "checkpoint")
    if changed := [key for key in identity if card["identity"].get(key) != identity[key]]:
        raise InputError(f"{file} is from training with another {changed[0]}: delete it, or choose another --out")
    restore(network, arrays, file)
    for which, optimiser in enumerate(optimisers):
        states = defaultdict[int, dict[str, Tensor]](dict)
        for key in (key for key in arrays if key.startswith(f"optimiser.{which}.")):
            number, name = key.split(".")[2:]
            states[int(number)][name] = torch.tensor(arrays[key])
        optimiser.load_state_dict(optimiser.state_dict() | {"state": dict(states)})
    return card


def generator_from(rng: np.random.Generator) -> torch.Generator:
    """A PyTorch generator seeded by one draw, so that a step's noise follows from the step's own randomness."""
    return torch.Generator().manual_seed(int(rng.integers(2**62)))
