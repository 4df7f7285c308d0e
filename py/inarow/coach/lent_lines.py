"""MultiPV on several cores.

Workers have no memory in common, and a line is quick to deepen only with the table that its earlier
depths have filled. So a spare core keeps the same few lines, and reports each depth of them. The
main search takes what has been reported and searches the rest, so it never waits.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

from inarow.engine.analysis import Analysis, KnownLine, SearchOptions, analyse
from inarow.engine.budget import Budget, Limits, Work
from inarow.engine.scores import DECIDED
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Game, Move, Point
from inarow.messages.requests import Request


@dataclass(frozen=True)
class SearchLines(Request[Analysis]):
    """Asks for the line of each of these moves. Each depth is reported as a provisional answer."""

    game: Game
    points: frozenset[Point]

    def run(
        self, table: TranspositionTable, on_progress: Callable[[Analysis], None]
    ) -> Work[Analysis]:
        options = SearchOptions(len(self.points), only=sorted(self.points), needs_score=True)
        return analyse(self.game, Budget(Limits()), table, options, on_progress)


class LentLines:
    """The lines of one search that the spare cores are to search, and what they have found."""

    def __init__(self, spare_cores: int = 0) -> None:
        self.requests: dict[int, SearchLines] = {}
        """This has a request for each spare core that has work, by the core's number."""
        self.known: dict[Move, KnownLine] = {}
        self._spare_cores = spare_cores

    def deal(self, game: Game, analysis: Analysis) -> None:
        """Give each core its share of the undecided lines, and let it keep those that it has.

        The lines go round the cores, since the best cost most. The last is never lent, since it is
        the likeliest to drop off the list.
        """
        undecided = (line.moves[0] for line in analysis.lines if abs(line.score) < DECIDED)
        points = [move for move in undecided if isinstance(move, Point)]
        cores = self._spare_cores + 1
        rounds = [points[core:-1:cores] for core in range(cores)]
        held = {core: request.points for core, request in self.requests.items()}
        free = [point for point in chain(*rounds) if point not in chain(*held.values())]
        self.requests = {}
        for core, size in enumerate(map(len, rounds[:-1])):
            share = [point for point in points if point in held.get(core, ())][:size]
            while free and len(share) < size:
                share.append(free.pop(0))
            if share:
                self.requests[core] = SearchLines(game, frozenset(share))

    def take(self, answer: Analysis) -> None:
        for line in answer.lines:
            earlier = self.known.get(line.moves[0])
            if not earlier or answer.depth > earlier.depth:
                self.known[line.moves[0]] = KnownLine(answer.depth, line)
