"""The picker of opponents, which shows who has been beaten and who is next."""

from collections.abc import Callable
from functools import cache

from inarow.app.controller import App
from inarow.app.documents.score import Pairing, Summaries
from inarow.app.games import ladder
from inarow.app.routing import navigation
from inarow.app.routing.routes import Place
from inarow.app.state import AnyState
from inarow.game import TIC_TAC_TOE, Rules
from inarow.messages.opponent import Opponent
from inarow.screens.play import presets, terms, words
from inarow.web.dom import Js, Modal, from_template, node
from inarow.web.faces import face_url
from inarow.web.panel import BasePanel
from inarow.words.play import opponent_name


class Sheet(BasePanel):
    """Picks the opponent who takes over the current game."""

    def __init__(self, app: App) -> None:
        super().__init__(app, Place.PLAY)
        node("own-bot").on("click", lambda _: app.do(navigation.choose_tab, Place.BOTS))
        node("next-stage").on("click", lambda _: self.do(terms.next_challenge))

    def open(self) -> None:
        state = self.app.state
        picker().open(
            state.library.summaries, state.current_game.pairing, self._choose, in_play=True
        )

    def draw(self, state: AnyState) -> None:
        """The list stays as it was opened, since working it out reads every game's summary."""

    def _choose(self, opponent: Opponent) -> None:
        self.do(terms.choose_opponent, opponent)


class Picker:
    def __init__(self) -> None:
        self._dialog = Modal("opponent-picker")
        self._choose: Callable[[Opponent], None] = lambda _: None
        node("opponent-list").on_button(lambda button: self._choose(Opponent(button.value)))

    def open(
        self,
        summaries: Summaries,
        pairing: Pairing,
        choose: Callable[[Opponent], None],
        *,
        in_play: bool = False,
    ) -> None:
        rules, chosen = pairing
        standings = ladder.standings(summaries, rules)
        step = ladder.up_next(summaries, rules)
        stage = step if step and step[0] != rules else None
        node("next-stage").visible(in_play and stage is not None)
        if stage:
            node("next-stage").text(words.next_challenge_label(*stage, same_game=False))
            standings = {each: how for each, how in standings.items() if how != "next"}
        rows = {o: _row(o, rules, standings.get(o, "")) for o in presets.opponents(pairing)}
        rows[chosen].setAttribute("aria-pressed", "true")
        node("opponent-list").element.replaceChildren(*rows.values())
        node("own-bot").visible(in_play)
        self._choose = choose
        self._dialog.open()
        rows[chosen].focus()


@cache
def picker() -> Picker:
    return Picker()


def _row(opponent: Opponent, rules: Rules, standing: str) -> Js:
    row = from_template("opponent-row")
    row.value = opponent.value
    if opponent.is_computer:
        row.querySelector("img").src = face_url(opponent)
        row.querySelector("svg").remove()
    else:
        row.querySelector("use").setAttribute("href", f"#icon-{opponent}")
        row.querySelector("img").remove()
    row.querySelector("b").textContent = opponent_name(opponent)
    if opponent.level and rules != TIC_TAC_TOE:
        row.querySelector("small").textContent = words.level(opponent.level)
    row.querySelector("span").textContent = words.character(opponent, rules)
    if standing:
        row.dataset.standing = standing
        row.querySelector("em").textContent = words.standing(standing)
    return row
