import pytest
from support import played, steps, street

from forethought.agent.presets import physics
from forethought.simulator.search import SEARCHES
from forethought.simulator.settings import SimulatorSettings


def planner(**settings):
    return physics(simulator=SimulatorSettings(**settings))


@pytest.mark.parametrize("search", SEARCHES)
def test_every_search_stops_for_a_pedestrian_and_goes_on(search):
    assert played("hidden-pedestrian", planner(search=search), 11).referee.verdict.success


@pytest.mark.parametrize(
    ("search", "depth", "deepest"),
    [("greedy", 3, 1), ("cot", 4, 4), ("bfs", 1, 1), ("bfs", 5, 5), ("dfs", 3, 3), ("mcts", 3, 3)],
)
def test_trees_are_as_deep_and_no_wider_than_asked(search, depth, deepest):
    agent = planner(search=search, depth=depth, width=3)
    trees = [
        agent.last_step.plan.decision.tree
        for _ in steps(street(ego={"speed": 9}, actors=[{"ahead": 40}], timeout=2), agent)
        if agent.last_step.plan.decision
    ]
    assert max(node.depth for tree in trees for node in tree.root.walk()) == deepest
    assert all(sum(bool(node.children) for node in tree.root.walk()) <= 3 * (depth - 1) for tree in trees)


def test_a_rollout_names_what_a_maneuver_would_hit():
    agent, walker = (
        planner(),
        {"is": "a walker", "kind": "pedestrian", "ahead": 28, "offset": -4.2, "facing": "left", "speed": 1.6},
    )
    roots = [
        agent.last_step.plan.decision.tree.root
        for _ in steps(street(ego={"speed": 11}, actors=[walker], timeout=1), agent)
        if agent.last_step.plan.decision
    ]
    assert any(node.prediction.collision_object == "a walker" for root in roots for node in root.children)
