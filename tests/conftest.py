import os
import shutil
import signal
from pathlib import Path

import pytest
from hypothesis import settings

# Importing the package starts NumPy's threads, before `tune_process` could limit them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from forethought.core.process import tune_process

tune_process()
# Hundreds of commands are started, and each would compile the package's source afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
# A shell starts background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Ray reads these on import. They keep its services on the loopback address, and its telemetry off.
os.environ |= {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Shared by the test processes of one run, and by nothing else."""
    base = tmp_path_factory.getbasetemp()
    os.environ["FORETHOUGHT_CACHE"] = str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache")
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "OPENAI_API_BASE", "CARLA_ROOT"):
        os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("FORETHOUGHT_DATA", "/nowhere"))
    if not (folder / "maps").is_dir():
        pytest.skip("set FORETHOUGHT_DATA to a folder with CARLA's towns and route files")
    return folder.resolve()


@pytest.fixture
def page():
    from playwright.sync_api import sync_playwright

    if not shutil.which("chromium"):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        opened, faults = browser.new_page(), []
        opened.on("pageerror", lambda error: faults.append(error))
        opened.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))
        yield opened
        browser.close()
    assert not faults
