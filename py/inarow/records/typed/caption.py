"""Reads one line of the words around a game's moves: its names, its result and its rule."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from inarow.game import Colour, Rule
from inarow.messages.record import Winner
from inarow.records.builder import rule_named, with_english_rules
from inarow.records.typed import players, results
from inarow.records.typed.players import Evidence, Players, is_like_a_name
from inarow.records.typed.tokens import COLOURS, Token, TokenKind, winner_of

_COLOUR: Final = "|".join(COLOURS)
_SEPARATOR: Final = re.compile(
    rf"[;|\t、]|,(?! )|(?<!\bvs)(?<![-–—])\s+(?=(?:{_COLOUR}) ?:)", re.IGNORECASE
)
_ASIDE: Final = re.compile(rf" ?[(\[](?!(?:{_COLOUR})\))([^][()]+)[)\]]", re.IGNORECASE)
_DATE_OR_TIME: Final = re.compile(r"\b(?:[0-9]+(?:[-:./][0-9]+)+|(?:19|20)[0-9]{2})\b")
_ONLY_A_RULE: Final = re.compile(r"(?:rules?\W+)?([\w-]+)(?: rules?)?\W*", re.IGNORECASE)
# Other names of rules are also plain words or surnames, as in `a standard opening by Sakata`.
_RULE_AMONG_WORDS: Final = re.compile(
    r"\b(?:caro 5\+|(?:renju|freestyle|caro|standard(?= gomoku| rule))\b)", re.IGNORECASE
)
_BEFORE_A_NUMBER: Final = re.compile(r"\D+(?=\d)")
_WORDS: Final = (TokenKind.PROSE, TokenKind.COMMENT, TokenKind.SIGN)
_LONGEST_LINE: Final = 300


class Facts(NamedTuple):
    """What one line says."""

    players: Players = Players()
    winners: frozenset[Winner] = frozenset()
    stated_rule: Rule | None = None
    """A rule that stands by itself."""
    mentioned_rules: frozenset[Rule | None] = frozenset()
    label: str = ""
    """The words before a number, such as `Game `, which other titles may repeat."""
    has_more: bool = True
    """Whether the line also says something else."""


class Caption(NamedTuple):
    """A line with no moves, or the words at either end of a line of moves."""

    tokens: list[Token]
    text: str
    facts: Facts

    @classmethod
    def of(cls, text: str, tokens: list[Token]) -> "Caption":
        """Read these tokens of the text. There must be at least one."""
        scores = [token for token in tokens if token.kind is TokenKind.RESULT]
        # A line with a fault in it gives nothing but its score.
        is_sound = all(
            token.kind in (*_WORDS, TokenKind.RESULT, TokenKind.SIZE) for token in tokens
        )
        facts = _read(_words(text, tokens)) if is_sound else Facts()
        facts = facts._replace(winners=facts.winners | set(map(winner_of, scores)))
        if scores and [colour for colour, _ in facts.players.names] == [Colour.WHITE, Colour.BLACK]:
            # In `Bo (White) - Ann (Black) 1-0`, the point may be Bo's or Black's.
            winners = facts.winners
            if winners != {Winner.NEITHER}:
                facts = facts._replace(winners=winners | {Winner.BLACK, Winner.WHITE})
        return cls(tokens, text[tokens[0].start : tokens[-1].end], facts)

    def as_comment(self) -> "Caption":
        """Return the caption as plain words, which give no names and no result."""
        start, end = self.tokens[0].start, self.tokens[-1].end
        facts = self.facts._replace(players=Players(), winners=frozenset(), has_more=True)
        return Caption([Token(TokenKind.PROSE, self.text, start, end)], self.text, facts)


def _words(text: str, tokens: list[Token]) -> str:
    """Return the line with a separator in place of its score and its size."""
    if [token.kind for token in tokens] == [TokenKind.COMMENT]:
        return tokens[0].text
    pieces, start = [], tokens[0].start
    for token in tokens:
        if token.kind not in _WORDS:
            pieces.append(text[start : token.start].strip(" ([-–—"))
            start = token.end
    pieces.append(text[start : tokens[-1].end].lstrip(" )]"))
    is_around_score = len(pieces) == 2 and any(token.kind is TokenKind.RESULT for token in tokens)
    if is_around_score and all(map(is_like_a_name, pieces)) and not results.LABEL.match(pieces[0]):
        return " - ".join(pieces)  # It is `Ann 1-0 Bo`.
    return ";".join(pieces)


@lru_cache(maxsize=256)
def _read(line: str) -> Facts:
    """Words for a result count only beside names or a label, and not in `If j10, Black wins`."""
    if len(line) > _LONGEST_LINE:
        return Facts()
    rest, winner = results.split_off(line.rstrip("; "))
    if winner:
        facts = _read_phrases(rest)
        has_names = len(facts.players.names) == 2
        if has_names or not facts.has_more or players.NUMBERING.fullmatch(rest):
            return facts._replace(winners=frozenset([winner]))
    return _read_phrases(line)


def _read_phrases(line: str) -> Facts:
    found, stated_rule, unread = Players(), None, list[str]()
    for phrase in _phrases(line):
        if not stated_rule and (stated_rule := _rule_alone(phrase)):
            continue
        rest, more = players.split_off(phrase)
        is_event = more.evidence is Evidence.DASH and any(_rules(name) for _, name in more.names)
        if is_event or more.evidence < found.evidence:
            rest = phrase
        elif more.evidence > found.evidence:
            unread += (name for _, name in found.names)
            found = more
        else:
            found = found._replace(names=found.names + more.names)
        if re.search(r"\w", rest) and not results.LABEL.fullmatch(rest.strip(" :=")):
            unread.append(rest)
    label = _BEFORE_A_NUMBER.match(line) if unread else None
    return Facts(
        players=found,
        stated_rule=stated_rule,
        mentioned_rules=frozenset(rule for phrase in unread for rule in _rules(phrase)),
        label=label[0] if label else "",
        has_more=bool(unread),
    )


def _phrases(line: str) -> list[str]:
    """Split a line at its punctuation, around dates, and around brackets that hold no colour."""
    bare = _DATE_OR_TIME.sub(r";\g<0>;", _ASIDE.sub("", line))
    parts = [*_SEPARATOR.split(bare), *_ASIDE.findall(line)]
    phrases = (phrase.strip() for part in parts for phrase in _split_at_commas(part.strip(" ,")))
    return list(filter(None, phrases))


def _split_at_commas(text: str) -> list[str]:
    """A comma may follow a surname, if it does so in each name: `Ek, Ann - Li, Bo`."""
    pieces = text.split(", ")
    for start in range(len(pieces)):
        for count in (2, 1):
            end = start + count + 1
            joined = ", ".join(pieces[start:end])
            names = [name for _, name in players.split_off(joined)[1].names]
            if len(names) == count and all(map(_has_surname_first, names)):
                return [*pieces[:start], joined, *pieces[end:]]
    return pieces


def _has_surname_first(name: str) -> bool:
    return name.count(",") == 1 and is_like_a_name(name) and not _rules(name)


def _rule_alone(phrase: str) -> Rule | None:
    text = with_english_rules(phrase).strip().lower().replace("caro 5+", "caro-plus")
    found = _ONLY_A_RULE.fullmatch(text)
    return rule_named(found[1]) if found and not found[1].isdigit() else None


def _rules(text: str) -> list[Rule | None]:
    return list(map(rule_named, _RULE_AMONG_WORDS.findall(with_english_rules(text))))
