import json
import shutil
from random import Random

import pytest

pytest.importorskip("torch", reason="only training and `test --all` install PyTorch")

import torch

from inarow.engine import weights
from inarow.engine.network import network_for
from inarow.engine.position import Position
from inarow.engine.scores import SCALE
from inarow.game import Colour, Rule
from tools.training import model
from tools.training.__main__ import main
from tools.training.fitting import Networks
from tools.training.games import Label, SelfPlayGame, play
from tools.training.samples import batch, batches, samples

pytestmark = pytest.mark.slow
torch.set_num_threads(1)  # Other tests run on the other cores.


@pytest.fixture(scope="module")
def games():
    return [play(100, str(seed)) for seed in range(120)]


def test_self_play_covers_every_rule_and_other_boards(games):
    assert {game.rules.rule for game in games} == set(Rule)
    assert len({game.rules.width for game in games}) > 2
    assert SelfPlayGame.from_json(games[0].to_json()).cells == games[0].cells


@pytest.mark.parametrize("stones", [10, 11])
def test_the_trainer_and_the_engine_see_the_same_network(games, stones):
    for game in {game.rules: game for game in games if len(game.cells) > 20}.values():
        board = Position(game.rules, {}, Colour.BLACK)
        for cell in game.cells[:stones]:
            board.play(cell)
        if board.five(0) or board.five(1):
            continue
        network = network_for(board, board.turn)
        network.prepare_policy()
        logits = {
            i: network.policy_logit(c) for i, c in enumerate(board.cells) if board.is_candidate(c)
        }

        [(mover, sample)] = samples(
            game._replace(labels=[Label(stones, 0, 0, game.cells[stones], [])])
        )
        layers = model.from_weights(weights.weights(game.rules.rule, mover))
        value, policy = model.forward(layers, batch("", game.rules, [sample]))
        assert value.item() * SCALE == pytest.approx(network.evaluate(), abs=25)
        assert (policy[0, list(logits)] * 32).tolist() == pytest.approx([*logits.values()], abs=8)


def test_training_goes_on_from_the_very_weights_that_were_saved():
    learned = weights.weights(Rule.STANDARD, Colour.BLACK)
    assert model.to_weights(model.from_weights(learned)) == learned


def test_fitting_lowers_both_losses_and_one_rule_learns_from_another(games):
    made = batches(games, Random(0))
    standard = [each for each in made if each.rules.rule is Rule.STANDARD]
    torch.manual_seed(0)
    networks = Networks(dict.fromkeys({each.file_name for each in made}, model.untrained()))
    before = networks.losses(standard)
    networks.fit([each for each in made if each.rules.rule is not Rule.STANDARD], 5, 0.01)
    after = networks.losses(standard)
    assert after.value < before.value
    assert after.policy < before.policy - 0.5


def test_every_sample_goes_into_one_batch_however_few_are_shuffled_together(games, monkeypatch):
    monkeypatch.setattr("tools.training.samples._SHUFFLED", 50)
    batched = torch.cat([each.chances for each in batches(games, Random(0))]).tolist()
    expected = [sample.chance for game in games for _, sample in samples(game)]
    assert sorted(batched) == pytest.approx(sorted(expected), abs=1e-6)


def test_a_value_target_takes_after_the_end_of_the_game(games):
    scores = {2: 0, 3: 0, 4: 29_990, 5: -29_991}
    game = games[0]._replace(labels=[Label(n, 0, score, 1, []) for n, score in scores.items()])
    first, second, *decided = [sample.chance for _, sample in samples(game)]
    assert 0.5 < first < 1 - second < 1
    assert decided == [1, 0]


def test_a_policy_target_favours_the_best_move_and_then_the_better_root_moves(games):
    game = next(game for game in games if len(game.cells) > 12)
    best, good, poor = game.cells[9:12]
    label = Label(8, 0, 0, best, [(best, 0), (good, -30), (poor, -300)])
    [(_, sample)] = samples(game._replace(labels=[label]))
    shares = batch("", game.rules, [sample]).target_shares[0].tolist()
    assert sum(shares) == pytest.approx(1)
    assert shares[0] > shares[1] > shares[2] > 10 * shares[3] > 100 * shares[4]


def test_the_command_resumes_a_round_that_was_cut_short(tmp_path):
    def train(name, games_so_far=""):
        learned = shutil.copytree(weights.folder, tmp_path / name)
        (ledger := learned / "ledger.jsonl").unlink()
        (log := learned / "round-1.jsonl").write_text(games_so_far, encoding="utf-8")
        options = ["--folder", str(learned), "--weights", str(learned), "--rate", "0.3"]
        main([*options, "--games", "8", "--nodes", "50", "--jobs", "1"])
        assert sum(json.loads(ledger.read_text(encoding="utf-8"))["games_by_rule"].values()) == 8
        return log.read_text(encoding="utf-8"), (learned / "renju-white.bin").read_bytes()

    games, trained = train("whole")
    assert trained != (weights.folder / "renju-white.bin").read_bytes()
    assert train("resumed", games[: len(games) // 2])[1] == trained
