"""Puts the rest of a review into words: its story, its praise, and its screen."""

from inarow.game import PASS, Colour, Game
from inarow.game.actions import Reason
from inarow.messages.results import FIGHTING_CHANCE, ProvenResult, WinType
from inarow.messages.review import Advice, Course, GoodMove, Grade, PraiseReason, Review, Story
from inarow.words.catalogue import gettext as _
from inarow.words.moments import name_stones
from inarow.words.play import both_passed
from inarow.words.voice import Voice


def story_text(voice: Voice, game: Game, story: Story) -> str:
    return " ".join(filter(None, (_course(voice, story), _end(voice, game, story))))


def _course(voice: Voice, story: Story) -> str:
    number = story.lead_from
    if not story.course:
        return ""
    has_turned = story.leader and story.winner is story.leader.other
    if story.course is Course.BOTH_AHEAD and not has_turned:
        return _("I saw the lead change hands.")
    if story.course is Course.UNCLEAR:
        return _("I saw no clear lead for either side.")
    if not story.leader:
        is_solved = story.course is Course.SOLVED
        return (
            _("Best play by both sides gives a draw from the start.")
            if is_solved
            else _("It looked even to me.")
        )
    if story.course is Course.SOLVED:
        forms = (
            _("You had a forced win from the start."),
            _("{name} had a forced win from the start."),
        )
    elif story.course is Course.BOTH_AHEAD:
        forms = (
            _("I think you were ahead at first, but the game turned."),
            _("I think {name} was ahead at first, but the game turned."),
        )
    elif story.course is Course.EVEN:
        return _("It looked even to me until move {number}.").format(number=number)
    elif number < 2:
        forms = (
            _("I liked your chances from the start."),
            _("I liked {name}’s chances from the start."),
        )
    else:
        forms = (
            _("I think you got ahead at move {number}."),
            _("I think {name} got ahead at move {number}."),
        )
    return voice.say(story.leader, *forms, number=number)


def _end(voice: Voice, game: Game, story: Story) -> str:
    if story.ending and story.winner and story.ending.reason is Reason.RECORDED:
        forms = _("The record says that you won."), _("The record says that {name} won.")
        return voice.say(story.winner, *forms)
    if story.ending and story.winner:
        forms = _("You resigned."), _("{name} resigned.")
        if story.ending.reason is Reason.TIME:
            forms = _("You ran out of time."), _("{name} ran out of time.")
        return voice.say(story.winner.other, *forms)
    if not (story.winner and story.win_type):
        if game.outcome and game.last_move is PASS:
            return both_passed()
        return (
            _("It ended in a draw.")
            if game.outcome or story.ending
            else _("It was not played to the end.")
        )
    forms = {
        WinType.FOUL: (
            _("You won by a foul of Black’s, at move {number}."),
            _("{name} won by a foul of Black’s, at move {number}."),
        ),
        WinType.FORK: (
            _("You won with a fork at move {number}."),
            _("{name} won with a fork at move {number}."),
        ),
        WinType.OPEN_FOUR: (
            _("You won with an open four at move {number}."),
            _("{name} won with an open four at move {number}."),
        ),
        WinType.FIVE: (
            _("You completed a line at move {number}, and won."),
            _("{name} completed a line at move {number}, and won."),
        ),
    }[story.win_type]
    return voice.say(story.winner, *forms, number=story.finish + 1)


def praise(voice: Voice, game: Game, good: GoodMove) -> str:
    forms = {
        PraiseReason.FORCED_A_FOUL: (
            _("You made a threat that {other} could block only by a foul."),
            _("{name} made a threat that {other} could block only by a foul."),
        ),
        PraiseReason.CHAIN: (
            _("From {move} on, you made one threat after another until the game was won."),
            _("From {move} on, {name} made one threat after another until the game was won."),
        ),
        PraiseReason.FORK: (
            _("You made a fork at {move}: two threats with one move."),
            _("{name} made a fork at {move}: two threats with one move."),
        ),
        PraiseReason.COUNTER_ATTACK: (
            _("You blocked a threat at {move}, and made a new one with the same move."),
            _("{name} blocked a threat at {move}, and made a new one with the same move."),
        ),
        PraiseReason.RIGHT_END: (
            _("{move} was the right point at which to block the three. The other one looks worse."),
        ),
        PraiseReason.CROSSING_LINES: (
            _("{move} took the point where two of {other}’s lines cross."),
        ),
        PraiseReason.BUILDING: (
            _("{move} made no threat yet, but built two lines at once, with {joined}."),
        ),
    }[good.reason]
    facts = {"move": game.moves[good.index], "joined": name_stones(good.builds)}
    return voice.say(game.colour_of(good.index), *forms, **facts)


def next_step(voice: Voice, review: Review, colour: Colour) -> str:
    """Return what to try next, for a player in whose moves there was nothing to mend."""
    story, good = review.story, review.advice[colour].done_well
    if story.winner is not colour and (text := _after_no_win(voice, review, colour)):
        return text
    reason = good.reason if good and story.winner is colour else None
    if reason not in (PraiseReason.FORK, PraiseReason.CHAIN, PraiseReason.FORCED_A_FOUL):
        return _("Next, try making two threats at once.")
    if reason is PraiseReason.FORK and voice.rules.has_named_threats:
        return _("Next, try building up to a fork with a chain of threes and fours.")
    return _("Next, try a stronger opponent.")


def _after_no_win(voice: Voice, review: Review, colour: Colour) -> str:
    """Return the advice that the way the game ended calls for, if there is any."""
    story, black_chance = review.story, review.chances[-1] or 0
    reason = story.ending.reason if story.ending else None
    unplayed = story.unplayed_win
    if unplayed and unplayed.colour is colour and unplayed.type is WinType.FIVE:
        forms = (
            _("You could have won at once at {point}."),
            _("{name} could have won at once at {point}."),
        )
        return voice.say(colour, *forms, point=unplayed.line[0])
    if reason is Reason.TIME:
        return _("Next time, keep an eye on the clock.")
    if unplayed and unplayed.colour is colour:
        forms = (
            _("You had a forced win when the game ended. Next time, play on."),
            _("{name} had a forced win when the game ended."),
        )
        return voice.say(colour, *forms)
    if review.advice[colour].kept_to_edge:
        return _leave_the_edge()
    chance = black_chance if colour is Colour.BLACK else 1 - black_chance
    if reason is Reason.RESIGNED and chance >= FIGHTING_CHANCE:
        return _("I think that the game was still open. Next time, play on.")
    if all(result is ProvenResult.DRAW for result in review.results):
        return _("Neither side made a mistake, so there was no win to find.")
    is_played_out = (
        not story.winner and not story.ending and review.results[-1] is ProvenResult.DRAW
    )
    return "" if is_played_out else _("I find no clear mistake to learn from.")


def aside(voice: Voice, game: Game, advice: Advice) -> str:
    """Return what there is to say of a player's moves as a whole."""
    if advice.kept_to_edge and advice.to_learn:  # With no lesson, it is the next step.
        return _leave_the_edge()
    return _slide(voice, game, *advice.slide) if advice.slide else ""


def _leave_the_edge() -> str:
    return _("A stone on the edge has room for few lines. Play nearer the centre.")


def _slide(voice: Voice, game: Game, first: int, last: int) -> str:
    forms = (
        _("I think that your chances slipped a little at a time, from move {first} to {last}."),
        _("I think that {name}’s chances slipped a little at a time, from move {first} to {last}."),
    )
    return voice.say(game.colour_of(first), *forms, first=first + 1, last=last + 1)


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: _("Best move"),
        Grade.GOOD: _("Good move"),
        Grade.INACCURACY: _("Inaccuracy"),
        Grade.MISTAKE: _("Mistake"),
        Grade.BLUNDER: _("Blunder"),
    }[grade]


def grade_mark(grade: Grade) -> str:
    """Return the sign that follows a move of this grade in a list of moves."""
    return {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}.get(grade, "")


def done_well(voice: Voice, colour: Colour) -> str:
    return voice.say(colour, _("Done well"), _("Done well by {name}"))


def to_learn(voice: Voice, colour: Colour) -> str:
    return voice.say(colour, _("To learn"), _("To learn for {name}"))


def provisional() -> str:
    return _("I am still checking, so this may change.")
