"""What the coach's panel shows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from inarow.app.learning.attempts import Attempt
from inarow.app.scene import moment_marks, overlays
from inarow.app.scene.openings import offer_marks
from inarow.app.scene.scene import Scene
from inarow.game import Colour, Game, Point
from inarow.messages.results import ProvenResult, Verdict
from inarow.messages.review import GoodMove, Moment, Review
from inarow.screens.analysis import departures
from inarow.screens.analysis.atlas.book import Atlas
from inarow.screens.analysis.coach import state as review
from inarow.screens.analysis.coach import words
from inarow.screens.analysis.departures import Departure
from inarow.screens.analysis.state import AnalyseState, Highlight, study
from inarow.words import coaching, moments, openings
from inarow.words import review as review_words
from inarow.words.review import done_well, next_step, praise, provisional, story_text, to_learn
from inarow.words.rules import near_miss


class Card(NamedTuple):
    """A row of the panel."""

    colour: Colour
    title: str
    text: str = ""
    topic: Highlight | Departure | None = None


def scene(state: AnalyseState, bare: Scene) -> Scene:
    """`bare` has the study's position, and the buttons that step through it."""
    plain = replace(
        _scene(state, bare), own_colour=review.voice(state).reader, panel_names_points=True
    )
    return overlays.with_demo(plain, review.demo(state))


def _scene(state: AnalyseState, bare: Scene) -> Scene:
    topic = review.topic(state)
    if isinstance(topic, Moment) and (attempt := review.attempt(state)):
        return _second_try(state, attempt, topic)
    if not state.own.reviewing.game.moves:
        return replace(bare, remark=words.nothing_to_review())
    plain = _topic(state, topic) if topic else _position(state)
    if review.demo(state):
        return replace(plain, buttons={"leave-lesson": True, **_try_again(state, topic)})
    buttons = {**bare.buttons, **plain.buttons}
    if not review.is_complete(state):
        buttons["cancel-review" if review.is_wanted(state) else "resume-review"] = True
    return replace(plain, marks=(*bare.marks, *plain.marks), buttons=buttons)


def summary(state: AnalyseState) -> str:
    """Say that the review is not final, for as long as that is so."""
    if review.is_complete(state) or not state.own.reviewing.game.moves:
        return ""
    return provisional() if review.is_wanted(state) else words.stopped()


def cards(state: AnalyseState) -> list[Card]:
    """Return one card for each topic, but for the open one, which is told under the board."""
    listed = _cards(state)
    opened = review.topic(state)
    return [*(card for card in listed if not opened or card.topic != opened), *_departures(state)]


def chart_text(state: AnalyseState, count: int) -> str:
    """Say what the chart shows after this many moves."""
    game = state.own.reviewing.game.rewind(count)
    found = review.found(state)
    return " ".join(
        filter(None, (f"{words.after_move(game)}.", _grade(game, found), _prospects(game, found)))
    )


def has_good_try(state: AnalyseState) -> bool:
    verdict = (attempt := review.attempt(state)) and attempt.verdict(state)
    return bool(verdict and verdict.is_as_good)


def _position(state: AnalyseState) -> Scene:
    game, reviewing, found = study(state).game, state.own.reviewing, review.found(state)
    buttons = {"show-lesson": True} if review.lesson(state) else {}
    if not review.is_on_game(state):
        return Scene(game, words.after_move(game), words.not_in_game(), buttons=buttons)
    if game.moves != reviewing.game.moves:
        contest = reviewing.played.contest.up_to(len(game.moves))
        name = openings.name_of(game) if len(game.moves) == 3 else ""
        is_free = len(game.moves) >= reviewing.request.opening_moves
        prospects = _prospects(game, found) if is_free else ""
        parts = name and f"{name}.", openings.decided(contest), _near_miss(game)
        remark = " ".join(filter(None, (*parts, _grade(game, found), prospects)))
        offers = offer_marks(contest)
        return Scene(game, words.after_move(game), remark, marks=offers, buttons=buttons)
    working = review.is_wanted(state) and not review.is_complete(state)
    story = story_text(review.voice(state), game, found.story) if found else ""
    status = words.working() if working else words.title()
    return Scene(game, status, story, buttons=buttons, busy=working)


def _cards(state: AnalyseState) -> Iterator[Card]:
    """Yield the lesson, the other moments and the praise of each player who is spoken to."""
    voice, game, found = review.voice(state), state.own.reviewing.game, review.found(state)
    if not found:
        return
    for colour, advice in review.advice(state).items():
        lesson = advice.to_learn
        text = (
            moments.moment_text(voice, game, lesson) if lesson else next_step(voice, found, colour)
        )
        aside = review_words.aside(voice, game, advice)
        yield Card(colour, to_learn(voice, colour), f"{text} {aside}".rstrip(), lesson)
        for moment in sorted(advice.moments[1:], key=lambda moment: moment.index):
            yield Card(colour, moments.headline(game, moment), topic=moment)
        if good := advice.done_well:
            yield Card(colour, done_well(voice, colour), praise(voice, game, good), good)


def _departures(state: AnalyseState) -> Iterator[Card]:
    """Yield where the game left the player's repertoire, and where it left the atlas."""
    game, atlas = state.own.reviewing.game, state.own.atlas
    in_atlas = departures.from_atlas(atlas, game) if isinstance(atlas, Atlas) else None
    own = state.own.repertoire
    if own and own._replace(study=None) == in_atlas:  # It may well be a copy of the atlas.
        in_atlas = None
    for each in filter(None, (own, in_atlas)) if review.is_in_study(state) else ():
        yield Card(each.position.turn, *words.departure(game, each), each)


def _near_miss(game: Game) -> str:
    return near_miss(run) if (run := game.near_miss()) else ""


def _grade(game: Game, found: Review | None) -> str:
    grades = found.telling_grades if found else ()
    grade = grades[len(game.moves) - 1] if grades and game.moves else None
    return f"{review_words.grade_name(grade)}." if grade else ""


def _prospects(game: Game, found: Review | None) -> str:
    if game.outcome:
        return coaching.to_move(game)
    if not found or (chance := found.chances[len(game.moves)]) is None:
        return ""
    return words.prospects(game.rules, game.turn, found.results[len(game.moves)], chance)


def _headline(game: Game, topic: Highlight) -> str:
    if isinstance(topic, GoodMove):
        return words.good_headline(game, topic)
    return moments.headline(game, topic)


def _topic(state: AnalyseState, topic: Highlight) -> Scene:
    game, whole, voice = review.shown(state), state.own.reviewing.game, review.voice(state)
    buttons = {"show-me": True} if topic.win and len(topic.win.line) > 1 else {}
    if isinstance(topic, GoodMove):
        remark, drawn = praise(voice, whole, topic), moment_marks.of_good_move(whole, topic)
    else:
        remark, drawn = (
            moments.explanation(voice, whole, topic),
            moment_marks.of_moment(whole, topic),
        )
        buttons |= _try_again(state, topic)
        if review.lesson_id(state):
            buttons["study-idea"] = True
        if topic.shows_missed_win:
            buttons["share-puzzle"] = True
    remark = f"{remark} {summary(state)}".rstrip()
    return Scene(game, _headline(whole, topic), remark, marks=tuple(drawn), buttons=buttons)


def _try_again(state: AnalyseState, topic: Highlight | None) -> dict[str, bool]:
    return {"try-again": review.is_complete(state)} if isinstance(topic, Moment) else {}


def _second_try(state: AnalyseState, attempt: Attempt, moment: Moment) -> Scene:
    task = coaching.find_better(attempt.game, wins=moment.shows_missed_win)
    plain, buttons = attempt.scene(state, task), {"leave-lesson": True}
    if not (attempt.tried and (verdict := attempt.verdict(state))):
        return replace(plain, buttons=buttons)
    judged = _judged(state, plain, attempt.tried, verdict, moment)
    buttons["try-again"] = True
    if verdict.is_as_good and not plain.game.outcome:
        buttons["play-on"] = True
    remark = f"{_near_miss(plain.game)} {judged.remark}".strip()
    return replace(judged, remark=remark, buttons=buttons, triumphant=verdict.is_as_good)


def _judged(
    state: AnalyseState, plain: Scene, tried: Point, verdict: Verdict, moment: Moment
) -> Scene:
    """Compare a try with the game and with the review. `plain` has the judge's own verdict."""
    voice, game = review.voice(state), state.own.reviewing.game
    if tried == game.moves[moment.index]:
        reason, drawn = moments.fault(voice, game, moment), tuple(moment_marks.of_danger(moment))
        status = coaching.played_again(tried)
        return replace(plain, status=status, remark=reason or plain.remark, marks=drawn)
    if not verdict.is_as_good:
        if verdict.result in (ProvenResult.LOSS, ProvenResult.DRAW):
            return plain
        status = coaching.not_as_good(tried) if verdict.holds else plain.status
        return replace(plain, status=status, remark=moments.nudge(moment.idea))
    status = plain.status if verdict.result and verdict.holds else words.found_better(tried)
    if moment.shows_missed_win:
        return plain
    if tried != moment.instead:
        return replace(plain, status=status, remark=words.as_good_as(moment.instead))
    remark, drawn = moments.remedy(voice, game, moment), tuple(moment_marks.of_remedy(moment))
    return replace(plain, status=status, remark=remark, marks=drawn)
