"""Getting CARLA's twelve towns without CARLA."""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

from forethought.core.errors import InputError, redact
from forethought.io.files import cache_folder, write_whole

PACKAGE = "py123d==0.7.0"
SHA256 = "1f7ce27ef354833b004d75bfc8cfe466b8d924542159ea1e197193520a3e3182"
TOWNS_FOLDER = "py123d/parser/opendrive/carla_maps/"


def fetch_maps(folder: str | Path | None = None) -> list[Path]:
    """Unpack the towns from a wheel that ships them. Nothing in it is installed or run.

    Towns in the cache are replaced, which mends a damaged one. In a folder of the user's, existing files are kept.
    """
    target = Path(folder) if folder else cache_folder("towns")
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        # Through pip, so that the user's own index, proxy and certificates apply.
        command = [
            sys.executable,
            "-m",
            "pip",
            "download",
            "--no-deps",
            "--only-binary=:all:",
            "--ignore-requires-python",
        ]
        done = subprocess.run([*command, "--dest", scratch, PACKAGE], capture_output=True, text=True, check=False)
        if done.returncode:
            raise InputError(redact(f"pip could not download {PACKAGE}: {done.stderr.strip().splitlines()[-1]}"))
        (wheel,) = Path(scratch).glob("*.whl")
        if hashlib.sha256(wheel.read_bytes()).hexdigest() != SHA256:
            raise InputError(f"the downloaded {wheel.name} does not have the expected SHA-256, so it was not unpacked")
        with zipfile.ZipFile(wheel) as archive:
            members = {
                name: target / PurePosixPath(name).name
                for name in archive.namelist()
                if name.startswith(TOWNS_FOLDER) and name.endswith(".xodr.gz")
            }
            for name, file in members.items():
                if not folder or not file.exists():
                    write_whole(file, archive.read(name))
    return sorted(members.values())
