"""Everything that is kept on disk: saves, autosaves and settings."""
