"""A solution to each step of the path in Bots. The page shows these files as they are."""
