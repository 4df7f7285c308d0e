"""Trains the weights in rounds: play, fit, and play again with what was learned.

Run it again to resume a round that was cut short, or to add more rounds.
"""

import argparse
import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Final

import torch

from inarow.engine import weights
from inarow.engine.weights import Weights
from inarow.game import Colour, Rule
from tools import ROOT
from tools.training import model
from tools.training.fitting import Networks
from tools.training.games import SelfPlayGame, play, use_weights
from tools.training.samples import batches

_LEDGER: Final = "ledger.jsonl"  # It stands beside the weights, with a line for each round.
_VALIDATION_EVERY: Final = 25  # One game in this many is never fitted to.


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(arguments.jobs)
    ledger = arguments.weights / _LEDGER
    done = len(_lines(ledger))
    for number in range(done + 1, done + arguments.rounds + 1):
        print(f"Round {number}", flush=True)
        logs = [arguments.folder / f"round-{n}.jsonl" for n in range(number, 0, -1)]
        _play_round(arguments, logs[0])
        entry = {"round": number, **_summary(logs[0], arguments.nodes), **_fit(arguments, logs)}
        with ledger.open("a", encoding="utf-8") as file:
            print(json.dumps(entry), file=file)
        print(f"  {json.dumps(entry)}", flush=True)
    hours = sum(json.loads(line)["self_play_seconds"] for line in _lines(ledger)) / 3600
    print(f"The weights in {arguments.weights} have had {hours:.2f} core-hours of self-play")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 build.py train", description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--games", type=int, default=20_000, help="in each round")
    parser.add_argument("--nodes", type=int, default=500, help="for each move")
    parser.add_argument("--remember", type=int, default=40_000, help="fit to this many last games")
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.006, help="the learning rate")
    parser.add_argument("--afresh", action="store_true", help="fit from random weights")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--folder", type=Path, default=ROOT / ".cache/training", help="for games")
    parser.add_argument("--weights", type=Path, default=weights.folder, help="a folder to update")
    return parser


def _play_round(arguments: argparse.Namespace, log: Path) -> None:
    played = _lines(log)
    log.write_text("".join(played), encoding="utf-8")
    seeds = [f"{log.stem} {number}" for number in range(len(played), arguments.games)]
    # Start new processes, so that they read the newest weights.
    pool = ProcessPoolExecutor(
        arguments.jobs, get_context("spawn"), use_weights, (arguments.weights,)
    )
    with pool, log.open("a", encoding="utf-8") as file:
        games = pool.map(partial(play, arguments.nodes), seeds, chunksize=20)
        for count, game in enumerate(games, len(played) + 1):
            print(game.to_json(), file=file, flush=True)
            if count % 1000 == 0:
                print(f"  {count:,} of {arguments.games:,} games", flush=True)


def _summary(log: Path, nodes: int) -> dict[str, object]:
    by_rule, by_size, seconds = Counter[str](), Counter[int](), 0.0
    for game in map(SelfPlayGame.from_json, _lines(log)):
        by_rule[game.rules.rule] += 1
        by_size[game.rules.width] += 1
        seconds += game.seconds
    return {
        "nodes": nodes,
        "self_play_seconds": round(seconds),
        "games_by_rule": dict(sorted(by_rule.items())),
        "games_by_size": dict(sorted(by_size.items())),
    }


def _fit(arguments: argparse.Namespace, newest_first: list[Path]) -> dict[str, object]:
    """Fit to the latest games and save the weights. Return what the ledger keeps of that."""
    numbered = (pair for log in newest_first for pair in enumerate(_lines(log)))
    lines = list(islice(numbered, arguments.remember))
    training, validation = (batches(_games(lines, held), Random(0)) for held in (False, True))
    names = sorted({weights.file_name(rule, colour) for rule in Rule for colour in Colour})
    paths = [arguments.weights / name for name in names]
    torch.manual_seed(0)
    networks = Networks(
        dict.fromkeys(names, model.untrained())
        if arguments.afresh
        else {p.name: model.from_weights(Weights.from_bytes(p.read_bytes())) for p in paths}
    )
    before = networks.losses(validation)
    networks.fit(training, arguments.epochs, arguments.rate)
    for path in paths:
        path.with_suffix(".new").write_bytes(
            model.to_weights(networks.layers(path.name)).to_bytes()
        )
        path.with_suffix(".new").replace(path)
    return {
        "positions_fitted": sum(len(batch.chances) for batch in training),
        "epochs": arguments.epochs,
        "rate": arguments.rate,
        "validation_before": before._asdict(),
        "validation_after": networks.losses(validation)._asdict(),
    }


def _games(lines: list[tuple[int, str]], for_validation: bool) -> Iterator[SelfPlayGame]:
    for number, line in lines:
        if (number % _VALIDATION_EVERY == 0) == for_validation:
            yield SelfPlayGame.from_json(line)


def _lines(log: Path) -> list[str]:
    """Return the whole lines of a log. A last line that was cut short is left out."""
    lines = log.read_text(encoding="utf-8").splitlines(keepends=True) if log.exists() else []
    return [line for line in lines if line.endswith("\n")]


if __name__ == "__main__":
    main()
