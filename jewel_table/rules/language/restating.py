"""Telling a clause that says a rule again from one that adds to it."""

from typing import NamedTuple

from jewel_table.rules.language.costs import UNUSUAL
from jewel_table.rules.language.draft import Draft, Parse
from jewel_table.rules.logic import NEVER, All, If, Node, every, some

_DENYING = {"NOT", "BAD", "NEVER", "NOTHING", "NOTCONTAINS", "ONLYBAD", "ONLYIF", "ONLYAFTER", "ONLY"}


class Restatement(NamedTuple):
    """A clause that agrees with the rule: in what way, and the cost of reading it so."""

    way: str
    cost: int


def _cases(meaning: Node) -> list[If]:
    parts = meaning.parts if isinstance(meaning, All) else (meaning,)
    return (
        [part for part in parts if isinstance(part, If)]
        if all(isinstance(part, If) for part in parts)
        else []
    )


def agreement(draft: Draft, clause: Parse, rule: Node) -> str | None:
    """In what way the clause adds nothing to the rule, if it does not.

    "Hearts. No clubs" forbids what is forbidden already, and "Red. Hearts are fine" allows what is allowed.
    But "Hearts. Red is fine" and "Red. No diamonds" are new rules.
    """
    language = draft.language
    (fit, unfit), (allowed, refused) = language.verdicts(rule, rule), language.verdicts(clause.meaning, rule)
    forbids_more, allows_more = fit & refused, unfit & allowed
    if not (forbids_more or allows_more):
        return "the same"
    marks = {mark for word in clause.words for mark in word.marks}
    used = {each.category for each in clause.phrase.within()}
    demands = bool(marks & {"only", "must"} or used & _DENYING)
    permits = "ok" in marks or "may" in marks or bool(used & {"WILD", "ALSOIF", "INCLUDING", "INCLUDED"})
    cases = _cases(clause.meaning)
    # "Red is fine; black only if it is even" has a case for what the rule so far rules out.
    if any(case.then != NEVER and not fit & language.verdicts(case.test, rule)[0] for case in cases):
        return None
    if not forbids_more and refused and (cases or (demands and not (permits and "only" not in marks))):
        return "a demand"
    if permits and cases:
        if forbids_more:
            return None
        allowed = language.verdicts(some(*(every(case.test, case.then) for case in cases)), rule)[0]
    return "a permission" if permits and "only" not in marks and allowed and not unfit & allowed else None


def restatements(draft: Draft, start: int, end: int, rule: Node) -> list[Restatement] | None:
    """How each clause of those words agrees with the rule. None if one is not read, or says something new."""
    ends = [*(joint for joint in draft.joints if start < joint < end), end]
    reached: dict[int, list[Restatement]] = {start: []}
    for at in range(start, end):
        if at not in reached:
            continue
        word = draft.words[at]
        if at in draft.joints or (word.filler and not word.senses and _is_empty(draft, at, ends)):
            reached.setdefault(at + 1, reached[at])
        if at and at - 1 not in draft.joints:
            continue
        for stop in (stop for stop in reversed(ends) if stop > at and stop not in reached):
            parses = draft.parses(at, stop)
            likely = (parse for parse in parses if parse.cost <= parses[0].cost + UNUSUAL)
            ways = (Restatement(way, each.cost) for each in likely if (way := agreement(draft, each, rule)))
            if agreed := next(ways, None):
                reached[stop] = [*reached[at], agreed]
    return reached.get(end)


def _is_empty(draft: Draft, at: int, ends: list[int]) -> bool:
    """Whether the rest of the clause is fillers."""
    return all(
        word.filler and not word.filler[1] for word in draft.words[at : min(end for end in ends if end > at)]
    )
