"""Request in, reply out: everything that may take longer than a frame."""
