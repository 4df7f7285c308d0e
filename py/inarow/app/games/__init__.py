"""What the screens that deal with games share."""
