"""What the judge has found so far. All requests to one worker share it."""

from dataclasses import replace
from typing import Final, TypeAlias

from inarow.coach.probes import Prober
from inarow.coach.wins import describe_win
from inarow.game import Game, Point, Rules, Setup
from inarow.game.symmetry import Symmetry, symmetries_of
from inarow.messages.results import Win, WinType

_Position: TypeAlias = tuple[Rules, Setup]

_MOST_ENTRIES: Final = 30_000  # That is some fifty reviews.


class Memory:
    def __init__(self) -> None:
        self.prober = Prober()
        self._wins: dict[tuple[_Position, Point | None], Win] = {}

    @property
    def win_count(self) -> int:
        return len(self._wins)

    @property
    def is_full(self) -> bool:
        return len(self._wins) + len(self.prober.results) > _MOST_ENTRIES

    def win(self, game: Game, first: Point | None = None) -> Win | None:
        """Return the shortest known win for the side to move, however the position arose."""
        return None if game.outcome else self._wins.get((_position(game), first))

    def add_win(self, game: Game, win: Win) -> None:
        """Remember a win, and with it the win in each later position of its line."""
        if self.win(game, win.line[0]) == win:
            return
        self._add(game, win)
        while len(win.line) > 2:
            game = game.extend(win.line[:2])
            win = describe_win(game, win.line[2:], win.type)
            self._add(game, win)

    def copy_from_equivalent_moves(self, game: Game, point: Point) -> None:
        """In a symmetric position, apply to a move what is known of its mirror images."""
        rules = game.rules
        for way in symmetries_of(rules, game.stones):
            if (image := way.inverse.apply(rules, point)) == point:
                continue
            after, after_image = game.play(point), game.play(image)
            if (win := self.win(game, image)) and not self.win(game, point):
                self.add_win(game, _transformed(win, way, rules))
            if (win := self.win(after_image)) and not self.win(after):
                self.add_win(after, _transformed(win, way, rules))

    def _add(self, game: Game, win: Win) -> None:
        position = _position(game)
        for key in ((position, None), (position, win.line[0])):
            known = self._wins.get(key)
            if not known or _plainness(win) < _plainness(known):
                self._wins[key] = win


def _plainness(win: Win) -> tuple[int, int, tuple[Point, ...]]:
    """Order the wins fully, so that what is remembered does not depend on which was found first."""
    return len(win.line), list(WinType).index(win.type), win.line


def _transformed(win: Win, way: Symmetry, rules: Rules) -> Win:
    return replace(win, line=tuple(way.apply(rules, point) for point in win.line))


def _position(game: Game) -> _Position:
    return game.rules, Setup.of(game.stones, game.turn)
