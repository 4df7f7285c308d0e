"""Makes the defence map: what is known of every move in a position."""

from collections.abc import Callable
from typing import Final

from inarow.coach.judge import Judge, is_solvable
from inarow.coach.probes import MapMoves, MappedMoves
from inarow.engine.budget import Work
from inarow.engine.scores import DECIDED, chance
from inarow.game import Game, Point
from inarow.game.symmetry import equivalent_points
from inarow.messages.results import CLEAR_LEAD, Defences, Verdict

# A short look comes first, so that the plain wins are shown early.
_SHORT_LOOK: Final = 20_000
_NODES_A_CORE: Final = 10_000_000
_MOST_FAILED_PROOFS: Final = 10


def find_defences(
    judge: Judge, game: Game, on_progress: Callable[[Defences], None], cores: int = 1
) -> Work[Defences]:
    """Map every move. After a short look, the moves that are left are dealt out among the cores."""
    if is_solvable(game):
        results = yield from judge.results_of_moves(game)
        return Defences({point: Verdict(result) for point, result in results.items()}, {}, True)
    mapping = _Mapping(judge, game, on_progress)
    yield from mapping.list_moves()
    yield from mapping.look(_SHORT_LOOK, 1)
    yield from mapping.find_a_win()
    yield from mapping.look(_NODES_A_CORE, cores)
    yield from mapping.prove_wins()
    return mapping.result()


class _Mapping:
    def __init__(self, judge: Judge, game: Game, on_progress: Callable[[Defences], None]) -> None:
        self._judge, self._game, self._on_progress = judge, game, on_progress
        self._proven: dict[Point, Verdict] = {}
        self._scores: dict[Point, int] = {}
        self._taken: dict[MapMoves, MappedMoves] = {}
        self._equivalents: dict[Point, list[Point]] = {}
        """This maps the first of each set of symmetric moves to the whole set."""

    def list_moves(self) -> Work[None]:
        """List the distinct moves, with whatever is already known of them."""
        for point in sorted(self._game.legal_points()):
            if point == min(same := equivalent_points(self._game, point)):
                self._equivalents[point] = same
                yield from self._recall(point)

    def result(self) -> Defences:
        scored = (point for point in self._unproven() if point in self._scores)
        chances = {each: chance(self._scores[p]) for p in scored for each in self._equivalents[p]}
        return Defences(dict(self._proven), chances)

    def look(self, nodes: int, cores: int) -> Work[None]:
        judge, game, points = self._judge, self._game, self._unproven()
        shares = filter(None, (points[core::cores] for core in range(cores)))
        probes = [MapMoves(game, nodes, tuple(share)) for share in shares]
        yield from judge.memory.prober.expect(probes)
        for probe in probes:
            for _ in judge.memory.prober.run(probe):
                yield from self._take_answers(probes)
                yield
        yield from self._take_answers(probes)
        for point in (p for p in self._unproven() if self._scores.get(p, 0) > DECIDED):
            yield from judge.find_win(game, judge.look.quick, point)
            yield from self._recall(point)
        self._on_progress(self.result())

    def find_a_win(self) -> Work[None]:
        if win := (yield from self._judge.find_win(self._game, self._judge.look.solver)):
            yield from self._recall(win.line[0])
            self._on_progress(self.result())

    def prove_wins(self) -> Work[None]:
        """Ask the judge about each move that looks clearly good, the best first."""
        failures = 0
        for point in self._unproven():
            if chance(self._scores.get(point, 0)) < CLEAR_LEAD or failures == _MOST_FAILED_PROOFS:
                break
            verdict = yield from self._judge.verdict(self._game, point)
            failures += not verdict.result
            yield from self._recall(point)
            self._on_progress(self.result())

    def _unproven(self) -> list[Point]:
        """Return the moves that have no proof, with the best first and no two symmetric."""
        points = self._equivalents.keys() - self._proven.keys()
        return sorted(points, key=lambda point: (-self._scores.get(point, 0), point))

    def _take_answers(self, probes: list[MapMoves]) -> Work[None]:
        """Add to the map whatever any core has found since the last call."""
        memory = self._judge.memory
        for probe in probes:
            answer = memory.prober.results.get(probe) or memory.prober.provisional.get(probe)
            if answer and answer is not self._taken.get(probe):
                self._taken[probe] = answer
                self._scores |= answer.scores
                for point in sorted(answer.lost.keys() - self._proven.keys()):
                    memory.add_win(self._game.play(point), answer.lost[point])
                    yield from self._recall(point)
                self._on_progress(self.result())

    def _recall(self, point: Point) -> Work[None]:
        for each in equivalent_points(self._game, point):
            if verdict := self._judge.known_verdict(self._game, each):
                self._proven[each] = verdict
            yield
