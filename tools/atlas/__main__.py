"""Makes the atlas of openings, and resumes from its log if it was stopped."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Final

from inarow.engine.budget import COMPILED
from inarow.screens.analysis.atlas import book
from inarow.screens.analysis.atlas.book import Assessment, Atlas
from tools import CACHE
from tools.atlas import renju, swap2
from tools.log import Log

NODES: Final = 750_000


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.atlas", description=__doc__)
    parser.add_argument("--nodes", type=int, default=NODES, help="for each position")
    parser.add_argument("--log", type=Path, default=CACHE / "atlas.jsonl")
    parser.add_argument("--output", type=Path, default=book.FILE)
    arguments = parser.parse_args()
    if not COMPILED:
        sys.exit("This needs the compiled engine. Run `python -m tools.extensions` first.")
    log, nodes = Log(arguments.log, Path(renju.__file__), Path(swap2.__file__)), arguments.nodes
    atlas = Atlas(renju.make_study(log, nodes), swap2.make_study(log, nodes))
    for opening, chance in atlas.openings.items():
        print(f"{opening}: {chance}% for Black, {Assessment.of(chance).name}")
    size = arguments.output.write_bytes(atlas.write())
    print(f"Wrote {size:,} bytes to {arguments.output}")


if __name__ == "__main__":
    main()
