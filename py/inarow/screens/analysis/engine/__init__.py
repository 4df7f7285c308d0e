"""The engine's panel: the best lines, forced wins and the defence map."""
