cimport cython

from inarow.engine cimport position as board
from inarow.engine.position cimport Position

cdef int _COMBINATION_BITS


@cython.final
cdef class Changes:
    cdef Position _position
    cdef int[::1] cells, _seen, _log
    cdef long long[::1] _move_ids
    cdef int _free, _log_length

    @cython.locals(shared=cython.int)
    cdef int collect(self) noexcept
    @cython.locals(now=cython.int)
    cdef inline int _compare(self, int start, int count) noexcept
