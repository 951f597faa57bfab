"""Looking at a round or a rule from outside: the debrief, difficulty and advice."""
