cimport cython

cdef int UPPER, LOWER, EXACT, THREATENED, NO_FOURS, _FLAG_BITS, _EVAL_BITS, _EVAL_MASK
cdef int _BOUND_MASK, _GENERATION_SHIFT, _GENERATION_MASK, _DEPTH_SHIFT, _DEPTH_MASK
cdef int _MOVE_SHIFT, _MOVE_MASK, _SCORE_SHIFT, _SCORE_OFFSET, _BUCKET_WORDS


@cython.final
cdef class TranspositionTable:
    cdef long long[::1] _words, _evals
    cdef int _mask, _eval_mask, _generation
    cdef long long _root

    cdef long long probe(self, long long key) noexcept
    @cython.locals(entry=cython.longlong, outranked=bint)
    cdef void store(self, long long key, int depth, int bound, int score, int move) noexcept
    cdef int probe_eval(self, long long key) noexcept
    cdef void store_eval(self, long long key, int score, int flags) noexcept
    cdef int eval_score(self, int packed) noexcept
    cdef int bound(self, long long entry) noexcept
    cdef int depth(self, long long entry) noexcept
    cdef int move(self, long long entry) noexcept
    cdef int score(self, long long entry) noexcept
