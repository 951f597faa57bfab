"""Reading a text in one language: for sure, or with the readings that it has to ask about."""

import functools
from collections.abc import Iterator, Sequence

from jewel_table.core import limits
from jewel_table.core.text import listed
from jewel_table.rules.errors import AmbiguousRule, Candidate, Mark, UnreadableRule
from jewel_table.rules.language.costs import KNOWN_LEFT_OUT
from jewel_table.rules.language.draft import Draft, Span
from jewel_table.rules.language.guessing import Guess, guesses
from jewel_table.rules.language.language import Language
from jewel_table.rules.language.offers import Offers
from jewel_table.rules.language.options import Options
from jewel_table.rules.language.proposals import Proposal, rounds
from jewel_table.rules.language.remarks import Says
from jewel_table.rules.language.tokens import plain
from jewel_table.rules.logic import Node

_MOST_PROPOSALS = 10
_TANGLED = 8_000
"""A text that takes this many steps to parse is guessed at only once."""
_LIKELY = 0.2
"""A reading of the whole text that has this chance is offered before any guess at a part of it."""


def _as_guess(proposal: Proposal, way: str) -> Guess:
    parse = proposal.parse
    return Guess(proposal.cost, parse.meaning, (parse.phrase,), parse.row, way, proposal.left_out)


class Attempt:
    """All that one language can make of one text. Nothing is worked out before it is needed."""

    def __init__(self, text: str, language: Language) -> None:
        if len(text) > limits.RULE:
            raise UnreadableRule(f"The rule has {len(text):,} characters, and the limit is {limits.RULE}.")
        self.text, self.language = text, language
        lowered = plain(text)
        self._draft = Draft(language, lowered, language.remarks(language.tokens(lowered)))
        self._rounds = rounds(language, lowered, self._draft)
        self._proposals: list[Proposal] = []

    @functools.cached_property
    def options(self) -> Options:
        """From the first way of setting things aside that gives the whole text a sensible meaning."""
        found = Options(self.language, self.text)
        for proposals in self._rounds:
            self._proposals += proposals
            options = Options(self.language, self.text, [each for each in proposals if not each.left_out])
            if options.each and not options.tied:
                return options
            found = found if found.each else options
        return found

    @property
    def unknown(self) -> int:
        """How many of the words are not known."""
        return sum(not word.known for word in self._draft.words)

    @property
    def reach(self) -> tuple[int, int]:
        """The most characters that make a rule by themselves, and the negative of its cost."""
        words, rules = self._draft.words, self._draft.charts[0].phrases["Rule"]
        return max(
            ((words[each.end - 1].end - words[each.start].start, -each.cost) for each in rules),
            default=(0, 0),
        )

    @functools.cached_property
    def sure(self) -> Node | None:
        return best.meaning if (best := self.options.sure) else None

    @functools.cached_property
    def offers(self) -> Offers:
        whole = [_as_guess(each, "whole") for each in self.options.each]
        whole += (
            _as_guess(each, "nearly whole") for each in self._proposals[:_MOST_PROPOSALS] if each.left_out
        )
        draft = self._draft.without(self._draft.glosses())
        partial = list(guesses(draft))
        mistaken = any(remark.says is not Says.EXAMPLES for remark in draft.remarks)
        if mistaken and draft.steps < _TANGLED and all(guess.cost > KNOWN_LEFT_OUT for guess in partial):
            partial += guesses(Draft(self.language, draft.text, ()))
        return Offers(draft, [*whole, *partial])

    @functools.cached_property
    def guesses(self) -> list[Guess]:
        """The sensible meanings of the text or of a part of it, likeliest first."""
        return self._guesses(doubt=1 - sum(chance for chance, _ in self.options.likeliest))

    @property
    def rivals(self) -> list[Guess]:
        """What else was meant, given that the sure reading was not, however likely it seemed."""
        return [guess for guess in self._guesses(doubt=1) if guess.meaning != self.sure]

    def _guesses(self, doubt: float) -> list[Guess]:
        first = [_as_guess(each, "whole") for chance, each in self.options.likeliest if chance > _LIKELY]
        verdicts = [self.language.verdicts(guess.meaning) for guess in first]
        return [
            *first,
            *(
                each
                for each in self.offers.likeliest(doubt)
                if self.language.verdicts(each.meaning) not in verdicts
            ),
        ]

    def candidate(self, guess: Guess) -> Candidate:
        return Candidate(guess.meaning, " … ".join(self._quoted(guess.left_out)))

    def _quoted(self, spans: Sequence[Span]) -> Iterator[str]:
        return (self.text[start:end].strip(" ,;") for start, end in spans)

    def doubt(self) -> UnreadableRule:
        """Why the text is not read for sure. Its readings are meanings."""
        if fair := self.options.fair:
            return AmbiguousRule([each.meaning for each in fair])
        words, candidates = self._draft.words, [self.candidate(guess) for guess in self.guesses]
        if self.options.each:
            return UnreadableRule("I am not sure what that means.", candidates=candidates)
        if unknown := [word for word in words if not word.known][:8]:
            quoted = listed([f"“{self.text[word.start : word.end][:30]}”" for word in unknown[:4]])
            marks = [self.language.lexicon.mark(word) for word in unknown]
            return UnreadableRule(f"I don’t know {quoted}.", marks, True, candidates)
        if any(chart.steps_left < 0 for chart in self._draft.charts):
            problem = "That is too long and tangled to read. Try shorter sentences."
            return UnreadableRule(problem, candidates=candidates)
        if not any(word.senses and not word.filler for word in words):
            return UnreadableRule("That does not say what fits yet.")
        marks = [Mark(*span) for guess in self.guesses[:1] for span in guess.left_out]
        if any(each.left_out for each in self._proposals):
            return UnreadableRule(
                "One part of that does not seem to agree with the rest.", marks, False, candidates
            )
        return UnreadableRule(
            "I know these words, but not how they fit together here.", marks, False, candidates
        )
