"""What is on screen as a file, and as a sheet to print."""

from collections.abc import Iterator
from dataclasses import replace

from inarow.app.editing import open_studies
from inarow.app.frame import sharing
from inarow.app.routing import navigation, table
from inarow.app.state import AnyState
from inarow.game import Game
from inarow.game.contest import Contest
from inarow.game.transpositions import occurrences
from inarow.game.tree import Tree
from inarow.messages.record import Record, Winner
from inarow.records.encodings import code_page_for
from inarow.records.formats.diagram import diagram
from inarow.records.losses import losses, text_of
from inarow.records.markup import escape
from inarow.records.replay import settled
from inarow.records.writing import Format, TextFormat, in_pieces, write
from inarow.words import caveats, games
from inarow.words.openings import name_of
from inarow.words.rules import game_name


def written(state: AnyState, wanted: TextFormat) -> str:
    return write(_to_write(state, wanted), wanted)


def saved(state: AnyState, wanted: Format, lib_encoding: str = "utf-8") -> Iterator[bytes]:
    """Yield a file's content. Raises RecordError if the format cannot hold the position."""
    return in_pieces(_to_write(state, wanted), wanted, lib_encoding)


def file_name(state: AnyState, extension: str) -> str:
    """A study's name goes out as its file's name, which is also where an import takes it from."""
    study = open_studies.on_screen(state)
    return f"{(study and study.title) or 'inarow'}.{extension}"


def lost(state: AnyState, wanted: Format, lib_encoding: str = "utf-8") -> str:
    """Say what is open and cannot be held by the format."""
    record = replace(_to_write(state, wanted), tree=_to_write(state, Format.SGF).tree)
    study = open_studies.on_screen(state)
    drawn = [found.node for found in study.occurrences] if study else []
    return caveats.lost(losses(record, wanted, lib_encoding, drawn=drawn))


def code_page(state: AnyState, language: str) -> str:
    """Return the encoding in which RenLib would show the text, or nothing if any will do."""
    text = text_of(all_that_is_open(state).tree)
    return text and code_page_for(text, language)


def all_that_is_open(state: AnyState) -> Record:
    """A puzzle that is being shared is only its position, since the rest may give it away."""
    record = table.current(state).record
    if record and not sharing.puzzle(state):
        return record(state)
    return Record.of(Contest(_shown(state)))


def on_board(state: AnyState) -> Record:
    """Return the moves on the board. Only the whole line has the record's opening and result."""
    whole, shown = _whole(state), _shown(state)
    tree, study = Tree.of(shown.moves), open_studies.on_screen(state)
    if study and study.game == shown and not sharing.puzzle(state):
        tree = tree.with_notes(len(tree), annotations=study.annotations)
    line = Record(shown.rules, tree, shown.start, whole.names, whole.date, event=whole.event)
    is_whole = (whole.start, whole.tree.main_line()) == (shown.start, shown.moves)
    if is_whole:
        line = replace(line, opening=whole.opening, decisions=whole.decisions)
    if is_whole and not shown.outcome:
        return replace(line, winner=whole.winner, reason=whole.reason)
    return replace(line, winner=Winner.of(shown.outcome))


def sheet(state: AnyState) -> str:
    """Return HTML, with every text escaped."""
    shown, game = on_board(state), _shown(state)
    result = games.standing(game.rules, shown.winner, None, game.turn) if shown.winner else ""
    facts = game_name(game.rules), name_of(game), shown.event, shown.date, result
    moves = " ".join(f"{number}.\xa0{move}" for number, move in enumerate(game.moves, 1))
    title = " – ".join(filter(None, shown.names))
    heading = f"<h2>{escape(title)}</h2><p>{escape(' · '.join(filter(None, facts)))}</p>"
    picture = diagram(game, annotations=shown.tree.annotations.get(len(game.moves), ()))
    return f"{heading}{picture}<p>{moves}</p>"


def _to_write(state: AnyState, wanted: Format) -> Record:
    """SGF and RenLib hold all that is open, if that has the board's line. Others hold that line."""
    whole, shown = _whole(state), _shown(state)
    has_line = whole.start == shown.start and occurrences(whole.tree, shown)
    return whole if wanted in (Format.SGF, Format.LIB) and has_line else on_board(state)


def _shown(state: AnyState) -> Game:
    return sharing.puzzle(state) or navigation.scene(state).game


def _whole(state: AnyState) -> Record:
    return settled(all_that_is_open(state))
