from collections import Counter
from random import Random

import pytest

from inarow.coach.judge import LONG_LOOK, Judge, is_solvable
from inarow.coach.probes import Solve
from inarow.engine.budget import finish
from inarow.game import TIC_TAC_TOE, Rule
from inarow.messages.results import ProvenResult
from inarow.records.links import puzzles
from inarow.records.links.link import PuzzleGoal, parse_link
from inarow.records.links.puzzle_book import book, look_up, parse_book, write_line
from inarow.records.links.puzzles import Puzzle, Theme, puzzle_link
from tests.support import RENJU, played, position, reference
from tools.proof_checker import check_proof
from tools.puzzles.finding import shape, tagged
from tools.puzzles.proving import defence_map, is_sound
from tools.puzzles.quotas import BOARDS

# Profiles hold these ids as solved, and people hold their links.
FIRST_RELEASE = """
0088d2dd 0099fb08 00be3517 00d945ae 0205dea0 04826da8 050442ee 054e3a5d 06404be5 06964725 06ea9b57
07206447 086511d5 0945ec6b 09877a3c 09ac2dc3 09ca0e32 09dcba1b 0f24caeb 0f9fedd4 101f07a6 13bc2843
18981152 1aa8ccb5 1eb3b756 1ef658a7 200b8f84 21309215 218aaa19 22192710 225e7534 23b3acc6 2533abae
258f34f5 26502d71 270785ea 27537a37 27709479 28bd212c 28cd57e3 28fe86b0 293a6c73 2967bd60 29c800de
2c2ae131 2c6773fe 2c8a69f0 2db1066c 2ffea688 31c0021f 3277019a 330eb1b7 331e2107 3338d909 33cbaf8b
33fedc2d 3580be6f 359c5f12 369f9f8d 37346c3a 38948c36 39077929 3a1f8d96 3a5c90ef 3aa09dfb 3afbad29
3c37428b 3c503c35 3d3a4658 3e57dbde 3e819840 3ed17c47 40bc48fe 413c71a6 419d5abf 44931af8 4697e184
47954506 4864061c 488d9c7b 494b3313 4a4afe34 4be13c82 4d26c8e3 4d7b889c 4de2d8ad 52e54f9f 568561df
5881c33a 5a755e7a 5ad33f8b 5bc77882 5be35386 5c8b0331 5c8d3a09 5cab49f4 5d218c5d 5d2a44b0 5d8ae615
5dac279c 5e3cca9d 5e522808 5e6e7643 608bbbd7 62e0397b 62fb0043 6460b286 6515a77b 65613906 6620b362
6873f87e 68d03479 6913be25 6a4fa95a 6a9b79f6 6b1dbb2e 6ba92f6c 6cfc2168 6cfec078 6df96efa 6ed98eb6
701ecf43 717d04a2 724f6c85 72fdc252 75c90803 76967f3a 7961c476 7993a05d 7a4bc473 7b7d3f6f 7b93b40c
7ca77d7e 7d2d33e9 7d49ed39 7d6a42d9 7d7a2b41 7f078312 802b396c 804afbdb 81607e3c 820a0393 82cd750b
83fa6362 83fb6843 86ce790b 875f001c 87782ba8 8782b08f 87b39ae2 88469dc0 8858a211 8868ddaa 888dc67f
89cb5b4e 8c14f95b 8c9c407a 8ca37b87 8cc1771d 8e6c2879 8eb7e97e 8ec2d62b 8eca9572 8ef26350 8f66ac9e
8f8b17f6 8fff7941 90d7bb4e 9119d1ac 91543cdf 91f2eb14 92dbc8c5 932fe015 9658d7bf 966c85c6 96baff63
978ff024 9793b6d7 9840663e 98721c63 99063d04 999811a3 9b585bc3 9b600f12 9b8f2f3f 9d6841c4 9ecd3895
a0570dd4 a227f5e4 a27200af a2e2b807 a3ba3cd7 a3f3a4ce a4021f95 a41f1322 a5128322 a54158a2 a5e99e5b
a6e2c5a1 a7ccc605 a88de395 aa556e91 ac13a28d ad159dcd ad662ab2 ae3f3e18 b0f70398 b14eb205 b2dffa8d
b2ea59f9 b41f29bd b4d17b8c b58d2ad9 b8358807 b84f8b18 b86a9774 b88bbfa8 b8e54227 b956febf bb40bc71
bbee1f22 bde9e95b bf285ecb bfa47087 c01e69bb c0896b3d c1508358 c1f11c12 c216362f c27932f1 c29f0c79
c3d62c15 c3ff3c19 c4efc21f c57165cb c6054c71 c61a7940 c685546c c6d51abe c8df9d47 ca24530d ca43b8f7
ca7e6680 cb702017 cb91277a cceaa56a cd3d5c04 cdfd6825 ce13a30d ce55690b ce5879be ce888063 ce949723
cea7bdb7 ceaa58e5 d01a1925 d18cfae1 d1d7d553 d1dad8ad d359f924 d37bc9c7 d44b77d4 d55733a8 d6c44103
d7301884 d76ce7f3 d78e51b2 d8a24450 dd95e068 de38a210 de6ed447 e2487dff e266e683 e324f524 e33df353
e4441ce4 e63a9340 e6fbc928 e6fbcd0d e7825194 e8c273dd ea6b70f5 eadd004d ec5e778b ed2bee59 eea0d635
eefd8694 ef146b38 f0fad1f1 f1e51731 f39bdcc3 f3e5bd6a f5521b02 f89e9c2e f8ed62fa f9610d06 fb723d9a
fb906f9f fc03d1ff fc4bcc6f fcee4b9c fd175963 ff5753f4 ff70e154 ff758ec3 ffcb7dc6
"""


def sample(count):
    """Return this many puzzles of each main theme."""
    random = Random(1)
    groups = ([puzzle for puzzle in book() if puzzle.themes[0] is theme] for theme in Theme)
    return [one for group in groups for one in random.sample(group, min(count, len(group)))]


def test_the_released_puzzles_are_all_still_there():
    assert set(FIRST_RELEASE.split()) <= {puzzle.id for puzzle in book()}


def test_the_book_has_enough_of_every_theme_and_board():
    assert len(book()) >= 2000
    themes = Counter(theme for puzzle in book() for theme in puzzle.themes)
    fewest = dict.fromkeys(Theme, 40) | {Theme.RIGHT_END: 35, Theme.DEFENCE: 10}  # These are rare.
    assert [theme for theme in Theme if themes[theme] < fewest[theme]] == []
    boards = Counter(puzzle.rules for puzzle in book())
    assert set(boards) == set(BOARDS)
    assert min(boards.values()) >= 50
    assert boards[RENJU] >= 400


def test_the_ratings_rise_through_the_book_and_leave_no_gap():
    ratings = [puzzle.rating for puzzle in book()]
    assert ratings == sorted(ratings)
    bands = Counter(rating // 100 * 100 for rating in ratings)
    assert [start for start in range(200, 2200, 100) if bands[start] < 15] == []


@pytest.mark.parametrize("rules", BOARDS[:4], ids=lambda rules: rules.width)
def test_each_board_of_a_beginner_has_easy_puzzles(rules):
    assert sum(puzzle.rules == rules and puzzle.rating < 700 for puzzle in book()) >= 50


def test_no_two_puzzles_are_twins_and_none_is_a_reference_position():
    shapes = {shape(puzzle.game) for puzzle in book()}
    assert len(shapes) == len({puzzle.id for puzzle in book()}) == len(book())
    assert shapes.isdisjoint(shape(played(row["moves"])) for row in reference("forced-wins"))


def test_every_link_is_the_one_that_its_position_gives():
    for puzzle in book():
        link = parse_link(puzzle.link)
        assert look_up(puzzle_link(link.game, link.goal)) is puzzle
        assert (puzzle.rules, puzzle.goal) == (link.game.rules, link.goal)
        assert puzzle.solution not in link.game.stones
        assert Theme.FOUL not in puzzle.themes or puzzle.rules.rule is Rule.RENJU


def test_every_defence_has_the_themes_that_its_board_gives():
    for puzzle in (one for one in book() if one.goal is PuzzleGoal.DEFEND):
        assert tagged(puzzle.game, puzzle.goal, puzzle.solution).themes == puzzle.themes


def test_the_rules_and_the_goal_are_read_without_the_stones(monkeypatch):
    read = []
    monkeypatch.setattr(puzzles, "_parsed", lambda text: read.append(text) or parse_link(text))
    puzzle = book()[-1]
    link = parse_link(puzzle.link)
    assert (puzzle.rules, puzzle.goal) == (link.game.rules, link.goal)
    assert read
    assert not any("setblack" in text for text in read)


def test_a_link_that_is_not_in_the_book_gives_a_bare_puzzle():
    link = puzzle_link(position("a1 a2", "o15 o14", RENJU), PuzzleGoal.DEFEND)
    puzzle = look_up(link)
    assert puzzle == Puzzle(link, solution=None, themes=(), rating=None)
    assert (puzzle.rules, puzzle.goal) == (RENJU, PuzzleGoal.DEFEND)
    assert look_up("#place=puzzle&sum=0000&size=3").rules == TIC_TAC_TOE


def test_a_book_reads_back_as_it_was_written():
    assert parse_book("".join(map(write_line, book()))) == book()


@pytest.mark.parametrize("line", ["500 fork a1", "x fork a1 #", "500 spoon a1 #", "500 fork 11 #"])
def test_a_malformed_line_is_refused(line):
    with pytest.raises(ValueError, match=r"unpack|literal|spoon|not a point"):
        parse_book(line)


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", sample(4), ids=lambda puzzle: puzzle.id)
def test_a_sample_is_proven_again_and_has_the_same_themes(puzzle):
    assert is_sound(puzzle)
    assert tagged(puzzle.game, puzzle.goal, puzzle.solution).themes == puzzle.themes


@pytest.mark.slow
@pytest.mark.parametrize(
    "puzzle",
    [one for one in sample(1) if one.goal is PuzzleGoal.DEFEND],
    ids=lambda puzzle: puzzle.id,
)
def test_the_checker_agrees_that_every_other_move_of_a_defence_loses(puzzle):
    game = puzzle.game
    lost = defence_map(game).lost
    for point in set(game.legal_points()) - {puzzle.solution}:
        after = game.play(point)
        if is_solvable(game):
            assert finish(Judge().result(after)) is ProvenResult.WIN
        else:
            check_proof(after, lost.get(point) or finish(Solve(after, LONG_LOOK.solver).prove()))
