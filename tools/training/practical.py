"""Fits the coach's formula for practical chances to games between the levels.

It writes `coach/formula.py`. Run it again to resume: the games are kept in `--log`.
"""

import argparse
import os
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import linear_regression
from typing import Any, Final

import torch

from inarow.bots.match import score_for
from inarow.coach import practical
from inarow.coach.judge import GLANCE, Judge
from inarow.engine.budget import finish
from inarow.game import Colour, Game, Move, Rule, Rules, parse_move
from tools import CACHE
from tools.log import FORMULA, Log
from tools.self_play import choose_levels, play_out

_RULES: Final = (Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU)
_FIRST_SEED: Final = 100_000  # The benchmarks use other seeds.
_ALL_LEVELS: Final = range(1, practical.STRONGEST + 1)
_QUICK_LEVELS: Final = range(1, practical.STRONGEST)
_POSITIONS: Final = 6
_PLAYOUTS: Final = 4
_LATEST_MOVE: Final = 70

_MODULE: Final = '''\
"""The fitted numbers of `practical.py`. `python -m tools.training.practical` writes this file."""

from typing import Final

STRENGTHS: Final = {strengths}
"""Each level has a strength, from the first on."""

WEIGHTS: Final = {{
{weights}
}}
"""A feature has a weight, and two more for the strengths of the player and the opponent."""

LEVEL_BY_ODDNESS: Final = {line}
"""These are the slope and the intercept."""
'''


def play(seed: int) -> dict[str, Any]:
    """Play a game, and then play on from some of its moves and from their alternatives."""
    random = Random(seed)
    levels = choose_levels(_ALL_LEVELS, random)
    game, samples = play_out(Game(_rules(seed)), levels, random), []
    for _ in range(_POSITIONS):
        index = random.randrange(2, min(len(game.moves), _LATEST_MOVE))
        before, played = game.rewind(index), game.moves[index]
        best = finish(Judge().evaluate(before, GLANCE.search)).line[0]
        natural: Sequence[Move] = practical.natural_moves(before)[:5] or [best]
        move = random.choice([played, played, best, random.choice(natural), random.choice(natural)])
        if not (after := before.play(move)).outcome:
            samples.append((index, str(move), [_playout(after, random) for _ in range(_PLAYOUTS)]))
    moves = list(map(str, game.moves))
    return {"seed": seed, "levels": list(levels.values()), "moves": moves, "samples": samples}


def _playout(game: Game, random: Random) -> tuple[int, int, float]:
    """Return the levels of the side to move and of the other, and the score of the first."""
    levels = choose_levels(_ALL_LEVELS if random.random() < 0.25 else _QUICK_LEVELS, random)
    outcome = play_out(game, levels, random).outcome
    score = score_for(game.turn, outcome.winner if outcome else None)
    return levels[game.turn], levels[game.turn.other], score


def _rules(seed: int) -> Rules:
    return Rules(rule=_RULES[seed % len(_RULES)])


def describe(played: dict[str, Any]) -> tuple[list[Any], list[tuple[float, int]]]:
    """Return each playout's features, levels and score, and each player's oddness and level."""
    game = Game(_rules(played["seed"]), map(parse_move, played["moves"]))
    rows, players = [], []
    for index, move, playouts in played["samples"]:
        found = finish(practical.features(Judge(), game.rewind(index).play(parse_move(move))))
        rows += [(found, own, other, 1 - score) for other, own, score in playouts]
    for colour, level in zip(Colour, played["levels"], strict=True):
        own = [i for i in range(len(game.moves)) if game.colour_of(i) is colour]
        odd = finish(practical.oddness([(game.rewind(i), game.moves[i]) for i in own]))
        players += [] if odd is None else [(odd, level)]
    return rows, players


def fit(rows: Sequence[Any]) -> tuple[list[float], dict[str, list[float]]]:
    """Return the levels' strengths, and each feature's weights."""
    found, own, other, scores = zip(*rows, strict=True)
    names = sorted({name for features in found for name in features})
    values = torch.tensor([[features.get(name, 0.0) for name in names] for features in found])
    levels, wanted = torch.tensor([own, other]).T - 1, torch.tensor(scores).float()
    even_steps = torch.linspace(-1.5, 1.5, len(_ALL_LEVELS))
    strengths = even_steps.clone().requires_grad_()
    weights = torch.zeros(len(names), 3, requires_grad=True)
    optimiser = torch.optim.LBFGS([strengths, weights], max_iter=500, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        factors = torch.cat([torch.ones(len(rows), 1), strengths[levels]], dim=1)
        logits = (values @ weights * factors).sum(dim=1)
        penalty = weights.square().sum() + (strengths - even_steps).square().sum()
        error = torch.nn.functional.binary_cross_entropy_with_logits(logits, wanted)
        total = error + penalty / (2 * len(rows))
        torch.autograd.backward(total)
        return total

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    return strengths.tolist(), dict(zip(names, weights.tolist(), strict=True))


def _rounded(numbers: Sequence[float]) -> tuple[float, ...]:
    return tuple(round(number, 2) for number in numbers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--log", type=Path, default=CACHE / "practical.jsonl")
    parser.add_argument("--to", type=Path, default=FORMULA)
    arguments = parser.parse_args()

    seeds = range(_FIRST_SEED, _FIRST_SEED + arguments.games)
    log = Log(arguments.log, Path(__file__))
    with Pool(arguments.jobs) as pool:
        games = list(log.results(seeds, partial(pool.imap, play)))
        described = pool.map(describe, games)
    strengths, weights = fit([row for rows, _ in described for row in rows])
    oddness, levels = zip(*(each for _, players in described for each in players), strict=True)
    text = _MODULE.format(
        strengths=_rounded(strengths),
        weights="\n".join(f'    "{name}": {_rounded(row)},' for name, row in weights.items()),
        line=_rounded(linear_regression(oddness, levels)),
    )
    arguments.to.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
