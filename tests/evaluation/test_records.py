from pathlib import Path

from support import ROOT, SHORT, records, write_yaml

import forethought
from forethought.evaluation.records import TABLE_COLUMNS, EpisodeRecord

BROKEN = """
class Broken:
    def reset(self, task): raise ValueError("broken")
    def act(self, observation): pass
"""


def test_a_success_and_an_error_have_the_declared_keys_in_one_order():
    Path("broken.py").write_text(BROKEN)
    scenario = write_yaml("short.yaml", SHORT)
    (success,) = records(forethought.run(scenario, agent="cruise").folder)
    (error,) = records(forethought.run(scenario, agent="broken.py:Broken").folder)
    assert set(success) == EpisodeRecord.__required_keys__
    assert list(error) == [*success, "traceback"]


def test_an_earlier_releases_table_heading_is_the_start_of_todays():
    heading = (ROOT / "tests/stored/run/episodes.csv").read_text("utf-8-sig").splitlines()[0].split(",")
    assert heading == ["variant", *TABLE_COLUMNS][: len(heading)]
