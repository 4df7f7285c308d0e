"""What every screen has around its board: notices, the text box and Share."""
