"""How many composed problems the solver proves. Every proof is put to the checker."""

import argparse
import json
from collections import Counter
from pathlib import Path

from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.solving.solver import solve
from inarow.records.links.link import parse_link
from tools.proof_checker import check_proof


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help='lines of JSON with a "link" and a "hard" flag')
    parser.add_argument("--seconds", type=float, default=5)
    arguments = parser.parse_args()

    tried, proven = Counter[str](), Counter[str]()
    for row in map(json.loads, arguments.file.read_text(encoding="utf-8").splitlines()):
        game, group = parse_link(row["link"]).game, "hard" if row["hard"] else "others"
        tried[group] += 1
        if proof := finish(solve(game, Budget(Limits(seconds=arguments.seconds)), table_bits=20)):
            check_proof(game, proof)
            proven[group] += 1
        else:
            print(f"Not proven ({group}): {row['link']}", flush=True)
    for group, count in tried.items():
        print(f"{group}: {proven[group]} of {count}, {proven[group] / count:.1%}")


if __name__ == "__main__":
    main()
