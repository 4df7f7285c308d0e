"""How many puzzles of each main theme the book should have on each board."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, NamedTuple

from inarow.game import GOMOKU, TIC_TAC_TOE, Rule, Rules
from inarow.records.links.puzzles import Puzzle, Theme

BOARDS: Final = (
    TIC_TAC_TOE,
    Rules(6, 6, 4),
    Rules(9, 9, 5),
    GOMOKU,
    Rules(rule=Rule.STANDARD),
    Rules(rule=Rule.RENJU),
)

# Each row has a number for each of BOARDS. A large board seldom has only one defence to a fork.
# BLOCK_THREE has no row, since it comes with RIGHT_END and GAPPED_THREE.
_QUOTAS: Final = {
    Theme.WIN_AT_ONCE: (35, 80, 60, 35, 10, 20),
    Theme.BLOCK: (25, 15, 20, 15, 0, 5),
    Theme.FORK: (23, 190, 0, 0, 0, 0),
    Theme.OPEN_FOUR: (0, 0, 95, 90, 35, 60),
    Theme.DOUBLE_FOUR: (0, 0, 35, 4, 0, 2),
    Theme.FOUR_THREE: (0, 0, 45, 70, 25, 55),
    Theme.DOUBLE_THREE: (0, 0, 40, 75, 30, 10),
    Theme.FOURS: (0, 0, 40, 115, 30, 80),
    Theme.THREATS: (0, 0, 50, 180, 60, 150),
    Theme.FOUL: (0, 0, 0, 0, 0, 42),
    Theme.RIGHT_END: (0, 0, 9, 13, 3, 3),
    Theme.GAPPED_THREE: (0, 0, 0, 1, 1, 1),
    Theme.COUNTER_ATTACK: (2, 10, 0, 25, 0, 2),
    Theme.STOP_FORK: (1, 39, 0, 1, 0, 0),
    Theme.DEFENCE: (1, 39, 0, 1, 0, 0),
}


class Slot(NamedTuple):
    rules: Rules
    theme: Theme


def slot_of(puzzle: Puzzle) -> Slot:
    return Slot(puzzle.rules, puzzle.themes[0])


def missing(puzzles: Iterable[Puzzle]) -> Counter[Slot]:
    """Count the puzzles that a book still lacks."""
    quotas = {
        Slot(rules, theme): count
        for theme, counts in _QUOTAS.items()
        for rules, count in zip(BOARDS, counts, strict=True)
    }
    return Counter(quotas) - Counter(map(slot_of, puzzles))
