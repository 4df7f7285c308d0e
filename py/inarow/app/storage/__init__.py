"""How documents are stored, migrated, backed up and merged. docs/formats.md has the formats."""
