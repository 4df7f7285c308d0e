import json
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from inarow.app.documents.progress import FirstTry, Progress
from inarow.app.documents.score import SeatResult, Summaries, Summary
from inarow.app.frame import notices
from inarow.app.games import open_games
from inarow.app.games.ladder import STAGES
from inarow.app.learning import choosing, dailies, own_mistakes, path, ratings, themes
from inarow.app.learning.dailies import Difficulty
from inarow.app.learning.ratings import Rated
from inarow.app.routing import table
from inarow.app.routing.routes import Place, PuzzleSource, Route
from inarow.game import GOMOKU, Rule, Rules
from inarow.game.ratings import LEVEL_RATINGS, expected_score
from inarow.lessons.course import lessons
from inarow.messages.opponent import Opponent
from inarow.messages.review import Idea
from inarow.records.links.puzzles import Theme
from inarow.screens.learn import actions as learn
from inarow.screens.learn import view as learn_view
from inarow.screens.progress import view as progress
from inarow.screens.puzzle import view as puzzle_view
from inarow.screens.puzzle.choosing import choose_game
from tests.app.fakes import Device, Tab
from tests.app.solving import play, solve, with_mistakes
from tests.app.test_scores import play as play_game

DAY = 24 * 3600
# X plays c1, though O is about to complete the middle row at c2.
LOST_GAME = "#size=3&vs=1&you=black&place=review&moves=a1b2b3a2c1c2"


def simulate(state, strength, count, random):
    """Return the state after a solver of this strength has tried so many puzzles, and those."""
    seen = []
    for time in range(count):
        seen.append(puzzle := choosing.next_puzzle(replace(state, unused_id=random.random()), None))
        solved = random.random() < expected_score(strength, puzzle.rating)
        was = state.profile.progress
        tries = {**was.first_tries, puzzle.id: FirstTry(time, puzzle.rating, solved)}
        ids = state.profile.solved | ({puzzle.id} if solved else set())
        state = state.with_profile(progress=replace(was, first_tries=tries), solved=ids)
    return state, seen


def reviewed(link=LOST_GAME, device=None):
    tab = Tab(device, link)
    tab.wait()
    return tab


def open_mistakes(tab):
    tab.do(table.go_to, Route(Place.PUZZLE, series=PuzzleSource.MISTAKES))


def days_later(tab, days):
    tab.reloaded(after=days * DAY).go("learn")
    return learn_view.today_rows(tab.state)[0].part == "mistakes"


@pytest.mark.parametrize("seed", range(5))
def test_solvers_of_fixed_strength_settle_in_the_right_order_within_30_puzzles(tab, seed):
    strengths = (400, 900, 1400, 1900)
    ends = [simulate(tab.state, strength, 30, Random(seed))[0] for strength in strengths]
    found = [ratings.latest(ratings.of_puzzles(state.profile.progress)) for state in ends]
    assert found == sorted(found)
    assert all(abs(a - b) < 350 for a, b in zip(found, strengths, strict=True)), found


@pytest.mark.parametrize("strength", [500, 1500])
def test_a_beginner_meets_one_game_at_a_time_no_puzzle_twice_and_no_renju(tab, strength):
    _, seen = simulate(tab.state, strength, 60, Random(1))
    stages = [STAGES.index(puzzle.rules) for puzzle in seen]
    assert stages == sorted(stages)
    assert stages[:6] == [0] * 6
    assert stages[-1] > 0
    assert len(set(seen)) == len(seen)


def test_someone_who_plays_gomoku_gets_its_puzzles_and_renju_only_by_asking():
    tab = Tab(link="#size=15&rule=renju")
    tab.click("h8")
    tab.go("puzzle")
    assert tab.scene.game.rules == GOMOKU
    tab.do(choose_game, renju := Rules(rule=Rule.RENJU))
    tab.reloaded().press("skip-puzzle")
    assert tab.scene.game.rules == renju


@pytest.mark.parametrize("theme", Theme)
def test_each_theme_can_be_practised_and_has_a_lesson(tab, theme):
    tab.do(table.go_to, Route(Place.PUZZLE, series=theme))
    tab.reloaded().press("skip-puzzle")
    assert theme in tab.state.own.puzzle.themes
    assert themes.theme_of_lesson(themes.lesson_on(theme, GOMOKU)) is theme


def test_a_theme_leads_to_a_lesson_from_the_same_kind_of_game():
    assert [themes.lesson_on(Theme.BLOCK, rules) for rules in STAGES[::3]] == ["block", "four"]


def test_a_win_never_lowers_a_rating_and_a_loss_never_raises_it():
    random = Random(0)
    results = [Rated(time, random.randint(100, 2400), random.randint(0, 1)) for time in range(300)]
    values = [ratings.START, *(each.value for each in ratings.history(results))]
    for result, (before, after) in zip(results, pairwise(values), strict=True):
        assert after >= before if result.score else after <= before


@pytest.mark.parametrize("difficulty", Difficulty)
def test_dailies_are_freestyle_of_their_difficulty_and_do_not_repeat_for_months(difficulty):
    puzzles = {dailies.daily(date(2030, 1, 1) + timedelta(n), difficulty) for n in range(90)}
    assert len(puzzles) == 90
    assert all(puzzle.rating in dailies.RATINGS[difficulty] for puzzle in puzzles)
    assert {(p.rules.rule, p.rules.in_a_row) for p in puzzles} == {(Rule.FREESTYLE, 5)}


def test_a_streak_waits_for_today_and_ends_without_a_word(tab):
    streaks = []
    for _ in range(2):
        tab.do(learn.begin_daily, Difficulty.EASY)
        assert puzzle_view.title(tab.state) == "Daily puzzle: Easy"
        solve(tab)
        tab.press("next-puzzle")
        assert puzzle_view.title(tab.state) == "Daily puzzle: Medium"
        streaks.append(dailies.streak(tab.reloaded(after=DAY).state))
    assert [*streaks, dailies.streak(tab.reloaded(after=DAY).state)] == [1, 2, 0]


def test_a_daily_that_is_copied_from_its_solution_does_not_count_even_after_a_reload(tab):
    tab.do(learn.begin_daily, Difficulty.EASY)
    tab.press("puzzle-hint", "solution")
    solve(tab.reloaded())
    assert (dailies.solved(tab.state), dailies.streak(tab.state)) == (set(), 0)
    tab.press("next-puzzle", "puzzle-hint")
    solve(tab)
    assert dailies.solved(tab.state) == {Difficulty.MEDIUM}


def test_a_miss_costs_at_most_a_tenth_of_the_puzzle_rating():
    assert ratings.latest(ratings.of_puzzles(Progress(first_tries={"a": (0, 300, 0)}))) == 360


def test_a_lost_game_costs_the_playing_rating_all_that_elo_says():
    lost = Summary(0, (GOMOKU, Opponent.LEVEL_1), SeatResult.AWAY, 1)
    elo = round(400 - 400 * expected_score(400, LEVEL_RATINGS[1]))
    assert ratings.latest(ratings.of_games(Summaries(changed={"a": lost}))) == elo < 360


def test_the_path_goes_on_from_the_furthest_lesson_and_ends_with_those_passed_over(tab):
    def after(*done):
        return path.next_lesson(tab.state.with_profile(lessons={each.id for each in done}))

    course = lessons()
    assert [after(), after(course[4]), after(course[-1])] == [course[0], course[5], course[0]]
    assert after(*course) is None
    tab.go("learn")
    tab.press("next-step")
    assert tab.address == f"#place=learn&lesson={course[0].id}"


@pytest.mark.parametrize(
    ("level", "helped", "start"),
    [
        (1, False, "openthree"),
        (4, False, "forkpoint"),
        (7, False, "countingtwos"),
        (4, True, "five"),
    ],
)
def test_the_path_starts_from_the_strongest_animal_beaten_without_help(level, helped, start):
    tab = Tab(link=f"#size=9&vs={level}&you=black")
    if helped:
        tab.press("hint")
    for own, reply in zip("abcd", "acei", strict=True):
        tab.click(f"{own}5")
        tab.computer_plays(f"{reply}1")
    tab.click("e5")
    behind, ahead = learn_view.course(tab.state)
    assert [row.id for row in ahead[0].rows if row.is_next] == [start]
    assert sum(len(chapter.rows) for chapter in behind + ahead) == len(lessons())
    placed = tab.state.with_profile(progress=Progress(start=lessons()[0].id))
    assert (path.next_lesson(placed), path.level_shown(placed)) == (lessons()[0], 0)


def test_neither_a_win_at_tic_tac_toe_nor_a_loss_at_gomoku_moves_the_start(tab):
    play_game(tab, "a1 b1 a2 b2 a3")
    tab.do(open_games.switch_game, gomoku=True)
    play_game(tab, "a1 h8 a3 h9 a5 h10 a7 h11 a9 h12")
    assert len(tab.state.library.summaries.counted) == 2
    assert path.next_lesson(tab.state) == lessons()[0]


def test_skipping_goes_through_every_mistake_that_is_due_once_and_then_ends(tab):
    tab.do(with_mistakes, 4)
    open_mistakes(tab)
    seen = set()
    for _ in range(4):
        seen.add(tab.state.own.puzzle.id)
        tab.press("skip-puzzle")
    assert (len(seen), tab.screen) == (4, "learn")


def test_learn_reads_the_links_of_only_the_mistakes_that_today_needs(tab, monkeypatch):
    state, read = with_mistakes(tab.state, 500), []
    monkeypatch.setattr(own_mistakes, "is_playable", lambda each: read.append(each) or True)
    learn_view.scene(state)
    learn_view.today_rows(state)
    assert len(read) == learn.MOST_MISTAKES


def test_a_mistake_returns_at_growing_intervals_until_it_sticks():
    tab = reviewed()
    for days in own_mistakes.INTERVALS:
        assert not days_later(tab, days - 1)
        assert days_later(tab, 1)
        open_mistakes(tab)
        play(tab, "c2")
        assert tab.status == "Solved!"
    assert "You have learned this one" in puzzle_view.standing(tab.state)
    assert not days_later(tab, 400)
    assert not tab.state.profile.progress.first_tries


def test_a_failed_mistake_starts_again_from_tomorrow_even_if_it_is_then_solved():
    tab = reviewed()
    for days, moves in ((1, "c2"), (3, "c1")):
        assert days_later(tab, days)
        open_mistakes(tab)
        play(tab, moves)
    assert tab.status == "c1 is the move from the game"
    tab.press("retry-puzzle")
    play(tab, "c2")
    assert puzzle_view.standing(tab.state) == "Tic-tac-toe · It comes back in 1 day."
    tab.press("next-puzzle")
    assert tab.screen == "learn"
    assert days_later(tab, 1)


def test_a_quiet_mistake_comes_back_with_a_hint_and_with_its_reason():
    tab = reviewed("#vs=6&you=white&place=review&moves=h8i9i7g10h7i12j7i10k7g7l7")
    days_later(tab, 1)
    open_mistakes(tab)
    mistake = tab.state.own.mistake
    play(tab, str(mistake.played))
    assert "Solved" not in tab.status
    assert tab.remark
    tab.press("solution")
    assert tab.marks("target") == [str(mistake.answer)]
    assert any(str(mistake.answer) in line.split() for line in tab.marks("two"))


def test_a_mistake_that_was_retired_is_not_brought_back_by_a_second_review():
    tab = reviewed()
    days_later(tab, 1)
    open_mistakes(tab)
    tab.press("retire-mistake")
    tab.go("review")
    tab.wait()
    assert not days_later(tab, 30)


def test_retiring_a_mistake_can_be_undone():
    tab = reviewed()
    assert days_later(tab, 1)
    open_mistakes(tab)
    tab.press("retire-mistake")
    assert not any(own_mistakes.due(tab.state))
    tab.do(notices.accept, notices.shown(tab.state, news=True))
    assert (tab.screen, len([*own_mistakes.due(tab.state)])) == ("puzzle", 1)


def test_the_easy_daily_is_never_crowded_and_does_not_repeat_for_half_a_year():
    days = [date.fromordinal(740_000 + day) for day in range(183)]
    puzzles = [dailies.daily(day, Difficulty.EASY) for day in days]
    assert max(len(puzzle.game.stones) for puzzle in puzzles) <= 20
    assert len({puzzle.id for puzzle in puzzles}) == len(days)


def test_a_game_between_friends_gives_no_mistakes():
    assert not reviewed(LOST_GAME.replace("vs=1", "vs=friend")).state.profile.progress.mistakes


def test_in_a_lost_position_any_move_that_stops_the_quick_win_is_accepted():
    tab = reviewed("#vs=1&you=white&place=review&moves=h8a1i8a15g9o1j8o15g8f8k8")
    days_later(tab, 1)
    open_mistakes(tab)
    while tab.state.own.mistake.idea is not Idea.THREE_IGNORED:
        tab.press("skip-puzzle")
    assert tab.status == "White to play and stop the quick win"
    play(tab, "h1")
    assert tab.status == "h1 loses"
    tab.press("retry-puzzle")
    play(tab, "g8" if str(tab.state.own.mistake.answer) == "k8" else "k8")
    assert (tab.status, tab.remark[:25]) == ("Solved!", "That stops the quick win,")


def test_progress_shows_animals_a_playing_rating_and_missed_ideas():
    tab = reviewed()
    for helped in (True, False):
        tab.open("#size=9&vs=2&you=black")
        if helped:
            tab.press("hint")
        for own, reply in zip("abcd", "acei", strict=True):
            tab.click(f"{own}5")
            tab.computer_plays(f"{reply}1")
        tab.click("e5")
        assert [each.name for each in progress.animals(tab.state) if each.beaten] == ["Rabbit"]
        assert (progress.playing_chart(tab.state) is None) is helped
    assert progress.playing_chart(tab.state).rating > ratings.START
    assert progress.missed_ideas(tab.state) == [(Theme.BLOCK, 1, 1, "four")]


def test_every_idea_of_the_coach_is_counted_under_a_theme():
    [mistake] = reviewed().state.profile.progress.mistakes.values()
    each_once = Progress(mistakes={idea: mistake._replace(idea=idea) for idea in Idea})
    assert sum(count for _, count in themes.most_missed(each_once)) == len(Idea)


def test_a_backup_brings_all_progress_and_takes_nothing_from_the_other_device():
    one, other = reviewed(), Tab(Device(seed=1))
    one.do(learn.begin_daily, Difficulty.EASY)
    solve(one)
    other.go("puzzle")
    solve(other)
    empty, ours, theirs = Tab(), one.state.profile.progress, other.state.profile.progress
    for tab in (empty, other, other):
        tab.restore(one.backup())
    assert empty.reloaded().state.profile.progress == ours
    both = replace(ours, first_tries={**ours.first_tries, **theirs.first_tries})
    assert other.reloaded().state.profile.progress == both


def test_an_old_backup_does_not_take_a_mistake_back_to_an_earlier_step():
    tab = reviewed()
    old = tab.backup()
    days_later(tab, 1)
    open_mistakes(tab)
    play(tab, "c2")
    tab.restore(old)
    assert not days_later(tab, 1)


@pytest.mark.parametrize(
    ("part", "key", "value"),
    [
        ("first_tries", "x", [1, "2", True]),
        ("mistakes", "x", {"link": 3}),
        ("dailies", "2030-13-01", ["easy"]),
        ("dailies", "2030-01-01", 7),
    ],
)
def test_a_damaged_entry_costs_only_itself_and_is_reported(part, key, value):
    tab = reviewed()
    was, stored = tab.state.profile.progress, json.loads(tab.storage["inarow:profile"])
    stored["progress"][part][key] = value
    tab.storage["inarow:profile"] = json.dumps(stored)
    assert tab.reloaded().state.profile.progress == was
    assert "progress" in tab.problem.text


def test_a_mistake_with_a_damaged_link_does_not_stand_in_the_way():
    tab = reviewed()
    tab.storage["inarow:profile"] = tab.storage["inarow:profile"].replace("setblack=", "setblack=?")
    assert not days_later(tab, 1)
