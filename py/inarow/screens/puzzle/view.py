"""What a puzzle shows, on the screen and on paper."""

from dataclasses import replace
from typing import Final

from inarow.app.documents.progress import OwnMistake
from inarow.app.learning import choosing, dailies, ratings
from inarow.app.routing.routes import PuzzleSource
from inarow.app.scene import moment_marks, overlays
from inarow.app.scene.marks import Mark, MarkKind, line_marks
from inarow.app.scene.scene import Scene
from inarow.game import Colour, Game, Point
from inarow.game.lines import lines_built, lines_left
from inarow.game.threats import blocked_by, made_by
from inarow.messages.results import ProvenResult
from inarow.messages.review import Moment
from inarow.records.formats.diagram import diagram
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzles import Puzzle, Theme
from inarow.records.markup import escape
from inarow.screens.puzzle import words
from inarow.screens.puzzle.state import PuzzleState, Solving, demo, hinted_area, solution
from inarow.screens.puzzle.words import solutions
from inarow.words import coaching, learning, moments
from inarow.words.rules import game_name
from inarow.words.speech import stones_of
from inarow.words.voice import Voice

PUZZLES_A_SHEET: Final = 6
_TIP_BELOW: Final = 800  # A puzzle with a lower rating says what to look for.


def scene(state: PuzzleState) -> Scene:
    attempt = state.own
    game, puzzle, mistake = attempt.game, attempt.puzzle, attempt.mistake
    onward = {"retry-puzzle": True, "next-puzzle": True}
    if attempt.solved:
        solved = Scene(game, words.solved(), _praise(attempt), buttons=onward, triumphant=True)
        if mistake and puzzle.goal is PuzzleGoal.DEFEND and game.last_move == mistake.answer:
            return _with_reason(solved, puzzle.game, mistake)
        return overlays.with_explanation(solved)
    if attempt.tried and (verdict := attempt.verdict(state)):
        status, remark = words.not_accepted(puzzle, game, attempt.tried, verdict)
        if mistake and game == puzzle.game:
            if verdict.holds and (puzzle.goal is PuzzleGoal.DEFEND or verdict.win):
                status = coaching.not_as_good(attempt.tried)
            if verdict.result not in (ProvenResult.LOSS, ProvenResult.DRAW):
                remark = moments.nudge(mistake.idea)
            if attempt.tried == mistake.played:
                status = coaching.played_again(mistake.played)
        buttons = {"retry-puzzle": True, "solution": True}
        shown_game = game if demo(state) else attempt.after
        return overlays.with_demo(Scene(shown_game, status, remark, buttons=buttons), demo(state))
    if attempt.given_up and (line := solution(state)) is not None:
        if shown := demo(state):
            whole_win = Scene(game, words.solution(), _tip(puzzle), buttons=onward)
            return overlays.with_demo(whole_win, shown)
        return _one_move(attempt, line[0] if line else None, onward)

    task = words.task(game, puzzle.goal, quick_win=bool(mistake and mistake.quick_win))
    if mistake and puzzle.goal is PuzzleGoal.DEFEND and not mistake.quick_win:
        task = coaching.find_better(game, wins=False)
    other = "retire-mistake" if mistake else "share-position"
    plain = (
        Scene(game, coaching.looking(), busy=True)
        if attempt.given_up
        else attempt.scene(state, task)
    )
    help_button = "solution" if attempt.hinted or attempt.given_up else "puzzle-hint"
    asking = replace(
        plain,
        remark=words.go_on(game) if game.moves and not plain.busy else _introduction(attempt),
        buttons={help_button: not plain.busy, "skip-puzzle": True, other: True},
        threats=() if game.moves else tuple(stones_of(game, colour) for colour in Colour),
    )
    return _with_hint(asking, state) if attempt.hinted and not attempt.tried else asking


def title(state: PuzzleState) -> str:
    """Return the name of a puzzle that is not chosen by its game and theme, or else nothing."""
    attempt = state.own
    plan = state.profile.progress.plan
    links = plan.mistakes + plan.puzzles if plan and attempt.series is PuzzleSource.TODAY else ()
    if attempt.puzzle.link in links:
        return words.part_of_today(links.index(attempt.puzzle.link) + 1, len(links))
    if attempt.mistake:
        return words.own_mistake()
    if attempt.puzzle.rating is None:
        return words.shared()
    if attempt.series is not PuzzleSource.DAILY:
        return ""
    difficulty = dailies.difficulty_of(state, attempt.puzzle)
    return words.daily(learning.difficulty_name(difficulty) if difficulty else "")


def games() -> list[tuple[str, str]]:
    """Return a key and a name for each game that has puzzles."""
    return [(str(index), game_name(each)) for index, each in enumerate(choosing.puzzles_by_game())]


def themes(attempt: Solving) -> list[tuple[str, str]]:
    named = [(str(t), learning.theme_name(t)) for t in choosing.themes_of(attempt.puzzle.rules)]
    return [(str(PuzzleSource.RATED), words.any_theme()), *named]


def standing(state: PuzzleState) -> str:
    """Say what the learner's rating is, or when this mistake comes back."""
    attempt, profile = state.own, state.profile
    # The name of the game is under the status already, unless a remark has taken its place.
    parts = [game_name(attempt.puzzle.rules) if title(state) and scene(state).remark else ""]
    if attempt.mistake:
        mistake = profile.progress.mistakes.get(attempt.puzzle.id, attempt.mistake)
        if mistake != attempt.mistake:
            parts.append(learning.returns(mistake.due, state.today))
    elif attempt.puzzle.rating is not None:
        rating = ratings.latest(ratings.of_puzzles(profile.progress))
        parts.append(words.puzzle_rating(rating, attempt.rating_change))
        was_solved = attempt.puzzle.id in profile.solved and not attempt.solved
        parts.append(words.solved_before() if was_solved else "")
        is_new = not (was_solved or attempt.puzzle.id in profile.progress.first_tries)
        parts.append(words.cost_of_hint() if is_new and not attempt.solved else "")
        if attempt.series is PuzzleSource.DAILY:
            is_shown = dailies.difficulty_of(state, attempt.puzzle) in dailies.shown(state)
            parts.append(words.no_longer_counts() if is_shown else "")
    return " · ".join(filter(None, parts))


def sheet(state: PuzzleState) -> str:
    """Return this puzzle and a few like it as HTML, with every text escaped."""
    attempt, first = state.own, state.own.puzzle
    puzzles = [first]
    if first.rating is not None:
        alike = [each for each in choosing.puzzles_by_game()[first.rules] if each != first]
        if isinstance(attempt.series, Theme):
            alike = [each for each in alike if attempt.series in each.themes]
        puzzles += choosing.nearest(alike, first.rating, PUZZLES_A_SHEET - 1)
    answers = ", ".join(f"{n}.\xa0{p.solution}" for n, p in enumerate(puzzles, 1) if p.solution)
    key = f"<p>{escape(solutions(answers))}</p>" if answers else ""
    return f"<div>{''.join(_figure(n, p) for n, p in enumerate(puzzles, 1))}</div>{key}"


def _with_hint(shown: Scene, state: PuzzleState) -> Scene:
    """Say what to look for, while the book's theme still applies, and mark where."""
    if not (area := hinted_area(state)):
        return replace(shown, remark=coaching.looking(), busy=True)
    mistake = state.own.mistake
    tip = moments.nudge(mistake.idea) if mistake else _tip(state.own.puzzle)
    tip = "" if shown.game.moves else tip
    remark = f"{tip} {words.look_in(*area)}".strip()
    return replace(shown, remark=remark, marks=(Mark(MarkKind.AREA, area),))


def _introduction(attempt: Solving) -> str:
    puzzle = attempt.puzzle
    if attempt.mistake:
        return words.from_your_game()
    if isinstance(attempt.series, Theme):
        return words.tip(attempt.series, puzzle.rules, puzzle.goal)
    if puzzle.rating is None:
        return words.any_proven_move()
    return _tip(puzzle) if puzzle.rating < _TIP_BELOW else ""


def _tip(puzzle: Puzzle) -> str:
    return words.tip(puzzle.themes[0], puzzle.rules, puzzle.goal) if puzzle.themes else ""


def _praise(attempt: Solving) -> str:
    if attempt.puzzle.goal is PuzzleGoal.WIN:
        return ""
    if not attempt.mistake:
        return words.held()
    return words.quick_win_stopped() if attempt.mistake.quick_win else words.better_than_played()


def _one_move(attempt: Solving, move: Point | None, buttons: dict[str, bool]) -> Scene:
    """Mark the one move that matters, with the threats that it stops and makes."""
    game, mistake = attempt.game, attempt.mistake
    if not move:
        return Scene(game, words.no_move(), buttons=buttons)
    if mistake and attempt.known_move and attempt.puzzle.goal is PuzzleGoal.DEFEND:
        target = (Mark(MarkKind.TARGET, (move,)),)
        return _with_reason(
            Scene(game, words.play(move), marks=target, buttons=buttons), game, mistake
        )
    stopped = blocked_by(game, move)
    if not stopped and (taken := made_by(game, move, game.turn.other)):
        stopped = [taken]
    made = made_by(game, move, game.turn)
    marks = [mark for threat in stopped[:1] for mark in line_marks(threat)]
    marks += [*(line_marks(made, good=True) if made else ()), Mark(MarkKind.TARGET, (move,))]
    wins_at_once = (outcome := game.play(move).outcome) and outcome.winner is game.turn
    if attempt.puzzle.goal is PuzzleGoal.WIN and not (attempt.known_move or wins_at_once):
        return Scene(game, words.play(move), words.no_solution(), marks=(*marks,), buttons=buttons)
    is_only = attempt.puzzle.goal is PuzzleGoal.DEFEND and attempt.known_move and not mistake
    status = words.only_move(move) if is_only else words.play(move)
    remark = words.why(game, stopped[0] if stopped and not wins_at_once else None, made)
    return Scene(game, status, remark, marks=(*marks,), buttons=buttons)


def _with_reason(shown: Scene, before: Game, mistake: OwnMistake) -> Scene:
    """Say and draw what the answer to an own mistake does, as its review did."""
    played, answer = mistake.played, mistake.answer
    cuts, builds = lines_left(before, played, answer), lines_built(before, answer)
    moment = Moment(len(before.moves), answer, cuts=cuts, builds=builds)
    remark = moments.remedy(Voice(before.rules, before.turn), before, moment)
    return replace(shown, remark=remark, marks=(*moment_marks.of_remedy(moment), *shown.marks))


def _figure(number: int, puzzle: Puzzle) -> str:
    heading = f"{number}. {game_name(puzzle.rules)}"
    task = words.task(puzzle.game, puzzle.goal)
    caption = f"<figcaption><b>{escape(heading)}</b><br>{escape(task)}</figcaption>"
    return f"<figure>{diagram(puzzle.game)}{caption}</figure>"
