"""What the explorer shows."""

from collections.abc import Callable

from inarow.app.documents.copies import origin_of
from inarow.app.scene.marks import Mark, MarkKind
from inarow.app.scene.scene import Accepts, Scene
from inarow.game import PASS, Colour, Rules
from inarow.game.named_openings import NAMED_OPENINGS
from inarow.messages.collection import Heading
from inarow.screens.analysis.explorer import collections, words
from inarow.screens.analysis.explorer.state import OWN_GAMES, ExplorerState
from inarow.words import games as game_words
from inarow.words import openings
from inarow.words.backups import labelled


def scene(state: ExplorerState) -> Scene:
    own, game = state.own, state.own.game
    if own.games is None:
        status, remark = game_words.count(0, 0, complete=False, searching=False), ""
    else:
        status = words.games(own.found.total)
        remark = words.of_all(len(own.games)) if own.games else words.how_to_begin()
    marks = (
        Mark(kind, (move,), game.turn, words.games(results.total()))
        for rank, (move, results) in enumerate(own.found.next_moves)
        if move is not PASS
        for kind in [MarkKind.VARIATION if rank else MarkKind.NEXT]
    )
    buttons = {
        **dict.fromkeys(("first", "back"), bool(game.moves)),
        "forward": bool(own.ahead or own.found.next_moves),
        "last": bool(own.ahead),
        "analyse-position": True,
        **({"delete-collection": True} if state.visit.document != OWN_GAMES else {}),
        **({"more-found": True} if own.found.total > own.shown else {}),
    }
    return Scene(
        game,
        status,
        remark,
        to_place=None if game.outcome else game.turn,
        accepts=Accepts.FREE_POINTS,
        marks=tuple(marks),
        buttons=buttons,
        busy=own.games is None,
    )


def choices(state: ExplorerState) -> list[tuple[str, str]]:
    """Return the id and the title of each collection."""
    titles = {entry.id: entry.title or words.untitled() for entry in collections.listed(state)}
    stored = ((key, labelled(title, origin_of(key, titles))) for key, title in titles.items())
    return [*stored, (OWN_GAMES, words.own_games())]


def rules_in_use(state: ExplorerState) -> list[Rules]:
    variants = state.own.games.variants if state.own.games else ()
    return list(dict.fromkeys(variant.rules for variant in variants))


def headings(state: ExplorerState) -> list[Heading]:
    games = state.own.games
    return list(map(games.heading, state.own.found.latest(games, state.own.shown))) if games else []


def describe(
    state: ExplorerState, heading: Heading, spell_date: Callable[[str], str]
) -> tuple[str, str]:
    """Return a game's title in the list, and the line below it."""
    rules, games = state.own.game.rules, state.own.games
    opening = games.openings[heading.slot] if games else 0
    facts = (
        game_words.standing(rules, heading.winner, None, Colour.BLACK) if heading.winner else "",
        openings.title(NAMED_OPENINGS[opening - 1]) if opening else "",
        heading.event,
        heading.date and spell_date(heading.date),
    )
    title = game_words.players(*(name or "?" for name in heading.names))
    return title, " · ".join(filter(None, facts)) or words.no_result()
