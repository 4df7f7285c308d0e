"""Matches between two engines that speak the Gomocup protocol."""
