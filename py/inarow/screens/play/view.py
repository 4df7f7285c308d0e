"""What Play shows."""

from dataclasses import dataclass, replace

from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.score import Baseline, Score
from inarow.app.documents.seat import Seat
from inarow.app.games import matches, open_games, players, today
from inarow.app.scene import overlays
from inarow.app.scene.hints import hint_marks
from inarow.app.scene.marks import Mark, MarkKind, line_marks
from inarow.app.scene.openings import area_marks, offer_marks
from inarow.app.scene.scene import Accepts, Scene
from inarow.app.state import AnyState
from inarow.game import TIC_TAC_TOE, Colour, Rules
from inarow.game.actions import Pick
from inarow.game.openings import Opening, StepKind
from inarow.messages.opponent import Opponent
from inarow.messages.requests import FindHint
from inarow.screens.play import live, reactions, results, sending, words
from inarow.screens.play.reactions import Reaction
from inarow.screens.play.state import (
    HINT_STEPS,
    HeldMove,
    PlayState,
    hint_step,
    is_draw_declined,
    keep_colour,
    next_round_due,
    open_doubt,
)
from inarow.words import coaching, openings, play


@dataclass(frozen=True)
class PlayerCard:
    name: str
    """It is empty until the player types one."""
    default_name: str
    is_computer: bool
    colour: Colour


def scene(state: PlayState) -> Scene:
    game = state.current_game
    keeping = keep_colour(game.contest)
    ahead = game.contest.do(keeping) if keeping else game.contest
    placing = game.human_to_move and not ahead.choices
    # While the opening asks for a choice, the action refuses each point, so that the guide is read.
    is_open = game.human_to_move and (state.settings.fouls_lose or not placing)
    plain = Scene(
        game.game,
        _status(game),
        to_place=game.game.turn if placing else None,
        accepts=Accepts.FREE_POINTS if is_open else Accepts.MOVES,
        marks=(*(area_marks(ahead) if placing else ()), *offer_marks(game.contest)),
        buttons=_buttons(state),
        busy=game.computer_to_move or (game.opponent.is_computer and game.offer is not None),
        triumphant=bool(game.outcome),
        own_colour=None if game.opponent is Opponent.FRIEND else game.colour_of(Seat.HOME),
    )
    if doubt := open_doubt(state):
        return _with_doubt(plain, doubt, players.name(game, Seat.AWAY))
    # The computer replies at once, so the player's own move still needs its explanation.
    explained = overlays.with_explanation(plain, moves_back=1 + game.opponent.is_computer)
    usual = " ".join(filter(None, [_affairs(game) or explained.remark, live.series_remark(state)]))
    remarks = [live.remark(state, usual) if game.by_link else usual]
    if game.outcome:
        remarks += _how_it_counts(game)
    if game.is_closed and not (game.outcome or game.final) and game.kind is GameKind.COUNTED:
        remarks.append(words.result_waits())
    if is_draw_declined(state) and not state.settings.animals_speak:
        remarks.append(words.draw_declined())
    if next_round_due(state):
        remarks.append(words.next_round_soon())
    if (remark := " ".join(filter(None, remarks))) != explained.remark:
        explained = replace(explained, remark=remark)
    explained = _with_refused_offer(explained, state)
    if game.by_link:  # The friend plays with no help, and so does the player.
        return live.adjusted(explained, state)
    return _with_hint(overlays.with_survey(explained, state), state)


def main_button(state: PlayState) -> str:
    """Name the button for what the player is likely to want after a game."""
    game = state.current_game
    if game.has_news or live.needs_sending(state):
        return "send"
    if game.round and not game.is_taken:
        return "rematch"
    if today.awaits_review(state):
        return "review"
    if results.next_challenge(state):
        return "next-challenge"
    return "review" if results.wants_review(game) else "rematch"


def score(state: AnyState) -> Score:
    if series := matches.score(state, state.current_game):
        return series
    pairing = state.current_game.pairing
    return state.library.summaries.score(pairing, state.profile.baselines.get(pairing, Baseline()))


def player(game: GameDocument, seat: Seat) -> PlayerCard:
    return PlayerCard(
        name=players.name(game, seat),
        default_name=play.default_name(seat, game.opponent),
        is_computer=game.opponent.is_computer and seat is Seat.AWAY,
        colour=game.colour_of(seat),
    )


def smaller_game(state: AnyState) -> Rules:
    """Return the rules of the game on the side of the switch that is not Gomoku."""
    rules = (game.game.rules for game in open_games.latest_first(state))
    return next((each for each in rules if not each.is_five_in_a_row), TIC_TAC_TOE)


def reaction(state: PlayState) -> Reaction:
    if is_draw_declined(state):
        return Reaction.DECLINES_DRAW
    return reactions.reaction(state.current_game)


def is_choosing(game: GameDocument) -> bool:
    """Whether the opening waits for a person to press one of its buttons."""
    return game.human_to_move and bool(game.contest.choices)


def is_fresh(game: GameDocument) -> bool:
    """Whether a game against the computer has yet to begin. The page then keeps to few controls."""
    return game.opponent.is_computer and not game.game.stones


def who_ends(game: GameDocument) -> str:
    """Name the friend for whom Resign and Offer a draw act. In other games it is the reader."""
    seat = game.to_act if game.opponent is Opponent.FRIEND else None
    return "" if seat is None else _name(game, seat) or ""


def is_active(game: GameDocument, seat: Seat) -> bool:
    """Whether a player is to move or to answer an offer, or has won."""
    if game.is_taken:
        return False
    if game.outcome:
        return game.outcome.winner is game.colour_of(seat)
    asked = _asked_for_draw(game)
    return seat is (game.to_act if asked is None else asked)


def clock(state: AnyState, seat: Seat) -> str:
    clocks = state.current_game.clocks
    return words.clock(clocks.remaining(seat, state.now)) if clocks else ""


def _name(game: GameDocument, seat: Seat) -> str | None:
    """Return None for the reader, who is spoken to unless they have given a name on this device."""
    name = players.name(game, seat)
    if seat is Seat.HOME and game.opponent is not Opponent.FRIEND:
        return name or None if game.opponent.is_computer else None
    return name or play.default_name(seat, game.opponent)


def _asked_for_draw(game: GameDocument) -> Seat | None:
    """Return the friend at this device who has a draw offer to answer."""
    return game.offer.other if game.opponent is Opponent.FRIEND and game.offer is not None else None


def _status(game: GameDocument) -> str:
    if outcome := game.outcome:
        winner = outcome.winner
        return play.won(_name(game, game.seat_of(winner))) if winner else play.drawn()
    if (asked := _asked_for_draw(game)) is not None:
        return words.draw_question(_name(game, asked) or "")
    name = _name(game, game.seat_of(game.contest.actor))
    if game.computer_to_move and name:
        return play.thinking(name)
    return (sending.status(game) if game.by_link else "") or play.turn(name)


def _how_it_counts(game: GameDocument) -> list[str]:
    if game.kind is GameKind.PRACTICE and game.opponent.is_computer:
        return [words.does_not_count()]
    return [
        words.help_used(game.hints, game.undos) if game.hints or game.undos else "",
        words.times_warned(game.warnings) if game.warnings else "",
    ]


def _affairs(game: GameDocument) -> str:
    """Say what there is to say of the opening, an ending or an offer."""
    contest = game.contest
    if ending := contest.ending:
        loser = _name(game, game.seat_of(ending.loser)) if ending.loser else None
        return play.ended(ending, loser)
    if game.offer is not None and not game.outcome:
        return words.draw_offered(_name(game, game.offer))
    return _opening(game)


def _opening(game: GameDocument) -> str:
    """Name the opening, tell of a swap that has just been made, and guide the next step."""
    contest, length = game.contest, len(game.contest.actions)
    name = openings.name_of(game.game) if len(game.game.moves) == 3 else ""
    if contest.opening is Opening.RECORDED:
        return openings.decided(contest)
    if contest.step_kind is StepKind.PLAY:
        if not any(action in (Pick.BLACK, Pick.WHITE) for action in contest.actions[-2:]):
            return ""
        parts = [words.settled(game.colour_of(Seat.HOME), _name(game, Seat.HOME))]
    elif game.human_to_move:
        parts = [openings.swapped()] * (length - 1 in contest.swaps) + [words.guide(contest)]
    else:
        return ""
    return " ".join([f"{name}.", *parts] if name else parts)


def _with_doubt(scene: Scene, doubt: HeldMove, opponent: str) -> Scene:
    """Ring the move and draw the line that it overlooks. The better move is left to be found."""
    threat, is_own = doubt.threat, doubt.threat.colour is doubt.game.turn
    remark = (
        words.missed_win(threat) if is_own else words.danger(scene.game.rules, threat, opponent)
    )
    return replace(
        scene,
        status=words.are_you_sure(),
        remark=remark,
        marks=(*line_marks(threat, good=is_own), Mark(MarkKind.MISTAKE, (doubt.point,))),
        buttons={"play-anyway": True, "think-again": True},
        threats=(words.line_in_question(threat),),
    )


def _with_refused_offer(scene: Scene, state: PlayState) -> Scene:
    contest, refused = state.current_game.contest, state.visit.refused
    if not refused or refused[0] != scene.game or contest.step_kind is not StepKind.OFFER:
        return scene
    if not (twin := contest.offered_twin(point := refused[1])):
        return scene
    marks = (*scene.marks, Mark(MarkKind.MISTAKE, (point,)))
    return replace(scene, remark=words.symmetric(point, twin), marks=marks)


def _buttons(state: PlayState) -> dict[str, bool]:
    game, contest = state.current_game, state.current_game.contest
    buttons = {"undo": game.can_undo, "new-game": True}
    if is_choosing(game):
        if game.undone or contest.step_kind is StepKind.DECLARE or Pick.TEN in contest.choices:
            # New game gives up its room in the row.
            buttons = {"undo": game.can_undo, **({"redo": True} if game.undone else {})}
        return buttons | {f"pick-{choice}": True for choice in contest.choices}
    buttons |= {"redo": bool(game.undone), "share": True}
    if game.outcome:
        buttons |= {"rematch": True, "review": True, main_button(state): True}
        if "next-challenge" in buttons or "send" in buttons:
            del buttons["redo"]  # Nothing follows the end, and the row needs its room.
        return buttons
    buttons |= {"open-this-game": True, "swap": not (game.by_link and game.under_way)}
    theirs = game.opponent is Opponent.FRIEND or (game.by_link and game.offer is Seat.AWAY)
    if game.offer is not None and theirs:
        return buttons | {"accept-draw": True, "decline-draw": True}
    if game.by_link and not game.human_to_move:
        buttons["send"] = True
    elif game.computer_to_move and game.opponent is Opponent.LEVEL_8:
        buttons["move-now"] = True
    elif contest.step_kind is StepKind.PLAY:
        if not game.by_link:
            buttons["hint"] = game.human_to_move and hint_step(state) < HINT_STEPS
        if game.game.may_pass:
            buttons["pass"] = game.human_to_move
    return buttons


def _with_hint(scene: Scene, state: PlayState) -> Scene:
    if not (step := hint_step(state)):
        return scene
    if not (hint := state.result_of(FindHint(scene.game))):
        return replace(scene, remark=coaching.looking(), busy=True)
    game, marks = state.current_game, hint_marks(scene.game, hint, step)
    other = Seat.AWAY if game.colour_of(Seat.HOME) is scene.game.turn else Seat.HOME
    remark = words.hint_text(scene.game, hint, step, players.name(game, other))
    return replace(scene, remark=remark, marks=(*scene.marks, *marks))
