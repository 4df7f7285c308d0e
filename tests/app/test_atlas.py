"""The atlas of openings. Whatever network made the shipped one, these tests have to hold for it."""

import pytest

from inarow.app.files import importing
from inarow.game import Game, Point
from inarow.game.actions import FifthOffer, Pick
from inarow.game.contest import Contest
from inarow.game.named_openings import NAMED_OPENINGS
from inarow.game.openings import Opening
from inarow.game.symmetry import CLOCKWISE, equivalent_points, symmetries
from inarow.screens.analysis import studies
from inarow.screens.analysis.atlas import book
from inarow.screens.analysis.atlas.book import RENJU, Assessment, Atlas, Fifths
from inarow.screens.analysis.coach import actions as coach_actions
from inarow.screens.analysis.coach import view as coach
from inarow.screens.analysis.departures import Departure
from inarow.screens.analysis.explorer import atlas as shown
from inarow.screens.analysis.explorer import collections
from inarow.screens.analysis.notes import actions as notes
from inarow.screens.analysis.state import study
from inarow.words.notices import Topic
from tests.app.fakes import Device, Tab
from tests.support import played
from tools.atlas.swap2 import shape


@pytest.fixture(scope="module")
def atlas():
    return Atlas.read(book.FILE.read_bytes())


def link(place, moves=""):
    return f"#place={place}&rule=renju&moves={moves.replace(' ', '')}"


def listed(tab):
    return {str(move.point): move.black_chance for move in shown.moves(tab.state)}


def departures(tab):
    return [card for card in coach.cards(tab.state) if isinstance(card.topic, Departure)]


def up_to_the_fourth_move(opening):
    black, white, third = opening.moves()
    actions = black, Pick.WHITE, white, Pick.BLACK, third, Pick.WHITE
    return Contest(Game(RENJU), Opening.TARAGUCHI).extend(actions)


def test_it_takes_at_most_150_kilobytes():
    assert book.FILE.stat().st_size <= 150_000


@pytest.mark.parametrize("opening", NAMED_OPENINGS, ids=str)
def test_every_allowed_fourth_move_has_ten_fifth_moves_that_may_be_offered(atlas, opening):
    contest = up_to_the_fourth_move(opening)
    allowed = list(filter(contest.allows, contest.game.legal_points()))
    bests = {point: atlas.fifths(contest.game.play(point)).best for point in allowed}
    fourths = atlas.chances(contest.game)
    assert len(allowed) == 46
    assert fourths.items() <= bests.items()
    assert list(fourths.values()) == sorted(fourths.values())
    assert atlas.openings[opening] == min(bests.values())
    for point, fifths in atlas.fourths(contest.game).items():
        offered = contest.extend((point, Pick.TEN, *map(FifthOffer, fifths.chances)))
        assert len(offered.offers) == 10
        assert list(fifths.chances.values()) == sorted(fifths.chances.values(), reverse=True)


def test_a_position_is_found_in_any_orientation_and_order(atlas):
    game = played("h8 h9 j10 i9", RENJU)
    chances = atlas.fifths(game).chances
    assert atlas.fifths(played("h8 i9 j10 h9", RENJU)).chances == chances
    for way in symmetries(RENJU):
        turned = {way.apply(RENJU, point): chance for point, chance in chances.items()}
        assert atlas.fifths(way.apply_to_game(game)).chances == turned


def test_swap2_has_a_hundred_starts_of_different_shapes(atlas):
    assert len(set(map(shape, atlas.starts))) == len(atlas.starts) == 100
    assert {len(game.stones) for game in atlas.starts} == {3}


@pytest.mark.parametrize(
    ("chances", "offers_ten", "declaration", "most_for_black"),
    [
        ([98] * 10, True, 8, 8),
        ([90, 80, 70, 60, 58, 57, 56, 55, 54, 53], True, 8, 8),
        ([90, 80, 70, 60, 58, 57, 56, 55, 54, 51], False, 8, 8),
        ([80, 62, 53, 40, 30, 20, 10, 9, 8, 7], False, 3, 3),
        ([80, 62, 47, 40, 30, 20, 10, 9, 8, 7], False, 3, 2),
        ([2] * 10, False, 1, 0),
    ],
)
def test_the_advice_follows_from_the_chances(chances, offers_ten, declaration, most_for_black):
    fifths = Fifths({Point(0, row): chance for row, chance in enumerate(chances)}, nodes=1)
    assert fifths.offers_ten == offers_ten
    assert (fifths.declaration, fifths.most_for_black) == (declaration, most_for_black)


@pytest.mark.parametrize("name", ["D4", "I7"], ids=["Kagetsu", "Hogetsu"])
def test_the_openings_that_are_proven_wins_for_black_come_out_so(atlas, name):
    (chance,) = (chance for opening, chance in atlas.openings.items() if str(opening) == name)
    assert Assessment.of(chance) is Assessment.BLACK_WINS


def test_an_assessment_treats_both_colours_alike():
    chances = 85, 84, 60, 59, 41, 40, 16, 15
    ranks = [list(Assessment).index(Assessment.of(chance)) for chance in chances]
    assert ranks == [0, 1, 1, 2, 2, 3, 3, 4]


def test_with_no_games_the_explorer_leads_from_the_openings_to_the_fifth_moves(atlas):
    tab = Tab()
    tab.go("analyse")
    assert not tab.device.downloads
    tab.press("open-explorer")
    diagrams = shown.diagrams(tab.state)
    assert (len(diagrams), diagrams[3].title, tab.scene.game) == (26, "D4 Kagetsu", Game(RENJU))
    tab.do(shown.open_diagram, diagrams[3].game)
    assert (tab.board, len(listed(tab)), shown.diagrams(tab.state)) == ("h8 h9 i9", 46, [])
    tab.click(next(iter(listed(tab))))
    fifths = atlas.fifths(tab.scene.game)
    assert tab.marks("label") == list(listed(tab)) == list(map(str, fifths.chances))
    assert f"declare {fifths.declaration}." in tab.remark
    assert f"{fifths.nodes:,}" in shown.opinion(tab.state)
    tab.click(list(listed(tab))[2])
    assert "number 3 " in tab.remark
    assert (tab.device.downloads, studies.listed(tab.state)) == (["atlas"], [])
    tab.travel(-1)
    assert (tab.board, len(shown.diagrams(tab.state))) == ("", 26)


def test_games_come_before_the_atlas_which_can_be_chosen_and_stays_chosen():
    tab = Tab(link="#rule=renju")
    tab.click("h8")
    tab.go("analyse")
    tab.press("open-explorer")
    assert (tab.status, tab.device.downloads) == ("1 game", [])
    tab.do(collections.choose, book.SWAP2_ATLAS)
    start = shown.diagrams(tab.state)[7].game
    tab.do(shown.open_diagram, start)
    assert (tab.reloaded().scene.game, len(shown.diagrams(tab.state))) == (start, 100)


def test_an_atlas_of_another_rule_opens_on_an_empty_board_and_back_returns_to_the_position():
    tab = Tab(link=link("explorer", "h8 h9 i9"))
    tab.do(collections.choose, book.RENJU_ATLAS)
    assert tab.board == "h8 h9 i9"
    tab.do(collections.choose, book.SWAP2_ATLAS)
    assert (tab.scene.game, len(shown.diagrams(tab.state))) == (Game(book.STANDARD), 100)
    tab.travel(-1)
    assert tab.board == "h8 h9 i9"


def test_a_failed_download_is_reported_and_can_be_tried_again():
    device = Device()
    files, device.files = device.files, {}
    tab = Tab(device, link("explorer", "h8 h9 i9"))
    assert (tab.problem.topic, tab.scene.busy, listed(tab)) == (Topic.NOT_DOWNLOADED, False, {})
    device.files = files
    tab.accept(tab.problem)
    assert (tab.problem, len(listed(tab)), len(device.downloads)) == (None, 46, 2)


def test_a_copy_is_a_study_with_the_advice_in_words_that_can_be_annotated():
    tab = Tab(link=link("explorer", "h8 g8 g9 i7"))
    fifths, advice = list(listed(tab)), tab.remark
    tab.press("copy-atlas")
    (comment,) = study(tab.state).comments
    assert (tab.panel, tab.board, advice in comment) == ("notes", "h8 g8 g9 i7", True)
    assert list(map(str, study(tab.state).next_moves)) == fifths
    tab.do(notes.write_comment, tab.scene.game, comment, "Mine", object())
    assert study(tab.reloaded().state).comments == ["Mine"]
    assert len(studies.listed(tab.state)) == 1
    tab.press("open-explorer")
    assert tab.remark == advice
    tab.open(link("review", "h8 h9 i9 a1"))
    assert [card.topic.study.id for card in departures(tab)] == [studies.listed(tab.state)[0].id]


@pytest.mark.parametrize(
    ("moves", "count"), [("h8 h9 i9 g7 a1 b1", 4), ("h8 h9 i9 a1", 3), ("a1", 0)]
)
def test_a_review_says_where_the_game_left_the_atlas_and_opens_it_there(moves, count):
    tab = Tab(link=link("review", moves))
    (card,) = departures(tab)
    assert card.text.startswith(f"Move {count + 1}, a1,")
    tab.do(coach_actions.show_departure, card.topic)
    assert (tab.panel, tab.board) == ("explorer", " ".join(moves.split()[:count]))
    assert collections.exploring(tab.state).collection == book.RENJU_ATLAS


def test_a_review_follows_the_atlas_to_its_end_in_any_orientation(atlas):
    game = played("h8 h9 i9 g7", RENJU)
    game = game.extend((list(atlas.fifths(game).chances)[4], Point(0, 0)))
    moves = " ".join(map(str, CLOCKWISE.apply_to_game(game).moves))
    (card,) = departures(Tab(link=link("review", moves)))
    assert (len(card.topic.position.moves), card.topic.expected) == (5, ())


def test_a_fifth_move_counts_as_its_twin_about_an_axis_that_is_off_the_centre(atlas):
    game = played("h8 h9 i9 i8", RENJU)  # A half turn about the middle of these keeps them.
    for point in atlas.fifths(game).chances:
        twin = Point(15 - point.column, 15 - point.row)
        assert atlas.fifth_played(game.play(twin))[1] == point


def test_a_review_by_other_rules_does_not_download_the_atlas():
    tab = Tab(link="#place=review&moves=h8h9i9g7")
    assert (departures(tab), tab.device.downloads) == ([], [])


def test_a_review_says_where_the_game_left_the_study_that_follows_it_furthest():
    tab = Tab()
    for name, moves in {
        "Long.sgf": "B[hh];W[hg];B[ig];W[gi];B[jg];W[kg];B[if](;W[ie])(;W[ih])",
        "Short.sgf": "B[hh];W[hg];B[ig];W[gi];B[ii]",
        "Game.sgf": "PB[Ann];B[hh];W[hg];B[ig];W[gi];B[jg];W[kg];B[if];W[ao]",
    }.items():
        tab.import_data(f"(;GM[4]SZ[15]RU[Renju]{'' if 'PB' in moves else ';'}{moves})", name)
        tab.do(importing.analyse)
    # It is mirrored, and Black's third and fourth stones come in the other order.
    tab.reloaded().open(link("review", "h8 h9 g9 i7 g10 e9 f9 o1"))
    card, _ = departures(tab)
    assert (card.title, card.text) == ("Long", "Move 8, o1, leaves it. Its first choice is g11.")
    tab.do(coach_actions.show_departure, card.topic)
    assert (study(tab.state).title, tab.board) == ("Long", "h8 h9 g9 i7 g10 e9 f9")
    tab.open(link("review", "h8 i9 j10 g7"))
    assert [card.topic.study for card in departures(tab)] == [None]


def test_a_copy_has_the_labels_that_the_explorer_shows():
    tab = Tab(link=link("explorer", "h8 h9 i9"))
    labels = {mark.points[0]: mark.text for mark in tab.scene.marks if mark.text}
    tab.press("copy-atlas")
    copied = {each.point: each.text for each in study(tab.state).annotations}
    assert len(labels) == 10
    assert labels.items() <= copied.items()


@pytest.mark.parametrize("moves", ["h8 h9 h6", "h8 h9 h6 i9"])
def test_a_drill_of_a_copy_wants_a_move_that_is_near_the_best(moves):
    tab = Tab(link=link("explorer", moves))
    game, (best, *_, worst) = study(tab.state).game, shown.moves(tab.state)
    assert abs(best.black_chance - worst.black_chance) >= 10
    tab.press("copy-atlas", "drill")
    for twin in equivalent_points(game, worst.point):
        tab.click(str(twin))
        assert tab.board == moves
        assert tab.remark.startswith(f"The study rates {twin} well below")
    tab.press("show-move")
    assert {str(best.point), str(worst.point)} & set(tab.remark.split()) == {str(best.point)}
    tab.click(str(best.point))
    assert tab.board == f"{moves} {best.point}"
