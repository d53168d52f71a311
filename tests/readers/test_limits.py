import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, cli

from forethought import InputError, load_map
from forethought.maps import graph, opendrive
from readers import copy_samples


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
def test_a_file_that_asks_for_too_much_is_refused_quickly_under_a_memory_cap():
    paths = os.pathsep.join([str(ROOT / "tests"), os.environ.get("PYTHONPATH", "")])
    # Each thread of a numerical library reserves address space.
    env = os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run([sys.executable, "-m", "readers.bombs"], capture_output=True, text=True, timeout=300, env=env)
    assert done.returncode == 0 and done.stdout, done.stderr
    for title, name, cause, message, seconds in map(json.loads, done.stdout.splitlines()):
        assert name.replace("cars/all", "story") in message and cause in message, title
        assert seconds < 5, title


def test_a_huge_map_is_refused_before_it_is_read():
    with Path("huge.xodr").open("wb") as file:
        file.truncate(opendrive.MAX_BYTES + 1)
    done = cli("maps", "info", "huge.xodr")
    assert (done.returncode, done.stderr) == (2, "forethought: huge.xodr: larger than the limit of 256 MiB\n")


@pytest.mark.parametrize(
    ("module", "limit", "cause"), [(graph, "MAX_POINTS", "2 points"), (opendrive, "MAX_LANES", "2 lanes")]
)
def test_a_map_stops_being_built_at_its_limit(module, limit, cause, monkeypatch):
    copy_samples()
    monkeypatch.setattr(module, limit, 2)
    # Other content than the sample's, which may be in the cache.
    Path("small.xodr").write_text(Path("map.xodr").read_text() + f"<!-- {limit} -->")
    with pytest.raises(InputError, match=rf"small\.xodr: line \d+: .*limit of {cause}"):
        load_map("small.xodr")
