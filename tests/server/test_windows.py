"""What differs on Windows, simulated."""

import mimetypes
import sys
from pathlib import Path

from cardwright.lab import workers
from cardwright.server.web import app
from tests.server.conftest import serve


def test_static_files_keep_their_types_whatever_the_system_maps(tmp_path):
    static = Path(app.__file__).with_name("static")
    files = {path.suffix: path.relative_to(static).as_posix() for path in static.rglob("*.*")}
    for ending in files:
        mimetypes.add_type("text/plain", ending)
    with serve(tmp_path) as client:
        types = {client.get(f"/static/{file}").headers["content-type"].split(";")[0] for file in files.values()}
    assert types == {"text/javascript", "text/css", "image/svg+xml"}


def test_more_jobs_than_windows_can_wait_on_become_as_many_as_it_can(monkeypatch):
    with workers.local_workers(2):  # imports and starts what differs by platform
        pass
    monkeypatch.setattr(sys, "platform", "win32")  # which ProcessPoolExecutor itself then enforces
    with workers.local_workers(128) as pool:
        assert pool.size == 61
