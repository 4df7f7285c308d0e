"""The atlas in the explorer: what it says of the position, and opening or copying a part of it."""

from dataclasses import replace
from typing import Final, NamedTuple

from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.app.scene.marks import Mark, MarkKind
from inarow.app.scene.scene import Scene
from inarow.app.state import AnyState
from inarow.game import Game, Point
from inarow.game.named_openings import named_opening
from inarow.game.openings import TEN
from inarow.screens.analysis.actions import open_panel
from inarow.screens.analysis.atlas import copying, words
from inarow.screens.analysis.atlas.book import RENJU, RENJU_ATLAS, SWAP2_ATLAS, Assessment, Atlas
from inarow.screens.analysis.explorer.collections import exploring
from inarow.screens.analysis.state import AnalyseState, PanelKind, study
from inarow.words import openings
from inarow.words.coaching import percent

_LABELLED: Final = TEN  # More labels than this would hide the stones.


class Diagram(NamedTuple):
    game: Game
    title: str
    verdict: str = ""
    assessment: Assessment | None = None


class AtlasMove(NamedTuple):
    point: Point
    note: str
    black_chance: int


def scene(state: AnalyseState, plain: Scene) -> Scene:
    is_swap2 = exploring(state).collection == SWAP2_ATLAS
    title = words.swap2_title() if is_swap2 else words.renju_title()
    if not (atlas := _shown(state)):
        return replace(plain, status=title, busy=state.own.atlas is None)
    plain = replace(plain, status=title, buttons={**plain.buttons, "copy-atlas": True})
    if is_swap2:
        return replace(plain, remark=words.about_starts())
    return _renju_scene(atlas, plain)


def diagrams(state: AnalyseState) -> list[Diagram]:
    """Return the openings or the starts. They give way to the moves of a position."""
    if not (atlas := _shown(state)) or moves(state):
        return []
    if exploring(state).collection == SWAP2_ATLAS:
        return [Diagram(game, " ".join(map(str, game.moves))) for game in atlas.starts]
    return [
        Diagram(game, openings.title(opening), words.assessment(chance), Assessment.of(chance))
        for opening, chance in atlas.openings.items()
        for game in [Game(RENJU, opening.moves())]
    ]


def moves(state: AnalyseState) -> list[AtlasMove]:
    """Return the fourth moves with Black's choice after each, or the fifth with their ranks."""
    if not (atlas := _shown(state)) or exploring(state).collection != RENJU_ATLAS:
        return []
    game = study(state).game
    choices = {
        point: words.taraguchi_choice(offers_ten=fifths.offers_ten)
        for point, fifths in atlas.fourths(game).items()
    }
    return [
        AtlasMove(point, choices.get(point, str(rank)), chance)
        for rank, (point, chance) in enumerate(atlas.chances(game).items(), 1)
    ]


def heading(state: AnalyseState) -> str:
    """Say what the list of moves has."""
    if not moves(state):
        return ""
    return words.about_fourths() if len(study(state).game.moves) == 3 else words.about_fifths()


def opinion(state: AnalyseState) -> str:
    if not (atlas := _shown(state)):
        return ""
    if exploring(state).collection == SWAP2_ATLAS:
        return words.opinion([atlas.swap2_nodes])
    fifths = atlas.fifths(study(state).game)
    return words.opinion([fifths.nodes] if fifths else atlas.renju_nodes)


def open_diagram(state: AnalyseState, game: Game) -> AnyState:
    """A new study leaves the open one as it is, and Back returns to that."""
    return open_studies.analyse(state, Study.of_game(game))


def copy(state: AnalyseState) -> AnyState:
    """Put the open part of the atlas among the player's studies, and open its notes."""
    if not (atlas := _shown(state)):
        return state
    make = copying.swap2_copy if exploring(state).collection == SWAP2_ATLAS else copying.renju_copy
    own = open_studies.keep(state, make(atlas, study(state).game))
    return open_panel(open_studies.analyse(state, own), PanelKind.NOTES)


def _shown(state: AnalyseState) -> Atlas | None:
    atlas = state.own.atlas
    return atlas if isinstance(atlas, Atlas) and exploring(state).is_atlas else None


def _renju_scene(atlas: Atlas, plain: Scene) -> Scene:
    game = plain.game
    chances, opening = atlas.chances(game), named_opening(game.rules, game.moves)
    later = " ".join(f"{number}. {move}" for number, move in enumerate(game.moves[3:], 4))
    name = ", ".join(filter(None, (openings.title(opening), later))) + ": " if opening else ""
    if fifths := atlas.fifths(game):
        chance, remark = fifths.best, words.advice(fifths)
        labels = [str(rank) for rank in range(1, len(chances) + 1)]
    elif chances:
        chance, remark = min(chances.values()), f"{words.about_openings()} {words.about_labels()}"
        labels = [percent(1 - each / 100) for each in chances.values()][:_LABELLED]
    elif played := atlas.fifth_played(game):
        fifths, point = played
        chance, labels = fifths.chances[point], []
        remark = f"{words.fifth_rank(list(fifths.chances).index(point) + 1)} {words.odds(chance)}"
    else:
        is_early = len(game.stones) < 3
        return replace(plain, remark=words.about_openings() if is_early else words.not_in_atlas())
    marks = (
        Mark(MarkKind.LABEL, (point,), "other" if rank else "best", label)
        for rank, (point, label) in enumerate(zip(chances, labels, strict=False))
    )
    status = f"{name}{words.assessment(chance)}"
    # No opening rule allows a pass before the sixth move.
    buttons = {name: usable for name, usable in plain.buttons.items() if name != "pass"}
    plain = replace(plain, buttons=buttons, marks=(*plain.marks, *marks))
    return replace(plain, status=status, remark=remark)
