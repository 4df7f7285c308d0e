"""The screens for looking at a game: Review, Analyse and the explorer."""
