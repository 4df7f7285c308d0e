import pytest

from tools.site import relays


@pytest.mark.parametrize(
    ("value", "ports"),
    [("", []), (" ws://127.0.0.1:1,\nws://127.0.0.1:2 ws://127.0.0.1:1", [1, 2])],
)
def test_the_owner_lists_relays_with_commas_or_spaces(monkeypatch, value, ports):
    monkeypatch.setenv(relays.VARIABLE, value)
    assert relays.from_environment() == [f"ws://127.0.0.1:{port}" for port in ports]


@pytest.mark.parametrize("value", ["127.0.0.1", "http://127.0.0.1", "wss://"])
def test_what_is_no_address_of_a_relay_stops_the_build(monkeypatch, value):
    monkeypatch.setenv(relays.VARIABLE, value)
    with pytest.raises(SystemExit, match=relays.VARIABLE):
        relays.from_environment()
