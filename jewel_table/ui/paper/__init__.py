"""PDF, print and pictures."""
