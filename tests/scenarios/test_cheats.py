"""No bundled suite can be passed without reading or looking, and each can be passed."""

import pytest
from cheats import CHEATS, AlwaysSecond, Guesser
from support import played

from forethought.agent.presets import expert
from forethought.scenarios.loading import find_scenarios

SEEDS = {"core": 2, "language": 1, "body": 3, "foresight": 3, "drills": 5}


def success_rate(suite, agent, seeds):
    episodes = [(template, seed) for template in find_scenarios([suite]) for seed in range(seeds)]
    ends = [played(template, agent(), seed, sensors={"lidar": False}) for template, seed in episodes]
    return sum(env.referee.verdict.success for env in ends) / len(ends)


@pytest.mark.parametrize("suite", SEEDS)
def test_no_cheat_passes_more_than_15_percent(suite):
    rates = {cheat.__name__: success_rate(suite, cheat, SEEDS[suite]) for cheat in CHEATS}
    assert len(rates) >= 8 and {name: rate for name, rate in rates.items() if rate > 0.15} == {}


def test_the_best_guess_passes_at_most_15_percent_and_never_both_halves_of_a_pair():
    suite = find_scenarios(["language"])
    passed = {one.name for one in suite if played(one, Guesser(), sensors={"lidar": False}).referee.verdict.success}
    assert 10 < len(passed) <= 0.15 * len(suite)
    assert [name for name in passed if name.endswith("a") and f"{name[:-1]}b" in passed] == []


def test_the_best_cheat_on_commands_passes_at_most_15_percent():
    # All of them would take minutes.
    assert 0 < success_rate("commands", AlwaysSecond, 1) <= 0.15


@pytest.mark.parametrize("suite", [*SEEDS, "commands"])
def test_the_expert_passes(suite):
    assert success_rate(suite, expert, 1) >= 0.98
