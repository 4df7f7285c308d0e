"""The state of a visit to Play."""

from dataclasses import dataclass
from typing import Final, NamedTuple, TypeAlias

from inarow.app.documents.game import GameDocument
from inarow.app.games import today
from inarow.app.state import State
from inarow.game import Game, Point
from inarow.game.actions import Pick
from inarow.game.contest import Contest
from inarow.game.openings import Opening, StepKind
from inarow.game.threats import Threat
from inarow.screens.play.blunders import is_coached

HINT_STEPS: Final = 3


class HeldMove(NamedTuple):
    """A move that the coach has asked about, and the threat that it overlooks."""

    game: Game
    point: Point
    threat: Threat


@dataclass(frozen=True)
class Playing:
    hint: tuple[Game, int] | None = None
    """The position in which a hint was last asked for, and the step that it has reached."""
    doubt: HeldMove | None = None
    copied: Contest | None = None
    """The game as it stood when Send last put its link on the clipboard."""
    shown: Contest | None = None
    """The game as it stood when Share showed a link that had yet to be sent."""
    counted: GameDocument | None = None
    """The game as it stood before a change of players made it practice."""
    declined: Contest | None = None
    """The game as it stood when the computer last declined a draw."""


PlayState: TypeAlias = State[Playing]


def hint_step(state: PlayState) -> int:
    """Return 0 until a hint is asked for in this position."""
    hint, game = state.own.hint, state.current_game
    return hint[1] if hint and hint[0] == game.game and game.human_to_move else 0


def open_doubt(state: PlayState) -> HeldMove | None:
    """Return the coach's question, for as long as it waits for an answer."""
    doubt, game = state.own.doubt, state.current_game
    is_open = doubt and doubt.game == game.game and game.human_to_move
    return doubt if is_open and is_coached(state.settings, game) else None


def is_draw_declined(state: PlayState) -> bool:
    """Whether the computer has declined a draw, and nothing has happened since."""
    game = state.current_game
    return game.opponent.is_computer and game.offer is None and state.own.declined == game.contest


def keep_colour(contest: Contest) -> Pick | None:
    """Return the pick that a tap on the board stands for, while Taraguchi-10 offers a swap."""
    if contest.opening is not Opening.TARAGUCHI or contest.step_kind is not StepKind.PICK:
        return None
    return Pick(contest.actor.value)


def next_round_due(state: PlayState) -> bool:
    """A game whose result is already final has been opened to be looked at."""
    game = state.current_game
    just_finished = bool(game.outcome) and not (game.final or game.by_link)
    is_held = state.covered or state.visit.dialog or today.awaits_review(state)
    return state.settings.auto_next and just_finished and not is_held
