"""The state of a visit to Bots, and what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import chain, count
from typing import Any, Final, NamedTuple, TypeAlias

from inarow.app.documents.bot import Bot
from inarow.app.documents.copies import origin_of
from inarow.app.state import AnyState, State
from inarow.app.storage.kinds import BOTS
from inarow.bots.exam import Exam
from inarow.bots.exploration import Exploration
from inarow.bots.match import Ladder, Match
from inarow.bots.path import PathStep
from inarow.bots.protocol import MOVE_SECONDS, BotFault, Heartbeat, Thought
from inarow.game import Game
from inarow.messages.opponent import Opponent
from inarow.records.names import MAX_LENGTH
from inarow.screens.bots import words
from inarow.words.backups import labelled

MATCH_LENGTHS: Final = (2, 10, 50, 200)
TIME_LIMITS: Final = (1, MOVE_SECONDS, 60)

Trial: TypeAlias = Match | Exam | Exploration
Contestant: TypeAlias = Bot | Opponent
"""`Opponent.FRIEND` stands for the person at this device."""


class RunPhase(Enum):
    GOING = auto()
    PAUSING = auto()
    """A move is being left on show for a moment."""
    STOPPED = auto()
    FAILED = auto()
    """A fault has ended the whole run, and not just one game of it."""


class Failure(NamedTuple):
    bot: Bot
    fault: BotFault
    game: Game | None
    """The position that caused it, or None if the bot could not be loaded."""


@dataclass(frozen=True)
class BotRun:
    """One try-out, of the bots as they were when it began."""

    id: str
    bot: Bot
    trial: Trial
    seconds: float
    opponent: Contestant = Opponent.FRIEND
    step: PathStep | None = None
    """The step whose goal is being checked."""
    phase: RunPhase = RunPhase.GOING
    turn: int = 0
    """How many answers it has had. This tells one request from the next."""
    failure: Failure | None = None
    """The latest fault."""
    output: str = ""
    heartbeat: Heartbeat | None = None
    """The latest news of the move that is being thought about, or that Stop cut short."""
    thoughts: Mapping[int, tuple[Thought, str]] = field(default_factory=dict)
    """In a single game, what lay behind each of a bot's moves and what it printed, by number."""
    viewed: int | None = None
    """The number of the move that has been stepped back to."""
    search: Exploration | None = None
    """In a test, the search of every line that came before the ladder."""
    then: Ladder | None = None
    """The ladder that is to follow the search."""

    @property
    def is_one_game(self) -> bool:
        return type(self.trial) is Match and self.trial.length == 1

    @property
    def game(self) -> Game | None:
        """The single game that is being played, or has been."""
        if not (isinstance(self.trial, Match) and self.is_one_game):
            return None
        return self.trial.played[0].game if self.trial.played else self.trial.game

    @property
    def is_under_way(self) -> bool:
        return self.phase in (RunPhase.GOING, RunPhase.PAUSING) and bool(self.trial.wanted)

    @property
    def is_opponents_turn(self) -> bool:
        return isinstance(self.trial, Match) and self.trial.game.turn is not self.trial.colour

    @property
    def mover(self) -> Contestant | None:
        """The player whose move is awaited."""
        if not self.is_under_way:
            return None
        if isinstance(self.trial, Match) and self.is_opponents_turn:
            return self.trial.level or self.opponent
        return self.bot


@dataclass(frozen=True)
class Workshop:
    bot: Bot
    """The bot as it was last seen here. It is stored once it has been changed."""
    step: PathStep
    link: str = ""
    """The link that the bot came from, if it is not the player's own. It cannot be edited."""
    allowed: bool = True
    opponent: str = Opponent.FRIEND
    """The value of an `Opponent`, or the id of a bot."""
    bot_first: bool = True
    games: int = 10
    seconds: int = MOVE_SECONDS
    run: BotRun | None = None


BotsState: TypeAlias = State[Workshop]


def change(state: BotsState, **changes: Any) -> BotsState:
    return state.with_own(replace(state.own, **changes))


def open_bot(state: BotsState) -> Bot:
    """Return the open bot, with any changes that another tab has made."""
    return state.library.index(BOTS).by_id.get(state.own.bot.id, state.own.bot)


def kept_bots(state: AnyState) -> list[Bot]:
    bots = state.library.index(BOTS).by_id.values()
    return sorted(bots, key=lambda bot: (bot.name.casefold(), bot.id))


def labels(state: BotsState) -> dict[str, str]:
    """Return a name for the open bot and each kept one, by its id. No two are the same."""
    kept = kept_bots(state)
    found: dict[str, str] = {}
    taken = {bot.name for bot in kept}
    for bot in {bot.id: bot for bot in (*kept, open_bot(state))}.values():
        origin = origin_of(bot.id, (each.id for each in kept))
        if (label := labelled(bot.name, origin)) in found.values():
            is_link = state.own.link and bot.id == state.own.bot.id
            notes = chain([words.from_link()] if is_link else [], map(str, count(2)))
            noted = (f"{bot.name[: MAX_LENGTH - len(note) - 3]} ({note})" for note in notes)
            label = next(each for name in noted if (each := labelled(name, origin)) not in taken)
        found[bot.id] = label
        taken.add(label)
    return found


def opponent(state: BotsState) -> Contestant:
    """Return the chosen opponent, or the person if that one is gone or cannot play this game."""
    chosen, rules = state.own.opponent, open_bot(state).rules
    if bot := state.library.index(BOTS).by_id.get(chosen):
        return bot
    known = (each for each in Opponent if each == chosen and each.plays(rules))
    return next(known, Opponent.FRIEND)


def steps_for(bot: Bot) -> list[PathStep]:
    """Return the steps of the bot's assignment, or all of them if it has none."""
    return [step for step in PathStep if not bot.assignment or step.number in bot.assignment.steps]
