from collections import Counter

import pytest

from inarow.coach.judging import judge
from inarow.coach.review import Reviewer
from inarow.engine.budget import finish
from inarow.game import GOMOKU, TIC_TAC_TOE, Game, Rule, Rules
from inarow.messages.findings import Mistake, Result
from inarow.words.review import moment_text
from tests.support import RENJU, played, reference, tic_tac_toe
from tools.proof_checker import check_proof
from tools.self_play import self_play


def told(game):
    return [moment_text(game, moment) for moment in finish(Reviewer(game).review()).moments]


@pytest.mark.slow
def test_on_three_by_three_the_verdict_on_every_move_is_the_true_one():
    rows = {row["board"]: row for row in reference("tictactoe")}

    def truth(game):
        marks = {"black": "X", "white": "O", None: "."}
        board = "".join(marks[game.stones.get(point)] for point in TIC_TAC_TOE.points())
        for_x = {1: Result.WIN, 0: Result.DRAW, -1: Result.LOSS}[rows[board]["value"]]
        return for_x if game.turn == "black" else for_x.for_other

    for board in rows:
        before = tic_tac_toe(board)
        for point in before.legal_points():
            game = before.as_position().play(point)
            review = finish(Reviewer(game).review())
            was, became = truth(before), truth(game).for_other
            assert review.results == (was, became.for_other)
            assert bool(review.moments) == (was is not became) or was is Result.LOSS


def test_a_fork_allowed_is_named_with_the_move_that_would_have_held():
    (text,) = told(played("a1 b2 c3 a3 c1 b1 c2", TIC_TAC_TOE))
    assert text.startswith("Move 4, a3, lost the game. It allowed X a fork at c1")
    assert text.endswith("instead, it is a draw with best play.")


def test_a_missed_win_and_a_missed_block_are_named():
    assert told(played("a1 a2 b1 b2 c3 c2", TIC_TAC_TOE))[-1] == (
        "Move 5, c3, missed a win and lost the game. X could have won at once at c1. "
        "Instead it left O a winning move at c2."
    )
    game = played("h8 h9 i8 i9 j8 j10 k8 g8 l8")
    assert "It did not block Black’s open three" in " ".join(told(game))


def test_a_foul_that_nobody_forced_is_the_move_that_lost():
    game = played("f8 a1 g8 a3 h6 a5 h7 a7 h8", RENJU)
    last = finish(Reviewer(game).review()).moments[-1]
    assert (last.index, last.mistake, last.decisive) == (8, Mistake.FOUL, True)


def test_a_well_played_or_empty_game_has_no_moments():
    assert told(played("b2 a1 c3 a3 a2 c2 b1 b3 c1", TIC_TAC_TOE)) == []
    assert told(Game()) == []


def test_the_chart_fills_in_as_the_work_goes_on():
    reports = []
    review = finish(Reviewer(played("h8 h9 i8 i9 j8 j10 k8 g8 l8"), reports.append).review())
    missing = [report.chances.count(None) for report in reports]
    assert missing[:10] == list(range(9, -1, -1))
    assert review.chances[-1] == 1


@pytest.mark.slow
@pytest.mark.parametrize("rules", [*(Rules(rule=rule) for rule in Rule), Rules(6, 6, 4)], ids=str)
def test_every_win_that_a_review_names_is_proven_and_can_be_played_out(rules):
    game = self_play(rules, range(1, 3), seed=4)
    reviewer = Reviewer(game)
    review = finish(reviewer.review())
    quick = [(position, proof) for position, proof in reviewer.inquiry.proofs if proof.plies <= 13]
    assert sum(check_proof(position, proof) for position, proof in quick) > 0
    by_colour = Counter(game.colour_of(moment.index) for moment in review.moments)
    assert all(count <= 3 for count in by_colour.values())
    for moment in review.moments:
        for length, win in ((moment.index, moment.missed), (moment.index + 1, moment.allowed)):
            if win:
                assert game.rewind(length).extend(win.line).outcome.winner is win.colour
    for chance, result in zip(review.chances, review.results, strict=True):
        assert (chance in (0, 1)) == (result in (Result.WIN, Result.LOSS))


def test_a_review_repeats():
    game = self_play(GOMOKU, range(1, 3), seed=1)
    assert finish(Reviewer(game).review()) == finish(Reviewer(game).review())


def test_a_move_that_begins_a_long_win_is_not_called_a_missed_one():
    game = self_play(GOMOKU, range(1, 4), seed=3)
    review = finish(Reviewer(game).review())
    assert review.results.count(Result.LOSS) > 1
    for moment in (moment for moment in review.moments if moment.missed):
        verdict = finish(judge(game.rewind(moment.index), game.moves[moment.index]))
        assert verdict.result is not Result.WIN
