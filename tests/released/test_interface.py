"""What the release called public still exists, and a program written for it still runs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from tests.released import interface, stored
from tests.server.conftest import serve

PROGRAM = Path(__file__).with_name("program")
RELEASED = stored("interface")


@pytest.mark.parametrize("part", ["library", "authoring", "adapters", "commands", "server"])
def test_a_program_for_the_release_runs_unchanged(part, tmp_path):
    installed = tmp_path / "fair-1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: fair\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text("[cardwright.games]\nfair = fair:RULES\n")
    inherited = [Path(each).resolve() for each in os.environ.get("PYTHONPATH", "").split(os.pathsep) if each]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [tmp_path, PROGRAM, *inherited]))}
    command = [sys.executable, PROGRAM / "user.py", part]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def accepts_the_same_calls(old, new):
    def in_order(parameters):
        return [name if "KEYWORD" in kind else "" for name, kind, _ in parameters if kind.startswith("POSITIONAL")]

    names = {word for name, kind, _ in new for word in (name, kind)}
    before, now = in_order(old), in_order(new)
    return (
        len(now) >= len(before)
        and all(name in ("", other) for name, other in zip(before, now, strict=False))
        and all(
            (kind if kind.startswith("VAR") else name) in names for name, kind, _ in old if "POSITIONAL_" not in kind
        )
        and all(
            (at < len(before) and old[at][2]) or [name, kind, True] in old
            for at, (name, kind, required) in enumerate(new)
            if required
        )
    )


def test_every_public_name_takes_the_arguments_that_it_took():
    old, new = RELEASED["functions"], interface.functions()
    assert [name for name in old if name not in new] == []
    assert [name for name in old if old[name] and new[name] and not accepts_the_same_calls(old[name], new[name])] == []


def test_every_command_and_flag_exists():
    assert set(RELEASED["flags"]) - set(interface.flags()) == set()


def test_every_route_and_field_exists(tmp_path):
    with serve(tmp_path) as client:
        assert set(RELEASED["routes"]) - set(interface.routes(client)) == set()


def test_the_released_example_still_opens_its_table(tmp_path):
    from cardwright.server.app import create_app
    from cardwright.server.hall import Hall
    from cardwright.server.store import Store

    with TestClient(create_app(Hall(Store(tmp_path)))) as client:
        assert client.post("/api/tables", json={"game": "winter", "seats": ["greedy", "random"]}).status_code == 200
