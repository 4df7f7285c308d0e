"""The Play screen."""

from dataclasses import dataclass, replace

from inarow.app.model.state import HINT_STEPS, State
from inarow.app.model.table import Seat
from inarow.app.views import overlays
from inarow.app.views.marks import Mark, MarkKind, threat_marks
from inarow.app.views.scene import Scene
from inarow.game import PASS, Colour
from inarow.messages.opponent import Opponent
from inarow.messages.questions import FindHint
from inarow.words import coaching
from inarow.words import play as words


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


def scene(state: State) -> Scene:
    table, game = state.table, state.table.game
    plain = Scene(
        game,
        _status(state),
        to_place=game.turn if table.human_to_move else None,
        buttons=_buttons(state),
        busy=table.computer_to_move,
        triumphant=bool(game.outcome),
    )
    # The computer replies at once, so the player's own move still needs its explanation.
    explained = overlays.with_explanation(plain, moves_back=1 + table.opponent.is_computer)
    remarks = [explained.remark]
    if game.outcome and (table.hints or table.undos):
        remarks.append(coaching.help_used(table.hints, table.undos))
    if state.next_round_due:
        remarks.append(words.next_round_soon())
    explained = replace(explained, remark=" ".join(filter(None, remarks)))
    return _with_hint(overlays.with_survey(explained, state), state)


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


def _status(state: State) -> str:
    table, outcome = state.table, state.table.game.outcome
    colour = outcome.winner if outcome else table.game.turn
    if colour is None:
        return words.drawn()
    subject = player(state, table.seat_of(colour))
    name = subject.name or (None if table.opponent.is_computer else subject.default_name)
    if outcome:
        return words.won(name)
    return words.thinking(subject.name) if subject.is_computer else words.turn(name)


def _buttons(state: State) -> dict[str, bool]:
    table = state.table
    buttons = {"undo": table.can_undo, "redo": bool(table.undone)}
    buttons |= dict.fromkeys(("new-game", "swap", "share"), True)
    if table.game.outcome:
        buttons["review"] = True
    elif table.computer_to_move and table.opponent is Opponent.LEVEL_8:
        buttons["move-now"] = True
    else:
        buttons["hint"] = table.human_to_move and state.hint_step < HINT_STEPS
    if table.game.may_pass:
        buttons["pass"] = table.human_to_move
    return buttons


def _with_hint(scene: Scene, state: State) -> Scene:
    if not (step := state.hint_step):
        return scene
    if not (hint := state.answer_to(FindHint(scene.game))):
        return replace(scene, remark=coaching.looking(), busy=True)
    marks: list[Mark] = []
    if step == 2:
        marks = [Mark(MarkKind.AREA, hint.area)]
    elif step == HINT_STEPS and hint.move is not PASS:
        threat = hint.win.threat if hint.win else hint.makes
        marks = [*(threat_marks(threat) if threat else ()), Mark(MarkKind.TARGET, (hint.move,))]
    remark = coaching.hint_text(scene.game.rules, hint, step)
    return replace(scene, remark=remark, marks=(*scene.marks, *marks))
