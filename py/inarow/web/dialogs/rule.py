"""The sheet that explains the rule of the game on show, and offers its lesson."""

from typing import Final

from inarow.app.controller import App
from inarow.app.routing import navigation, table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState
from inarow.game import Rule
from inarow.game.openings import Opening
from inarow.web.dialogs.sheet import BaseSheet
from inarow.web.dom import node
from inarow.web.miniatures import won_board
from inarow.words import openings
from inarow.words import rules as words

_LESSONS: Final = {
    Rule.FREESTYLE: "five",
    Rule.STANDARD: "exactlyfive",
    Rule.CARO: "exactlyfive",
    Rule.CARO_PLUS: "five",
    Rule.RENJU: "fouls",
}


class Sheet(BaseSheet):
    def __init__(self, app: App) -> None:
        super().__init__(app, "rule-sheet")
        node("rule-lesson").on("click", lambda _: app.do(_open_lesson))

    def fill(self, state: AnyState) -> None:
        rules, opening = navigation.scene(state).game.rules, _opening(state)
        node("rule-title").text(words.game_name(rules))
        node("rule-picture").markup(won_board(rules))
        node("rule-explained").text(words.explanation(rules))
        node("rule-details").text(words.details(rules))
        node("rule-opening").visible(opening is not Opening.FREE)
        node("rule-opening-name").text(openings.opening_name(opening))
        node("rule-opening-text").text(openings.explanation(opening))


def _opening(state: AnyState) -> Opening:
    return state.current_game.contest.opening if state.visit.screen == Place.PLAY else Opening.FREE


def _open_lesson(state: AnyState) -> AnyState:
    rules = navigation.scene(state).game.rules
    lesson = _LESSONS[rules.rule] if rules.is_five_in_a_row else "win"
    if _opening(state) is Opening.SWAP2:
        lesson = "swap2"
    return table.go_to(state, Route(Place.LESSON, lesson))
