"""Starting the test server, and asking what state it is in."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import msgpack
from support import ROOT, free_port

SERVER = f"env PYTHONPATH={ROOT / 'tests'}:{os.environ.get('PYTHONPATH', '')} {sys.executable} -m wire"


def report(port):
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(msgpack.packb([0, 1, "test_report", [[False]]]))
        return next(msgpack.Unpacker(connection.makefile("rb", buffering=0), read_size=2**16))[3]


@contextmanager
def serving(*faults, folder="."):
    port = free_port()
    with subprocess.Popen([*SERVER.split(), str(port), *faults], cwd=folder) as process:
        try:
            while process.poll() is None:
                try:
                    report(port)
                    break
                except OSError:
                    time.sleep(0.05)
            yield port
        finally:
            process.kill()
