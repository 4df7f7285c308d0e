"""The state, and the immutable values that it is made of."""
