"""Teaches the network from the engine's own games. See docs/training.md."""
