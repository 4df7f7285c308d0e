"""What Puzzles shows, on the screen and on paper."""

from typing import Final

from inarow.app.scene import overlays
from inarow.app.scene.scene import Scene
from inarow.app.screens.puzzle.state import PuzzleState, demo
from inarow.records.diagram import diagram
from inarow.records.link import Goal
from inarow.records.markup import escape
from inarow.records.puzzles import Puzzle, book
from inarow.words import coaching
from inarow.words import puzzles as words
from inarow.words.games import solutions
from inarow.words.rules import game_name

PUZZLES_A_SHEET: Final = 6


def scene(state: PuzzleState) -> Scene:
    attempt, shown = state.own, demo(state)
    game, puzzle = attempt.game, attempt.puzzle
    again = {"retry-puzzle": True}
    if attempt.solved:
        remark = words.held() if puzzle.goal is Goal.DEFEND else ""
        buttons = {**again, "next-puzzle": True}
        solved = Scene(game, words.solved(), remark, buttons=buttons, triumphant=True)
        return overlays.with_explanation(solved)
    if attempt.tried and attempt.verdict:
        status, remark = words.not_accepted(puzzle, game, attempt.tried, attempt.verdict)
        return overlays.with_demo(Scene(game, status, remark, buttons=again), shown)
    if shown:
        found = puzzle.goal is Goal.DEFEND or shown.start.extend(shown.line).outcome
        remark = words.idea(puzzle) if found else words.no_solution()
        return overlays.with_demo(Scene(game, words.solution(), remark, buttons=again), shown)

    waiting = bool(attempt.tried or attempt.given_up)
    return Scene(
        game.play(attempt.tried) if attempt.tried else game,
        coaching.looking() if waiting else words.task(game, puzzle.goal),
        words.go_on(game) if game.moves and not waiting else words.idea(puzzle),
        to_place=None if waiting else game.turn,
        buttons={"solution": not waiting, "share-position": True, "skip-puzzle": True},
        busy=waiting,
    )


def listing(state: PuzzleState) -> list[tuple[str, str]]:
    """Return each puzzle's number and title. One from a link comes first, as number 0."""
    current, solved = state.own.puzzle, state.profile.solved
    puzzles = book() if current.number else (current, *book())
    return [(str(p.number or 0), words.title(p, solved=p.id in solved)) for p in puzzles]


def progress(state: PuzzleState) -> str:
    solved = sum(puzzle.id in state.profile.solved for puzzle in book())
    return f"{game_name(state.own.game.rules)} · {words.progress(solved, len(book()))}"


def sheet(state: PuzzleState) -> str:
    """Return this puzzle and the next few as HTML, with every text escaped."""
    first = state.own.puzzle
    puzzles = book()[first.number - 1 :][:PUZZLES_A_SHEET] if first.number else (first,)
    answers = ", ".join(f"{p.number}.\xa0{p.solution}" for p in puzzles if p.solution)
    key = f"<p>{escape(solutions(answers))}</p>" if answers else ""
    return f"<div>{''.join(map(_figure, puzzles))}</div>{key}"


def _figure(puzzle: Puzzle) -> str:
    title, task = words.title(puzzle, solved=False), words.task(puzzle.game, puzzle.goal)
    caption = f"<figcaption><b>{escape(title)}</b><br>{escape(task)}</figcaption>"
    return f"<figure>{diagram(puzzle.game)}{caption}</figure>"
