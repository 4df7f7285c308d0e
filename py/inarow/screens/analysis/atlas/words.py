"""Puts the atlas's numbers into words. None of them is proven, so none says “wins”."""

from inarow.game import Colour
from inarow.screens.analysis.atlas.book import RENJU, Assessment, Fifths
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name


def renju_title() -> str:
    return _("Atlas: Renju openings")


def swap2_title() -> str:
    return _("Atlas: Swap2 starts")


def assessment(black_chance: int) -> str:
    return {
        Assessment.BLACK_WINS: _("Black should win"),
        Assessment.BLACK_BETTER: _("Black is better"),
        Assessment.LEVEL: _("About level"),
        Assessment.WHITE_BETTER: _("White is better"),
        Assessment.WHITE_WINS: _("White should win"),
    }[Assessment.of(black_chance)]


def odds(black_chance: int) -> str:
    text = _("I put {colour}’s chances at about {chance:.0%}.")
    return text.format(colour=colour_name(RENJU, Colour.BLACK), chance=black_chance / 100)


def opinion(nodes: list[int]) -> str:
    """Say whose opinion it is, and how long each search was: one length, or the range of all."""
    lengths = "–".join(_("{count:,}").format(count=count) for count in nodes)
    text = _("This is the engine’s opinion, not a proof. Nodes for each position: {nodes}.")
    return text.format(nodes=lengths)


def about_openings() -> str:
    return _("Each verdict is for best play, with no swaps or offers.")


def about_starts() -> str:
    return _("Level starts under the standard rule. No two have the same shape.")


def about_labels() -> str:
    return _("A move’s label is its player’s chance after it.")


def about_fourths() -> str:
    return _("Fourth moves, Black’s choice in Taraguchi-10, and the chances after the best fifth")


def about_fifths() -> str:
    return _("The best fifth moves, in order. No two are symmetric.")


def not_in_atlas() -> str:
    return _("This position is not in the atlas.")


def fifth_rank(rank: int) -> str:
    return _("This is number {rank} of the ten best fifth moves.").format(rank=rank)


def taraguchi_choice(*, offers_ten: bool) -> str:
    return _("Offer ten") if offers_ten else _("Swap colours")


def advice(fifths: Fifths) -> str:
    """Say what to do after the fourth move, with a line for each opening rule."""
    taraguchi = (
        _("Taraguchi-10: Black should offer these ten.")
        if fifths.offers_ten
        else _("Taraguchi-10: Black should swap, since the tenth offer has only {chance:.0%}.")
    ).format(chance=min(fifths.chances.values()) / 100)
    declare = _("Soosõrv-8: White should declare {count}.").format(count=fifths.declaration)
    if fifths.most_for_black:
        pick = _("The opponent should take Black if the number is at most {count}.")
    else:
        pick = _("The opponent should take White at any number.")
    return f"{taraguchi}\n{declare} {pick.format(count=fifths.most_for_black)}"
