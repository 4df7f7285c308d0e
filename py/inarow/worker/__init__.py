"""The worker answers the page's requests for anything that may take longer than a frame."""
