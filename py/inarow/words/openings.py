"""Fair openings: their names, and a sentence for each step."""

from inarow.game import GOMOKU, Colour
from inarow.game.actions import Pick
from inarow.game.contest import Contest
from inarow.game.named_openings import NAMED_OPENINGS, NamedOpening
from inarow.game.openings import RESERVED, Opening, Step
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name


def opening_name(opening: Opening) -> str:
    return {
        Opening.FREE: _("Free"),
        Opening.PRO: _("Pro"),
        Opening.LONG_PRO: _("Long Pro"),
        Opening.SWAP: _("Swap"),
        Opening.SWAP2: _("Swap2"),
    }[opening]


def title(opening: NamedOpening) -> str:
    """Return the code and the name of one of the 26 openings, as in “D4 Kagetsu”."""
    # Translators: these are the Japanese names of the 26 Renju openings, D1 to D13 and I1 to I13.
    names = (
        *(_("Kansei"), _("Keigetsu"), _("Sosei"), _("Kagetsu"), _("Zangetsu")),
        *(_("Ugetsu"), _("Kinsei"), _("Shōgetsu"), _("Kyūgetsu")),
        *(_("Shingetsu"), _("Zuisei"), _("Sangetsu"), _("Yūsei")),
        *(_("Chōsei"), _("Kyōgetsu"), _("Kōsei"), _("Suigetsu"), _("Ryūsei")),
        *(_("Ungetsu"), _("Hogetsu"), _("Rangetsu"), _("Gingetsu")),
        *(_("Myōjō"), _("Shagetsu"), _("Meigetsu"), _("Suisei")),
    )
    return f"{opening} {names[NAMED_OPENINGS.index(opening)]}"


def explanation(opening: Opening) -> str:
    return {
        Opening.FREE: _("Play anywhere. Black has the advantage."),
        Opening.PRO: _("Black starts in the centre, and must play the next stone far from it."),
        Opening.LONG_PRO: _("As in Pro, but Black’s second stone goes one step further out."),
        Opening.SWAP: _("One player places three stones, and the other picks a colour."),
        Opening.SWAP2: _("As in Swap, but the second player may add two stones and pass the pick."),
    }[opening]


def guide(contest: Contest) -> str:
    """What the player who acts next has to do, if it is anything but an ordinary move."""
    count = len(contest.game.moves)
    match contest.step:
        case Step.CENTRE:
            return _("The first stone goes in the centre.")
        case Step.OUTSIDE:
            text = _("This stone must go outside the central {side}×{side} square.")
            return text.format(side=2 * RESERVED[contest.opening] + 1)
        case Step.PLACE:
            return (
                _("Place three stones that favour neither side: the other player picks a colour."),
                _("Now place a white stone."),
                _("Now a second black stone. Then the other player picks a colour."),
                _("Add a white stone, and then a black one."),
                _("Now the black stone. Then the other player picks a colour."),
            )[count]
        case Step.PICK if Pick.MORE in contest.choices:
            return _("Pick a colour, or add two stones and pass the pick. White moves next.")
        case Step.PICK:
            return _("Pick the colour that you prefer. White moves next.")
    return ""


def settled(colour: Colour, name: str | None) -> str:
    """If there is no name, the sentence speaks to the reader."""
    text = _("{name} plays {colour}.") if name else _("You play {colour}.")
    return text.format(name=name, colour=colour_name(GOMOKU, colour))
