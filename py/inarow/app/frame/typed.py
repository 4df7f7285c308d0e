"""The text box, which takes moves and questions about the board."""

import re
import unicodedata

from inarow.app.routing import navigation
from inarow.app.scene.scene import Scene
from inarow.app.state import AnyState, Spoken
from inarow.game import Game, Point
from inarow.messages.requests import TellThreats
from inarow.words import speech
from inarow.words.speech import Word
from inarow.words.threats import threat_text

_BUTTONS = {Word.PASS: "pass", Word.UNDO: "undo", Word.REDO: "redo", Word.HINT: "hint"}

_UNSPACED = "\u3041-\u30ff\u4e00-\u9fff\uac00-\ud7a3"
"""Kana, Chinese characters and Hangul, which need no space before a letter or a number."""


def enter(state: AnyState, text: str) -> AnyState:
    scene = navigation.scene(state)
    name, letter, number = _parts(text)
    word, game = speech.recognise(name), scene.game
    if letter and number and (word is Word.LINES or not name):
        point = Point.parse(letter + number)
        if not game.rules.on_board(point):
            return _say(state, speech.not_playable(game, point))
        return read_lines(state, point) if word else _choose(state, point)
    if word in _BUTTONS:
        pressed = navigation.press(state, _BUTTONS[word])
        return _say(pressed, speech.not_now() if pressed is state else "")
    if word is Word.THREATS:
        return _say(state, None)
    if bool(letter) != bool(number) and (word in (Word.ROW, Word.COLUMN) or not name):
        return _say(state, _row_or_column(game, letter, number))
    if word in (Word.MINE, Word.THEIRS):
        own = scene.own_colour or game.turn
        return _say(state, speech.stones_of(game, own if word is Word.MINE else own.other))
    return _say(state, speech.last_move(game) if word is Word.LAST else speech.what_to_type())


def read_lines(state: AnyState, point: Point) -> AnyState:
    return _say(state, speech.lines_through(navigation.scene(state).game, point))


def answer(state: AnyState, shown: Scene) -> str:
    """Return the answer to the last typed question, for as long as it is true of the board."""
    spoken = state.visit.spoken
    if not spoken or spoken.about != shown.game:
        return ""
    text = spoken.text
    if text is None and (survey := state.result_of(TellThreats(shown.game))):
        text = " ".join(threat_text(shown.game.rules, threat) for threat in survey.threats)
        text = text or speech.no_threats()
    # A screen reader repeats only a change.
    return text + "\xa0" * (spoken.serial % 2) if text else ""


def _parts(text: str) -> tuple[str, str, str]:
    """Split off the column's letter and the row's number, wherever a language puts those."""
    text = unicodedata.normalize("NFKC", text[:60]).casefold()
    # Chinese and Japanese mark an ordinal with 第.
    words = re.findall(rf"[{_UNSPACED}]+|[^\W{_UNSPACED}]+", text.replace("第", " "))
    for index in (-1, 0) if words else ():
        if found := re.fullmatch("([a-z])?([1-9][0-9]?)?", words[index]):
            rest = " ".join(words[:-1] if index else words[1:])
            if not speech.recognise(" ".join(words)):  # "i" is also a word in Italian.
                return rest, found[1] or "", found[2] or ""
    return " ".join(words), "", ""


def _choose(state: AnyState, point: Point) -> AnyState:
    """What a move does is announced anyway. This adds only why it did nothing."""
    before, after = navigation.scene(state), navigation.choose_point(state, point)
    if navigation.scene(after) != before:
        return _say(after, "")
    refused = after.visit.refused == (before.game, point)
    return _say(after, before.remark if refused else speech.not_playable(before.game, point))


def _row_or_column(game: Game, letter: str, number: str) -> str:
    if number and int(number) <= game.rules.height:
        return speech.row(game, int(number) - 1)
    if letter and (index := ord(letter) - ord("a")) < game.rules.width:
        return speech.column(game, index)
    return speech.off_the_board()


def _say(state: AnyState, text: str | None) -> AnyState:
    serial = state.visit.spoken.serial + 1 if state.visit.spoken else 0
    return state.with_visit(spoken=Spoken(serial, navigation.scene(state).game, text))
