"""`inarow match`: a match or a round robin between bots' files, levels and Classic."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import chain, count
from pathlib import Path
from random import Random

from inarow.bots.match import Played, colour_in, tally
from inarow.bots.protocol import MOVE_SECONDS, BotAnswer
from inarow.bots.tournament import Tournament
from inarow.cli.bot_file import BotFile
from inarow.cli.duel import ForfeitError, MoveChooser, play_out
from inarow.engine.budget import finish
from inarow.game import Colour, Game, Move, Rule, Rules, RulesError
from inarow.game.standings import PairedGame, standings
from inarow.messages.opponent import Opponent
from inarow.players.turn import budget_for, choose_move
from inarow.records.links.link import LinkError, LinkFault
from inarow.records.names import one_line, printable
from inarow.words import bots, problems

_COMPUTERS = {opponent.value: opponent for opponent in Opponent if opponent.is_computer}
_TOP_LEVEL_SECONDS = 1


def run(arguments: argparse.Namespace) -> tuple[object, str]:
    width, height = arguments.size
    names = _names([arguments.first, arguments.second, *arguments.others])
    try:
        rules = Rules(width, height, min(5, width, height), Rule(arguments.rule))
        with ExitStack() as stack:
            if arguments.others:
                return _round_robin(names, rules, arguments, stack)
            first, second = (
                _player(side, rules, arguments.seconds, stack) for side in names.values()
            )
            played = tuple(_play(rules, first, second, n) for n in range(arguments.games))
    except (RulesError, LinkError) as error:
        sys.exit(f"inarow: {problems.cause(error)}")
    except ForfeitError as error:
        sys.exit(printable(f"inarow: {error}"))
    wins, draws, losses = tally(played)
    facts: dict[str, object] = {
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "games": list(map(_facts, played)),
    }
    paired = [_paired(each, *names) for each in played]
    facts["standings"] = [each._asdict() for each in standings(names, paired)]
    return facts, f"{' – '.join(names)}: {bots.tally(wins, draws, losses)}"


def _names(sides: Sequence[str]) -> dict[str, str]:
    """Return the sides by name. One that comes again is numbered."""
    names: dict[str, str] = {}
    for side in sides:
        choices = chain([one_line(side)], (f"{one_line(side)} ({n})" for n in count(2)))
        names[next(name for name in choices if name not in names)] = side
    return names


def _round_robin(
    names: Mapping[str, str], rules: Rules, arguments: argparse.Namespace, stack: ExitStack
) -> tuple[object, str]:
    players, unloaded = {}, {}
    for name, side in names.items():
        try:
            players[name] = _player(side, rules, arguments.seconds, stack, unaided=True)
        except ForfeitError as error:
            if not error.fault:  # There is no such bot, which is no student's fault.
                raise
            unloaded[name] = error
    tournament = Tournament.of(list(names), rules, arguments.games)
    while question := tournament.question:
        (game,) = question.games
        try:
            if question.name in unloaded:
                raise unloaded[question.name]
            answer = BotAnswer((game.play(players[question.name](game)),))
        except ForfeitError as error:
            _report(len(tournament.played), game, str(error))
            answer = BotAnswer(fault=error.fault)
        tournament = tournament.take(answer, loaded=question.name in players)
    table = standings(names, tournament.played)
    facts = {
        "standings": [each._asdict() for each in table],
        "games": list(map(_paired_facts, tournament.played)),
    }
    width = max(map(len, names))
    rows = (
        f"{rank:3}  {name:{width}}  {points:5g}  {bots.tally(*results)}"
        for rank, name, points, *results in table
    )
    return facts, "\n".join(rows)


def _player(
    side: str, rules: Rules, seconds: float | None, stack: ExitStack, *, unaided: bool = False
) -> MoveChooser:
    if computer := _COMPUTERS.get(side.lower()):
        if not computer.plays(rules):
            raise LinkError(LinkFault.CLASSIC_CANNOT_PLAY)
        return partial(_computer_move, computer, seconds or _TOP_LEVEL_SECONDS, Random())
    if not (Path(side).suffix or Path(side).exists()):
        raise ForfeitError(bots.no_such_side(side))
    bot = stack.enter_context(BotFile(Path(side), sys.stderr.write, unaided=unaided))
    return partial(bot.move, seconds=seconds or MOVE_SECONDS)


def _computer_move(computer: Opponent, seconds: float, random: Random, game: Game) -> Move:
    seed = random.getrandbits(30)
    return finish(choose_move(game, computer, seed, budget_for(computer, seconds)))


def _play(rules: Rules, first: MoveChooser, second: MoveChooser, number: int) -> Played:
    played, forfeit = play_out(Game(rules), first, second, colour_in(number))
    if forfeit:
        _report(number, played.game, forfeit)
    return played


def _report(number: int, game: Game, forfeit: str) -> None:
    moves = " ".join(map(str, game.moves))
    print(f"{bots.game_number(number + 1)} [{moves}] {forfeit}", file=sys.stderr)


def _paired(played: Played, first: str, second: str) -> PairedGame:
    black, white = (first, second) if played.colour is Colour.BLACK else (second, first)
    forfeited = frozenset(() if played.game.outcome else (played.game.turn,))
    return PairedGame(black, white, played.game, forfeited)


def _paired_facts(paired: PairedGame) -> dict[str, object]:
    return {
        "black": paired.black,
        "white": paired.white,
        "winner": next((colour for colour in Colour if paired.score(colour) == 1), None),
        "forfeit": bool(paired.forfeited),
        "moves": list(map(str, paired.game.moves)),
    }


def _facts(played: Played) -> dict[str, object]:
    return {
        "colour": played.colour,
        "winner": played.winner,
        "forfeit": not played.game.outcome,
        "moves": list(map(str, played.game.moves)),
    }
