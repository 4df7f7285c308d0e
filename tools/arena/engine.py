"""Runs an engine in its own process, and speaks the manager's side of the protocol to it."""

import re
import shlex
import time
from contextlib import suppress
from typing import Final, Self

from inarow.cli.duel import ForfeitError
from inarow.cli.process import LineProcess
from inarow.game import PASS, Game, Move, Point, Rule, Rules

RULE_BITS: Final = {
    Rule.FREESTYLE: 0,
    Rule.STANDARD: 1,
    Rule.RENJU: 4,
    Rule.CARO: 9,
    Rule.CARO_PLUS: 8,
}
_GRACE: Final = 10.0  # An engine counts as hung this many seconds after its time is up.


class Engine:
    """An engine for one game. `pause` delays each command, for engines that miss a quick one."""

    def __init__(self, command: str, rules: Rules, milliseconds: int, pause: float) -> None:
        self._rules, self._milliseconds, self._pause = rules, milliseconds, pause
        self._process = LineProcess(shlex.split(command))
        self.times: list[float] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(ForfeitError):
            self._send("END")
        self._process.close(patience=1)

    def _start(self) -> None:
        self._send(f"START {self._rules.width}")
        self._expect("OK")
        self._send(
            f"INFO timeout_turn {self._milliseconds}",
            "INFO timeout_match 100000000",
            "INFO max_memory 367001600",
            f"INFO rule {RULE_BITS[self._rules.rule]}",
        )

    def move(self, game: Game) -> Move:
        if self.times:
            lines = [f"TURN {self._write(game.moves[-1])}"]
        else:
            self._start()
            stones = (
                f"{self._write(move)},{1 if game.colour_of(index) is game.turn else 2}"
                for index, move in enumerate(game.moves)
            )
            lines = ["BOARD", *stones, "DONE"]
        time.sleep(self._pause)
        started = time.perf_counter()
        self._send("INFO time_left 100000000", *lines)
        x, y = map(int, self._expect(r"-?\d+ *, *-?\d+").split(","))
        self.times.append(time.perf_counter() - started)
        return PASS if (x, y) == (-1, -1) else Point(x, self._rules.height - 1 - y)

    def _write(self, move: Move) -> str:
        return "-1,-1" if move is PASS else f"{move.column},{self._rules.height - 1 - move.row}"

    def _send(self, *lines: str) -> None:
        try:
            self._process.send(*lines)
        except EOFError as error:
            raise ForfeitError("it has stopped") from error

    def _expect(self, pattern: str) -> str:
        deadline = time.monotonic() + self._milliseconds / 1000 + _GRACE
        while True:
            try:
                line = self._process.receive(deadline)
            except TimeoutError:
                raise ForfeitError("it did not answer") from None
            except EOFError:
                raise ForfeitError("it has stopped") from None
            if line.upper().startswith("ERROR"):
                raise ForfeitError(line)
            if re.fullmatch(pattern, line, re.IGNORECASE):
                return line
