"""Live games: games by link whose links are delivered by Nostr relays. See docs/live.md.

Only a site that has relays includes this package, and the page downloads it when it is needed.
"""
