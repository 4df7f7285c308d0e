"""Packs records into a collection, and takes one out again."""

import sys
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from inarow.game import PASS, Move, Rules
from inarow.game.named_openings import NAMED_OPENINGS, named_opening
from inarow.game.notes import Comments
from inarow.game.setup import EMPTY_BOARD
from inarow.game.tree import ROOT, Tree, encode_move
from inarow.messages.collection import WINNERS, Collection, Ply, Variant, code_of, move_of
from inarow.messages.record import Record, Winner
from inarow.records.formats import sgf_out


class Row(NamedTuple):
    """One game on its way into a collection."""

    line: "array[int]"
    winner: int
    opening: int
    variant: Variant
    black: str
    white: str
    event: str
    date: str
    black_native: str
    white_native: str
    rest: str


def row_of(record: Record) -> Row:
    rules, tree = record.rules, record.tree
    length = tree.sizes.index(1) if record.start == EMPTY_BOARD else 0
    line = array("H", map(_codes(rules).__getitem__, tree.codes[1 : length + 1]))
    opening = named_opening(rules, [move_of(rules, code) for code in line[:3]])
    if length == len(tree) and not any(tree.comments) and not any(tree.annotations):
        # No node but the root has a note, so the columns hold all of the moves.
        tree = Tree(tree.codes[:1], array("i", [1]), tree.comments, tree.annotations)
    rest = sgf_out.write(replace(record, tree=tree, names=("", ""), date="", event=""))
    return Row(
        line,
        WINNERS.index(Winner.UNKNOWN if record.problem else record.winner),
        NAMED_OPENINGS.index(opening) + 1 if opening else 0,
        Variant(rules, record.rule_assumed),
        *record.names,
        record.event,
        record.date,
        *record.native_names,
        sys.intern(rest),
    )


def collect(given: Sequence[Row]) -> Collection:
    """Games of one date stay in the order in which they are given."""
    indices = sorted(range(len(given)), key=lambda index: -len(given[index].line))
    rows = [given[index] for index in indices]
    in_given_order = sorted(range(len(rows)), key=indices.__getitem__)
    variants = [variant for variant, _ in Counter(row.variant for row in rows).most_common()]
    variant_ids = {variant: index for index, variant in enumerate(variants)}
    text_ids: dict[str, int] = {}
    black, white, events, dates, black_native, white_native = (
        array("I", (text_ids.setdefault(getattr(row, name), len(text_ids)) for row in rows))
        for name in ("black", "white", "event", "date", "black_native", "white_native")
    )
    return Collection(
        plies=_plies([row.line for row in rows]),
        winners=bytes(row.winner for row in rows),
        openings=bytes(row.opening for row in rows),
        variants=tuple(variants),
        variant_of=array("I", (variant_ids[row.variant] for row in rows)),
        texts=tuple(text_ids),
        black=black,
        white=white,
        events=events,
        dates=dates,
        black_native=black_native,
        white_native=white_native,
        rest=Comments.of(dict(enumerate(row.rest for row in rows))),
        latest_first=array("I", sorted(in_given_order, key=lambda s: rows[s].date, reverse=True)),
    )


def record_at(collection: Collection, slot: int) -> Record:
    """Return a game as it came in, and not yet settled. Raises RecordError if it is damaged."""
    from inarow.records.reading import read  # noqa: PLC0415 - the readers are slow to import

    record = read(collection.rest.get(slot, "").encode(), encoding="utf-8").records[0]
    tree, heading = record.tree, collection.heading(slot)
    if not tree:
        notes = tree.comments.get(ROOT), tree.annotations.get(ROOT)
        tree = Tree.of(collection.line(slot)).with_notes(ROOT, *notes)
    rules, is_assumed = collection.variants[collection.variant_of[slot]]
    record = replace(record, tree=tree, rules=rules, rule_assumed=is_assumed, winner=heading.winner)
    record = replace(record, names=heading.names, native_names=collection.native_names(slot))
    return replace(record, event=heading.event, date=heading.date)


def _plies(lines: list["array[int]"]) -> tuple[Ply, ...]:
    """Turn the lines, which are the longest first, into columns."""
    plies = []
    for ply in range(len(lines[0]) if lines else 0):
        while len(lines[-1]) <= ply:
            lines.pop()
        data = array("H", map(itemgetter(ply), lines)).tobytes()
        halves = data[::2], data[1::2]
        plies.append(Ply(*(halves if sys.byteorder == "little" else halves[::-1])))
    return tuple(plies)


@lru_cache(maxsize=32)
def _codes(rules: Rules) -> dict[int, int]:
    moves: list[Move] = [PASS, *rules.points()]
    return {encode_move(move): code_of(rules, move) for move in moves}
