"""The explorer's panel: the games of a collection that reach the position, and their moves."""
