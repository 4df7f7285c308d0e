"""`inarow convert`: writes a record in another format, and says what that format cannot hold."""

import argparse
import sys

from inarow.cli import sources, terminal
from inarow.messages.record import Record
from inarow.records.encodings import code_page_for
from inarow.records.losses import Loss, losses, text_of
from inarow.records.writing import Format, as_file
from inarow.words import caveats, commands


def add_arguments(parser: argparse.ArgumentParser) -> None:
    sources.add_arguments(parser)
    parser.add_argument("--to", required=True, choices=[kind.value for kind in Format])
    parser.add_argument(
        "--lib-encoding",
        type=_lib_encoding,
        default="utf-8",
        metavar="NAME",
        help="the encoding of the text that --to lib writes (utf-8)",
    )


def run(arguments: argparse.Namespace) -> None:
    wanted, encoding = Format(arguments.to), arguments.lib_encoding
    if wanted is Format.LIB and sys.stdout.isatty():
        terminal.fail(commands.binary_output())
    for record in sources.records(arguments, every=wanted is Format.SGF):
        sys.stdout.buffer.write(as_file(record, wanted, encoding))
        if lost := losses(record, wanted, encoding):
            advice = _advice_on_code_page(record) if Loss.CODE_PAGE in lost else ""
            terminal.warn(caveats.lost(lost), advice)


def _advice_on_code_page(record: Record) -> str:
    code_page = code_page_for(text_of(record.tree))
    if code_page == "utf-8":
        return commands.how_to_choose_code_page()
    return commands.use_code_page(code_page)


def _lib_encoding(name: str) -> str:
    """A zero byte ends a string in a library, which rules out UTF-16."""
    if "a".encode(encoding := sources.encoding(name)) != b"a":
        raise argparse.ArgumentTypeError(f"a library cannot hold text in {name}")
    return encoding
