from inarow.engine cimport shapes
