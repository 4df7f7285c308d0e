"""Makes the atlas of openings with our own engine. docs/studies.md says how."""
