"""The state of a visit to the viewer."""

from dataclasses import dataclass
from typing import TypeAlias

from inarow.app.state import State
from inarow.game import Game
from inarow.records.links.link import Link


@dataclass(frozen=True)
class Viewing:
    link: Link
    game: Game
    """The position on the board, which may have the reader's own moves."""

    @property
    def followed(self) -> int:
        """The number of moves on the board that come before the first of the reader's own."""
        pairs = list(zip(self.game.moves, self.link.game.moves, strict=False))
        return next((i for i, (shown, real) in enumerate(pairs) if shown != real), len(pairs))

    @property
    def has_own_moves(self) -> bool:
        return self.followed < len(self.game.moves)


ViewerState: TypeAlias = State[Viewing]
