"""What the computer knows of fractions: how they are written, and how people speak of them."""
