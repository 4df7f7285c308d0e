"""A study's moves in the order in which a book prints them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from inarow.app.documents.study import Study
from inarow.game.tree import ROOT, Line, Tree
from inarow.messages.review import Grade

_LISTED_WHOLE: Final = 300


class ListedMove(NamedTuple):
    moves: Line
    """The moves from the start, up to and including this one."""
    depth: int
    """0 on the main line, 1 in a variation from it, and so on."""
    opens: bool
    """Whether a variation begins with it."""
    grade: Grade | None = None


def move_list(shown: Study) -> Iterator[ListedMove]:
    """A large tree is not listed whole, and nor is one that has the position by another route.

    Then the list has only the line on the board, and the moves that could come next.
    """
    played, line = shown.game.moves, shown.line
    if len(shown.tree) <= _LISTED_WHOLE and not shown.is_transposed:
        yield from _as_in_a_book(shown.tree, ROOT, (), 0)
        return
    for length in range(1, len(line) + 1):
        yield ListedMove(line[:length], 0, opens=False)
        if length == len(played) + 1:
            for other in shown.next_moves[1:]:
                yield ListedMove((*played, other), 1, opens=False)


def graded(
    listed: Iterable[ListedMove], game: Line, grades: Sequence[Grade | None]
) -> Iterator[ListedMove]:
    """Give each move of a reviewed game its grade. The moves of other lines get none."""
    for entry in listed:
        count = len(entry.moves)
        is_graded = count <= len(grades) and entry.moves == game[:count]
        yield entry._replace(grade=grades[count - 1]) if is_graded else entry


def _as_in_a_book(tree: Tree, node: int, moves: Line, depth: int) -> Iterator[ListedMove]:
    """Yield a move, the variations that could replace it, and then the rest."""
    while children := list(tree.children(node)):
        node, *others = children
        yield ListedMove((*moves, tree.move(node)), depth, opens=False)
        for other in others:
            yield ListedMove((*moves, tree.move(other)), depth + 1, opens=True)
            yield from _as_in_a_book(tree, other, (*moves, tree.move(other)), depth + 1)
        moves = (*moves, tree.move(node))
