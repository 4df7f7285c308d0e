"""Caro 5+, in which six or more also win, stays apart from Caro wherever a game goes."""

import pytest

from inarow.app.files import exports
from inarow.bots.source import make_bot_link
from inarow.game import Colour, Game, Rule, Rules, parse_move
from inarow.game.contest import Contest
from inarow.records.links.link import Link, LinkError, make_link, parse_link
from inarow.records.reading import read
from inarow.records.writing import Format
from inarow.words.rules import explanation, game_name
from tests.app.fakes import Tab

CARO, PLUS = Rules(rule=Rule.CARO), Rules(rule=Rule.CARO_PLUS)
SIX = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8"
BLOCKED_FIVE = "c8 b8 d8 h8 e8 a5 g8 a7 f8"


@pytest.mark.parametrize(
    ("rules", "moves", "wins"), [(PLUS, SIX, True), (CARO, SIX, False), (PLUS, BLOCKED_FIVE, False)]
)
def test_six_wins_and_a_blocked_five_does_not(rules, moves, wins):
    assert bool(Game(rules, map(parse_move, moves.split())).outcome) == wins


@pytest.mark.parametrize(("rules", "game_version", "bot_version"), [(CARO, 1, 4), (PLUS, 6, 6)])
def test_only_its_own_links_need_a_newer_copy(rules, game_version, bot_version):
    game, bot = make_link(Link(Contest(Game(rules)))), make_bot_link("Ann", "pass", rules)
    assert game.startswith(f"#v={game_version}&")
    assert bot.startswith(f"#v={bot_version}&")
    assert parse_link(game).game.rules == parse_link(bot).game.rules == rules
    with pytest.raises(LinkError):
        parse_link(bot.partition("&code=")[0])


def test_a_game_is_stored_scored_and_exported_under_its_own_rule():
    tab = Tab(link="#rule=caro-plus")
    tab.click(SIX)
    tab = tab.reloaded()
    assert tab.game.outcome.winner is Colour.BLACK
    assert [rules for rules, _ in tab.state.library.summaries.counted] == [PLUS]
    for wanted in (Format.SGF, Format.LINK):
        assert read(exports.written(tab.state, wanted).encode()).records[0].rules == PLUS


def test_the_protocols_bits_in_a_file_tell_the_two_apart():
    found = [read(b"(;SZ[15]RU[%d];B[hh])" % bits).records[0].rules for bits in (8, 9)]
    assert found == [PLUS, CARO]


def test_each_rule_has_its_own_name_and_explanation():
    for words in (game_name, explanation):
        assert len({words(Rules(rule=rule)) for rule in Rule}) == len(Rule)
