"""The `pbrain-inarow` command: the Gomocup protocol on standard input and output."""

import argparse
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from inarow import __version__
from inarow.cli.bot_file import BotFile
from inarow.cli.duel import ForfeitError
from inarow.cli.inbox import Inbox
from inarow.cli.protocol import Brain
from inarow.messages.opponent import Opponent


def _listen(inbox: Inbox) -> None:
    # Avoid sys.stdin, whose lock this thread would be holding when Python exits.
    with os.fdopen(os.dup(0), encoding="utf-8-sig", errors="replace") as lines:
        inbox.listen(lines)


def _say(line: str) -> None:
    sys.stdout.buffer.write(line.encode("ascii", "replace") + b"\n")
    sys.stdout.buffer.flush()


def _say_output(text: str) -> None:
    """A manager may take any other line, even on standard error, for a move."""
    for line in text.splitlines():
        _say(f"MESSAGE {line}")


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="pbrain-inarow", description=__doc__)
    parser.add_argument("--version", action="version", version=f"pbrain-inarow {__version__}")
    computers = [opponent.value for opponent in Opponent if opponent.is_computer]
    parser.add_argument("--level", choices=computers, default="8", help="8, full strength, if none")
    parser.add_argument("--seed", type=int, help="repeat a run that is limited by nodes or depth")
    parser.add_argument("--bot", type=Path, metavar="FILE", help="a .py file to play the moves")
    arguments = parser.parse_args(argv)

    inbox = Inbox()
    threading.Thread(target=_listen, args=(inbox,), daemon=True).start()
    try:
        with BotFile(arguments.bot, _say_output) if arguments.bot else nullcontext() as bot:
            level = Opponent(arguments.level)
            Brain(_say, inbox.stop_wanted, level, arguments.seed, bot).converse(inbox)
    except ForfeitError as error:
        sys.exit(f"pbrain-inarow: {error}")
    except (BrokenPipeError, KeyboardInterrupt):
        sys.exit(1)
