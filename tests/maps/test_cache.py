import json
from pathlib import Path

import pytest
from support import cli

from forethought import InputError, fetch_maps, load_map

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


def test_a_damaged_town_is_named_and_fetching_mends_it(data, monkeypatch):
    monkeypatch.setenv("FORETHOUGHT_CACHE", "cache")
    Path("cache/towns").mkdir(parents=True)
    Path("cache/towns/Town02.xodr.gz").write_bytes((data / "maps/carla/Town02.xodr.gz").read_bytes()[:5000])
    with pytest.raises(InputError, match=r"Town02\.xodr\.gz: .*maps fetch"):
        load_map("Town02")
    fetch_maps()
    assert load_map("Town02").summary()["lights"] == 24
