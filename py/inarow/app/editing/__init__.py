"""Changing a study, and deleting any document, in ways that can be undone."""
