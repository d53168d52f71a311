"""Settings for a process that is ours alone: the command line's or a worker's, never a caller's."""

import atexit
import gc
import os
import sys

LIBRARY_DEFAULTS = {
    # Our NumPy matrices are small, so further threads only get in each other's way.
    "OPENBLAS_NUM_THREADS": "1",
    # PyTorch's threads would spin while they wait, which makes training several times slower beside other work.
    "OMP_WAIT_POLICY": "PASSIVE",
    # It compiles a kernel of half a megabyte for each length of input, and these two caches would keep 1,024.
    "ONEDNN_PRIMITIVE_CACHE_CAPACITY": "256",
    "LRU_CACHE_CAPACITY": "256",
}
OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""The garbage collector's first threshold."""


def is_command_line() -> bool:
    """Whether this process was started as `forethought` or as `python -m forethought`. Ask while importing."""
    if sys.argv[:1] == ["-m"]:
        # Python is still importing the module's package, and has its name only among the original arguments.
        return sys.orig_argv[-len(sys.argv) :][:1] == ["forethought"]
    return bool(sys.argv) and os.path.basename(sys.argv[0]) in ("forethought", "forethought.exe")


def tune_process() -> None:
    """Call it before NumPy and PyTorch are imported. What the user has set in the environment stands."""
    for name, value in LIBRARY_DEFAULTS.items():
        os.environ.setdefault(name, value)
    # Imports make many objects that are never garbage. Python would scan them again and again, also on leaving.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(_collect_for_the_last_time)


def _collect_for_the_last_time() -> None:
    gc.collect()
    gc.freeze()
