import pytest

from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game, openings
from inarow.game.actions import Pick, parse_action
from inarow.game.contest import Contest
from inarow.game.openings import Duty, Opening, OpeningError, Role, Step
from tests.support import played

BLACK, WHITE = Colour


def contest(opening, actions):
    return Contest(Game(GOMOKU), Opening(opening)).extend(map(parse_action, actions.split()))


@pytest.mark.parametrize(
    ("opening", "actions", "actors", "opener"),
    [
        ("free", "h8 i9 j8", "ABAB", BLACK),
        ("pro", "h8 i9 k8", "ABAB", BLACK),
        ("long-pro", "h8 i9 l8", "ABAB", BLACK),
        ("swap", "a1 a2 a3 black h8", "AAABAB", WHITE),
        ("swap2", "a1 a2 a3 white h8", "AAABBA", BLACK),
        ("swap2", "a1 a2 a3 more a4 a5 white h8", "AAABBBAAB", WHITE),
        ("swap2", "a1 a2 a3 more a4 a5 black h8", "AAABBBABA", BLACK),
    ],
)
def test_each_action_falls_to_the_right_player(opening, actions, actors, opener):
    whole = contest(opening, actions)
    stages = [whole.rewind(length) for length in range(len(actors))]
    assert "".join("AB"[stage.actor is not stage.opener] for stage in stages) == actors
    assert "".join("AB"[whole.actor_of(i) is not opener] for i in range(len(actors))) == actors
    assert (whole.opener, whole.step, stages[-1]) == (opener, Step.PLAY, whole)
    assert Contest.checked(whole.game, whole.opening, whole.picks) == whole


@pytest.mark.parametrize(
    ("opening", "actions"),
    [
        ("pro", "h9"),
        ("pro", "h8 i9 j10"),
        ("long-pro", "h8 i9 k11"),
        ("swap", "a1 a2 a3 a4"),
        ("swap", "a1 a2 a3 more"),
        ("swap2", "a1 pass"),
        ("swap2", "a1 a2 a3 more a4 a5 more"),
        ("free", "a1 a2 a3 black"),
    ],
)
def test_an_action_outside_the_opening_is_refused(opening, actions):
    with pytest.raises(OpeningError):
        contest(opening, actions)


@pytest.mark.parametrize(
    ("game", "picks"),
    [
        (played("a1 a2 a3 a4"), ()),
        (played("a1"), (Pick.BLACK,)),
        (played("a1 a2 a3 a4 a5 a6 a7 a8"), (Pick.BLACK, Pick.WHITE)),
        (played("", TIC_TAC_TOE), ()),
    ],
)
def test_moves_and_picks_from_outside_have_to_agree(game, picks):
    with pytest.raises(OpeningError):
        Contest.checked(game, Opening.SWAP2, picks)


def test_the_log_has_room_for_an_opening_with_several_swaps(monkeypatch):
    pick = (Pick.BLACK, Pick.WHITE)
    duties = [(Step.PLACE, Role.OPENER), (Step.PICK, Role.SECOND, pick)]
    duties += [
        (Step.PLACE, Role.OPENER),
        (Step.PICK, Role.SECOND, pick),
        (Step.PICK, Role.OPENER, pick),
    ]
    monkeypatch.setitem(openings._DUTIES, Opening.SWAP, tuple(Duty(*each) for each in duties))
    whole = contest("swap", "h8 black h9 white white h10")
    assert [whole.rewind(length).opener for length in (1, 2, 4, 5)] == [BLACK, WHITE, BLACK, WHITE]
    assert Contest.checked(whole.game, Opening.SWAP, whole.picks) == whole


@pytest.mark.parametrize("ending", ["resigned-white", "time-black", "agreed", "recorded-black"])
def test_an_ending_is_the_last_action_of_a_log(ending):
    ended = contest("free", f"h8 {ending}")
    assert (str(ended.ending), ended.rewind(1)) == (ending, contest("free", "h8"))
    for action in ("i9", "agreed"):
        with pytest.raises(OpeningError):
            ended.do(parse_action(action))
