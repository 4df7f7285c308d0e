cimport cython

from inarow.engine cimport board
from inarow.engine.board cimport Position
from inarow.engine.parameters cimport Parameters

cdef int _PRECISION, _PRECISION_BITS, _MAX_ERROR


@cython.final
cdef class MoveHistory:
    cdef Position _position
    cdef Parameters _parameters
    cdef int[::1] _scores, _counter_moves, _follow_ups

    cdef int counter_move(self) noexcept
    cdef int follow_up(self) noexcept
    @cython.locals(total=cython.int)
    cdef int bonus(self, int cell, int counter_move, int follow_up) noexcept
    cdef inline int _slot(self, int cell) noexcept
    cdef void reward(self, int cell, int depth) noexcept
    cdef void penalise(self, int cell, int depth) noexcept
    cdef void _move_towards(self, int cell, int target, int depth) noexcept


@cython.final
cdef class CorrectionHistory:
    cdef Position _position
    cdef Parameters _parameters
    cdef int[::1] _by_last, _by_earlier

    cdef int correction(self) noexcept
    cdef int correction_after(self, int cell) noexcept
    cdef void learn(self, int error, int depth) noexcept
    cdef inline int _correction(self, int turn, int last, int earlier) noexcept
