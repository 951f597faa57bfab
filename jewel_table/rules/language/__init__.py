"""Turning English into meanings: the parts that card rules and jewel rules share."""
