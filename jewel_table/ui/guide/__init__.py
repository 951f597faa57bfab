"""A guided first game, played on the real table against the computer."""
