cimport cython

from inarow.engine cimport position as board
from inarow.engine.position cimport Position

cdef int WIDTH, _MAX_EMBEDDING, _MAX_POOLED, _TILE_SIDE, _FRAMES


@cython.final
cdef class Accumulator:
    cdef Position _position
    cdef signed char[::1] _embedding_table
    cdef short[::1] _shape_logits, embeddings, shape_logits, pooled
    cdef unsigned short[::1] _combination_of, _frames
    cdef int[::1] _tile_of, _windows
    cdef long long[::1] _move_ids
    cdef int _own_shift, _their_shift, _combinations, _row_size, _frame_size

    @cython.locals(free=cython.int)
    cdef void refresh(self) noexcept
    cdef inline long _frame(self, int free) noexcept
    cdef inline void _apply(self, int free) noexcept
    @cython.locals(now=cython.short, change=cython.short, own=cython.long, theirs=cython.long)
    cdef inline void _add_entry(self, long entry, long frame) noexcept
    @cython.locals(total=cython.short)
    cdef inline void _pool(self, long frame) noexcept
