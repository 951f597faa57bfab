"""Playing alone: the map of the journey, the puzzle of the day, and puzzles between friends."""
