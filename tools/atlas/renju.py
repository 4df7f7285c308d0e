"""Finds the ten best fifth moves after each fourth move of the 26 Renju openings."""

from typing import Final

from inarow.app.documents.study import Study
from inarow.engine.budget import finish
from inarow.engine.scores import chance
from inarow.game import Game, Point
from inarow.game.annotations import Annotation, AnnotationShape
from inarow.game.named_openings import NAMED_OPENINGS, NamedOpening
from inarow.game.openings import TEN
from inarow.game.symmetry import Symmetry, equivalent_points, symmetries
from inarow.game.tree import Line, TreeBuilder
from inarow.players import balance
from inarow.screens.analysis.atlas.book import RENJU, RENJU_ATLAS, Assessment, Fifths
from tools.log import Log

LONG_LOOK: Final = 12
"""A fourth move that decides an opening's verdict gets this many times the nodes."""
_REACH: Final = 3  # In Taraguchi-10, the fourth move goes within the central 7x7.


class Searches:
    """Positions that differ only by a symmetry or by the order of moves share one search."""

    def __init__(self, log: Log, nodes: int) -> None:
        self._log, self._nodes = log, nodes
        self._lengthened: set[Line] = set()

    def fourths(self, opening: NamedOpening) -> dict[Game, Fifths]:
        """Return the position after each fourth move, with White's best first."""
        game = Game(RENJU, opening.moves())
        found = {after: self._fifths(after) for after in map(game.play, _fourth_moves(game))}
        return dict(sorted(found.items(), key=lambda item: list(item[1].chances.values())))

    def lengthen(self, opening: NamedOpening) -> bool:
        """Give White's best move a long look, and return whether it needed one.

        A win often shows only late, so a defence is not trusted without that look.
        """
        game, fifths = next(iter(self.fourths(opening).items()))
        if fifths.nodes > self._nodes or Assessment.of(fifths.best) is Assessment.BLACK_WINS:
            return False
        self._lengthened.add(_canonical(game)[0])
        return True

    def _fifths(self, game: Game) -> Fifths:
        moves, symmetry = _canonical(game)
        nodes = self._nodes * (LONG_LOOK if moves in self._lengthened else 1)

        def search() -> dict[str, int]:
            scores = finish(balance.fifth_moves(Game(RENJU, moves), TEN, nodes))
            return {str(move): score for move, score in scores.items()}

        scores = self._log.result(f"fifths {' '.join(map(str, moves))} {nodes}", search)
        chances = {
            symmetry.inverse.apply(RENJU, Point.parse(name)): round(100 * chance(score))
            for name, score in scores.items()
        }
        return Fifths(chances, nodes)


def make_study(log: Log, nodes: int) -> Study:
    searches = Searches(log, nodes)
    for opening in NAMED_OPENINGS:
        print(f"{opening}: {len(searches.fourths(opening))} fourth moves", flush=True)
    # A long look in one opening may change the best move of another that has the same position.
    while unsettled := [opening for opening in NAMED_OPENINGS if searches.lengthen(opening)]:
        print("A long look in", *unsettled, flush=True)

    builder, stored = TreeBuilder(), set[Line]()
    builder.add(1, RENJU.centre)
    for opening in NAMED_OPENINGS:
        _, second, third = opening.moves()
        if opening.number == 1:
            builder.add(2, second)
        builder.add(3, third)
        for game, fifths in searches.fourths(opening).items():
            _add_move(builder, 4, list(game.stones)[-1], fifths.best)
            if (moves := _canonical(game)[0]) not in stored:
                stored.add(moves)
                builder.comment(4, str(fifths.nodes))
                for point, black_chance in fifths.chances.items():
                    _add_move(builder, 5, point, black_chance)
    return Study(RENJU_ATLAS, Game(RENJU), builder.tree())


def _add_move(builder: TreeBuilder, number: int, point: Point, black_chance: int) -> None:
    builder.annotate(number - 1, Annotation(point, AnnotationShape.LABEL, str(black_chance)))
    builder.add(number, point)


def _fourth_moves(game: Game) -> list[Point]:
    """Return the moves that Taraguchi-10 allows, with one of each set that are symmetric."""
    allowed = (point for point in game.legal_points() if RENJU.centre.distance(point) <= _REACH)
    return [point for point in allowed if point == max(equivalent_points(game, point))]


def _canonical(game: Game) -> tuple[Line, Symmetry]:
    """Return the four moves that stand for every form of a position, and how to turn it so."""

    def moves(symmetry: Symmetry) -> Line:
        points = [symmetry.apply(RENJU, point) for point in game.stones]
        black, white = sorted(points[::2]), sorted(points[1::2])
        return black[0], white[0], black[1], white[1]

    symmetry = min(symmetries(RENJU), key=moves)
    return moves(symmetry), symmetry
