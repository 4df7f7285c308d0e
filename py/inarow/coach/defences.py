"""Makes the defence map: what is known of every move in a position."""

from collections.abc import Callable
from typing import Final

from inarow.coach.inquiry import Inquiry, budget_of, is_solvable
from inarow.engine.budget import Work
from inarow.engine.defences import DefenceMap, map_defences
from inarow.engine.scores import chance
from inarow.game import Game
from inarow.messages.findings import Defences, Result

_NODES: Final = 10_000_000


def find_defences(
    game: Game, on_progress: Callable[[Defences], None], nodes: int = _NODES
) -> Work[Defences]:
    if is_solvable(game):
        return Defences((yield from Inquiry().results_of_moves(game)), {}, exact=True)
    found = yield from map_defences(
        game, budget_of(nodes), on_progress=lambda so_far: on_progress(_defences(so_far))
    )
    return _defences(found)


def _defences(found: DefenceMap) -> Defences:
    best_first = sorted(found.scores, key=lambda point: -found.scores[point])
    return Defences(
        dict.fromkeys(found.lost, Result.LOSS),
        {point: chance(found.scores[point]) for point in best_first},
    )
