"""What a way of saying something costs. Of two readings, the cheaper is the likelier."""

USUAL = 0
OCCASIONAL = 1
"""It gives way to a production that says the same words more exactly."""
UNUSUAL = 2
RARE = 3
STRAINED = 4
FAR_FETCHED = 6
LAST_RESORT = 9

BY_NAME = {
    "occasional": OCCASIONAL,
    "unusual": UNUSUAL,
    "rare": RARE,
    "strained": STRAINED,
    "far-fetched": FAR_FETCHED,
}
"""As the lexicons write them."""

AGAINST_THE_PUNCTUATION = RARE
"""A phrase holds a stronger pause than the one at which it is joined to its neighbour."""
NO_PAUSE = UNUSUAL
"""Two clauses meet with nothing between them, where a comma was expected."""
RESTATEMENT = OCCASIONAL
"""For each clause that only says the rule again."""
CLOSE_RIVAL = RARE
"""A reading that costs no more than this over the best is put to the writer beside it."""
UNKNOWN_LEFT_OUT = RARE
KNOWN_LEFT_OUT = 7
CLAUSE_LEFT_OUT = STRAINED
