"""Reading the sentences that the first release said back, which people may have kept.

Only a text that is one of them to the letter is taken. Their wording is frozen, so none of it is shared with
today's read-backs. The conditions are in cards/first_release_grammar.py and jewels/first_release_grammar.py.
"""
