"""The `pbrain-inarow` command: the Gomocup protocol on standard input and output."""

import argparse
import os
import sys
import threading
from collections.abc import Iterator, Sequence
from queue import SimpleQueue

from inarow import __version__
from inarow.cli.protocol import Brain
from inarow.messages.opponent import Opponent


class Inbox:
    """Reads standard input on its own thread, so that YXSTOP is heard during a search."""

    def __init__(self) -> None:
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._stops_heard = self._stops_passed_on = 0
        threading.Thread(target=self._read, daemon=True).start()

    def __iter__(self) -> Iterator[str]:
        for line in iter(self._lines.get, None):
            self._stops_passed_on += _is_stop(line)
            yield line

    def stop_wanted(self) -> bool:
        return self._stops_heard > self._stops_passed_on

    def _read(self) -> None:
        # Avoid sys.stdin, whose lock this thread would be holding when Python exits.
        with os.fdopen(os.dup(0), encoding="utf-8-sig", errors="replace") as lines:
            for line in lines:
                self._stops_heard += _is_stop(line)
                self._lines.put(line)
        self._lines.put(None)


def _is_stop(line: str) -> bool:
    return line.strip().upper() == "YXSTOP"


def _say(line: str) -> None:
    sys.stdout.buffer.write(line.encode("ascii", "replace") + b"\n")
    sys.stdout.buffer.flush()


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="pbrain-inarow", description=__doc__)
    parser.add_argument("--version", action="version", version=f"pbrain-inarow {__version__}")
    computers = [opponent.value for opponent in Opponent if opponent.is_computer]
    parser.add_argument("--level", choices=computers, default="8", help="8, full strength, if none")
    parser.add_argument("--seed", type=int, help="repeat a run that is limited by nodes or depth")
    arguments = parser.parse_args(argv)

    inbox = Inbox()
    brain = Brain(_say, inbox.stop_wanted, Opponent(arguments.level), arguments.seed)
    try:
        brain.converse(inbox)
    except (BrokenPipeError, KeyboardInterrupt):
        sys.exit(1)
