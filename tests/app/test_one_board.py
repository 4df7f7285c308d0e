"""Analyse as one screen: what its panels share, and the ways into it."""

import pytest

from inarow.app.files import importing
from inarow.app.routing.routes import Place
from inarow.app.storage.formats.profile import read_profile
from inarow.messages.requests import ReviewGame
from inarow.messages.review import Grade
from inarow.screens.analysis import actions, studies, view
from inarow.screens.analysis.coach import actions as coach
from inarow.screens.analysis.coach import state as review
from inarow.screens.analysis.engine import actions as engine
from inarow.screens.analysis.engine.state import choices
from inarow.screens.analysis.explorer import actions as explorer
from inarow.screens.analysis.explorer import review_all
from inarow.screens.analysis.move_list import graded, move_list
from inarow.screens.analysis.notes import actions as notes
from inarow.screens.analysis.state import study
from inarow.screens.games import actions as games
from inarow.web import drawings
from tests.app.fakes import Tab
from tests.app.test_explorer import exploring
from tests.app.test_study import analysing, imported, sgf
from tests.support import points

PANELS = ("coach", "engine", "notes", "explorer")
# O's fourth move, a3, allows a fork.
LOST = "size=3&vs=8&you=white&moves=a1b2c3a3c1b1c2"
GAMES = (
    "(;SZ[3]PB[Ann]PW[Bo]DT[2003];B[ac];W[bb];B[ca];W[aa];B[cc];W[bc];B[cb])"
    "(;SZ[3]PB[Bo]PW[Cy]DT[2002];B[bb];W[ba];B[aa];W[cc];B[ac];W[ab];B[ca])"
    "(;SZ[3]PB[Cy]PW[Ann]DT[2001];B[bb];W[aa])"
)


def reviewed(link=LOST):
    tab = Tab(link=f"#place=review&{link}")
    tab.wait()
    return tab


def table(tab):
    work = tab.state.own.exploring.reviewing_all
    return [point and (point.number, str(point.move), point.colour) for point in work.done]


@pytest.mark.parametrize("panel", PANELS)
def test_every_panel_has_the_same_position_steps_and_review_and_outlasts_a_reload(panel):
    tab = reviewed()
    found, entries = review.found(tab.state), len(tab.entries)
    tab.do(actions.go_to_move, 2)
    tab.press(f"open-{panel}", "forward")
    assert (tab.board, review.found(tab.state), len(tab.entries)) == ("a1 b2 c3", found, entries)
    assert (tab.reloaded().panel, tab.board) == (panel, "a1 b2 c3")


def test_a_finished_game_has_its_chart_without_the_coach_being_asked():
    finished, unfinished = Tab(link=f"#{LOST}"), Tab(link="#size=3&moves=a1b2")
    for tab in (finished, unfinished):
        tab.go("analyse")
        tab.wait()
    assert (bool(review.found(finished.state)), review.found(unfinished.state)) == (True, None)
    unfinished.press("open-coach")
    unfinished.wait()
    assert review.is_complete(unfinished.state)


def test_the_moves_of_the_game_are_graded_and_those_of_a_variation_are_not():
    tab = reviewed()
    tab.do(actions.go_to_move, 3)
    tab.press("open-engine")
    tab.click("b1")
    game, found = tab.state.own.reviewing.game, review.found(tab.state)
    listed = graded(move_list(study(tab.state)), game.moves, found.grades)
    grades = {(len(each.moves), str(each.moves[-1])): each.grade for each in listed}
    assert (grades[4, "a3"], grades[4, "b1"], grades[2, "b2"]) == (Grade.BLUNDER, None, Grade.BEST)
    tab.press("open-coach")
    assert (tab.remark, review.moves_in_common(tab.state)) == (
        "This position is not in the game.",
        3,
    )


def test_a_mistakes_mark_is_halfway_down_its_cliff():
    drawn = drawings.chart((0.6, 0.6, 0.1), (Grade.BEST, Grade.BLUNDER), current=0)
    assert drawn.count('class="mark"') == 1
    assert '<path class="mark" data-grade="blunder" d="M75.00 65.0h0"/>' in drawn


def test_a_study_that_is_turned_is_reviewed_as_it_now_lies():
    tab = reviewed()
    tab.press("mirror")
    tab.wait()
    tab.press("last", "show-lesson")
    assert tab.marks("mistake") == ["c3"]


def test_the_coach_keeps_to_the_game_when_that_is_only_a_variation_of_its_study():
    tab = Tab(link=f"#{LOST}")
    tab.go("analyse")
    tab.press("first")
    tab.click("b2")
    tab.press("open-notes", "move-up", "open-coach", "first", "last")
    assert tab.board == "a1 b2 c3 a3 c1 b1 c2"


def test_the_request_has_the_level_of_the_computer_alone():
    assert reviewed().state.own.reviewing.request.levels == (8, None)
    assert reviewed("size=3&moves=a1").state.own.reviewing.request.levels == (None, None)


def by_link(tab):
    tab.open(f"#place=review&{LOST}")


def from_games(tab):
    tab.do(games.open_game, tab.listing()[-1].id, Place.REVIEW)


def from_a_file(tab):
    tab.import_data(GAMES)
    tab.do(importing.keep, Place.REVIEW)


def from_a_collection(tab):
    exploring(tab, GAMES).do(explorer.open_game, 0)
    tab.press("open-coach")


@pytest.mark.parametrize("way", [by_link, from_games, from_a_file, from_a_collection])
def test_a_game_is_reviewed_from_anywhere_and_the_game_on_play_stays(friends, way):
    friends.click("a1 b2 c3 a3 c1 b1 c2")
    friends.press("new-game")
    friends.click("b2")
    on_play = friends.game
    way(friends)
    friends.wait()
    friends.do(coach.show_lesson)
    assert (friends.panel, friends.marks("mistake")) == ("coach", ["a3"])
    friends.reloaded().go("play")
    assert friends.game == on_play


def test_a_reviews_address_keeps_its_players():
    friend = Tab(link=reviewed().address)
    assert (friend.panel, review.voice(friend.state).reader) == ("coach", "white")


def test_a_game_that_is_deleted_during_its_review_stays_deleted(friends):
    friends.click("a1 b2 c3 a3 c1 b1 c2")
    game_id = friends.game.id
    friends.press("review")
    other = Tab(friends.device, "#place=games")
    other.do(games.delete, game_id)
    friends.wait()
    assert review.is_complete(friends.state)
    assert friends.listed() == []


def test_pointing_at_a_line_shows_it_in_numbered_stones_and_stores_nothing():
    tab = analysing("moves=h8i9j8")
    tab.press("start-live")
    while not choices(tab.state) or choices(tab.state).depth < 4:
        tab.wait(slices=1)
    tab.press("stop")
    tab.do(engine.point_at, 1)
    line = list(map(str, choices(tab.state).lines[1].moves))
    assert (tab.marks("number"), tab.board.split()[3:]) == (line, line)
    tab.click("a1")
    assert (tab.board, len(study(tab.state).tree)) == ("h8 i9 j8", 3)


def test_review_all_gives_each_games_turning_point_and_a_row_opens_it(tab):
    exploring(tab, GAMES).press("review-all")
    tab.wait()
    assert table(tab) == [(4, "a3", "white"), (2, "b3", "white"), None]
    tab.do(review_all.open_row, 0)
    assert tab.state.own.reviewing.request.evidence
    tab.wait()
    assert (tab.panel, tab.board, tab.marks("mistake")) == ("coach", "a1 b2 c3 a3", ["a3"])
    tab.travel(-1)
    assert (tab.panel, len(table(tab)), tab.listed()) == ("explorer", 3, [])


def test_review_all_takes_the_games_that_were_searched_for_and_can_be_stopped(tab):
    exploring(tab, GAMES).do(explorer.search, "bo")
    tab.press("review-all")
    while not table(tab):
        tab.wait(slices=1)
    tab.press("stop-all")
    assert not [ask for ask in tab.app.computer.requests if isinstance(ask.request, ReviewGame)]
    tab.wait()
    assert (len(table(tab)), len(tab.state.own.exploring.reviewing_all.slots)) == (1, 2)
    tab.press("close-all")
    assert tab.scene.buttons["review-all"]


def test_review_all_takes_your_own_games_the_one_on_the_board_among_them(friends):
    for moves in ("b2 b3 a3 c1 a1 a2 c3", "b2 a1", "a1 b2 c3 a3 c1 b1 c2"):
        friends.press("new-game")
        friends.advance(1)
        friends.click(moves)
    friends.press("review")
    friends.wait()
    friends.press("first", "open-explorer", "review-all")
    friends.wait()
    assert table(friends) == [(4, "a3", "white"), None, (2, "b3", "white")]


def test_a_studys_address_opens_that_study_after_it_and_others_have_been_used(tab):
    imported(tab).press("back")
    address, before = tab.address, sgf(tab)
    tab.press("first", "new-study")
    tab.click("a1")
    tab.open(address)
    assert (sgf(tab), tab.board, len(studies.listed(tab.state))) == (before, "h8 i9", 2)
    friend = Tab(link=address, seed=1)
    assert (friend.board, friend.problem) == ("h8 i9", None)


@pytest.mark.parametrize("place", ["analyse", "review", "explorer"])
@pytest.mark.parametrize("study_id", ["gone", "*", "a:b"])
def test_a_link_to_a_study_that_is_not_here_opens_its_moves(tab, place, study_id):
    imported(tab).open(f"#place={place}&study={study_id}&moves=a1")
    assert (tab.board, tab.problem, len(studies.listed(tab.state))) == ("a1", None, 1)


def test_a_finished_game_by_link_is_received_and_reviewed():
    tab = reviewed(LOST.replace("vs=8", "vs=link&id=f1"))
    assert (tab.panel, tab.game.id, review.voice(tab.state).reader) == ("coach", "f1", "white")


def test_a_studys_picture_has_its_main_line_wherever_its_board_is(tab):
    imported(tab).press("first")
    [entry] = studies.listed(tab.reloaded().state)
    assert view.stones(entry) == (list(points("h8 j10")), list(points("i9")))


def test_each_comment_that_is_shown_can_be_edited(tab):
    imported(tab, "(;SZ[15](;B[hh]C[One])(;B[hh]C[Two]))")
    tab.do(notes.write_comment, tab.scene.game, "Two", "Second")
    assert study(tab.state).comments == ["One", "Second"]


def test_a_drill_at_the_end_of_a_line_begins_at_the_start(tab):
    imported(tab).press("open-notes", "drill")
    assert (tab.board, tab.scene.to_place) == ("", "black")


def test_a_stored_depth_of_explanation_still_loads():
    stored = {"version": 2, "settings": {"review_depth": "tactics", "lines": 5}}
    profile, damaged = read_profile(stored | {"chosen": {"review_depth": 1, "lines": 1}})
    assert (profile.settings.lines, damaged) == (5, [])
