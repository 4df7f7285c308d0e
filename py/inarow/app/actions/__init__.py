"""What can happen. An action takes a state, and gives the next."""
