"""Talking a round over."""
