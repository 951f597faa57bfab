"""The one rule editor, for secrets, sieves and guesses."""
