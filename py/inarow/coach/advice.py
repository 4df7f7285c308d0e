"""Chooses what to tell one player: one thing done well, one to learn, and the moments to list."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Final

from inarow.coach.ideas import joined, with_idea
from inarow.coach.story import threat_made
from inarow.coach.timeline import Timeline
from inarow.engine.budget import Work
from inarow.game import PASS, Colour, Game, Point
from inarow.game.threats import Threat, ThreatKind, blocked_by, is_double, threats_through
from inarow.messages.results import ProvenResult, WinType
from inarow.messages.review import Advice, Depth, GoodMove, Moment, PraiseReason, Story

_SHORTEST_CHAIN: Final = 4  # It takes this many threats in a row to be called a chain.
_PLAIN_WIN: Final = 5  # A win of up to this many moves is worth pointing out for its speed alone.
_SLIDE: Final = 0.3
_SLIDE_MOVES: Final = 3
_SLIDE_STEP: Final = 0.2  # A larger fall than this, in one move, is not a slow one.
_MANY_ON_EDGE: Final = 3


def advise(
    timeline: Timeline, story: Story, moments: Sequence[Moment], colour: Colour, depth: Depth
) -> Work[Advice]:
    moves = timeline.moves_of(colour)
    own = [moment for moment in moments if moment.index in moves and _is_fair(timeline, moment)]
    lesson = yield from _lesson(timeline, own, colour, depth)
    criticised = {moment.index for moment in (*moments, lesson) if moment}
    worthy, good = set[int](), list[GoodMove]()
    for index in moves:
        if index not in criticised and _may_praise(timeline, index):
            worthy.add(index)
            good += _praise_reasons(timeline, index)
        yield
    if story.winner is colour and story.win_type:
        good += (move for move in _winning_moves(timeline, story) if move.index in worthy)
    taken = tuple(
        GoodMove(index, PraiseReason.CHANCE_TAKEN, win=win)
        for moment in moments
        if moment.allowed and (index := moment.index + 1) in worthy
        if (win := timeline.win_kept(index)) and len(win.line) <= depth.longest_line
        if not _was_let_go(timeline, own, index)
    )
    return Advice(
        min((*good, *taken), key=_praiseworthiness, default=None),
        lesson,
        tuple(m for m in own if m.decisive or _length(m) <= depth.longest_line),
        taken,
        _slide(timeline, colour),
        _kept_to_edge(timeline, colour),
    )


def _is_fair(timeline: Timeline, moment: Moment) -> bool:
    """A player who has no stone on the board yet cannot be told that they were in trouble."""
    before = timeline.positions[moment.index]
    return not moment.holds_longer or before.turn in before.stones.values()


def _may_praise(timeline: Timeline, index: int) -> bool:
    """Whether the player had a choice, and neither passed over a win at once nor made a foul."""
    before, after = timeline.positions[index : index + 2]
    if before.rules.area - len(before.stones) == 1:
        return False
    if after.outcome:
        return after.outcome.winner is before.turn
    win = timeline.win(index)
    return not (win and win.type is WinType.FIVE) and not after.near_miss()


def _was_let_go(timeline: Timeline, own: Sequence[Moment], index: int) -> bool:
    """Whether the player who had a win after this move went on to give it up."""
    outcome = timeline.game.outcome
    if outcome and outcome.winner is not timeline.game.colour_of(index):
        return True
    return any(moment.index > index for moment in own)


def _kept_to_edge(timeline: Timeline, colour: Colour) -> bool:
    """Whether half or more of a player's stones went to the edge, with no threat or block."""
    rules, moves = timeline.game.rules, timeline.moves_of(colour)
    idle = sum(
        (move.column in (0, rules.width - 1) or move.row in (0, rules.height - 1))
        and not threat_made(timeline.positions, index)
        and not blocked_by(timeline.positions[index], move)
        for index in moves
        if (move := timeline.game.moves[index]) is not PASS
    )
    has_middle = rules.is_five_in_a_row and min(rules.width, rules.height) > rules.in_a_row + 1
    return has_middle and idle >= max(_MANY_ON_EDGE, len(moves) / 2)


def _lesson(
    timeline: Timeline, own: Sequence[Moment], colour: Colour, depth: Depth
) -> Work[Moment | None]:
    """A beginner is shown the plainest mistake, and any other player the one that lost."""

    def order(moment: Moment) -> tuple[object, ...]:
        plainness = (not moment.idea, _length(moment)) if depth is Depth.BASICS else ()
        return plainness, not moment.decisive, not moment.idea, not moment.better, _length(moment)

    def is_usable(moment: Moment) -> bool:
        return _length(moment) <= depth.longest_line

    mistake = min(filter(is_usable, own), key=order, default=None)
    if mistake and (mistake.idea or mistake.decisive):
        return mistake
    others: list[Moment] = []
    for index in timeline.moves_of(colour):
        others += (with_idea(timeline.positions, moment) for moment in _patterns(timeline, index))
        yield
    pattern = min((m for m in others if m.idea and is_usable(m)), key=order, default=None)
    return pattern or mistake or next((moment for moment in own if moment.decisive), None)


def _patterns(timeline: Timeline, index: int) -> Iterator[Moment]:
    """Yield what is worth seeing though it changed no result: quicker wins, and the other's win."""
    win, kept = timeline.win(index), timeline.win_kept(index)
    is_plain = win and len(win.line) <= _PLAIN_WIN
    if win and is_plain and (not kept or len(kept.line) > len(win.line)):
        yield Moment(index, None, missed=win)
    allowed = timeline.win(index + 1)
    has_open_fours = timeline.game.rules.has_named_threats
    plain = (WinType.FIVE, WinType.OPEN_FOUR) if has_open_fours else (WinType.FIVE,)
    if allowed and not win and allowed.type not in plain:
        yield Moment(index, None, allowed=allowed)


def _praiseworthiness(move: GoodMove) -> tuple[int, int]:
    return list(PraiseReason).index(move.reason), -move.index


def _length(moment: Moment) -> float:
    return len(moment.win.line) if moment.win else inf if moment.is_opinion else 1


def _praise_reasons(timeline: Timeline, index: int) -> Iterator[GoodMove]:
    """Yield each thing that can be said in praise of a move."""
    before, move = timeline.positions[index], timeline.game.moves[index]
    is_missed = timeline.win(index) and not timeline.win_kept(index)
    if move is PASS or is_missed or timeline.positions[index + 1].outcome:
        return
    made, blocked = threat_made(timeline.positions, index), blocked_by(before, move)
    allowed = timeline.win(index + 1)
    if allowed and allowed.type in (WinType.FIVE, WinType.OPEN_FOUR):
        return
    if made and (reason := _reason_for(before, made)) and (win := timeline.win_kept(index)):
        yield GoodMove(index, reason, made, win)
    did_no_harm = not allowed or timeline.result(index) is ProvenResult.LOSS
    if did_no_harm:
        yield from _quiet_reasons(before, move, index)
    if did_no_harm and blocked and (blocked[0].has_four or before.rules.has_named_threats):
        reason = PraiseReason.BLOCKED_FOUR if blocked[0].has_four else PraiseReason.BLOCKED_THREE
        yield GoodMove(
            index, PraiseReason.COUNTER_ATTACK if made and not allowed else reason, blocked[0]
        )
    if made and not allowed and made.kind is not ThreatKind.FOUR:
        yield GoodMove(index, PraiseReason.MADE_THREAT, made)
    if move == before.rules.centre and len(before.stones) < 2 and not allowed:
        yield GoodMove(index, PraiseReason.CENTRE)
    if move == timeline.best_moves.get(index) and not allowed:
        yield GoodMove(index, PraiseReason.BEST_MOVE)
    if timeline.result(index + 1) is ProvenResult.DRAW:
        yield GoodMove(index, PraiseReason.SAFE_MOVE)


def _reason_for(before: Game, made: Threat) -> PraiseReason | None:
    """Return the reason to praise a threat that is too much to block."""
    if is_double(before.rules, made):
        return PraiseReason.FORK
    return PraiseReason.OPEN_FOUR if made.kind is ThreatKind.OPEN_FOUR else None


def _quiet_reasons(before: Game, move: Point, index: int) -> Iterator[GoodMove]:
    """A beginner's short game may have no threat or block, and nothing else to praise."""
    for reason, colour in (
        (PraiseReason.LINED_UP, before.turn),
        (PraiseReason.IN_THE_WAY, before.turn.other),
    ):
        if line := joined(before, move, colour):
            yield GoodMove(index, reason, line=line)


def _winning_moves(timeline: Timeline, story: Story) -> Iterator[GoodMove]:
    positions, index = timeline.positions, story.finish
    if story.win_type is WinType.FOUL:
        if index and (win := timeline.win_kept(index - 1)) and win.type is WinType.FOUL:
            threat = threat_made(positions, index - 1)
            yield GoodMove(index - 1, PraiseReason.FORCED_A_FOUL, threat, win)
        return
    last = first = len(positions) - 2
    yield GoodMove(last, PraiseReason.MADE_FIVE, threat_made(positions, last))
    four = threat_made(positions, last - 2)
    if four and four.has_four and four.forbidden and not four.answers:
        yield GoodMove(last - 2, PraiseReason.FORCED_A_FOUL, four, timeline.win_kept(last - 2))
    while threat_made(positions, first - 2) and timeline.win_kept(first - 2):
        first -= 2
    if (last - first) // 2 >= _SHORTEST_CHAIN:
        yield GoodMove(
            first, PraiseReason.CHAIN, threat_made(positions, first), timeline.win_kept(first)
        )
    three = threat_made(positions, index - 2)
    if story.win_type is WinType.OPEN_FOUR and three and three.at and not three.has_four:
        still_there = threats_through(positions[index], three.at)
        if any(timeline.game.moves[index] in threat.answers for threat in still_there):
            yield GoodMove(index - 2, PraiseReason.THREE_NOT_BLOCKED, three)


def _slide(timeline: Timeline, colour: Colour) -> tuple[int, int] | None:
    """Return the stretch of a player's moves over which their chances fell most, step by step."""
    indices = [i for i in timeline.moves_of(colour) if i in timeline.estimates]
    falls: dict[tuple[int, int], float] = {}
    start = previous = -2
    for index in (i for i in indices if not timeline.result(i)):
        step = timeline.estimates.get(previous, 0) - timeline.estimates[index]
        if index != previous + 2 or not 0 <= step <= _SLIDE_STEP:
            start = index
        if index - start >= 2 * _SLIDE_MOVES:
            falls[start, index - 2] = timeline.estimates[start] - timeline.estimates[index]
        previous = index
    worst = max(falls, key=falls.__getitem__, default=None)
    return worst if worst and falls[worst] >= _SLIDE else None
