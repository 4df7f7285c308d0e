"""The swaps and offers of a record's opening: reading them, and fitting them to its moves."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Final

from inarow.game import Game, Move, Point
from inarow.game.actions import Decision, Declaration, FifthOffer, Pick, RecordedSwap
from inarow.game.contest import Contest
from inarow.game.openings import Opening, OpeningError, StepKind
from inarow.messages.record import Caveat, Record, RecordDoubt

_NAMES: Final = {
    Opening.TARAGUCHI: r"taraguchi\W*10",
    Opening.SOOSORV: r"soos[oõy]rv\W*8",
    Opening.SWAP2: r"swap\W*2",
    Opening.SWAP: "swap$",
    Opening.LONG_PRO: r"long\W*pro",
    Opening.PRO: "pro$",
}
_NAME: Final = re.compile("|".join(rf"\b({name})\b" for name in _NAMES.values()), re.IGNORECASE)
_CHANCES: Final = {1: (3,), 2: (3, 4), 3: (1, 2, 3), 4: (1, 2, 3, 4), 5: (1, 2, 3, 4, 5)}
"""The moves after which Renju's rules allow a swap, by how many such chances a game had."""


def opening_named(text: str) -> Opening:
    """Return the opening rule that a text names, or else the free opening."""
    found = _NAME.search(text)
    return list(_NAMES)[found.lastindex - 1] if found and found.lastindex else Opening.FREE


def swaps_of(marks: Sequence[bool]) -> list[RecordedSwap]:
    """Place a Renju game's answers to its chances to swap. If they fit no rule, return none."""
    return list(map(RecordedSwap, _CHANCES.get(len(marks), ()), marks))


def in_order(swaps: Iterable[RecordedSwap], offers: Iterable[Point]) -> tuple[Decision, ...]:
    """Return swaps and offers in the order of play. The offers come just before move 5."""
    decisions: list[Decision] = [*swaps, *map(FifthOffer, dict.fromkeys(offers))]
    return tuple(sorted(decisions, key=lambda d: d.after if isinstance(d, RecordedSwap) else 4.5))


def fitted(record: Record, game: Game) -> Record:
    """Return the record with an opening that its main line, `game`, is known to follow.

    That is the rule that the record names, if the swaps and offers make a whole opening under it.
    Otherwise they are kept as they were given. Any that cannot be are reported.
    """
    if record.opening is Opening.FREE and not record.decisions:
        return record
    with suppress(OpeningError):
        Contest.checked(game, record.opening, record.decisions)
        return record
    swaps = [each for each in record.decisions if isinstance(each, RecordedSwap)]
    given = [each.point for each in record.decisions if isinstance(each, FifthOffer)]
    # Some records list only the offers that were not played.
    played = [move for move in game.moves[4:5] if isinstance(move, Point) and move not in given]
    offers = given and given + played
    with suppress(OpeningError):
        return replace(record, decisions=_by_the_rule(game, record.opening, swaps, offers))
    caveats = list(record.caveats)
    swaps = swaps if _can_keep(game, swaps) else []
    if len(swaps) + len(given) < len(record.decisions):
        caveats.append(Caveat(RecordDoubt.SWAPS))
    if given and not _can_keep(game, in_order((), offers)):
        caveats.append(Caveat(RecordDoubt.OFFERS, tuple(map(str, given))))
        offers = []
    kept = in_order(swaps, offers)
    opening = Opening.RECORDED if kept else Opening.FREE
    return replace(record, opening=opening, decisions=kept, caveats=tuple(caveats))


def _can_keep(game: Game, decisions: Sequence[Decision]) -> bool:
    try:
        Contest.checked(game, Opening.RECORDED, decisions)
    except OpeningError:
        return False
    return True


def _by_the_rule(
    game: Game, opening: Opening, swaps: Sequence[RecordedSwap], offers: Sequence[Point]
) -> tuple[Decision, ...]:
    """Return the decisions that the rule asks for. Raises OpeningError unless each is given."""
    contest, answers = Contest(game.rewind(0), opening), {s.after: s.swapped for s in swaps}
    while step := contest.opening_step:
        count = len(contest.game.moves)
        action: Decision | Move
        if Pick.TEN in step.choices and offers and not answers.pop(count, False):
            action = Pick.TEN
        elif step.kind is StepKind.PICK and count in answers:
            action = Pick(step.by.other if answers.pop(count) else step.by)
        elif Pick.MORE in step.choices:
            action = Pick.MORE
        elif step.kind is StepKind.DECLARE:
            action = Declaration(len(offers))
        elif step.kind is StepKind.OFFER and len(contest.offers) < len(offers):
            action = FifthOffer(offers[len(contest.offers)])
        elif count < len(game.moves):
            action = game.moves[count]
        else:
            break
        contest = contest.do(action)
    is_left_over = any(answers.values()) or len(contest.offers) < len(offers)
    if contest.opening_step or is_left_over or not (swaps and contest.decisions):
        raise OpeningError(opening, len(contest.game.moves) + 1)
    return contest.decisions
