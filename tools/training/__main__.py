"""Trains a rule's weights in rounds: play, fit, and play again with what was learned.

Run it again to resume, or with more rounds to go on.
"""

import argparse
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from inarow.engine import weights
from inarow.engine.cells import COLOURS
from inarow.engine.weights import Weights
from inarow.game import Rule
from tools import ROOT
from tools.training import model
from tools.training.fitting import fit
from tools.training.games import SelfPlayGame, play
from tools.training.samples import samples


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    logs = [arguments.folder / f"{arguments.rule}-{n + 1}.jsonl" for n in range(arguments.rounds)]
    for count, log in enumerate(logs, start=1):
        if not (done := log.with_suffix(".done")).exists():
            print(f"Round {count} of {len(logs)}", flush=True)
            _play_round(arguments, log)
            _fit_round(arguments, logs[:count])
            done.touch()
    print(f"The weights are in {arguments.weights}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("rule", type=Rule, choices=Rule)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=10_000, help="in each round")
    parser.add_argument("--nodes", type=int, default=1_000, help="for each move")
    parser.add_argument("--remember", type=int, default=60_000, help="fit to this many last games")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--rate", type=float, default=0.003, help="the rate of learning")
    parser.add_argument("--afresh", action="store_true", help="fit from random weights")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--folder", type=Path, default=ROOT / ".cache/training", help="for games")
    parser.add_argument("--weights", type=Path, default=weights.folder, help="a folder to update")
    return parser


def _play_round(arguments: argparse.Namespace, log: Path) -> None:
    played = [line for line in _lines(log) if line.endswith("\n")]  # The last may be cut short.
    log.write_text("".join(played))
    seeds = [f"{log.stem} {number}" for number in range(len(played), arguments.games)]
    one_game = partial(play, arguments.rule, arguments.nodes, arguments.weights)
    # Start new processes, so that they read the newest weights.
    with ProcessPoolExecutor(arguments.jobs, get_context("spawn")) as pool, log.open("a") as file:
        for count, game in enumerate(pool.map(one_game, seeds, chunksize=20), len(played) + 1):
            print(game.to_json(), file=file, flush=True)
            if count % 200 == 0:
                print(f"  {count:,} of {arguments.games:,} games", flush=True)


def _fit_round(arguments: argparse.Namespace, logs: list[Path]) -> None:
    newest_first = (line for log in reversed(logs) for line in reversed(_lines(log)))
    lines = list(islice(newest_first, arguments.remember))[::-1]
    everything = list(samples(arguments.rule, _games(lines)))
    names = [weights.file_name(arguments.rule, colour) for colour in COLOURS]
    for name in sorted(set(names)):
        path = arguments.weights / name
        if arguments.afresh:
            parameters = model.untrained(np.random.default_rng(0))
        else:
            parameters = model.from_weights(Weights.from_bytes(path.read_bytes()))
        chosen = [sample for sample in everything if names[sample.mover] == name]
        print(f"  {name}: {len(chosen):,} positions", flush=True)
        fit(parameters, chosen, arguments.epochs, arguments.rate)
        learned = model.to_weights(parameters, arguments.rule, COLOURS[names.index(name)])
        path.with_suffix(".new").write_bytes(learned.to_bytes())
        path.with_suffix(".new").replace(path)


def _lines(log: Path) -> list[str]:
    return log.read_text().splitlines(keepends=True) if log.exists() else []


def _games(lines: list[str]) -> Iterator[SelfPlayGame]:
    return (SelfPlayGame.from_json(line) for line in lines)


if __name__ == "__main__":
    main()
