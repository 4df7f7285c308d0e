import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inarow.game import TIC_TAC_TOE, Colour, Game, IllegalMoveError, Rule, Rules, RulesError
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.records.links.link import Link, LinkError, LinkFault, make_link, parse_link
from inarow.records.names import tidy_name
from inarow.words.problems import cause
from tests.support import games, played, random_game

REFUSALS = (LinkError, RulesError, IllegalMoveError)
names = st.text().map(tidy_name)


@given(games(), st.sampled_from(Opponent), st.sampled_from(Colour), names, names)
def test_a_link_round_trips(game, opponent, you, black, white):
    opponent = opponent if opponent.plays(game.rules) else Opponent.FRIEND
    link = Link(Contest(game), opponent, None if opponent is Opponent.FRIEND else you, black, white)
    link = replace(link, id="a1") if opponent is Opponent.DISTANT else link
    text = make_link(link)
    assert parse_link(text) == link
    assert text[-1].isalnum()


def test_the_documented_example_reads_as_documented():
    link = parse_link("#v=1&rule=renju&size=15&row=5&vs=friend&sum=b355&moves=h8i9j11")
    assert link == Link(Contest(played("h8 i9 j11", Rules(rule=Rule.RENJU))))


@pytest.mark.parametrize(
    "text",
    [
        "#moves=h8i9j11",
        "moves=H8-I9-J11&sum=B355",
        "https://example.org/inarow/?from=chat#colour=red&moves=h-8i9j1-1",
        "  #MOVES=h8%20i9+j11\n",
        "#v%3D1%26moves%3Dh8i9j11",
        "#sum=b355&moves=h8i9j11).",
    ],
)
def test_a_link_may_be_typed_loosely(text):
    assert parse_link(text) == Link(Contest(played("h8 i9 j11")))


def test_missing_keys_have_their_defaults():
    assert parse_link("#size=3").game == Game(TIC_TAC_TOE)
    assert parse_link("#size=7x4").game.rules == Rules(7, 4, 4)
    assert parse_link("#vs=3&moves=h8").you is Colour.WHITE


def test_a_long_game_has_no_long_unbroken_run():
    game = max(
        (random_game(Rules(22, 22), Random(n), 484) for n in range(5)), key=lambda g: len(g.moves)
    )
    moves = make_link(Link(Contest(game))).partition("moves=")[2]
    assert len(moves) > 200
    assert max(map(len, moves.split("-"))) <= 60


def test_a_link_cut_anywhere_after_its_sum_begins_is_noticed():
    text = make_link(Link(Contest(played("h8 i9 j11 a1 b12 c13"))))
    for end in range(text.index("&sum") + 2, len(text)):
        with pytest.raises(LinkError) as error:
            parse_link(text[:end])
        assert error.value.fault is LinkFault.CUT_SHORT, text[:end]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#moves=h8a1a2a3a4a5h8", "Move 7, h8, is already taken."),
        ("#moves=h8p1", "Move 2, p1, is off the board."),
        ("#size=3&moves=a1b1a2b2a3c3", "Move 6, c3, comes after the end of the game."),
        ("#moves=h8i", "Move 2, “i”, is not a point such as h8."),
        ("#moves=h8i900", "Move 2, “i900”, is not a point such as h8."),
        ("#moves=8h", "Move 1, “8”, is not a point such as h8."),
        ("#rule=reju", "“reju” is not a possible value for “rule”."),
        ("#vs=9", "“9” is not a possible value for “vs”."),
        ("#size=big", "“big” is not a possible value for “size”."),
        ("#size=" + "9" * 5000, "“99999999999999999999…” is not a possible value for “size”."),
        ("#size=23", "Each side of the board must be from 3 to 22 long."),
        ("#size=3&rule=renju", "Standard, Renju and Caro are only played five in a row."),
        ("#size=4&vs=classic", "Classic only plays tic-tac-toe and five in a row."),
        ("#moves=h8&moves=h9", "The link gives “moves” twice."),
        ("#hello", "The link holds no game."),
        ("#v=99&size=enormous", "The link needs a newer version of Inarow."),
        ("#moves=" + "-" * 20_000, "The link is too long: over 20,000 characters."),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_names_its_cause(text, message):
    with pytest.raises(REFUSALS) as error:
        parse_link(text)
    assert cause(error.value) == message


@given(
    st.lists(
        st.sampled_from(re.findall(r"\S+", "v size row sum moves black = & % h8 3 x -")) | st.text()
    )
)
def test_any_text_is_a_game_or_a_documented_error(pieces):
    with suppress(*REFUSALS):
        link = parse_link("".join(pieces))
        assert parse_link(make_link(link)) == link


def test_a_name_is_one_short_line_with_its_markup_left_as_text():
    assert tidy_name("  <b>Ann</b>\n\u202e& Bo ") == "<b>Ann</b> & Bo"
    assert len(tidy_name("x" * 500)) == 24


@pytest.mark.parametrize(("end", "version"), [("time-black", 2), ("recorded-black", 3)])
def test_only_a_link_that_an_older_copy_would_misread_has_a_higher_version(end, version):
    assert make_link(parse_link(f"#end={end}&moves=h8")).startswith(f"#v={version}&")


def test_a_link_to_a_lesson_round_trips():
    link = parse_link("#place=learn&lesson=Swap2")
    assert (link.screen, link.lesson) == ("learn", "swap2")
    assert parse_link(make_link(link)) == link
