"""The action behind each button. A name here is the button's id in index.html."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from inarow.app.actions import editor, endings, games, imports, places, play, puzzles, review, study
from inarow.app.model.state import State
from inarow.game.contest import Pick
from inarow.game.symmetry import CLOCKWISE, MIRROR

_ALL_THE_WAY: Final = 1_000

ACTIONS: Final[Mapping[str, Callable[[State], State]]] = {
    "undo": play.undo,
    "redo": play.redo,
    "new-game": play.new_game,
    "swap": play.swap_sides,
    "hint": play.hint,
    "pass": places.pass_turn,
    **{f"pick-{choice}": partial(play.pick, choice=choice) for choice in Pick},
    "resign": endings.resign,
    "offer-draw": endings.offer_draw,
    "accept-draw": endings.accept_draw,
    "decline-draw": endings.decline_draw,
    "more-games": games.show_more,
    "import-analyse": imports.analyse,
    "import-review": partial(imports.keep, to_review=True),
    "import-keep": imports.keep,
    "first": partial(places.step, count=-_ALL_THE_WAY),
    "back": partial(places.step, count=-1),
    "forward": partial(places.step, count=1),
    "last": partial(places.step, count=_ALL_THE_WAY),
    "review": review.begin,
    "cancel-review": review.cancel,
    "resume-review": review.resume,
    "show-me": review.show_me,
    "try-again": review.try_again,
    "leave-lesson": review.leave_lesson,
    "play-on": review.play_on,
    "start-live": study.start_live,
    "stop": study.stop,
    "find-win": study.find_win,
    "make-puzzle": study.find_win,  # Only a proven win is offered as a puzzle.
    "why-not": study.ask_why,
    "close-answer": study.close_answer,
    "play-computer": study.play_computer,
    "numbers": study.toggle_numbers,
    "rotate": partial(study.turn, symmetry=CLOCKWISE),
    "mirror": partial(study.turn, symmetry=MIRROR),
    "cut": study.cut,
    "edit": editor.begin,
    "clear": editor.clear,
    "cancel-edit": study.close_answer,
    "finish-edit": editor.finish,
    "retry-puzzle": puzzles.try_again,
    "solution": puzzles.give_up,
    "next-puzzle": puzzles.begin_next,
    "skip-puzzle": puzzles.begin_next,
}
