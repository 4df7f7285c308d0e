cimport cython

from inarow.engine cimport fours as vcf
from inarow.engine cimport moves as lists
from inarow.engine.forcing cimport Forcing
from inarow.engine.network cimport Network
from inarow.engine.position cimport Position

cdef int _NEVER, _STEP


@cython.final
cdef class ProofNumbers:
    cdef Position _position
    cdef Forcing _forcing
    cdef Network _network
    cdef int _attacker, _mask
    cdef long long[::1] _known
    cdef int[::1] _to_succeed, _to_fail

    cpdef int winning_move(self) noexcept
    cpdef bint wins_by(self, int cell) noexcept
    cdef long long _visit(self, int succeed_limit, int fail_limit, int ply) noexcept
    @cython.locals(best=cython.int, succeed=cython.int, second=cython.int, fail=cython.int)
    cdef long long _work(self, int start, int succeed_limit, int fail_limit, int ply) noexcept
    @cython.locals(attacking=bint)
    cdef void _price(self, int start) noexcept
    cdef void _note(self, int index, long long numbers) noexcept
    cdef long long _look_up(self, long long key) noexcept


cdef long long _pack(long long succeed, long long fail, int cell) noexcept
