"""Ready-made rules."""
