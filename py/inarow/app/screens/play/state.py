"""The state of a visit to Play."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from inarow.app.state import State
from inarow.game import Game

NAME: Final = "play"
HINT_STEPS: Final = 3


@dataclass(frozen=True)
class Playing:
    hint: tuple[Game, int] | None = None
    """The position in which a hint was last asked for, and the step that it has reached."""


PlayState: TypeAlias = State[Playing]


def hint_step(state: PlayState) -> int:
    """Return 0 until a hint is asked for in this position."""
    hint, game = state.own.hint, state.in_hand
    return hint[1] if hint and hint[0] == game.game and game.human_to_move else 0


def next_round_due(state: PlayState) -> bool:
    """A game whose result is already final has been opened to be looked at."""
    game = state.in_hand
    just_finished = bool(game.outcome) and not (game.final or game.by_link)
    return state.settings.auto_next and just_finished and not state.visit.dialog
