"""Trains the weights in rounds: play, fit, and play again with what was learned.

Run it again to resume a round that was cut short, or to add more rounds.
"""

import argparse
import json
import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Final

import torch

from inarow.engine import weights
from inarow.engine.weights import Weights
from tools import ROOT
from tools.log import resume, whole_lines
from tools.training import model
from tools.training.fitting import Schedule, fit, losses
from tools.training.rounds import Round, play_round, read_round
from tools.training.samples import FILE_NAMES, Samples, join
from tools.training.student import Student
from tools.training.teacher import Teacher

_LEDGER: Final = "ledger.jsonl"  # It stands beside the weights, with a line for each round.
_TEACHER: Final = "teacher.pt"  # It is kept with the games.
_TEACHER_RATE: Final = 0.001
_TEACHER_BATCH_SIZE: Final = 1024


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    torch.set_num_threads(arguments.jobs if arguments.device.type == "cpu" else 1)
    ledger = arguments.weights / _LEDGER
    first = len(resume(ledger)) + 1
    last = first + arguments.rounds - 1
    with ThreadPoolExecutor(1) as background:
        playing = background.submit(_play, arguments, first)
        earlier: Iterable[Round] = (_read(arguments, number) for number in range(first - 1, 0, -1))
        for number in range(first, last + 1):
            earlier = rounds = _enough(chain([playing.result()], earlier), arguments.remember)
            if number < last:  # The next round is played while this one is fitted.
                playing = background.submit(_play, arguments, number + 1)
            entry = {"round": number, "nodes": arguments.nodes, **rounds[0].summary}
            entry |= _fit(arguments, rounds, afresh=arguments.afresh and number == first)
            with ledger.open("a", encoding="utf-8") as file:
                print(json.dumps(entry), file=file)
            print(json.dumps(entry), flush=True)
    hours = sum(json.loads(line)["self_play_seconds"] for line in whole_lines(ledger)) / 3600
    print(f"The weights in {arguments.weights} have had {hours:.2f} core-hours of self-play")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 build.py train", description=__doc__)
    add = parser.add_argument
    add("--rounds", type=int, default=1)
    add("--games", type=int, default=20_000, help="in each round")
    add("--nodes", type=int, default=1000, help="for each move")
    add("--remember", type=int, default=40_000, help="fit to enough last rounds for these games")
    add("--epochs", type=int, default=1)
    add("--teacher-epochs", type=int, default=0, help="fit a teacher, which is slow with no GPU")
    add("--rate", type=float, default=0.002, help="the learning rate")
    add("--batch-size", type=int, default=512)
    add("--afresh", action="store_true", help="fit the first round from random weights")
    add("--focus", choices=Weights._fields, help="fit the other tables at a tenth of the rate")
    add("--device", type=torch.device, default="cpu", help="fit on this device, such as cuda")
    add("--jobs", type=int, default=os.cpu_count())
    add("--folder", type=Path, default=ROOT / ".cache/training", help="for games and the teacher")
    add("--weights", type=Path, default=weights.folder, help="a folder to update")
    return parser


def _log(arguments: argparse.Namespace, number: int) -> Path:
    return Path(arguments.folder, f"round-{number}.jsonl")


def _play(arguments: argparse.Namespace, number: int) -> Round:
    log = _log(arguments, number)
    play_round(log, arguments.games, arguments.nodes, arguments.weights, arguments.jobs)
    return _read(arguments, number)


def _read(arguments: argparse.Namespace, number: int) -> Round:
    return read_round(_log(arguments, number), arguments.device, arguments.jobs)


def _enough(rounds: Iterable[Round], games: int) -> list[Round]:
    """Take rounds until they have this many games, and at least one round."""
    taken = []
    for each in rounds:
        taken.append(each)
        if sum(kept.games for kept in taken) >= games:
            break
    return taken


def _fit(arguments: argparse.Namespace, rounds: list[Round], *, afresh: bool) -> dict[str, object]:
    """Fit to these rounds and save the weights. Return what the ledger keeps of that."""
    training = join(samples for each in rounds for samples in each.training)
    validation = join(samples for each in rounds for samples in each.validation)
    schedule = Schedule(arguments.epochs, arguments.rate, arguments.batch_size)
    entry: dict[str, object] = {"positions_fitted": sum(each.size for each in training)}
    entry |= schedule._asdict() | {"focus": arguments.focus}
    torch.manual_seed(0)
    if arguments.teacher_epochs or (arguments.folder / _TEACHER).exists():
        teacher = _fit_teacher(arguments, training)
        entry["teacher_epochs"] = arguments.teacher_epochs
        entry["teacher_validation"] = losses(teacher, validation)._asdict()
        training = [teacher.relabel(samples) for samples in training]

    paths = [arguments.weights / name for name in FILE_NAMES]
    if afresh:
        student = Student(model.untrained(), arguments.device)
    else:
        saved = [Weights.from_bytes(path.read_bytes()) for path in paths]
        student = Student(model.from_weights(saved), arguments.device)
    entry["validation_before"] = losses(student, validation)._asdict()
    fit(student, student.groups(arguments.focus), training, schedule)
    learned = model.to_weights(student.layers())
    for path, each in zip(paths, learned, strict=True):
        path.with_suffix(".new").write_bytes(each.to_bytes())
        path.with_suffix(".new").replace(path)
    rounded = Student(model.from_weights(learned), arguments.device)
    entry["validation_after"] = losses(rounded, validation)._asdict()
    return entry


def _fit_teacher(arguments: argparse.Namespace, training: list[Samples]) -> Teacher:
    teacher, path = Teacher(), arguments.folder / _TEACHER
    if path.exists():
        teacher.load_state_dict(torch.load(path, "cpu"))
    teacher.to(arguments.device)
    schedule = Schedule(arguments.teacher_epochs, _TEACHER_RATE, _TEACHER_BATCH_SIZE)
    fit(teacher, teacher.groups(), training, schedule)
    torch.save(teacher.state_dict(), path.with_suffix(".new"))
    path.with_suffix(".new").replace(path)
    return teacher


if __name__ == "__main__":
    main()
