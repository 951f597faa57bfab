"""Jewels in the Sand on the board: where things lie, and what can be done with them."""
