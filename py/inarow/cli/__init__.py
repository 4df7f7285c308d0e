"""The `inarow` and `pbrain-inarow` commands."""
