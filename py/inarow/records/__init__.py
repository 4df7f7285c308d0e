"""Games as text, in and out."""
