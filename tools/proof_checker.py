"""Checks a proof with the referee alone. It shares no code with the engine."""

from collections.abc import Iterable, Iterator

from inarow.game import PASS, Colour, Game, IllegalMoveError, Move, Point
from inarow.game.points import DIRECTIONS
from inarow.game.runs import Run, run_through, winning_runs, wins
from inarow.messages.proof import Proof


class FalseProofError(AssertionError):
    """A proof is false. The message names the moves after which it fails."""

    def __init__(self, game: Game, reason: str) -> None:
        super().__init__(f"{reason}, after {' '.join(map(str, game.moves))}")


def check_proof(game: Game, proof: Proof) -> int:
    """Check `proof` against every reply at every turn, and return its number of positions."""
    seen: set[object] = set()
    _check(game, proof, seen)
    return len(seen)


def _check(game: Game, proof: Proof, seen: set[object]) -> None:
    if (position := (proof, frozenset(game.stones.items()))) in seen:
        return
    seen.add(position)
    attacker = game.turn
    try:
        game = game.play(proof.move)
    except IllegalMoveError:
        raise FalseProofError(game, f"{proof.move} is illegal") from None
    if _has_won(game, attacker):
        return

    own_stones = [point for point, colour in game.stones.items() if colour is attacker]
    fives = [point for point, _ in _fives(game, attacker, own_stones)]
    free: list[Move] = [point for point in game.rules.points() if point not in game.stones]
    for reply in (*free, PASS):
        after = game.play(reply)
        if _has_won(after, attacker):  # The reply was a foul.
            continue
        if isinstance(reply, Point) and reply in proof.replies:
            _check(after, proof.replies[reply], seen)
        elif not _threat_wins(after, proof.threat, fives, [reply]):
            raise FalseProofError(after, "the threat does not win")


def _has_won(game: Game, attacker: Colour) -> bool:
    if game.outcome and game.outcome.winner is not attacker:
        raise FalseProofError(game, "the game ends without the attacker's win")
    return game.outcome is not None


def _threat_wins(
    game: Game, threat: tuple[Point, ...], fives: list[Point], new: list[Move]
) -> bool:
    """Whether the attacker, to move, wins by one of `fives`, or else by the fours of `threat`.

    The defender had no five to play before its moves in `new`, so any now runs through one.
    """
    attacker = game.turn
    for five in fives:
        if five not in game.stones and winning_runs(game.rules, game.stones, five, attacker):
            return True
    if not threat or threat[0] in game.stones:
        return False
    game = game.play(threat[0])
    if _has_won(game, attacker):
        return True
    made = list(_fives(game, attacker, [threat[0]]))
    if not made or any(_fives(game, attacker.other, new)):
        return False

    # A stone that is neither in a winning run nor at its end leaves that run winning.
    five, run = made[0]
    for block in (five, *run.ends):
        if game.rules.on_board(block) and block not in game.stones:
            after = game.play(block)
            still = [point for point, _ in made]
            if not (
                _has_won(after, attacker) or _threat_wins(after, threat[1:], still, [*new, block])
            ):
                return False
    return True


def _fives(game: Game, colour: Colour, through: Iterable[Move]) -> Iterator[tuple[Point, Run]]:
    """Yield the free points where `colour` wins with a run through one of these stones."""
    rules, stones = game.rules, game.stones
    for stone in (move for move in through if isinstance(move, Point)):
        for way in DIRECTIONS:
            for end in run_through(stones, stone, colour, way).ends:
                if end not in stones and rules.on_board(end):
                    run = run_through(stones, end, colour, way)
                    if wins(rules, stones, run, colour):
                        yield end, run
