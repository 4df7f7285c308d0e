cimport cython

from inarow.engine cimport board, threats, transpositions
from inarow.engine.board cimport Position
from inarow.engine.move_lists cimport Moves
from inarow.engine.transpositions cimport TranspositionTable

cdef int MAX_FOURS


@cython.final
cdef class VcfSearch:
    cdef Position _position
    cdef Moves _moves
    cdef TranspositionTable _failures
    cdef bint _thorough
    cdef readonly int[::1] line
    cdef readonly int length

    cpdef int quick(self, int limit) noexcept
    cpdef int thorough(self, int limit, TranspositionTable failures) noexcept
    cdef int _attack(self, int made, int limit, int last) noexcept
    @cython.locals(any_four=bint)
    cdef int _try_fours(self, int made, int limit, int last) noexcept
    cdef int _make_four(self, int cell, int made, int limit) noexcept
    cdef int _defend(self, int made, int limit, int last) noexcept
    cdef int _block(self, int cell, int made, int limit, int last) noexcept
    cdef bint _in_line(self, int one, int other) noexcept
