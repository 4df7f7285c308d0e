"""Writes py/inarow/records/puzzles.txt. The same engine always gives the same book."""

from collections import Counter
from itertools import count
from typing import Final

from inarow.coach.judge import Judge
from inarow.game import GOMOKU, TIC_TAC_TOE, Rule, Rules
from inarow.records.link import Goal
from inarow.records.puzzles import BOOK, Kind, puzzle_link
from tools import PACKAGE
from tools.puzzles.finding import Candidate, candidates, is_sound, shape
from tools.self_play import self_play

# The book has this many puzzles of each kind, by the range of moves that the attacker needs.
QUOTAS: Final = {
    (Kind.FORK, 2, 2): 16,
    (Kind.WIN_IN_TWO, 2, 2): 34,
    (Kind.FOURS, 3, 3): 35,
    (Kind.FOURS, 4, 5): 35,
    (Kind.FOURS, 6, 13): 25,
    (Kind.THREATS, 3, 4): 35,
    (Kind.THREATS, 5, 6): 35,
    (Kind.THREATS, 7, 13): 30,
    (Kind.DEFENCE, 2, 13): 40,
    (Kind.FOUL, 2, 13): 25,
}
# Each kind is spread over this part of the book.
_SPANS: Final = {
    Kind.FORK: (0.0, 0.1),
    Kind.WIN_IN_TWO: (0.01, 0.2),
    Kind.FOURS: (0.08, 0.98),
    Kind.THREATS: (0.15, 1.0),
    Kind.FOUL: (0.25, 0.95),
    Kind.DEFENCE: (0.3, 0.99),
}


def _games(wanted: set[Kind]) -> list[tuple[Rules, range]]:
    plans = [(TIC_TAC_TOE, range(1, 2))] if Kind.FORK in wanted else []
    if Kind.FOUL in wanted:
        plans.append((Rules(rule=Rule.RENJU), range(2, 6)))
    if wanted - {Kind.FORK, Kind.FOUL}:
        plans += [(GOMOKU, range(1, 4)), (GOMOKU, range(3, 7))]
    return plans


def collect() -> list[Candidate]:
    missing, seen = Counter(QUOTAS), set()
    found: list[Candidate] = []
    for seed in count():
        if not (plans := _games({kind for kind, _, _ in +missing})):
            return found
        rules, levels = plans[seed % len(plans)]
        used: set[Kind] = set()  # Positions from one game are too alike to give two of a kind.
        for candidate in candidates(self_play(rules, levels, seed)):
            kind, length = candidate.kind, candidate.length
            quota = next((q for q in +missing if q[0] is kind and q[1] <= length <= q[2]), None)
            new = kind not in used and shape(candidate.game) not in seen
            if quota and new and is_sound(candidate, Judge()):
                missing[quota] -= 1
                used.add(kind)
                seen.add(shape(candidate.game))
                found.append(candidate)
        print(f"Game {seed + 1}: {len(found)} of {sum(QUOTAS.values())} puzzles", flush=True)
    return found


def graded(found: list[Candidate]) -> list[Candidate]:
    """Sort each kind from short and sparse to long and crowded, and mix the kinds."""
    placed = []
    for kind, (first, last) in _SPANS.items():
        ones = [candidate for candidate in found if candidate.kind is kind]
        ones.sort(key=lambda candidate: (candidate.length, len(candidate.game.stones)))
        placed += [(first + (last - first) * i / len(ones), c) for i, c in enumerate(ones)]
    return [candidate for _, candidate in sorted(placed, key=lambda pair: pair[0])]


def main() -> None:
    lines = (
        f"{c.kind} {c.solution} "
        f"{puzzle_link(c.game, Goal.DEFEND if c.kind is Kind.DEFENCE else Goal.WIN)}\n"
        for c in graded(collect())
    )
    (PACKAGE / "records" / BOOK).write_text("".join(lines))


if __name__ == "__main__":
    main()
