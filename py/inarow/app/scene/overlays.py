"""What can be laid over any screen's scene: fouls explained, threats, and a line being shown."""

from dataclasses import replace

from inarow.app.documents.profile import Settings
from inarow.app.scene.demo import Demo
from inarow.app.scene.marks import (
    Mark,
    MarkKind,
    foul_marks,
    line_marks,
    number_marks,
    threat_marks,
)
from inarow.app.scene.scene import Scene
from inarow.app.state import AnyState
from inarow.game import PASS, Colour, Game, Point, Rule
from inarow.game.threats import made_by
from inarow.messages.requests import FindThreats
from inarow.words import coaching, play
from inarow.words import rules as rule_words
from inarow.words import threats as threat_words
from inarow.words.captions import caption


def stepping(*, back: bool, forward: bool) -> dict[str, bool]:
    return {"first": back, "back": back, "forward": forward, "last": forward}


def with_demo(scene: Scene, demo: Demo | None) -> Scene:
    """The scene's own words stay until the player steps through the line."""
    if not demo:
        return scene
    steps = stepping(back=bool(demo.shown), forward=demo.shown != demo.line)
    if demo.step is not None:
        scene = replace(scene, status=coaching.line_so_far(demo.shown, len(demo.line)))
    marks = tuple(number_marks(demo.game, since=len(demo.start.moves)))
    if demo.shown and demo.step is not None:
        before, move = demo.start.extend(demo.shown[:-1]), demo.shown[-1]
        winner = demo.winner
        # A first move by the side that loses is the mistake, and no part of the win.
        is_mistake = len(demo.shown) == 1 and before.turn is not winner
        scene = replace(scene, remark=caption(before, move, None if is_mistake else winner))
        if (
            move is not PASS
            and not demo.game.outcome
            and (made := made_by(before, move, before.turn))
        ):
            marks = (*line_marks(made, good=made.colour is scene.own_colour), *marks)
    buttons = {**scene.buttons, **steps}
    return replace(scene, game=demo.game, marks=marks, to_place=None, buttons=buttons, threats=())


def with_refused_foul(scene: Scene, refused: tuple[Game, Point] | None) -> Scene:
    if not refused or refused[0] != scene.game or not (foul := scene.game.foul_at(refused[1])):
        return scene
    remark = rule_words.forbidden(str(refused[1]), foul.kind)
    return replace(scene, remark=remark, marks=(*scene.marks, *foul_marks(foul)))


def with_explanation(scene: Scene, moves_back: int = 1) -> Scene:
    """Say whatever the last moves would leave a player wondering at."""
    game = scene.game
    if game.outcome and game.outcome.foul:
        return replace(scene, remark=rule_words.lost_by_foul(game.outcome.foul.kind))
    if game.last_move is PASS:
        passed = play.both_passed() if game.outcome else play.passed(game.rules, game.turn.other)
        return replace(scene, remark=passed)
    for back in range(1, min(moves_back, len(game.moves)) + 1):
        if run := game.near_miss(back):
            return replace(scene, remark=rule_words.near_miss(run))
        if explained := _false_three(scene, len(game.moves) - back):
            return explained
    return scene


def with_false_three(scene: Scene, before: Game, point: Point) -> Scene | None:
    """If `point` looks like a double three but is legal, say which three is false, and why."""
    if not (three := before.false_three_at(point)):
        return None
    marks = (*scene.marks, Mark(MarkKind.FALSE_THREE, three.stones))
    return replace(scene, remark=threat_words.false_three(point, three), marks=marks)


def survey_request(settings: Settings, game: Game) -> FindThreats | None:
    results = settings.show_results and not game.rules.is_five_in_a_row
    return FindThreats(game) if (settings.show_threats or results) and not game.outcome else None


def with_survey(scene: Scene, state: AnyState) -> Scene:
    request = survey_request(state.settings, scene.game)
    if not request or not (survey := state.result_of(request)):
        return scene
    marks: list[Mark] = []
    texts: list[str] = []
    if state.settings.show_threats:
        for threat in survey.threats:
            drawn = list(threat_marks(threat, good=threat.colour is scene.own_colour))
            marks += drawn[-1:] if threat.at else drawn  # Every fork's lines would be a tangle.
            texts.append(threat_words.threat_text(scene.game.rules, threat))
        for point, three in survey.false_threes.items():
            marks.append(Mark(MarkKind.FALSE_THREE, three.stones))
            texts.append(threat_words.false_three(point, three))
    if state.settings.show_results:
        for point, result in survey.results.items():
            marks.append(Mark(MarkKind.LABEL, (point,), result, coaching.result_label(result)))
            texts.append(f"{point}: {coaching.result_label(result)}")
    return replace(scene, marks=(*marks, *scene.marks), threats=tuple(texts))


def _false_three(scene: Scene, index: int) -> Scene | None:
    game, move = scene.game, scene.game.moves[index]
    if game.rules.rule is not Rule.RENJU or game.colour_of(index) is Colour.WHITE or move is PASS:
        return None
    return None if game.outcome else with_false_three(scene, game.rewind(index), move)
