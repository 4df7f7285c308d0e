"""Plays the games of a round on every core, keeps them in a log, and reads them as samples."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from tools.log import resume, whole_lines
from tools.training.games import SelfPlayGame, play, use_weights
from tools.training.samples import Samples, join, samples

_VALIDATION_EVERY: Final = 25  # One game in this many is never fitted to.
_GAMES_A_TASK: Final = 250


class Round(NamedTuple):
    games: int
    summary: dict[str, object]
    training: list[Samples]
    validation: list[Samples]


class _Part(NamedTuple):
    """Some games of a log. It has arrays, since tensors would each keep a file open."""

    by_rule: Counter[str]
    by_size: Counter[int]
    seconds: float
    training: list[list[NDArray[np.generic]]]
    validation: list[list[NDArray[np.generic]]]


def play_round(log: Path, games: int, nodes: int, weights: Path, jobs: int) -> None:
    """Add games to the log until it has this many."""
    played = resume(log)
    seeds = [f"{log.stem} {number}" for number in range(len(played), games)]
    # Start new processes, so that they read the newest weights.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), use_weights, (weights,))
    with pool, log.open("a", encoding="utf-8") as file:
        results = pool.map(partial(play, nodes), seeds, chunksize=10)
        for count, game in enumerate(results, len(played) + 1):
            print(game.to_json(), file=file, flush=True)
            if count % 1000 == 0:
                print(f"  {log.stem}: {count:,} of {games:,} games", flush=True)


def read_round(log: Path, device: torch.device, jobs: int) -> Round:
    lines = whole_lines(log)
    tasks = [lines[at : at + _GAMES_A_TASK] for at in range(0, len(lines), _GAMES_A_TASK)]
    with ProcessPoolExecutor(jobs, get_context("spawn"), torch.set_num_threads, (1,)) as pool:
        parts = list(pool.map(_read_games, tasks))
    by_rule = sum((part.by_rule for part in parts), Counter[str]())
    by_size = sum((part.by_size for part in parts), Counter[int]())
    summary: dict[str, object] = {
        "self_play_seconds": round(sum(part.seconds for part in parts)),
        "games_by_rule": dict(sorted(by_rule.items())),
        "games_by_size": dict(sorted(by_size.items())),
    }

    def on_device(arrays: list[NDArray[np.generic]]) -> Samples:
        return Samples(*map(torch.from_numpy, arrays)).to(device)

    training = join(on_device(arrays) for part in parts for arrays in part.training)
    validation = join(on_device(arrays) for part in parts for arrays in part.validation)
    return Round(len(lines), summary, training, validation)


def _read_games(lines: list[str]) -> _Part:
    games = [SelfPlayGame.from_json(line) for line in lines]
    training = join(samples(game) for n, game in enumerate(games) if n % _VALIDATION_EVERY)
    validation = join(map(samples, games[::_VALIDATION_EVERY]))
    return _Part(
        Counter(game.rules.rule for game in games),
        Counter(game.rules.width for game in games),
        sum(game.seconds for game in games),
        [[tensor.numpy() for tensor in each] for each in training],
        [[tensor.numpy() for tensor in each] for each in validation],
    )
