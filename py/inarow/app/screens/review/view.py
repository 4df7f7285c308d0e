"""What Review shows."""

from dataclasses import replace

from inarow.app.documents.seat import Seat
from inarow.app.scene import overlays
from inarow.app.scene.marks import Mark, MarkKind, threat_marks
from inarow.app.scene.scene import Scene
from inarow.app.screens.review import state as review
from inarow.app.screens.review.state import ReviewState
from inarow.game import Game, Point
from inarow.messages.findings import Moment, Result, Review
from inarow.messages.opponent import Opponent
from inarow.words import coaching
from inarow.words import review as words
from inarow.words.threats import lesson


def scene(state: ReviewState) -> Scene:
    game = state.in_hand
    own_colour = None if game.opponent is Opponent.FRIEND else game.colour_of(Seat.HOME)
    return replace(_scene(state), own_colour=own_colour)


def _scene(state: ReviewState) -> Scene:
    moment = review.moment(state)
    if moment and state.own.trying:
        return overlays.with_demo(_second_try(state), review.demo(state))
    plain = _key_moment(state, moment) if moment else _position(state)
    if review.demo(state):
        buttons = {"leave-lesson": True, "try-again": True}
        return overlays.with_demo(replace(plain, buttons=buttons), review.demo(state))
    count = moment.index + 1 if moment else len(plain.game.moves)
    buttons = {"back": count > 0, "forward": count < len(state.own.game.moves), **plain.buttons}
    if not review.is_complete(state):
        buttons["resume-review" if state.own.cancelled else "cancel-review"] = True
    return replace(plain, buttons=buttons)


def summary(state: ReviewState) -> str:
    """Return the sentence that stands in for the list of key moments while there is none."""
    found = review.found(state)
    if review.is_complete(state):
        return "" if found and found.moments else words.no_moments()
    return words.stopped() if state.own.cancelled else ""


def chart_text(state: ReviewState, count: int) -> str:
    """Say what the chart shows after this many moves."""
    game = state.own.game.rewind(count)
    return f"{words.after_move(game)}. {_prospects(game, review.found(state))}"


def _position(state: ReviewState) -> Scene:
    game, found = review.shown(state), review.found(state)
    working = not (state.own.cancelled or review.is_complete(state))
    if working and not state.own.choice:
        return Scene(game, words.working(), busy=True)
    return Scene(game, words.after_move(game), _prospects(game, found))


def _prospects(game: Game, found: Review | None) -> str:
    if game.outcome:
        return coaching.to_move(game)
    if not found or (chance := found.chances[len(game.moves)]) is None:
        return ""
    return coaching.prospects(game.rules, game.turn, found.results[len(game.moves)], chance)


def _key_moment(state: ReviewState, moment: Moment) -> Scene:
    game, move = review.shown(state), state.own.game.moves[moment.index]
    win = moment.missed or moment.allowed
    marks = list(threat_marks(win.threat)) if win and win.threat else []
    if win and not win.threat:
        marks.append(Mark(MarkKind.FOUR_ANSWER, win.line[:1], win.colour))
    for kind, point in ((MarkKind.MISTAKE, move), (MarkKind.TARGET, moment.better)):
        if isinstance(point, Point):
            marks.append(Mark(kind, (point,)))
    buttons = {"show-me": bool(win), "try-again": True}
    if moment.missed:
        buttons["share-puzzle"] = True
    whole = state.own.game
    status, remark = words.headline(whole, moment), words.explanation(whole, moment)
    if review.demo(state) and win:
        status, remark = coaching.win_found(game.rules, win), lesson(game.rules, win)
    return Scene(game, status, remark, marks=tuple(marks), buttons=buttons)


def _second_try(state: ReviewState) -> Scene:
    game, buttons = review.shown(state), {"leave-lesson": True}
    if not (question := review.judging(state)):
        return Scene(game, words.find_better(game), to_place=game.turn, buttons=buttons)
    after = game.play(question.point)
    if not (verdict := state.answer_to(question)):
        return Scene(after, coaching.looking(), buttons=buttons, busy=True)
    return Scene(
        after,
        coaching.verdict_headline(question.point, verdict),
        coaching.verdict_text(game, verdict),
        buttons={**buttons, "try-again": True, "play-on": not after.outcome},
        triumphant=verdict.result is not Result.LOSS,
    )
