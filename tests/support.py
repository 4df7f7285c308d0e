"""Short ways to write games, and the reference data."""

import json
import os
from random import Random

import pytest
from hypothesis import strategies as st

from inarow.engine.board import Position
from inarow.game import (
    GOMOKU,
    PASS,
    TIC_TAC_TOE,
    Colour,
    Game,
    Point,
    Rule,
    Rules,
    Setup,
    parse_move,
)
from tools import REFERENCE_DATA, ROOT

STANDARD = Rules(rule=Rule.STANDARD)
RENJU = Rules(rule=Rule.RENJU)
CARO = Rules(rule=Rule.CARO)
SMALL_BOARDS = [Rules(9, 9, 5, rule) for rule in Rule]
VARIANTS = [TIC_TAC_TOE, Rules(4, 4, 3), Rules(7, 6, 4), Rules(22, 3, 5), GOMOKU, *SMALL_BOARDS]

# Black to play h8 under Renju: black stones, white stones, and the foul if it is one.
RENJU_CASES = [
    ("f8 g8 h6 h7", "", "double-three"),
    ("e8 g8 h5 h7", "", "double-three"),
    ("e8 f8 g8 h6 h7", "d8", None),
    ("e8 f8 g8 h6 h7 f6 g7", "d8", "double-three"),
    ("f8 g8 h6 h7", "d8 j8", None),
    ("c8 f8 g8 k8 h6 h7", "", None),
    ("e8 g8 i8 k8", "", "double-four"),
    ("d8 e8 f8 j8 k8 l8", "", "double-four"),
    ("e8 f8 g8 i8 j8", "", "overline"),
    ("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", None),
    ("e8 f8 h10 h11 g5 g6 g7", "g4", None),
    ("e8 f8 j10 k11 g10 g11 i6 j5", "", None),
    ("e8 f8 j10 k11 g5 g6 i6 j5", "", "double-three"),
    ("e8 f8 h10 h11 g4 g5 g6 g7", "g3", None),
]

at = Point.parse


def points(names):
    return [at(name) for name in (names.split() if isinstance(names, str) else names)]


def played(moves, rules=GOMOKU):
    return Game(rules, map(parse_move, moves.split() if isinstance(moves, str) else moves))


def position(black, white="", rules=GOMOKU, turn=Colour.BLACK):
    return Game(rules, start=Setup(frozenset(points(black)), frozenset(points(white)), turn))


def load(game):
    return Position(game.rules, game.stones, game.turn)


def tic_tac_toe(board):
    """From nine characters in reading order. The last move is played, so that a win is seen."""
    cells = list(zip(TIC_TAC_TOE.points(), board, strict=True))
    marks = [[point for point, seen in cells if seen == mark] for mark in "XO"]
    moves = [None] * (len(marks[0]) + len(marks[1]))
    moves[::2], moves[1::2] = marks
    for index in range(len(moves) - 1, -1, -2):
        order = moves.copy()
        order[index], order[-1] = order[-1], order[index]
        try:
            return Game(TIC_TAC_TOE, order)
        except ValueError:
            continue
    return Game(TIC_TAC_TOE, moves)


def random_game(rules, random, length, passes=0.0):
    """Random moves, close together so that lines form. It stops early if the game ends."""
    game = Game(rules)
    while not game.outcome and len(game.moves) < length:
        free = [point for point in rules.points() if point not in game.stones]
        point = min(random.choices(free, k=3), key=rules.centre.distance)
        game = game.play(PASS if random.random() < passes else point)
    return game


def open_games(rules, count, lengths, seed=0):
    """Unfinished random games."""
    random = Random(seed)
    for _ in range(count):
        game = random_game(rules, random, random.choice(lengths))
        yield game.rewind(len(game.moves) - 1) if game.outcome else game


def games(variants=VARIANTS, passes=0.03):
    return st.builds(
        lambda rules, seed, length: random_game(rules, Random(seed), length, passes),
        st.sampled_from(variants),
        st.integers(0, 2**32),
        st.integers(0, 80),
    )


def mutations(value):
    """The JSON value with each of its parts in turn replaced by something else."""
    yield from (None, -1, 1e400, "x", [], {}, True)
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for changed in mutations(value[key]):
                copy = value.copy()
                copy[key] = changed
                yield copy


def reference(name):
    return _rows(REFERENCE_DATA / f"{name}.jsonl")


def outside_files(folder):
    """Other people's files, which are not ours to ship: each index row, after its path if any."""
    index = _outside(f"{folder}/index.jsonl")
    return [(row.get("file") and index.with_name(row["file"]), row) for row in _rows(index)]


def composed_problems():
    """Other people's Renju problems, in which the side to move wins."""
    return _rows(_outside("problems.jsonl"))


def _outside(name):
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        stop = pytest.fail if os.environ.get("INAROW_REQUIRE_DATA") else pytest.skip
        stop(f"there is no ../shared/data/{name} beside the repository")
    return path


def released(name, release="e5f4eba"):
    """A file of what a release stored."""
    return (REFERENCE_DATA / "released" / release / f"{name}.json").read_bytes()


def _rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def covers(tree, other):
    """Whether a tree has every line, comment and annotation of another."""

    def facts(tree):
        line, found = [], set()
        for node, number in [(0, 0), *tree.walk()]:
            line[number:] = [tree.move(node)]
            notes = (None, tree.comments.get(node), *tree.annotations.get(node, ()))
            found |= {(tuple(line), note) for note in notes}
        return found

    return facts(other) <= facts(tree)


def listed_now(row):
    """Split a row of Games as a release showed it. Its winner, then a colour, now has a name.

    An animal now has the same name at tic-tac-toe as at any other game.
    """
    row = row.replace("Easy", "Duckling").replace("Perfect", "Dragon")
    title, detail, *rest = row.split(" | ")
    black, white = title.split(" – ")
    for colour, name in (("X", black), ("Black", black), ("O", white), ("White", white)):
        detail = detail.replace(f"{colour} won", f"{name} won")
    return [title, detail, *rest]
