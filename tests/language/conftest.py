import pytest

from tests.sleeper_archive.table import Table


@pytest.fixture
def table():
    return Table()
