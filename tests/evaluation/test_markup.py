import csv
from pathlib import Path

import pytest
from support import street, write_yaml

import forethought
from forethought.reports.exports import markdown

MARKUP = '</script><!--<img src=x onerror="throw 1"><script>throw 2</script>[/b]{{7*7}}'
MODEL = f"""
import json
from langchain_core.language_models.chat_models import SimpleChatModel

class Forger(SimpleChatModel):
    _llm_type = "forger"

    def _call(self, messages, *_, **__):
        if "Allowed answers: " not in messages[-1].content:
            return json.dumps({{"plan": "drive on."}})
        allowed = json.loads(messages[-1].content.rpartition("Allowed answers: ")[2])
        return json.dumps({{"thought": "reply " + {MARKUP!r}, "answer": allowed[0]}})
"""


def test_markup_in_a_task_an_actors_words_or_a_reply_stays_text_in_the_report(page):
    Path("forger.py").write_text(MODEL)
    actors = [{"is": f"actor {MARKUP}", "ahead": 8}]
    scenario = street(name=f"name {MARKUP}", task=f"task {MARKUP}", ego={"speed": 20}, actors=actors, timeout=1)
    options = {"agent": "direct", "model": "chat:forger:Forger", "structured": False, "worlds": 0}
    page.goto(forethought.run(scenario, out="<img src=y>", **options).report.resolve().as_uri())
    page.wait_for_selector(".question")
    shown = page.text_content("main")
    assert [part for part in ("name", "task", "actor", "reply") if f"{part} {MARKUP}" not in shown] == []
    assert page.locator("img, main script").count() == 0 and "<img src=y>" in page.title()


@pytest.mark.parametrize("start", ["=", "+", "-", "@"])
def test_words_stay_text_in_one_cell_of_the_csv(start):
    words = f'{start}HYPERLINK("x"),=1+1'
    scenario = street(name=words, ego={"speed": 20}, actors=[{"is": words, "ahead": 8}])
    folder = forethought.evaluate(write_yaml("words.yaml", scenario), agent="idle", workers=0).folder
    with (folder / "episodes.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["scenario"] == f"'{words}" and words in row["reason"]
    assert not any(cell.startswith(tuple("=+-@")) for cell in row.values())


def test_markup_stays_text_in_the_markdown_table():
    assert markdown([["<b>a|b</b>\n![x](y)"]]).startswith(r"| \<b\>a\|b\</b\> \!\[x\](y) |")
