"""The Play screen."""

from dataclasses import dataclass, replace

from inarow.app.model.seat import Seat
from inarow.app.model.state import HINT_STEPS, State
from inarow.app.model.table import Table
from inarow.app.views import overlays
from inarow.app.views.marks import Mark, MarkKind, threat_marks
from inarow.app.views.scene import Scene
from inarow.game import PASS, Colour
from inarow.game.contest import RESERVED, Contest, Step
from inarow.messages.opponent import Opponent
from inarow.messages.questions import FindHint
from inarow.words import coaching, openings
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
    clock: str


def scene(state: State) -> Scene:
    table, game = state.table, state.table.game
    placing = table.human_to_move and not table.contest.choices
    plain = Scene(
        game,
        _status(state),
        to_place=game.turn if placing else None,
        marks=_opening_marks(table.contest) if placing else (),
        buttons=_buttons(state),
        busy=table.computer_to_move or (table.opponent.is_computer and table.offer is not None),
        triumphant=bool(table.outcome),
    )
    # The computer replies at once, so the player's own move still needs its explanation.
    explained = overlays.with_explanation(plain, moves_back=1 + table.opponent.is_computer)
    remarks = [_affairs(state) or explained.remark]
    if table.outcome and (table.hints or table.undos):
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
        to_move=table.to_act is seat,
        has_won=table.outcome is not None and table.outcome.winner is colour,
        wins=state.score.wins(seat),
        clock=words.clock(table.clocks.remaining(seat, state.now)) if table.clocks else "",
    )


def _name(state: State, seat: Seat) -> str | None:
    """None for the reader, who is spoken to unless they have given a name on this device."""
    subject, opponent = player(state, seat), state.table.opponent
    if seat is Seat.HOME and opponent is not Opponent.FRIEND:
        return subject.name or None if opponent.is_computer else None
    return subject.name or subject.default_name


def _status(state: State) -> str:
    table = state.table
    if outcome := table.outcome:
        winner = outcome.winner
        return words.won(_name(state, table.seat_of(winner))) if winner else words.drawn()
    name = _name(state, table.seat_of(table.contest.actor))
    if table.computer_to_move and name:
        return words.thinking(name)
    return words.your_move() if table.by_link and not name else words.turn(name)


def _affairs(state: State) -> str:
    """What there is to say of the opening, an ending, an offer, or a link to be sent."""
    table, contest = state.table, state.table.contest
    if ending := contest.ending:
        return words.ended(table.game.rules, ending)
    if table.offer is not None and not table.outcome:
        return words.draw_offered(_name(state, table.offer))
    if table.by_link and _has_news(table):
        return words.send_the_link()
    if table.human_to_move and contest.step is not Step.PLAY:
        return openings.guide(contest)
    if (
        contest.picks
        and contest.step is Step.PLAY
        and len(contest.actions) < 3 + 3 * len(contest.picks)
    ):
        return openings.settled(table.colour_of(Seat.HOME), _name(state, Seat.HOME))
    if table.by_link and not table.outcome and len(table.game.moves) < 2:
        return words.how_links_work()
    return ""


def _has_news(table: Table) -> bool:
    """Whether the distant friend has yet to be told something."""
    unsent = table.sent < len(table.contest.actions) or not table.game.moves
    return unsent and not table.human_to_move


def _opening_marks(contest: Contest) -> tuple[Mark, ...]:
    centre = contest.game.rules.centre
    if contest.step is Step.OUTSIDE:
        reach = RESERVED[contest.opening]
        return (
            Mark(MarkKind.AREA, (centre.step((1, 1), -reach), centre.step((1, 1), reach)), "shut"),
        )
    return (Mark(MarkKind.TARGET, (centre,)),) if contest.step is Step.CENTRE else ()


def _buttons(state: State) -> dict[str, bool]:
    table, contest = state.table, state.table.contest
    if table.human_to_move and contest.choices:
        return {"undo": table.can_undo, **{f"pick-{choice}": True for choice in contest.choices}}
    buttons = {"undo": table.can_undo, "redo": bool(table.undone), "new-game": True, "share": True}
    buttons["swap"] = not (table.by_link and table.under_way)
    theirs = table.opponent is Opponent.FRIEND or (table.by_link and table.offer is Seat.AWAY)
    if table.offer is not None and theirs and not table.outcome:
        return buttons | {"accept-draw": True, "decline-draw": True}
    if table.by_link and (_has_news(table) or table.to_act is Seat.AWAY or contest.ending):
        buttons["send"] = True
    if table.outcome:
        buttons["review"] = True
    elif table.computer_to_move and table.opponent is Opponent.LEVEL_8:
        buttons["move-now"] = True
    elif contest.step is Step.PLAY and "send" not in buttons:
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
