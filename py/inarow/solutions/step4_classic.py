"""Step 4: win, block, centre, corner, side. These are Classic's rules."""

from inarow.api import Game, Point, threats

CENTRE = ["b2"]
CORNERS = ["a3", "c3", "a1", "c1"]
SIDES = ["b3", "a2", "c2", "b1"]


def move(game: Game) -> Point | str:
    # A threat's answer is the point that would complete its line.
    for colour in (game.turn, game.turn.other):
        for threat in threats(game):
            if threat.colour == colour:
                return threat.answers[0]

    free = [str(point) for point in game.legal_points()]
    choices = [name for name in CENTRE + CORNERS + SIDES if name in free]
    return choices[0]
