import html
import re

import pytest

from inarow.app.embed import opening
from inarow.app.embed.memory import MemoryDatabase
from inarow.app.embed.snippet import snippet
from inarow.app.routing import table
from inarow.bots.source import make_bot_link
from inarow.game import GOMOKU
from inarow.messages.opponent import Opponent
from inarow.records.links.link import PuzzleGoal, parse_link
from tests.app.fakes import Tab

PUZZLE = "#size=3&place=puzzle&goal=defend&setblack=a1b2&setwhite=a2&turn=white"


def embedded(link):
    tab = Tab()
    tab.do(opening.show_game, link)
    tab.do(opening.begin_puzzle, link)
    return tab


def source(code):
    return html.unescape(re.search('src="([^"]*)"', code)[1])


def test_a_game_opens_at_its_end_and_can_be_stepped_through():
    tab = embedded("#vs=4&black=Ann&moves=h8i9j8")
    assert tab.remark == "Freestyle 15×15 · Ann – White · Move 3 of 3"
    assert not tab.scene.buttons["forward"]
    tab.press("first", "forward")
    assert (tab.board, tab.status) == ("h8", "White to move")
    assert not tab.app.computer.requests


def test_the_readers_own_moves_are_numbered_and_leave_the_game_as_it_was():
    tab = embedded("#moves=h8i9j8")
    tab.press("first")
    tab.click("h8 a1 a2")
    assert tab.marks("number") == ["a1", "a2"]
    assert tab.remark.endswith("Your own moves")
    tab.press("back")
    assert tab.board == "h8 a1"
    tab.press("forward")
    assert tab.board == "h8 i9"
    tab.press("last")
    tab.click("b1")
    tab.press("last")
    assert tab.board == "h8 i9 j8"


def test_a_foul_a_taken_point_and_a_move_after_the_end_are_not_played():
    tab = embedded("#rule=renju&moves=h8a1i8a3j9a5j10a7")
    tab.click("h8 j8")
    assert (len(tab.board.split()), "forbidden" in tab.remark) == (8, True)
    tab = embedded("#size=3&moves=a1b1a2b2a3")
    tab.click("c3")
    assert (tab.board, tab.status) == ("a1 b1 a2 b2 a3", "X has won")


@pytest.mark.parametrize(
    ("end", "status"),
    [
        ("resigned-white", "White resigned."),
        ("recorded-white", "Black wins!"),
        ("agreed", "It’s a draw"),
    ],
)
def test_a_result_off_the_board_is_told_only_at_the_last_move(end, status):
    tab = embedded(f"#end={end}&moves=h8i9j8")
    assert tab.status == status
    tab.press("back")
    assert tab.status == "Black to move"


@pytest.mark.parametrize(
    ("link", "screen"),
    [
        (PUZZLE, "puzzle"),
        ("#place=puzzle", "viewer"),
        ("#size=3&place=puzzle&moves=a1b1a2b2a3", "viewer"),
        ("#place=games", "viewer"),
        ("#vs=link&id=abc&moves=h8", "viewer"),
    ],
)
def test_only_a_puzzle_that_can_be_solved_leads_out_of_the_viewer(link, screen):
    assert embedded(link).screen == screen


def test_a_damaged_link_shows_no_stones_and_says_why():
    tab = embedded("#place=puzzle&sum=0000&moves=h8")
    assert (tab.screen, tab.board) == ("viewer", "")
    assert "cannot be opened" in tab.problem.text


def test_the_stones_stay_if_the_puzzle_screen_fails_to_download(monkeypatch):
    monkeypatch.setattr(table, "find_spec", lambda package: "puzzle" not in package)
    table.screen.cache_clear()
    tab = embedded(PUZZLE)
    assert (tab.screen, len(tab.scene.game.stones)) == ("viewer", 3)
    monkeypatch.undo()
    tab.accept(tab.problem)
    assert tab.screen == "puzzle"


def test_the_viewer_comes_back_after_a_reload_of_the_whole_page():
    tab = Tab(link="#place=viewer&moves=h8i9").reloaded()
    assert (tab.screen, tab.board) == ("viewer", "h8 i9")


@pytest.mark.parametrize("site", ["https://example.org/a/", "https://example.org/a/index.html"])
def test_the_code_names_the_embed_beside_the_page_and_keeps_a_puzzles_goal(site):
    address = source(snippet(site + PUZZLE))
    assert address.startswith("https://example.org/a/embed.html#")
    assert (parse_link(address).screen, parse_link(address).goal) == ("puzzle", PuzzleGoal.DEFEND)


def test_the_code_lets_no_reader_join_a_game_by_link_and_no_name_become_markup():
    code = snippet("https://example.org/#vs=link&id=abc&black=%22%3E%3Cb%3E&moves=h8")
    link = parse_link(source(code))
    assert (link.id, link.opponent, link.black_name) == ("", Opponent.FRIEND, '"><b>')
    assert "<b>" not in code


def test_a_bot_has_no_code_to_embed():
    assert snippet("https://example.org/" + make_bot_link("Bo", "pass", GOMOKU)) == ""


def test_the_database_in_memory_reads_by_key_and_by_prefix_and_removes_empty_rows():
    database, answers = MemoryDatabase(), []
    database.transact([], lambda _: {"a:1": "x", "a:2": "y", "b": "z", "bb": "w"}, answers.append)
    database.transact(["b"], lambda _: {"a:1": ""}, answers.append)
    database.transact(["a:*", "b"], None, answers.append)
    assert answers == [{}, {"b": "z"}, {"a:2": "y", "b": "z"}]
