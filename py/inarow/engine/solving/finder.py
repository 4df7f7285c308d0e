"""Suggests winning moves to the solver, from whichever of several searches finds one first."""

from collections.abc import Callable
from functools import partial
from typing import Final

from inarow.engine import threats
from inarow.engine.board import Position
from inarow.engine.budget import Budget, Work
from inarow.engine.network import network_for
from inarow.engine.scores import DECIDED, WIN
from inarow.engine.search import Search
from inarow.engine.solving.dfpn import DfpnSearch
from inarow.engine.solving.vcf import MAX_FOURS, VcfSearch
from inarow.engine.solving.vct import VctSearch
from inarow.engine.transpositions import TranspositionTable

Cells = tuple[int, ...]

# Iterative deepening finds the shortest win, but is far too slow for a long one. It gets this many
# nodes in the first position, and fewer in those that follow from it.
_DEEPENING_NODES: Final = 20_000
_DEEPENING_NODES_IN_PROOF: Final = 300
_DEEPEST_THREATS: Final = 24
_DEEPEST_SEARCH: Final = 60

# The ordinary search runs with each of these as alpha. With the first it follows the best moves,
# quiet or not. With the second only a win counts, so it tries more threats and fewer quiet moves.
_ALPHAS: Final = (-WIN, DECIDED - 1)

# Proof-number search runs with each of these. With fewer moves to try, it goes deeper.
_LEAST_THREATS: Final = (threats.NONE, threats.PAIR)

_FIRST_TURN: Final = 500  # The searches take turns of this many nodes, and then of more.


class Finder:
    """A suggestion is a winning move, followed by the other fours if it wins by fours alone."""

    def __init__(
        self,
        position: Position,
        budget: Budget,
        table_bits: int,
        effort: float,
        *,
        only_fours: bool = False,
    ) -> None:
        """The attacker is the side that is to move now. `effort` is the most nodes it will get."""
        self._position, self._budget, self.only_fours = position, budget, only_fours
        self._vcf = VcfSearch(position)
        self._failed_fours = TranspositionTable(table_bits - 2)
        self._vct = VctSearch(position, TranspositionTable(table_bits - 2), self._failed_fours)
        self._dfpns: list[DfpnSearch] = []
        self._searches: list[Search] = []
        if not only_fours:
            networks = network_for(position, 0), network_for(position, 1)
            self._dfpns = [
                DfpnSearch(position, self._vct, networks, table_bits, least_threat)
                for least_threat in _LEAST_THREATS
            ]
            self._searches = [
                Search(position, TranspositionTable(table_bits), 12, False) for _ in _ALPHAS
            ]
        self._rejected: set[tuple[int, int]] = set()
        self._first_position = position.hash
        self._first_deepening_nodes = int(min(_DEEPENING_NODES, effort / 8))

    def quick_fours(self) -> Work[Cells]:
        """Return a win by fours that is easy to find, or nothing."""
        end = self._position.nodes + max(self._deepening_nodes(), _FIRST_TURN)
        if (yield from self._until(end, partial(self._vcf.quick, MAX_FOURS))):
            return (yield from self._shortest_fours())
        return ()

    def known_win(self) -> int:
        """Return the cell at which the ordinary search has already seen a win, or 0."""
        return max((search.known_win() for search in self._searches), default=0)

    def reject(self, cell: int) -> None:
        """Note that no proof was found for this move, so that it is not suggested here again."""
        self._rejected.add((self._position.hash, cell))
        for search in self._searches:
            search.exclude(cell)

    def suggest(self, effort: float) -> Work[Cells]:
        """Search for about `effort` nodes, and return the first win that is not rejected."""
        position = self._position
        end, turn = position.nodes + effort, self._deepening_nodes()
        searches: list[Callable[[int], Work[Cells | None]]] = [self._all_fours]
        if not self.only_fours:
            searches += [self._shortest_threats]
            searches += [partial(self._long_threats, dfpn) for dfpn in self._dfpns]
            searches += [
                partial(self._deepen, search, alpha, list(range(1, _DEEPEST_SEARCH)))
                for search, alpha in zip(self._searches, _ALPHAS, strict=True)
            ]
        while searches and position.nodes < end:
            for search in list(searches):
                found = yield from search(position.nodes + turn)
                if found and (position.hash, found[0]) not in self._rejected:
                    return found
                if found is not None:
                    searches.remove(search)
            turn = max(_FIRST_TURN, turn * 3 // 2)
        return ()

    # Each search runs until the node count is `end`. It returns None if it has more to try.

    def _all_fours(self, end: int) -> Work[Cells | None]:
        search = partial(self._vcf.thorough, MAX_FOURS, self._failed_fours)
        plies = yield from self._until(end, search)
        if plies:
            return (yield from self._shortest_fours())
        return None if plies is None else ()

    def _shortest_threats(self, end: int) -> Work[Cells | None]:
        for steps in range(1, _DEEPEST_THREATS):
            cell = yield from self._until(end, partial(self._vct.winning_move, steps))
            if cell != 0:
                return (cell,) if cell else ()
        return ()

    def _long_threats(self, dfpn: DfpnSearch, end: int) -> Work[Cells | None]:
        cell = yield from self._until(end, dfpn.winning_move)
        return None if cell is None else (cell,) if cell else ()

    def _deepen(
        self, search: Search, alpha: int, depths: list[int], end: int
    ) -> Work[Cells | None]:
        """Search to each of `depths` in turn, and remove it from the list when it is done."""
        while depths:
            cell = yield from self._until(end, partial(search.winning_move, depths[0], alpha))
            if cell != 0:
                return (cell,) if cell else None
            del depths[0]
        return ()

    def _shortest_fours(self) -> Work[Cells]:
        """Return the win by fours that has just been found, or a shorter one."""
        vcf, end = self._vcf, self._position.nodes + self._deepening_nodes()
        line = tuple(vcf.line[: vcf.length])
        for limit in range(1, len(line)):
            plies = yield from self._until(end, partial(vcf.thorough, limit, self._failed_fours))
            if plies != 0:
                return tuple(vcf.line[: vcf.length]) if plies else line
        return line

    def _deepening_nodes(self) -> int:
        is_first = self._position.hash == self._first_position
        return self._first_deepening_nodes if is_first else _DEEPENING_NODES_IN_PROOF

    def _until(self, end: int, search: Callable[[], int]) -> Work[int | None]:
        """Return the result of `search`, or None if it has not finished by the node count `end`."""
        position = self._position

        def limited() -> int:
            position.node_limit = min(position.node_limit, end)
            return search()

        result = yield from self._budget.run(position, limited)
        return result if position.nodes < end else None
