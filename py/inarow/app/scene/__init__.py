"""What a screen shows, as data: the board with its marks, the status line and the buttons."""
