from dataclasses import replace

import pytest
from support import steps, street

import forethought
from forethought.agent.presets import physics
from forethought.core.outcome import Outcome
from forethought.simulator.rollout import CostTerms, roll_out
from forethought.simulator.settings import SimulatorSettings

WALKER = {"kind": "pedestrian", "ahead": 28, "offset": -4.2, "facing": "left", "speed": 1.6}
SCENES = {
    "proximity": street(ego={"speed": 11}, actors=[WALKER], timeout=1),
    "effort": street(ego={"speed": 11}, actors=[{"ahead": 40}], timeout=1),
    "road": street(ego={"speed": 11}, actors=[{"ahead": 40}], timeout=1),
    "rules": street(map="grid", ego={"speed": 10}, script=[{"lights": {"ego": "red"}}], timeout=1),
}
WEIGHTS = {
    "proximity": ["collision", "near_miss", "rear_collision"],
    "effort": ["hard_braking", "aggressive"],
    "road": [
        "off_route",
        "off_route_no_return",
        "wrong_side",
        "off_road",
        "skidding",
        "lost_run_up",
        "no_return",
        "stopped_off_lane",
    ],
    "rules": ["offence", "obstructing"],
}


def trees(scenario):
    agent = physics()
    return [decision.tree for _ in steps(scenario, agent) if (decision := agent.last_step.plan.decision)]


@pytest.mark.parametrize("term", SCENES)
def test_a_cost_term_is_what_its_weights_take_off_the_value(term):
    costly = []
    for tree in trees(SCENES[term]):
        free = replace(tree.scene, settings=SimulatorSettings(scoring=dict.fromkeys(WEIGHTS[term], 0)))
        for node in tree.root.children:
            # To the horizon in one leg, so that no choice between holding and braking is made.
            paid, unpaid = (
                roll_out(scene, [tree.rollout_of(node)._replace(until=40)])[0] for scene in (tree.scene, free)
            )
            gained = unpaid.reward + unpaid.value_to_go - paid.reward - paid.value_to_go
            assert getattr(unpaid.costs, term) == 0 and gained == pytest.approx(getattr(paid.costs, term), abs=1e-6)
            costly.append(gained > 1)
    assert any(costly)


def test_an_empty_road_costs_nothing_and_standing_on_it_is_a_delay():
    drive_on, stop = trees(street(ego={"speed": 1}, timeout=0.1))[0].root.children
    assert (drive_on.prediction.outcome, stop.prediction.outcome) == (Outcome.PROGRESS, Outcome.DELAY)
    assert drive_on.prediction.costs == pytest.approx(CostTerms(), abs=0.01)


def test_the_planners_thresholds_are_settings():
    leader = {"ahead": 30, "speed": 5, "behaviour": [{"wait": {"seconds": 1}}, "brake"]}
    queue = street(ego={"speed": 8}, actors=[leader], timeout=10)
    gaps = [
        forethought.run(queue, agent="physics", settings=settings).episodes[0]["closest_approach"]
        for settings in ({}, {"queue_gap": 8, "scoring.near_miss": 300})
    ]
    assert gaps == pytest.approx([4, 8], abs=0.6)


def test_a_scene_does_not_change_as_the_drive_goes_on():
    agent = physics()
    seen = [(agent.last_step.scene, env.stage.ego.speed) for env in steps(street(timeout=2), agent)]
    assert [scene.ego.speed for scene, _ in seen] == [speed for _, speed in seen] and seen[-1][1] > 1
