"""What the screen should say and show for a state, as plain data."""
