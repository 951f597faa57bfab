"""Other things that a text may mean, to offer when the table disagrees with how it was read."""

import functools

from jewel_table.core.moves import ANYTHING
from jewel_table.rules.cards import reading as cards
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.errors import Candidate, UnreadableRule
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels import reading as jewels
from jewel_table.rules.jewels.rule import JewelRule, read_jewel_rule
from jewel_table.rules.language.reading import Attempt


@functools.lru_cache(maxsize=16)
def other_readings(text: str, about: str) -> tuple[Candidate, ...]:
    """Likeliest first, without the reading that is sure. `about` is "cards", a domain, or ANYTHING."""
    try:
        domain = read_jewel_rule(text).domain if about == ANYTHING else about
        attempt = Attempt(
            text, cards.language() if about == "cards" else jewels.language(domains.named(domain))
        )
    except UnreadableRule:
        return ()
    return tuple(
        Candidate(CardRule(meaning) if about == "cards" else JewelRule(meaning, domain), left_out)
        for meaning, left_out in map(attempt.candidate, attempt.rivals)
    )
