"""The messages that the command line prints."""

from inarow.game import Colour, Game
from inarow.messages.proof import Proof
from inarow.messages.review import Review
from inarow.words import review as review_words
from inarow.words.catalogue import gettext as _
from inarow.words.moments import moment_text
from inarow.words.rules import colour_name
from inarow.words.voice import Voice


def solved(game: Game, proof: Proof | None) -> str:
    colour = colour_name(game.rules, game.turn)
    if game.outcome:
        return _("The game is already over.")
    if not proof:
        return _("I found no forced win for {colour}. There may still be one.").format(
            colour=colour
        )
    return _("{colour} has a forced win: {line}").format(
        colour=colour, line=" ".join(map(str, proof.line()))
    )


def reviewed(voice: Voice, game: Game, review: Review) -> str:
    """Return the story, the advice and the key moments: the reader's, or else both players'."""
    colours = [voice.reader] if voice.reader else list(Colour)
    lines = [review_words.story_text(voice, game, review.story)]
    for colour in colours:
        advice = review.advice[colour]
        good, lesson = advice.done_well, advice.to_learn
        lines += ["", review_words.done_well(voice, colour)] if good else []
        lines += [f"  {review_words.praise(voice, game, good)}"] if good else []
        text = (
            moment_text(voice, game, lesson)
            if lesson
            else review_words.next_step(voice, review, colour)
        )
        lines += ["", review_words.to_learn(voice, colour), f"  {text}"]
        lines += [f"  {aside}"] if (aside := review_words.aside(voice, game, advice)) else []
    others = [moment for colour in colours for moment in review.advice[colour].moments[1:]]
    lines += ["", _("Key moments")] if others else []
    lines += [f"  {moment_text(voice, game, m)}" for m in review.moments if m in others]
    return "\n".join(lines)


def benched(nodes: int, speed: int, *, compiled: bool) -> str:
    if compiled:
        text = _("Signature {nodes}, at {speed:,} nodes a second (compiled)")
    else:
        text = _("Signature {nodes}, at {speed:,} nodes a second (interpreted)")
    return text.format(nodes=nodes, speed=speed)


def no_such_game(number: int, count: int) -> str:
    return _("There is no game {number}: the last is {count}.").format(number=number, count=count)


def try_partial() -> str:
    return _("With --partial, the game is used up to there.")


def how_to_override() -> str:
    return _("Change that with --size or --rule.")


def how_to_choose_encoding() -> str:
    return _("Choose another encoding with --encoding.")


def use_code_page(encoding: str) -> str:
    return _("For this text, add --lib-encoding {encoding}.").format(encoding=encoding)


def how_to_choose_code_page() -> str:
    return _("Choose it with --lib-encoding.")


def one_game_of(count: int) -> str:
    text = _("Game 1 of {count:,} is used. Choose another with --game.")
    return text.format(count=count)


def how_to_choose_game() -> str:
    return _("Choose another game with --game.")


def faulty_games_left_out() -> str:
    return _("Games with a fault are left out. With --partial, each is used up to there.")


def binary_output() -> str:
    return _("A library is not text. Send it to a file, by adding: > NAME.lib")
