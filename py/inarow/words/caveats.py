"""What was skipped or assumed in reading a file, and what is lost in writing one."""

from collections.abc import Sequence
from typing import Final

from inarow.messages.reading import Reading
from inarow.messages.record import Caveat, Record, RecordDoubt, RecordError
from inarow.records.losses import Loss
from inarow.records.names import MAX_LENGTH
from inarow.words import problems
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name, game_name

_MOST_FAULTS: Final = 5


def assumed(record: Record, *, size_chosen: bool, rule_chosen: bool) -> str:
    size, rule = record.size_assumed and not size_chosen, record.rule_assumed and not rule_chosen
    if size and rule:
        text = _("The record gives no size or rule, so I assumed {game}.")
    elif size:
        text = _("The record gives no size, so I assumed {game}.")
    elif rule:
        text = _("The record gives no rule, so I assumed {game}.")
    else:
        return ""
    return text.format(game=game_name(record.rules))


def caveat(found: Caveat, record: Record) -> str:
    if found.doubt is RecordDoubt.FAULTY_VARIATIONS:
        return _faulty_variations(found)
    # Translators: this puts a piece of a file in quotation marks.
    quotes = [_("“{text}”").format(text=quote) for quote in found.quotes]
    return {
        RecordDoubt.SKIPPED: _("Skipped: {texts}."),
        RecordDoubt.DAMAGE: _("A damaged part of the file was skipped: {texts}."),
        RecordDoubt.UNREAD_FILES: _("No game was read from {texts}. Open each one by itself."),
        RecordDoubt.MORE_FAULTS: _(
            "There are more faults. The moves that follow each were skipped."
        ),
        RecordDoubt.AFTER_THE_END: _("The file goes on after its last move. The rest was skipped."),
        RecordDoubt.START_POSITION: _(
            "The library marks a position to open at. That mark was skipped."
        ),
        RecordDoubt.SWAPS: _("The swaps and other choices of the opening were skipped."),
        RecordDoubt.OFFERS: _("The offered fifth moves were skipped: {texts}."),
        RecordDoubt.TIMES: _("The times of the moves were skipped."),
        RecordDoubt.LONG_NAME: _("Shortened to {limit} characters: {texts}."),
        RecordDoubt.COMMENT: _("Read as a comment, not as moves: {texts}."),
        RecordDoubt.MOVE_AND_COMMENT: _("Read as a move and its comment: {texts}."),
        RecordDoubt.VARIATION: _("Read as a variation of the move before it: {texts}."),
        RecordDoubt.ONE_GAME: _(
            "The lines were read as one game. If each is a game, begin each with “1.”."
        ),
        RecordDoubt.GAME_A_LINE: _(
            "Each line was read as a game. If they are one game, join the lines."
        ),
        RecordDoubt.TURN: _("The record does not say who moves next, so I assumed {colour}."),
        RecordDoubt.LAST_MOVE: _("The game is over, so I assumed that its last move was {texts}."),
        RecordDoubt.ENCODING: _("The text was read as {encodings}."),
        RecordDoubt.UNDECODABLE: _("Some letters could not be read, so the encoding may be wrong."),
        RecordDoubt.CONTROL_CHARACTERS: _("Control characters were replaced with spaces."),
    }[found.doubt].format(
        texts=", ".join(quotes + ["…"] * found.has_more),
        encodings=", ".join(found.quotes),
        limit=MAX_LENGTH,
        colour=colour_name(record.rules, record.start.turn),
    )


def _faulty_variations(found: Caveat) -> str:
    text = _("Variations with a fault: {count:,}. Each is kept up to its fault.")
    sentences = [text.format(count=found.fault_count)]
    for line, fault in found.faults:
        moves, cause = " ".join(map(str, line)), problems.cause(fault)
        after = _("After {moves}: {cause}").format(moves=moves, cause=cause)
        sentences.append(after if moves else cause)
    return " ".join(sentences)


def in_other_games(note: str) -> str:
    return _("In other games: {note}").format(note=note)


def only_the_first(count: int) -> str:
    text = _("You can look at the first {count:,} games here, and at all of them in a collection.")
    return text.format(count=count)


def in_game(index: int, problem: RecordError) -> str:
    return _("Game {number}: {cause}").format(number=index + 1, cause=problems.cause(problem))


def faults(found: Sequence[tuple[int, RecordError]]) -> list[str]:
    """Name the first few games that have a fault, and count the rest."""
    lines = [in_game(*fault) for fault in found[:_MOST_FAULTS]]
    if (rest := len(found) - _MOST_FAULTS) > 0:
        lines.append(_("Other games with a fault: {count:,}.").format(count=rest))
    return lines


def other_faults(reading: Reading, chosen: int) -> list[str]:
    found = ((index, reading.records[index].problem) for index in reading.faulty if index != chosen)
    if reading.collected:
        return faults([fault for fault in reading.collected.faults if fault[0] != chosen])
    return faults([(index, problem) for index, problem in found if problem])


def lost(losses: Sequence[Loss]) -> str:
    # Translators: each of these is an item in the list of what a format cannot hold.
    items = {
        Loss.START: _("the starting position"),
        Loss.SIZE: _("the size of the board"),
        Loss.RULE: _("the rule"),
        Loss.OPENING: _("the opening rule, swaps and offers"),
        Loss.NAMES: _("names"),
        Loss.EVENT: _("the event"),
        Loss.DATE: _("the date"),
        Loss.RESULT: _("the result"),
        Loss.VARIATIONS: _("variations"),
        Loss.COMMENTS: _("comments"),
        Loss.ANNOTATIONS: _("labels and marks"),
        Loss.SHAPES: _("the shapes of marks"),
    }
    sentences = {
        Loss.PASS: _("This format has no pass. It is written as 0,0, which Piskvork cannot read."),
        Loss.LETTERS: _("This encoding lacks some of the letters, which are written as “?”."),
        Loss.CODE_PAGE: _(
            "The text is in UTF-8. RenLib itself may need the encoding of your language instead."
        ),
    }
    listed = ", ".join(items[loss] for loss in losses if loss in items)
    first = listed and _("This format cannot hold: {items}. SGF can.").format(items=listed)
    return " ".join(filter(None, [first, *(sentences.get(loss) for loss in losses)]))
