"""Puts a key moment into words: what the move did, the idea behind that, and what to play."""

from inarow.game import PASS, Game, Point
from inarow.game.runs import winning_runs
from inarow.game.threats import is_double, made_by
from inarow.messages.results import Win, WinType
from inarow.messages.review import Idea, Moment
from inarow.words.catalogue import gettext as _
from inarow.words.rules import lost_by_foul, near_miss
from inarow.words.threats import lesson, list_points, makes, where
from inarow.words.voice import Voice

# The sentence for any other idea names the first move of the moment's win.
_BLOCKS = (Idea.WRONG_END, Idea.COUNTER_ATTACK)
_COMPARISONS = (*_BLOCKS, Idea.FOUR_WASTED, Idea.INITIATIVE, Idea.FOUL)
_IGNORED = (Idea.FOUR_IGNORED, Idea.THREE_IGNORED, Idea.GAPPED_THREE)


def moment_text(voice: Voice, game: Game, moment: Moment) -> str:
    return f"{headline(game, moment)} {explanation(voice, game, moment)}"


def headline(game: Game, moment: Moment) -> str:
    return _headline(moment).format(number=moment.index + 1, move=game.moves[moment.index])


def explanation(voice: Voice, game: Game, moment: Moment) -> str:
    colour, win = game.colour_of(moment.index), moment.win
    if win and moment.allowed and not moment.mistake:
        pattern = voice.say(colour, _pattern(moment), number=moment.index + 1, point=win.line[0])
        return " ".join((pattern, *_two_threats(game, moment), lesson(voice.rules, win)))
    threat, move = moment.threat, game.moves[moment.index]
    facts = {
        "move": _("the pass") if move is PASS else move,
        "better": moment.suggestion,
        "point": win and win.line[0],
        "reply": moment.allowed and moment.allowed.line[0],
        "stones": threat and list_points(threat.lines[0]),
        "where": threat and where(threat.lines[0]),
        "joined": list_points(moment.joins[:-1]),
    }
    suggestion = _suggestion(game, moment)
    missed = _missed_win(moment, is_suggested=bool(suggestion))
    rest = [_consequence(game, moment), suggestion, missed]
    if moment.idea in _BLOCKS:  # The two blocks are compared at once.
        rest = [rest[1], rest[2] or rest[0]]
    opening = _false_five(game, moment), _trouble(moment), _idea(moment)
    sentences = (*opening, _two_threats(game, moment), *rest)
    return " ".join(voice.say(colour, *forms, **facts) for forms in sentences if forms)


def _headline(moment: Moment) -> str:
    if not moment.mistake and moment.missed:
        return _("At move {number} there was a quick win.")
    if not moment.mistake:
        return _("A pattern to know.")
    if moment.is_opinion:
        return _("I think move {number}, {move}, lost the game.")
    if moment.decisive:
        return _("Move {number}, {move}, lost the game.")
    if moment.missed:
        return _("Move {number}, {move}, missed a win.")
    if moment.holds_longer:
        return _("Move {number}, {move}, missed a danger.")
    return _("Move {number}, {move}, could have lost the game.")


def _pattern(moment: Moment) -> str:
    if moment.idea is Idea.FORK_POINT:
        return _("After move {number}, {other} has a fork at {point}.")
    return _("After move {number}, {other} has a winning attack, starting at {point}.")


def _false_five(game: Game, moment: Moment) -> tuple[str, ...]:
    """Say why a move that made a long enough line did not win."""
    run = game.rewind(moment.index + 1).near_miss()
    return (near_miss(run),) if run else ()


def _trouble(moment: Moment) -> tuple[str, ...]:
    if not moment.holds_longer:
        return ()
    return (
        _("You were in trouble already, but this made it quick."),
        _("{name} was in trouble already, but this made it quick."),
    )


def _idea(moment: Moment) -> tuple[str, ...]:
    if moment.idea is Idea.WRONG_END and moment.threat and moment.threat.has_gap:
        return (
            _("You saw the three and blocked it, but at the wrong point."),
            _("{name} saw the three and blocked it, but at the wrong point."),
        )
    if moment.idea:
        return _ideas()[moment.idea]
    if moment.win and moment.win is moment.missed:
        return _had_a_win()
    if moment.win and moment.holds_longer:  # There was a win before, so this move did not leave it.
        return _after_it(moment.win)
    if moment.win:
        return (
            _("You left {other} a forced win, starting at {point}."),
            _("{name} left {other} a forced win, starting at {point}."),
        )
    return ()


def _ideas() -> dict[Idea, tuple[str, str]]:
    return {
        Idea.FOUR_IGNORED: (
            _("You did not block {other}, who now wins at {point}."),
            _("{name} did not block {other}, who now wins at {point}."),
        ),
        Idea.THREE_IGNORED: (
            _(
                "You did not block the open three {where}. "
                "{other} now wins with an open four at {point}."
            ),
            _(
                "{name} did not block the open three {where}. "
                "{other} now wins with an open four at {point}."
            ),
        ),
        Idea.GAPPED_THREE: (
            _("You overlooked a three with a gap: {stones}. {other} can now fill it and win."),
            _("{name} overlooked a three with a gap: {stones}. {other} can now fill it and win."),
        ),
        Idea.WRONG_END: (
            _("You saw the three and blocked it, but at the wrong end."),
            _("{name} saw the three and blocked it, but at the wrong end."),
        ),
        Idea.COUNTER_ATTACK: (
            _("You had a defence that also attacks."),
            _("{name} had a defence that also attacks."),
        ),
        Idea.FORK_POINT: (
            _("You left {other} a fork at {point}: two threats with one move."),
            _("{name} left {other} a fork at {point}: two threats with one move."),
        ),
        Idea.FOURS_ALLOWED: (
            _("You left {other} a chain of fours from {point}, with no time to defend."),
            _("{name} left {other} a chain of fours from {point}, with no time to defend."),
        ),
        Idea.THREATS_ALLOWED: (
            _("You left {other} free to make one threat after another, from {point}."),
            _("{name} left {other} free to make one threat after another, from {point}."),
        ),
        Idea.FOUL_TRAP: (
            _("You walked into a foul trap: from {point}, {other} forces a forbidden block."),
            _("{name} walked into a foul trap: from {point}, {other} forces a forbidden block."),
        ),
        Idea.FOUL: (
            _("You played on a forbidden point."),
            _("{name} played on a forbidden point."),
        ),
        Idea.WINNING_MOVE: (
            _("You could have won at once at {point}."),
            _("{name} could have won at once at {point}."),
        ),
        Idea.OPEN_FOUR: (
            _("You could have made an open four at {point}, which cannot be stopped."),
            _("{name} could have made an open four at {point}, which cannot be stopped."),
        ),
        Idea.FORK: (
            _("You had a fork at {point}: two threats with one move."),
            _("{name} had a fork at {point}: two threats with one move."),
        ),
        Idea.FOURS: (
            _("You could have won by making one four after another, from {point}."),
            _("{name} could have won by making one four after another, from {point}."),
        ),
        Idea.THREATS: (
            _("You could have won by making one threat after another, from {point}."),
            _("{name} could have won by making one threat after another, from {point}."),
        ),
        Idea.FORCING_A_FOUL: (
            _("You could have forced {other} into a foul, starting at {point}."),
            _("{name} could have forced {other} into a foul, starting at {point}."),
        ),
        Idea.FOUR_WASTED: (
            _("You spent a four for nothing. Once it is blocked, it cannot be used again."),
            _("{name} spent a four for nothing. Once it is blocked, it cannot be used again."),
        ),
        Idea.INITIATIVE: (
            _("You gave up the initiative: {move} makes no threat."),
            _("{name} gave up the initiative: {move} makes no threat."),
        ),
    }


def _two_threats(game: Game, moment: Moment) -> tuple[str, ...]:
    """Name the points of a fork that wins next move. On the board it may be a single line."""
    if not moment.win or moment.idea not in (Idea.FORK, Idea.FORK_POINT):
        return ()
    win = moment.win
    after = game.rewind(moment.index + (win is moment.allowed)).play(win.line[0])
    free = (point for point in game.rules.points() if point not in after.stones)
    ends = [point for point in free if winning_runs(game.rules, after.stones, point, win.colour)]
    text = _("That move threatens to win at {first} and at {second}.")
    return (text.format(first=ends[0], second=ends[1]),) if len(ends) > 1 else ()


def _suggestion(game: Game, moment: Moment) -> tuple[str, ...]:
    move, idea, threat = moment.suggestion, moment.idea, moment.threat
    if move is None or move is PASS:
        return ()
    if idea in _BLOCKS:
        return _other_block(game.rewind(moment.index), move, moment)
    if idea in _IGNORED and threat and move in threat.answers:
        return (_("A stone at {better} would have blocked the line."),)
    if moment.missed:
        return ()
    if moment.holds_longer:
        return _holds_longer(moment)
    if moment.draws:
        return (_("With {better}, it is a draw."),)
    if idea is Idea.INITIATIVE:
        return (_("{better} keeps the attack going."),)
    if idea is Idea.FORK_POINT and _prevents_fork(game.rewind(moment.index).play(move), moment):
        return (_("{better} would have prevented that fork."),)
    return (_("{better} was better: I find no forced win against it."),)


def _holds_longer(moment: Moment) -> tuple[str, ...]:
    if moment.allowed and moment.allowed.line[0] == moment.holds_longer:
        return (_("Taking {better} first would have held out longer."),)
    return (_("{better} would have held out longer."),)


def _prevents_fork(after: Game, moment: Moment) -> bool:
    if not moment.allowed or (point := moment.allowed.line[0]) in after.stones:
        return True
    made = made_by(after, point, after.turn)
    return not (made and is_double(after.rules, made))


def _other_block(before: Game, move: Point, moment: Moment) -> tuple[str, ...]:
    if made := made_by(before, move, before.turn):
        return (" ".join((_("{better} blocks the three too."), makes(before.rules, made))),)
    if not moment.joins:
        is_better = not moment.holds_longer
        return (_("{better} is the better block."),) if is_better else _holds_longer(moment)
    return (_("{better} blocks it too, and lines up with {joined}."),)


def _missed_win(moment: Moment, *, is_suggested: bool) -> tuple[str, ...]:
    if not moment.missed or _is_named(moment, moment.missed):
        return ()
    return (_("That move would even have led to a forced win."),) if is_suggested else _had_a_win()


def _had_a_win() -> tuple[str, ...]:
    return (
        _("You had a forced win, starting at {better}."),
        _("{name} had a forced win, starting at {better}."),
    )


def _consequence(game: Game, moment: Moment) -> tuple[str, ...]:
    outcome = game.rewind(moment.index + 1).outcome
    if outcome and outcome.foul:
        return (lost_by_foul(outcome.foul.kind),)
    if moment.allowed:
        return () if _is_named(moment, moment.allowed) else _after_it(moment.allowed)
    if moment.draws and moment.missed:
        return (_("After {move}, it is a draw with best play."),)
    if moment.is_opinion:
        return (_("After {move} the game looks lost to me, though I cannot prove it."),)
    return (_("After {move}, I think that the win is gone."),) if moment.mistake else ()


def _after_it(allowed: Win) -> tuple[str, ...]:
    if allowed.type is WinType.FIVE:
        return (_("After {move}, {other} wins at once at {reply}."),)
    return (_("After {move}, {other} has a forced win from {reply}."),)


def _is_named(moment: Moment, win: Win) -> bool:
    """Whether the idea's sentence tells of this win."""
    return win is moment.win and moment.idea not in _COMPARISONS
