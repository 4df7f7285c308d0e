"""Finds level starts for Swap2: the computer's own proposals that a longer look upholds."""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import Final

from inarow.app.documents.study import Study
from inarow.engine.budget import finish
from inarow.game import Colour, Game, Point, parse_move
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.game.symmetry import symmetries
from inarow.game.tree import ROOT, Tree
from inarow.players import balance, openings
from inarow.screens.analysis.atlas.book import STANDARD, SWAP2_ATLAS
from tools.log import Log

STARTS: Final = 100
_MOST_PROPOSALS: Final = 100 * STARTS


def make_study(log: Log, nodes: int) -> Study:
    tree = Tree.of().with_notes(ROOT, comment=str(nodes))
    for number, game in enumerate(islice(level_starts(log, nodes), STARTS), 1):
        print(f"Start {number}:", *game.moves, flush=True)
        tree = tree.with_line(game.moves)
    return Study(SWAP2_ATLAS, Game(STANDARD), tree)


def level_starts(log: Log, nodes: int) -> Iterator[Game]:
    """Yield level positions of three stones, no two of which have the same shape."""
    shapes = set()
    for seed in range(_MOST_PROPOSALS):
        moves = log.result(f"proposal {seed} {nodes}", partial(_proposal, seed, nodes // 5))
        game = Game(STANDARD, map(parse_move, moves.split()))
        if shape(game) in shapes:
            continue
        score = log.result(f"score {moves} {nodes}", partial(_score, game, nodes))
        if abs(score) <= balance.BALANCED:
            shapes.add(shape(game))
            yield game
    sys.exit(f"Only {len(shapes)} level starts were found. Allow the search more nodes.")


def shape(game: Game) -> tuple[tuple[Point, Colour], ...]:
    """Return the stones in a form that no rotation, reflection or shift changes."""
    forms = []
    for symmetry in symmetries(game.rules):
        turned = sorted(symmetry.apply_to_game(game).stones.items())
        forms.append(tuple((point.step(turned[0][0], -1), colour) for point, colour in turned))
    return min(forms)


def _proposal(seed: int, nodes: int) -> str:
    contest, random = Contest(Game(STANDARD), Opening.SWAP2), Random(seed)
    for _ in range(3):
        contest = contest.do(finish(openings.choose_action(contest, random, nodes)))
    return " ".join(map(str, contest.game.moves))


def _score(game: Game, nodes: int) -> int:
    return finish(balance.score(game, nodes))
