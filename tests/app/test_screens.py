import subprocess
import sys

from inarow.app.routing import table
from inarow.app.routing.routes import Place
from tests.app.fakes import Tab
from tools.site.markup import joined_markup

START = """
import sys
from inarow.app import controller
from inarow.app.frame import typed
from inarow.app.routing import history, routes, table
table.screen(routes.Place.PLAY)
print(*sys.modules)
"""


def test_play_starts_without_the_other_screens_or_the_migration():
    modules = subprocess.check_output([sys.executable, "-c", START], encoding="utf-8").split()
    screens = {name.split(".")[2] for name in modules if name.startswith("inarow.screens.")}
    assert screens == {"play"}
    assert "inarow.app.storage.migration" not in modules
    assert [name for name in modules if "bots" in name or "learn" in name or "lesson" in name] == []


def test_a_screen_that_fails_to_download_can_be_tried_until_it_comes(monkeypatch):
    tab, results = Tab(link="#size=3&moves=b2"), [False, False, True]
    monkeypatch.setattr(table, "find_spec", lambda package: "bots" not in package or not results)
    monkeypatch.setattr(tab.device, "download", lambda: results.pop(0))
    table.screen.cache_clear()
    tab.go("bots")
    for _ in range(2):
        assert (tab.screen, tab.board) == ("play", "b2")
        assert "could not be downloaded" in tab.problem.text
        tab.accept(tab.problem)
    assert (tab.screen, tab.problem) == ("bots", None)


def test_each_screen_has_its_tab_and_its_buttons_in_the_markup():
    markup = joined_markup(live=True)
    for place in Place:
        for button in (f"go-{place.tab}", *table.screen(place).buttons):
            assert markup.count(f'<button id="{button}"') == 1, button
