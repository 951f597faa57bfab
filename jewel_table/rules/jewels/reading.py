"""The language of the rules about one domain."""

import functools
import re
from collections.abc import Hashable, Sequence
from typing import Any

from jewel_table.rules.jewels import remarks
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.meaning import Stretch
from jewel_table.rules.jewels.measures import Measures
from jewel_table.rules.jewels.remark_grammar import remark_grammar, remark_lexicon
from jewel_table.rules.language.language import Language
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.language.remarks import Remark
from jewel_table.rules.language.tokens import Token, tokens
from jewel_table.rules.language.words import words_of
from jewel_table.rules.logic import ALWAYS, Node, Sides, sides

# Programmers write word[0]. Each replacement is no longer than the shortest text it can replace.
_INDEXED = re.compile(r"\b[a-z]+\((-?\d)\)")
_PLACES = {"0": "1st", "1": "2nd", "2": "3rd", "-1": "last"}


class Jewels(Language):
    """Rules for Jewels in the Sand."""

    family = "jewels"

    def __init__(self, domain: Domain) -> None:
        self.name, self.grammar, self.lexicon = domain.name, domain.grammar, domain.lexicon
        self.remark_grammar, self.remark_lexicon = remark_grammar(domain), remark_lexicon()
        self._domain = domain

    def tokens(self, text: str) -> list[Token]:
        text = _INDEXED.sub(lambda match: _PLACES.get(match[1], match[0]).ljust(len(match[0])), text)
        return self._domain.joined(tokens(text), text)

    def rows(self, text: str, tokens: Sequence[Token]) -> list[list[Word]]:
        words = words_of(tokens, self.lexicon, self._domain.is_short)
        for at, word in enumerate(words):
            self._domain.add_senses(word, text, words[:at])
        return [words]

    def meanings(self, parsed: Any, remarks: Sequence[Remark]) -> list[Node]:
        return [self._domain.meant(parsed)]

    def bears_out(self, remark: Remark, meaning: Node) -> bool:
        return remarks.bears_out(remark, meaning, self._domain)

    def denoted(self, category: str, parsed: Any) -> Hashable:
        if category not in ("Member", "Clause", "Term"):
            return None
        # "Above 20" is said again by "21 or more".
        return Measures().settled(Stretch((parsed,)) if category == "Member" else parsed)

    def extent(self, category: str, parsed: Any) -> int:
        return self.verdicts(parsed)[0] if category in ("Rule", "Clause", "Described", "Adjective") else 0

    def verdicts(self, meaning: Node, along: Node = ALWAYS) -> Sides:
        return self._domain.field(meaning, along).trial.truth(meaning)

    def is_idle(self, meaning: Node) -> bool:
        """Wooden tools are not, though every tool that is partly wood is an unclear case."""
        field = self._domain.field(meaning)
        if not any(self._if_unclear_is(side, meaning) for side in (True, False)):
            return not field.truth(meaning)[0]
        return all(
            len(each.items) in map(int.bit_count, each.truth(meaning)) for each in (field.trial, field)
        )

    def _if_unclear_is(self, side: bool, meaning: Node) -> int:
        """The items that would fit if every unclear case went that way."""
        trial = self._domain.field(meaning).trial
        everything = (1 << len(trial.items)) - 1

        def settled(leaf: Node) -> Sides:
            yes, no = trial.truth(leaf)
            return (everything ^ no, no) if side else (yes, everything ^ yes)

        return sides(meaning, settled, everything)[0]

    def alike(self, one: Node, other: Node) -> bool:
        field = self._domain.field(one, other)
        both = ((each.truth(one), each.truth(other)) for each in (field.trial, field))
        return not any(yes & dropped or no & caught for (yes, no), (caught, dropped) in both)

    def sentence(self, meaning: Node) -> str:
        return " ".join(self._domain.lines(meaning))


@functools.cache
def language(domain: Domain) -> Jewels:
    return Jewels(domain)
