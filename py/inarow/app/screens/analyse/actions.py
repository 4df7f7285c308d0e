"""What a player can do in a study: move about, add and delete moves, and ask about positions."""

from dataclasses import replace
from typing import Any

from inarow.app import notices, open_games, open_studies, sharing
from inarow.app.documents.study import Study
from inarow.app.screens.analyse import editor
from inarow.app.screens.analyse.state import (
    AnalyseState,
    Analysing,
    Asking,
    Draft,
    PickingPoint,
    choices_question,
    demo,
    shows_defences,
    study,
    tool,
    with_tool,
)
from inarow.app.state import Finding, Notice
from inarow.game import PASS, Point
from inarow.game.symmetry import Symmetry
from inarow.game.tree import Line
from inarow.messages.findings import Choices
from inarow.messages.opponent import Opponent
from inarow.messages.questions import FindDefences, FindWin, JudgeMove, Question
from inarow.records.link import Goal
from inarow.records.puzzles import Puzzle
from inarow.words.notices import Topic


def choose_point(state: AnalyseState, point: Point) -> AnalyseState:
    game, held = study(state).game, tool(state)
    if isinstance(held, Draft):
        return editor.choose_point(state, held, point)
    if demo(state):
        return put_tool_down(state)
    if game.outcome or point in game.stones:
        return state
    picking = isinstance(held, PickingPoint) or shows_defences(state)
    if game.foul_at(point) and (picking or not state.settings.fouls_lose):
        return state.with_visit(refused=(game, point))
    if picking:
        return _judge(state, JudgeMove(game, point))
    return go_to(state, (*game.moves, point))


def pass_turn(state: AnalyseState) -> AnalyseState:
    return go_to(state, (*study(state).game.moves, PASS))


def go_to(state: AnalyseState, moves: Line) -> AnalyseState:
    return _show(state, study(state).at(moves))


def follow_line(state: AnalyseState, moves: Line) -> AnalyseState:
    """Go to a move of the list, unless another tab has just taken it out of the study."""
    return go_to(state, moves) if study(state).tree.has(moves) else state


def play_choice(state: AnalyseState, rank: int) -> AnalyseState:
    """Play the first move of one of the best lines."""
    found = state.answer_to(choices_question(state))
    if not found or rank >= len(found.lines):
        return state
    return go_to(state, (*study(state).game.moves, found.lines[rank].moves[0]))


def step(state: AnalyseState, count: int) -> AnalyseState:
    """Go back or forward through the line that is being shown, or else through the study."""
    if (shown := demo(state)) and isinstance(held := tool(state), Asking):
        return with_tool(state, replace(held, step=shown.step_after(count)))
    current = study(state)
    return go_to(state, current.line[: max(0, len(current.game.moves) + count)])


def cut(state: AnalyseState) -> AnalyseState:
    """Delete the last move on the board with all that follows it, and offer to undo that."""
    before = study(state)
    line, after = before.game.moves, before.cut()
    *_, parent, node = before.tree.path(line)
    branch, rank = before.tree.branch(node), list(before.tree.children(parent)).index(node)

    def restore(state: AnalyseState) -> AnalyseState:
        current = study(state)
        if current.game.rewind(0) != before.game.rewind(0):
            return state  # Another tab has turned the board.
        result = current if after.winner is before.winner else before
        tree = current.tree.with_branch(line, branch, rank)
        restored = replace(current, tree=tree, winner=result.winner, reason=result.reason)
        return _show(state, restored.at(line))

    notice = Notice(Topic.MOVE_DELETED, lambda: f"{len(line)}.\xa0{line[-1]}", document=before.id)
    return notices.offer_undo(state, _show(state, after), notice, restore)


def turn(state: AnalyseState, symmetry: Symmetry) -> AnalyseState:
    """A deleted branch would no longer fit the turned study, so its offer of an undo ends."""
    if offer := notices.undo_on_offer(state):
        state = notices.close(state, offer)
    return _show(state, study(state).turned(symmetry))


def start_live(state: AnalyseState) -> AnalyseState:
    return state.with_own(replace(state.own, live=True))


def stop(state: AnalyseState) -> AnalyseState:
    """Stop whatever is being worked out. What was found so far stays."""
    held = tool(state)
    if isinstance(held, Asking) and not state.is_answered(held.question):
        question: Question[Any] = held.question
        held = replace(held, stopped=True) if state.answer_to(question) else None
    return state.with_own(Analysing(tool=held))


def find_win(state: AnalyseState) -> AnalyseState:
    return with_tool(state, Asking(FindWin(study(state).game)))


def map_defences(state: AnalyseState) -> AnalyseState:
    return with_tool(state, Asking(FindDefences(study(state).game)))


def ask_why(state: AnalyseState) -> AnalyseState:
    return with_tool(state, None if isinstance(tool(state), PickingPoint) else PickingPoint())


def put_tool_down(state: AnalyseState) -> AnalyseState:
    return with_tool(state, None)


def play_computer(state: AnalyseState) -> AnalyseState:
    """Begin a practice game, in which the player takes the side to move."""
    game = study(state).game
    usual = open_games.usual_opponent(state, game.rules)
    opponent = usual if usual.is_computer else Opponent.LEVEL_8
    return open_games.play_from(state, game, opponent, game.turn)


def share_puzzle(state: AnalyseState) -> AnalyseState:
    return sharing.share(state, Puzzle.of(study(state).game, Goal.WIN).link)


def take_answer(state: AnalyseState, finding: Finding) -> AnalyseState:
    """After a pause the search starts again, so a deeper answer stays until it is overtaken."""
    earlier, answer = state.answer_to(finding.question), finding.answer
    if isinstance(answer, Choices) and isinstance(earlier, Choices):
        finding = finding._replace(answer=max(answer, earlier, key=lambda each: each.depth))
    return state.with_finding(finding)


def _judge(state: AnalyseState, question: JudgeMove) -> AnalyseState:
    """A proof in the defence map may have taken longer to find than the judge would look."""
    found = state.answer_to(FindDefences(question.game))
    if found and (verdict := found.proven.get(question.point)) and verdict.win:
        state = state.with_finding(Finding(question, verdict, final=True))
    return with_tool(state, Asking(question))


def _show(state: AnalyseState, changed: Study) -> AnalyseState:
    """Store the study. It is kept from the first change to its tree."""
    if changed.tree is not study(state).tree:
        changed = open_studies.keep(state, changed)
    return put_tool_down(open_studies.store(state, changed))
