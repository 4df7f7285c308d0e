"""Finds the rule and the players' names in the words that come before a game's moves."""

import re
from typing import Final

from inarow.game import Colour, Rule
from inarow.records.builder import rule_named, with_english_rules
from inarow.records.typed.tokens import COLOURS

_SEPARATOR: Final = re.compile(rf"[,;|\t、]|\s+(?=(?:{'|'.join(COLOURS)}) ?:)", re.IGNORECASE)
_COLOUR_FIRST: Final = re.compile(r"(?P<colour>\w+) ?[:=] ?(?P<name>.+)")
_NAME_FIRST: Final = re.compile(r"(?P<name>.+?) ?\((?P<colour>\w+)\)?")
_VERSUS: Final = re.compile(r" (?:vs\.?|v\.?|versus|VS|Vs\.?) ")
_DASH: Final = re.compile(" [-–—] ")
_NAME: Final = re.compile(r"[^\W\d_]+(?:[ .'’-]{1,2}[^\W\d_]+){0,3}\.?")
_ONLY_A_RULE: Final = re.compile(r"(?:rules?\W+)?([\w-]+)(?: rules?)?\W*", re.IGNORECASE)
# Other names of rules are also plain words or surnames, as in `a standard opening by Sakata`.
_RULE_AMONG_WORDS: Final = re.compile(
    r"\b(?:caro 5\+|(?:renju|freestyle|caro|standard(?= gomoku| rule))\b)", re.IGNORECASE
)
_IN_BRACKETS: Final = re.compile(r"\(([^()]+)\)")
_LONGEST_LINE: Final = 300


class Title:
    """Gathers what the lines of a title say.

    >>> title = Title()
    >>> title.take("Renju, round 3"), title.take("Ann vs Bo")
    (False, True)
    >>> str(title.rule), title.names
    ('renju', ('Ann', 'Bo'))
    """

    def __init__(self) -> None:
        self._names: dict[Colour, str] = {}
        self._stated_rule: Rule | None = None
        self._mentioned_rules: set[Rule | None] = set()

    @property
    def names(self) -> tuple[str, str]:
        return self._names.get(Colour.BLACK, ""), self._names.get(Colour.WHITE, "")

    @property
    def rule(self) -> Rule | None:
        """The rule that stands by itself, or else the only one that is mentioned."""
        if self._stated_rule or len(self._mentioned_rules) != 1:
            return self._stated_rule
        return next(iter(self._mentioned_rules))

    def take(self, line: str) -> bool:
        """Read a line, and return whether it has nothing but names and the rule."""
        if len(line) > _LONGEST_LINE:
            return False
        line = _IN_BRACKETS.sub(_rule_set_apart, line)
        parts = filter(None, map(str.strip, _SEPARATOR.split(line)))
        unread = [part for part in parts if not (self._take_rule(part) or self._take_names(part))]
        for part in unread:
            heading, colon, players = part.rpartition(": ")
            has_players = colon and len(_players(players)) > 1 and self._take_names(players)
            self._mentioned_rules.update(_rules_among(heading if has_players else part))
        return not unread

    def _take_rule(self, text: str) -> bool:
        found = _ONLY_A_RULE.fullmatch(with_english_rules(text).strip())
        if self._stated_rule or not found or found[1].isdigit():
            return False
        self._stated_rule = rule_named(found[1])
        return bool(self._stated_rule)

    def _take_names(self, text: str) -> bool:
        """Of two names with no colours, the first is Black's."""
        players = _players(text)
        names: dict[Colour, str] = {}
        for player, usual in zip(players, Colour, strict=False):
            found = _COLOUR_FIRST.fullmatch(player) or _NAME_FIRST.fullmatch(player)
            if found and (colour := COLOURS.get(found["colour"].casefold())):
                names[colour] = found["name"]
            elif len(players) == 2 and ":" not in player:
                names[usual] = player
        if len(names) != len(players) or names.keys() & self._names.keys():
            return False
        if any(name.islower() and " " in name for name in names.values()):
            return False  # It is a remark, such as `Black: to play`.
        self._names |= names
        return True


def _players(text: str) -> list[str]:
    """A dash joins many things, so it parts two players only if both are written as names are."""
    sides = _DASH.split(text)
    return sides if len(sides) == 2 and all(map(_is_like_a_name, sides)) else _VERSUS.split(text)


def _is_like_a_name(text: str) -> bool:
    name = found["name"] if (found := _NAME_FIRST.fullmatch(text)) else text
    is_plain_word = any(word.islower() for word in name.split()) or name.casefold() in COLOURS
    return bool(_NAME.fullmatch(name)) and not (is_plain_word or _rules_among(name))


def _rules_among(text: str) -> list[Rule | None]:
    return list(map(rule_named, _RULE_AMONG_WORDS.findall(with_english_rules(text))))


def _rule_set_apart(brackets: re.Match[str]) -> str:
    is_rule = _RULE_AMONG_WORDS.fullmatch(with_english_rules(brackets[1]).strip())
    return f",{brackets[1]}," if is_rule else brackets[0]
