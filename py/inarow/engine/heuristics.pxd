cimport cython

from inarow.engine cimport board
from inarow.engine.board cimport Position

cdef int SCORE_SHIFT, _MAX_SCORE, _MIN_SCORE


@cython.final
cdef class MoveHistory:
    cdef Position _position
    cdef int[::1] scores, _counter_moves

    cdef int counter_move(self) noexcept
    cdef inline int _slot(self, int cell) noexcept
    cdef void reward(self, int cell, int depth) noexcept
    cdef void penalise(self, int cell, int depth) noexcept
    cdef void _move_towards(self, int cell, int target, int depth) noexcept
