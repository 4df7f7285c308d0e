cimport cython

from inarow.engine cimport position as board
from inarow.engine.changes cimport Changes
from inarow.engine.position cimport Position

cdef int WIDTH, HIDDEN, SECOND, RECENT, _MAX_EMBEDDING, _MAX_ACTIVATION, _MAX_EVAL
cdef int _ACTIVATION_BITS, _ACTIVATION_ONE, _WEIGHT_BITS, _VALUE_SHIFT, _SUM_SHIFT
cdef int _OFFSETS, _ZERO_OFFSET, _TILES_PER_ROW, _BASE_PRIORITY


@cython.final
cdef class Network:
    cdef Position _position
    cdef Changes _changes
    cdef signed char[::1] _embedding_table
    cdef short[::1] _shape_logits, _distance_logits, _hidden_weights, _hidden_bias, _value_head
    cdef short[::1] _second_weights, _second_bias, _policy_head, _policy_bias
    cdef int _value_bias, _own_shift, _their_shift, _combinations
    cdef int[::1] _tile_of, _windows, _from_recent, _cell_logits, _totals
    cdef short[::1] _embeddings, _tiles, _pooled, _hidden, _query
    cdef unsigned short[::1] _sums, _combination_of
    cdef long long _hash

    @cython.locals(total=cython.int)
    cpdef int evaluate(self) noexcept
    @cython.locals(total=cython.int)
    cpdef void prepare_policy(self) noexcept
    cpdef int policy_logit(self, int cell) noexcept
    @cython.locals(highest=cython.int)
    cdef int rank(self, int[::1] moves, int start, int end) noexcept
    @cython.locals(dot=cython.int)
    cdef inline int _logit(self, int cell) noexcept
    cdef inline void _activate(self, int first, int count) noexcept
    @cython.locals(total=cython.int)
    cdef void _refresh(self) noexcept
    @cython.locals(now=cython.short, change=cython.short, own=cython.int, theirs=cython.int)
    cdef inline void _update_cell(self, int cell) noexcept
    @cython.locals(total=cython.short)
    cdef void _pool(self) noexcept
