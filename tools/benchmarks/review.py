"""How often a far longer look contradicts what a review claims.

Each claim goes to our own search and solver with many times the nodes, and to another engine if
one is given. `other_engine` says what that engine must do.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from inarow.coach.judge import LONG_LOOK, Judge
from inarow.coach.probes import Evaluate, Solve
from inarow.coach.review import review_game
from inarow.coach.second_tries import judge_second_try
from inarow.engine.budget import finish
from inarow.engine.scores import DECIDED, WIN
from inarow.game import PASS, Game, Rule, Rules
from inarow.messages.requests import ReviewGame, SecondTry
from inarow.messages.results import ProvenResult
from inarow.messages.review import Depth, Mistake, Review
from tools import CACHE
from tools.benchmarks import other_engine
from tools.log import FORMULA, Log
from tools.self_play import self_play

RULES: Final = (Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU)
OTHER_ENGINE_NODES: Final = 600_000


class Claim(NamedTuple):
    name: str
    position: Game
    least: int = -WIN
    most: int = WIN
    """A score for the side to move that lies outside these two contradicts the claim."""


def claims(game: Game, review: Review) -> Iterator[Claim]:
    for moment in review.moments:
        before, after = game.rewind(moment.index), game.rewind(moment.index + 1)
        if moment.better:
            name = "a proven win" if moment.missed else "better holds"
            yield Claim(name, before.play(moment.better), most=DECIDED)
        if moment.allowed:
            yield Claim("a proven win", after, least=-DECIDED)
        elif moment.mistake is Mistake.MISSED_WIN:
            yield Claim("the win is gone", after, least=-DECIDED)
        if moment.is_opinion:
            yield Claim("looks lost", after, least=0)
        if moment.holds_longer:
            yield Claim("in trouble already", before, most=0)
        if moment.decisive and moment.index + 2 < len(game.moves):
            yield Claim("no later chance", game.rewind(moment.index + 2), most=0)


def our_score(claim: Claim, factor: int) -> int:
    game = claim.position
    score = finish(Evaluate(game, factor * LONG_LOOK.search).run()).score
    if claim.least <= score <= claim.most and abs(score) < DECIDED:
        nodes, last = factor * LONG_LOOK.solver, game.last_move
        if claim.most < WIN and finish(Solve(game, nodes).run()):
            return WIN
        earlier = game.rewind(len(game.moves) - 1)
        if claim.least > -WIN and last is not PASS and finish(Solve(earlier, nodes, last).run()):
            return -WIN
    return score


def disagrees_with_itself(game: Game, review: Review) -> bool:
    """Whether Try again, after a reload, judges a move otherwise than the review does."""
    judge = Judge()
    finish(review_game(judge, ReviewGame(game, evidence=review.evidence)))
    for moment in review.moments:
        before, move = game.rewind(moment.index), game.moves[moment.index]
        second = SecondTry(move, moment.instead)
        if not finish(judge_second_try(judge, before, moment.instead, second)).is_as_good:
            return True
        if moment.better and not finish(judge.verdict(before, moment.better)).holds:
            return True
        if moment.mistake and finish(judge.verdict(before, move)).result is ProvenResult.WIN:
            return True
    return False


def measure(seed: int, arguments: argparse.Namespace) -> Counter[str]:
    game = self_play(Rules(rule=RULES[seed % len(RULES)]), range(1, 7), seed)
    review = finish(review_game(Judge(), ReviewGame(game, Depth.BASICS)))
    tally = Counter(games=1, self_contradictions=int(disagrees_with_itself(game, review)))
    for claim in (claim for claim in claims(game, review) if not claim.position.outcome):
        scores = {}
        if arguments.engine:
            opinion = other_engine.ask(arguments.engine, claim.position, OTHER_ENGINE_NODES)
            scores["other"] = opinion.score
        if arguments.factor and claim.name != "a proven win":
            scores["ours"] = our_score(claim, arguments.factor)
        against = [who for who, score in scores.items() if not claim.least <= score <= claim.most]
        tally.update(
            [f"{claim.name}: claims", *(f"{claim.name}: against {who}" for who in against)]
        )
        tally.update(claims=1, contradicted=int(bool(against)))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=9000)
    parser.add_argument(
        "--factor", type=int, default=20, help="times the nodes; 0 for no such look"
    )
    parser.add_argument("--engine", help="the other engine's command line")
    parser.add_argument("--log", type=Path, default=CACHE / "review.jsonl", help="to resume from")
    arguments = parser.parse_args()

    settings = FORMULA, Path(__file__), str(arguments.factor), str(arguments.engine)
    log, total = Log(arguments.log, *settings), Counter[str]()
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.games):
        total.update(log.result(str(seed), partial(measure, seed, arguments)))
        progress = f"Game {seed}: {total['contradicted']} of {total['claims']} contradicted"
        print(f"\r{progress}", end="", flush=True)
    print()
    for name, count in sorted(total.items()):
        print(f"{name}: {count}")


if __name__ == "__main__":
    main()
