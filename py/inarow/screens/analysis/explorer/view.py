"""What the explorer shows."""

from collections.abc import Callable
from dataclasses import replace

from inarow.app.documents.copies import origin_of
from inarow.app.scene.marks import Mark, MarkKind
from inarow.app.scene.scene import Scene
from inarow.game import PASS, Colour, Rules
from inarow.game.named_openings import NAMED_OPENINGS
from inarow.messages.collection import Heading
from inarow.screens.analysis.atlas.book import RENJU_ATLAS, SWAP2_ATLAS
from inarow.screens.analysis.atlas.words import renju_title, swap2_title
from inarow.screens.analysis.explorer import atlas, collections, words
from inarow.screens.analysis.explorer.collections import exploring
from inarow.screens.analysis.explorer.exploring import MatchingGames
from inarow.screens.analysis.explorer.state import OWN_GAMES
from inarow.screens.analysis.state import AnalyseState, study
from inarow.words import games as game_words
from inarow.words import openings
from inarow.words.backups import labelled


def scene(state: AnalyseState, plain: Scene) -> Scene:
    """Add the next moves of the collection's games to the study's own scene."""
    if exploring(state).is_atlas:
        return atlas.scene(state, plain)
    if not (finder := exploring(state).finder):
        status = game_words.count(0, 0, complete=False, searching=False)
        return replace(plain, status=status, busy=True)
    marks = (
        Mark(kind, (move,), plain.game.turn, words.games(results.total()))
        for rank, (move, results) in enumerate(found(state).next_moves)
        if move is not PASS
        for kind in [MarkKind.VARIATION if rank else MarkKind.NEXT]
    )
    return replace(
        plain,
        status=words.games(found(state).total),
        remark=words.of_all(len(finder.games)) if finder.games else words.how_to_begin(),
        marks=(*plain.marks, *marks),
        buttons={**plain.buttons, **_buttons(state)},
    )


def _buttons(state: AnalyseState) -> dict[str, bool]:
    own, total = exploring(state), found(state).total
    work = own.reviewing_all
    usable = {
        "review-all": bool(total) and not work,
        "stop-all": bool(work and work.current),
        "close-all": bool(work and not work.current),
        "more-found": total > own.shown and not work,
        "delete-collection": own.collection != OWN_GAMES,
    }
    return {name: True for name in usable if usable[name]}


def found(state: AnalyseState) -> MatchingGames:
    return exploring(state).found(study(state).game)


def rules_in_use(state: AnalyseState) -> list[Rules]:
    """Return the collection's rules, and the study's if the collection lacks its board."""
    own = exploring(state)
    every = own.finder.rules if own.finder else []
    return list(dict.fromkeys((*every, own.rules_for(study(state).game))))


def headings(state: AnalyseState) -> list[Heading]:
    if not (finder := (own := exploring(state)).finder):
        return []
    return list(map(finder.games.heading, found(state).latest(finder.games, own.shown)))


def choices(state: AnalyseState) -> list[tuple[str, str]]:
    """Return the id and the title of each collection."""
    titles = {entry.id: entry.title or words.untitled() for entry in collections.listed(state)}
    stored = ((key, labelled(title, origin_of(key, titles))) for key, title in titles.items())
    atlases = (RENJU_ATLAS, renju_title()), (SWAP2_ATLAS, swap2_title())
    return [*stored, (OWN_GAMES, words.own_games()), *atlases]


def describe(
    state: AnalyseState, heading: Heading, spell_date: Callable[[str], str]
) -> tuple[str, str]:
    """Return a game's title in the list, and the line below it."""
    rules, finder = study(state).game.rules, exploring(state).finder
    opening = finder.games.openings[heading.slot] if finder else 0
    facts = (
        game_words.standing(rules, heading.winner, None, Colour.BLACK) if heading.winner else "",
        openings.title(NAMED_OPENINGS[opening - 1]) if opening else "",
        heading.event,
        heading.date and spell_date(heading.date),
    )
    title = game_words.players(*(name or "?" for name in heading.names))
    return title, " · ".join(filter(None, facts)) or words.no_result()
