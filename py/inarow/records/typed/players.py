"""Finds the players' names in a phrase such as `Ann vs Bo` or `White: Bo`."""

import re
from enum import IntEnum, auto
from typing import Final, NamedTuple

from inarow.game import Colour
from inarow.records.typed.tokens import COLOURS

NUMBERING: Final = re.compile(
    r"(?:.*\s)?[第제#]?(?:[0-9]+[.):]?|[0-9一二三四五六七八九十]+[국局盤盘轮輪]):?\s+"
)
"""This matches such as `1. `, `Game 2: ` and `1국 `."""
_COLOUR_FIRST: Final = re.compile(r"(?P<colour>\w+) ?[:=] ?(?P<name>.+)")
_NAME_FIRST: Final = re.compile(r"(?P<name>.+?) ?\((?P<colour>\w+)\)")
_COLOUR_AS_A_WORD: Final = re.compile(r"(?P<colour>\w+) (?P<name>.+)")
_VERSUS: Final = re.compile(
    r"(?<![A-Za-z0-9])(?:[vV][sS]\.?|versus)(?![A-Za-z0-9])| (?:v\.?|[對对対]|대) "
)
_DASH: Final = re.compile(" [-–—] ")
_BEFORE_A_COLON: Final = re.compile(r"(\w*) ?:(?![0-9]) ?")
_NAME: Final = re.compile(r"[^\W\d_]+(?:[ .,'’-]{1,2}[^\W\d_]+){0,3}\.?")


class Evidence(IntEnum):
    """What shows that some words are the players' names, from the weakest to the strongest."""

    NONE = auto()
    DASH = auto()
    VERSUS = auto()
    COLOURS = auto()


class Players(NamedTuple):
    names: tuple[tuple[Colour, str], ...] = ()
    """These are in the order in which they are written."""
    evidence: Evidence = Evidence.NONE


def split_off(phrase: str) -> tuple[str, Players]:
    """Return what the phrase has besides names, and the names. With no colours, Black's is first.

    >>> rest, players = split_off("Game 2: White Bo - Black Ann")
    >>> rest, [f"{colour} {name}" for colour, name in players.names]
    ('Game 2:', ['white Bo', 'black Ann'])
    """
    for joiner, evidence in ((_VERSUS, Evidence.VERSUS), (_DASH, Evidence.DASH)):
        if len(sides := joiner.split(phrase)) == 2:
            before, first = _without_heading(sides[0].strip())
            second, *after = _DASH.split(sides[1].strip(" :"))
            if players := _pair(first, second, evidence):
                return " ".join([before, *after]).strip(), players
            break
    heading, player = _without_heading(phrase)
    colour, name = _with_colour(player)
    if colour and not _is_a_remark(name):
        return heading, Players(((colour, name),), Evidence.COLOURS)
    return phrase, Players()


def is_like_a_name(text: str) -> bool:
    is_plain_word = any(word.islower() for word in text.split()) or text.casefold() in COLOURS
    return bool(_NAME.fullmatch(text)) and not is_plain_word


def _without_heading(side: str) -> tuple[str, str]:
    """Part `Cup: Ann`, `Final - Ann` or `1. Ann` before the name."""
    if _with_colour(side, (_COLOUR_FIRST,))[0]:
        return "", side
    starts = [found.end() for found in _DASH.finditer(side)]
    starts += (
        found.start() if found[1].casefold() in COLOURS else found.end()
        for found in _BEFORE_A_COLON.finditer(side)
    )
    if numbering := NUMBERING.match(side):
        starts.append(numbering.end())
    start = max(starts, default=0)
    return side[:start].strip(), side[start:]


def _pair(first: str, second: str, evidence: Evidence) -> Players | None:
    """A dash joins many things, so it parts two players only if both are written as names are."""
    sides = [_with_colour(first), _with_colour(second)]
    if not any(colour for colour, _ in sides):
        # A colour may also be a surname, as in `백 승호`, so both sides must have one.
        worded = [_with_colour(side, (_COLOUR_AS_A_WORD,)) for side in (first, second)]
        if {colour for colour, name in worded if not name.islower()} == set(Colour):
            sides = worded
    (colour, name), (other_colour, other_name) = sides
    if (colour and colour is other_colour) or any(map(_is_a_remark, (name, other_name))):
        return None
    if {COLOURS.get(side.casefold()) for side in (first, second)} == set(Colour):
        return None  # It is `Black vs White`.
    is_vague = evidence is Evidence.DASH and not (colour and other_colour)
    if is_vague and (":" in first or not (is_like_a_name(name) and is_like_a_name(other_name))):
        return None
    if colour or other_colour:
        evidence = Evidence.COLOURS
    colour = colour or (other_colour or Colour.WHITE).other
    return Players(((colour, name), (colour.other, other_name)), evidence)


def _with_colour(
    player: str, forms: tuple[re.Pattern[str], ...] = (_COLOUR_FIRST, _NAME_FIRST)
) -> tuple[Colour | None, str]:
    for form in forms:
        if (found := form.fullmatch(player)) and (
            colour := COLOURS.get(found["colour"].casefold())
        ):
            return colour, found["name"]
    return None, player


def _is_a_remark(name: str) -> bool:
    """Whether these words, as those of `Black: to play`, cannot be a name."""
    return not name or ": " in name or (name.islower() and " " in name)
