cimport cython

from inarow.engine cimport position as board
from inarow.engine.position cimport Position


@cython.final
cdef class Changes:
    cdef Position _position
    cdef int[::1] cells, _log
    cdef unsigned int[::1] _seen
    cdef long long[::1] _move_ids
    cdef int _free, _log_length

    @cython.locals(shared=cython.int)
    cdef int collect(self) noexcept
    cdef inline int _compare(self, int start, int count) noexcept
