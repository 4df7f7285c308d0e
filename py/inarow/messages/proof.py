"""A forced win, in a form that the referee alone can check."""

from collections.abc import Mapping

from inarow.game import Point


class Proof:
    """The attacker plays `move`. If that is not a five, every reply loses.

    A reply in `replies` loses to the proof given there. Any other, a pass included, is a foul or
    loses to the `threat`. Proofs share their branches, so the whole is small even where the tree
    would be large.
    """

    __slots__ = ("foul", "move", "only_fours", "only_threats", "plies", "replies", "threat")

    def __init__(
        self,
        move: Point,
        threat: "Proof | None" = None,
        replies: Mapping[Point, "Proof"] | None = None,
        foul: Point | None = None,
    ) -> None:
        self.move = move
        self.threat = threat
        self.replies = replies or {}
        self.foul = foul
        """If there are no `replies`, Black could stop the threat only by this foul."""
        self.plies: int = 1
        """The win takes at most this many plies, up to and including the five."""
        self.only_fours: bool = True
        self.only_threats: bool = True
        """Whether no move is quiet: each threatens a five, or a win by fours."""
        if threat:
            answers = [threat, *self.replies.values()]
            self.plies = 2 + max(answer.plies for answer in answers)
            self.only_fours = threat.plies == 1 and all(answer.only_fours for answer in answers)
            self.only_threats = threat.only_fours and all(answer.only_threats for answer in answers)

    def line(self) -> list[Point]:
        """Return the win against the longest defence, up to the five or the foul that ends it."""
        proof, line = self, [self.move]
        while proof.replies:
            reply, proof = max(proof.replies.items(), key=lambda branch: branch[1].plies)
            line += [reply, proof.move]
        return [*line, proof.foul] if proof.foul else line
