"""The `inarow` command."""

import argparse
import json
import math
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from inarow import __version__
from inarow.bots.path import PathStep
from inarow.cli import check, convert, match, site, sources, terminal
from inarow.cli.review_facts import review_facts
from inarow.coach.judge import Judge
from inarow.coach.review import review_game
from inarow.engine import bench
from inarow.engine.budget import COMPILED, Budget, Limits, finish
from inarow.engine.solving.solver import solve
from inarow.game import Colour, Rule
from inarow.messages.record import RecordError
from inarow.messages.requests import ReviewGame
from inarow.messages.review import Depth
from inarow.records.names import tidy_name
from inarow.records.replay import main_contest, main_game
from inarow.words import catalogue, problems
from inarow.words import commands as words
from inarow.words.voice import Voice


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    wishes = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    catalogue.use_language(catalogue.choose(next(filter(None, wishes), "").split(":")))
    try:
        result = arguments.run(arguments)
    except RecordError as error:
        advice = words.how_to_choose_encoding() if error.encoding else ""
        terminal.fail(problems.cause(error), advice)
    except KeyboardInterrupt:
        sys.exit(130)
    if result:
        facts, text = result
        # The output is always UTF-8, as that of `convert` is.
        sys.stdout.buffer.write(f"{json.dumps(facts) if arguments.json else text}\n".encode())
        if arguments.run is check.run and not facts["passed"]:
            sys.exit(1)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="inarow", description="Tic-tac-toe, Gomoku and Renju.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    solving = commands.add_parser("solve", help="look for a forced win for the side to move")
    sources.add_arguments(solving)
    solving.add_argument("--seconds", type=_positive, default=5.0, help="give up after this long")
    solving.set_defaults(run=_solve)

    reviewing = commands.add_parser("review", help="say where a game was won and lost")
    sources.add_arguments(reviewing)
    reviewing.add_argument("--you", type=Colour, choices=Colour, help="speak to this player only")
    reviewing.add_argument("--explain", type=Depth, choices=Depth, default=Depth.EVERYTHING)
    reviewing.set_defaults(run=_review)

    timing = commands.add_parser("bench", help="print the engine's node signature and speed")
    timing.add_argument("--depth", type=int, choices=range(1, 31), default=bench.DEPTH, metavar="N")
    timing.set_defaults(run=_bench)

    playing = commands.add_parser("match", help="play games between bots or levels")
    playing.add_argument("first", metavar="A", help="a bot's .py file, a level (1-8), or classic")
    playing.add_argument("second", metavar="B", help="the same, for the other side")
    playing.add_argument("others", nargs="*", metavar="C", help="more sides, for a round robin")
    playing.add_argument("--size", type=sources.size, default=(15, 15), help="15; 3 is tic-tac-toe")
    playing.add_argument("--rule", choices=[rule.value for rule in Rule], default="freestyle")
    playing.add_argument("--games", type=_count, default=10, metavar="N", help="for each pair (10)")
    playing.add_argument("--seconds", type=_positive, help="the most that a move may take")
    playing.set_defaults(run=match.run)

    checking = commands.add_parser("check", help="say whether a bot meets the goal of a step")
    checking.add_argument("file", type=Path, metavar="FILE", help="a bot's .py file")
    steps = [step.number for step in PathStep]
    checking.add_argument("--step", type=int, choices=steps, required=True)
    checking.add_argument("--seconds", type=_positive, help="the most that a move may take")
    checking.set_defaults(run=check.run)

    for command in commands.choices.values():
        command.add_argument("--json", action="store_true", help="print JSON instead of text")

    converting = commands.add_parser("convert", help="write a game in another format")
    convert.add_arguments(converting)
    converting.set_defaults(run=convert.run)

    serving = commands.add_parser("serve", help="serve the whole app on this computer")
    serving.add_argument("--port", type=int, default=8000)
    serving.set_defaults(run=site.serve)

    exporting = commands.add_parser("export", help="write the site to a folder, to host anywhere")
    exporting.add_argument("folder", type=Path, metavar="DIR")
    exporting.set_defaults(run=site.export)

    for command in (parser, *commands.choices.values()):
        command.add_argument("--version", action="version", version=f"inarow {__version__}")
    return parser


def _positive(text: str) -> float:
    if not 0 < (number := float(text)) < math.inf:
        raise argparse.ArgumentTypeError(f"{text} is not a positive number")
    return number


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 1 up")
    return int(text)


def _solve(arguments: argparse.Namespace) -> tuple[object, str]:
    game = main_game(sources.records(arguments)[0])
    budget = Budget(Limits(seconds=arguments.seconds))
    proof = finish(solve(game, budget, table_bits=20))
    facts = {
        "proven": proof is not None,
        "line": [str(point) for point in proof.line()] if proof else [],
        "to_move": None if game.outcome else game.turn,
        "only_fours": proof.only_fours if proof else None,
        "nodes": budget.nodes,
    }
    return facts, words.solved(game, proof)


def _review(arguments: argparse.Namespace) -> tuple[object, str]:
    record = sources.records(arguments)[0]
    request = replace(ReviewGame.of(main_contest(record), arguments.explain), levels=record.levels)
    game, review = request.game, finish(review_game(Judge(), request))
    voice = Voice(
        game.rules, arguments.you, dict(zip(Colour, map(tidy_name, record.names), strict=True))
    )
    return review_facts(voice, game, review), words.reviewed(voice, game, review)


def _bench(arguments: argparse.Namespace) -> tuple[object, str]:
    result = bench.bench(arguments.depth)
    facts = {
        "signature": result.nodes,
        "seconds": round(result.seconds, 3),
        "nodes_per_second": result.speed,
        "compiled": COMPILED,
    }
    return facts, words.benched(result.nodes, result.speed, compiled=COMPILED)
