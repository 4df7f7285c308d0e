cimport cython


@cython.final
cdef class Parameters:
    cdef public int aspiration_window, futility_base, futility_by_depth
    cdef public int futility_trust, cutoff_trust
    cdef public int moves_base, moves_by_depth, moves_by_square, gap_base, gap_by_depth
    cdef public int reduction_by_count, reduction_by_gap, reduction_in_pv
    cdef public int reduction_of_block, reduction_of_delay, reduction_at_root
    cdef public int counter_move_bonus, follow_up_bonus
    cdef public int history_reward, history_penalty, history_rate
    cdef public int correction_weight, correction_rate
