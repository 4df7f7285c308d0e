"""Reads games as people type or paste them."""
