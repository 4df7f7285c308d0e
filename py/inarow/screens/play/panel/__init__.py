"""What only Play has: the game switch, the animal, the players' cards, the moves and the end."""

from functools import partial

from inarow.app.controller import App
from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.seat import Seat
from inarow.app.games import open_games
from inarow.app.routing.routes import Place
from inarow.game import PASS, Colour
from inarow.game.openings import DECLARABLE
from inarow.screens.play import (
    actions,
    live,
    match_words,
    results,
    sending,
    view,
    voices,
    words,
)
from inarow.screens.play.reactions import Reaction
from inarow.screens.play.state import PlayState, hint_step, is_draw_declined
from inarow.web.dom import Js, node, spawn
from inarow.web.faces import show_face
from inarow.web.panel import BasePanel
from inarow.words import play
from js import document


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.PLAY)
        self._unfinished = ""
        """The id of the game that was last drawn, unless it was over."""
        for seat in Seat:
            node(f"name-{seat}").on("input", partial(self._on_rename, seat))
            node(f"name-{seat}").on("keydown", _on_name_key)
            node(f"name-{seat}").on("blur", partial(self._on_name_done, seat))
        for count in DECLARABLE:
            node(f"pick-declare-{count}").text(str(count))
        node("switch").on("change", self._on_switch)
        node("move-now").on("click", lambda _: app.computer.hurry())
        node("send").on("click", lambda _: app.run(self._on_send))

    def draw(self, state: PlayState) -> None:
        game = state.current_game
        for seat in Seat:
            self._draw_player(state, seat)
        facts = game.pairing, game.counted_round, state.library.summaries, state.profile.baselines
        if node("draws").changed("#facts", facts):
            score = view.score(state)
            node("wins-0").text(words.wins(score.home))
            node("wins-1").text(words.wins(score.away))
            node("draws").text(words.draws(score.draws))
            node("all-friends").visible(game.by_link and any(score) and not game.counted_round)
        if node("series").changed("#first-to", first_to := live.first_to(state)):
            node("series").visible(bool(first_to))
            node("draws").visible(not first_to)
            node("series").text(match_words.first_to(first_to))
        node("practice").visible(game.kind is GameKind.PRACTICE and not game.is_taken)
        if node("hint").changed("#step", step := hint_step(state)):
            node("hint").text(words.hint_label(step))
        if game.by_link:
            has_news = game.has_news or live.needs_sending(state)
            node("send").text(words.send_label(again=not has_news))
            node("send").attribute("data-main", has_news and not live.is_offered(state))
        if node("opponent").changed("#pairing", game.pairing):
            _draw_pairing(game)
            node("switch-marks-name").text(words.switch_label(view.smaller_game(state)))
        if node("played").changed("#game", game.game):
            _draw_moves(game)
        node("page").attribute("data-fresh", view.is_fresh(game))
        _draw_picks(game)
        _draw_rival(state)
        self._draw_end(state)

    def _draw_player(self, state: PlayState, seat: Seat) -> None:
        game, card, name = state.current_game, node(f"player-{seat}"), node(f"name-{seat}")
        card.attribute("data-active", view.is_active(game, seat))
        node(f"clock-{seat}").text(view.clock(state, seat))
        name.attribute("readonly", game.is_seated)
        other_game = card.changed("#game", game.id)
        asks = seat is Seat.HOME and live.is_offered(state)  # Names are fixed on joining.
        facts = game.id, game.pairing, game.names, game.colour_of(seat), view.is_fresh(game), asks
        if not card.changed("#player", facts):
            return
        player = view.player(game, seat)
        card.attribute("data-colour", player.colour)
        name.attribute("placeholder", match_words.your_name() if asks else player.default_name)
        name.attribute("aria-label", words.name_label(game.game.rules, player.colour))
        is_fixed = player.is_computer or view.is_fresh(game)
        name.visible(not is_fixed)
        node(f"fixed-name-{seat}").visible(is_fixed)
        node(f"fixed-name-{seat}").text(player.name or player.default_name)
        if other_game or name.element != document.activeElement:
            name.element.value = player.name

    def _draw_end(self, state: PlayState) -> None:
        game, result = state.current_game, results.own_result(state.current_game)
        just_ended = game.id == self._unfinished and not game.final
        self._unfinished = "" if result else game.id
        node("page").attribute("data-result", result)
        if result:
            _draw_next_steps(state, result)
        if result and just_ended:
            from inarow.screens.play.panel.celebration import mark_the_end  # noqa: PLC0415 - not at the start

            mark_the_end(result, aloud=state.settings.sound)

    async def _on_send(self) -> None:
        """A share sheet may stay open for long, so other actions do not wait for it."""
        from inarow.web.delivery import deliver  # noqa: PLC0415 - not at the start

        async def send(link: str) -> None:
            self.do(sending.after_sending, link, await deliver(link))

        if self.app.state.current_game.by_link:
            spawn(send(sending.link(self.app.state)))

    def _on_switch(self, event: Js) -> None:
        self.do(open_games.switch_game, gomoku=event.target.value == "stones")

    def _on_rename(self, seat: Seat, event: Js) -> None:
        self.do(actions.rename, seat, event.target.value)

    def _on_name_done(self, seat: Seat, event: Js) -> None:
        async def show_name_as_kept() -> None:
            event.target.value = view.player(self.app.state.current_game, seat).name

        self.app.run(show_name_as_kept)


def _draw_pairing(game: GameDocument) -> None:
    rules, opponent = game.pairing
    node("switch-stones" if rules.is_five_in_a_row else "switch-marks").element.checked = True
    node("opponent-name").text(play.opponent_name(opponent))
    node("rival").visible(opponent.is_computer)
    show_face(node("rival-face"), opponent)


def _draw_rival(state: PlayState) -> None:
    game, speaks = state.current_game, state.settings.animals_speak
    facts = game.contest, game.opponent, game.opener, speaks, is_draw_declined(state)
    if game.opponent.is_computer and node("rival").changed("#facts", facts):
        reaction = view.reaction(state)
        node("rival").attribute("data-reaction", reaction.value)
        node("speech").text(voices.line(game.opponent, reaction) if speaks else "")
        if speaks and reaction is Reaction.DECLINES_DRAW:  # A screen reader skips the small talk.
            node("announcer").text(words.draw_declined())


def _draw_picks(game: GameDocument) -> None:
    node("page").attribute("data-choosing", is_choosing := view.is_choosing(game))
    if is_choosing:
        for colour in Colour:
            node(f"pick-{colour}").text(words.pick_label(game.contest, colour))


def _draw_moves(game: GameDocument) -> None:
    colour_of, moves = game.game.colour_of, game.game.moves
    piece = "" if game.game.rules.uses_stones else '<i class="piece"></i>'
    names = enumerate("–" if move is PASS else str(move) for move in moves)
    rows = (f'<li data-colour="{colour_of(index)}">{piece}{name}</li>' for index, name in names)
    node("played").markup("".join(rows))
    node("moves").visible(bool(moves))
    node("welcome").visible(not moves)


def _draw_next_steps(state: PlayState, result: results.OwnResult) -> None:
    """Put the main button beside the status, and the others in the row of actions."""
    main = view.main_button(state)
    for name, neighbour in (("rematch", "open-this-game"), ("review", "share")):
        button = node(name)
        if button.changed("#main", is_main := name == main):
            button.attribute("data-main", is_main)
            node("next-challenge" if is_main else neighbour).element.before(button.element)
    asks_why = main == "review" and result is results.OwnResult.LOSS
    node("review-label").text(words.review_label(asks_why=asks_why))
    if step := results.next_challenge(state):
        same_game = step[0] == state.current_game.game.rules
        node("next-challenge-label").text(words.next_challenge_label(*step, same_game=same_game))
        show_face(node("next-challenge-face"), step[1])
        node("next-challenge-face").visible(same_game)


def _on_name_key(event: Js) -> None:
    if event.key == "Enter" and not event.isComposing:
        event.preventDefault()
        node("board").element.focus()
