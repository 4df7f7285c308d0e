"""Facts into sentences. Every word that a player reads comes through `catalogue`."""
