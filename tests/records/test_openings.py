"""Swaps and offers, in and out of records."""

import pytest

from inarow.game import Game, Rule
from inarow.game.actions import parse_action
from inarow.game.contest import Contest
from inarow.game.openings import Opening, OpeningError
from inarow.messages.record import Record, RecordDoubt
from inarow.records.links.link import Link, LinkError, make_link, parse_link
from inarow.records.losses import Loss, losses
from inarow.records.reading import read
from inarow.records.replay import main_contest, settled
from inarow.records.writing import Format, write
from tests.support import RENJU

TEN = " ".join(f"offer-{column}3" for column in "abcdefghij")
MOVES = "h8 h9 i9 g8 j11 a1"
LOGS = [
    ("long-pro", "h8 i9 l8 a1"),
    ("swap", "h8 i9 j11 black a1"),
    ("swap2", "h8 i9 j11 more a1 a2 white a3 resigned-black"),
    ("taraguchi-10", "h8 black h9 black i9 white g8 white j11 black a1"),
    ("taraguchi-10", f"h8 white h9 white i9 white g8 ten {TEN} c3 a1"),
    ("soosorv-8", "h8 h9 i9 black g8 declare-2 white offer-j11 offer-a2 j11 a1"),
    ("recorded", "h8 h9 i9 swap-3 g8 stay-4 offer-j11 offer-a2 j11 a1"),
]


def rif(rule, attributes, moves=MOVES):
    rules = f'<rules><rule id="1" name="{rule}"/></rules>'
    return f'<database>{rules}<game rule="1" {attributes}><move>{moves}</move></game></database>'


def first(text, rule=None):
    return settled(read(text.encode()).records[0], rule)


@pytest.mark.parametrize("wanted", [Format.SGF, Format.LINK])
@pytest.mark.parametrize(("opening", "log"), LOGS)
def test_an_opening_comes_back_whole_from_any_of_its_steps(wanted, opening, log):
    whole = Contest(Game(RENJU), Opening(opening)).extend(map(parse_action, log.split()))
    for length in range(4 if opening == "recorded" else 1, len(whole.actions) + 1):
        record = first(write(Record.of(whole.rewind(length)), wanted))
        assert (main_contest(record), record.caveats) == (whole.rewind(length), ())
        assert Loss.OPENING not in losses(record, wanted)
    assert all(Loss.OPENING in losses(record, each) for each in (Format.PSQ, Format.LIB))


@pytest.mark.parametrize(
    ("text", "opening", "decisions"),
    [
        (rif("Taraguchi-10", 'swap="R--R-"'), "taraguchi-10", "black black white white white"),
        (
            rif("Taraguchi-10", 'swap="---" alt="a3 b3 c3 d3 e3 f3 g3 h3 i3"'),
            "taraguchi-10",
            f"white black white ten {TEN.replace('j3', 'j11')}",
        ),
        (
            rif("Soosyrv-8", 'swap="-R" alt="A2, a3"'),
            "soosorv-8",
            "white declare-3 white offer-a2 offer-a3 offer-j11",
        ),
        (rif("Soosyrv-8", 'swap="R-" alt=""'), "recorded", "swap-3 stay-4"),
        (rif("Yamaguchi", 'swap="R" alt="a2"'), "recorded", "swap-3 offer-a2 offer-j11"),
        (rif("Taraguchi-10", ""), "free", ""),
        (
            '[A "?"] 1. h8 -- 2. h9 -- 3. h6 white 4. -- i8 5. j7 -- 6. i7 i7 7. -- j7',
            "recorded",
            "stay-3 offer-j7 offer-i7",
        ),
        ('[A "?"] 1. h8 i9 2. j11 black 3. a1 a2', "recorded", "swap-3"),
        ('[A "?"] 1. h8 i9 2. j11 white 3. -- a2', "recorded", "stay-3"),
        ('[Rule "standard swap2"] 1. h8 i9 2. j11 a1 3. a2 -- 4. white a3', "swap2", "more white"),
        (
            "(;GM[5]SW[YES]5A[aa][je];B[hh];W[hg];B[ig];W[gh];B[je])",
            "recorded",
            "swap-3 offer-a15 offer-j11",
        ),
    ],
)
def test_a_record_keeps_the_swaps_and_offers_that_it_gives(text, opening, decisions):
    contest = main_contest(record := first(text))
    assert (contest.opening, " ".join(map(str, contest.decisions))) == (opening, decisions)
    assert not record.caveats
    assert settled(record) == record


@pytest.mark.parametrize(
    ("text", "doubt", "kept"),
    [
        (rif("RIF", 'swap="R" alt="h8"'), RecordDoubt.OFFERS, "swap-3"),
        (rif("RIF", 'swap="R" alt="z99"'), RecordDoubt.OFFERS, "swap-3"),
        (rif("RIF", 'swap="x" alt="a2"'), RecordDoubt.SWAPS, "offer-a2 offer-j11"),
        (rif("RIF", 'swap="R"', "h8"), RecordDoubt.SWAPS, ""),
        (rif("Gomoku", 'swap="R-"'), RecordDoubt.SWAPS, ""),
        ("(;RU[renju, swap]OD[more];B[hh];W[hg];B[ig])", RecordDoubt.SWAPS, ""),
        ("(;RU[renju]OD[nonsense];B[hh])", RecordDoubt.SKIPPED, ""),
        ("(;SW[maybe];B[hh];W[hg];B[ig])", RecordDoubt.SWAPS, ""),
        ("(;AB[aa]SW[YES];B[hh];W[hg];B[ig])", RecordDoubt.SWAPS, ""),
    ],
)
def test_what_does_not_fit_the_moves_is_reported_and_the_rest_is_kept(text, doubt, kept):
    record = first(text)
    assert [each.doubt for each in record.caveats] == [doubt]
    assert " ".join(map(str, main_contest(record).decisions)) == kept


def test_another_rule_than_the_openings_own_keeps_what_it_can():
    record = first(rif("Taraguchi-10", 'swap="R----"'), Rule.FREESTYLE)
    assert (main_contest(record).opening, main_contest(record).swaps) == (Opening.RECORDED, (1,))


def test_only_the_new_openings_need_a_newer_copy_to_read_their_links():
    links = [make_link(Link(Contest(Game(RENJU), opening))) for opening in Opening]
    assert [link[3] for link in links] == list("12222555")


@pytest.mark.parametrize("picks", ["white-declare-9", "white-offer-z9", "declare", "white-3", "x"])
def test_a_link_with_impossible_decisions_is_refused(picks):
    with pytest.raises((LinkError, OpeningError)):
        parse_link(f"#rule=renju&opening=soosorv-8&picks={picks}&moves=h8h9i9g8")
