"""Settles a game's names, result and rule from its captions. What is in doubt stays a comment."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from inarow.game import Colour, Rule
from inarow.messages.record import Winner
from inarow.records.typed.caption import Caption
from inarow.records.typed.players import Evidence
from inarow.records.typed.tokens import Token, TokenKind, flat


class Title(NamedTuple):
    names: tuple[str, str]
    """Black's and White's."""
    winner: Winner
    rule: Rule | None

    @classmethod
    def of(cls, above: Sequence[Caption], below: Sequence[Caption]) -> "Title":
        """The names with the best evidence count. If those differ, or the results do, none does."""
        has_names_above = any(caption.facts.players.names for caption in above)
        found = [caption.facts.players for caption in (above if has_names_above else below)]
        best = max((players.evidence for players in found), default=Evidence.NONE)
        claims = {claim for players in found if players.evidence is best for claim in players.names}
        names = dict(claims) if len(dict(claims)) == len(claims) else {}
        scored = [caption.facts for caption in (*above, *below) if caption.facts.winners]
        winners = {winner for facts in scored for winner in facts.winners}
        # A score beside other names than the players' may be that of a match, or of another game.
        is_theirs = all(set(facts.players.names) <= claims for facts in scored)
        winner = winners.pop() if len(winners) == 1 and is_theirs else Winner.UNKNOWN
        black, white = (names.get(colour, "") for colour in Colour)
        return cls((black, white), winner, rule_of(above))

    def comments(self, captions: Sequence[Caption]) -> Iterator[Token]:
        """Yield the tokens of these captions that are still to be read."""
        for caption in captions:
            is_read = self._accounts_for(caption)
            for token in caption.tokens:
                if token.kind is TokenKind.RESULT:
                    if not self.winner:
                        yield token._replace(kind=TokenKind.PROSE)
                elif token.kind is TokenKind.SIZE or not is_read:
                    yield token

    def _accounts_for(self, caption: Caption) -> bool:
        """Whether the caption says nothing but what this title has."""
        facts = caption.facts
        says = {*facts.players.names, *facts.winners, facts.stated_rule} - {None}
        known = {*zip(Colour, self.names, strict=True), self.winner, self.rule}
        return bool(says) and says <= known and not (facts.has_more or _has_point(caption))


def rule_of(captions: Sequence[Caption]) -> Rule | None:
    """Return the rule that stands by itself, or else the only one that is mentioned."""
    stated = {caption.facts.stated_rule for caption in captions} - {None}
    rules = stated or {rule for caption in captions for rule in caption.facts.mentioned_rules}
    return rules.pop() if len(rules) == 1 else None


def heading(above: Sequence[Caption]) -> list[Caption]:
    """Return the lines above the names. Their rule and size hold for the games that follow."""
    best = max((caption.facts.players.evidence for caption in above), default=Evidence.NONE)
    if best is Evidence.NONE:
        return list(above)
    return list(takewhile(lambda caption: caption.facts.players.evidence < best, above))


def _has_point(caption: Caption) -> bool:
    """A name such as `k2` is shown too, in case it was meant as a move."""
    return any(token.kind is TokenKind.MOVE for token in flat(caption.text))
