"""The list of games, and sharing one."""

from inarow.game import Colour, Rules
from inarow.messages.record import Winner
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext
from inarow.words.rules import colour_name


def players(black: str, white: str) -> str:
    return _("{black} – {white}").format(black=black, white=white)


def standing(rules: Rules, winner: Winner, own: Colour | None, actor: Colour) -> str:
    """`own` is the reader's colour, if they played only one."""
    if winner is Winner.NEITHER:
        return _("Draw")
    if winner is Winner.UNKNOWN:
        return _("Your move") if actor is own else _("Unfinished")
    if own:
        return _("You won") if Colour(winner) is own else _("You lost")
    return _("{colour} won").format(colour=colour_name(rules, Colour(winner)))


def count(found: int, unreadable: int, *, complete: bool, searching: bool) -> str:
    if not complete:
        return _("Counting your games…")
    text = ngettext("{count:,} game.", "{count:,} games.", found).format(count=found)
    if not found:
        text = _("No game matches.") if searching else _("Every game that you play is kept here.")
    return f"{text} {_unreadable(unreadable)}".strip()


def _unreadable(games: int) -> str:
    text = ngettext(
        "{count:,} other game cannot be read.", "{count:,} other games cannot be read.", games
    )
    return text.format(count=games) if games else ""


def copied(*, done: bool) -> str:
    return _("Link copied.") if done else _("It could not be copied. Select the link and copy it.")


def moves_copied() -> str:
    return _("Moves copied.")


def too_long_for_qr() -> str:
    return _("This link is too long for a QR code.")


def code_copied() -> str:
    return _("Code copied. Paste it into your page’s HTML.")
