"""The sentences that only the engine's panel says."""

from inarow.game import Colour, Game, Rules
from inarow.messages.results import FIGHTING_CHANCE, Choice, Defences, ProvenResult, Win, WinSearch
from inarow.words.catalogue import gettext as _
from inarow.words.coaching import percent, result_label
from inarow.words.review import provisional
from inarow.words.rules import colour_name
from inarow.words.threats import fill, has_win, list_points


def proven_win(rules: Rules, winner: Colour) -> str:
    text = _("Proven: {colour} wins. One line of the proof follows.")
    return text.format(colour=colour_name(rules, winner))


def search_heading(game: Game, depth: int, nodes: int) -> str:
    chances = _("{colour}’s chances as I see them").format(
        colour=colour_name(game.rules, game.turn)
    )
    return f"{chances}\n" + _("Depth: {depth}. Nodes: {nodes:,}.").format(depth=depth, nodes=nodes)


def fifth_moves() -> str:
    return _("The best fifth moves, in order. No two are symmetric.")


def level_move(game: Game, found: Choice) -> str:
    move = _("The most level move that I find is {move}.").format(move=found.moves[0])
    odds = _("I put {colour}’s chances at about {chance:.0%}.")
    return f"{move} {odds.format(colour=colour_name(game.rules, game.turn), chance=found.chance)}"


def win_search_text(game: Game, search: WinSearch) -> str:
    if search.win:
        return has_win(game.rules, search.win)
    text = {
        ProvenResult.DRAW: _("{colour} has no forced win. With best play it is a draw."),
        ProvenResult.LOSS: _("{colour} has no forced win, and loses against best play."),
    }.get(
        search.result or ProvenResult.WIN,
        _("I find no forced win for {colour}. There may still be one."),
    )
    return text.format(colour=colour_name(game.rules, game.turn))


def choice_label(choice: Choice) -> str:
    return result_label(choice.result) if choice.result else percent(choice.chance)


def defences_text(game: Game, found: Defences, *, is_finished: bool, is_stopped: bool) -> str:
    """Say what the defence map shows. The best moves are named, for those who cannot see it."""
    colour, verdicts = colour_name(game.rules, game.turn), found.proven.values()
    losses = sum(verdict.result is ProvenResult.LOSS for verdict in verdicts)
    has_every_move = len(found.chances) + len(found.proven) >= len(game.legal_points())
    red_dot = _("A red dot is proven to lose.")
    if wins := [v.win for v in verdicts if v.win and v.result is ProvenResult.WIN]:
        text = has_win(game.rules, min(wins, key=lambda win: len(win.line)))
    elif losses == len(game.legal_points()):
        text = _("Every move loses for {colour}.") if losses else ""
    elif found.exact:
        text = _("Each point shows its result for {colour}, with best play.")
    elif not found.chances or not (is_finished or has_every_move):
        text = ""
    elif max(found.chances.values()) < FIGHTING_CHANCE:
        text = _("The game looks lost to me. The moves that look least bad are {points}.")
        text = f"{red_dot} {text}" if losses else text
    elif losses:
        text = " ".join((red_dot, _("Of the other moves, I like {points} best.")))
    else:
        text = _("I find no move that loses by force. I like {points} best.")
    summary = text.format(colour=colour, points=list_points(tuple(found.chances)[:3]))
    unfinished = _("The map was stopped before it was finished.") if is_stopped else provisional()
    return " ".join(filter(None, (summary, "" if is_finished else unfinished, pick_a_point())))


def win_found(rules: Rules, win: Win) -> str:
    return fill(_("{colour} has a forced win"), rules, win)


def pick_a_point() -> str:
    return _("Choose a free point, and I will show what follows it.")
