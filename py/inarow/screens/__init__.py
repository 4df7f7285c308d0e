"""A folder for each screen, with its state, actions, view, words, panel, markup and styles."""
