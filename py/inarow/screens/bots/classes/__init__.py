"""The teacher's side of Bots: an assignment, the bots handed in, their checks and a tournament."""
