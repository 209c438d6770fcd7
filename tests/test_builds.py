"""A checkout's compiled engine. `.ci/run` makes a real one. Here a build is only files with the right names."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import psutil
import pytest

from cardwright import builds
from cardwright.cli import compiling

ROOT = Path(__file__).parents[1]
ZONES = f"cardwright/engine/zones{EXTENSION_SUFFIXES[0]}"


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "checkout"
    for name in ("__init__.py", "builds.py", "engine/__init__.py", "engine/zones.py", "cli/flags.py"):
        (root / "src/cardwright" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / "src/cardwright" / name, root / "src/cardwright" / name)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, root)
    monkeypatch.setattr(builds, "CHECKOUT", root)
    monkeypatch.setattr(builds, "BUILDS", root / "build/engine")
    monkeypatch.setattr(builds, "is_compiled", lambda: False)
    monkeypatch.setattr(builds, "in_a_checkout", lambda: True)
    monkeypatch.setattr(compiling, "LOG", root / "build/engine.log")
    monkeypatch.setattr(compiling, "_GIGABYTES", 0)
    monkeypatch.delenv("CARDWRIGHT_COMPILE", raising=False)
    return root


def compiler_does(monkeypatch, meanwhile=lambda: None, status=0):
    async def run(command, niceness):
        wheels = Path(command[command.index("-w") + 1])
        wheels.mkdir()
        with zipfile.ZipFile(wheels / "cardwright.whl", "w") as wheel:
            wheel.writestr(ZONES, "")
        meanwhile()
        return status

    monkeypatch.setattr(compiling, "_run", run)
    monkeypatch.setattr(compiling, "obstacle", lambda: None)


def runs_from(checkout, **environment):
    """Where a new process would load a module of the engine from."""
    code = "import importlib.util; print(importlib.util.find_spec('cardwright.engine.zones').origin)"
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")} | environment
    found = subprocess.run(
        [sys.executable, "-S", "-c", code], env=environment, capture_output=True, text=True, check=True
    )
    return Path(found.stdout.strip()).relative_to(checkout).parts[0]


def edit(file):
    """Keeping its size and its date, as a careless tool might."""
    before, text = file.stat(), file.read_bytes()
    file.write_bytes(text.swapcase()[:10] + text[10:])
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_a_build_is_used_only_while_the_source_is_what_it_was_built_from(checkout, monkeypatch, capsys):
    taken_up = []
    compiler_does(monkeypatch)
    assert runs_from(checkout) == "src"
    asyncio.run(compiling.build_beside_a_server(lambda: taken_up.append(runs_from(checkout))))
    assert taken_up == ["build"]
    assert re.search("in the background.*\n.*bots and reports now use it", capsys.readouterr().out)
    assert runs_from(checkout, CARDWRIGHT_COMPILE="0") == "src"
    edit(checkout / "src/cardwright/cli/flags.py")
    assert runs_from(checkout) == "build"
    edit(checkout / "src/cardwright/engine/zones.py")
    assert runs_from(checkout) == "src"
    edit(checkout / "src/cardwright/engine/zones.py")
    assert runs_from(checkout) == "build"
    (checkout / "src/cardwright/engine/new.py").touch()
    assert runs_from(checkout) == "src"


def test_every_package_that_is_compiled_counts_as_source():
    compiled = re.search(r"for package in \((.*)\)", (ROOT / "setup.py").read_text(encoding="utf-8"))[1]
    assert set() < set(re.findall(r'"(\w+)', compiled)) <= set(builds._PACKAGES)


@pytest.mark.parametrize(("status", "said"), [(0, "edited while it was being compiled"), (1, "engine.log says why")])
def test_a_build_that_fails_or_is_overtaken_by_an_edit_is_not_used(checkout, monkeypatch, capsys, status, said):
    compiler_does(monkeypatch, lambda: status or edit(checkout / "src/cardwright/engine/zones.py"), status)
    asyncio.run(compiling.build_beside_a_server(pytest.fail))
    assert said in capsys.readouterr().err
    assert runs_from(checkout) == "src"
    assert not list(checkout.glob("build/compiling-*"))


def test_with_no_compiler_the_server_says_so_and_the_command_fails(checkout, monkeypatch, capsys, run):
    monkeypatch.setenv("CC", "/no/compiler -O2")
    asyncio.run(compiling.build_beside_a_server(pytest.fail))
    assert "There is no C compiler (/no/compiler), so the engine stays interpreted" in capsys.readouterr().out
    assert "There is no C compiler" in run("compile", status=2)


def test_a_server_that_stops_takes_the_compiler_with_it(checkout):
    inner = "import os, time; print(os.getpid(), flush=True); time.sleep(600)"
    outer = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {inner!r}])"

    async def stop_midway():
        compiling.LOG.parent.mkdir()
        compiler = asyncio.create_task(compiling._run([sys.executable, "-c", outer], 19))
        while not (compiling.LOG.exists() and compiling.LOG.read_text()):
            await asyncio.sleep(0.01)
        child = psutil.Process(int(compiling.LOG.read_text()))
        assert child.nice() == 19
        compiler.cancel()
        while child.is_running() and not is_a_zombie(child):
            await asyncio.sleep(0.01)

    asyncio.run(asyncio.wait_for(stop_midway(), 60))


def is_a_zombie(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
