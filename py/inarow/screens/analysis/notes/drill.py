"""Drilling a repertoire: the player recalls one side's stored moves, and the other's are played."""

import re
from dataclasses import replace
from random import Random
from typing import Final

from inarow.app.documents.progress import MissedLine
from inarow.app.documents.study import Study
from inarow.app.games import today
from inarow.app.learning import missed_lines, own_mistakes, repeating
from inarow.app.scene.marks import Mark, MarkKind
from inarow.app.scene.scene import Accepts, Scene
from inarow.app.state import AnyState
from inarow.app.waiting.alarms import Alarm
from inarow.game import PASS, Game, Move, Point
from inarow.game.symmetry import equivalent_points
from inarow.messages.review import Grade
from inarow.screens.analysis import words
from inarow.screens.analysis.state import AnalyseState, Drill, study, tool, with_study, with_tool
from inarow.words import coaching, learning

_REPLY_SECONDS: Final = 0.5
_CHANCE: Final = re.compile(r"([0-9]{1,3})%")


def begin(state: AnalyseState) -> AnalyseState:
    """Begin at the board's position or, at the end of a line, at the start. No move is stored."""
    if not study(state).next_moves:
        state = with_study(state, study(state).at(()))
    game = study(state).game
    return with_tool(state, Drill(game, game, game.turn))


def repeat(state: AnalyseState, line: MissedLine) -> AnalyseState:
    """Ask for the move at the board's position, which is that of a line that has come back."""
    game = study(state).game
    return with_tool(state, Drill(game, game, game.turn, repeats=line))


def next_mistake(state: AnalyseState) -> AnyState:
    series = state.visit.route.series
    return repeating.begin_next(state, series, _drill(state).repeats) if series else state


def retire(state: AnalyseState) -> AnyState:
    series, line = state.visit.route.series, _drill(state).repeats
    return repeating.retire(state, series, line) if series and line else state


def next_line(state: AnalyseState) -> AnalyseState:
    drill = _drill(state)
    return with_tool(state, _at(drill, drill.start))


def switch_sides(state: AnalyseState) -> AnalyseState:
    drill = _drill(state)
    return with_tool(state, Drill(drill.start, drill.start, drill.colour.other))


def show_move(state: AnalyseState) -> AnalyseState:
    return _miss(state, replace(_drill(state), revealed=True, wrong=None))


def play(state: AnalyseState, drill: Drill, move: Move) -> AnalyseState:
    """A move is right if it reaches the position that a stored move does, and is not weak."""
    here = _seen_from(state, drill.game)
    if not here.has_next(move) or move in _weak_moves(here):
        return _miss(state, replace(drill, wrong=None if move is PASS else move))
    if not drill.missed:
        state = _record(state, drill, solved=True)
        drill = replace(drill, asked=drill.asked + 1, right=drill.right + 1)
    return with_tool(state, _at(drill, drill.game.play(move)))


def alarm(state: AnalyseState) -> Alarm | None:
    if not isinstance(drill := tool(state), Drill) or drill.repeats:
        return None
    is_due = drill.game.turn is not drill.colour and _stored(state, drill.game)
    return Alarm(_REPLY_SECONDS, _reply) if is_due else None


def scene(state: AnalyseState, drill: Drill) -> Scene:
    if drill.repeats:
        return _repetition(state, drill, drill.repeats)
    game = drill.game
    score = words.drill_score(drill.right, drill.asked) if drill.asked else ""
    buttons = {"switch-sides": True, "close-answer": True}
    if not _stored(state, game):
        comes_back = words.missed_comes_back() if drill.right < drill.asked else ""
        remark = _lines(score, comes_back, *_seen_from(state, game).comments)
        return Scene(game, words.end_of_line(), remark, buttons={"next-line": True, **buttons})
    if game.turn is not drill.colour:
        return Scene(game, coaching.to_move(game), score, buttons={"show-move": False, **buttons})
    return _question(state, drill, score, buttons)


def _repetition(state: AnalyseState, drill: Drill, line: MissedLine) -> Scene:
    if drill.game == drill.start:
        remark = _lines(study(state).title, words.missed_before())
        return _question(state, drill, remark, {"skip-line": True, "retire-line": True})
    returns = learning.returns((own_mistakes.find(state, line.link) or line).due, state.today)
    remark = _lines(returns, *_seen_from(state, drill.game).comments)
    return Scene(drill.game, words.recalled(), remark, buttons={"next-mistake": True})


def _question(state: AnalyseState, drill: Drill, remark: str, buttons: dict[str, bool]) -> Scene:
    game, here = drill.game, _seen_from(state, drill.game)
    weak = _weak_moves(here)
    stored = [move for move in here.next_moves if move not in weak]
    shown = [move for move in stored if isinstance(move, Point)] if drill.revealed else []
    marks = [Mark(MarkKind.TARGET, (point,)) for point in shown]
    if drill.revealed:
        remark = " ".join(map(str, stored))
    if drill.wrong:
        marks.append(Mark(MarkKind.MISTAKE, (drill.wrong,)))
        remark = (words.stored_as_weak if drill.wrong in weak else words.not_stored)(drill.wrong)
    buttons = {**buttons, "show-move": True, **({"pass": True} if PASS in stored else {})}
    prompt = words.drill_prompt(game.rules, drill.colour)
    asking = Scene(game, prompt, remark, marks=tuple(marks), buttons=buttons)
    return replace(asking, to_place=game.turn, accepts=Accepts.FREE_POINTS)


def _weak_moves(here: Study) -> set[Point]:
    """Return the stored moves whose labels give them a clearly worse chance than another has."""
    chances = {
        each.point: int(found[1])
        for each in here.annotations
        if each.point in here.next_moves and (found := _CHANCE.fullmatch(each.text))
    }
    best = max(chances.values(), default=0)
    weak = (point for point in chances if Grade.of((best - chances[point]) / 100).is_fault)
    twins = {twin for point in weak for twin in equivalent_points(here.game, point)}
    return twins - {point for point in chances if chances[point] == best}


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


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


def _miss(state: AnalyseState, drill: Drill) -> AnalyseState:
    """Only the first try at a position counts."""
    if not drill.missed:
        state = _record(state, drill, solved=False)
        drill = replace(drill, asked=drill.asked + 1, missed=True)
    return with_tool(state, drill)


def _record(state: AnalyseState, drill: Drill, *, solved: bool) -> AnalyseState:
    """Set the day on which the position comes back. A line that is due counts in any drill."""
    if line := drill.repeats:
        return own_mistakes.record(today.pass_puzzle(state, line.link), line.link, solved=solved)
    here = _seen_from(state, drill.game)
    if not here.next_moves:  # Another tab has edited the study.
        return state
    if solved:
        return own_mistakes.record(state, missed_lines.link_of(here), solved=True)
    return missed_lines.collect(state, study(state), drill.game)


def _seen_from(state: AnalyseState, game: Game) -> Study:
    return replace(study(state), game=game)


def _stored(state: AnalyseState, game: Game) -> list[Move]:
    return _seen_from(state, game).next_moves
