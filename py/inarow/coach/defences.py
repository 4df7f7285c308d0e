"""Makes the defence map: what is known of every move in a position."""

from collections.abc import Callable
from typing import Final

from inarow.coach.judge import Judge, is_solvable
from inarow.coach.probes import budget_of
from inarow.coach.wins import describe_proof
from inarow.engine.budget import Work
from inarow.engine.defences import DefenceMap, map_defences
from inarow.engine.scores import DECIDED, chance
from inarow.game import Game, Point
from inarow.messages.findings import Defences, Verdict

# A short look comes first, so that the plain wins are shown early.
_NODES: Final = (20_000, 10_000_000)


def find_defences(
    judge: Judge, game: Game, on_progress: Callable[[Defences], None]
) -> Work[Defences]:
    if is_solvable(game):
        results = yield from judge.results_of_moves(game)
        return Defences({point: Verdict(result) for point, result in results.items()}, {}, True)
    proven: dict[Point, Verdict] = {}

    def recall(point: Point) -> None:
        if verdict := judge.known_verdict(game, point):
            proven[point] = verdict

    def described(found: DefenceMap) -> Defences:
        for point in sorted(found.lost.keys() - proven.keys()):
            after = game.play(point)
            judge.memory.add_win(after, describe_proof(after, found.lost[point]))
            recall(point)
        others = sorted(found.scores.keys() - proven.keys(), key=lambda p: (-found.scores[p], p))
        return Defences(dict(proven), {point: chance(found.scores[point]) for point in others})

    for point in game.legal_points():
        recall(point)
    for nodes in _NODES:
        found = yield from map_defences(
            game, budget_of(nodes), on_progress=lambda so_far: on_progress(described(so_far))
        )
        for point in (p for p, score in found.scores.items() if score > DECIDED):
            yield from judge.find_win(game, judge.look.quick, point)
            recall(point)
    return described(found)
