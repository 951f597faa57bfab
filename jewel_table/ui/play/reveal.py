"""What is shown of a rule, besides its author's words, once the envelope is open."""

from jewel_table.core.game import View
from jewel_table.rules.stored import rule_of

_MOST_CASES, _LONGEST = 5, 300
"""Any more would be too small to read, and would crowd out the author's words."""


def revealed_cases(view: View) -> tuple[str, ...]:
    """A short list, if the rule has been shown, was read, and has several cases."""
    rule = rule_of(view.secret.meaning) if view.rule and view.secret else None
    lines = rule.lines if rule else ()
    return lines if 1 < len(lines) <= _MOST_CASES and sum(map(len, lines)) <= _LONGEST else ()
