"""Shares out the lines of words between two games: some end one, and the rest head the other."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from inarow.records.typed.caption import Caption


class Layout(NamedTuple):
    """Where a file puts its names and results, as its first and last lines show.

    Unless those show otherwise, names stand above the moves, and a result by itself below them.
    """

    names_above: bool
    names_below: bool
    result_above: bool
    """Whether a result comes first of all. One that follows a title belongs to that title."""
    result_below: bool
    labels: frozenset[str]
    """Those of the first title, such as `Game `."""

    @classmethod
    def of(cls, top: Sequence[Caption], bottom: Sequence[Caption]) -> "Layout":
        """`top` has the lines before the file's first move, and `bottom` those after its last."""
        first = next((line.facts for line in top if _has_facts(line)), None)
        result_above = bool(first and not first.players.names)
        names_below = any(line.facts.players.names for line in bottom)
        return cls(
            names_above=not names_below or any(line.facts.players.names for line in top),
            names_below=names_below,
            result_above=result_above,
            result_below=not result_above or any(line.facts.winners for line in bottom),
            labels=frozenset(line.facts.label for line in top) - {""},
        )

    def share(
        self, lines: list[Caption], spacing: Sequence[int]
    ) -> tuple[list[Caption], list[Caption]]:
        """Return the lines that end the earlier game, and those that head the later one.

        `spacing` counts the line breaks before each line, and after the last. The games part where
        it is widest, if that fits the layout. A line that could go to either becomes a comment.
        """
        most = max(spacing)
        widest = [cut for cut, breaks in enumerate(spacing) if breaks == most]
        allowed = self._cuts(lines)
        # Lines that stand apart from both games go by the layout only if it is the usual one.
        if most > 1 and len(widest) > 1:
            if self.names_below or self.result_above:
                allowed = widest
            elif widest == [0, len(lines)]:
                widest = list(allowed)
        facts_before = [0, *accumulate(map(_has_facts, lines))]
        fitting = {facts_before[cut] for cut in allowed}
        cuts = [cut for cut in widest if facts_before[cut] in fitting] or [*widest, *allowed]
        start, end = min(cuts), max(cuts)
        doubted = [line.as_comment() if _has_facts(line) else line for line in lines[start:end]]
        return lines[:start], doubted + lines[end:]

    def _cuts(self, lines: list[Caption]) -> Sequence[int]:
        """Return each index at which the layout lets the later game begin."""
        if self.names_above and self.names_below:
            return range(len(lines) + 1)
        start = 0
        if self.names_below:
            start = max(
                (i for i, line in enumerate(lines, 1) if line.facts.players.names), default=0
            )
        after_result = start
        for index, line in enumerate(lines[start:], start + 1):
            if line.facts.players.names or line.facts.label in self.labels:
                break
            if line.facts.winners:
                after_result = index
        if self.result_above and self.result_below:
            return range(start, after_result + 1)
        return [start if self.result_above else after_result]


def _has_facts(line: Caption) -> bool:
    return bool(line.facts.players.names or line.facts.winners)
