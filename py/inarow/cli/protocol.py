"""Answers the commands of the Gomocup protocol, and those that Yixin-Board adds to it.

Yixin-Board takes any line that it does not know for a move, so all else is said with MESSAGE,
ERROR or UNKNOWN.
"""

import re
from collections.abc import Callable, Iterable, Sequence

from inarow import __version__
from inarow.cli import protocol_soosorv
from inarow.cli.bot_file import BotFile
from inarow.cli.duel import ForfeitError
from inarow.cli.match_terms import KEYS, MatchTerms
from inarow.cli.protocol_board import ProtocolBoard
from inarow.cli.protocol_commands import (
    LONGEST_ECHO,
    Command,
    ProtocolError,
    numbers,
    read_commands,
)
from inarow.cli.protocol_search import Searcher
from inarow.engine.analysis import Analysis
from inarow.game import PASS, Colour, Game, Move, Rules, Setup
from inarow.game.actions import Pick
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent

_SHORTEST_BOT_TURN = 1  # A bot cannot be hurried, and a turn of 0 only asks for haste.


class Brain:
    def __init__(
        self,
        say: Callable[[str], None],
        stop_wanted: Callable[[], bool] = lambda: False,
        player: Opponent = Opponent.LEVEL_8,
        seed: int | None = None,
        bot: BotFile | None = None,
    ) -> None:
        """With a `bot`, that makes the moves in place of `player`."""
        self._bot = bot
        self._say = say
        self._terms = MatchTerms()
        self._searcher = Searcher(self._terms, player, seed, stop_wanted)
        self._current: ProtocolBoard | None = None

    def converse(self, lines: Iterable[str]) -> None:
        """Answer each command, until END or the end of the input."""
        for command in read_commands(lines):
            obey = self._obey_extension if command.name.startswith("YX") else self._obey
            try:
                obey(command)
            except ProtocolError as error:
                self._say(f"ERROR {error}")
            except ForfeitError as error:
                self._say(f"ERROR {' '.join(str(error).split())}")

    def _obey(self, command: Command) -> None:
        name, argument, body = command
        match name:
            case "START" if len(argument.split()) == 2:
                # Yixin-Board gives the width first, but its points are `row,column`. Reading
                # them as `x,y` on the transposed board plays the same game.
                width, height = numbers(argument, 2)
                self._start(height, width)
            case "START":
                self._start(*numbers(argument, 1) * 2)
            case "RECTSTART":
                self._start(*numbers(argument, 2))
            case "RESTART":
                self._start(self._board.width, self._board.height)
            case "INFO":
                self._note(*argument.lower().split()[:2])
            case "BEGIN":
                self._answer()
            case "TURN":
                self._board.play(self._board.read(*numbers(argument, 2)), ours=False)
                self._answer()
            case "BOARD":
                self._current = self._board.with_lines(body)
                self._answer()
            case "SWAP2BOARD":
                self._swap2_board(body)
            case "TAKEBACK":
                self._board.take_back(self._board.read(*numbers(argument, 2)))
                self._say("OK")
            case "ABOUT":
                self._say(self._about())
            case _:
                self._decline(name)

    def _about(self) -> str:
        if not self._bot:
            return f'name="Inarow", version="{__version__}"'
        name = re.sub(r'["\s]', " ", self._bot.name)  # Neither can be escaped.
        return f'name="{name}"'

    def _obey_extension(self, command: Command) -> None:
        name, argument, body = command
        match name:
            case "YXBOARD":
                self._current = self._board.with_lines(body)
            case "YXSHOWFORBID":
                self._show_fouls()
            case "YXSWAP2STEP1":
                self._swap2_step([])
            case "YXSWAP2STEP2" | "YXSWAP2STEP3":
                wanted = 3 if name == "YXSWAP2STEP2" else 5
                if len(self._board.stones) != wanted:
                    raise ProtocolError(f"{name} needs {wanted} stones on the board")
                self._swap2_step(list(self._board.stones))
            case _ if name in protocol_soosorv.STEPS:
                for line in protocol_soosorv.answer(
                    command, self._board, self._rules, self._searcher
                ):
                    self._say(line)
            case "YXNBEST":
                self._answer_with_lines(*numbers(argument, 1))
            case "YXSEARCHDEFEND":
                self._answer_with_lines(self._rules.area)
            case "YXBALANCEONE" | "YXBALANCETWO":
                # Yixin-Board has just given us the stones of the side to move. Since we make no
                # move, a TURN would be that side's.
                self._board.change_sides()
                self._decline(name)
            case "YXHASHCLEAR":
                self._prepare(afresh=True)
            case "YXSHOWINFO":
                self._say(f"MESSAGE Inarow {__version__}")
            case "YXSTOP" | "YXQUERYDATABASEALL" | "YXBLOCKRESET" | "YXBLOCKPATHRESET":
                pass  # These come unasked in ordinary play, and there is nothing to do.
            case _:
                self._decline(name)

    def _decline(self, name: str) -> None:
        self._say(f"UNKNOWN command {name[:LONGEST_ECHO]}")

    @property
    def _board(self) -> ProtocolBoard:
        if self._current is None:
            raise ProtocolError("there is no board yet: send START first")
        return self._current

    @property
    def _rules(self) -> Rules:
        return self._terms.rules(self._board.width, self._board.height)

    def _start(self, width: int, height: int) -> None:
        self._current = ProtocolBoard(width, height)
        self._terms.start_game()
        self._prepare()
        self._say("OK")

    def _prepare(self, *, afresh: bool = False) -> None:
        if self._current:
            self._searcher.prepare(self._rules, afresh=afresh)

    def _note(self, key: str = "", value: str = "") -> None:
        if key in KEYS:
            self._terms.note(key, *numbers(value, 1))
            self._prepare()

    def _show_fouls(self) -> None:
        stones = self._board.coloured_stones(self._rules.rule)
        game = Game(self._rules, start=Setup.of(stones, Colour.BLACK))
        places = sorted(map(self._board.coordinates, game.fouls()))
        self._say(f"FORBID {''.join(f'{x:02}{y:02}' for x, y in places)}.")

    def _answer(self, share: float = 1) -> None:
        if self._bot:
            seconds = max(_SHORTEST_BOT_TURN, self._terms.timeout_turn / 1000)
            self._play(self._bot.move(self._board.whole_game(self._rules), seconds))
            return
        found: list[Analysis] = []

        def on_progress(analysis: Analysis) -> None:
            found.append(analysis)
            self._show_progress(analysis)

        move = self._searcher.move(self._board.game(self._rules), share, on_progress)
        if found:
            depth, score = found[-1].depth, found[-1].lines[0].score
            self._say(f"MESSAGE depth {depth} score {score} nodes {self._searcher.nodes}")
        self._play(move)

    def _answer_with_lines(self, count: int) -> None:
        if count < 1:
            raise ProtocolError(f"the number of moves is at least 1, not {count}")
        analysis = self._searcher.lines(self._board.game(self._rules), count, self._show_progress)
        # Before the first depth is complete, the scores mean nothing.
        for rank, line in enumerate(analysis.lines if analysis.depth else (), 1):
            moves = self._write(line.moves)
            self._say(f"MESSAGE ({rank}) depth {analysis.depth} score {line.score} pv {moves}")
        self._play(analysis.move)

    def _show_progress(self, analysis: Analysis) -> None:
        if self._terms.show_detail > 0:
            self._say(f"MESSAGE REALTIME BEST {self._board.write(analysis.move)}")
            self._say(f"MESSAGE REALTIME VAL {analysis.lines[0].score}")
            self._say(f"MESSAGE REALTIME PV {self._write(analysis.lines[0].moves)}")

    def _play(self, move: Move) -> None:
        self._board.play(move, ours=True)
        self._say(self._board.write(move))

    def _swap2_board(self, lines: list[str]) -> None:
        own, added = self._swap2([self._board.read(*numbers(line, 2)) for line in lines])
        if own is Colour.WHITE:
            self._answer(share=0.5)
        else:
            self._say(self._write(added) or "SWAP")

    def _swap2_step(self, given: Sequence[Move]) -> None:
        """Answer in Yixin-Board's way. If we take White, it asks for the move itself."""
        own, added = self._swap2(given)
        for number, move in enumerate(added, len(given) + 1):
            self._say(f"MESSAGE SWAP2 MOVE{number} {self._board.write(move, ' ')}")
        if not added:
            choice = "SWAP1" if len(given) == 3 else "SWAP2"
            self._say(f"MESSAGE SWAP2 {choice} {'YES' if own is Colour.BLACK else 'NO'}")

    def _swap2(self, given: Sequence[Move]) -> tuple[Colour, Sequence[Move]]:
        """Take our turn of Swap2 after these stones. Return our colour and the stones we add."""
        if len(given) not in (0, 3, 5) or not Opening.SWAP2.suits(self._rules):
            raise ProtocolError("Swap2 takes 0, 3 or 5 stones, on a board of 9 or more a side")
        if PASS in given or len(set(given)) < len(given):
            raise ProtocolError("each stone of Swap2 needs a point of its own")
        picks = (Pick.MORE,) * (len(given) == 5)
        contest = Contest.checked(Game(self._rules, given), Opening.SWAP2, picks)
        contest = self._searcher.opening_turn(contest)
        # After proposing stones, a TURN can only mean that the other side has taken White.
        own = Colour.WHITE if contest.decisions[-1:] == (Pick.WHITE,) else Colour.BLACK
        self._current = self._board.with_game(contest.game, own)
        return own, contest.game.moves[len(given) :]

    def _write(self, moves: Iterable[Move]) -> str:
        return " ".join(map(self._board.write, moves))
