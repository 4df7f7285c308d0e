"""Tic-tac-toe, Gomoku and Renju. See docs/architecture.md for a map of the package."""

__version__ = "0.1.0"
