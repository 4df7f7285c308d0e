cimport cython

from inarow.engine cimport position as board
from inarow.engine.changes cimport Changes
from inarow.engine.position cimport Position

cdef int WIDTH, HIDDEN, SECOND, RECENT, _MAX_EMBEDDING, _MAX_ACTIVATION, _MAX_EVAL
cdef int _ACTIVATION_BITS, _ACTIVATION_ONE, _WEIGHT_BITS, _VALUE_SHIFT, _SUM_SHIFT
cdef int _OFFSETS, _ZERO_OFFSET, _TILES_PER_ROW


@cython.final
cdef class Network:
    cdef Position _position
    cdef Changes _changes
    cdef signed char[::1] _embedding_table
    cdef short[::1] _shape_logits, _distance_logits, _hidden_weights, _hidden_bias, _value_head
    cdef short[::1] _second_weights, _second_bias, _policy_head, _policy_bias
    cdef int _value_bias, _own, _theirs, _shift
    cdef int[::1] _tile_of, _windows, _from_recent
    cdef short[::1] _embeddings, _tiles, _pooled, _hidden, _query
    cdef unsigned short[::1] _sums
    cdef long long _hash

    @cython.locals(total=cython.int)
    cpdef int evaluate(self) noexcept
    @cython.locals(total=cython.int)
    cpdef void prepare_policy(self) noexcept
    @cython.locals(dot=cython.int)
    cpdef int policy_logit(self, int cell) noexcept
    @cython.locals(total=cython.int)
    cdef void _refresh(self) noexcept
    @cython.locals(now=cython.short, change=cython.short)
    cdef inline void _update_cell(self, int cell) noexcept
    @cython.locals(total=cython.short)
    cdef void _pool(self) noexcept
