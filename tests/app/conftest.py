import pytest

from tests.app.fakes import Tab


@pytest.fixture
def tab():
    """A first visit: tic-tac-toe against Duckling."""
    return Tab()


@pytest.fixture
def friends():
    return Tab(link="#size=3")
