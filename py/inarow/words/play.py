"""The players, and how their game stands."""

from inarow.game import TIC_TAC_TOE, Colour, Point, Rules
from inarow.game.actions import Ending, Reason
from inarow.messages.opponent import Opponent
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext
from inarow.words.rules import colour_name


def opponent_name(opponent: Opponent) -> str:
    return {
        Opponent.FRIEND: _("A friend"),
        Opponent.DISTANT: _("Play by link"),
        Opponent.CLASSIC: _("Classic"),
        Opponent.LEVEL_1: _("Duckling"),
        Opponent.LEVEL_2: _("Rabbit"),
        Opponent.LEVEL_3: _("Cat"),
        Opponent.LEVEL_4: _("Fox"),
        Opponent.LEVEL_5: _("Owl"),
        Opponent.LEVEL_6: _("Wolf"),
        Opponent.LEVEL_7: _("Tiger"),
        Opponent.LEVEL_8: _("Dragon"),
    }[opponent]


def opponent_choice(opponent: Opponent, rules: Rules) -> str:
    """The opponent's entry in the list to pick from."""
    name = opponent_name(opponent)
    if opponent.level and rules != TIC_TAC_TOE:
        return _("Level {level}: {name}").format(level=opponent.level, name=name)
    return name


def default_name(seat: int, opponent: Opponent) -> str:
    if opponent is Opponent.FRIEND:
        return _("Player {number}").format(number=seat + 1)
    return _("Friend") if seat else _("You")


def turn(name: str | None) -> str:
    """If there is no name, the sentence speaks to the reader."""
    return _("{name}’s turn").format(name=name) if name else _("Your turn")


def ended(ending: Ending, loser: str | None) -> str:
    """Say how a game ended off the board. If the loser has no name, it is the reader."""
    if ending.reason is Reason.RECORDED:
        return _("That is the result in the game’s record.")
    if not ending.loser:
        return _("Both players agreed to it.")
    if ending.reason is Reason.TIME:
        text = _("{name} ran out of time.") if loser else _("You ran out of time.")
    else:
        text = _("{name} resigned.") if loser else _("You resigned.")
    return text.format(name=loser)


def thinking(name: str) -> str:
    return _("{name} is thinking").format(name=name)


def won(name: str | None) -> str:
    """If there is no name, the sentence speaks to the reader."""
    return _("{name} wins!").format(name=name) if name else _("You win!")


def drawn() -> str:
    return _("It’s a draw")


def passed(rules: Rules, colour: Colour) -> str:
    return _("{colour} passed.").format(colour=colour_name(rules, colour))


def both_passed() -> str:
    return _("Both players passed.")


def cell(rules: Rules, point: Point, stone: Colour | None, *, last: bool, foul: bool) -> str:
    """What a screen reader says of one cell."""
    if stone is None:
        return _("{point}, forbidden").format(point=point) if foul else str(point)
    text = _("{point}, {colour}, last move") if last else _("{point}, {colour}")
    return text.format(point=point, colour=colour_name(rules, stone))


def seconds(count: int) -> str:
    return ngettext("{count} second", "{count} seconds", count).format(count=count)


def confirm_taps(choice: str) -> str:
    return {"small": _("On small cells"), "always": _("Always"), "never": _("Never")}[choice]


def games_waiting(count: int) -> str:
    text = ngettext("{count:,} game waits for you.", "{count:,} games wait for you.", count)
    return text.format(count=count)
