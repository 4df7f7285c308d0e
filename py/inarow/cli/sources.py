"""Reads the game that a command is given: a file, standard input, or the text itself."""

import argparse
import re
import sys
from pathlib import Path

from inarow.game import Rule
from inarow.messages.record import Record
from inarow.records.limits import MAX_BYTES
from inarow.records.reading import read
from inarow.records.replay import settled
from inarow.words import commands as words
from inarow.words import problems
from inarow.words.records import assumed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", help="a game file, - for standard input, or a link in quotes")
    parser.add_argument("--game", type=int, metavar="N", help="which game, in a file of several")
    parser.add_argument("--size", type=size, help="the board, as 15 or 7x6")
    parser.add_argument("--rule", choices=[rule.value for rule in Rule])
    parser.add_argument("--partial", action="store_true", help="use a faulty game up to its fault")


def records(arguments: argparse.Namespace, *, every: bool = False) -> list[Record]:
    """Return the game chosen with `--game`, or else the first, or with `every` all of them.

    Raises RecordError if the source cannot be read.
    """
    found = read(_content(arguments.source), arguments.source, arguments.size).records
    if arguments.game is not None:
        if not 1 <= arguments.game <= len(found):
            sys.exit(f"inarow: {words.no_such_game(arguments.game, len(found))}")
        found = found[arguments.game - 1 : arguments.game]
    rule = Rule(arguments.rule) if arguments.rule else None
    chosen = [settled(record, rule) for record in found[: None if every else 1]]
    for record in chosen:
        if record.problem:
            text = f"inarow: {problems.cause(record.problem)}"
            if not arguments.partial:
                sys.exit(f"{text} {words.try_partial()}")
            print(text, file=sys.stderr)
    first = chosen[0]
    if (first.size_assumed and not arguments.size) or (first.rule_assumed and not rule):
        print(f"inarow: {assumed(first)} {words.how_to_override()}", file=sys.stderr)
    return chosen


def _content(source: str) -> bytes:
    if source == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(source).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        if re.search("[#=]|://", source) or re.fullmatch(r"(?i)([a-z][0-9]+[ ,]*){2,}", source):
            return source.encode(errors="replace")
        sys.exit(f"inarow: {source}: {error.strerror}")


def size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch("([0-9]{1,2})(?:x([0-9]{1,2}))?", text)):
        raise argparse.ArgumentTypeError(f"{text} is not a size such as 15 or 7x6")
    return int(sides[1]), int(sides[2] or sides[1])
