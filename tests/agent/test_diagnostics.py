"""The bench knows agents only by their protocol, so a user's agent can tell it all that the bundled ones do."""

import gzip
import json
from pathlib import Path

import pytest
from support import ROOT, SHORT

import forethought

SPENDER = """
import math
from forethought import Branch, Control, DecisionReport, Diagnostics, Usage

class Spender:
    def reset(self, task): self.usage = Usage()
    def act(self, observation):
        self.usage.calls += 1
        self.usage.tokens += 7
        return Control(brake=1)
    def diagnostics(self):
        decision = DecisionReport(["wait"], [Branch("crash", -math.inf)], deliberated=True)
        return Diagnostics(usage=self.usage, decision=decision, failure_cause=lambda collided: "own: laziness")

class Mistaken(Spender):
    def diagnostics(self): return {}
"""


def run(name):
    Path("mine.py").write_text(SPENDER)
    return forethought.run(SHORT | {"timeout": 1}, agent=f"mine.py:{name}")


def test_a_users_tokens_deliberations_and_cause_reach_the_record():
    results = run("Spender")
    (record,) = results.episodes
    assert record["llm"] == {"calls": 10, "tokens": 70, "fallbacks": 0}
    assert (record["deliberations"], record["cause"]) == (10, "own: laziness")
    trace = json.loads(gzip.decompress(next(results.folder.glob("traces/*")).read_bytes()))
    assert trace["decisions"][0]["tree"][0]["value"] == -1e9


def test_diagnostics_of_another_type_are_named():
    with pytest.raises(forethought.InputError, match=r"diagnostics\(\) gave dict"):
        run("Mistaken")


def test_a_users_beliefs_and_branches_show_in_the_replay(page):
    results = forethought.run("hard-braking", agent=f"{ROOT}/examples/explaining_agent.py:Wary")
    assert results.episodes[0]["success"]
    trace = json.loads(gzip.decompress(next(results.folder.glob("traces/*")).read_bytes()))
    (track,), (_, leader, *_) = trace["frames"][0]["tracks"][:1], trace["frames"][0]["actors"]
    assert track[:2] == leader[:2]
    page.goto(results.report.resolve().as_uri())
    page.wait_for_selector("text=coast")
