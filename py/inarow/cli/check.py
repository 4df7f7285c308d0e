"""`inarow check`: whether a bot meets the goal of a step, by the check that the page makes."""

import argparse
import sys

from inarow.bots.exam import Verdict
from inarow.bots.grading import Grading, Task
from inarow.bots.path import PathStep
from inarow.bots.protocol import MOVE_SECONDS
from inarow.cli.bot_file import BotFile
from inarow.cli.duel import ForfeitError
from inarow.records.names import printable
from inarow.words import bots


def run(arguments: argparse.Namespace) -> tuple[object, str]:
    step, seconds = list(PathStep)[arguments.step - 1], arguments.seconds or MOVE_SECONDS
    try:
        with BotFile(arguments.file, sys.stderr.write, unaided=True) as bot:
            verdict = _check(bot, step, seconds)
        reason = "" if verdict.passed else bots.why_failed(verdict, seconds)
        if verdict.fault:
            reason = printable(f"{reason}\n{bots.traceback(verdict.fault, bot.source)}".rstrip())
    except ForfeitError as error:
        verdict, reason = Verdict(False), printable(str(error))
    facts = {
        "passed": verdict.passed,
        "step": step.number,
        "reason": reason or None,
        "moves": list(map(str, verdict.game.moves)) if verdict.game else None,
        "right": list(map(str, verdict.right)),
    }
    if verdict.passed:
        return facts, bots.step_passed(step.number)
    return facts, "\n".join(str(part) for part in (bots.not_yet(), verdict.game, reason) if part)


def _check(bot: BotFile, step: PathStep, seconds: float) -> Verdict:
    grading, session = Grading((Task(bot.name, bot.source, step),)), None
    while question := grading.question:
        if session not in (None, question.session):
            bot.close()
        session = question.session
        grading = grading.take(bot.answer(question.games, seconds), loaded=True)
    return grading.verdicts[0]
