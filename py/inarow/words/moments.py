"""Puts a key moment into words: what was wrong with the move, and what the better one does."""

from inarow.game import PASS, Game
from inarow.game.lines import Lines
from inarow.game.runs import winning_runs
from inarow.game.threats import blocked_by, made_by
from inarow.messages.results import Win, WinType
from inarow.messages.review import Idea, Moment
from inarow.words.catalogue import gettext as _
from inarow.words.rules import lost_by_foul, near_miss
from inarow.words.threats import list_points, makes, where
from inarow.words.voice import Voice

_Forms = tuple[str, ...]
"""A sentence, in the forms that `Voice.say` chooses between. With no forms, nothing is said."""

# The sentence for any other idea names the first move of the moment's win.
_COMPARISONS = (
    Idea.WRONG_END,
    Idea.COUNTER_ATTACK,
    Idea.FOUR_WASTED,
    Idea.THREE_WASTED,
    Idea.FOUL,
)
_DEFENCES = (
    Idea.FORK_POINT,
    Idea.FOURS_ALLOWED,
    Idea.THREATS_ALLOWED,
    Idea.FOUL_TRAP,
    Idea.CROSSING_LINES,
    Idea.LINE_LEFT,
)
_ATTACKS = (Idea.FORK, Idea.FOURS, Idea.THREATS, Idea.FORCING_A_FOUL, Idea.INITIATIVE)


def moment_text(voice: Voice, game: Game, moment: Moment) -> str:
    return f"{headline(game, moment)} {explanation(voice, game, moment)}"


def headline(game: Game, moment: Moment) -> str:
    return _headline(moment).format(number=moment.index + 1, move=game.moves[moment.index])


def explanation(voice: Voice, game: Game, moment: Moment) -> str:
    return _say(voice, game, moment, [*_fault(game, moment), *_remedy(game, moment)])


def remedy(voice: Voice, game: Game, moment: Moment) -> str:
    """Say what the better move does. `game` need not go as far as the move that was played."""
    return _say(voice, game, moment, _remedy(game, moment))


def fault(voice: Voice, game: Game, moment: Moment) -> str:
    """Say what was wrong with the move that was played, without naming the better one."""
    if moment.shows_missed_win:
        is_slow = not moment.mistake
        return _("There is a quicker way to win.") if is_slow else _("A different move wins.")
    return _say(voice, game, moment, _fault(game, moment))


def nudge(idea: Idea | None) -> str:
    """Say what kind of move to look for, without naming a point."""
    if idea in (Idea.FOUR_IGNORED, Idea.THREE_IGNORED, Idea.GAPPED_THREE):
        return _("Look for the other side’s threat.")
    if idea in (Idea.WRONG_END, Idea.COUNTER_ATTACK):
        return _("There is more than one way to block. What does each leave on the board?")
    if idea in (Idea.BUILDING, Idea.ROOM):
        return _("Look for a point that lines up with several of your stones.")
    if idea in (Idea.FOUR_WASTED, Idea.THREE_WASTED):
        return _("Not every threat helps. Look at the lines of both sides first.")
    if idea in _DEFENCES:
        return _("Look for the other side’s lines, and cut them before they grow.")
    return _("Look for a threat that leads to another.") if idea in _ATTACKS else ""


def _say(voice: Voice, game: Game, moment: Moment, sentences: list[_Forms]) -> str:
    threat, move = moment.threat, next(iter(game.moves[moment.index :]), PASS)
    facts = {
        "move": _("the pass") if move is PASS else move,
        "better": moment.instead,
        "point": moment.win and moment.win.line[0],
        "reply": moment.allowed and moment.allowed.line[0],
        "stones": threat and list_points(threat.lines[0]),
        "where": threat and where(threat.lines[0]),
        "cut": name_stones(moment.cuts[:1]),
        "joined": name_stones(moment.builds[:2]),
    }
    colour = game.colour_of(moment.index)
    return " ".join(voice.say(colour, *forms, **facts) for forms in sentences if forms)


def name_stones(lines: Lines) -> str:
    stones = tuple(stone for line in lines for stone in line)
    if len(stones) < 2:
        return list_points(stones)
    return _("{others} and {last}").format(others=list_points(stones[:-1]), last=stones[-1])


def _headline(moment: Moment) -> str:
    if moment.is_opinion and not moment.shows_missed_win:
        return _("Move {number}, {move}, was the turning point.")
    if moment.decisive and not moment.is_opinion:
        return _("Move {number}, {move}, lost the game.")
    if moment.mistake and moment.shows_missed_win:
        return _("Move {number}, {move}, missed a win.")
    if moment.shows_missed_win:
        return _("At move {number} there was a quick win.")
    if moment.win:
        return _("Move {number}, {move}, overlooked a danger.")
    return _("At move {number} there was a stronger move than {move}.")


def _fault(game: Game, moment: Moment) -> list[_Forms]:
    is_idle_pass = game.moves[moment.index] is PASS and not moment.win
    return [
        _false_five(game, moment),
        (_("A pass gives a move away."),) if is_idle_pass else _idea(moment),
        _two_threats(game, moment),
        _consequence(game, moment),
    ]


def _false_five(game: Game, moment: Moment) -> _Forms:
    """Say why a move that made a long enough line did not win."""
    run = game.rewind(moment.index + 1).near_miss()
    return (near_miss(run),) if run else ()


def _idea(moment: Moment) -> _Forms:
    if moment.idea is Idea.WRONG_END and moment.threat and moment.threat.has_gap:
        return (
            _("You saw the three and blocked it, but at the wrong point."),
            _("{name} saw the three and blocked it, but at the wrong point."),
        )
    if moment.idea:
        return _ideas()[moment.idea]
    if moment.shows_missed_win:
        return (
            _("You had a forced win, starting at {better}."),
            _("{name} had a forced win, starting at {better}."),
        )
    return ()


def _ideas() -> dict[Idea, _Forms]:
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
        Idea.THREE_WASTED: (
            _("The three at {move} leads nowhere: {other} blocks it, and gains a stone."),
        ),
        Idea.INITIATIVE: (_("{move} makes no threat, so {other} is free to attack."),),
        Idea.CROSSING_LINES: (_("{move} leaves {other}’s lines free to grow."),),
        Idea.LINE_LEFT: (_("{move} leaves {other}’s lines free to grow."),),
        Idea.BUILDING: (_("After {move}, I see too little to follow up with."),),
        Idea.ROOM: (_("{move} adds to no line that has room for five."),),
    }


def _two_threats(game: Game, moment: Moment) -> _Forms:
    """Name the points of a fork that wins next move. On the board it may be a single line."""
    if not moment.win or moment.idea not in (Idea.FORK, Idea.FORK_POINT):
        return ()
    win = moment.win
    after = game.rewind(moment.index + (not moment.shows_missed_win)).play(win.line[0])
    free = (point for point in game.rules.points() if point not in after.stones)
    ends = [point for point in free if winning_runs(game.rules, after.stones, point, win.colour)]
    text = _("That move threatens to win at {first} and at {second}.")
    return (text.format(first=ends[0], second=ends[1]),) if len(ends) > 1 else ()


def _consequence(game: Game, moment: Moment) -> _Forms:
    outcome = game.rewind(moment.index + 1).outcome
    if outcome and outcome.foul:
        return (lost_by_foul(outcome.foul.kind),)
    allowed = moment.allowed
    if allowed and moment.shows_missed_win:
        return _after_it(allowed) if allowed.type is WinType.FIVE else ()
    if moment.win and not moment.shows_missed_win:
        return _after_it(moment.win) if moment.idea in (None, *_COMPARISONS) else ()
    if moment.draws and moment.missed:
        return (_("After {move}, it is a draw with best play."),)
    if moment.attack and moment.idea in _COMPARISONS:
        return (_("{other} can then attack along the red lines."),)
    return ()


def _after_it(allowed: Win) -> _Forms:
    if allowed.type is WinType.FIVE:
        return (_("After {move}, {other} wins at once at {reply}."),)
    return (_("After {move}, {other} has a forced win from {reply}."),)


def _remedy(game: Game, moment: Moment) -> list[_Forms]:
    """Say what the better move does on the board: first to the other side, then for the player."""
    if moment.shows_missed_win:
        return []
    before = game.rewind(moment.index)
    defence = _defence(before, moment)
    attack = _attack(before, moment, is_named=bool(defence))
    if moment.draws and not moment.missed:
        return [defence, (_("With {better}, it is a draw."),)]
    if moment.holds_longer and moment.win:
        return [
            defence or attack,
            (_("It may not save the game, but {other} still has to find the win."),),
        ]
    reasons = [defence, attack] if defence or attack else [(_("{better} was the move to play."),)]
    return [*reasons, (_("It even begins a forced win."),) if moment.missed else ()]


def _defence(before: Game, moment: Moment) -> _Forms:
    blocked = blocked_by(before, moment.instead)
    if moment.threat in blocked and moment.idea in _COMPARISONS:
        if moment.cuts:
            return (_("{better} blocks it too, and keeps it away from {other}’s stones at {cut}."),)
        return (_("{better} is the better block."),)
    if blocked:
        return (_("A stone at {better} would have blocked the line."),)
    if len(moment.cuts) > 1:
        return (_("Two of {other}’s lines cross at {better}. Take that point first."),)
    if moment.cuts:
        return (_("{better} cuts {other}’s line at {cut} before it grows."),)
    return ()


def _attack(before: Game, moment: Moment, *, is_named: bool) -> _Forms:
    """If the move `is_named` by the sentence before, this one goes on from there."""
    if made := made_by(before, moment.instead, before.turn):
        if is_named:
            return (_("It also makes a threat, which {other} has to answer."),)
        more = name_stones(moment.builds[len(made.lines) : 2])
        also = _("It also lines up with {joined}.").format(joined=more) if more else ""
        return (" ".join((_("Attack with {better}."), makes(before.rules, made), also)).rstrip(),)
    if not moment.builds:
        return ()
    if is_named:
        return (_("It also lines up with {joined}."),)
    if len(moment.builds) > 1:
        return (_("{better} builds two lines at once, with {joined}. Each can become a threat."),)
    return (_("{better} lines up with {joined}, and has room to grow."),)
