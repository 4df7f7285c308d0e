"""How many known forced wins the solver proves, and the search finds, in a second each."""

import argparse
import json
from collections import Counter
from pathlib import Path

from inarow.engine.analysis import analyse
from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.scores import DECIDED
from inarow.engine.solving.solver import solve
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Game, Rule, Rules, parse_move
from tools import REFERENCE_DATA
from tools.proof_checker import check_proof


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=Path, default=REFERENCE_DATA / "forced-wins.jsonl")
    parser.add_argument(
        "--seconds", type=float, default=1, help="half to solve, the rest to search"
    )
    parser.add_argument("--check", action="store_true", help="also put each proof to the checker")
    arguments = parser.parse_args()

    tally: Counter[str] = Counter()
    for row in map(json.loads, arguments.positions.read_text(encoding="utf-8").splitlines()):
        game = Game(Rules(rule=Rule(row["rule"])), map(parse_move, row["moves"]))
        budget = Budget(Limits(seconds=arguments.seconds / 2))
        proof = finish(solve(game, budget))
        found = proof is not None
        if not found:
            rest = Budget(Limits(seconds=arguments.seconds - budget.elapsed))
            found = finish(analyse(game, rest, TranspositionTable(20))).lines[0].score > DECIDED
        tally.update(
            positions=1,
            found=found,
            proven=proof is not None,
            vcf=row["kind"] == "vcf",
            vcf_proven=row["kind"] == "vcf" and proof is not None and proof.only_fours,
            checked_positions=check_proof(game, proof) if proof and arguments.check else 0,
        )
        verdict = "proven" if proof else "found by search" if found else "not found"
        print(row["id"], verdict, flush=True)
    print(dict(tally), f"found {tally['found'] / tally['positions']:.1%}")


if __name__ == "__main__":
    main()
