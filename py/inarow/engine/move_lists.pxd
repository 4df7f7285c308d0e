cimport cython

from inarow.engine cimport board, shapes, threats
from inarow.engine.board cimport Position
from inarow.engine.heuristics cimport MoveHistory
from inarow.engine.network cimport Network

cdef int MAX_PLY


@cython.final
cdef class Moves:
    cdef Position _position
    cdef int[::1] _entries
    cdef int top

    cdef void add(self, int cell, int bonus) noexcept
    cdef void add_useful(self) noexcept
    cdef void add_candidates(self) noexcept
    cdef int rank(self, int start, Network network) noexcept
    @cython.locals(bonus=cython.int, highest=cython.int)
    cdef int add_history(self, int start, MoveHistory history) noexcept
    cdef int cell(self, int index) noexcept
    cdef int priority(self, int index) noexcept
    cdef void add_threats(self, int least) noexcept
    cdef void add_making(self, int least) noexcept
    cdef void add_blocks(self, int open_four) noexcept
    cdef int pick(self, int index) noexcept
    cdef void _add_block(self, int cell) noexcept
