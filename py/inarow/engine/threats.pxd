from inarow.engine cimport shapes

cdef int NONE, FOUL, PAIR, THREE, DOUBLE_THREE, FOUR, FOUR_PLUS, FOUR_THREE, OPEN_FOUR, FIVE
cdef int SHAPE_BITS, KEY_BITS
