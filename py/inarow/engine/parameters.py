"""The numbers that shape the search. `tools.arena.spsa` tunes them together."""


class Parameters:
    """Depth is in quarters of a ply, and a policy gap is how far a logit is below the highest."""

    def __init__(self) -> None:
        self.aspiration_window = 95

        # The futility margin is a score, which grows with each unit of depth.
        self.futility_base = 89
        self.futility_by_depth = 31

        # A score above beta rests on little search. So many 64ths of the excess are trusted.
        self.futility_trust = 29
        self.cutoff_trust = 30

        # Late move pruning tries so many 16ths of a move, and none with a larger policy gap.
        self.moves_base = 33
        self.moves_by_depth = 69  # This is for 16 units of depth.
        self.moves_by_square = 13  # This is for 64 units of the square of the depth.
        self.gap_base = 62
        self.gap_by_depth = 113  # This is for 16 units of depth.

        # Late move reductions are in 16ths of a unit of depth.
        self.reduction_by_count = 162  # This is for 1024 units of a product of logarithms.
        self.reduction_by_gap = 93  # This is for 64 units of the policy gap.
        self.reduction_in_pv = -36
        self.reduction_of_block = 34
        self.reduction_of_delay = 84
        self.reduction_at_root = 64  # The root reduces by so many 64ths of the usual amount.

        # These are added to a move's policy logit. A history score lies between the two limits.
        self.counter_move_bonus = 36
        self.follow_up_bonus = 24
        self.history_reward = 43
        self.history_penalty = -119
        self.history_rate = 57

        # The static evaluation is corrected by so many 64ths of its recent errors.
        self.correction_weight = 18
        self.correction_rate = 41
