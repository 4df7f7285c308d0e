"""What the screen should say and show for a state, as plain data."""

from dataclasses import dataclass
from typing import NamedTuple

from inarow.app.state import State
from inarow.app.table import Seat, Table
from inarow.game import PASS, Colour, Point
from inarow.words import play as words
from inarow.words import rules as rule_words


class Cell(NamedTuple):
    stone: Colour | None = None
    last: bool = False
    foul: bool = False


@dataclass(frozen=True)
class Player:
    name: str
    """As typed: empty until the player gives one."""
    default_name: str
    is_computer: bool
    colour: Colour
    to_move: bool
    has_won: bool
    wins: int


def cells(table: Table) -> dict[Point, Cell]:
    """Every cell that is not simply empty."""
    game = table.game
    last = game.last_move
    shown = {point: Cell(stone, last=point == last) for point, stone in game.stones.items()}
    if table.human_to_move:
        shown |= dict.fromkeys(game.fouls(), Cell(foul=True))
    return shown


def lines(state: State) -> tuple[tuple[Point, ...], ...]:
    """The stones to draw a line through: a win, or the shapes of a foul."""
    game = state.table.game
    if game.outcome:
        return game.outcome.foul.shapes if game.outcome.foul else game.outcome.lines
    foul = state.refused_foul and game.foul_at(state.refused_foul)
    return foul.shapes if foul else ()


def player(state: State, seat: Seat) -> Player:
    table, game = state.table, state.table.game
    colour = table.colour_of(seat)
    is_computer = table.opponent.is_computer and seat is Seat.AWAY
    return Player(
        name=words.opponent_name(table.opponent, game.rules) if is_computer else state.names[seat],
        default_name=words.default_name(seat, table.opponent),
        is_computer=is_computer,
        colour=colour,
        to_move=not game.outcome and game.turn is colour,
        has_won=game.outcome is not None and game.outcome.winner is colour,
        wins=state.score.wins(seat),
    )


def status(state: State) -> str:
    table, outcome = state.table, state.table.game.outcome
    colour = outcome.winner if outcome else table.game.turn
    if colour is None:
        return words.drawn()
    subject = player(state, table.seat_of(colour))
    name = subject.name or (None if table.opponent.is_computer else subject.default_name)
    if outcome:
        return words.won(name)
    return words.thinking(subject.name) if subject.is_computer else words.turn(name)


def remark(state: State) -> str:
    """A line under the status, for whatever the board alone would leave a player wondering at."""
    game = state.table.game
    if state.refused_foul and (foul := game.foul_at(state.refused_foul)):
        return rule_words.forbidden(str(state.refused_foul), foul.kind)
    if game.outcome and game.outcome.foul:
        return rule_words.lost_by_foul(game.outcome.foul.kind)
    if game.last_move is PASS:
        return words.both_passed() if game.outcome else words.passed(game.rules, game.turn.other)
    if state.next_round_due:
        return words.next_round_soon()
    # The computer replies at once, so the player's own move still needs its explanation.
    run = game.near_miss()
    if not run and state.table.opponent.is_computer:
        run = game.near_miss(back=2)
    return rule_words.near_miss(run) if run else ""
