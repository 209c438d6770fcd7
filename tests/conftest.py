import io
import random
import secrets
import sys

import pytest
from hypothesis import settings

from cardwright.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    """Deals and bots that are given no seed take one from secrets.randbits. Tests must repeat."""
    monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)


@pytest.fixture(autouse=True)
def own_networks(monkeypatch, tmp_path):
    """Where `train` keeps its networks. Those of whoever runs the tests must play no part."""
    monkeypatch.setattr("cardwright.bots.kept_networks.user_data_path", lambda *_, **__: tmp_path / "home")
    return tmp_path / "home" / "networks"


@pytest.fixture
def run(monkeypatch, capsys):
    def run_command(*arguments, typed="", status=0):
        monkeypatch.setattr(sys, "argv", ["cardwright", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = capsys.readouterr()
        assert stopped.value.code == status, printed.err
        return printed.err if status else printed.out

    return run_command
