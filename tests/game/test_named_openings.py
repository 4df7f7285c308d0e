from itertools import permutations

import pytest

from inarow.game import GOMOKU, PASS, Rules, parse_move
from inarow.game.named_openings import NAMED_OPENINGS, named_opening
from inarow.words.openings import title


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ("h8 h9 i9", "D4 Kagetsu"),
        ("h8 i8 i7 a1", "D4 Kagetsu"),
        ("h8 h7 h10", "D11 Zuisei"),
        ("h8 i9 i7", "I7 Hogetsu"),
        ("h8 g7 f9", "I4 Suigetsu"),
        ("h8 g9 j6", "I13 Suisei"),
    ],
)
def test_an_opening_is_named_in_any_orientation(moves, name):
    assert title(named_opening(GOMOKU, [*map(parse_move, moves.split())])) == name


def test_three_stones_have_a_name_exactly_if_they_are_in_the_central_squares():
    centre, found = GOMOKU.centre, set()
    near = [point for point in GOMOKU.points() if 0 < centre.distance(point) <= 3]
    for second, third in permutations(near, 2):
        opening = named_opening(GOMOKU, [centre, second, third])
        assert bool(opening) == (centre.distance(second) == 1 and centre.distance(third) <= 2)
        found.add(opening)
    assert found == {None, *NAMED_OPENINGS}
    assert len({title(opening).split()[1] for opening in NAMED_OPENINGS}) == 26


def test_only_five_in_a_row_from_the_very_centre_has_names():
    kagetsu = NAMED_OPENINGS[3]
    assert named_opening(Rules(19, 19), kagetsu.moves(Rules(19, 19))) == kagetsu
    assert named_opening(Rules(19, 19), kagetsu.moves()) is None
    assert named_opening(Rules(15, 15, 4), kagetsu.moves()) is None
    assert named_opening(GOMOKU, kagetsu.moves()[:2]) is None
    assert named_opening(GOMOKU, [*kagetsu.moves()[:2], PASS]) is None
