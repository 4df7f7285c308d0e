"""The atlas of openings, which the explorer shows and a review refers to."""
