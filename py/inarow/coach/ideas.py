"""Names the idea that a moment has to teach, from the threats on the board."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from inarow.game import PASS, Game, Move
from inarow.game.lines import lines_built, lines_left, lines_of_attack
from inarow.game.threats import Threat, ThreatKind, blocked_by, is_double, made_by
from inarow.messages.results import Win, WinType
from inarow.messages.review import Idea, Mistake, Moment

_MISSED: Final = {
    WinType.FIVE: Idea.WINNING_MOVE,
    WinType.OPEN_FOUR: Idea.OPEN_FOUR,
    WinType.FORK: Idea.FORK,
    WinType.FOUL: Idea.FORCING_A_FOUL,
    WinType.FOURS: Idea.FOURS,
    WinType.THREATS: Idea.THREATS,
}
_ALLOWED: Final = {
    WinType.FORK: Idea.FORK_POINT,
    WinType.FOUL: Idea.FOUL_TRAP,
    WinType.FOURS: Idea.FOURS_ALLOWED,
    WinType.THREATS: Idea.THREATS_ALLOWED,
}
_IGNORED: Final = (Idea.FOUR_IGNORED, Idea.THREE_IGNORED, Idea.GAPPED_THREE)


def with_idea(positions: Sequence[Game], moment: Moment) -> Moment:
    """Return the moment with its idea and its lines. `positions` has those of the whole game."""
    before, after = positions[moment.index], positions[moment.index + 1]
    move, following = after.moves[-1], positions[-1].moves[moment.index + 1 :]
    attack = lines_of_attack(after, moment.allowed.line if moment.allowed else following)
    cuts = lines_left(before, move, moment.instead)
    moment = replace(
        moment,
        attack=() if moment.shows_missed_win else attack,
        cuts=tuple(sorted(cuts, key=lambda line: line not in attack)),
        builds=lines_built(before, moment.instead),
    )
    if moment.mistake is Mistake.FOUL:
        return replace(moment, idea=Idea.FOUL)
    idea, threat = _idea(before, after, moment)
    if moment.holds_longer and moment.win and (moment.cuts or threat):  # Only the defence counts.
        moment = replace(moment, builds=())
    if idea in _IGNORED:  # One threat is the whole reason, and other lines would only distract.
        moment = replace(moment, attack=(), cuts=())
    return replace(moment, idea=idea, threat=threat)


def _idea(before: Game, after: Game, moment: Moment) -> tuple[Idea | None, Threat | None]:
    win, by_win_type = moment.win, None
    if win and not moment.shows_missed_win and (ignored := _ignored(before, win)):
        if ignored.has_four:
            return Idea.FOUR_IGNORED, ignored
        return Idea.GAPPED_THREE if ignored.has_gap else Idea.THREE_IGNORED, ignored
    if win:
        game, ideas = (before, _MISSED) if moment.shows_missed_win else (after, _ALLOWED)
        by_win_type = ideas.get(_win_type(game, win))
    if not before.rules.has_named_threats or moment.shows_missed_win:
        return by_win_type, None
    idea, threat = _comparison(before, after.moves[-1], moment)
    return idea or by_win_type or _plan(before, after.moves[-1], moment), threat


def _win_type(game: Game, win: Win) -> WinType:
    """A win that begins with a fork is called one, however long the other side can put it off."""
    first = made_by(game, win.line[0], win.colour)
    if first and is_double(game.rules, first):
        return WinType.FORK
    return (
        win.type if game.rules.has_named_threats or win.type is WinType.FIVE else WinType.BEST_PLAY
    )


def _comparison(before: Game, move: Move, moment: Moment) -> tuple[Idea | None, Threat | None]:
    """Name what was wrong with a move that blocked a three or made a threat."""
    if move is PASS:
        return None, None
    made, would_make = (made_by(before, point, before.turn) for point in (move, moment.instead))
    blocked, would_block = (blocked_by(before, point) for point in (move, moment.instead))
    if three := next((t for t in blocked if t in would_block and not t.has_four), None):
        return Idea.COUNTER_ATTACK if would_make and not made else Idea.WRONG_END, three
    if made and not blocked and made.kind is ThreatKind.FOUR:
        return Idea.FOUR_WASTED, None
    is_futile = moment.allowed or not would_make
    if made and not blocked and made.kind is ThreatKind.OPEN_THREE and is_futile:
        return Idea.THREE_WASTED, None
    return None, None


def _plan(before: Game, move: Move, moment: Moment) -> Idea | None:
    """Name what the better move does, where there is no short win to show."""
    made = move is not PASS and made_by(before, move, before.turn)
    if len(moment.cuts) > 1:
        return Idea.CROSSING_LINES
    if made_by(before, moment.instead, before.turn) and not made:
        return Idea.INITIATIVE
    if moment.cuts:
        return Idea.LINE_LEFT
    if moment.builds:
        return Idea.BUILDING if made or lines_built(before, move) else Idea.ROOM
    return None


def _ignored(before: Game, allowed: Win) -> Threat | None:
    """Return the four or open three that was on the board, and that this win completes."""
    point = allowed.line[0]
    if allowed.type not in (WinType.FIVE, WinType.OPEN_FOUR) or point in before.stones:
        return None
    if allowed.type is WinType.OPEN_FOUR and not before.rules.has_named_threats:
        return None  # In a shorter game it is no three, and the point is called a fork.
    threats = (t for t in blocked_by(before, point) if t.has_four == (allowed.type is WinType.FIVE))
    return next((threat for threat in threats if threat.answers), None)
