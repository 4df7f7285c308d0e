import pytest

from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game, Point, Rule, Rules
from inarow.game.actions import FifthOffer, Pick, parse_action
from inarow.game.contest import Contest
from inarow.game.openings import Opening, OpeningError, StepKind
from tests.support import RENJU, played

BLACK, WHITE = Colour
FOUR = "h8 white h9 black i9 white g8"
TEN = " ".join(f"offer-{column}3" for column in "abcdefghij")


def contest(opening, actions):
    return Contest(Game(RENJU), Opening(opening)).extend(map(parse_action, actions.split()))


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
        ("taraguchi-10", f"{FOUR} black l12 white a1", "ABBAABBAABBA", BLACK),
        ("taraguchi-10", "h8 black h9 white i9 black g8 white d4 black a1", "ABABABABABAB", WHITE),
        ("taraguchi-10", f"{FOUR} ten {TEN} c3 pass", "ABBAABB" + "A" * 11 + "BBA", BLACK),
        ("soosorv-8", "h8 i9 j10 white a1 declare-1 black offer-a2 a2 a3", "AAABBBAABBA", BLACK),
        (
            "soosorv-8",
            "h8 i9 j10 black a1 declare-2 white offer-a2 offer-a3 a3 a2",
            "AAABAABAABBA",
            BLACK,
        ),
        ("recorded", "h8 h9 i9 swap-3 g8 offer-a1 offer-a2 a2", "ABABABBBA", WHITE),
    ],
)
def test_each_action_falls_to_the_right_player(opening, actions, actors, opener):
    whole = contest(opening, actions)
    stages = [whole.rewind(length) for length in range(len(actors))]
    assert "".join("AB"[stage.actor is not stage.opener] for stage in stages) == actors
    assert "".join("AB"[whole.actor_of(i) is not opener] for i in range(len(actors))) == actors
    assert (whole.opener, whole.step_kind, stages[-1]) == (opener, StepKind.PLAY, whole)
    assert Contest.checked(whole.game, whole.opening, whole.decisions) == whole
    assert " ".join(map(str, whole.actions)) == actions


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
        ("free", "a1 a2 a3 swap-3"),
        ("taraguchi-10", "h9"),
        ("taraguchi-10", "h8 h9"),
        ("taraguchi-10", "h8 white h10"),
        ("taraguchi-10", "h8 white h9 ten"),
        ("taraguchi-10", "h8 white h9 black k8"),
        ("taraguchi-10", "h8 white h9 black i9 white l8"),
        ("taraguchi-10", f"{FOUR} black m8"),
        ("taraguchi-10", f"{FOUR} black pass"),
        ("taraguchi-10", f"{FOUR} white offer-a1"),
        ("taraguchi-10", f"{FOUR} ten offer-a1 a1"),
        ("taraguchi-10", f"{FOUR} ten offer-h8"),
        ("taraguchi-10", f"{FOUR} ten offer-p1"),
        ("taraguchi-10", f"{FOUR} ten {TEN} offer-k3"),
        ("taraguchi-10", f"{FOUR} ten {TEN} k3"),
        ("soosorv-8", "h8 h10"),
        ("soosorv-8", "h8 h9 h11"),
        ("soosorv-8", "h8 h9 h10 white pass"),
        ("soosorv-8", "h8 h9 h10 white a1 declare-0"),
        ("soosorv-8", "h8 h9 h10 white a1 declare-9"),
        ("soosorv-8", "h8 h9 h10 white a1 declare-2 black offer-a2 offer-a2"),
        ("recorded", "h8 swap-2"),
        ("recorded", "h8 swap-1 stay-1"),
        ("recorded", "h8 offer-a1"),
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


@pytest.mark.parametrize(
    ("stones", "offer", "refused"),
    [
        ("h8 h9 i9 g8", "j11", "j11"),
        ("h8 h9 h10 h7", "j11", "j11 f11"),
        ("h8 i9 j10 g7", "j11", "j11 k10"),
        ("h8 h9 i9 i8", "j11", "j11 k10 g6 f7"),  # One axis misses the centre of the board.
        ("h8 h9 i8 i9", "j11", "j11 g11"),
        ("h8 i9 h7 g6", "j11", "j11 f4"),  # A half turn, and no reflection.
    ],
)
def test_an_offer_bars_the_points_that_are_symmetric_to_it(stones, offer, refused):
    *three, fourth = stones.split()
    offered = contest(
        "soosorv-8", f"{' '.join(three)} white {fourth} declare-2 black offer-{offer}"
    )
    barred = {p for p in offered.game.legal_points() if not offered.allows(FifthOffer(p))}
    assert barred == set(map(Point.parse, refused.split()))
    assert {offered.offered_twin(point) for point in barred} == {Point.parse(offer)}


@pytest.mark.parametrize("opening", [Opening.TARAGUCHI, Opening.SOOSORV])
def test_the_renju_rules_need_renju_and_a_centre(opening):
    boards = RENJU, GOMOKU, Rules(20, 20, rule=Rule.RENJU), Rules(7, 7, rule=Rule.RENJU)
    assert [opening.suits(rules) for rules in boards] == [True, False, False, False]


@pytest.mark.parametrize("ending", ["resigned-white", "time-black", "agreed", "recorded-black"])
def test_an_ending_is_the_last_action_of_a_log(ending):
    ended = contest("free", f"h8 {ending}")
    assert (str(ended.ending), ended.rewind(1)) == (ending, contest("free", "h8"))
    for action in ("i9", "agreed"):
        with pytest.raises(OpeningError):
            ended.do(parse_action(action))


@pytest.mark.parametrize(
    ("opening", "actions", "count"),
    [
        (Opening.FREE, "h8 i9 j10 k11", 0),
        (Opening.PRO, "h8 i9 k11 a1 a2", 3),
        (Opening.SWAP2, "h8 i9 j11 black h9 a1", 3),
    ],
)
def test_the_moves_that_belong_to_the_opening_are_counted(opening, actions, count):
    contest = Contest(Game(), opening).extend(map(parse_action, actions.split()))
    assert contest.opening_moves == count
