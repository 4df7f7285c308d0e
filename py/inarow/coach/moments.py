"""Finds a game's key moments: the move that lost, and the wins that were missed or allowed."""

from dataclasses import replace
from typing import Final

from inarow.coach.ideas import with_idea
from inarow.coach.judge import GLANCE, Defence
from inarow.coach.timeline import Timeline
from inarow.engine.budget import Work
from inarow.engine.scores import DECIDED, chance, uncertain
from inarow.game import PASS, Colour, Move, Point
from inarow.game.symmetry import equivalent_points
from inarow.game.threats import made_by
from inarow.messages.results import FIGHTING_CHANCE, ProvenResult, Verdict, Win, WinType
from inarow.messages.review import Depth, Mistake, Moment

MOST_A_SIDE: Final = 3

_LONG_LOOKS_A_SIDE: Final = 3  # This is apart from the search for the move that lost.
_CLEARLY_BETTER: Final = 0.04  # An opinion blames a move only if another is this much better.
_WIN_IS_GONE: Final = 0.7  # With a higher chance than this, the win may well be there still.
_FOURS_SKIPPED: Final = 4


def key_moments(timeline: Timeline, winner: Colour | None) -> Work[tuple[Moment, ...]]:
    decisive = (yield from _losing_move(timeline, winner.other)) if winner else None
    found = [decisive] if decisive else []
    for colour in Colour:
        own = decisive if colour is not winner else None
        found += yield from _other_moments(timeline, colour, own)
    found.sort(key=lambda moment: moment.index)
    return tuple(with_idea(timeline.positions, moment) for moment in found)


def _losing_move(timeline: Timeline, loser: Colour) -> Work[Moment | None]:
    """Walk back from the end to the loser's last move that had an alternative which holds.

    An alternative that is not clearly better than the move played counts as lost with it. So
    `at_most` stays below a fighting chance, and the move that is blamed never holds.
    """
    judge, moves = timeline.judge, timeline.game.moves
    at_most = yield from _final_chance(timeline, loser)
    if at_most >= FIGHTING_CHANCE:
        return None
    for index in reversed(timeline.moves_of(loser)):
        is_lost = timeline.result(index) is ProvenResult.LOSS
        if not (is_lost or (yield from _is_won(timeline, index - 1))):
            defence = yield from _alternative(timeline, index)
            if defence.verdict.holds:
                played = yield from _chance_in_hindsight(timeline, index, at_most)
                if defence.verdict.chance - played >= _CLEARLY_BETTER:
                    return replace(_moment(timeline, index, defence), decisive=True)
            else:
                at_most = max(at_most, defence.verdict.chance)
            timeline.estimates[index] = uncertain(at_most)
        else:
            at_most = 0
        if index:
            timeline.estimates[index - 1] = uncertain(1 - at_most)
            judge.add_hindsight(timeline.positions[index - 1], moves[index - 1], 1 - at_most)
        yield
    return None


def _final_chance(timeline: Timeline, colour: Colour) -> Work[float]:
    """Return a side's chance at the end. After a resignation or a flag, it may be a good one."""
    index, game = len(timeline.game.moves), timeline.game
    if result := timeline.result(index):
        own = result.chance
    else:
        own = chance((yield from timeline.judge.evaluate(game, timeline.judge.look.search)).score)
    return own if game.turn is colour else 1 - own


def _is_won(timeline: Timeline, index: int) -> Work[bool]:
    """Whether a quick look proves that this move wins."""
    if index < 0 or (move := timeline.game.moves[index]) is PASS:
        return False
    judge = timeline.judge
    return bool((yield from judge.find_win(timeline.positions[index], judge.look.quick, move)))


def _alternative(timeline: Timeline, index: int) -> Work[Defence]:
    """Return the best move other than the one that was played and its mirror images."""
    judge, before, move = timeline.judge, timeline.positions[index], timeline.game.moves[index]
    same = _same_as_played(timeline, index)
    if (win := timeline.win(index)) and win.line[0] not in same:
        return Defence(win.line[0], (yield from judge.safety(before, win.line[0])))
    defence = yield from judge.best_defence(before, same)
    if defence.move == move or defence.move in same:  # There was no other.
        return Defence(move, Verdict(ProvenResult.LOSS, chance=0))
    if defence.verdict.chance >= chance(DECIDED):  # It may be a win that the move played missed.
        return Defence(defence.move, (yield from judge.verdict(before, defence.move)))
    return defence


def _same_as_played(timeline: Timeline, index: int) -> tuple[Point, ...]:
    move = timeline.game.moves[index]
    return () if move is PASS else tuple(equivalent_points(timeline.positions[index], move))


def _chance_in_hindsight(timeline: Timeline, index: int, at_most: float) -> Work[float]:
    """Return the chance of a move that later play has shown to be poor. Try to prove that."""
    judge, moves = timeline.judge, timeline.game.moves
    verdict = yield from judge.safety(timeline.positions[index], moves[index])
    if not verdict.result and index + 1 < len(moves) and (reply := moves[index + 1]) is not PASS:
        yield from judge.find_win(timeline.positions[index + 1], judge.look.solver, reply)
    return 0 if timeline.win(index + 1) else min(verdict.chance, at_most)


def _other_moments(timeline: Timeline, colour: Colour, lost: Moment | None) -> Work[list[Moment]]:
    """Examine the moves that passed a win by or allowed one. The shortest wins teach the most."""
    lengths = {}
    for index in timeline.moves_of(colour):
        wins = list(filter(None, (timeline.win(index), timeline.win(index + 1))))
        if wins and not (timeline.win_kept(index) or (lost and index == lost.index)):
            lengths[index] = min(len(win.line) for win in wins)
        yield
    found: list[Moment] = []
    long_looks = 0
    for index in sorted(lengths, key=lambda index: (lengths[index], -index)):
        if len(found) + bool(lost) == MOST_A_SIDE or long_looks == _LONG_LOOKS_A_SIDE:
            break
        if timeline.result(index) is ProvenResult.LOSS or (lost and index > lost.index):
            moment = yield from _quicker_loss(timeline, index)
        elif timeline.win(index) and (yield from _may_still_win(timeline, index)):
            moment = None
        else:
            long_looks += 1
            moment = yield from _examine(timeline, index)
        found += [moment] if moment else []
        yield
    return found


def _may_still_win(timeline: Timeline, index: int) -> Work[bool]:
    """Whether a short search is enough to doubt that this move gave a win away."""
    if timeline.result(index + 1):
        return timeline.result(index + 1) is ProvenResult.LOSS
    judge = timeline.judge
    reply = yield from judge.evaluate(timeline.positions[index + 1], judge.look.quick)
    return 1 - chance(reply.score) > _WIN_IS_GONE


def _examine(timeline: Timeline, index: int) -> Work[Moment | None]:
    if timeline.win(index):
        before, move = timeline.positions[index], timeline.game.moves[index]
        if (yield from timeline.judge.verdict(before, move)).chance > _WIN_IS_GONE:
            return None
    defence = yield from _alternative(timeline, index)
    if defence.verdict.holds:
        return _moment(timeline, index, defence)
    return (yield from _quicker_loss(timeline, index))


def _moment(timeline: Timeline, index: int, better: Defence) -> Moment:
    missed, allowed = timeline.win(index), timeline.win(index + 1)
    outcome = timeline.positions[index + 1].outcome
    mistake = Mistake.MISSED_WIN if missed else _mistake(allowed)
    result = timeline.result(index + 1) if missed else better.verdict.result
    return Moment(
        index,
        Mistake.FOUL if outcome and outcome.foul else mistake,
        missed,
        allowed,
        missed.line[0] if missed else better.move,
        draws=result is ProvenResult.DRAW,
    )


def _quicker_loss(timeline: Timeline, index: int) -> Work[Moment | None]:
    """Return a moment if this move, in a position that was bad already, allowed a short win."""
    allowed = timeline.win(index + 1)
    if not allowed or len(allowed.line) > Depth.BASICS.longest_line:
        return None
    judge, before = timeline.judge, timeline.positions[index]
    move = yield from _longest_defence(timeline, index)
    if not move or (after := before.play(move)).outcome:
        return None
    still = yield from judge.find_win(after, judge.look.quick)
    if still and len(still.line) <= len(allowed.line) + 2:
        return None
    return Moment(index, _mistake(allowed), allowed=allowed, holds_longer=move)


def _longest_defence(timeline: Timeline, index: int) -> Work[Move | None]:
    """A four that blocks nothing only puts the question off, so it does not count."""
    before, allowed = timeline.positions[index], timeline.win(index + 1)
    without: tuple[Point, ...] = ()
    for _ in range(_FOURS_SKIPPED):
        move = (yield from timeline.judge.evaluate(before, GLANCE.choice, without)).line[0]
        if move is PASS or move in without or move in _same_as_played(timeline, index):
            return None
        made = made_by(before, move, before.turn)
        if not (made and made.has_four) or (allowed and move in allowed.line):
            return move
        without = (*without, move)
    return None


def _mistake(allowed: Win | None) -> Mistake:
    if allowed and allowed.type in (WinType.FIVE, WinType.OPEN_FOUR):
        return Mistake.MISSED_BLOCK
    is_fork = allowed and allowed.type is WinType.FORK
    return Mistake.FORK_ALLOWED if is_fork else Mistake.LOSING_MOVE
