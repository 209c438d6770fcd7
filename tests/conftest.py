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
