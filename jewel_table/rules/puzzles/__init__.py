"""The puzzles that one person can play: the journey, those of each day, and those from a friend."""
