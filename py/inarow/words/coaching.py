"""Puts hints, verdicts and analysis into words. An evaluation is worded as an opinion."""

from inarow.game import PASS, Colour, Game, Move, Point, Rules
from inarow.game.runs import winning_runs
from inarow.messages.findings import (
    CLEAR_LEAD,
    FIGHTING_CHANCE,
    Choice,
    Concern,
    Defences,
    Hint,
    Means,
    Result,
    Verdict,
    Win,
    WinSearch,
)
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext
from inarow.words.review import provisional
from inarow.words.rules import colour_name
from inarow.words.threats import fill, has_win, list_points, makes, plain_means


def looking() -> str:
    return _("Looking")


def hint_label(step: int) -> str:
    return (_("Hint"), _("Where?"), _("Show move"))[min(step, 2)]


def hint_text(game: Game, hint: Hint, step: int, opponent: str = "") -> str:
    """Return a hint's text: what to look for at step 1, where at step 2, and then the move.

    An opponent who has no name is called by their colour.
    """
    name = opponent or colour_name(game.rules, game.turn.other)
    if step == 1:
        return _what_to_look_for(game, hint, name)
    if step == 2:
        text = _("Look in the marked area, from {one} to {other}.")
        return text.format(one=hint.area[0], other=hint.area[1])
    return _move_and_reason(game.rules, hint, name)


def _what_to_look_for(game: Game, hint: Hint, name: str) -> str:
    rules = game.rules
    if not hint.win:
        return _danger(game, hint)
    if hint.concern is Concern.FORBIDDEN_BLOCK:
        text = _("{name} threatens to win at {point}, and you may not block there: it is a foul.")
        return text.format(name=name, point=hint.win.line[0])
    if hint.concern is Concern.OWN_WIN:
        return {
            Means.FIVE: _("You can win with this move."),
            Means.OPEN_FOUR: _("You can make an open four."),
            Means.FORK: _("You can make a fork: two threats with one move."),
            Means.FOUL: _("You can force Black into a foul."),
            Means.FOURS: _("You can win by making one four after another."),
            Means.THREATS: _("You can win by making one threat after another."),
            Means.BEST_PLAY: _("You have a forced win."),
        }[plain_means(rules, hint.win)]
    if _cannot_be_blocked(game, hint):
        return _("{name} has more than one way to win with the next move.").format(name=name)
    text = {
        Means.FIVE: _("{name} threatens to win with the next move."),
        Means.OPEN_FOUR: _("{name} threatens an open four."),
        Means.FORK: _("{name} threatens a fork: two threats with one move."),
        Means.FOUL: _("{name} threatens to force you into a foul."),
        Means.FOURS: _("{name} threatens to win by one four after another."),
    }.get(plain_means(rules, hint.win), _("{name} threatens to win by a series of threats."))
    return text.format(name=name)


def _cannot_be_blocked(game: Game, hint: Hint) -> bool:
    """Whether the other side can win at several points, and no move stops them all."""
    if not (hint.verdict.win and hint.verdict.win.means is Means.FIVE):
        return False
    free = (point for point in game.rules.points() if point not in game.stones)
    return sum(bool(winning_runs(game.rules, game.stones, p, game.turn.other)) for p in free) > 1


def _danger(game: Game, hint: Hint) -> str:
    """Say how things stand where there is no plain threat."""
    if hint.verdict.result is Result.LOSS and hint.losing:
        return _("Every move loses against best play. Look for one that sets a trap.")
    if hint.losing:
        text = ngettext(
            "Take care: {count} of your {total} moves loses.",
            "Take care: {count} of your {total} moves lose.",
            hint.losing,
        )
        return text.format(count=hint.losing, total=len(game.legal_points()))
    if hint.verdict.chance <= 1 - CLEAR_LEAD:
        return _("I see no threat yet, but your position looks hard to me. Look for a defence.")
    return _("I see nothing urgent. Look for a move that works on two lines.")


def _move_and_reason(rules: Rules, hint: Hint, name: str) -> str:
    if hint.move is PASS:
        return _("Every free point is forbidden, so pass.")
    result = hint.verdict.result
    if result is Result.WIN:
        reason = makes(rules, hint.makes) if hint.makes else _("It wins against every reply.")
        return _("Play {move}. {reason}").format(move=hint.move, reason=reason)
    if result is Result.LOSS:
        reason = _("It loses, but I find nothing better.")
    elif hint.win and hint.win.means is Means.FIVE:
        reason = _("It blocks the line.")
    elif not hint.verdict.holds:
        reason = _("The game looks lost to me, but this may hold out longest.")
    elif result is Result.DRAW:
        reason = _("With best play from there, it is a draw.")
    elif hint.win:
        reason = _("After it, I find no forced win for {name}.").format(name=name)
    else:
        reason = makes(rules, hint.makes) if hint.makes else _("It looks the most promising to me.")
    return _("I would play {move}. {reason}").format(move=hint.move, reason=reason)


def help_used(hints: int, undos: int) -> str:
    hint_count = ngettext("{count} hint", "{count} hints", hints).format(count=hints)
    undo_count = ngettext("{count} undo", "{count} undos", undos).format(count=undos)
    return _("Help used: {hints} and {undos}.").format(hints=hint_count, undos=undo_count)


def verdict_headline(point: Point, verdict: Verdict) -> str:
    return {
        Result.WIN: _("{point} wins"),
        Result.DRAW: _("{point} draws"),
        Result.LOSS: _("{point} loses"),
        None: _("{point} holds") if verdict.holds else _("{point} looks lost to me"),
    }[verdict.result].format(point=point)


def verdict_text(game: Game, verdict: Verdict) -> str:
    if verdict.win:
        return has_win(game.rules, verdict.win)
    if verdict.result:
        return _("Neither side can force a win.") if verdict.result is Result.DRAW else ""
    if not verdict.holds:  # The headline says that the move looks lost.
        doubt = _("I find no forced win for {colour}. There may still be one.")
        odds = _("I put {colour}’s chances at about {chance:.0%}.")
        own, other = (colour_name(game.rules, side) for side in (game.turn, game.turn.other))
        return f"{doubt.format(colour=other)} {odds.format(colour=own, chance=verdict.chance)}"
    text = _(
        "I find no forced win for either side. I put {colour}’s chances at about {chance:.0%}."
    )
    return text.format(colour=colour_name(game.rules, game.turn), chance=verdict.chance)


def win_search_text(game: Game, search: WinSearch) -> str:
    if search.win:
        return has_win(game.rules, search.win)
    text = {
        Result.DRAW: _("{colour} has no forced win. With best play it is a draw."),
        Result.LOSS: _("{colour} has no forced win, and loses against best play."),
    }.get(
        search.result or Result.WIN, _("I find no forced win for {colour}. There may still be one.")
    )
    return text.format(colour=colour_name(game.rules, game.turn))


def prospects(rules: Rules, turn: Colour, result: Result | None, black_chance: float) -> str:
    if result is Result.DRAW:
        return _("With best play it is a draw.")
    if result:
        winner = turn if result is Result.WIN else turn.other
        return _("{colour} has a forced win.").format(colour=colour_name(rules, winner))
    text = _("I put {colour}’s chances at about {chance:.0%}.")
    return text.format(colour=colour_name(rules, Colour.BLACK), chance=black_chance)


def result_label(result: Result) -> str:
    return {Result.WIN: _("win"), Result.DRAW: _("draw"), Result.LOSS: _("loss")}[result]


def choice_label(choice: Choice) -> str:
    return result_label(choice.result) if choice.result else percent(choice.chance)


def percent(chance: float) -> str:
    return _("{chance:.0%}").format(chance=chance)


def defences_text(game: Game, found: Defences, *, is_finished: bool, is_stopped: bool) -> str:
    """Say what the defence map shows. The best moves are named, for those who cannot see it."""
    colour, verdicts = colour_name(game.rules, game.turn), found.proven.values()
    losses = sum(verdict.result is Result.LOSS for verdict in verdicts)
    red_dot = _("A red dot is proven to lose.")
    if wins := [v.win for v in verdicts if v.win and v.result is Result.WIN]:
        text = has_win(game.rules, min(wins, key=lambda win: len(win.line)))
    elif losses == len(game.legal_points()):
        text = _("Every move loses for {colour}.") if losses else ""
    elif found.exact:
        text = _("Each point shows its result for {colour}, with best play.")
    elif not found.chances:
        text = ""
    elif max(found.chances.values()) < FIGHTING_CHANCE:
        text = _("The game looks lost to me. The moves that look least bad are {points}.")
        text = f"{red_dot} {text}" if losses else text
    elif losses:
        text = " ".join((red_dot, _("Of the other moves, I like {points} best.")))
    else:
        text = _("I find no move that loses by force. I like {points} best.")
    summary = text.format(colour=colour, points=list_points(tuple(found.chances)[:3]))
    unfinished = _("The map was stopped before it was finished.") if is_stopped else provisional()
    return " ".join(filter(None, (summary, "" if is_finished else unfinished, pick_a_point())))


def line_so_far(moves: tuple[Move, ...], length: int) -> str:
    if not moves:
        return _("Before the line")
    text = _("Step {step} of {length}: {move}")
    return text.format(step=len(moves), length=length, move=moves[-1])


def win_found(rules: Rules, win: Win) -> str:
    return fill(_("{colour} has a forced win"), rules, win)


def to_move(game: Game) -> str:
    if not game.outcome:
        return _("{colour} to move").format(colour=colour_name(game.rules, game.turn))
    if winner := game.outcome.winner:
        return _("{colour} has won").format(colour=colour_name(game.rules, winner))
    return _("It’s a draw")


def pick_a_point() -> str:
    return _("Choose a free point, and I will show what follows it.")


def editing() -> str:
    return _("Set up a position")


def editing_help(*, even: bool) -> str:
    if even:
        return _("Choose a point to place a stone, and again to take it away.")
    return _("No game of turns gives these numbers of stones, but you can still use it.")
