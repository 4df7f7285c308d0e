"""Our own links, and the puzzles that are made of them."""
