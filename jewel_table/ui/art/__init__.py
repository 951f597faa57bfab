"""How pieces look. Each piece of art is a small value that paints itself as vectors."""
