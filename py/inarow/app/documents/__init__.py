"""What a person makes and keeps, as immutable values: games, studies and the profile."""
