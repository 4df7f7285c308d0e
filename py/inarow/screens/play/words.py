"""The sentences that only Play says."""

import math

from inarow.game import GOMOKU, PASS, TIC_TAC_TOE, Colour, Game, Point, Rule, Rules
from inarow.game.actions import Pick
from inarow.game.contest import Contest
from inarow.game.openings import Opening, StepKind, offers_due
from inarow.game.runs import winning_runs
from inarow.game.threats import Threat
from inarow.messages.opponent import Opponent
from inarow.messages.results import CLEAR_LEAD, Hint, HintReason, ProvenResult, WinType
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext
from inarow.words.play import opponent_name
from inarow.words.rules import board_size, colour_name, family, goal, rule_name
from inarow.words.threats import list_points, makes, plain_win_type


def switch_label(rules: Rules) -> str:
    """Name the smaller game on the switch."""
    return family(rules) if rules == TIC_TAC_TOE else goal(rules)


def name_label(rules: Rules, colour: Colour) -> str:
    return _("Name of the player with {colour}").format(colour=colour_name(rules, colour))


def draw_offered(name: str | None) -> str:
    return _("{name} offers a draw.").format(name=name) if name else _("You have offered a draw.")


def draw_question(name: str) -> str:
    return _("A draw, {name}?").format(name=name)


def draw_declined() -> str:
    return _("The computer declines the draw.")


def pick_label(contest: Contest, colour: Colour) -> str:
    """Renju's openings speak of keeping and swapping, and the others of picking a colour."""
    is_black = colour is Colour.BLACK
    if not contest.opening.is_for_renju:
        return _("Play Black") if is_black else _("Play White")
    if colour is contest.actor:
        return _("Keep Black") if is_black else _("Keep White")
    return _("Swap to Black") if is_black else _("Swap to White")


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


def allowance(base: int, increment: int) -> str:
    if not base:
        return _("No clocks")
    return _("{minutes} min + {seconds} s").format(minutes=base // 60, seconds=increment)


def next_round_soon() -> str:
    return _("The next round starts in a moment.")


def result_waits() -> str:
    return _("The result is taken back. It will count again unless you play on.")


def does_not_count() -> str:
    return _("A practice game does not count in the score.")


def wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)


def draws(count: int) -> str:
    return ngettext("{count} draw", "{count} draws", count).format(count=count)


def score(home: int, away: int, drawn: int) -> str:
    return ngettext(
        "Score {home}–{away}, with {count} draw", "Score {home}–{away}, with {count} draws", drawn
    ).format(home=home, away=away, count=drawn)


def new_game_title(*, only_rules: bool) -> str:
    return _("Board and rule") if only_rules else _("New game")


def review_label(*, asks_why: bool) -> str:
    return _("Why did I lose?") if asks_why else _("Review")


def next_challenge_label(rules: Rules, opponent: Opponent, *, same_game: bool) -> str:
    """Name the next opponent, or else the next board."""
    step = opponent_name(opponent) if same_game else board_size(rules)
    # Translators: the step is an opponent, such as Rabbit, or a board, such as 6×6.
    return _("Next: {step}").format(step=step)


def are_you_sure() -> str:
    return _("Are you sure?")


def missed_win(threat: Threat) -> str:
    if threat.has_four:
        return _("You can win right now. Look at the marked line.")
    return _("You can win in two moves. Look at the marked line.")


def danger(rules: Rules, threat: Threat, name: str) -> str:
    """Say what the opponent with this name could do if its four or open three were left."""
    if threat.has_four:
        text = _("{name} could then win at once. Look at the marked line.")
    elif rules.has_named_threats:
        text = _("{name} could then turn the marked three into an open four, and win.")
    else:
        text = _("{name} could then add to the marked line, with both ends open, and win.")
    return text.format(name=name)


def line_in_question(threat: Threat) -> str:
    """Give the marked line to a player who cannot see it."""
    return _("The marked line is {stones}.").format(stones=list_points(threat.lines[0]))


def times_warned(count: int) -> str:
    return ngettext(
        "The coach warned you {count} time.", "The coach warned you {count} times.", count
    ).format(count=count)


def invitation(name: str, rules: Rules) -> str:
    """Name the game as a newcomer may know it. The name of the inviter may be empty."""
    is_gomoku = rules.rule in (Rule.FREESTYLE, Rule.STANDARD)
    game = family(rules) if is_gomoku else rule_name(rules.rule)
    text = (
        # Translators: the game is Tic-tac-toe, Gomoku, Renju or Caro, and the count is 3, 4 or 5.
        _("{name} invites you to {game}: {count} in a row wins.")
        if name
        else _("A friend invites you to {game}: {count} in a row wins.")
    )
    invited = text.format(name=name, game=game, count=rules.in_a_row)
    if rules.rule is Rule.FREESTYLE:
        return invited
    if rules.rule is Rule.CARO_PLUS:
        return " ".join([invited, _("A five that is blocked at both ends does not win.")])
    catch = _("Black has forbidden moves.") if rules.rule is Rule.RENJU else _("Six does not win.")
    return f"{invited} {catch}"


def how_to_answer(rules: Rules, colour: Colour) -> str:
    text = _("You are {colour}. Move, then send the link back.")
    return text.format(colour=colour_name(rules, colour))


def how_to_begin() -> str:
    return _("Move, then send the link.")


def add_your_name() -> str:
    # Translators: “You” is the name on the player's card until they type their own.
    return _("Tap “You” to add your name.")


def your_move() -> str:
    return _("Your move")


def time_to_send(*, has_moved: bool) -> str:
    return _("Send your move") if has_moved else _("Invite your friend")


def not_sent() -> str:
    return _("Your friend sees nothing until you send the link.")


def on_trust() -> str:
    return _("You play on trust: no server checks the game.")


def copied() -> str:
    return _("Link copied. Paste it into a message to your friend.")


def wait_for_link() -> str:
    return _("To go on, open the link that your friend sends back.")


def send_label(*, again: bool) -> str:
    return _("Send again") if again else _("Send")


def hint_label(step: int) -> str:
    return (_("Hint"), _("Where?"), _("Show move"))[min(step, 2)]


def hint_text(game: Game, hint: Hint, step: int, opponent: str = "") -> str:
    """Return a hint's text: what to look for at step 1, where at step 2, and then the move.

    An opponent who has no name is called by their colour.
    """
    name = opponent or colour_name(game.rules, game.turn.other)
    if step == 1:
        return _what_to_look_for(game, hint, name)
    if step == 2:
        text = _("Look in the marked area, from {one} to {other}.")
        return text.format(one=hint.area[0], other=hint.area[1])
    return _move_and_reason(game.rules, hint, name)


def help_used(hints: int, undos: int) -> str:
    hint_count = ngettext("{count} hint", "{count} hints", hints).format(count=hints)
    undo_count = ngettext("{count} undo", "{count} undos", undos).format(count=undos)
    return _("Help used: {hints} and {undos}.").format(hints=hint_count, undos=undo_count)


def empty_board() -> str:
    """The first entry in the list of openings to start from."""
    return _("The empty board")


def guide(contest: Contest) -> str:
    """What the player who acts next has to do, if it is anything but an ordinary move."""
    number, due = len(contest.game.moves) + 1, offers_due(contest.actions)
    side = 2 * contest.opening_step.reach + 1 if contest.opening_step else 0
    text = ""
    match contest.step_kind:
        case StepKind.INSIDE if number == 1:
            text = _("The first stone goes in the centre.")
        case StepKind.INSIDE:
            text = _("Place move {number} within the central {side}×{side} square.")
        case StepKind.OUTSIDE:
            text = _("This stone must go outside the central {side}×{side} square.")
        case StepKind.PLACE if contest.opening is Opening.SOOSORV:
            text = _("Play move 4 anywhere. Then you declare a number of fifth moves.")
        case StepKind.PLACE:
            text = (
                _("Place three stones that favour neither side: the other player picks a colour."),
                _("Now place a white stone."),
                _("Now a second black stone. Then the other player picks a colour."),
                _("Add a white stone, and then a black one."),
                _("Now the black stone. Then the other player picks a colour."),
            )[number - 1]
        case StepKind.PICK:
            text = _pick_guide(contest)
        case StepKind.DECLARE:
            text = _("Declare how many fifth moves Black must offer. The other player may swap.")
        case StepKind.OFFER:
            text = _("Offer fifth move {next} of {count}, anywhere. No two may be symmetric.")
        case StepKind.SELECT:
            text = _("Select Black’s fifth move from those marked. Then you play move 6.")
    return text.format(number=number, side=side, next=len(contest.offers) + 1, count=due)


def symmetric(point: Point, offer: Point) -> str:
    """Say why `point` cannot be offered beside `offer`."""
    if point == offer:
        return _("{point} is offered already.").format(point=point)
    text = _("{point} cannot be offered: by symmetry, it gives the same position as {offer}.")
    return text.format(point=point, offer=offer)


def settled(colour: Colour, name: str | None) -> str:
    """If there is no name, the sentence speaks to the reader."""
    text = _("{name} plays {colour}.") if name else _("You play {colour}.")
    return text.format(name=name, colour=colour_name(GOMOKU, colour))


def character(opponent: Opponent, rules: Rules) -> str:
    """Describe an opponent in one line."""
    if rules == TIC_TAC_TOE and opponent is Opponent.LEVEL_8:
        return _("Never loses. Can you hold it to a draw?")
    return {
        Opponent.LEVEL_1: _("Just hatched, and easily distracted."),
        Opponent.LEVEL_2: _("Hops first and looks later."),
        Opponent.LEVEL_3: _("Curious, but naps on the diagonals."),
        Opponent.LEVEL_4: _("Sly, and quick to spot a slip."),
        Opponent.LEVEL_5: _("Sits very still and thinks ahead."),
        Opponent.LEVEL_6: _("Hunts you down with one four after another."),
        Opponent.LEVEL_7: _("Waits for one mistake, then pounces."),
        Opponent.LEVEL_8: _("Ancient, patient, and holds nothing back."),
        Opponent.CLASSIC: _("An old-style program. It follows fixed rules, one move ahead."),
        Opponent.FRIEND: _("Take turns on this device."),
        Opponent.DISTANT: _("Play with a friend who is far away."),
    }[opponent]


def level(number: int) -> str:
    return _("Level {level}").format(level=number)


def standing(name: str) -> str:
    return {
        "beaten": _("Beaten"),
        "helped": _("Beaten with help"),
        "drawn": _("Draw"),
        "next": _("Up next"),
    }[name]


def _what_to_look_for(game: Game, hint: Hint, name: str) -> str:
    rules = game.rules
    if not hint.win:
        return _danger(game, hint)
    if hint.reason is HintReason.FORBIDDEN_BLOCK:
        text = _("{name} threatens to win at {point}, and you may not block there: it is a foul.")
        return text.format(name=name, point=hint.win.line[0])
    if hint.reason is HintReason.OWN_WIN:
        return {
            WinType.FIVE: _("You can win with this move."),
            WinType.OPEN_FOUR: _("You can make an open four."),
            WinType.FORK: _("You can make a fork: two threats with one move."),
            WinType.FOUL: _("You can force Black into a foul."),
            WinType.FOURS: _("You can win by making one four after another."),
            WinType.THREATS: _("You can win by making one threat after another."),
            WinType.BEST_PLAY: _("You have a forced win."),
        }[plain_win_type(rules, hint.win)]
    if _cannot_be_blocked(game, hint):
        return _("{name} has more than one way to win with the next move.").format(name=name)
    text = {
        WinType.FIVE: _("{name} threatens to win with the next move."),
        WinType.OPEN_FOUR: _("{name} threatens an open four."),
        WinType.FORK: _("{name} threatens a fork: two threats with one move."),
        WinType.FOUL: _("{name} threatens to force you into a foul."),
        WinType.FOURS: _("{name} threatens to win by one four after another."),
    }.get(plain_win_type(rules, hint.win), _("{name} threatens to win by a series of threats."))
    return text.format(name=name)


def _cannot_be_blocked(game: Game, hint: Hint) -> bool:
    """Whether the other side can win at several points, and no move stops them all."""
    if not (hint.verdict.win and hint.verdict.win.type is WinType.FIVE):
        return False
    free = (point for point in game.rules.points() if point not in game.stones)
    return sum(bool(winning_runs(game.rules, game.stones, p, game.turn.other)) for p in free) > 1


def _danger(game: Game, hint: Hint) -> str:
    """Say how things stand where there is no plain threat."""
    if hint.verdict.result is ProvenResult.LOSS and hint.losing:
        return _("Every move loses against best play. Look for one that sets a trap.")
    if hint.losing:
        text = ngettext(
            "Take care: {count} of your {total} moves loses.",
            "Take care: {count} of your {total} moves lose.",
            hint.losing,
        )
        return text.format(count=hint.losing, total=len(game.legal_points()))
    if hint.verdict.chance <= 1 - CLEAR_LEAD:
        return _("I see no threat yet, but your position looks hard to me. Look for a defence.")
    return _("I see nothing urgent. Look for a move that works on two lines.")


def _move_and_reason(rules: Rules, hint: Hint, name: str) -> str:
    if hint.move is PASS:
        return _("Every free point is forbidden, so pass.")
    result = hint.verdict.result
    if result is ProvenResult.WIN:
        reason = makes(rules, hint.makes) if hint.makes else _("It wins against every reply.")
        return _("Play {move}. {reason}").format(move=hint.move, reason=reason)
    if result is ProvenResult.LOSS:
        reason = _("It loses, but I find nothing better.")
    elif hint.win and hint.win.type is WinType.FIVE:
        reason = _("It blocks the line.")
    elif not hint.verdict.holds:
        reason = _("The game looks lost to me, but this may hold out longest.")
    elif result is ProvenResult.DRAW:
        reason = _("With best play from there, it is a draw.")
    elif hint.win:
        reason = _("After it, I find no forced win for {name}.").format(name=name)
    else:
        reason = makes(rules, hint.makes) if hint.makes else _("It looks the most promising to me.")
    return _("I would play {move}. {reason}").format(move=hint.move, reason=reason)


def _pick_guide(contest: Contest) -> str:
    if Pick.MORE in contest.choices:
        return _("Pick a colour, or add two stones and pass the pick. White moves next.")
    if Pick.TEN in contest.choices:
        return _("Keep Black and play move 5, swap to White, or offer ten fifth moves.")
    if offers_due(contest.actions):
        return _("Keep Black, or swap to White. Fifth moves that Black must offer: {count}.")
    if not contest.opening.is_for_renju:
        return _("Pick the colour that you prefer. White moves next.")
    if contest.actor is Colour.BLACK:
        return _("Keep Black and play move {number}, or swap to White.")
    return _("Keep White and play move {number}, or swap to Black.")
