"""The messages that the command line prints."""

from inarow.game import Game
from inarow.messages.findings import Review
from inarow.messages.proof import Proof
from inarow.words.catalogue import gettext as _
from inarow.words.review import moment_text, no_moments
from inarow.words.rules import colour_name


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


def reviewed(game: Game, review: Review) -> str:
    sentences = [moment_text(game, moment) for moment in review.moments]
    return "\n".join(sentences or [no_moments()])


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
