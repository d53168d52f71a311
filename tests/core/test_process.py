import os
import subprocess
import sys
from pathlib import Path

import pytest

# Loaded as `sitecustomize`. It prints the variable as it stands when NumPy, and so its BLAS, is first imported.
SPY = """
import os, sys
def report(event, arguments):
    if event == "import" and arguments[0] == "numpy":
        print("threads:", os.environ.get("OPENBLAS_NUM_THREADS"), file=sys.stderr)
sys.addaudithook(report)
"""


@pytest.mark.parametrize(
    ("command", "threads"),
    [
        ([Path(sys.executable).with_name("forethought"), "maps", "list"], "1"),
        ([sys.executable, "-P", "-m", "forethought", "maps", "list"], "1"),
        ([sys.executable, "-c", "import forethought", "forethought"], "None"),
    ],
)
def test_the_command_line_limits_numpys_threads_in_time_and_a_callers_are_left_alone(command, threads, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SPY)
    env = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}
    env["PYTHONPATH"] = os.pathsep.join([str(tmp_path), *sys.path])
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
    assert done.stderr.splitlines()[0] == f"threads: {threads}"
