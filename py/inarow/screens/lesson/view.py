"""What a lesson shows in each phase of a step."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from inarow.app.learning.themes import theme_of_lesson
from inarow.app.scene.marks import Mark, MarkKind, number_marks
from inarow.app.scene.scene import Accepts, Scene
from inarow.game import Colour, Game, Point
from inarow.game.threats import made_by
from inarow.lessons.model import Exercise, Find, Lesson, LessonGoal, LessonStep, Play, Quiz, Tell
from inarow.lessons.patterns import wins_at_once
from inarow.messages.results import ProvenResult, Verdict, WinType
from inarow.screens.lesson import marks, words
from inarow.screens.lesson.state import (
    CHOICE_BUTTONS,
    Learning,
    LessonPhase,
    LessonState,
    following,
    shown_answer,
)
from inarow.words import rules as rule_words
from inarow.words.coaching import verdict_headline
from inarow.words.speech import stones_of
from inarow.words.threats import has_win, makes, plain_win_type, threat_text

_WAYS_BACK: Final = {"lesson-retry": True, "lesson-answer": True}
"""These take a move back. They work while the judge thinks too, since a long look takes seconds."""


def scene(state: LessonState) -> Scene:
    attempt = state.own
    match attempt.phase:
        case LessonPhase.ASKING if attempt.tried:
            shown = replace(attempt.scene(state), buttons=_WAYS_BACK)
        case LessonPhase.ASKING:
            shown = _with_answer(_asking(attempt), state)
        case LessonPhase.REPLYING:
            shown = _replying(attempt)
        case LessonPhase.WRONG:
            shown = _wrong(attempt, attempt.verdict(state))
        case LessonPhase.SOLVED:
            shown = _with_twos(_solved(attempt), attempt)
        case LessonPhase.FINISHED:
            shown = _finished(attempt, following(state))
    if attempt.is_placement:
        shown = _without_help(shown, attempt)
    buttons = {**shown.buttons, "lesson-close": True}
    if attempt.index and not (attempt.is_placement or attempt.phase is LessonPhase.FINISHED):
        buttons["lesson-back"] = True
    return replace(shown, buttons=buttons, own_colour=attempt.colour)


def steps_done(attempt: Learning) -> int:
    return attempt.index + (attempt.phase in (LessonPhase.SOLVED, LessonPhase.FINISHED))


def _without_help(shown: Scene, attempt: Learning) -> Scene:
    if attempt.phase is LessonPhase.WRONG:
        return replace(shown, accepts=Accepts.MOVES, buttons={"lesson-continue": True})
    if attempt.phase in (LessonPhase.ASKING, LessonPhase.REPLYING):
        return replace(shown, buttons={"lesson-skip": True})
    return shown


def _asking(attempt: Learning) -> Scene:
    step, game, own = attempt.step, attempt.game, attempt.colour
    if isinstance(step, Play) and game.moves:
        remark = words.keep_going(to_win=step.goal is LessonGoal.WIN)
        shown = Scene(game, words.your_move(game), remark, marks=(*marks.all_threats(game, own),))
    else:
        drawn = marks.asked_for(game, step.show, own, with_blocks=isinstance(step, Tell))
        status, remark = str(step.headline), str(step.note or "")
        shown = Scene(game, status, remark, marks=tuple(drawn), threats=tuple(_described(step)))
    if isinstance(step, Tell):
        shown = _with_twos(shown, attempt)
        numbered = (*shown.marks, *number_marks(game))
        return replace(shown, marks=numbered, buttons={"lesson-continue": True})
    if isinstance(step, Quiz):
        return replace(shown, buttons=dict.fromkeys(CHOICE_BUTTONS, True))
    only_points = isinstance(step, Find) and not step.places
    buttons = {"lesson-answer": not attempt.wants_answer}
    to_place = None if only_points else own
    return replace(shown, to_place=to_place, accepts=Accepts.FREE_POINTS, buttons=buttons)


def _described(step: LessonStep) -> Iterator[str]:
    """Say what is on the board and what is drawn on it, for a learner who cannot see them."""
    game = step.game
    yield from (stones_of(game, colour) for colour in Colour)
    for threat in marks.threats_at(game, step.show):
        if threat.at or isinstance(step, Tell):  # The words for a threat give its block away.
            yield threat_text(game.rules, threat)


def _with_twos(shown: Scene, attempt: Learning) -> Scene:
    if not attempt.step.twos or shown.game.outcome:
        return shown
    twos = tuple(marks.twos(shown.game, attempt.colour))
    described = (words.open_twos(shown.game, colour) for colour in Colour)
    return replace(shown, marks=(*twos, *shown.marks), threats=(*shown.threats, *described))


def _with_answer(shown: Scene, state: LessonState) -> Scene:
    if not (point := shown_answer(state)):
        return replace(shown, busy=state.own.wants_answer)
    return replace(shown, remark=words.answer(point), marks=marks.ticked(shown.marks, point))


def _replying(attempt: Learning) -> Scene:
    game, own = attempt.game, attempt.colour
    move = game.last_move
    made = made_by(game.rewind(-1), move, own) if isinstance(move, Point) else None
    return Scene(
        game,
        words.good_move(),
        makes(game.rules, made) if made else "",
        marks=tuple(marks.all_threats(game, own)),
        buttons={"lesson-answer": False},
    )


def _wrong(attempt: Learning, verdict: Verdict | None) -> Scene:
    step, game, point, own = attempt.step, attempt.game, attempt.tried, attempt.colour
    if isinstance(step, Quiz):
        drawn = tuple(marks.asked_for(game, step.reveal, own, with_blocks=False))
        buttons = dict.fromkeys(CHOICE_BUTTONS, True)
        remark = f"{words.not_quite()} {step.miss}"
        return Scene(game, str(step.headline), remark, marks=drawn, buttons=buttons)
    shown = _why_not(attempt, point, verdict) if point else Scene(game, words.not_quite())
    accepts = Accepts.FREE_POINTS if shown.game == game else Accepts.ALL_POINTS
    return replace(shown, accepts=accepts, buttons=_WAYS_BACK)


def _why_not(attempt: Learning, point: Point, verdict: Verdict | None) -> Scene:
    step, game, own = attempt.step, attempt.game, attempt.colour
    frame = Mark(MarkKind.MISTAKE, (point,))
    miss = step.miss if isinstance(step, Find) else None
    if isinstance(step, Find) and not step.places:
        return Scene(game, words.not_quite(), str(miss or ""), marks=(frame,))
    after = attempt.after
    if foul := game.foul_at(point):
        remark = rule_words.forbidden(str(point), foul.kind)
        return Scene(after, words.loses(point), remark, marks=(frame,))
    if verdict:
        is_guess = isinstance(step, Play) and step.goal is LessonGoal.LEAD
        if is_guess and not verdict.win:
            return Scene(after, words.not_quite(), words.lead_slips(), marks=(frame,))
        if isinstance(step, Play) and step.goal is LessonGoal.DEFEND and not verdict.win:
            return Scene(after, verdict_headline(point, verdict), marks=(frame,))
        return _refutation(after, point, verdict)
    if run := after.near_miss():
        remark = rule_words.near_miss(run)
    elif miss:
        remark = str(miss)
    elif isinstance(step, Find) and step.pattern is wins_at_once:
        remark = words.no_win_yet(game.rules)
    else:
        remark = words.makes_instead(game.rules, made_by(game, point, own))
    return Scene(after, words.not_quite(), remark, marks=(*marks.of_move(game, point, own), frame))


def _refutation(after: Game, point: Point, verdict: Verdict) -> Scene:
    """Show the reply to a wrong move, or the whole line if the reply alone would explain little."""
    rules, other, win = after.rules, after.turn, verdict.win
    frame = Mark(MarkKind.MISTAKE, (point,))
    if not (verdict.line and isinstance(reply := verdict.line[0], Point)):
        return Scene(after, words.not_quite(), marks=(frame,))
    drawn = (*marks.of_move(after, reply, other.other), frame)
    if not win:
        say = words.only_draws if verdict.result is ProvenResult.DRAW else words.no_win_found
        return Scene(after.play(reply), words.not_quite(), say(rules, other, reply), marks=drawn)
    if plain_win_type(rules, win) in (WinType.FIVE, WinType.OPEN_FOUR, WinType.FORK):
        game, drawn = after, (*drawn, Mark(MarkKind.REPLY, (reply,), other))
    else:
        game = after.extend(win.line)
        drawn = (frame, *number_marks(game, since=len(after.moves)))
    return Scene(game, words.loses(point), has_win(rules, win), marks=drawn)


def _solved(attempt: Learning) -> Scene:
    step, game, own = attempt.step, attempt.game, attempt.colour
    status = words.well_done(attempt.index)
    remark = str(step.praise) if isinstance(step, Exercise) else ""
    if isinstance(step, Play) and not step.is_solved_as_taught(game):
        if step.goal is LessonGoal.LEAD:  # The game goes on from its own move.
            game = step.game.play(played := step.solutions[0][0])
            status, remark = words.good_move(), f"{words.game_went(played)} {remark}"
        else:
            remark = words.your_own_way()
    if isinstance(step, Quiz):
        drawn = tuple(marks.asked_for(game, step.reveal, own, with_blocks=False))
    elif attempt.tried and not game.moves:
        found = marks.asked_for(game, str(attempt.tried), own, with_blocks=False)
        drawn = marks.ticked(found, attempt.tried)
    else:
        drawn = tuple(marks.all_threats(game, own))
    buttons = {"lesson-continue": True}
    return Scene(game, status, remark, marks=drawn, buttons=buttons, triumphant=True)


def _finished(attempt: Learning, next_lesson: Lesson | None) -> Scene:
    lesson = attempt.lesson
    onward = "lesson-following" if next_lesson else "lesson-done"
    buttons = {onward: True} | ({"lesson-practise": True} if theme_of_lesson(lesson.id) else {})
    placed = words.placed(attempt.score, len(lesson.steps))
    status, remark = placed if attempt.is_placement else words.finished(), str(lesson.summary)
    return Scene(attempt.game, status, remark, buttons=buttons, triumphant=True)
