"""How often another engine agrees with the atlas, in positions of four stones that it calls clear.

A position is clear if the atlas does not call it level. `other_engine` says what an engine must do.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

from inarow.game import Game
from inarow.game.fifths import twins
from inarow.screens.analysis.atlas import book
from inarow.screens.analysis.atlas.book import EVEN, RENJU, Assessment, Atlas, Fifths
from tools.benchmarks import other_engine
from tools.benchmarks.other_engine import Opinion


def clear_positions(atlas: Atlas) -> Iterator[tuple[Game, Fifths]]:
    """Yield each once, however many orders of moves reach it."""
    for opening in atlas.openings:
        game = Game(RENJU, opening.moves())
        for point, fifths in atlas.fourths(game).items():
            after = game.play(point)
            is_stored_here = atlas.renju.tree.path(after.moves)[-1] in atlas.renju.tree.comments
            if is_stored_here and Assessment.of(fifths.best) is not Assessment.LEVEL:
                yield after, fifths


def compare(game: Game, fifths: Fifths, other: Opinion) -> Counter[str]:
    return Counter(
        positions=1,
        same_side=int(other.score * (fifths.best - EVEN) > 0),
        among_ten=int(not twins(game, other.move).isdisjoint(fifths.chances)),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", required=True, help="the other engine's command line")
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=3_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    clear = list(clear_positions(Atlas.read(book.FILE.read_bytes())))
    Random(arguments.seed).shuffle(clear)
    tallies = {name: Counter[str]() for name in ("all", *Assessment)}
    for game, fifths in clear[: arguments.positions]:
        other = other_engine.ask(arguments.engine, game, arguments.nodes)
        tally = compare(game, fifths, other)
        for name in ("all", Assessment.of(fifths.best)):
            tallies[name].update(tally)
        print(*game.moves, f"{fifths.best}%:", *other, dict(tally), flush=True)
    print(f"The atlas has {len(clear)} clear positions.")
    for name, tally in tallies.items():
        if count := tally["positions"]:
            print(
                f"{name}: of {count}, the same side is better in {tally['same_side']},",
                f"and the other's best fifth move is among our ten in {tally['among_ten']}",
            )


if __name__ == "__main__":
    main()
