"""Answers the six steps in which Yixin-Board plays Soosõrv-8. Each step brings all its stones."""

from typing import Final

from inarow.cli.protocol_board import ProtocolBoard
from inarow.cli.protocol_commands import Command, ProtocolError, numbers
from inarow.cli.protocol_search import Searcher
from inarow.game import Game, IllegalMoveError, Point, Rules
from inarow.game.actions import Declaration, FifthOffer, Pick
from inarow.game.contest import Contest
from inarow.game.fifths import distinct
from inarow.game.openings import Opening, OpeningError, StepKind, offers_due

STEPS: Final = {f"YXSOOSORVSTEP{step}": step for step in range(1, 7)}
_STONES: Final = {1: 0, 2: 3, 3: 3, 4: 4, 5: 4, 6: 4}


def answer(command: Command, board: ProtocolBoard, rules: Rules, searcher: Searcher) -> list[str]:
    """Return the lines that answer a step. Raises ProtocolError."""
    step = STEPS[command.name]
    try:
        before = _contest(step, command, board, rules)
    except (OpeningError, IllegalMoveError):
        raise ProtocolError(f"{command.name} does not follow Soosorv-8 under Renju") from None
    count = {1: 3, 3: 2, 5: offers_due(before.actions)}.get(step, 1)
    after = searcher.opening_actions(before, count)
    stones = [board.write(move, " ") for move in after.game.moves]
    match step:
        case 1:
            lines = [f"MOVE{number} {stone}" for number, stone in enumerate(stones, 1)]
        case 2 | 4:
            lines = [f"SWAP{step // 2} {'NO' if after.opener is before.opener else 'YES'}"]
        case 3:
            lines = [f"MOVE4 {stones[-1]} {offers_due(after.actions)}"]
        case 5:
            offers = [board.write(offer, " ") for offer in after.offers]
            lines = [f"MOVE5 {text}" for text in ("REFRESH", *offers, "DONE")]
        case _:
            lines = [f"MOVE5C {stones[-1]}"]
    return [f"MESSAGE SOOSORV {line}" for line in lines]


def _contest(step: int, command: Command, board: ProtocolBoard, rules: Rules) -> Contest:
    """Return the opening up to this step. Who swapped earlier no longer matters."""
    given = [board.read(*numbers(line, 2)) for line in command.body]
    stones, offers = given[: _STONES[step]], given[_STONES[step] :]
    if len(stones) < _STONES[step] or bool(offers) != (step == 6):
        raise ProtocolError(f"{command.name} came with the wrong number of stones")
    contest = Contest(Game(rules), Opening.SOOSORV).extend_unswapped(stones)
    # Yixin-Board lets a person offer symmetric moves.
    points = distinct(contest.game, (offer for offer in offers if isinstance(offer, Point)))
    if contest.step_kind is StepKind.DECLARE:
        contest = contest.do(
            Declaration(len(points) if offers else numbers(command.argument, 1)[0])
        )
    if step in (3, 5, 6):
        contest = contest.do(Pick(contest.actor))
    return contest.extend(map(FifthOffer, points))
