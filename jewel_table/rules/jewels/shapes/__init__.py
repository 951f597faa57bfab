"""What the computer knows of figures: their geometry, and how people speak of it."""
