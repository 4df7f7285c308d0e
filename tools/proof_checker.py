"""Checks a proof against every reply, with the referee's rules. It shares no code with the engine.

A proof lists some replies, and says that its threat beats all others. To play the threat out after
each of those would take too long, since a threat can hold threats of its own. So the checker plays
it once, with a *wildcard*: a stone of the defender that may stand on any point left out, or be a
pass. Each later step has to hold wherever the wildcards stand.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import permutations
from typing import TypeAlias

from inarow.game import Colour, Game, Point, Rule, Rules
from inarow.game.fouls import false_three_at, foul_at
from inarow.game.points import DIRECTIONS, Stones
from inarow.game.runs import run_through, winning_runs
from inarow.messages.proof import Proof

# A *claim* about some stones returns None if it is false. Otherwise it returns its *critical*
# points: it stays true with any further stones of the defender, if none stands on one of those.
_Critical: TypeAlias = Iterable[Point] | None
_Claim: TypeAlias = Callable[[Stones], _Critical]


class FalseProofError(AssertionError):
    """A proof is false. The message names the moves after which it fails."""


def check_proof(game: Game, proof: Proof) -> int:
    """Check that `proof` wins for the side to move, and return the number of its moves checked."""
    checker = _Checker(game)
    checker.attack(proof)
    return checker.moves_checked


class _Wildcard:
    def __init__(
        self, rules: Rules, stones: Stones, earlier: "Sequence[_Wildcard]", colour: Colour
    ) -> None:
        self.listed: Collection[Point] = ()
        """The proof answers these replies one by one, so the wildcard is none of them."""
        self._rules, self._stones, self._earlier = rules, dict(stones), tuple(earlier)
        self._can_foul = rules.rule is Rule.RENJU and colour is Colour.BLACK
        self._fouls: dict[Point, bool] = {}

    def may_be_at(self, point: Point) -> bool:
        if point in self.listed or point in self._stones or not self._rules.on_board(point):
            return False
        if self._can_foul and point not in self._fouls:
            is_barred = partial(_is_barred, self._rules, point)
            self._fouls[point] = _always(is_barred, self._stones, self._earlier, Colour.BLACK)
        return not self._fouls.get(point)


class _Checker:
    def __init__(self, game: Game) -> None:
        self.moves_checked = 0
        self._rules, self._attacker, self._defender = game.rules, game.turn, game.turn.other
        self._stones: dict[Point, Colour] = {}
        self._bit, self._windows = _windows(game.rules)
        self._bits = dict.fromkeys(Colour, 0)
        self._wildcards: list[_Wildcard] = []
        self._line: list[str] = []
        for point, colour in game.stones.items():
            self._toggle(point, colour)

    def attack(self, proof: Proof) -> None:
        self.moves_checked += 1
        point = proof.move
        self._line.append(str(point))
        self._require(self._is_legal(point), "the move may be illegal")
        if proof.threat is None:
            self._require(self._wins(point), "the move may not win")
        elif not self._wins(point):
            self._toggle(point, self._attacker)
            self._defend_anywhere_else(proof.threat, proof.replies)
            for reply, answer in proof.replies.items():
                if reply not in self._stones:
                    self._defend_at(reply, answer)
            self._toggle(point, self._attacker)
        self._line.pop()

    def _defend_anywhere_else(self, threat: Proof, listed: Collection[Point]) -> None:
        wildcard = _Wildcard(self._rules, self._stones, self._wildcards, self._defender)
        wildcard.listed = listed
        self._wildcards.append(wildcard)
        self._after_reply("(any other)", threat)
        self._wildcards.pop()

    def _defend_at(self, reply: Point, answer: Proof) -> None:
        self._toggle(reply, self._defender)
        self._after_reply(str(reply), answer)
        self._toggle(reply, self._defender)

    def _after_reply(self, name: str, answer: Proof) -> None:
        self._line.append(name)
        self._require(not self._defender_may_have_won(), "the defender may have won")
        self.attack(answer)
        self._line.pop()

    def _is_legal(self, point: Point) -> bool:
        rules = self._rules
        if point in self._stones or not rules.on_board(point):
            return False
        if any(wildcard.may_be_at(point) for wildcard in self._wildcards):
            return False
        if rules.rule is not Rule.RENJU or self._attacker is Colour.WHITE:
            return True
        return self._holds(partial(_is_no_foul, rules, point))

    def _wins(self, point: Point) -> bool:
        return self._holds(partial(_makes_five, self._rules, point, self._attacker))

    def _holds(self, claim: _Claim) -> bool:
        return _always(claim, self._stones, self._wildcards, self._defender)

    def _defender_may_have_won(self) -> bool:
        """Whether the wildcards could fill a window so that it wins. More stones never help it."""
        own, blocks = self._bits[self._defender], self._bits[self._attacker]
        needed = self._rules.in_a_row - len(self._wildcards)
        for window in [w for w in self._windows if (w & own).bit_count() >= needed]:
            if window & blocks:
                continue
            points = self._windows[window]
            gaps = [point for point in points if point not in self._stones]
            filled = {**self._stones, **dict.fromkeys(gaps, self._defender)}
            if winning_runs(self._rules, filled, points[0], self._defender) and any(
                all(map(_Wildcard.may_be_at, chosen, gaps))
                for chosen in permutations(self._wildcards, len(gaps))
            ):
                return True
        return False

    def _toggle(self, point: Point, colour: Colour) -> None:
        self._bits[colour] ^= self._bit[point]
        if self._stones.pop(point, None) is None:
            self._stones[point] = colour

    def _require(self, holds: bool, fault: str) -> None:
        if not holds:
            raise FalseProofError(f"{fault}, after {' '.join(self._line)}")


def _always(claim: _Claim, stones: Stones, wildcards: Sequence[_Wildcard], colour: Colour) -> bool:
    """Whether the claim holds wherever the wildcards stand."""
    critical = claim(stones)
    return critical is not None and all(
        _always(claim, {**stones, point: colour}, [w for w in wildcards if w is not placed], colour)
        for point in (set(critical) - stones.keys() if wildcards else ())
        for placed in wildcards
        if placed.may_be_at(point)
    )


def _makes_five(rules: Rules, point: Point, colour: Colour, stones: Stones) -> _Critical:
    """Only in Caro can the defender spoil a five from outside it, by standing at its ends."""
    runs = winning_runs(rules, stones, point, colour)
    return None if not runs else runs[0].ends if rules.rule.is_caro else ()


def _is_no_foul(rules: Rules, point: Point, stones: Stones) -> _Critical:
    """White's stones can make a move a foul only by turning a false three into a real one."""
    if foul_at(rules, stones, point):
        return None
    return _points_deciding_foul(stones, point) if false_three_at(rules, stones, point) else ()


def _is_barred(rules: Rules, point: Point, stones: Stones) -> _Critical:
    """Black cannot play on a point that is taken, or where it would be a foul."""
    if point in stones:
        return ()
    return _points_deciding_foul(stones, point) if foul_at(rules, stones, point) else None


def _points_deciding_foul(stones: Stones, point: Point) -> Iterator[Point]:
    """Yield the lines through `point`, and those through each point that extends a three of it."""
    stones = {**stones, point: Colour.BLACK}
    for way in DIRECTIONS:
        yield from (point.step(way, count) for count in range(-5, 6))
        for end in run_through(stones, point, Colour.BLACK, way).ends:
            if end not in stones and len(run_through(stones, end, Colour.BLACK, way).stones) == 4:
                yield from _points_deciding_foul(stones, end)


@cache
def _windows(rules: Rules) -> tuple[dict[Point, int], dict[int, list[Point]]]:
    """Return a bit for each point, and the points of each line that could win by its bits."""
    bit = {point: 1 << index for index, point in enumerate(rules.points())}
    lines = ([p.step(way, n) for n in range(rules.in_a_row)] for p in bit for way in DIRECTIONS)
    return bit, {sum(map(bit.__getitem__, line)): line for line in lines if line[-1] in bit}
