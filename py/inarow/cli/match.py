"""`inarow match`: games between two sides, each a bot's file, a level or Classic."""

import argparse
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random

from inarow.bots.match import Played, colour_in, tally
from inarow.bots.protocol import MOVE_SECONDS
from inarow.cli.bot_file import BotFile
from inarow.cli.duel import ForfeitError, MoveChooser, play_out
from inarow.engine.budget import finish
from inarow.game import Game, Move, Rule, Rules, RulesError
from inarow.messages.opponent import Opponent
from inarow.players.turn import budget_for, choose_move
from inarow.records.links.link import LinkError, LinkFault
from inarow.words import bots, problems

_COMPUTERS = {opponent.value: opponent for opponent in Opponent if opponent.is_computer}
_TOP_LEVEL_SECONDS = 1


def run(arguments: argparse.Namespace) -> tuple[object, str]:
    width, height = arguments.size
    try:
        rules = Rules(width, height, min(5, width, height), Rule(arguments.rule))
        with ExitStack() as stack:
            first, second = (
                _player(side, rules, arguments.seconds, stack)
                for side in (arguments.first, arguments.second)
            )
            played = tuple(_play(rules, first, second, n) for n in range(arguments.games))
    except (RulesError, LinkError) as error:
        sys.exit(f"inarow: {problems.cause(error)}")
    except ForfeitError as error:
        sys.exit(f"inarow: {error}")
    wins, draws, losses = tally(played)
    facts = {"wins": wins, "draws": draws, "losses": losses, "games": list(map(_facts, played))}
    return facts, f"{arguments.first} – {arguments.second}: {bots.tally(wins, draws, losses)}"


def _player(side: str, rules: Rules, seconds: float | None, stack: ExitStack) -> MoveChooser:
    if computer := _COMPUTERS.get(side.lower()):
        if not computer.plays(rules):
            raise LinkError(LinkFault.CLASSIC_CANNOT_PLAY)
        return partial(_computer_move, computer, seconds or _TOP_LEVEL_SECONDS, Random())
    if not (Path(side).suffix or Path(side).exists()):
        raise ForfeitError(bots.no_such_side(side))
    bot = stack.enter_context(BotFile(Path(side), sys.stderr.write))
    return partial(bot.move, seconds=seconds or MOVE_SECONDS)


def _computer_move(computer: Opponent, seconds: float, random: Random, game: Game) -> Move:
    seed = random.getrandbits(30)
    return finish(choose_move(game, computer, seed, budget_for(computer, seconds)))


def _play(rules: Rules, first: MoveChooser, second: MoveChooser, number: int) -> Played:
    played, forfeit = play_out(Game(rules), first, second, colour_in(number))
    if forfeit:
        moves = " ".join(map(str, played.game.moves))
        print(f"{bots.game_number(number + 1)} [{moves}] {forfeit}", file=sys.stderr)
    return played


def _facts(played: Played) -> dict[str, object]:
    return {
        "colour": played.colour,
        "winner": played.winner,
        "forfeit": not played.game.outcome,
        "moves": list(map(str, played.game.moves)),
    }
