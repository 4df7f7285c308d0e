"""Runs inside Pyodide. Each step's solution takes its check, and every move is noted."""

import importlib
import json
import random
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, "/out/app.zip")
sys.path.append("/out/bots.zip")
importlib.import_module("inarow.mounting").mount("/out/rest.zip")

from inarow.bots.path import PathStep  # noqa: E402 - only now is it on the path
from inarow.game import parse_move  # noqa: E402

results = {}
for step in PathStep:
    random.seed(0)
    bot: dict[str, Any] = {}
    exec(step.solution(), bot)
    check, moves = step.check(step.solution()), []
    while check.wanted:
        replies = [(game, parse_move(str(bot["move"](game)))) for game in check.wanted]
        moves += [str(move) for _, move in replies]
        check = check.take(tuple(game.play(move) for game, move in replies))
    verdict = "passed" if check.verdict and check.verdict.passed else "failed"
    results[step.value] = " ".join([verdict, *moves])
Path("/out/results.json").write_text(json.dumps(results), encoding="utf-8")
