cimport cython

from inarow.engine cimport board, move_lists, shapes, threats, transpositions
from inarow.engine.board cimport Position
from inarow.engine.move_lists cimport Moves
from inarow.engine.solving cimport vcf
from inarow.engine.solving.vcf cimport VcfSearch
from inarow.engine.transpositions cimport TranspositionTable

cdef int _THREAT_FOURS, _BLOCK_FIRST, _NEARBY_SCORE


@cython.final
cdef class VctSearch:
    cdef Position _position
    cdef TranspositionTable _table, _failed_fours
    cdef Moves moves
    cdef VcfSearch vcf
    cdef int[::1] _threat, _listed
    cdef int _threat_length, _listing

    cpdef int winning_move(self, int depth) noexcept
    @cython.locals(found=bint)
    cdef bint _find_threat(self) noexcept
    cdef bint list_threats(self, int least_threat) noexcept
    @cython.locals(in_check=bint)
    cdef bint list_replies(self) noexcept
    cdef int _attack(self, int depth, int ply) noexcept
    @cython.locals(in_check=bint, quiet=bint)
    cdef int _try_threats(self, int depth, int ply) noexcept
    cdef bint _forces(self, int cell, int depth, int ply) noexcept
    cdef bint _all_replies_lose(self, int depth, int ply) noexcept
    cdef void _list_relevant_replies(self) noexcept
    @cython.locals(two_fives=bint)
    cdef void _walk_threat(self, int made) noexcept
    cdef void _list_blocks(self, int five, int made) noexcept
    cdef void _list_along_five(self, int five) noexcept
    cdef void _list_nearby(self) noexcept
    cdef void _list(self, int cell, int bonus) noexcept
