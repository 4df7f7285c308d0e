"""Measures how the time and memory of reading grow with the size of a file."""

import time
import tracemalloc
from collections.abc import Callable
from itertools import cycle, islice, permutations

from inarow.messages.record import RecordError, RecordFault
from inarow.records.formats import sgf_out
from inarow.records.formats.renlib import HEADER
from inarow.records.limits import MAX_BYTES, MAX_GAMES, MAX_MOVES
from inarow.records.reading import read


def library(moves: int) -> bytes:
    """Return a RenLib library with this many moves, in lines three moves deep."""
    points = [16 * row + column + 1 for row in range(15) for column in range(15)]
    nodes: list[tuple[int, int]] = []
    before: tuple[int, ...] = ()
    for line in islice(permutations(points, 3), moves):
        nodes += [
            (depth, line[depth]) for depth in range(3) if line[: depth + 1] != before[: depth + 1]
        ]
        before = line
    backwards, has_sibling, next_depth = bytearray(), [False] * 3, -1
    for depth, point in reversed(nodes[:moves]):
        backwards += bytes([0x80 * has_sibling[depth] + 0x40 * (next_depth <= depth), point])
        has_sibling[depth:], next_depth = [True, False, False][: 3 - depth], depth
    return HEADER + backwards[::-1]


def sgf(moves: int) -> bytes:
    return sgf_out.write(read(library(moves)).records[0]).encode()


def database(games: int) -> bytes:
    moves = " ".join(f"{'abcdefghijklmno'[n * 4 % 15]}{n * 4 // 15 + 1}" for n in range(50))
    game = (
        f'<game id="1" rule="1" black="1" white="2" bresult="1">\n<move>{moves}</move>\n</game>\n'
    )
    return f"<database><games>{game * games}</games></database>".encode()


def too_many_games(games: int) -> bytes:
    return b"(;GM[4]SZ[15];B[hh];W[ig];B[je])\n" * games


def too_many_moves(moves: int) -> bytes:
    """Return a RenLib library whose moves are all siblings."""
    return HEADER + b"\x78\xc0" * (moves - 1) + b"\x78\x40"


def too_many_moves_in_sgf(moves: int) -> bytes:
    return b"(;GM[4]SZ[15]" + b"(;B[hh];W[ig];B[je];W[aa])" * (moves // 4 + 1) + b")"


def marks_on_one_node(marks: int) -> bytes:
    """Each value marks a rectangle of up to the whole board."""
    corners = islice(cycle(permutations("abcdefghijklmno", 2)), marks)
    return f"(;SZ[15];B[hh]MA{''.join(f'[{x}{y}:oo]' for x, y in corners)})".encode()


def labels_on_one_node(labels: int) -> bytes:
    return f"(;SZ[15];B[hh]LB{''.join(f'[aa:{n}]' for n in range(labels))})".encode()


def games_cut_short(games: int) -> bytes:
    return b"(;GM[4]SZ[15];B[hh];W[i\n" * games


def main() -> None:
    makers: dict[Callable[[int], bytes], tuple[int, ...]] = {
        library: (10**5, 10**6),
        sgf: (10**5, 10**6),
        database: (20_000, 200_000),
        marks_on_one_node: (10**4, 10**5),
        labels_on_one_node: (10**4, 10**5),
        games_cut_short: (10**4, 10**5),
        too_many_games: (MAX_GAMES + 1,),
        too_many_moves: (MAX_MOVES + 1, (MAX_BYTES - len(HEADER)) // 2),
        too_many_moves_in_sgf: (MAX_MOVES + 1,),
    }
    for make, counts in makers.items():
        for count in counts:
            data, started = make(count), time.process_time()
            _read_or_refuse(data)
            seconds = time.process_time() - started
            tracemalloc.start()
            _read_or_refuse(data)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            print(f"{make.__name__}({count:,}), {len(data) / 1e6:.1f} MB: ", end="")
            print(f"{seconds:.1f} s, {peak / 1e6:.0f} MB at most", flush=True)


def _read_or_refuse(data: bytes) -> None:
    try:
        read(data)
    except RecordError as error:
        if error.fault not in (RecordFault.TOO_MANY_GAMES, RecordFault.TOO_MANY_MOVES):
            raise


if __name__ == "__main__":
    main()
