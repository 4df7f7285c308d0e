"""Trains the network on the engine's self-play games. See docs/training.md."""
