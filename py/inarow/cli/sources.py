"""Reads the game that a command is given: a file, standard input, or the text itself."""

import argparse
import codecs
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from inarow.cli import terminal
from inarow.game import Rule
from inarow.messages.reading import Reading
from inarow.messages.record import Record, RecordDoubt
from inarow.records.limits import MAX_BYTES
from inarow.records.reading import read
from inarow.records.replay import settled
from inarow.words import caveats, commands, problems

_MOST_CAVEATS: Final = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", help="a game file, - for standard input, or a link in quotes")
    parser.add_argument("--game", type=int, metavar="N", help="which game, in a file of several")
    parser.add_argument("--size", type=size, help="the board, as 15 or 7x6")
    parser.add_argument("--rule", choices=[rule.value for rule in Rule])
    parser.add_argument(
        "--encoding", type=encoding, metavar="NAME", help="of the text, as gbk or cp1251"
    )
    parser.add_argument("--partial", action="store_true", help="use a faulty game up to its fault")


def records(arguments: argparse.Namespace, *, every: bool = False) -> list[Record]:
    """Return the game chosen with `--game`, or else the first, or with `every` all of them.

    Raises RecordError if the source cannot be read.
    """
    reading, number = _read(arguments), arguments.game
    count = len(reading.records)
    if number is not None and not 1 <= number <= count:
        terminal.fail(commands.no_such_game(number, count))
    rule = Rule(arguments.rule) if arguments.rule else None
    if every and number is None and count > 1:
        chosen = _usable(
            [settled(each, rule) for each in reading.records], partial=arguments.partial
        )
    else:
        chosen = [_one(reading, (number or 1) - 1, rule, partial=arguments.partial)]
        if number is None and count > 1:
            terminal.warn(commands.one_game_of(count))
            for fault in caveats.other_faults(reading, 0):
                terminal.warn(fault)
    _tell_caveats(reading, chosen, arguments)
    return chosen


def encoding(name: str) -> str:
    try:
        b"text".decode(name, "replace")
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{name!r} is not an encoding such as gbk") from None
    return codecs.lookup(name).name


def _read(arguments: argparse.Namespace) -> Reading:
    source, chosen = arguments.source, arguments.encoding or ""
    try:
        if source == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(source).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        if not _is_a_record(source):
            terminal.fail(f"{source}: {error.strerror}")
        data, chosen = source.encode(errors="replace"), "utf-8"
    return read(data, source, arguments.size, chosen)


def _is_a_record(source: str) -> bool:
    """Whether an argument that names no file is a link or moves, and not a mistyped path."""
    is_path = re.search(r"[/\\][^0-9]|\.[A-Za-z]{2,4}$", source)
    has_moves = len(re.findall("[A-Za-z]-?[0-9]{1,2}(?![0-9])", source)) > 1
    return bool(re.search("[#=]|://", source)) or (has_moves and not is_path)


def _one(reading: Reading, index: int, rule: Rule | None, *, partial: bool) -> Record:
    record, several = settled(reading.records[index], rule), len(reading.records) > 1
    if problem := record.problem:
        cause = caveats.in_game(index, problem) if several else problems.cause(problem)
        if record.is_unreadable or not partial:
            advice = "" if record.is_unreadable else commands.try_partial()
            decoding = commands.how_to_choose_encoding() if problem.encoding else ""
            terminal.fail(cause, decoding, advice, commands.how_to_choose_game() if several else "")
        terminal.warn(cause)
    return record


def _usable(found: Sequence[Record], *, partial: bool) -> list[Record]:
    """Return the games that are whole, or with `partial` any with a part. Name the faults."""
    faults = [(index, record.problem) for index, record in enumerate(found) if record.problem]
    usable = [each for each in found if not (each.is_unreadable if partial else each.problem)]
    for fault in caveats.faults(faults):
        terminal.warn(fault)
    if not usable or (faults and not partial):
        (terminal.warn if usable else terminal.fail)(commands.faulty_games_left_out())
    return usable


def _tell_caveats(
    reading: Reading, chosen: Sequence[Record], arguments: argparse.Namespace
) -> None:
    """Each sentence is said once. Of many games, only the first few show each kind of caveat."""
    said: dict[str, str] = {}
    counts = dict.fromkeys(RecordDoubt, 0)
    size, rule = bool(arguments.size), bool(arguments.rule)
    for index, record in enumerate(chosen):
        if assumed := caveats.assumed(record, size_chosen=size, rule_chosen=rule):
            said[assumed] = commands.how_to_override()
        for caveat in record.caveats if index else reading.caveats + record.caveats:
            counts[caveat.doubt] += 1
            if counts[caveat.doubt] <= _MOST_CAVEATS:
                of_text = caveat.doubt in (RecordDoubt.ENCODING, RecordDoubt.UNDECODABLE)
                said[caveats.caveat(caveat, record)] = (
                    commands.how_to_choose_encoding() if of_text else ""
                )
    for sentence, advice in said.items():
        terminal.warn(sentence, advice)


def size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch("([0-9]{1,2})(?:x([0-9]{1,2}))?", text)):
        raise argparse.ArgumentTypeError(f"{text} is not a size such as 15 or 7x6")
    return int(sides[1]), int(sides[2] or sides[1])
