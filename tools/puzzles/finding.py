"""Looks through one game for puzzles, and proves them as the page will judge them."""

from collections.abc import Iterator
from dataclasses import dataclass

from inarow.coach.judge import GLANCE, LONG_LOOK, Judge
from inarow.coach.probes import budget_of
from inarow.coach.survey import DEEP_NODES
from inarow.engine.budget import finish
from inarow.engine.solver import solve
from inarow.game import PASS, TIC_TAC_TOE, Game, Point, Rule, Setup
from inarow.game.symmetry import symmetries
from inarow.messages.findings import Means, Result, Win
from inarow.records.puzzles import Kind

MOST_STONES = 50
_LONGEST_LINE = 25


@dataclass(frozen=True)
class Candidate:
    kind: Kind
    game: Game
    solution: Point
    length: int
    """This counts the attacker's moves in the puzzle's win, or in the win to be stopped."""


def candidates(game: Game) -> Iterator[Candidate]:
    """Yield every position with a short proof. Only those that pass `is_sound` are puzzles."""
    for index in range(2, min(len(game.moves), MOST_STONES)):
        position = game.rewind(index).as_position()
        if win := _win(position):
            if (kind := _kind(position, win)) and len(win.line) <= _LONGEST_LINE:
                yield Candidate(kind, position, win.line[0], len(win.line) // 2 + 1)
        elif position.rules.is_gomoku and position.rules.rule is not Rule.RENJU:
            yield from _defence(position)


def is_sound(candidate: Candidate, judge: Judge) -> bool:
    """Whether the judge accepts the solution and, for a defence, refutes every other move."""
    game, point = candidate.game, candidate.solution
    if candidate.kind is Kind.DEFENCE:
        others = (game.play(other) for other in game.legal_points() if other != point)
        holds = finish(judge.safety(game, point)).holds and not _win(game.play(point), DEEP_NODES)
        return holds and all(_is_refuted(after, judge) for after in others)
    while not game.outcome:
        verdict = finish(judge.verdict(game, point))
        if verdict.result is not Result.WIN or not verdict.win:
            return False
        game = game.extend(verdict.win.line[:2])
        point = verdict.win.line[2] if not game.outcome else point
    return True


def shape(game: Game) -> tuple[object, ...]:
    """Return a key that positions share if they differ only by a symmetry or by the rule."""
    turned: Iterator[Setup] = (s.apply_to_game(game).start for s in symmetries(game.rules))
    return game.rules.width, min((*sorted(start.black), *sorted(start.white)) for start in turned)


def _is_refuted(after: Game, judge: Judge) -> bool:
    looks = (judge.look.quick, judge.look.solver)
    return any(finish(judge.find_win(after, nodes)) for nodes in looks)


def _win(game: Game, nodes: int = LONG_LOOK.quick) -> Win | None:
    return finish(Judge().find_win(game, nodes))


def _kind(game: Game, win: Win) -> Kind | None:
    if game.rules == TIC_TAC_TOE:
        return Kind.FORK if win.means is Means.FORK and len(win.line) == 3 else None
    if win.means is Means.FOUL:
        return Kind.FOUL
    if len(win.line) <= 3:
        return Kind.WIN_IN_TWO if len(win.line) == 3 else None
    proof = finish(solve(game, budget_of(LONG_LOOK.quick)))
    return Kind.FOURS if proof and proof.only_fours else Kind.THREATS


def _defence(game: Game) -> Iterator[Candidate]:
    """Yield a defence puzzle, if there is a threat other than a four and a likely move holds."""
    threat = _win(Game(game.rules, start=Setup.of(game.stones, game.turn.other)), 2_000)
    if threat and threat.means is not Means.FIVE:
        judge = Judge(look=GLANCE)
        move, verdict = finish(judge.best_defence(game))
        if verdict.holds and move is not PASS:
            second = finish(judge.best_defence(game, without=(move,)))
            if second.verdict.result is Result.LOSS:
                yield Candidate(Kind.DEFENCE, game, move, len(threat.line) // 2 + 1)
