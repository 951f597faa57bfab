"""Rules about words, numbers, triples and things."""
