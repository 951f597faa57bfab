"""Each game as the window shows it. registry.py lists them."""
