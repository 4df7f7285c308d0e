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
from tools.training.games import SelfPlayGame, play
from tools.training.samples import batch, samples


def games(rule, count):
    return [play(rule, 100, weights.folder, str(seed)) for seed in range(count)]


@pytest.fixture(scope="module")
def some_samples():
    return list(samples(Rule.FREESTYLE, games(Rule.FREESTYLE, 20)))


@pytest.mark.parametrize("rule", [Rule.FREESTYLE, Rule.RENJU])
@pytest.mark.parametrize("stones", [10, 11])
def test_the_trainer_and_the_engine_see_the_same_network(rule, stones):
    cells = next(game.cells for game in games(rule, 5) if len(game.cells) > 20)
    board = Position(Rules(rule=rule), {}, Colour.BLACK)
    for cell in cells[:stones]:
        board.play(cell)
    network = network_for(board, board.turn)
    network.prepare_policy()
    policy_logits = np.array(
        [network.policy_logit(cell) for cell in board.cells if board.is_candidate(cell)]
    )

    learned = weights.weights(rule, Colour.WHITE if stones % 2 else Colour.BLACK)
    sample = next(samples(rule, [SelfPlayGame(cells, [[stones, 0, cells[stones]]])]))
    forward = model.ForwardPass(model.from_weights(learned), batch([sample]))
    assert forward.value_logits[0] * SCALE == pytest.approx(network.evaluate(), abs=20)
    assert forward.policy_logits * 32 == pytest.approx(policy_logits, abs=6)


def test_training_goes_on_from_the_very_weights_that_were_saved():
    learned = weights.weights(Rule.STANDARD, Colour.BLACK)
    assert model.to_weights(model.from_weights(learned), Rule.STANDARD, Colour.BLACK) == learned


def test_each_gradient_is_the_slope_of_the_loss(some_samples):
    random, chosen = np.random.default_rng(1), batch(some_samples[:40])
    start = {name: values.astype(float) for name, values in model.untrained(random).items()}
    gradient = model.ForwardPass(start, chosen).loss_and_gradient()[1]
    for name, values in start.items():
        step = random.normal(0, 1e-7, values.shape)
        less, more = (
            model.ForwardPass(start | {name: values + sign * step}, chosen)
            .loss_and_gradient()[0]
            .total
            for sign in (-1, 1)
        )
        assert (more - less) / 2 == pytest.approx((gradient[name] * step).sum(), rel=0.02), name


def test_fitting_lowers_the_loss(some_samples):
    parameters, chosen = model.untrained(np.random.default_rng(0)), batch(some_samples)
    before = model.ForwardPass(parameters, chosen).loss_and_gradient()[0]
    fit(parameters, some_samples, epochs=12, rate=0.05)
    after = model.ForwardPass(parameters, chosen).loss_and_gradient()[0]
    assert after.value < before.value
    assert after.policy < before.policy - 0.5


def test_a_target_takes_after_the_end_of_the_game():
    game = games(Rule.FREESTYLE, 1)[0]
    game.main_line = [[2, 0, 1], [3, 0, 1], [4, 29_990, 1], [5, -29_991, 1]]
    game.side_positions = []
    first, second, *decided = [sample.chance for sample in samples(Rule.FREESTYLE, [game])]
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
