"""Makes the defence map: what is known of every move in a position."""

from collections.abc import Callable
from typing import Final

from inarow.coach.inquiry import Inquiry, budget_of, describe_proof, is_solvable
from inarow.coach.judging import QUICK_NODES
from inarow.engine.budget import Work
from inarow.engine.defences import DefenceMap, map_defences
from inarow.engine.scores import DECIDED, chance
from inarow.game import Game, Point
from inarow.messages.findings import Defences, Result, Verdict

# A short look comes first, so that the plain wins are shown early.
_NODES: Final = (QUICK_NODES, 10_000_000)


def find_defences(game: Game, on_progress: Callable[[Defences], None]) -> Work[Defences]:
    inquiry, proven = Inquiry(), dict[Point, Verdict]()
    if is_solvable(game):
        results = yield from inquiry.results_of_moves(game)
        return Defences({point: Verdict(result) for point, result in results.items()}, {}, True)

    def described(found: DefenceMap) -> Defences:
        for point in found.lost.keys() - proven.keys():
            win = describe_proof(game.play(point), found.lost[point])
            proven[point] = Verdict(Result.LOSS, win, win.line, 0)
        others = sorted(found.scores.keys() - proven.keys(), key=lambda p: (-found.scores[p], p))
        return Defences(dict(proven), {point: chance(found.scores[point]) for point in others})

    for nodes in _NODES:
        found = yield from map_defences(
            game, budget_of(nodes), on_progress=lambda so_far: on_progress(described(so_far))
        )
        for point in (p for p, score in found.scores.items() if score > DECIDED):
            if win := (yield from inquiry.find_win(game, QUICK_NODES, point)):
                proven[point] = Verdict(Result.WIN, win, win.line[1:], 1)
    return described(found)
