cimport cython

from inarow.engine cimport board, move_lists, threats
from inarow.engine.board cimport Position
from inarow.engine.network cimport Network
from inarow.engine.solving cimport vcf
from inarow.engine.solving.vct cimport VctSearch

cdef int _INFINITY, _UNIT, _NUMBER_BITS, _NUMBER_MASK, _DISPROOF_SHIFT, _PROOF_SHIFT
cdef int _FOUR_COST, _MAX_GAP, _USUAL_DIFFICULTY, _DOUBLING_SCORE, _EASIEST_SCORE, _MOST_DOUBLINGS


@cython.final
cdef class DfpnSearch:
    cdef Position _position
    cdef VctSearch _vct
    cdef Network _black, _white
    cdef int _attacker, _least_threat, _mask
    cdef bint _trusts_evaluation
    cdef long long[::1] _table
    cdef int[::1] _proof, _disproof

    cpdef int winning_move(self) noexcept
    cdef long long _visit(self, int proof_limit, int disproof_limit, int ply) noexcept
    @cython.locals(best=cython.int, proof=cython.int, second=cython.int, disproof=cython.int)
    cdef long long _expand(self, int start, int proof_limit, int disproof_limit, int ply) noexcept
    @cython.locals(
        attacking=bint, has_choice=bint, highest=cython.int, difficulty=cython.int, score=cython.int
    )
    cdef void _initialise_children(self, int start) noexcept
    @cython.locals(cost=cython.int)
    cdef int _attack_cost(self, int cell, int policy_gap) noexcept
    cdef Network _network(self)
    cdef void _update_child(self, int index, long long numbers) noexcept
    cdef long long _probe(self, long long key) noexcept


cdef int _difficulty(int score) noexcept
cdef long long _pack(long long proof, long long disproof, int cell) noexcept
cdef int _proof_of(long long numbers) noexcept
cdef int _disproof_of(long long numbers) noexcept
