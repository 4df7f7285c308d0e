"""Which game of a study is reviewed, what is asked about it, and where its review is kept."""

from dataclasses import dataclass, replace
from functools import cached_property

from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.seat import Seat
from inarow.app.documents.study import Study
from inarow.app.state import AnyState, Own, State
from inarow.app.storage.kinds import GAMES
from inarow.app.storage.library import Absent
from inarow.game import Colour, Game
from inarow.messages.opponent import Opponent
from inarow.messages.requests import ReviewGame
from inarow.messages.review import Depth, Review
from inarow.records.replay import main_contest, settled


@dataclass(frozen=True)
class Reviewing:
    played: GameDocument
    is_wanted: bool = True
    """Whether the review is to be worked out. The player may stop it."""

    @classmethod
    def of(cls, state: AnyState, study: Study) -> "Reviewing":
        """Choose the game that the study was made from, or else its main line.

        A game that is over is reviewed without being asked for, so that it has its chart.
        """
        played = _source(state, study) or _main_line(study)
        return cls(played, is_wanted=bool(played.outcome or played.review))

    @property
    def game(self) -> Game:
        return self.played.game

    @cached_property
    def request(self) -> ReviewGame:
        """All that the coach is told about a game comes from its document."""
        played = self.played
        black, white = (
            played.opponent.level if played.seat_of(colour) is Seat.AWAY else None
            for colour in Colour
        )
        request = ReviewGame.of(played.contest, _depth(played), played.review)
        return replace(request, levels=(black, white))


def keep_review(state: State[Own], played: GameDocument, review: Review) -> State[Own]:
    """Store a finished review's evidence with its game, if that is a stored one."""
    game = state.library.get(GAMES, played.id) if played.id else Absent.UNKNOWN
    if isinstance(game, Absent) or review.evidence in ("", game.review):
        return state
    return state.with_game(replace(game, review=review.evidence))


def has_game(study: Study, game: Game) -> bool:
    has_line = len(study.tree.path(game.moves)) > len(game.moves)
    return has_line and (study.game.rules, study.game.start) == (game.rules, game.start)


def _source(state: AnyState, study: Study) -> GameDocument | None:
    """An unfinished game gives way to a main line that goes further."""
    stored = state.library.get(GAMES, study.source) if study.source else Absent.UNKNOWN
    if isinstance(stored, Absent) or not has_game(study, (played := stored.as_listed).game):
        return None
    return played if played.outcome or played.game.moves == study.tree.main_line() else None


def _main_line(study: Study) -> GameDocument:
    """The game has no id, since it is never stored."""
    contest = main_contest(settled(study.record, study.game.rules.rule))
    game = GameDocument("", contest, Opponent.FRIEND, kind=GameKind.RECORD, final=True)
    return replace(game, names=game.by_colour(study.names))


def _depth(game: GameDocument) -> Depth:
    if not game.opponent.is_computer:
        return Depth.EVERYTHING if game.kind is GameKind.RECORD else Depth.TACTICS
    level = game.opponent.level or 0
    return Depth.BASICS if level <= 4 else Depth.TACTICS if level <= 6 else Depth.EVERYTHING
