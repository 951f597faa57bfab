class IllegalMove(ValueError):
    """A move or a set-up that the game refuses. The message is a sentence for the player."""
