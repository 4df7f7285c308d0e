"""Players that people write in Python: how one is run, asked for moves, tried out and shared."""
