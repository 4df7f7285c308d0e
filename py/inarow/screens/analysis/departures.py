"""Where a Renju game leaves the atlas, and where it leaves the player's own repertoire."""

from functools import lru_cache
from typing import Final, NamedTuple

from inarow.app.documents.study import Study, StudyEntry
from inarow.app.state import AnyState
from inarow.app.storage.kinds import STUDIES
from inarow.game import Game, Move
from inarow.screens.analysis.atlas.book import Atlas, is_renju, position_in

_OPENING: Final = 3  # A study is about a game only if it has the game's first so many moves.
_LONGEST_DETOUR: Final = 4  # Another order of moves may rejoin a study after this many.
_LARGEST_STUDY: Final = 1_000_000  # A larger one would take seconds to load.


class Departure(NamedTuple):
    position: Game
    """The game's last position that the study has."""
    expected: tuple[Move, ...]
    """The study's next moves, as they lie on the game's board."""
    study: StudyEntry | None = None
    """This is None for the atlas."""


@lru_cache(maxsize=1)
def from_atlas(atlas: Atlas, game: Game) -> Departure | None:
    if not (is_renju(game) and game.moves):
        return None
    if atlas.fifth_played(fifth := game.rewind(min(5, len(game.moves)))):
        return Departure(fifth, ())
    return _departure(atlas.renju, game)._replace(study=None)


def from_repertoire(state: AnyState, game: Game) -> Departure | None:
    """Return the departure from the study that follows the game furthest, or the latest of those.

    The repertoire is the player's listed studies, apart from the open one and those of games.
    """
    if not is_renju(game):
        return None
    entries = [
        entry
        for entry in state.library.index(STUDIES).by_id.values()
        if entry.kept and not (entry.source or any(entry.names) or entry.id == state.visit.document)
        if (entry.rules, entry.start) == (game.rules, game.start) and entry.size <= _LARGEST_STUDY
    ]
    entries.sort(key=lambda entry: -entry.changed)
    studies = [state.library.get(STUDIES, entry.id) for entry in entries]
    found = (_departure(study, game) for study in studies if isinstance(study, Study))
    furthest = max(found, key=lambda each: len(each.position.moves), default=None)
    return furthest if furthest and len(furthest.position.moves) >= _OPENING else None


def _departure(study: Study, game: Game) -> Departure:
    position = game.rewind(0)
    last = position_in(study, position) or study
    for move in game.moves:
        position = position.play(move)
        last = position_in(study, position) or last
        if len(position.moves) - len(last.game.moves) > _LONGEST_DETOUR:
            break
    return Departure(last.game, tuple(last.next_moves), study.entry)
