"""What happened in an episode, and what the agent believed and weighed: all that a replay needs."""

import gzip
import json
import math
from typing import Any

import numpy as np
from PIL import Image

from forethought.agent.interface import Branch, DecisionReport, Diagnostics
from forethought.core.frames import Pose
from forethought.core.observation import Observation
from forethought.core.task import Action
from forethought.envs.drive import DriveEnv
from forethought.envs.picture import VIEW_METRES, ground_near, snapshot
from forethought.evaluation.images import encoded, field_image, mask_strip, state_image
from forethought.evaluation.records import EpisodeRecord
from forethought.worldmodel.sampling import WorldSampler
from forethought.worldmodel.state import STATE_AHEAD, STATE_METRES

FORMAT = 1
FRAME_SECONDS = 0.2
MEMORY_SECONDS = 1.0
"""Between pictures of the agent's accumulated state."""
WORLDS_SHOWN = 2
SCENERY_METRES = 30.0
"""Driven between looks at the scenery."""
TRACK_COLUMNS = ("x", "y", "yaw", "length", "width", "label", "speed", "unseen")
OPTIONAL_COLUMNS = ("speed", "unseen")


class Recorder:
    """Call `step` after each of the agent's, and `finish` once."""

    def __init__(self, env: DriveEnv) -> None:
        self.env = env
        self.frames: list[dict[str, Any]] = []
        self.decisions: list[dict[str, Any]] = []
        self.messages: list[dict[str, Any]] = []
        self.preambles: dict[str, str] = {}
        """They are long and few, so each is kept once."""
        self._places: list[tuple[float, float]] = []
        self._scenery: set[tuple[float, ...]] = set()
        self._next_frame = 0.0
        self._next_memory = 0.0
        self._shown_view: object = None
        self._shown_samples: object = None
        self._camera_words: dict[str, Any] = {}

    def step(self, observation: Observation, action: Action, diagnostics: Diagnostics | None) -> None:
        now = observation.time
        if action.message:
            self.messages.append({"t": now, "kind": str(action.message.kind), "text": str(action.message.text)})
        if diagnostics and diagnostics.decision:
            self.decisions.append(stored_decision(now, diagnostics.decision))
            self.preambles |= diagnostics.decision.preambles
        if now + 1e-6 >= self._next_frame:
            self._next_frame = now + FRAME_SECONDS
            self._add_frame(self._belief(diagnostics, observation) if diagnostics else {})

    def _add_frame(self, belief: dict[str, Any]) -> None:
        stage = self.env.stage
        self.frames.append(snapshot(stage) | belief)
        if not self._places or math.dist(self._places[-1], stage.ego.pose[:2]) > SCENERY_METRES:
            self._places.append(stage.ego.pose[:2])
            self._scenery.update(map(tuple, self.env.backend.scenery().round(2).tolist()))

    def _belief(self, diagnostics: Diagnostics, observation: Observation) -> dict[str, Any]:
        """Pictures are kept only when they are new."""
        belief = {
            "tracks": [] if diagnostics.tracks is None else _track_rows(diagnostics.tracks),
            "harmless": sorted(map(int, diagnostics.harmless)),
            "maneuver": str(diagnostics.maneuver),
            "reflex": int(diagnostics.reflex_interventions),
        }
        if diagnostics.worlds:
            belief |= self._world_layers(diagnostics.worlds, observation)
        camera = diagnostics.camera
        if camera and (view := camera.view) and view is not self._shown_view:
            self._shown_view = view
            self._camera_words = {"believed_words": camera.words, "camera_words": camera.vision.words}
            belief["camera"] = [encoded(Image.fromarray(view.rgb), "JPEG"), encoded(mask_strip(view.masks))]
        return belief

    def _world_layers(self, sampler: WorldSampler, observation: Observation) -> dict[str, Any]:
        layers = {}
        if observation.time + 1e-6 >= self._next_memory:
            self._next_memory = observation.time + MEMORY_SECONDS
            layers["memory"] = _layer(observation.pose, state_image(sampler.memory.state(observation.pose)))
        if (samples := sampler.samples) and samples is not self._shown_samples:
            self._shown_samples = samples
            pose = samples.observed.pose
            shown = samples.worlds[: min(sampler.count, WORLDS_SHOWN)]
            layers["worlds"] = [_layer(pose, state_image(world)) for world in shown]
            layers["lanes"] = _layer(pose, field_image(samples.lanes))
        return layers

    def finish(self, record: EpisodeRecord) -> bytes:
        """The trace, as gzipped JSON."""
        self._add_frame({})
        stage = self.env.stage
        task = self.env.task
        routed = task.route or task.route_points is not None
        trace = {
            "format": FORMAT,
            "record": record,
            "task": task.text,
            "words": stage.cast.words,
            "believed_words": self.env.observation_builder.words,
            "mapless": task.road_map is None,
            "ground": ground_near(stage.road_map, self._places, VIEW_METRES + 15) | {"scenery": sorted(self._scenery)},
            "route": stage.route.path.table[::4, :2].round(1).tolist() if routed else [],
            "frames": self.frames,
            "decisions": self.decisions,
            "messages": self.messages,
            "preambles": self.preambles,
        }
        text = json.dumps(trace | self._camera_words, separators=(",", ":"), allow_nan=False)
        return gzip.compress(text.encode(), compresslevel=4, mtime=0)


def _track_rows(tracks: np.ndarray) -> list[list[float]]:
    names = tracks.dtype.names or ()
    absent = [name for name in OPTIONAL_COLUMNS if name not in names]
    columns = [np.zeros(len(tracks)) if name in absent else tracks[name] for name in TRACK_COLUMNS]
    rows = np.column_stack(columns).round(2)
    return rows[np.isfinite(rows).all(axis=1)].tolist()


def _layer(ego: Pose, image: Image.Image) -> list[Any]:
    """A picture of a state's square: its centre's x, y and yaw, its side, and a PNG."""
    return [*np.round(ego.moved(STATE_AHEAD)[:3], 3).tolist(), STATE_METRES, encoded(image)]


def stored_decision(time: float, decision: DecisionReport) -> dict[str, Any]:
    """As a trace holds it."""
    return {
        "t": time,
        "plan": [str(maneuver) for maneuver in decision.plan],
        "situation": str(decision.situation),
        "deliberated": bool(decision.deliberated),
        "overruled": bool(decision.overruled),
        "polygons": decision.polygons,
        "tree": [_stored_branch(branch) for branch in decision.branches],
        "asked": list(decision.asked),
    }


def _stored_branch(branch: Branch) -> dict[str, Any]:
    stored = {
        "maneuver": str(branch.maneuver),
        "chosen": bool(branch.chosen),
        "value": _rounded(branch.value, 1),
        "outcome": str(branch.outcome),
        "harmful": bool(branch.harmful),
        "proposed": _rounded(branch.prior, 2),
        "imagined": {str(outcome): _rounded(share, 2) for outcome, share in branch.outcome_probabilities.items()},
        "foretold": str(branch.outcome_text),
        "path": [[_rounded(x, 1), _rounded(y, 1)] for x, y in branch.path],
        "children": [_stored_branch(child) for child in branch.children],
    }
    return stored if branch.success is None else stored | {"success": _rounded(branch.success, 2)}


def _rounded(number: float, digits: int) -> float:
    """JSON has no infinity, which an agent may well give as the value of a crash."""
    return round(float(number if math.isfinite(number) else np.nan_to_num(number, posinf=1e9, neginf=-1e9)), digits)
