"""Eleusis on the felt: where things lie, and what can be done with them."""
