"""The sentences that only Bots says."""

from inarow.bots.match import Played
from inarow.bots.path import PathStep
from inarow.bots.protocol import Thought
from inarow.bots.source import MAX_BYTES
from inarow.words.catalogue import gettext as _


def default_name() -> str:
    return _("My bot")


def solution_name(step: PathStep) -> str:
    return _("Solution {number}").format(number=step.number)


def starter_comment() -> str:
    return _("Return the point to play.")


def ready() -> str:
    return _("Press Run to try the bot")


def not_allowed_yet() -> str:
    return _("This bot has not been run")


def stopped() -> str:
    return _("Stopped")


def over() -> str:
    return _("The match is over")


def game_of(number: int, count: int) -> str:
    return _("Game {number} of {count}").format(number=number, count=count)


def move_of(number: int, count: int) -> str:
    return _("Move {number} of {count}").format(number=number, count=count)


def effort(thought: Thought) -> str:
    text = _("Time: {seconds:.2f} s. Positions played: {count}.")
    return text.format(seconds=thought.seconds, count=thought.positions)


def result(played: Played) -> str:
    if not played.game.outcome:
        return _("Won by forfeit") if played.score else _("Lost by forfeit")
    return {1: _("Win"), 0.5: _("Draw"), 0: _("Loss")}[played.score]


def playing(level: str) -> str:
    # Translators: in the messages about a bot, {level} is the name of an opponent.
    return _("Playing {level}").format(level=level)


def rated(name: str, level: str, *, matches: bool) -> str:
    text = _("{name} matches {level}") if matches else _("{name} does not match {level} yet")
    return text.format(name=name, level=level)


def top_of_ladder(level: str) -> str:
    return _(
        "Outside Gomoku the rating stops at {level}: so many games are drawn "
        "that holding the top level would prove no more."
    ).format(level=level)


def from_link() -> str:
    # Translators: it follows a bot's name, in brackets, if the bot came from a link.
    return _("link")


def exploring() -> str:
    return _("Trying every line")


def tried(count: int) -> str:
    return _("Positions tried: {count}.").format(count=count)


def beaten() -> str:
    return _("It can be beaten")


def unbeaten(*, varies: bool) -> tuple[str, str]:
    if varies:
        return _("No loss was found"), _("The bot can vary its moves, so this is only a sample.")
    return _("It cannot be beaten"), _("Every line was tried, with the bot as X and as O.")


def code_changed() -> str:
    return _("The code has been changed since this run began.")


def failed(name: str, *, forfeits: bool) -> str:
    text = _("{name} forfeits the game") if forfeits else _("{name} could not go on")
    return text.format(name=name)


def too_big() -> str:
    text = _("The page runs and shares bots of up to {limit} kB, and this one is larger.")
    return text.format(limit=MAX_BYTES // 1000)


def editor_label() -> str:
    return _("The bot’s Python code. To leave, press Escape and then Tab.")


def limits() -> str:
    text = _("These work offline. A bot may have up to {limit} kB of code.")
    return text.format(limit=MAX_BYTES // 1000)


def title(step: PathStep) -> str:
    name = {
        PathStep.RANDOM: _("Play at random"),
        PathStep.WIN: _("Take a win"),
        PathStep.BLOCK: _("Block"),
        PathStep.CLASSIC: _("Centre, corner, side"),
        PathStep.MINIMAX: _("Minimax"),
        PathStep.WINDOWS: _("Windows of five"),
        PathStep.ALPHA_BETA: _("Alpha-beta"),
        PathStep.MONTE_CARLO: _("Monte Carlo"),
    }[step]
    return _("{number}. {name}").format(number=step.number, name=name)


def ticked(title: str, *, by_this_code: bool) -> str:
    text = _("{title} ✓") if by_this_code else _("{title} (✓ before the last edit)")
    return text.format(title=title)


def goal(step: PathStep) -> str:
    return {
        PathStep.RANDOM: _("Play any free point, and not always the same one."),
        PathStep.WIN: _("Whenever a move wins at once, play it."),
        PathStep.BLOCK: _("If you cannot win at once but the other player could, take that point."),
        PathStep.CLASSIC: _(
            "With nothing to win or block, take the centre, or else a corner, or else a side. "
            "These are Classic’s rules."
        ),
        PathStep.MINIMAX: _("Never lose, as X or as O. Look ahead to the end of every game."),
        PathStep.WINDOWS: _(
            "Play Gomoku on 15×15: make five, block a four, make an open four, "
            "and block an open three."
        ),
        PathStep.ALPHA_BETA: _(
            "Play four in a row on 6×6, looking four moves ahead. Take the quickest win that you "
            "see, and otherwise avoid a loss."
        ),
        PathStep.MONTE_CARLO: _(
            "Play four in a row on 6×6 by chance. From each free point, play 200 random games to "
            "the end, and choose the point that scores best."
        ),
    }[step]


def hint(step: PathStep) -> str:
    return {
        PathStep.RANDOM: _(
            "Put import random at the top. Then random.choice(free) picks one item of a list."
        ),
        PathStep.WIN: _(
            "Try each free point with after = game.play(point). "
            "If after.outcome is not None and its winner is game.turn, return that point."
        ),
        PathStep.BLOCK: _(
            "Import lines_through from inarow.api. For each free point, go through "
            "lines_through(game, point), and count the marks of game.turn.other with "
            "game.stones.get."
        ),
        PathStep.CLASSIC: _(
            "List the nine names in the order that you like them, and return the first that is "
            "free. str(point) gives a point’s name."
        ),
        PathStep.MINIMAX: _(
            "Write value(game) for the player to move: -1 if the game is lost, 0 if it is drawn, "
            "and otherwise the largest -value(game.play(point)). Keep each value in a dictionary "
            "under frozenset(game.stones.items()), or it will be too slow."
        ),
        PathStep.WINDOWS: _(
            "Here lines_through(game, point) gives every window of five points. Give a window a "
            "score if it holds only one colour, and much more for each further stone. Count your "
            "own a little higher. Play the point with the highest total."
        ),
        PathStep.ALPHA_BETA: _(
            "Give minimax a depth, and return 0 when it runs out. Count a win for more if more "
            "depth is left. Pass on the best that each player is sure of, as alpha and beta, and "
            "leave the loop once alpha reaches beta."
        ),
        PathStep.MONTE_CARLO: _(
            "Until game.outcome is set, play random.choice(game.legal_points()). Count 1 for a "
            "win and a half for a draw. Look at the averages with show from inarow.api."
        ),
    }[step]


def checking() -> str:
    return _("Checking the goal")


def needs_new_bot(game: str) -> str:
    text = _("This step is played on another board, so it needs a new bot: {game}.")
    return text.format(game=game)
