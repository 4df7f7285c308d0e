"""The terms of a new game while they are being chosen. Nothing changes until it is started."""

from dataclasses import dataclass, replace
from typing import Any

from inarow.app.documents.clocks import Allowance, Clocks
from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.match import Round
from inarow.app.documents.score import Pairing
from inarow.app.documents.seat import Seat
from inarow.app.games import open_games
from inarow.app.state import AnyState
from inarow.game import GOMOKU, TIC_TAC_TOE, Game, Rules
from inarow.game.contest import Contest
from inarow.game.named_openings import NamedOpening, has_named_openings
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent
from inarow.screens.play import terms


@dataclass(frozen=True)
class GameDraft:
    rules: Rules
    opponent: Opponent
    opener: Seat = Seat.HOME
    opening: Opening = Opening.FREE
    named: NamedOpening | None = None
    """The named opening whose three stones are on the board at the start."""
    allowance: Allowance | None = None
    first_to: int = 0
    """How many wins take the series, or 0 for single games."""

    @classmethod
    def like(cls, game: GameDocument) -> "GameDraft":
        allowance = game.clocks.allowance if game.clocks else None
        draft = cls(*game.pairing, game.opener, game.contest.opening, allowance=allowance)
        return draft.changed(first_to=game.round.first_to if game.round else 0)

    @property
    def pairing(self) -> Pairing:
        return self.rules, self.opponent

    @property
    def may_have_clocks(self) -> bool:
        return self.opponent is not Opponent.DISTANT

    @property
    def openings(self) -> list[Opening]:
        """The opening rules that can be chosen."""
        return [each for each in Opening if each is not Opening.RECORDED and each.suits(self.rules)]

    @property
    def may_start_from_named(self) -> bool:
        """The third stone of Pro is outside the square that holds the 26 openings."""
        is_pro = self.opening in (Opening.PRO, Opening.LONG_PRO)
        return has_named_openings(self.rules) and self.rules.width == GOMOKU.width and not is_pro

    def changed(self, **changes: Any) -> "GameDraft":
        """Make the changes, and put back to its default whatever no longer suits the rest."""
        draft = replace(self, **changes)
        if not draft.opponent.plays(draft.rules):
            draft = replace(draft, opponent=Opponent.LEVEL_1)
        if draft.opening not in draft.openings:
            draft = replace(draft, opening=Opening.FREE)
        return replace(
            draft,
            named=draft.named if draft.may_start_from_named else None,
            allowance=draft.allowance if draft.may_have_clocks else None,
            first_to=0 if draft.opponent.is_computer else draft.first_to,
        )

    def with_rules(self, rules: Rules) -> "GameDraft":
        """Change the rules. Tic-tac-toe has levels of its own, so the easiest takes over."""
        crosses = (rules == TIC_TAC_TOE) != (self.rules == TIC_TAC_TOE)
        opponent = Opponent.LEVEL_1 if crosses and self.opponent.is_computer else self.opponent
        return self.changed(rules=rules, opponent=opponent)


def start(state: AnyState, draft: GameDraft) -> AnyState:
    """Begin the game. If its terms are new, offer the way back to the game that it replaces."""
    old, contest = state.current_game, Contest(Game(draft.rules), draft.opening)
    if draft.named:
        contest = contest.extend_unswapped(draft.named.moves(draft.rules))
    game = open_games.new_game(state, contest, draft.opponent)
    game = replace(
        game,
        opener=draft.opener,
        kind=GameKind.COUNTED if game.by_link else game.kind,
        clocks=draft.allowance and Clocks.set_to(draft.allowance),
        round=Round(game.id, first_to=draft.first_to) if draft.first_to else None,
    )
    begun = terms.begin(state, game)
    return begun if draft == GameDraft.like(old) else terms.with_way_back(state, begun)
