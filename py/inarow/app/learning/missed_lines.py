"""Keeps the positions that were missed in a drill, as mistakes that come back.

Only the position is kept. The study says which moves are right, so a line follows its edits.
"""

from dataclasses import replace

from inarow.app.documents.progress import MissedLine
from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.app.learning import own_mistakes
from inarow.app.routing.routes import Place
from inarow.app.state import AnyState, Own, State
from inarow.app.storage.kinds import STUDIES
from inarow.game import Game
from inarow.game.contest import Contest
from inarow.game.symmetry import EVERY_SYMMETRY
from inarow.records.links.link import Link, make_link, parse_link


def link_of(study: Study) -> str:
    """Return the link of the study's position, which is the same however that was reached."""
    path = min(found.path for found in study.occurrences)
    stored = study.at(tuple(map(study.tree.move, path[1:]))).game
    game = study.game if stored.outcome else stored  # That order of moves may have a foul.
    return make_link(Link(Contest(game), screen=Place.ANALYSE, study=study.id))


def collect(state: State[Own], study: Study, game: Game) -> State[Own]:
    """Have this position come back from the first interval on. The study is kept for that."""
    if not study.kept:
        state = open_studies.store(state, open_studies.keep(state, study))
    link = link_of(replace(study, game=game))
    missed = MissedLine(link, study.id, 0, own_mistakes.first_day(state), state.now)
    return own_mistakes.store(state, missed)


def position_in(study: Study, game: Game) -> Study | None:
    """Return the study at this position, if it has a move there. It may have been turned since."""
    start = study.game.rewind(0)
    for symmetry in EVERY_SYMMETRY:
        if symmetry.apply_to_game(game.rewind(0)) == start:
            there = replace(study, game=symmetry.apply_to_game(game))
            return there if there.next_moves else None
    return None


def retire_outdated(state: State[Own], count: int) -> State[Own]:
    """Retire the lines that have been edited out of their studies, among the next `count` due."""
    for mistake in own_mistakes.due(state):
        if isinstance(mistake, MissedLine) and _is_outdated(state, mistake):
            state = own_mistakes.retire(state, mistake.link)
        elif not (count := count - 1):
            break
    return state


def _is_outdated(state: AnyState, line: MissedLine) -> bool:
    """A study may be large, so it is loaded only if it has changed since the line was tried."""
    if state.library.index(STUDIES).by_id[line.study].changed < line.changed:
        return False
    study = state.library.get(STUDIES, line.study)
    return isinstance(study, Study) and not position_in(study, parse_link(line.link).game)
