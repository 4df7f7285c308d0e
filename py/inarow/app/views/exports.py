"""What is on screen as a record, and as a sheet to print."""

from datetime import UTC, datetime
from typing import Final

from inarow.app.model.seat import Seat
from inarow.app.model.state import State
from inarow.app.views.play import player
from inarow.game.tree import Tree
from inarow.messages.record import Record, Winner
from inarow.records.diagram import diagram
from inarow.records.link import Place
from inarow.records.markup import escape
from inarow.records.puzzles import Puzzle, book
from inarow.records.replay import main_game, settled
from inarow.words import games as words
from inarow.words import puzzles as puzzle_words
from inarow.words.rules import game_name

PUZZLES_A_SHEET: Final = 6


def record(state: State) -> Record:
    if state.place is Place.ANALYSE and (study := state.study):
        return settled(Record(study.game.rules, study.tree, study.game.start, study.names))
    if state.place is Place.PUZZLE and state.attempt:
        game = state.attempt.puzzle.game
        return Record(game.rules, start=game.start)
    table, game = state.table, state.table.game
    home, away = (player(state, seat).name for seat in Seat)
    day = datetime.fromtimestamp(max(0, table.begun) or state.now, UTC).date().isoformat()
    names, winner = table.by_colour((home, away)), Winner.of(table.outcome)
    return Record(game.rules, Tree.of(game.moves), game.start, names, day, winner)


def sheet(state: State) -> str:
    """As HTML, with every text escaped."""
    if state.place is Place.PUZZLE and state.attempt:
        first = state.attempt.puzzle
        return _puzzle_sheet(
            book()[first.number - 1 :][:PUZZLES_A_SHEET] if first.number else (first,)
        )
    shown = record(state)
    game = main_game(shown)
    result = words.standing(game.rules, shown.winner, None, game.turn) if shown.winner else ""
    facts = " · ".join(filter(None, (game_name(game.rules), shown.date, result)))
    moves = " ".join(f"{number}.\xa0{move}" for number, move in enumerate(game.moves, 1))
    title = " – ".join(filter(None, shown.names))
    return f"<h2>{escape(title)}</h2><p>{escape(facts)}</p>{diagram(game)}<p>{moves}</p>"


def _puzzle_sheet(puzzles: tuple[Puzzle, ...]) -> str:
    def figure(puzzle: Puzzle) -> str:
        title, task = (
            puzzle_words.title(puzzle, solved=False),
            puzzle_words.task(puzzle.game, puzzle.goal),
        )
        caption = f"<figcaption><b>{escape(title)}</b><br>{escape(task)}</figcaption>"
        return f"<figure>{diagram(puzzle.game)}{caption}</figure>"

    answers = ", ".join(f"{p.number}.\xa0{p.solution}" for p in puzzles if p.solution)
    key = f"<p>{escape(words.solutions(answers))}</p>" if answers else ""
    return f"<div>{''.join(map(figure, puzzles))}</div>{key}"
