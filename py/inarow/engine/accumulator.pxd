cimport cython

from inarow.engine cimport board, threats
from inarow.engine.board cimport Position

cdef int WIDTH, LINE_WIDTH, _ROW_SIZE, _MAX_EMBEDDING, _FRAMES


@cython.final
cdef class Accumulator:
    cdef Position _position
    cdef short[::1] _embedding_table, _shape_logits, _least, _edge_table, _line_table
    cdef short[::1] _pattern_table, _pattern_sums
    cdef short[::1] embeddings, _line_embeddings, shape_logits, sums
    cdef unsigned short[::1] _combination_of, _pattern_of, _pattern_rows
    cdef int[::1] shape_pairs, _tile_of, lines_of, _edges_of
    cdef long long[::1] _move_ids
    cdef int _own_shift, _their_shift, _combinations
    cdef int _own_views, _their_views, _pattern_count, _pattern_step
    cdef long first_line, frame_size, frame

    @cython.locals(free=cython.int)
    cdef void refresh(self) noexcept
    cdef inline long _frame(self, int free) noexcept
    cdef inline void _apply(self, int free) noexcept
    @cython.locals(
        now=cython.short,
        least=cython.short,
        most=cython.short,
        own=cython.long,
        theirs=cython.long,
        earlier=cython.long,
        pair=cython.long,
        cell=cython.long,
        edge=cython.long,
        is_candidate=cython.long,
    )
    cdef inline void _add_entry(self, long entry, long frame) noexcept
    @cython.locals(
        now=cython.short,
        view=cython.long,
        at=cython.long,
        own=cython.long,
        theirs=cython.long,
        old_own=cython.long,
        old_theirs=cython.long,
    )
    cdef inline void _add_patterns(self, long entry, long earlier) noexcept
