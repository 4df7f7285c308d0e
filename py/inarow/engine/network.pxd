cimport cython

from inarow.engine.position cimport Position

cdef int WIDTH, HIDDEN, RECENT, _STRONGEST_TRAIT, _CEILING, _BEST_STANDING


@cython.final
cdef class Network:
    cdef Position _position
    cdef signed char[::1] _weights
    cdef short[::1] _appeals, _nearness, _hidden_weights, _hidden_bias, _worth
    cdef short[::1] _wanted_weights, _wanted_bias
    cdef int _own, _theirs, _shift
    cdef int[::1] _seen, _changed, _tile_of, _squares, _from_recent
    cdef short[::1] _traits, _tiles, _summary, _hidden, _wanted
    cdef unsigned short[::1] _sums
    cdef long long _hash

    @cython.locals(total=cython.int)
    cpdef int evaluate(self) noexcept
    @cython.locals(total=cython.int)
    cpdef void consider_moves(self) noexcept
    @cython.locals(match=cython.int)
    cpdef int appeal(self, int cell) noexcept
    @cython.locals(total=cython.int, now=cython.int, changes=cython.int)
    cdef void _catch_up(self) noexcept
    @cython.locals(now=cython.short, change=cython.short)
    cdef inline void _update_cell(self, int index) noexcept
    @cython.locals(total=cython.short)
    cdef void _summarise(self) noexcept
