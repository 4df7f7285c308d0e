"""Text inside HTML or SVG. The library's `html` would add 37 kB of entity names to the page."""


def escape(text: str) -> str:
    """For an element's content, and not for an attribute."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
