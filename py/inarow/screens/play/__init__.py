"""Play: the current game, against a friend or the computer."""

from functools import partial

from inarow.app.games import game_links, inviting, players
from inarow.app.routing.table import Screen
from inarow.game.actions import Declaration, Pick
from inarow.game.openings import DECLARABLE
from inarow.screens.play import actions, endings, results, sending, terms, view, waiting
from inarow.screens.play.state import Playing

_CHOICES: tuple[Pick | Declaration, ...] = (*Pick, *map(Declaration, DECLARABLE))


SCREEN = Screen[Playing](
    enter=partial(game_links.enter, new_own=lambda _: Playing()),
    address=game_links.address,
    scene=view.scene,
    record=lambda state: players.record(state.current_game),
    buttons={
        "undo": actions.undo,
        "redo": actions.redo,
        "hint": actions.hint,
        "pass": actions.pass_turn,
        **{f"pick-{choice}": partial(actions.pick, choice=choice) for choice in _CHOICES},
        "share": sending.share,
        "invite": inviting.invite,
        "join": inviting.join,
        "new-game": terms.new_game,
        "rematch": terms.rematch,
        "next-challenge": terms.next_challenge,
        "think-again": actions.think_again,
        "play-anyway": actions.play_anyway,
        "swap": terms.swap_sides,
        "accept-draw": endings.accept_draw,
        "decline-draw": endings.decline_draw,
        "review": results.review,
    },
    choose_point=actions.play,
    requests=waiting.requests,
    take_result=waiting.take_result,
    to_analyse=lambda state: players.study(state.current_game, state.current_game.game),
)
