import random
import secrets

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    """Deals and bots that are given no seed take one from secrets.randbits. Tests must repeat."""
    monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)
