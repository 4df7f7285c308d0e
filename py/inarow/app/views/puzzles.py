"""The Puzzles screen."""

from inarow.app.model.lessons import Attempt
from inarow.app.model.state import State
from inarow.app.views import overlays
from inarow.app.views.scene import Scene
from inarow.records.link import Goal
from inarow.records.puzzles import book
from inarow.words import coaching
from inarow.words import puzzles as words
from inarow.words.rules import game_name


def scene(state: State, attempt: Attempt) -> Scene:
    game, puzzle = attempt.game, attempt.puzzle
    again = {"retry-puzzle": True}
    if attempt.solved:
        remark = words.held() if puzzle.goal is Goal.DEFEND else ""
        solved = Scene(
            game, words.solved(), remark, buttons={**again, "next-puzzle": True}, triumphant=True
        )
        return overlays.with_explanation(solved)
    if attempt.tried and attempt.verdict:
        status, remark = words.not_accepted(game, attempt.tried, attempt.verdict)
        return overlays.with_demo(Scene(game, status, remark, buttons=again), state.demo)
    if demo := state.demo:
        found = puzzle.goal is Goal.DEFEND or demo.start.extend(demo.line).outcome
        remark = words.idea(puzzle) if found else words.no_solution()
        return overlays.with_demo(Scene(game, words.solution(), remark, buttons=again), demo)

    waiting = bool(attempt.tried or attempt.given_up)
    return Scene(
        game.play(attempt.tried) if attempt.tried else game,
        coaching.looking() if waiting else words.task(game, puzzle.goal),
        words.go_on(game) if game.moves and not waiting else words.idea(puzzle),
        to_place=None if waiting else game.turn,
        buttons={"solution": not waiting, "share-position": True, "skip-puzzle": True},
        busy=waiting,
    )


def listing(state: State, attempt: Attempt) -> list[tuple[str, str]]:
    """Each puzzle's number and title. One from a link comes first, as number 0."""
    puzzles = book() if attempt.puzzle.number else (attempt.puzzle, *book())
    return [(str(p.number or 0), words.title(p, solved=p.id in state.solved)) for p in puzzles]


def progress(state: State, attempt: Attempt) -> str:
    solved = sum(puzzle.id in state.solved for puzzle in book())
    return f"{game_name(attempt.game.rules)} · {words.progress(solved, len(book()))}"
