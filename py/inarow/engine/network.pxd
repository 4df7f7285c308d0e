cimport cython

from inarow.engine cimport board
from inarow.engine.accumulator cimport Accumulator
from inarow.engine.board cimport Position
from inarow.engine.pooling cimport Pooling

cdef int WIDTH, LINE_WIDTH, POOLED, HIDDEN, SECOND, RECENT, _MAX_ACTIVATION, _MAX_EVAL
cdef int _ACTIVATION_BITS, _ACTIVATION_ONE, _WEIGHT_BITS, _VALUE_SHIFT
cdef int _OFFSETS, _ZERO_OFFSET, _BASE_PRIORITY


@cython.final
cdef class Network:
    cdef Position _position
    cdef Accumulator _accumulator
    cdef Pooling _pooling
    cdef short[::1] _line_queries, _distance_logits, _hidden_weights, _hidden_bias, _value_head
    cdef short[::1] _second_weights, _second_bias, _policy_head, _policy_bias
    cdef int _value_bias
    cdef int[::1] _from_recent
    cdef short[::1] _hidden, _second, _query, _logits
    cdef long long _move_id

    @cython.locals(total=cython.int)
    cpdef int evaluate(self) noexcept
    @cython.locals(total=cython.int)
    cpdef void prepare_policy(self) noexcept
    cpdef int policy_logit(self, int cell) noexcept
    @cython.locals(highest=cython.int, priority=cython.int)
    cdef int rank(self, int[::1] moves, int start, int end) noexcept
    @cython.locals(dot=cython.int, entry=cython.long, query=cython.long)
    cdef inline int _logit(self, long cell) noexcept
    @cython.locals(total=cython.int)
    cdef void _refresh(self) noexcept
