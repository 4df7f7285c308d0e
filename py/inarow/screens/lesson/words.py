"""The sentences that only a lesson says."""

from inarow.game import Colour, Game, Point, Rules
from inarow.game.threats import Threat
from inarow.lessons import patterns
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name
from inarow.words.threats import makes


def you_play(rules: Rules, colour: Colour) -> str:
    return _("You play {colour}").format(colour=colour_name(rules, colour))


def progress(step: int, steps: int) -> str:
    return _("Step {step} of {steps}").format(step=step, steps=steps)


def well_done(count: int) -> str:
    """Return a word of praise. Successive counts give different ones."""
    cheers = _("Well done!"), _("That’s it!"), _("Exactly!"), _("Very good!")
    return cheers[count % len(cheers)]


def good_move() -> str:
    return _("Good move!")


def your_own_way() -> str:
    return _("You found a way of your own.")


def game_went(point: Point) -> str:
    return _("Your move keeps the lead too. In the game, Black played {point}.").format(point=point)


def lead_slips() -> str:
    return _("I think that lets White back into the game.")


def open_twos(game: Game, colour: Colour) -> str:
    """List a side's open twos, for a learner who cannot see them drawn."""
    twos = ", ".join(f"{one} {other}" for one, other in patterns.open_twos(game, colour))
    text = _("Open twos of {colour}: {twos}.") if twos else ""
    return text.format(colour=colour_name(game.rules, colour), twos=twos)


def your_move(game: Game) -> str:
    text = _("{colour} played {point}. Your move.")
    return text.format(colour=colour_name(game.rules, game.turn.other), point=game.last_move)


def keep_going(*, to_win: bool) -> str:
    return _("Keep going until you win.") if to_win else _("Check for threats before you move.")


def answer(point: Point) -> str:
    return _("Try {point}. It has a green tick.").format(point=point)


def not_quite() -> str:
    return _("Not quite.")


def loses(point: Point) -> str:
    return _("Oops! {point} loses.").format(point=point)


def only_draws(rules: Rules, colour: Colour, reply: Point) -> str:
    text = _("{colour} answers at {point}, and can hold the draw.")
    return text.format(colour=colour_name(rules, colour), point=reply)


def no_win_found(rules: Rules, colour: Colour, reply: Point) -> str:
    text = _("{colour} answers at {point}, and then I find no win for you.")
    return text.format(colour=colour_name(rules, colour), point=reply)


def makes_instead(rules: Rules, made: Threat | None) -> str:
    return makes(rules, made) if made else _("That move makes no threat.")


def no_win_yet(rules: Rules) -> str:
    if rules.is_five_in_a_row:
        return _("That does not make five in a row.")
    return _("That does not finish a line.")


def finished() -> str:
    return _("Lesson complete!")


def next_lesson(title: str) -> str:
    return _("Next: {title}").format(title=title)


def placed(count: int, total: int) -> str:
    return _("{count} of {total} solved").format(count=count, total=total)
