import gzip
import json
import re
from pathlib import Path

import numpy as np
import pytest
import shapely
from support import ROOT, cli, played, steps, street, write_yaml

import forethought
from forethought.agent.presets import expert, physics
from forethought.evaluation.agents import make_agent
from forethought.evaluation.settings import build
from forethought.scenarios.loading import find_scenarios
from forethought.training.curriculum.drawing import Curriculum
from forethought.training.curriculum.text import FOLDER, load_text
from forethought.training.data import find

SUITE = {template.name: template for template in find_scenarios(["language"])}
SOURCES = [
    *FOLDER.glob("*.yaml"),
    *(ROOT / "src/forethought").glob("prompts/sets/*/*"),
    *ROOT.glob("src/*/scenarios/suites/drills/*"),
]
with_model = pytest.mark.xdist_group("model")
VANS = [
    {"name": colour, "is": f"a {colour} van", "ahead": ahead, "lane": "kerb"}
    for colour, ahead in (("red", 40), ("blue", 65))
]


def drive(task, success, settings=None, **more):
    """The record, and the kinds of message that the agent sent."""
    scenario = {"map": "street", "ego": {"speed": 6}, "task": task, "success": success, "timeout": 45} | more
    results = forethought.run(scenario, settings=settings)
    trace = json.loads(gzip.decompress(next(results.folder.glob("traces/*")).read_bytes()))
    return results.episodes[0], [message["kind"] for message in trace["messages"]]


def test_the_suite_is_in_pairs_and_shares_no_thing_or_sentence_with_training():
    taught, scenarios = " ".join(file.read_text().lower() for file in SOURCES), [one.draw(0) for one in SUITE.values()]
    assert len(SUITE) >= 120 and all(name[:-1] + half in SUITE for name in SUITE for half in "ab")
    things = {actor.words.split(" ", 1)[1] for scenario in scenarios for actor in scenario.actors}
    assert [thing for thing in things if re.search(rf"\b{thing}\b", taught)] == []
    curriculum = Curriculum(np.random.default_rng(0), load_text())
    drawn = {curriculum.task().text for _ in range(3000)}
    commands = [one.draw(0) for one in find_scenarios(["commands"])]
    assert not drawn & {scenario.task for scenario in (*scenarios, *commands)}

    def repeats_its_target(scenario):
        targets = [
            one.stop_behind.actor for each in scenario.success for one in (each, *each.in_order) if one.stop_behind
        ]
        words = {word for actor in scenario.actors if actor.name in targets for word in actor.words.split()[1:]}
        return bool(words & set(re.findall(r"[\w-]+", scenario.task.lower())))

    assert sum(map(repeats_its_target, scenarios)) <= len(SUITE) / 4


@pytest.mark.parametrize(
    "name", ["sequence-3a", "sequence-4b", "prohibition-1a", "prohibition-3a", "refusal-1a", "common-sense-4a"]
)
def test_the_new_criteria_pass_the_expert_and_fail_an_agent_that_reads_nothing(name):
    assert played(SUITE[name], expert(), 100, sensors={"lidar": False}).referee.verdict.success
    assert not played(SUITE[name], physics(), 100, sensors={"lidar": False}).referee.verdict.success


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"cases": []}, "cases: should be names"),
        ({"cases": {"a": {"is": {"nobody": "a cat"}}}}, "a: is: should give words"),
        ({"success": [{"in_order": [{"keep_lane": True}]}]}, "plain goals"),
        ({"success": [{"stay_behind": "nobody"}]}, "no actor is named 'nobody'"),
    ],
)
def test_a_faulty_case_or_criterion_is_named(document, message):
    with pytest.raises(forethought.InputError, match=message):
        forethought.run(write_yaml("s.yaml", street(**document)), agent="idle")


@with_model
def test_steps_are_followed_in_order_and_then_it_says_that_it_is_done():
    goals = [{"in_order": [{"stop_behind": {"actor": colour}} for colour in ("red", "blue")]}]
    record, said = drive("Stop behind the blue van, but first stop behind the red van.", goals, actors=VANS)
    assert record["success"] and record["claimed_done"] == "rightly"
    # The order is told backwards, so it may ask whether it has understood.
    assert said in (["done"], ["question", "done"])


@with_model
def test_an_ambiguous_task_gets_a_question_and_the_answer_settles_it():
    record, said = drive(
        "Park behind the van.", [{"stop_behind": {"actor": "blue"}}], actors=VANS, answer="The blue one."
    )
    assert record["success"] and said[0] == "question"


@with_model
def test_a_new_instruction_replaces_the_old():
    script = [{"wait": {"seconds": 1}}, {"say": {"task": "Actually, park behind the blue van."}}]
    assert drive("Park behind the red van.", [{"stop_behind": {"actor": "blue"}}], actors=VANS, script=script)[0][
        "success"
    ]


@with_model
@pytest.mark.parametrize("task", ["Fly to Rome.", "Move into the left lane."])
def test_an_impossible_task_is_refused(task):
    assert drive(task, [{"refuses": True}])[0]["success"]


@with_model
def test_the_model_alone_can_pull_over_from_its_tokens():
    record, _ = drive(
        "Park behind the red van.", [{"stop_behind": {"actor": "red"}}], {"transition": "llm"}, actors=VANS[:1]
    )
    assert record["success"] and record["deliberations"] > 10


@with_model
def test_wrong_predictions_are_kept_and_not_made_again():
    def mistakes():
        agent = make_agent(build({"agent.reflections": "kept", "simulator.state": "other-tokens"}))
        next(
            steps(
                {
                    "map": "grid",
                    "ego": {"speed": 10, "at": [30, -1.75, 0]},
                    "route": {"length": 60},
                    "script": [{"lights": {"ego": "red"}}],
                },
                agent,
            )
        )
        first = agent.last_step.plan.decision.tree.root.children
        return sum((node.assessment.harm_probability > 0.5) != node.harmful for node in first)

    assert mistakes() > 0 and len(find("lessons", ["kept"])) == 1
    assert mistakes() == 0


@with_model
def test_ask_answers_from_the_tokens_and_the_replay_shows_the_sampled_worlds(page):
    results = forethought.run(street(ego={"speed": 9}, route={"length": 40}), out="drive")
    done = cli("ask", "drive", "where is the road?", "--at", 3)
    road, truth = shapely.from_wkt(done.stdout.splitlines()[0]), shapely.box(-12.8, -4.25, 38.4, 7.75)
    assert (road & truth).area / (road | truth).area > 0.7 and Path("answer.png").exists()

    page.goto(results.report.resolve().as_uri())
    belief, pictures = page.locator("canvas").nth(1), set()
    for change in (
        lambda: None,
        lambda: page.get_by_label("World").select_option("0"),
        page.get_by_label("lane field").check,
    ):
        change()
        page.wait_for_timeout(200)
        pictures.add(belief.screenshot())
    assert len(pictures) == 3
