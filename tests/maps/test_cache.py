import json
from pathlib import Path

import pytest
from support import cli

DAMAGE = {
    "truncated": lambda content: content[: len(content) // 2],
    "emptied": lambda content: b"",
    "overwritten in part": lambda content: content[:200] + bytes(500) + content[700:],
}


def summary():
    done = cli("maps", "info", "street", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("files", "damage"),
    [("*.npz", "truncated"), ("*.npz", "overwritten in part"), ("*.xodr", "truncated"), ("*.*", "emptied")],
)
def test_a_damaged_cache_file_is_rebuilt(files, damage, monkeypatch):
    monkeypatch.setenv("FORETHOUGHT_CACHE", "cache")
    expected = summary()
    stored = list(Path("cache/maps").glob(f"*/{files}"))
    for file in stored:
        file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert stored and summary() == expected
