cimport cython

from inarow.engine cimport move_lists, threats, transpositions
from inarow.engine.board cimport Position
from inarow.engine.heuristics cimport CorrectionHistory, MoveHistory
from inarow.engine.move_lists cimport Moves
from inarow.engine.network cimport Network
from inarow.engine.parameters cimport Parameters
from inarow.engine.solving.vcf cimport VcfSearch
from inarow.engine.transpositions cimport TranspositionTable

cdef int WIN, DECIDED, ONE_PLY, _ANY_DEPTH, _UNKNOWN, _REDUCTION_BITS


@cython.final
cdef class Search:
    cdef Position _position
    cdef TranspositionTable _table
    cdef Moves _moves
    cdef Parameters _parameters
    cdef MoveHistory _history
    cdef CorrectionHistory _corrections
    cdef VcfSearch _vcf
    cdef int _fours_limit
    cdef bint _exhaustive
    cdef int[::1] _logs
    cdef Network _black, _white

    cpdef int score(self, int cell, int depth, int alpha, int beta) noexcept
    cpdef int static_eval(self) noexcept
    cpdef int root_reduction(self, int depth, int move_count, int policy_gap) noexcept
    cpdef list principal_variation(self, int cell, int longest)
    cdef int _after(self, int cell, int depth, int alpha, int beta, int ply) noexcept
    @cython.locals(enough=bint, key=cython.longlong)
    cdef int _recall(self, int cell, int depth, int alpha, int beta, int ply) noexcept
    cdef int _search(self, int depth, int alpha, int beta, int ply) noexcept
    cdef bint _is_quiescent(self, int depth, int threatened) noexcept
    @cython.locals(is_far_above=bint)
    cdef bint _is_futile(self, int static_eval, int depth, int alpha, int beta) noexcept
    cdef int _futile_score(self, int static_eval, int beta) noexcept
    cdef int _list_moves(self, int open_four) noexcept
    @cython.locals(best=cython.int, move_count=cython.int, may_prune=bint)
    cdef int _try_moves(self, int open_four, int depth, int alpha, int beta, int ply) noexcept
    cdef int _store(self, int best, int best_cell, int depth, int alpha, int beta, int ply) noexcept
    cdef int _move_limit(self, int depth) noexcept
    @cython.locals(is_four=bint)
    cdef int _extension(self, int cell) noexcept
    cdef int _reduction(self, int depth, int move_count, int policy_gap) noexcept
    @cython.locals(more=cython.int)
    cdef int _adjustment(self, int cell, int open_four, int window) noexcept
    @cython.locals(pv_node=bint, score=cython.int)
    cdef int _try_late_move(
        self, int cell, int depth, int reduction, int alpha, int beta, int ply
    ) noexcept
    @cython.locals(two_fives=bint)
    cdef int _block_five(self, int depth, int alpha, int beta, int ply) noexcept
    cdef bint _has_fork(self) noexcept
    cdef int _quiescence(self, int beta, int ply, int flags) noexcept
    @cython.locals(is_above=bint)
    cdef void _learn_error(self, int score, int depth, int bound) noexcept
    cdef int _cached_eval(self, int flags) noexcept
    cdef Network _network(self)
    cdef int _to_table(self, int score, int ply) noexcept
    cdef int _from_table(self, int score, int ply) noexcept


cdef int _bound(int score, int alpha, int beta) noexcept
