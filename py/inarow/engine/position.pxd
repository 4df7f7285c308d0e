cimport cython

from inarow.engine cimport shapes, threats

ctypedef unsigned long long bits

cdef int FREE, OFF_BOARD
cdef int COLUMN_BITS, STRIDE, COLUMN_MASK, CELL_BITS, CELL_MASK, CELL_COUNT
cdef int _WHITE_SLOT, _SLOT_BITS, _SLOT_COUNT, _SLOT_MASK, _TURN_KEY
cdef int _SHAPE_MASK, _EACH_SHAPE_FIVE, _EACH_SHAPE_TOP_BIT, _THREAT_BITS
cdef int _LINES_PER_DIRECTION, _VIEW_MASK, _AFTER_SHIFT


@cython.final
cdef class Position:
    cdef readonly object rules
    cdef readonly bint renju, caro
    cdef readonly int turn, area, free, reach
    cdef readonly long long hash, nodes
    cdef public long long node_limit
    cdef readonly int[::1] cells, steps
    cdef readonly unsigned short[::1] board, combinations
    cdef int[::1] fours, four_count

    cdef unsigned short[::1] _before, _after, _shapes, _combination_of, _threats
    cdef int[::1] _making, _blocking
    cdef long long[::1] _zobrist_keys
    cdef int _per_colour

    cdef bits[::1] _lines
    cdef unsigned short[::1] _keys, _place_in_fours
    cdef int[::1] log, log_lengths, _counts, _played
    cdef long long[::1] move_ids
    cdef long long _last_move_id

    cpdef void play(self, int cell) noexcept
    cpdef void undo(self, int cell) noexcept
    cpdef void pass_turn(self) noexcept
    cdef long long hash_after(self, int cell) noexcept
    cpdef bint spent(self) noexcept
    cpdef int recent(self, int ago) noexcept
    cpdef int ordering_score(self, int cell) noexcept
    cpdef bint is_candidate(self, int cell) noexcept
    cdef int list_candidates(self, int[::1] into, int top) noexcept
    cpdef int shape(self, int colour, int cell, int direction) noexcept
    cpdef int threat(self, int colour, int cell) noexcept
    cdef int count(self, int colour, int threat) noexcept
    cdef int find(self, int colour, int threat) noexcept
    cpdef int five(self, int colour) noexcept
    @cython.locals(stone=bits)
    cdef int threat_if_blocked(self, int colour, int cell, int direction, int distance) noexcept
    cpdef int far_block(self, int five) noexcept
    cpdef int end_of_run(self, int cell, int step, int colour) noexcept
    cpdef int open_threes(self, int colour, int cell) noexcept
    cpdef bint is_foul(self, int colour, int cell) noexcept

    cdef bint _opens_four(self, int cell, int direction, int sense) noexcept
    cdef void _clear(self) noexcept
    cdef void _place(self, int cell, int colour) noexcept
    cdef void _lift(self, int cell, int colour) noexcept
    cdef inline void _flip(self, int cell, bits content) noexcept
    cdef inline int _line_of(self, int cell, int direction) noexcept
    cdef inline int _place_on_line(self, int cell, int direction) noexcept
    @cython.locals(view=cython.uint)
    cdef inline int _look_up(self, int colour, bits line, int place) noexcept
    cdef inline int _reshaped(self, int slot, int direction, int shape) noexcept
    cdef inline int _note(self, int count, int slot, int key) noexcept
    cdef void _toggle(self, int first, int end) noexcept
    cdef inline void _set(self, int slot, int key) noexcept
    cdef void _recount(self, int slot, int was, int now) noexcept
