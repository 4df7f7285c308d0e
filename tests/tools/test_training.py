import shutil

import numpy as np
import pytest

from inarow.engine import weights
from inarow.engine.network import network_for
from inarow.engine.position import Position
from inarow.engine.scores import SCALE
from inarow.game import Colour, Rule, Rules
from tools.training import model
from tools.training.__main__ import main
from tools.training.fitting import fit
from tools.training.games import Record, play
from tools.training.lessons import batch, lessons


def records(rule, count):
    return [play(rule, 100, weights.folder, str(seed)) for seed in range(count)]


@pytest.fixture(scope="module")
def some_lessons():
    return list(lessons(Rule.FREESTYLE, records(Rule.FREESTYLE, 20)))


@pytest.mark.parametrize("rule", [Rule.FREESTYLE, Rule.RENJU])
@pytest.mark.parametrize("stones", [10, 11])
def test_the_trainer_and_the_engine_see_the_same_network(rule, stones):
    cells = next(record.cells for record in records(rule, 5) if len(record.cells) > 20)
    board = Position(Rules(rule=rule), {}, Colour.BLACK)
    for cell in cells[:stones]:
        board.play(cell)
    network = network_for(board, board.turn)
    network.prepare_policy()
    appeals = np.array(
        [network.policy_logit(cell) for cell in board.cells if board.is_candidate(cell)]
    )

    learned = weights.weights(rule, Colour.WHITE if stones % 2 else Colour.BLACK)
    lesson = next(lessons(rule, [Record(cells, [[stones, 0, cells[stones]]])]))
    opinion = model.Opinion(model.from_weights(learned), batch([lesson]))
    assert opinion.odds[0] * SCALE == pytest.approx(network.evaluate(), abs=20)
    assert opinion.appeals * 32 == pytest.approx(appeals, abs=6)


def test_training_goes_on_from_the_very_weights_that_were_saved():
    learned = weights.weights(Rule.STANDARD, Colour.BLACK)
    assert model.to_weights(model.from_weights(learned), Rule.STANDARD, Colour.BLACK) == learned


def test_each_gradient_is_the_slope_of_the_loss(some_lessons):
    random, chosen = np.random.default_rng(1), batch(some_lessons[:40])
    start = {name: values.astype(float) for name, values in model.untrained(random).items()}
    gradient = model.Opinion(start, chosen).judge()[1]
    for name, values in start.items():
        step = random.normal(0, 1e-7, values.shape)
        less, more = (
            model.Opinion(start | {name: values + sign * step}, chosen).judge()[0].blend
            for sign in (-1, 1)
        )
        assert (more - less) / 2 == pytest.approx((gradient[name] * step).sum(), rel=0.02), name


def test_fitting_lowers_the_loss(some_lessons):
    parameters, chosen = model.untrained(np.random.default_rng(0)), batch(some_lessons)
    before = model.Opinion(parameters, chosen).judge()[0]
    fit(parameters, some_lessons, epochs=12, rate=0.05)
    after = model.Opinion(parameters, chosen).judge()[0]
    assert after.chance < before.chance
    assert after.move < before.move - 0.5


def test_a_target_takes_after_the_end_of_the_game():
    record = records(Rule.FREESTYLE, 1)[0]
    record.line, record.detours = [[2, 0, 1], [3, 0, 1], [4, 29_990, 1], [5, -29_991, 1]], []
    first, second, *decided = [lesson.chance for lesson in lessons(Rule.FREESTYLE, [record])]
    assert 0.5 < first < 1 - second < 1
    assert decided == [1, 0]


def test_the_command_resumes_a_round_that_was_cut_short(tmp_path):
    def train(name, games_so_far=""):
        learned = shutil.copytree(weights.folder, tmp_path / name)
        (log := learned / "renju-1.jsonl").write_text(games_so_far)
        options = f"--rounds 1 --games 8 --nodes 50 --jobs 1 --folder {learned} --weights {learned}"
        main(["renju", "--rate", "0.3", *options.split()])
        return log.read_text(), (learned / "renju-white.bin").read_bytes()

    games, trained = train("whole")
    assert len(games.splitlines()) == 8
    assert trained != (weights.folder / "renju-white.bin").read_bytes()
    assert train("resumed", games[: len(games) // 2]) == (games, trained)
