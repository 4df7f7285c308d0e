"""Looks through one game for puzzles, and proves them as the page will judge them."""

from collections.abc import Iterator
from dataclasses import dataclass

from inarow.coach import judging
from inarow.coach.inquiry import Inquiry
from inarow.engine.budget import finish
from inarow.game import TIC_TAC_TOE, Game, Point, Rule, Setup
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
        if win := _win(position, judging.QUICK_NODES):
            if (kind := _kind(position, win)) and len(win.line) <= _LONGEST_LINE:
                yield Candidate(kind, position, win.line[0], len(win.line) // 2 + 1)
        elif position.rules.is_gomoku and position.rules.rule is not Rule.RENJU:
            yield from _defence(position)


def is_sound(candidate: Candidate, inquiry: Inquiry) -> bool:
    """Whether the coach accepts the solution and, for a defence, refutes every other move."""
    game = candidate.game
    if candidate.kind is Kind.DEFENCE:
        others = (point for point in game.legal_points() if point != candidate.solution)
        refuted = (_is_refuted(game.play(point), inquiry) for point in others)
        return all(refuted) and not _win(game.play(candidate.solution), judging.DEEP_NODES)
    point = candidate.solution
    while not game.outcome:
        verdict = finish(judging.judge(game, point, inquiry))
        if verdict.result is not Result.WIN or not verdict.win:
            return False
        game = game.extend(verdict.win.line[:2])
        point = verdict.win.line[2] if not game.outcome else point
    return True


def shape(game: Game) -> tuple[object, ...]:
    """Return a key that positions share if they differ only by a symmetry or by the rule."""
    turned: Iterator[Setup] = (s.apply_to_game(game).start for s in symmetries(game.rules))
    return game.rules.width, min((*sorted(start.black), *sorted(start.white)) for start in turned)


def _is_refuted(after: Game, inquiry: Inquiry) -> bool:
    budgets = (judging.QUICK_NODES, judging.NORMAL_NODES)
    return any(finish(inquiry.find_win(after, nodes)) for nodes in budgets)


def _win(game: Game, nodes: int) -> Win | None:
    return finish(Inquiry().find_win(game, nodes))


def _kind(game: Game, win: Win) -> Kind | None:
    if game.rules == TIC_TAC_TOE:
        return Kind.FORK if win.means is Means.FORK and len(win.line) == 3 else None
    if win.means is Means.FOUL:
        return Kind.FOUL
    if len(win.line) <= 3:
        return Kind.WIN_IN_TWO if len(win.line) == 3 else None
    inquiry = Inquiry()
    finish(inquiry.find_win(game, judging.QUICK_NODES))
    return Kind.FOURS if inquiry.proofs[0][1].only_fours else Kind.THREATS


def _defence(game: Game) -> Iterator[Candidate]:
    """Yield a defence puzzle, if there is a threat other than a four and a likely move holds."""
    threat = _win(Game(game.rules, start=Setup.of(game.stones, game.turn.other)), 2_000)
    if threat and threat.means is not Means.FIVE:
        likely = finish(Inquiry().search(game, 8_000, lines=4)).lines
        moves = [line.moves[0] for line in likely]
        holding = [move for move in moves if not _win(game.play(move), judging.QUICK_NODES)]
        if len(holding) == 1 and len(moves) > 1 and isinstance(holding[0], Point):
            yield Candidate(Kind.DEFENCE, game, holding[0], len(threat.line) // 2 + 1)
