"""What happened in an episode, and what the agent believed and weighed: all that a replay needs."""

import gzip
import json
import math
from typing import Any

import numpy as np
from PIL import Image

from forethought.agent.planner import Decision, Physics
from forethought.agent.thinker import TreeOfThought
from forethought.control.lateral import offset_at
from forethought.core.frames import Pose
from forethought.core.observation import Observation
from forethought.core.task import Action
from forethought.envs.drive import DriveEnv
from forethought.envs.picture import VIEW_METRES, ground_near, snapshot
from forethought.evaluation.images import encoded, field_image, mask_strip, state_image
from forethought.simulator.motion.risk import success_probabilities
from forethought.simulator.tree import Node, Tree
from forethought.worldmodel.sampling import WorldSamples
from forethought.worldmodel.state import STATE_AHEAD, STATE_METRES

FORMAT = 1
FRAME_SECONDS = 0.2
MEMORY_SECONDS = 1.0
MAX_CHILDREN = 12


class Recorder:
    def __init__(self, env: DriveEnv, agent: object) -> None:
        self.env = env
        self.planner = agent if isinstance(agent, Physics) else None
        self.frames: list[dict[str, Any]] = []
        self.decisions: list[dict[str, Any]] = []
        self.messages: list[dict[str, Any]] = []
        self.preambles: dict[str, str] = {}
        self._places: list[tuple[float, float]] = []
        self._scenery: set[tuple[float, ...]] = set()
        self._next_frame = self._next_memory = 0.0
        self._last_choice = ""
        self._view: object = None
        self._glimpse: WorldSamples | None = None

    def step(self, observation: Observation, action: Action) -> None:
        now = observation.time
        planner = self.planner
        if action.message:
            self.messages.append({"t": now, "kind": str(action.message.kind), "text": str(action.message.text)})
        if planner and (decision := planner.decision):
            choice = str(decision.choice.plan()[0].maneuver)
            if decision.deliberated or choice != self._last_choice:
                self.decisions.append(describe_decision(planner, decision, self.preambles))
            self._last_choice = choice
        if now + 1e-6 >= self._next_frame:
            self._next_frame = now + FRAME_SECONDS
            self.frame(self._belief(planner, observation) if planner else None)

    def frame(self, belief: dict[str, Any] | None = None) -> None:
        stage = self.env.stage
        self.frames.append(snapshot(stage) | (belief or {}))
        if not self._places or math.dist(self._places[-1], stage.ego.pose[:2]) > 30:
            self._places.append(stage.ego.pose[:2])
            self._scenery.update(map(tuple, self.env.backend.scenery().round(2).tolist()))

    def _belief(self, planner: Physics, observation: Observation) -> dict[str, Any]:
        tracks = planner.tracks
        pilot = planner.pilot
        columns = [tracks[name] for name in ("x", "y", "yaw", "length", "width", "label", "speed", "unseen")]
        belief = {
            "tracks": np.column_stack(columns).round(2).tolist(),
            "harmless": sorted(planner.harmless),
            "maneuver": str(pilot.maneuver),
            "reflex": pilot.reflex.interventions,
        }
        sampler = planner.sampler
        if sampler and observation.time + 1e-6 >= self._next_memory:
            self._next_memory = observation.time + MEMORY_SECONDS
            belief["memory"] = _layer(observation.pose, state_image(sampler.memory.state(observation.pose)))
        if sampler and sampler.samples is not self._glimpse:
            samples = self._glimpse = sampler.samples
            assert samples
            pose = samples.observed.pose
            belief["worlds"] = [_layer(pose, state_image(one)) for one in samples.worlds[: min(sampler.count, 2)]]
            belief["lanes"] = _layer(pose, field_image(samples.lanes))
        if (perception := planner.observer.perception) and (view := perception.view) and view is not self._view:
            self._view = view
            belief["camera"] = [encoded(Image.fromarray(view.rgb), "JPEG"), encoded(mask_strip(view.masks))]
        return belief

    def finish(self, record: dict[str, Any]) -> bytes:
        self.frame()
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
        if self._view and self.planner and (perception := self.planner.observer.perception):
            trace |= {"believed_words": perception.words, "camera_words": perception.vision.words}
        return gzip.compress(
            json.dumps(trace, separators=(",", ":"), allow_nan=False).encode(), compresslevel=4, mtime=0
        )


def _layer(ego: Pose, image: Image.Image) -> list[Any]:
    """A picture of a state's square: its centre's x, y and yaw, its side, and a PNG."""
    return [*np.round(ego.moved(STATE_AHEAD)[:3], 3).tolist(), STATE_METRES, encoded(image)]


def describe_decision(planner: Physics, decision: Decision, preambles: dict[str, str]) -> dict[str, Any]:
    """Preambles are long and few, so each is kept once, in `preambles`."""
    tree = decision.tree
    plan = decision.choice.plan()
    asked = []
    for question, entry in planner.session.take_transcript() if planner.session else ():
        answer = entry["answer"]
        preambles[entry["prompt"]] = question.preamble
        ranked = sorted(zip(question.answers, answer.scores, strict=True), key=lambda pair: -pair[1])
        asked.append(
            {
                "prompt": entry["prompt"],
                "fields": {name: value for name, value in entry["fields"].items() if name != "examples"},
                "given": entry["given"] if entry["prompt"] == "propose" else [],
                "text": f"{question.query}___{question.sequel}",
                "answers": [[text, round(math.exp(score), 3)] for text, score in ranked[:6]],
                "chance": entry.get("chance"),
                "words": answer.words,
                "fallback": answer.fallback,
            }
        )
    foresees = planner.rolls_out and planner.settings.level("prediction") and decision.deliberated
    return {
        "t": planner.pilot.observation.time,
        "plan": [str(node.maneuver) for node in plan],
        "situation": tree.root.situation,
        "deliberated": decision.deliberated,
        "overruled": decision.overruled,
        "polygons": planner.polygons() if isinstance(planner, TreeOfThought) and decision.deliberated else "",
        "tree": _branches(tree, tree.root, plan, success_probabilities(tree) if foresees else {}),
        "asked": asked,
    }


def _branches(tree: Tree, parent: Node, plan: list[Node], chances: dict[Node, float]) -> list[dict[str, Any]]:
    path = tree.scene.pilot.course.path
    branches = []
    for node in sorted(parent.children, key=lambda node: (node not in plan, -node.best().value))[:MAX_CHILDREN]:
        prediction = node.prediction
        start = parent.prediction.state.station
        stations = [start + (prediction.state.station - start) * part / 4 for part in range(5)]
        branches.append(
            {
                "maneuver": str(node.maneuver),
                "chosen": node in plan,
                "value": round(node.best().value, 1),
                "outcome": prediction.outcome.name.lower().replace("_", " ")
                + (prediction.collision_object and f": {prediction.collision_object}"),
                "harmful": node.harmful,
                "proposed": round(node.prior, 2),
                "imagined": {outcome: round(chance, 2) for outcome, chance in node.outcome_probabilities.items()},
                "foretold": node.outcome_text,
                "path": [[round(value, 1) for value in path.pose(s, offset_at(node.lateral, s))[:2]] for s in stations],
                "children": _branches(tree, node, plan, {}),
            }
            | ({"success": round(chances[node], 2)} if chances else {})
        )
    return branches
