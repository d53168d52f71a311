"""What the agent had seen at a moment of a recorded episode, and what a word finds there."""

from pathlib import Path
from typing import Any, NamedTuple

from forethought.core.errors import InputError
from forethought.core.observation import Observation
from forethought.core.vehicle import CAR_SIZE
from forethought.evaluation.agents import make_agent
from forethought.perception.frontend import PerceptionFrontend
from forethought.reports.painting import check_picture, panel, save_row
from forethought.reports.replaying import Recording
from forethought.worldmodel.accumulator import BEVAccumulator
from forethought.worldmodel.state import BEVState

MAX_QUERY = 200
"""Characters."""


class Recalled(NamedTuple):
    """Bird's-eye states around the ego, at one moment."""

    observed: BEVState
    worlds: list[BEVState]
    """Complete worlds that fit it. All have the tracked actors drawn in."""


def recall(run: str | Path, at: float, *, episode: str | None = None, worlds: int = 2) -> Recalled:
    """Drive an episode again to `at` seconds, and complete what had been seen into so many sampled `worlds`."""
    from forethought.worldmodel.completion import load_world

    recording = Recording(run, episode, at)
    accumulator = BEVAccumulator()
    frontend = PerceptionFrontend(CAR_SIZE, recording.settings.agent.vision_weights)
    latest: list[Any] = []

    def perceive(observation: Observation) -> None:
        latest[:] = frontend.update(observation)
        accumulator.add(latest[0])

    recording.replay(make_agent(recording.settings), at, perceive)
    perceived, tracks = latest
    state = accumulator.state(perceived.pose)
    sampled = load_world(recording.settings.agent.world_weights).sample(state, worlds)
    return Recalled(
        observed=state.with_actors(tracks, perceived.words),
        worlds=[world.with_actors(tracks, perceived.words) for world in sampled],
    )


def check_query(words: str) -> None:
    """Raise if the text is too long, or has no letter or digit."""
    if len(words) > MAX_QUERY or not any(letter.isalnum() for letter in words):
        raise InputError(f"give some words, of at most {MAX_QUERY} characters")


def paint(
    run: str | Path, words: str, at: float, *, episode: str | None = None, out: str | Path = "painted.png"
) -> Path:
    """A picture of the cells that answer to some words: in the observed state, and in two sampled worlds."""
    check_picture(Path(out))
    check_query(words)
    observed, worlds = recall(run, at, episode=episode)
    states = {"observed": observed} | {f"sample {number}": world for number, world in enumerate(worlds, 1)}
    save_row([panel(state, f"{name}: {words}", state.mask(words)) for name, state in states.items()], Path(out))
    return Path(out)
