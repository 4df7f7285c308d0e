"""Drilling a repertoire: the player recalls one side's stored moves, and the other's are played."""

from dataclasses import replace
from random import Random
from typing import Final

from inarow.app.documents.study import Study
from inarow.app.scene.marks import Mark, MarkKind
from inarow.app.scene.scene import Accepts, Scene
from inarow.app.waiting.alarms import Alarm
from inarow.game import PASS, Game, Move, Point
from inarow.screens.analysis import words
from inarow.screens.analysis.state import AnalyseState, Drill, study, tool, with_study, with_tool
from inarow.words import coaching

_REPLY_SECONDS: Final = 0.5


def begin(state: AnalyseState) -> AnalyseState:
    """Begin at the board's position or, at the end of a line, at the start. No move is stored."""
    if not study(state).next_moves:
        state = with_study(state, study(state).at(()))
    game = study(state).game
    return with_tool(state, Drill(game, game, game.turn))


def next_line(state: AnalyseState) -> AnalyseState:
    drill = _drill(state)
    return with_tool(state, _at(drill, drill.start))


def switch_sides(state: AnalyseState) -> AnalyseState:
    drill = _drill(state)
    return with_tool(state, Drill(drill.start, drill.start, drill.colour.other))


def show_move(state: AnalyseState) -> AnalyseState:
    return with_tool(state, replace(_missed(_drill(state)), revealed=True, wrong=None))


def play(state: AnalyseState, drill: Drill, move: Move) -> AnalyseState:
    """A move is right if it reaches the position that a stored move does."""
    if not _seen_from(state, drill.game).has_next(move):
        return with_tool(state, replace(_missed(drill), wrong=None if move is PASS else move))
    if not drill.missed:
        drill = replace(drill, asked=drill.asked + 1, right=drill.right + 1)
    return with_tool(state, _at(drill, drill.game.play(move)))


def alarm(state: AnalyseState) -> Alarm | None:
    if not isinstance(drill := tool(state), Drill):
        return None
    is_due = drill.game.turn is not drill.colour and _stored(state, drill.game)
    return Alarm(_REPLY_SECONDS, _reply) if is_due else None


def scene(state: AnalyseState, drill: Drill) -> Scene:
    game, stored = drill.game, _stored(state, drill.game)
    score = words.drill_score(drill.right, drill.asked) if drill.asked else ""
    buttons = {"switch-sides": True, "close-answer": True}
    if not stored:
        remark = "\n".join(filter(None, [score, *_seen_from(state, game).comments]))
        return Scene(game, words.end_of_line(), remark, buttons={"next-line": True, **buttons})
    if game.turn is not drill.colour:
        return Scene(game, coaching.to_move(game), score, buttons={"show-move": False, **buttons})
    shown = [move for move in stored if isinstance(move, Point)] if drill.revealed else []
    marks = [Mark(MarkKind.TARGET, (point,)) for point in shown]
    remark = " ".join(map(str, stored)) if drill.revealed else score
    if drill.wrong:
        marks.append(Mark(MarkKind.MISTAKE, (drill.wrong,)))
        remark = words.not_stored(drill.wrong)
    buttons |= {"show-move": True, **({"pass": True} if PASS in stored else {})}
    prompt = words.drill_prompt(game.rules, drill.colour)
    asking = Scene(game, prompt, remark, marks=tuple(marks), buttons=buttons)
    return replace(asking, to_place=game.turn, accepts=Accepts.FREE_POINTS)


def _reply(state: AnalyseState) -> AnalyseState:
    """Play one of the stored moves that this drill has played least often."""
    drill = _drill(state)
    lines = [(*drill.game.moves, move) for move in _stored(state, drill.game)]
    Random(state.unused_id).shuffle(lines)
    line = min(lines, key=drill.replies.count)
    drill = replace(drill, replies=(*drill.replies, line))
    return with_tool(state, _at(drill, drill.game.play(line[-1])))


def _drill(state: AnalyseState) -> Drill:
    held, game = tool(state), study(state).game
    return held if isinstance(held, Drill) else Drill(game, game, game.turn)


def _at(drill: Drill, game: Game) -> Drill:
    return replace(drill, game=game, missed=False, revealed=False, wrong=None)


def _missed(drill: Drill) -> Drill:
    return drill if drill.missed else replace(drill, asked=drill.asked + 1, missed=True)


def _seen_from(state: AnalyseState, game: Game) -> Study:
    return replace(study(state), game=game)


def _stored(state: AnalyseState, game: Game) -> list[Move]:
    return _seen_from(state, game).next_moves
