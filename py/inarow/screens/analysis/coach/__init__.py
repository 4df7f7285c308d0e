"""The coach's panel: the story of a game, its key moments, and a second try at each."""
