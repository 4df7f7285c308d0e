cimport cython

from inarow.engine cimport shapes, threats

ctypedef unsigned long long bits

cdef int FREE, OFF_BOARD
cdef int COLUMN_BITS, STRIDE, COLUMN_MASK, CELL_BITS, CELL_MASK, CELL_COUNT
cdef int _WHITE_SLOT, _SLOT_COUNT, _TURN_KEY
cdef int KEY_BITS, KEY_MASK, SHAPE_MASK, _BOTH_SHAPES_MASK, _EACH_SHAPE_FIVE, _EACH_SHAPE_ONE
cdef int _THREAT_BITS, _THREAT_MASK, _BEFORE_SHIFT, _AFTER_THREATS_SHIFT, _ENTRIES_A_CELL
cdef int _LINES_PER_DIRECTION, _VIEW_MASK, _AFTER_SHIFT, _SURROUNDINGS_MASK, _LAST_BIT
cdef int _PATTERN_REACH, _DIRECTION_BITS, _HALF_BITS, _HALF_MASK


@cython.final
cdef class Position:
    cdef readonly object rules
    cdef readonly bint renju, caro
    cdef readonly int turn, area, free, reach
    cdef readonly long long hash, nodes
    cdef public long long node_limit
    cdef readonly int[::1] cells, steps
    cdef readonly unsigned short[::1] board
    cdef readonly unsigned int[::1] keys
    cdef int[::1] fours, four_count

    cdef unsigned int[::1] _before, _after
    cdef unsigned short[::1] _combination_of
    cdef unsigned char[::1] _shapes, _threats, _counted_threats
    cdef int[::1] _making, _blocking
    cdef long long[::1] _zobrist_keys
    cdef int _per_colour

    cdef bits[::1] _lines
    cdef unsigned short[::1] _place_in_fours
    cdef unsigned int[::1] logged_keys, _logged_lines
    cdef int[::1] logged_cells, earlier_entries, latest_entries, log_lengths
    cdef int[::1] _threat_log, _threat_log_lengths, _counts, _played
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
    cdef bint has_two(self, unsigned int keys) noexcept
    cdef int list_candidates(self, int[::1] into, int top) noexcept
    cpdef int shape(self, int colour, int cell, int direction) noexcept
    cpdef int threat(self, int colour, int cell) noexcept
    cpdef int count(self, int colour, int threat) noexcept
    cdef int find(self, int colour, int threat) noexcept
    cpdef int five(self, int colour) noexcept
    @cython.locals(stone=bits)
    cdef int threat_if_blocked(self, int colour, int cell, int direction, int distance) noexcept
    cpdef int far_block(self, int five) noexcept
    cpdef int end_of_run(self, int cell, int step, int colour) noexcept
    cpdef int open_threes(self, int colour, int cell) noexcept
    cpdef bint is_foul(self, int colour, int cell) noexcept

    cdef bint _opens_four(self, int cell, int direction, int sense) noexcept
    cdef inline int _key(self, int colour, int cell) noexcept
    cdef inline int _combination(self, int colour, int cell) noexcept
    cdef void _clear(self) noexcept
    cdef void _place(self, int cell, int colour) noexcept
    @cython.locals(count=cython.int, is_near=bint)
    cdef inline void _log_changes(self, int cell) noexcept
    cdef inline unsigned int _log(
        self, int entry, int cell, int direction, bits line, int place
    ) noexcept
    @cython.locals(surroundings=cython.uint, before=cython.uint, after=cython.uint)
    cdef inline int logged_view(self, long entry) noexcept
    cdef inline int logged_direction(self, long entry) noexcept
    cdef inline unsigned int _surroundings(self, bits line, int place) noexcept
    @cython.locals(count=cython.int)
    cdef inline void _apply_changes(self) noexcept
    cdef void _lift(self, int cell, int colour) noexcept
    cdef inline void _flip(self, int cell, bits content) noexcept
    cdef inline int _line_of(self, int cell, int direction) noexcept
    cdef inline int _place_on_line(self, int cell, int direction) noexcept
    @cython.locals(view=cython.uint, indices=cython.uint, both=cython.uint)
    cdef inline unsigned int _flips_at(self, int cell, int direction, bits line, int place) noexcept
    cdef inline int _counted(self, unsigned int keys) noexcept
    cdef inline void _recount(self, int cell, int before, int after) noexcept
    cdef inline void _recount_slot(self, int slot, int was, int now) noexcept
