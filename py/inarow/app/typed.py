"""The text box, which takes moves and questions about the board."""

import re
import unicodedata
from dataclasses import replace

from inarow.app.actions import places
from inarow.app.buttons import ACTIONS
from inarow.app.model.seat import Seat
from inarow.app.model.state import Spoken, State
from inarow.app.views import screen
from inarow.game import Colour, Game, Point
from inarow.messages.opponent import Opponent
from inarow.records.link import Place
from inarow.words import speech
from inarow.words.speech import Word

_BUTTONS = {Word.PASS: "pass", Word.UNDO: "undo", Word.HINT: "hint"}


def enter(state: State, text: str) -> State:
    scene = screen.scene(state)
    name, letter, number = _parts(text)
    word, game = speech.recognise(name), scene.game
    if letter and number and (word is Word.LINES or not name):
        point = Point.parse(letter + number)
        if not game.rules.on_board(point):
            return _say(state, speech.not_playable(game, point))
        return read_lines(state, point) if word else _choose(state, point)
    if word in _BUTTONS:
        if not scene.buttons.get(_BUTTONS[word]):
            return _say(state, speech.not_now())
        return _say(ACTIONS[_BUTTONS[word]](state), "")
    if word is Word.THREATS:
        return _say(state, "", threats=True)
    if bool(letter) != bool(number) and (word in (Word.ROW, Word.COLUMN) or not name):
        return _say(state, _row_or_column(game, letter, number))
    if word in (Word.MINE, Word.THEIRS):
        own = _own_colour(state, game)
        return _say(state, speech.stones_of(game, own if word is Word.MINE else own.other))
    return _say(state, speech.last_move(game) if word is Word.LAST else speech.what_to_type())


def read_lines(state: State, point: Point) -> State:
    return _say(state, speech.lines_through(screen.scene(state).game, point))


def _parts(text: str) -> tuple[str, str, str]:
    """The words, and the column's letter and the row's number, wherever a language puts those."""
    text = unicodedata.normalize("NFKC", text[:60]).casefold()
    # Chinese has no spaces, and marks an ordinal with 第.
    words = re.findall(r"[\u4e00-\u9fff]+|[^\W\u4e00-\u9fff]+", text.replace("第", " "))
    for index in (-1, 0) if words else ():
        if found := re.fullmatch("([a-z])?([1-9][0-9]?)?", words[index]):
            rest = " ".join(words[:-1] if index else words[1:])
            if not speech.recognise(" ".join(words)):  # "i" is also a word in Italian.
                return rest, found[1] or "", found[2] or ""
    return " ".join(words), "", ""


def _choose(state: State, point: Point) -> State:
    """What a move does is announced anyway. This adds only why it did nothing."""
    before, after = screen.scene(state), places.choose_point(state, point)
    if screen.scene(after) != before:
        return _say(after, "")
    refused = after.refused == point
    return _say(after, before.remark if refused else speech.not_playable(before.game, point))


def _row_or_column(game: Game, letter: str, number: str) -> str:
    if number and int(number) <= game.rules.height:
        return speech.row(game, int(number) - 1)
    if letter and (index := ord(letter) - ord("a")) < game.rules.width:
        return speech.column(game, index)
    return speech.off_the_board()


def _own_colour(state: State, game: Game) -> Colour:
    one_side = (
        state.place in (Place.PLAY, Place.REVIEW) and state.table.opponent is not Opponent.FRIEND
    )
    return state.table.colour_of(Seat.HOME) if one_side else game.turn


def _say(state: State, text: str, *, threats: bool = False) -> State:
    about = screen.scene(state).game
    return replace(state, spoken=Spoken(state.spoken.serial + 1, about, text, threats))
