"""Makes the puzzle book from the engine's own games."""
