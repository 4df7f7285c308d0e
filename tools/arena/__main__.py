"""Plays a match: `python -m tools.arena FIRST SECOND`. Scores are the first engine's."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean

from inarow.game import Rule
from tools import REFERENCE_DATA
from tools.arena import statistics
from tools.arena.match import Result, Terms, openings, play_pair
from tools.log import resume


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    pairs: list[list[Result]] = []
    try:
        for pair in _pairs(arguments):
            pairs.append(pair)
            line, scores = _standing(pairs), _pair_scores(pairs)
            ratio = (
                statistics.log_likelihood_ratio(scores, *arguments.sprt) if arguments.sprt else 0
            )
            print(f"{line}, LLR {ratio:+.2f}" if arguments.sprt else line, flush=True)
            if abs(ratio) > statistics.SPRT_BOUND:
                print(f"SPRT accepts {arguments.sprt[ratio > 0]:+g} Elo")
                break
    except (OSError, ValueError) as error:
        sys.exit(f"arena: {error}")
    except KeyboardInterrupt:
        print("Stopped")
    games = [result for pair in pairs for result in pair]
    for side, command in enumerate((arguments.first, arguments.second)):
        times = [seconds * 1000 for result in games for seconds in result.times[side]] or [0]
        forfeits = sum(bool(result.forfeit) and result.score == side for result in games)
        used = f"{fmean(times):.0f} ms a move, {max(times):.0f} at most"
        print(f"{command}: {used}, {forfeits} forfeits")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    parser.add_argument("first", help="an engine's command line")
    parser.add_argument("second")
    parser.add_argument("--games", type=int, default=180)
    parser.add_argument("--ms", type=int, default=200, help="time for a move")
    parser.add_argument("--second-ms", type=int, help="the second engine's time, if it differs")
    parser.add_argument("--rule", type=Rule, choices=Rule, default=Rule.FREESTYLE)
    parser.add_argument(
        "--openings",
        type=Path,
        default=REFERENCE_DATA / "openings.jsonl",
        help="JSON lines with a rule, a size and moves",
    )
    parser.add_argument("--jobs", type=int, default=1, help="games at once: one to a core")
    parser.add_argument(
        "--pause", type=float, default=0, help="seconds before each command, if quick ones are lost"
    )
    parser.add_argument("--log", type=Path, help="keep the games here, and resume from it")
    parser.add_argument(
        "--sprt", type=float, nargs=2, metavar=("ELO0", "ELO1"), help="stop once one is accepted"
    )
    return parser


def _pairs(arguments: argparse.Namespace) -> Iterator[list[Result]]:
    milliseconds = (arguments.ms, arguments.second_ms or arguments.ms)
    terms = Terms((arguments.first, arguments.second), milliseconds, arguments.pause)
    match = json.dumps([terms.commands, milliseconds, arguments.rule])
    logged = _resume(arguments.log, match) if arguments.log else []
    yield from logged

    to_play = islice(
        openings(arguments.openings, arguments.rule), len(logged), arguments.games // 2
    )
    pool = ThreadPoolExecutor(arguments.jobs)
    try:
        for pair in pool.map(partial(play_pair, terms), to_play):
            if arguments.log:
                with arguments.log.open("a", encoding="utf-8") as log:
                    print(json.dumps([asdict(result) for result in pair]), file=log)
            yield pair
    finally:
        pool.shutdown(cancel_futures=True)


def _resume(log: Path, match: str) -> list[list[Result]]:
    """Return the pairs in the log. Its first line names the match, and each other is a pair."""
    if not log.exists():
        log.write_text(f"{match}\n", encoding="utf-8")
    if not log.read_text(encoding="utf-8").startswith(f"{match}\n"):
        raise ValueError(f"{log} is the log of another match")
    return [[Result(**result) for result in json.loads(line)] for line in resume(log)[1:]]


def _pair_scores(pairs: list[list[Result]]) -> list[float]:
    return [fmean(result.score for result in pair) for pair in pairs]


def _standing(pairs: list[list[Result]]) -> str:
    scores = [result.score for pair in pairs for result in pair]
    low, high = statistics.interval(_pair_scores(pairs))
    mean, elo = fmean(scores), statistics.elo
    return (
        f"{len(scores)} games: +{scores.count(1)} ={scores.count(0.5)} -{scores.count(0)}, "
        f"{mean:.1%} ({low:.1%} to {high:.1%}), "
        f"Elo {elo(mean):+.0f} ({elo(low):+.0f} to {elo(high):+.0f})"
    )


if __name__ == "__main__":
    main()
