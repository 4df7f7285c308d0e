"""Asks another engine about a position on 15x15.

It must obey `INFO max_node`, and print `Eval` in a `MESSAGE` line.
"""

import re
import shlex
import time
from typing import NamedTuple

from inarow.cli.process import LineProcess
from inarow.engine.scores import WIN
from inarow.game import PASS, Game, Point
from tools.arena.engine import RULE_BITS


class Opinion(NamedTuple):
    move: Point
    score: int
    """This is for the side to move. A forced win or loss is as large as ours."""


def ask(command: str, game: Game, nodes: int) -> Opinion:
    process, score = LineProcess(shlex.split(command)), 0
    stones = (
        f"{move.column},{move.row},{1 if game.colour_of(index) is game.turn else 2}"
        for index, move in enumerate(game.moves)
        if move is not PASS
    )
    limits = (f"INFO max_node {nodes}", "INFO timeout_turn 600000")
    process.send("START 15", f"INFO rule {RULE_BITS[game.rules.rule]}", *limits)
    process.send("INFO timeout_match 100000000", "BOARD", *stones, "DONE")
    while not re.fullmatch(r"-?\d+,-?\d+", line := process.receive(time.monotonic() + 600)):
        if found := re.search(r"Eval ([+-]?)(M?)(\d+|\*)", line):
            score = (-1 if found[1] == "-" else 1) * (WIN if found[2] else int(found[3]))
    process.send("END")
    process.close(patience=1)
    return Opinion(Point(*map(int, line.split(","))), score)
