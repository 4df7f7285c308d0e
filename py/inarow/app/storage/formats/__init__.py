"""What is stored, as JSON data and back. docs/formats.md describes each format."""
