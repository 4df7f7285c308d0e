"""Holds every exercise, and what its sentences claim, to the judge and the referee."""

import re
from dataclasses import fields, replace
from functools import cache
from itertools import pairwise

import pytest

from inarow.coach.judge import LONG_LOOK, Judge, Look
from inarow.engine.budget import finish
from inarow.engine.scores import chance
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, FoulKind, Game, Point, Rule, Rules
from inarow.game.fouls import Obstacle, foul_at
from inarow.game.threats import ThreatKind, blocked_by, is_double, made_by, threats_on_board
from inarow.lessons import course
from inarow.lessons.common import BLACK, NO, WHITE, YES
from inarow.lessons.model import Exercise, Find, LessonGoal, Play, Quiz, Tell, Text, points
from inarow.lessons.patterns import open_twos
from inarow.lessons.pictures import PICTURES
from inarow.lessons.placement import PLACEMENT
from inarow.messages.results import CLEAR_LEAD, ProvenResult, WinType
from inarow.messages.review import Idea
from inarow.screens.analysis.coach.idea_lessons import lesson_for
from tests.support import RENJU, at
from tools.words import template

SHORT_LOOK = Look(quick=5_000, choice=3_000, search=10_000, solver=10_000, proof=50_000)
# That a move holds rests on a failed search, so the slow tests give it the judge's long look.
LOOKS = pytest.mark.parametrize(
    "look", [SHORT_LOOK, pytest.param(LONG_LOOK, marks=pytest.mark.slow)], ids=["short", "long"]
)
STEPS = {
    f"{lesson.id}-{number}": step
    for lesson in (*course.lessons(), PLACEMENT)
    for number, step in enumerate(lesson.steps, 1)
}


def each(kind=object):
    chosen = {name: step for name, step in STEPS.items() if isinstance(step, kind)}
    return pytest.mark.parametrize("step", chosen.values(), ids=chosen)


@cache
def win(game, look=SHORT_LOOK):
    return finish(Judge().find_win(game, look.solver))


def after_a_pass(game):
    return Game(game.rules, start=replace(game.start, turn=game.turn.other))


def safe_moves(game):
    return {point for point in game.legal_points() if not win(game.play(point))}


def texts(item):
    values = (getattr(item, field.name) for field in fields(item))
    return [value.english for value in values if isinstance(value, Text)]


def claims(step):
    """A `miss` speaks of wrong answers in general, so it claims nothing of the position."""
    said = step.headline, step.note, getattr(step, "praise", None)
    return " ".join(text.english for text in said if text)


def solutions(step):
    if isinstance(step, Play):
        return step.solutions
    return [(point,) for point in step.answers] if isinstance(step, Find) else [()]


def shapes(step, line):
    """Name all that is on the board, drawn on it, named in words, or made by this solution."""
    game = step.game
    named = re.findall(r"\b[a-o][1-9][0-5]?\b", claims(step))
    marked = points(" ".join([step.show, getattr(step, "reveal", ""), *named]))
    places = getattr(step, "places", True)
    free = [point for point in (*marked, *(() if places else line)) if point not in game.stones]
    threats = threats_on_board(game)
    threats += [made_by(game, point, colour) for point in free for colour in Colour]
    is_renju = game.rules.rule is Rule.RENJU
    fouls = [foul_at(game.rules, game.stones, point) for point in free if is_renju]
    for move in line if places else ():
        threats.append(made_by(game, move, game.turn))
        fouls.append(game.foul_at(move))
        game = game.play(move)
    threats, fouls = list(filter(None, threats)), list(filter(None, fouls))
    found = {threat.kind.value for threat in threats}
    found |= {foul.kind.value.replace("-", "_") for foul in fouls}
    if fouls:
        found.add("foul")
    if any(is_double(game.rules, threat) for threat in threats):
        found.add("fork")
    if found & {"double_three", "four_three"}:
        found.add("open_three")
    if found & {"open_four", "double_four", "four_three"}:
        found.add("four")
    return found


TERMS = {
    "open three": "open_three",
    "open four": "open_four",
    "(a|the|your|first) four\\b(?!-| in a row)|fours": "four",
    "double three": "double_three",
    "double four": "double_four",
    "four-three": "four_three",
    "overline": "overline",
    "fork": "fork",
    "foul|forbidden": "foul",
}

E5 = at("e5")


def wins_with(game, win_type):
    return bool(found := win(game)) and found.type is win_type


def kind_made(game, name, colour=None):
    made = made_by(game, at(name), colour or game.turn)
    return made and made.kind


def forks(game):
    """Return the points at which the side to move could make a fork."""
    made = (made_by(game, point, game.turn) for point in game.legal_points())
    return [threat.at for threat in made if threat and is_double(game.rules, threat)]


def false_three(game):
    three = game.false_three_at(E5)
    return three and three.obstacle


def favoured(game):
    """Return the colour that the search gives nine chances in ten."""
    odds = chance(finish(Judge().evaluate(game, LONG_LOOK.choice)).score)
    colour = game.turn if odds > 0.9 else game.turn.other if odds < 0.1 else None
    return {Colour.BLACK: BLACK, Colour.WHITE: WHITE}.get(colour)


def leads(game):
    return chance(finish(Judge().evaluate(game, LONG_LOOK.choice)).score) >= CLEAR_LEAD


def yes_if(condition):
    return YES if condition else NO


def may_play_e5(game):
    return yes_if(not game.foul_at(E5))


def twos(game):
    """Count the open twos of Black and of White."""
    return tuple(len(open_twos(game, colour)) for colour in Colour)


def threatening_moves(game):
    return [point for point in game.legal_points() if made_by(game, point, game.turn)]


def every_threat_loses(game):
    moves = threatening_moves(game)
    return moves and all(win(game.play(point)) for point in moves)


def wins_by(game, name):
    return finish(Judge().find_win(game, SHORT_LOOK.proof, at(name)))


RIGHT_CHOICES = {
    "openthree-4": lambda game: yes_if(threats_on_board(game)),
    "savefours-1": lambda game: yes_if(kind_made(game, "g5") is ThreatKind.FOUR),
    "initiative-1": lambda game: {t.colour for t in threats_on_board(game)} == {"black"} and BLACK,
    "initiative-2": lambda game: yes_if(not wins_with(game.play("d5"), WinType.OPEN_FOUR)),
    "countingtwos-2": lambda game: WHITE if twos(game)[1] > twos(game)[0] else BLACK,
    "roomtogrow-1": lambda game: yes_if(kind_made(game, "j8")),
    "whentostop-1": lambda game: yes_if(not win(game.play("f6"))),
    "swap2-3": favoured,
    "swap2-4": favoured,
    "exactlyfive-1": lambda game: yes_if(game.play(E5).outcome),
    "fouls-5": may_play_e5,
    "falsethree-2": may_play_e5,
    "falsethree-3": may_play_e5,
    "falsethree-4": may_play_e5,
}


def becomes_open_four(game):
    return wins_with(after_a_pass(game), WinType.OPEN_FOUR)


def loses_whatever_is_played(game):
    return not safe_moves(game)


# Each entry checks the listed terms of one step, whose sentence is about what might happen or
# about what is absent. The terms of all other sentences have to be on the board.
SPECIAL_CLAIMS = {
    "block-1": ("win", lambda g: after_a_pass(g).play("c3").outcome),
    "block-5": ("", lambda g: wins_with(after_a_pass(g), WinType.FIVE)),
    "fork-1": ("win fork", lambda g: len(threats_on_board(g)) == 2 and loses_whatever_is_played(g)),
    "stopfork-2": ("fork", lambda g: forks(after_a_pass(g)) and not forks(g.play("c1"))),
    "stopfork-3": ("win", lambda g: all(win(g.play(star)) for star in ("a3", "c1"))),
    "neverlose-3": ("fork", lambda g: wins_with(after_a_pass(g), WinType.FORK)),
    "four-2": ("only", lambda g: safe_moves(g) == {at("g5")}),
    "four-5": ("", lambda g: wins_with(after_a_pass(g), WinType.FIVE)),
    "openfour-1": ("win", loses_whatever_is_played),
    "openfour-3": ("", lambda g: kind_made(g, "c3") is ThreatKind.FOUR),
    "openthree-1": ("open_four", lambda g: becomes_open_four(g.play("f5").as_position())),
    "openthree-2": ("open_four", becomes_open_four),
    "openthree-4": ("open_three", lambda g: not win(after_a_pass(g))),
    "gappedthree-3": ("open_four", becomes_open_four),
    "whichend-3": ("fork", lambda g: at("c4") in forks(g.play("g4"))),
    "fours-1": ("fork", lambda g: win(g.play("d6"))),
    "threats-1": ("fork four", lambda g: forks(g.play("c6")) and forks(g.play("g6"))),
    "savefours-1": ("fork", lambda g: not threats_on_board(g.play("g5").play("h5"))),
    "forkpoint-1": ("", lambda g: not threats_on_board(g)),
    "forkpoint-4": ("fork", lambda g: forks(after_a_pass(g)) == [at("f4")]),
    "counterattack-1": ("", lambda g: kind_made(g, "f5") is ThreatKind.OPEN_THREE),
    "counterattack-2": ("", lambda g: kind_made(g, "e3") is ThreatKind.OPEN_THREE),
    "counterattack-3": ("", lambda g: kind_made(g, "d6") is ThreatKind.OPEN_THREE),
    "stopfours-2": ("", lambda g: wins_with(after_a_pass(g), WinType.FOURS)),
    "stopfours-3": ("win four", lambda g: wins_with(after_a_pass(g), WinType.FOURS)),
    "defendwithfour-1": ("four", lambda g: safe_moves(g) == {at("b4")}),
    "defendwithfour-3": ("double_three", lambda g: len(threats_on_board(g)) == 2),
    "initiative-2": ("win open_four", lambda g: wins_with(g.play("d5"), WinType.OPEN_FOUR)),
    "countingtwos-1": ("", lambda g: twos(g) == (2, 0) and leads(g)),
    "crossinglines-1": ("", lambda g: wins_with(g, WinType.FORK) and forks(g) == [at("k6")]),
    "quietmove-1": ("", lambda g: not threats_on_board(g) and len(forks(after_a_pass(g))) == 2),
    "quietmove-2": ("fork", lambda g: wins_by(g, "g9") and kind_made(g, "g9", Colour.WHITE)),
    "quietmove-3": ("fork", lambda g: wins_by(g, "g5")),
    "roomtogrow-2": ("", lambda g: kind_made(g, "h8") is ThreatKind.OPEN_THREE),
    "roomtogrow-4": ("", lambda g: not wins_by(g, "j4")),
    "defendingaswhite-1": ("", lambda g: twos(g) == (3, 1) and favoured(g) == BLACK),
    "defendingaswhite-3": ("fork", lambda g: forks(after_a_pass(g)) == [at("i8")]),
    "defendingaswhite-4": ("", lambda g: (twos(g), twos(g.play("g7"))) == ((3, 0), (2, 2))),
    "whentostop-1": ("win", every_threat_loses),
    "whentostop-2": ("", lambda g: at("h9") in win(after_a_pass(g)).line[::2]),
    "whentostop-3": ("", lambda g: every_threat_loses(g) and win(after_a_pass(g))),
    "whentostop-4": ("", every_threat_loses),
    "longwin-1": ("", lambda g: at("k5") in forks(g) and not forks(g.rewind(0))),
    "longwin-4": ("win", lambda g: kind_made(g, "d6") is ThreatKind.FOUR and wins_by(g, "d6")),
    "wholegame-1": ("", lambda g: twos(g) == (1, 0)),
    "wholegame-2": ("", lambda g: twos(g.play("h6")) == (3, 0)),
    "wholegame-3": ("", lambda g: (at("h8"), at("i7")) in open_twos(g.play("i7"), Colour.BLACK)),
    "wholegame-4": (
        "fork",
        lambda g: forks(after_a_pass(g.play("g6").as_position())) == [at("j6")],
    ),
    "wholegame-5": ("fork", lambda g: not forks(g)),
    "swap2-1": ("", lambda g: win(after_a_pass(g))),
    "exactlyfive-1": ("win", lambda g: len(g.play(E5).near_miss().stones) == 6),
    "exactlyfive-4": ("", lambda g: after_a_pass(g).play("e8").near_miss()),
    "fouls-1": ("win", lambda g: g.play(E5).outcome.winner is Colour.WHITE),
    "fouls-4": ("", lambda g: not g.foul_at(at("f5"))),
    "fouls-5": (
        "win open_three",
        lambda g: (
            g.play(E5).outcome.lines
            and foul_at(g.rules, {p: c for p, c in g.stones.items() if p.row != E5.row}, E5).kind
            is FoulKind.DOUBLE_THREE
        ),
    ),
    "falsethree-1": ("open_four foul", lambda g: false_three(g) is Obstacle.NO_ROOM),
    "falsethree-3": ("", lambda g: false_three(g) is Obstacle.NO_ROOM),
    "falsethree-4": ("", lambda g: false_three(g) is Obstacle.OVERLINE),
    "forcingafoul-2": ("only", lambda g: not g.play("g7").play(E5).outcome.lines),
}


def checked_apart(step):
    name = next(name for name, other in STEPS.items() if other is step)
    return SPECIAL_CLAIMS.get(name, ("",))[0].split()


def test_the_course_has_twenty_lessons_of_a_few_exercises_each():
    lessons = course.lessons()
    assert len({lesson.id for lesson in lessons}) == len(lessons) >= 20
    for lesson in lessons:
        assert re.fullmatch("[a-z0-9]+", lesson.id)
        assert 3 <= sum(isinstance(step, Exercise) for step in lesson.steps) <= 5, lesson.id


@pytest.mark.parametrize("rules", [TIC_TAC_TOE, Rules(6, 6, 4), GOMOKU, RENJU])
@pytest.mark.parametrize("colour", Colour)
def test_each_idea_of_the_coach_has_a_lesson_of_the_same_kind_of_game(rules, colour):
    for idea in Idea:
        lesson = course.find(lesson_for(idea, rules, colour))
        assert lesson.rules.is_five_in_a_row == rules.is_five_in_a_row


def test_each_lesson_has_a_square_picture_of_its_own():
    assert list(PICTURES) == [lesson.id for lesson in course.lessons()]
    assert len(set(PICTURES.values())) == len(PICTURES)
    for rows in map(str.split, PICTURES.values()):
        assert all(re.fullmatch(f"[.xoXO*!?]{{{len(rows)}}}", row) for row in rows), rows


def test_every_sentence_is_short_and_goes_into_the_catalogue():
    catalogue = template().decode().replace('"\n"', "")
    for item in (*course.chapters(), *course.lessons(), *STEPS.values()):
        for text in texts(item):
            assert len(text) <= 80, text
            assert f'msgid "{text}"' in catalogue


def test_the_guessed_moves_and_their_replies_are_one_game():
    first, *steps = course.find("wholegame").steps
    assert first.game.stones == steps[0].game.stones
    for step, following in pairwise(steps):
        after = step.game.extend(step.solutions[0]).stones
        [(reply, colour)] = following.game.stones.items() - after.items()
        assert after.items() < following.game.stones.items()
        assert (colour, str(reply) in following.headline.english) == (Colour.WHITE, True)


@each()
def test_a_position_could_come_from_a_game(step):
    step.game.start.check(step.game.rules)
    assert step.game.start.is_even


@LOOKS
@each(Find)
def test_a_point_to_find_exists_and_no_stone_that_is_accepted_loses(step, look):
    assert 0 < len(step.answers) < len(step.game.legal_points()) / 2
    for point in step.answers if step.places else ():
        assert not win(step.game.play(point), look), point


@LOOKS
@each(Play)
def test_the_judge_accepts_every_move_of_a_model_solution(step, look):
    for line in step.solutions:
        for index in range(0, len(line), 2):
            found = finish(Judge(look=look).verdict(step.game.extend(line[:index]), line[index]))
            assert found.holds, line[index]
            if step.goal is LessonGoal.WIN:
                assert found.result is ProvenResult.WIN, line[index]
            if step.goal is LessonGoal.LEAD:
                assert found.chance >= CLEAR_LEAD, line[index]
        end = step.game.extend(line)
        if step.goal in (LessonGoal.DEFEND, LessonGoal.LEAD):
            assert all(threat.colour is step.game.turn for threat in threats_on_board(end))
        else:
            assert end.outcome.winner is (step.game.turn if step.goal is LessonGoal.WIN else None)


@each(Play)
def test_the_other_side_answers_each_threat_in_a_model_solution(step):
    for line in step.solutions:
        for index in range(1, len(line), 2):
            game, reply = step.game.extend(line[:index]), line[index]
            if threats := [t for t in threats_on_board(game) if t.colour is not game.turn]:
                is_open_four = any(reply in threat.answers for threat in threats)
                assert is_open_four or blocked_by(game, reply), reply


@each(Play)
def test_a_defence_is_needed_and_is_the_only_one_where_a_sentence_says_so(step):
    if step.goal in (LessonGoal.DEFEND, LessonGoal.DRAW) and step.game.stones:
        assert any(win(step.game.play(point)) for point in step.game.legal_points())
    if re.search(r"(?i)\bonly\b|every other", claims(step)) and "only" not in checked_apart(step):
        assert step.goal is LessonGoal.DEFEND
        assert safe_moves(step.game) == {step.solutions[0][0]}


@each(Tell | Find | Quiz)
def test_only_a_checked_sentence_says_only(step):
    assert "only" in checked_apart(step) or not re.search(r"(?i)\bonly\b", claims(step))


@each()
def test_a_sentence_speaks_of_winning_only_where_the_game_is_won(step):
    if re.search(r"(?i)\b(wins?|loses)\b", claims(step)) and "win" not in checked_apart(step):
        for line in solutions(step):
            end = step.game.extend(line)
            is_won = end.outcome and end.outcome.winner is step.game.turn
            assert is_won or safe_moves(step.game) == {line[0]}


@each()
def test_each_shape_that_a_sentence_names_is_there_in_every_solution(step):
    named = {shape for term, shape in TERMS.items() if re.search(term, claims(step), re.IGNORECASE)}
    for line in solutions(step):
        assert named - set(checked_apart(step)) <= shapes(step, line)


@each()
def test_each_point_to_draw_on_has_something_to_show(step):
    game = step.game
    for point in points(f"{step.show} {getattr(step, 'reveal', '')}"):
        if point in game.stones:
            assert any(point in threat.lines[0] for threat in threats_on_board(game)), point
        else:
            assert is_special(game, point), point


def is_special(game: Game, point: Point):
    is_foul = game.rules.rule is Rule.RENJU and foul_at(game.rules, game.stones, point)
    is_fork = point in (*forks(game), *forks(after_a_pass(game)))
    return is_foul or is_fork or game.false_three_at(point)


@pytest.mark.parametrize("name", [name for name, step in STEPS.items() if isinstance(step, Quiz)])
def test_the_right_choice_is_right(name):
    step = STEPS[name]
    assert step.right in step.choices
    assert RIGHT_CHOICES[name](step.game) == step.right


@pytest.mark.parametrize("name", SPECIAL_CLAIMS)
def test_a_claim_about_what_might_happen_is_true(name):
    assert SPECIAL_CLAIMS[name][1](STEPS[name].game)
