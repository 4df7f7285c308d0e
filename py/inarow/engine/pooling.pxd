cimport cython

from inarow.engine.accumulator cimport Accumulator

cdef int WIDTH, LINE_WIDTH, _LINES_A_VECTOR, _MAX_TOTAL
cdef int _BOARD_SUM, _WINDOW_MAXIMUM, _WINDOW_EXCESS, _LINE_MAXIMUM, _LINE_EXCESS


@cython.final
cdef class Pooling:
    cdef Accumulator _accumulator
    cdef int[::1] _windows
    cdef long _row_size
    cdef short[::1] _window_thresholds, _line_thresholds, _by_line, pooled

    cdef void refresh(self) noexcept
    @cython.locals(total=cython.short, tile=cython.long)
    cdef inline void _pool_board(self) noexcept
    @cython.locals(total=cython.short)
    cdef inline void _pool_windows(self) noexcept
    @cython.locals(total=cython.short, vector=cython.long, highest=cython.short, excess=cython.int)
    cdef inline void _pool_lines(self) noexcept
