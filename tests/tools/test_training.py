import json
import shutil

import pytest

pytest.importorskip("torch", reason="only training and `test --all` install PyTorch")

import torch

from inarow.engine import weights
from inarow.engine.board import Position
from inarow.engine.cells import cell_of, point_of
from inarow.engine.network import network_for
from inarow.engine.scores import SCALE
from inarow.engine.weights import Weights
from inarow.game import Colour, Point, Rule
from tools.training import model, practical
from tools.training.__main__ import main
from tools.training.fitting import Schedule, fit, losses
from tools.training.games import Label, SelfPlayGame, play
from tools.training.rounds import read_round
from tools.training.samples import FILE_NAMES, join, samples
from tools.training.student import Student
from tools.training.teacher import SYMMETRIES, Teacher, planes

pytestmark = pytest.mark.slow
torch.set_num_threads(1)  # Other tests run on the other cores.

CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def games():
    return [play(100, str(seed)) for seed in range(120)]


@pytest.fixture(scope="module")
def shipped():
    return [Weights.from_bytes((weights.folder / name).read_bytes()) for name in FILE_NAMES]


def test_self_play_covers_every_rule_and_other_boards(games):
    assert {game.rules.rule for game in games} == set(Rule) - {Rule.CARO_PLUS}  # It has no weights.
    assert len({game.rules.width for game in games}) > 2
    assert SelfPlayGame.from_json(games[0].to_json()).cells == games[0].cells


@pytest.mark.parametrize("stones", [10, 11])
def test_the_trainer_and_the_engine_see_the_same_network(games, shipped, stones):
    layers = model.from_weights(shipped)
    for game in {game.rules: game for game in games if len(game.cells) > 20}.values():
        board = Position(game.rules, {}, Colour.BLACK)
        for cell in game.cells[:stones]:
            board.play(cell)
        if board.five(0) or board.five(1):
            continue
        network = network_for(board, board.turn)
        network.prepare_policy()
        logits = {
            index: network.policy_logit(cell)
            for index, cell in enumerate(sorted(board.cells))
            if board.is_candidate(cell)
        }

        sample = samples(game._replace(labels=[Label(stones, 0, 0, game.cells[stones], [])]))
        value, policy = model.forward(layers, sample)
        assert value.item() * SCALE == pytest.approx(network.evaluate(), abs=25)
        assert (policy[0, list(logits)] * 32).tolist() == pytest.approx([*logits.values()], abs=8)


def test_training_goes_on_from_the_very_weights_that_were_saved(shipped):
    assert model.to_weights(Student(model.from_weights(shipped), CPU).layers()) == shipped


def test_fitting_lowers_both_losses_and_one_rule_learns_from_another(games):
    standard = join(samples(game) for game in games if game.rules.rule is Rule.STANDARD)
    others = join(samples(game) for game in games if game.rules.rule is not Rule.STANDARD)
    torch.manual_seed(0)
    student = Student(model.untrained(), CPU)
    before = losses(student, standard)
    fit(student, student.groups(), others, Schedule(epochs=2, rate=0.01, batch_size=64))
    after = losses(student, standard)
    assert after.value < before.value
    assert after.policy < before.policy - 0.5


def test_a_focus_changes_its_own_table_most_and_the_patterns_stay_the_same_for_all_rules(games):
    def change(focus):
        torch.manual_seed(0)
        student = Student(before := model.untrained(), CPU)
        fit(student, student.groups(focus), join(map(samples, games[:9])), Schedule(1, 0.01, 64))
        after = student.layers()
        assert (after["pattern_embedding"] == after["pattern_embedding"][0]).all()
        return (after["hidden"] - before["hidden"]).abs().mean()

    assert 0 < change("pattern_embedding") < change("hidden") / 5


def test_every_position_is_read_once_and_whole_games_are_held_out(games, tmp_path, monkeypatch):
    monkeypatch.setattr("tools.training.rounds._GAMES_A_TASK", 50)
    log = tmp_path / "round.jsonl"
    log.write_text("".join(game.to_json() + "\n" for game in games), encoding="utf-8")
    read = read_round(log, CPU, jobs=1)

    def chances(data):
        return sorted(chance for each in data for chance in each.chances.tolist())

    assert chances(read.training + read.validation) == chances(map(samples, games))
    assert chances(read.validation) == chances(map(samples, games[::25]))


def test_a_game_with_no_labels_gives_no_samples(games):
    assert join([samples(games[0]._replace(labels=[]))]) == []


def test_a_value_target_takes_after_the_end_of_the_game(games):
    scores = {2: 0, 3: 0, 4: 29_990, 5: -29_991}
    game = games[0]._replace(labels=[Label(n, 0, score, 1, []) for n, score in scores.items()])
    first, second, *decided = samples(game).chances.tolist()
    assert 0.5 < first < 1 - second < 1
    assert decided == [1, 0]


def test_a_policy_target_favours_the_best_move_and_then_the_better_root_moves(games):
    game = next(game for game in games if len(game.cells) > 12)
    best, good, poor = game.cells[9:12]
    label = Label(8, 0, 0, best, [(best, 0), (good, -30), (poor, -300)])
    [shares] = samples(game._replace(labels=[label])).target_shares.tolist()
    assert sum(shares) == pytest.approx(1)
    assert shares[0] > shares[1] > shares[2] > 10 * shares[3] > 100 * shares[4]


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_under_a_symmetry_the_teacher_sees_what_the_turned_game_shows(games, symmetry):
    game = next(game for game in games if len(game.cells) > 20)
    last = game.rules.width - 1

    def turned(cell):
        column, row = point_of(cell)
        row = last - row if symmetry.flip_rows else row
        column = last - column if symmetry.flip_columns else column
        return cell_of(Point(row, column) if symmetry.transpose else Point(column, row))

    def keys(cells):
        return samples(SelfPlayGame(game.rules, cells, [Label(20, 0, 0, cells[20], [])])).keys

    original, other = keys(game.cells), keys([turned(cell) for cell in game.cells])
    assert planes(original, symmetry).equal(planes(other, SYMMETRIES[0]))
    assert symmetry.undo(symmetry.apply(original)).equal(original)


def test_a_student_learns_the_moves_from_the_teacher_alone(games):
    data = join(map(samples, games))
    torch.manual_seed(0)
    teacher, student = Teacher(blocks=1, channels=8), Student(model.untrained(), CPU)
    fit(teacher, teacher.groups(), data, Schedule(epochs=2, rate=0.02, batch_size=64))
    blanked = [each._replace(target_shares=each.target_shares * 0) for each in data]
    before = losses(student, data)
    relabelled = [teacher.relabel(each) for each in blanked]
    fit(student, student.groups(), relabelled, Schedule(epochs=1, rate=0.02, batch_size=64))
    assert losses(student, data).policy < before.policy - 0.5


def test_the_command_resumes_a_round_that_was_cut_short(tmp_path):
    def train(name, games_so_far=""):
        learned = shutil.copytree(weights.folder, tmp_path / name)
        (ledger := learned / "ledger.jsonl").unlink()
        (log := learned / "round-1.jsonl").write_text(games_so_far, encoding="utf-8")
        options = ["--folder", str(learned), "--weights", str(learned), "--rate", "0.6"]
        main([*options, "--games", "8", "--nodes", "50", "--jobs", "1"])
        assert sum(json.loads(ledger.read_text(encoding="utf-8"))["games_by_rule"].values()) == 8
        return log.read_text(encoding="utf-8"), (learned / "renju-white.bin").read_bytes()

    games, trained = train("whole")
    assert trained != (weights.folder / "renju-white.bin").read_bytes()
    assert train("resumed", games[: len(games) // 2])[1] == trained


def test_the_practical_formula_is_fitted_to_playouts_of_which_none_was_drawn():
    rows = [({"lead": lead}, 3, 3, int(lead > 0)) for lead in (-2.0, -1.0, 1.0, 2.0)]
    strengths, fitted = practical.fit(rows)
    alone, own, other = fitted["lead"]
    assert alone + (own + other) * strengths[2] > 0.5
