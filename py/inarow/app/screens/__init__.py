"""A package for each screen, with its state, its actions and its view. `table` lists them."""
