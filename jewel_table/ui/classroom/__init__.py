"""The table, the bars and the controls of a class game."""
