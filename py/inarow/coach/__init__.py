"""Finds threats, hints and key moments, as data. What it calls a win or a loss, it has proven."""
