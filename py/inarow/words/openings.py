"""Fair openings: their names, and sentences for what is to be done and what was decided."""

from inarow.game import Game, Move
from inarow.game.actions import Declaration, FifthOffer, Pick, RecordedSwap
from inarow.game.contest import Contest
from inarow.game.named_openings import (
    NAMED_OPENINGS,
    NamedOpening,
    named_opening,
    uses_opening_names,
)
from inarow.game.openings import Opening
from inarow.game.setup import EMPTY_BOARD
from inarow.words.catalogue import gettext as _


def opening_name(opening: Opening) -> str:
    return {
        Opening.FREE: _("Free"),
        Opening.PRO: _("Pro"),
        Opening.LONG_PRO: _("Long Pro"),
        Opening.SWAP: _("Swap"),
        Opening.SWAP2: _("Swap2"),
        Opening.TARAGUCHI: _("Taraguchi-10"),
        Opening.SOOSORV: _("Soosõrv-8"),
        Opening.RECORDED: _("As recorded"),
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


def name_of(game: Game) -> str:
    """Return the title of the game's opening, or an empty string if it has none."""
    is_named = game.start == EMPTY_BOARD and uses_opening_names(game.rules)
    opening = named_opening(game.rules, game.moves) if is_named else None
    return title(opening) if opening else ""


def explanation(opening: Opening) -> str:
    return {
        Opening.FREE: _("Play anywhere. Black has the advantage."),
        Opening.PRO: _("Black starts in the centre, and must play the next stone far from it."),
        Opening.LONG_PRO: _("As in Pro, but Black’s second stone goes one step further out."),
        Opening.SWAP: _("One player places three stones, and the other picks a colour."),
        Opening.SWAP2: _("As in Swap, but the second player may add two stones and pass the pick."),
        Opening.TARAGUCHI: _(
            "The first five stones go near the centre, and each may be answered by a swap. "
            "Black may instead offer ten fifth moves, and White selects one."
        ),
        Opening.SOOSORV: _(
            "Three stones, then a swap. White plays and declares up to eight fifth moves, then "
            "another swap. Black offers that many, and White selects one."
        ),
        Opening.RECORDED: _("The swaps and offers are those that the game’s record gives."),
    }[opening]


def swapped() -> str:
    return _("The players swapped colours.")


def decided(contest: Contest) -> str:
    """Tell what has been decided since the last move."""
    sentences: list[str] = []
    for index, action in enumerate(contest.actions if contest.decisions else ()):
        if isinstance(action, Move):
            sentences.clear()
        elif index in contest.swaps:
            sentences.append(swapped())
        elif action in (Pick.BLACK, Pick.WHITE) or isinstance(action, RecordedSwap):
            sentences.append(_("There was no swap."))
        elif action is Pick.MORE:
            sentences.append(_("The second player chose to add two stones."))
        elif isinstance(action, Declaration):
            sentences.append(_("Fifth moves declared: {count}.").format(count=action.count))
        elif isinstance(action, FifthOffer) and action.point == contest.offers[0]:
            offers = ", ".join(map(str, contest.offers))
            sentences.append(_("Fifth moves offered: {points}.").format(points=offers))
    return " ".join(sentences)
