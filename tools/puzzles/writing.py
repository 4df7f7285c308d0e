"""Adds checked and graded puzzles to a book's file. It never removes one."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Final

from inarow.game import TIC_TAC_TOE, Game
from inarow.records.links.puzzle_book import BOOK, parse_book, write_line
from inarow.records.links.puzzles import Puzzle, Theme
from tools import PACKAGE
from tools.puzzles.finding import DEFENCES, candidates, shape, tagged
from tools.puzzles.grading import grade
from tools.puzzles.proving import is_fit_for_the_book, is_sound
from tools.puzzles.quotas import Slot, missing, slot_of
from tools.self_play import self_play

PUZZLE_BOOK: Final = PACKAGE / "records" / "links" / BOOK

_PLAYERS: Final = range(2, 6)  # Weaker ones leave few long wins, and stronger ones are slow.
_CROWDS: Final = {6: 12, 9: 20}
"""On a board this wide, so many random moves make double fours and only defences commoner."""
_MOST_BARREN_GAMES: Final = 400  # After so many in a row, a slot has no more to give.


class UnsoundPuzzleError(ValueError):
    """The judge does not accept a puzzle that is in the book, or no theme describes it."""


def read(path: Path) -> list[Puzzle]:
    return list(parse_book(path.read_text(encoding="utf-8"))) if path.exists() else []


def write(path: Path, puzzles: list[Puzzle]) -> None:
    """Write the book from the lowest rating up. An interruption leaves the old file whole."""
    ordered = sorted(puzzles, key=lambda puzzle: (puzzle.rating, puzzle.id))
    draft = path.with_suffix(".part")
    draft.write_text("".join(map(write_line, ordered)), newline="\n", encoding="utf-8")
    draft.replace(path)


def regraded(puzzle: Puzzle) -> Puzzle:
    """Check, tag and grade a puzzle afresh. Raises UnsoundPuzzleError."""
    if puzzle.solution and is_sound(puzzle):
        themes = tagged(puzzle.game, puzzle.goal, puzzle.solution).themes
        if themes:
            return replace(puzzle, themes=themes, rating=grade(puzzle).rating)
    raise UnsoundPuzzleError(puzzle.link)


def new_puzzles(book: list[Puzzle], should_stop: Callable[[], bool]) -> Iterator[Puzzle]:
    """Yield the puzzles that the book lacks. Each game is played for a slot that is still short.

    The games are seeded by the size of the book, so a run that is resumed plays new ones.
    """
    lacking, random = missing(book), Random(len(book))
    shapes, ids = {shape(puzzle.game) for puzzle in book}, {puzzle.id for puzzle in book}
    barren = Counter[Slot]()
    while (slots := list(lacking.elements())) and not should_stop():
        aim = random.choice(slots)
        barren[aim] += 1
        for puzzle in candidates(_play(aim, random), _wanted(aim, slots), random):
            is_new = shape(puzzle.game) not in shapes and puzzle.id not in ids
            if is_new and is_fit_for_the_book(puzzle):
                shapes.add(shape(puzzle.game))
                ids.add(puzzle.id)
                lacking[slot_of(puzzle)] -= 1
                barren[slot_of(puzzle)] = 0
                yield replace(puzzle, rating=grade(puzzle).rating)
        if barren[aim] >= _MOST_BARREN_GAMES:
            del lacking[aim]


def _wanted(aim: Slot, slots: list[Slot]) -> set[Theme]:
    """Return the themes to look for. Defences cost far more to find, so wins go without them."""
    themes = {slot.theme for slot in slots if slot.rules == aim.rules}
    return themes & DEFENCES if aim.theme in DEFENCES else themes - DEFENCES


def _play(aim: Slot, random: Random) -> Game:
    # Only level 1 makes mistakes at tic-tac-toe.
    levels = range(1, 2) if aim.rules == TIC_TAC_TOE else _PLAYERS
    crowd = _CROWDS.get(aim.rules.width, 0)
    needs_crowd = aim.theme in DEFENCES or aim.theme is Theme.DOUBLE_FOUR
    random_moves = crowd if needs_crowd else random.randint(0, crowd // 3)
    return self_play(aim.rules, levels, random.getrandbits(30), random_moves)
