import json

import pytest

from inarow.app.routing import table
from inarow.app.routing.history import Entry
from inarow.app.routing.routes import WAYS_INTO_ANALYSE, Place, PuzzleSource, Route
from inarow.records.links.puzzles import Theme
from tests.app.fakes import Tab

PANELS = {Place.REVIEW: "coach", Place.ANALYSE: "engine", Place.EXPLORER: "explorer"}


def opened(link):
    tab = Tab(link=link)
    if tab.screen is Place.BOTS:
        tab.press("bot-copy")  # A new bot is not stored until it is changed.
    return tab


@pytest.mark.parametrize("place", Place)
@pytest.mark.parametrize("game", ["", "&size=3&moves=b2a1"])
def test_a_link_opens_each_place_and_a_reload_and_back_return_to_it(place, game):
    tab = opened(f"#place={place}{game}")
    route, board = tab.state.visit.route, tab.scene.game
    screen, panel = (Place.ANALYSE, PANELS[place]) if place in PANELS else (place, "")
    assert (route.screen, route.panel, tab.problem) == (screen, panel, None)
    assert (tab.reloaded().state.visit.route, tab.scene.game) == (route, board)
    tab.go("learn" if place is Place.GAMES else "games")
    tab.travel(-1)
    assert (tab.state.visit.route, tab.scene.game) == (route, board)


@pytest.mark.parametrize("series", [PuzzleSource.DAILY, Theme.FORK])
def test_a_puzzle_stays_in_its_series_after_a_reload(tab, series):
    tab.do(table.go_to, Route(Place.PUZZLE, series=series))
    puzzle = tab.state.own.puzzle
    assert (tab.reloaded().state.own.puzzle, tab.state.own.series) == (puzzle, series)


def test_the_last_releases_entries_for_a_review_and_for_the_explorer_open_those_panels():
    tab = Tab(link="#size=3&moves=b2a1")
    for screen, document, panel in (
        ("review", tab.game.id, "coach"),
        ("explorer", "own", "explorer"),
    ):
        released = json.dumps({"screen": screen, "document": document, "game": tab.game.id})
        tab.entries[tab.index] = f"#place={screen}&size=3&moves=b2a1", Entry.parse(released)
        assert (tab.reloaded().screen, tab.panel, tab.board) == ("analyse", panel, "b2 a1")


@pytest.mark.parametrize("place", [place for place in Place if place not in WAYS_INTO_ANALYSE])
def test_an_entry_that_the_last_release_wrote_leads_to_the_same_screen_and_document(place):
    tab = opened(f"#place={place}&size=3&moves=b2a1")
    route = tab.state.visit.route
    document = f"rated{route.document}" if place is Place.PUZZLE else route.document
    released = json.dumps({"screen": str(place), "document": document, "game": tab.game.id})
    tab.entries[tab.index] = "", Entry.parse(released)
    assert tab.reloaded().state.visit.route == route


@pytest.mark.parametrize(
    "text", [None, "", "[]", "{}", '{"screen": "attic", "document": "", "game": ""}']
)
def test_anything_else_in_the_history_is_no_entry(text):
    assert Entry.parse(text) is None
