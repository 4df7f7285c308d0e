import pytest
from hypothesis import HealthCheck, settings

from inarow.words import catalogue

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the language of this computer. The doctests, which lack this, get English too."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    catalogue.use_language("en")
