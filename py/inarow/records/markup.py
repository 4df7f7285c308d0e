"""Escapes text for HTML or SVG. The standard `html` module would add 37 kB to the page."""


def escape(text: str) -> str:
    """Escape text for an element's content. The result is not safe in an attribute."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
