"""The readings of a whole text, each with what it rests on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jewel_table.rules.language.costs import CLAUSE_LEFT_OUT, RESTATEMENT
from jewel_table.rules.language.draft import Draft, Parse, Span
from jewel_table.rules.language.language import Language
from jewel_table.rules.language.remarks import Remark, Says, holds_as_said, leaves_the_rest_open
from jewel_table.rules.language.restating import restatements
from jewel_table.rules.language.words import end_of_title
from jewel_table.rules.logic import Node

_MOST_CORES = 4
_MOST_DOUBTED = 2
_MOST_STEPS = 30_000
"""For all the other ways together, each being about as much work as the first."""
_NEVER_THE_RULE = (Says.NOTHING_NEW, Says.EXAMPLES, Says.NO_MATTER, Says.LOOK_AT)


class Proposal(NamedTuple):
    """The parse of the part of a text that gives the rule, and what became of the other parts."""

    parse: Parse
    asides: tuple[str, ...]
    """A name for each that was found to agree."""
    left_out: tuple[Span, ...]
    """Those that were not."""
    restating: int
    """The cost of reading the clauses that agree."""

    @property
    def meaning(self) -> Node:
        return self.parse.meaning

    @property
    def cost(self) -> int:
        return self.parse.cost + self.restating + CLAUSE_LEFT_OUT * len(self.left_out)


def rounds(language: Language, text: str, first: Draft) -> Iterator[list[Proposal]]:
    """The proposals, cheapest first, for each way of setting things aside. The likeliest way is first."""
    remarks = first.remarks
    plain = tuple(remark for remark in remarks if remark.says in _NEVER_THE_RULE)
    examples = tuple(remark for remark in remarks if remark.says is Says.EXAMPLES)
    looking = tuple(remark for remark in remarks if remark.says is not Says.LOOK_AT)
    # The rule itself may look like a remark, and be followed by real ones.
    doubted = [remark for remark in remarks if remark not in examples][:_MOST_DOUBTED]
    but_one = [tuple(each for each in remarks if each is not remark) for remark in doubted]
    most_rounds = 1 + _MOST_STEPS // (1 + first.steps)
    for lifted in list(dict.fromkeys((looking, remarks, *but_one, plain, examples)))[
        : max(most_rounds, 1 + (looking != remarks))
    ]:
        draft = first if lifted == remarks else Draft(language, text, lifted)
        yield from _with_and_without_brackets(draft, ())
        if title := end_of_title(draft.words):
            yield from _with_and_without_brackets(draft.without([Span(0, title)]), ("title",))


def _with_and_without_brackets(whole: Draft, asides: tuple[str, ...]) -> Iterator[list[Proposal]]:
    glosses = whole.glosses()
    draft, glossed = whole.without(glosses), (*asides, *["gloss"] * len(glosses))

    def explained(proposal: Proposal) -> bool:
        """In "under 9, so a 9", the 9 is no kind of card until it is taken by itself."""
        parse, denoted = proposal.parse, whole.language.denoted
        found = {denoted(each.category, each.meaning) for each in parse.phrase.within()}
        end = parse.row[parse.end].start if parse.end < len(parse.row) else len(whole.text)
        return all(found & meant for span, meant in glosses.items() if span.start < end)

    yield _ranked(filter(explained, _proposals(draft, glossed)))
    if brackets := list(draft.brackets()):
        bare = draft.without([draft.span(start, end + 1) for start, end in brackets])
        yield _ranked(
            _checked(each, draft, brackets) for each in _proposals(bare, glossed) if explained(each)
        )
    if glosses:
        yield _ranked(_proposals(whole, asides))


def _ranked(proposals: Iterator[Proposal]) -> list[Proposal]:
    return sorted(proposals, key=lambda proposal: proposal.cost)


def _proposals(draft: Draft, asides: tuple[str, ...]) -> Iterator[Proposal]:
    """The rule is given by the first clauses, and any others say it again."""
    last = len(draft.words)
    for end in (*draft.joints, last):
        if end < last and all(word.filler for word in draft.words[end:]):
            continue
        for parse in draft.parses(0, end)[: None if end == last else _MOST_CORES]:
            ways = restatements(draft, end, last, parse.meaning)
            if ways is None or (ways and draft.language.is_idle(parse.meaning)):
                continue
            failed = [each for each in draft.remarks if not _borne_out(each, draft, parse)]
            named = (
                *asides,
                *(each.says.name for each in draft.remarks),
                *(f"clause {way}" for way, _ in ways),
            )
            yield Proposal(
                parse,
                named,
                tuple(Span(each.start, each.end) for each in failed),
                sum(RESTATEMENT + cost for _, cost in ways),
            )


def _borne_out(remark: Remark, draft: Draft, parse: Parse) -> bool:
    """Examples in the middle of a rule need fit only what has been said so far."""
    used = {each.category for each in parse.phrase.within()}
    if remark.says is Says.HOW_MANY_HOLD:
        return holds_as_said(remark, used)
    if remark.says is Says.ALL_ELSE_FITS:
        return leaves_the_rest_open(parse.meaning, used)
    so_far = sum(word.start < remark.start for word in draft.words)
    partial = draft.parses(0, so_far)[:1] if remark.says is Says.EXAMPLES else []
    return any(draft.language.bears_out(remark, each.meaning) for each in (parse, *partial))


def _checked(proposal: Proposal, draft: Draft, brackets: Sequence[tuple[int, int]]) -> Proposal:
    asides, left_out = list(proposal.asides), list(proposal.left_out)
    for start, end in brackets:
        if (ways := restatements(draft, start, end, proposal.meaning)) is None:
            left_out.append(draft.span(start, end + 1))
        asides += (f"bracket {way}" for way, _ in ways or ())
    return proposal._replace(asides=tuple(asides), left_out=tuple(left_out))
