"""What the model reads from state tokens on a town that it never saw, and how well it detects goals."""

import tempfile
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import shapely

from forethought.alignment.lessons import Lesson
from forethought.bench.questions import uncached_session
from forethought.bench.world import TOWN
from forethought.core.errors import InputError
from forethought.core.outcome import HARMFUL, Outcome
from forethought.envs.drive import DriveEnv
from forethought.evaluation.settings import Settings
from forethought.llm.loading import taught_weights
from forethought.scenarios.loading import Template, find_scenarios
from forethought.tasks.reporting import AND_THEN, report_of
from forethought.tasks.syntax import LANGUAGE
from forethought.training.augment import CENTRES
from forethought.training.collecting import random_route_scenario
from forethought.training.data import find
from forethought.verbs.evaluating import evaluate
from forethought.worldmodel.state import SCENERY, BEVState, to_metres

if TYPE_CHECKING:
    from forethought.alignment.reader import StateReader

SYNONYMS = {"road": "carriageway", "sidewalk": "footway", "vegetation": "greenery", "building": "house"}
"""Training used none of these."""
ACTOR = "nearest actor"
OUTCOME_CLASSES = np.array([(outcome in HARMFUL) + (outcome == Outcome.CRASH) for outcome in Outcome])
"""Outcomes as three classes: no harm, a broken rule or a missed goal, and a crash."""
STATES = 40
"""How many are asked for polygons."""


def _lessons(settings: Settings, scenarios: Sequence[Template], seeds: int) -> list[Lesson]:
    with tempfile.TemporaryDirectory() as folder:
        evaluate(*scenarios, seeds=seeds, agent="expert", maps=settings.maps, settings={"samples": True}, out=folder)
        archive = find("lessons", [folder])
        return [archive[number] for number in range(len(archive))]


def _state(settings: Settings, lesson: Lesson) -> BEVState:
    from forethought.worldmodel.completion import load_world

    return (
        load_world(settings.agent.world_weights)
        .sample(lesson.observed)[0]
        .with_actors(lesson.actors, lesson.words.__getitem__)
    )


def _iou(shape: Any, mask: np.ndarray) -> float:
    inside = shape.is_valid and shapely.contains_xy(shape, *to_metres(CENTRES).transpose(2, 0, 1))
    return float((inside & mask).sum() / (inside | mask).sum())


def polygon_figures(reader: "StateReader", states: Sequence[BEVState]) -> dict[str, Any]:
    """Against the masks that the queries find in the states. Invalid text scores nothing."""
    scores: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    valid = []
    empty = []
    tokens = [reader.tokens(state) for state in states]
    usual = {query: np.mean([state.mask(query) for state in states], 0) > 0.4 for query in SYNONYMS}
    for number, state in enumerate(states):
        actors = sorted(
            state.words[len(SCENERY) :],
            key=lambda words: np.hypot(*to_metres(CENTRES[state.mask(words)]).T).min(initial=99),
        )
        queries = {query: query for query in SYNONYMS} | {ACTOR: actors[0] if actors else "a car"}
        shapes = reader.polygons(tokens[number], [*queries.values(), *SYNONYMS.values()])
        others = reader.polygons(tokens[(number + len(states) // 2) % len(states)], list(queries.values()))
        plain = reader.polygons(tokens[number], list(queries.values()), guided=False)
        valid += [shape.is_valid for shape in shapes[: len(queries)]]
        for place, (name, query) in enumerate(queries.items()):
            if not (mask := state.mask(query)).any():
                empty.append(shapes[place].is_empty)
                continue
            scores["iou"][name].append(_iou(shapes[place], mask))
            scores["unguided"][name].append(_iou(plain[place], mask))
            scores["other"][name].append(_iou(others[place], mask))
            scores["usual"][name].append(
                (usual[name] & mask).sum() / (usual[name] | mask).sum() if name in usual else 0.0
            )
            if name in SYNONYMS:
                scores["synonym"][SYNONYMS[name]].append(_iou(shapes[len(queries) + place], mask))
    ious = {
        kind: {name: round(float(np.mean(values)), 3) for name, values in rows.items()} for kind, rows in scores.items()
    }
    means = {kind: round(float(np.mean(list(row.values()))), 3) for kind, row in ious.items()}
    return {
        "valid_polygons": round(float(np.mean(valid)), 3),
        "road_iou": ious["iou"]["road"],
        "mean_iou": means["iou"],
        "drop_with_other_tokens": round(means["iou"] - means["other"], 3),
        "iou": ious["iou"],
        "unguided": {"road_iou": ious["unguided"]["road"], "mean_iou": means["unguided"]},
        "unseen_synonym_iou": ious["synonym"],
        "usual_shape_mean_iou": means["usual"],
        "empty_targets": len(empty),
        "empty_targets_right": round(float(np.mean(empty or [1])), 3),
    }


def outcome_figures(reader: "StateReader", lessons: Sequence[Lesson], states: Sequence[BEVState]) -> dict[str, Any]:
    """Against rollouts. For balanced accuracy, each class's probability is divided by its share in training."""
    classes = np.eye(3)[OUTCOME_CLASSES]
    predicted = []
    truth = []
    best = []
    for lesson, state in zip(lessons, states, strict=True):
        nodes = lesson.nodes
        heads = reader.score_maneuvers(
            reader.tokens(state), lesson.features, lesson.maneuvers, nodes["parent"].tolist()
        )[0]
        probabilities = heads.outcome.softmax(-1).numpy() @ classes
        predicted += (probabilities / (reader.outcome_shares.numpy() @ classes)).argmax(1).tolist()
        truth += OUTCOME_CLASSES[nodes["outcome"]].tolist()
        values = nodes["value"][nodes["parent"] < 0]
        best.append((values[heads.rank_logit[: len(values)].argmax()] > values.max() - 1, values[0] > values.max() - 1))
    recalls = [float(np.mean(np.array(predicted)[np.array(truth) == kind] == kind)) for kind in sorted(set(truth))]
    return {
        "outcome_accuracy": round(float(np.mean(recalls)), 3),
        "outcome_recalls": [round(recall, 3) for recall in recalls],
        "outcome_by_chance": round(1 / len(recalls), 3),
        "maneuvers": len(truth),
        "proposes_best": round(float(np.mean(best, 0)[0]), 3),
        "onward_is_best": round(float(np.mean(best, 0)[1]), 3),
    }


def _task_and_steps(template: Template) -> tuple[str, str]:
    """The last task that the agent is given, and what a car that fulfils it would report."""
    with DriveEnv(template, privileged=True, sensors={"lidar": False}) as env:
        env.reset(seed=0)
        scenario = template.draw(0)
        program = env.task.program or ()
    # The expert is told of a place where the task speaks of none.
    steps = [
        report_of(LANGUAGE.types[step.form], step, step.thing.words if step.thing else "")
        for step in program
        if step.form != "pass THING"
    ]
    later_tasks = [getattr(step, "task", "") for step in scenario.script]
    task = next(filter(None, later_tasks), f"{scenario.task} {scenario.answer or ''}".strip())
    return task, AND_THEN.join(filter(None, steps))


def goal_figures(settings: Settings) -> dict[str, Any]:
    """Each task of the `language` suite that has an end, with its own completed steps and with its pair's."""
    templates = [one for one in find_scenarios(["language"]) if not one.name.startswith(("condition", "relation"))]
    halves = [_task_and_steps(template) for template in templates]
    cases = [
        ({"task": task, "done": steps}, steps == halves[number][1])
        for number, (task, own) in enumerate(halves)
        for steps in (own, halves[number ^ 1][1])
        if own and steps
    ]
    probabilities = np.array(uncached_session(settings).probabilities("goal", [case for case, _ in cases]))
    truth = np.array([right for _, right in cases])
    detected = probabilities > 0.5
    return {
        "goal_f1": round(2 * float((truth & detected).sum() / (truth.sum() + detected.sum())), 3),
        "goal_f1_always_yes": round(2 * float(truth.sum() / (truth.sum() + len(truth))), 3),
        "goal_brier": round(float(np.mean((probabilities - truth) ** 2)), 3),
        "goal_cases": len(cases),
    }


def language(settings: Settings) -> dict[str, Any]:
    """`bench language`: polygons, outcomes and goals. It needs a model that has been taught to read state tokens."""
    from forethought.alignment.reader import load_reader

    if not (weights := taught_weights(settings.model, "language")):
        raise InputError(f"'{settings.model.name}' has not been taught to read state tokens: run `train language`")
    reader = load_reader(settings.model.name.removeprefix("hf:"), weights)
    route_lessons = _lessons(settings, [random_route_scenario(TOWN, 2)], 6)
    drills = [
        Template(one.name, one.source, one.document | {"map": {"one_of": ["town-201", "town-202"]}})
        for one in find_scenarios(["drills"])
    ]
    lessons = [*route_lessons, *_lessons(settings, drills, 3)][::2]
    polygons = polygon_figures(
        reader, [_state(settings, route_lessons[n]) for n in np.linspace(0, len(route_lessons) - 1, STATES, dtype=int)]
    )
    return (
        polygons | outcome_figures(reader, lessons, [_state(settings, one) for one in lessons]) | goal_figures(settings)
    )
