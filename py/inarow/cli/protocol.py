"""The Gomocup protocol. Its points are `x,y`, counted from 0 at the top left."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from itertools import takewhile
from random import Random

from inarow import __version__
from inarow.cli.match_terms import MatchTerms
from inarow.engine.analysis import Analysis, prepare
from inarow.engine.budget import Budget, finish
from inarow.engine.table import TranspositionTable
from inarow.game import PASS, Colour, Game, Move, Point, Rule, Rules, RulesError, Setup
from inarow.game.actions import Pick
from inarow.game.contest import Contest
from inarow.game.openings import Opening, Step
from inarow.messages.opponent import Opponent
from inarow.players import openings
from inarow.players.turn import budget_for, choose_move

_PASS = (-1, -1)
_LONGEST_ECHO = 40
# This is well under the real speed, since a move may have to follow in the same turn.
_OPENING_NODES_A_SECOND = 80_000


class ProtocolError(ValueError):
    """A command is invalid. It is answered with ERROR, and changes nothing."""


class Brain:
    def __init__(
        self,
        say: Callable[[str], None],
        stop_wanted: Callable[[], bool] = lambda: False,
        player: Opponent = Opponent.LEVEL_8,
        seed: int | None = None,
    ) -> None:
        self._say = say
        self._stop_wanted = stop_wanted
        self._player = player
        self._random = Random(seed)
        self._terms = MatchTerms()
        self._size: tuple[int, int] | None = None
        # The stones are in the order given, and our own are True.
        self._stones: dict[Point, bool] = {}
        self._table = TranspositionTable(2)
        self._table_is_for: tuple[Rules, int] | None = None

    def converse(self, lines: Iterable[str]) -> None:
        """Answer each command, until END or the end of the input."""
        stripped = filter(None, map(str.strip, lines))
        commands = takewhile(lambda line: line.upper() != "END", stripped)
        for line in commands:
            name, *rest = line.split(maxsplit=1)
            try:
                self._obey(name.upper(), "".join(rest), commands)
            except ProtocolError as error:
                self._say(f"ERROR {error}")

    def _obey(self, name: str, argument: str, lines: Iterator[str]) -> None:
        match name:
            case "START":
                self._start(*_numbers(argument, 1) * 2)
            case "RECTSTART":
                self._start(*_numbers(argument, 2))
            case "RESTART":
                self._start(self._rules.width, self._rules.height)
            case "INFO":
                self._note(*argument.lower().split()[:2])
            case "BEGIN":
                self._answer()
            case "TURN":
                x, y = _numbers(argument, 2)
                if (x, y) != _PASS:
                    self._stones[self._free_point(x, y, self._stones)] = False
                self._answer()
            case "BOARD" | "YXBOARD":
                self._set_up(list(takewhile(lambda line: line.upper() != "DONE", lines)))
                if name == "BOARD":
                    self._answer()
            case "SWAP2BOARD":
                self._swap2(list(takewhile(lambda line: line.upper() != "DONE", lines)))
            case "TAKEBACK":
                self._take_back(self._point(*_numbers(argument, 2)))
            case "YXSHOWFORBID":
                self._show_fouls()
            case "ABOUT":
                self._say(f'name="Inarow", version="{__version__}"')
            case "YXSTOP":
                pass
            case _:
                self._say(f"UNKNOWN command {name[:_LONGEST_ECHO]}")

    @property
    def _rules(self) -> Rules:
        if self._size is None:
            raise ProtocolError("there is no board yet: send START first")
        return Rules(*self._size, 5, self._terms.game_rule)

    def _start(self, width: int, height: int) -> None:
        try:
            Rules(width, height)
        except RulesError:
            raise ProtocolError(f"a {width}x{height} board is not supported: 5 to 22") from None
        self._size, self._stones, self._table_is_for = (width, height), {}, None
        self._terms.time_left = None
        self._prepare()
        self._say("OK")

    def _prepare(self) -> None:
        """Build the tables now, so that they take none of the next move's time."""
        wanted = self._rules, self._terms.table_bits
        if self._table_is_for != wanted:
            self._table = TranspositionTable(2)  # Free the old table first.
            self._table, self._table_is_for = TranspositionTable(self._terms.table_bits), wanted
            prepare(self._rules)

    def _note(self, key: str = "", value: str = "") -> None:
        if key in [field.name for field in fields(MatchTerms)]:
            setattr(self._terms, key, *_numbers(value, 1))
            if self._size:
                self._prepare()

    def _set_up(self, lines: list[str]) -> None:
        stones: dict[Point, bool] = {}
        for line in lines:
            x, y, owner = _numbers(line, 3)
            if owner not in (1, 2):
                raise ProtocolError(f"a stone's owner is 1 or 2, not {owner}")
            if (x, y) != _PASS:
                stones[self._free_point(x, y, stones)] = owner == 1
        self._stones = stones

    def _take_back(self, point: Point) -> None:
        if self._stones.pop(point, None) is None:
            raise ProtocolError(f"there is no stone at {self._write(point)}")
        self._say("OK")

    def _show_fouls(self) -> None:
        game = Game(self._rules, start=Setup.of(self._coloured_stones(), Colour.BLACK))
        places = sorted((p.column, game.rules.height - 1 - p.row) for p in game.fouls())
        self._say(f"FORBID {''.join(f'{x:02}{y:02}' for x, y in places)}.")

    def _answer(self, share: float = 1) -> None:
        top_level = self._player is Opponent.LEVEL_8
        budget = Budget(self._terms.limits(share)) if top_level else budget_for(self._player, 0)
        if len(self._stones) == self._rules.area:
            raise ProtocolError("the board is full")
        found: list[Analysis] = []
        seed = self._random.getrandbits(30)
        work = choose_move(self._game(), self._player, seed, budget, self._table, found.append)
        move = finish(work, between_slices=lambda: budget.stop() if self._stop_wanted() else None)
        if move is not PASS:
            self._stones[move] = True
        self._terms.charge(budget.elapsed)
        if found:
            depth, score = found[-1].depth, found[-1].lines[0].score
            self._say(f"MESSAGE depth {depth} score {score} nodes {budget.nodes}")
        self._say(self._write(move))

    def _swap2(self, lines: list[str]) -> None:
        if len(lines) not in (0, 3, 5) or not Opening.SWAP2.suits(self._rules):
            raise ProtocolError("Swap2 takes 0, 3 or 5 stones, on a board of 9 or more a side")
        given: dict[Point, bool] = {}
        for line in lines:
            x, y = _numbers(line, 2)
            given[self._free_point(x, y, given)] = True
        picks = (Pick.MORE,) * (len(given) == 5)
        contest = Contest(Game(self._rules, given), Opening.SWAP2, picks)
        seconds = self._terms.limits().seconds or 0
        nodes = min(openings.NODES, int(seconds * _OPENING_NODES_A_SECOND))
        while contest.step is not Step.PLAY:
            contest = contest.do(finish(openings.choose_action(contest, self._random, nodes)))
            if contest.step is Step.PICK:
                break

        # After proposing stones, a TURN can only mean that the other side has taken White.
        own = Colour.WHITE if contest.picks[-1:] == (Pick.WHITE,) else Colour.BLACK
        self._stones = {point: colour is own for point, colour in contest.game.stones.items()}
        if own is Colour.WHITE:
            self._answer(share=0.5)
        else:
            self._say(" ".join(map(self._write, contest.game.moves[len(given) :])) or "SWAP")

    def _own_colour(self) -> Colour:
        """Work out our colour, which the protocol never names.

        Only in Renju is the order of the stones guaranteed, and only Renju has passes.
        """
        owners = list(self._stones.values())
        opens_in_order = len(owners) >= 3 and owners[0] == owners[2] != owners[1]
        if self._rules.rule is Rule.RENJU and opens_in_order:
            return Colour.BLACK if owners[0] else Colour.WHITE
        return Colour.WHITE if owners.count(False) > owners.count(True) else Colour.BLACK

    def _coloured_stones(self) -> dict[Point, Colour]:
        own = self._own_colour()
        return {point: own if ours else own.other for point, ours in self._stones.items()}

    def _game(self) -> Game:
        """Return the position, with the opponent's last stone as a move unless it ends the game."""
        rules, stones, own = self._rules, self._coloured_stones(), self._own_colour()
        whole = Game(rules, start=Setup.of(stones, own))
        if not stones or (last := stones.popitem())[1] is own:
            return whole
        game = Game(rules, [last[0]], Setup.of(stones, own.other))
        return whole if game.outcome else game

    def _point(self, x: int, y: int) -> Point:
        if not self._rules.on_board(point := Point(x, self._rules.height - 1 - y)):
            raise ProtocolError(f"{x},{y} is off the board")
        return point

    def _free_point(self, x: int, y: int, stones: dict[Point, bool]) -> Point:
        if (point := self._point(x, y)) in stones:
            raise ProtocolError(f"{x},{y} is already taken")
        return point

    def _write(self, move: Move) -> str:
        return "-1,-1" if move is PASS else f"{move.column},{self._rules.height - 1 - move.row}"


def _numbers(text: str, count: int) -> list[int]:
    parts = re.split(r"\s*,\s*|\s+", text)
    if len(parts) != count or not all(re.fullmatch(r"[-+]?[0-9]{1,20}", part) for part in parts):
        wanted = "a whole number" if count == 1 else f"{count} whole numbers, with commas"
        raise ProtocolError(f'expected {wanted}, not "{text[:_LONGEST_ECHO]}"')
    return [int(part) for part in parts]
