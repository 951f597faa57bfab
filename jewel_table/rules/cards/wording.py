"""A card rule in a child's words, a sentence for each case. readback_grammar.py reads them back."""

import functools

from jewel_table.rules.cards import clauses, demands, kinds
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import EVERY_CARD, FEATURES
from jewel_table.rules.logic import ALWAYS, NEVER, All, Node, Not, Some, every, leaves
from jewel_table.rules.numbers import Between, Leaves, OneOf
from jewel_table.rules.wording.english import as_sentence, times
from jewel_table.rules.wording.simplify import Case, JustOne, Simplifier, is_single, parts_of
from jewel_table.rules.wording.statements import Labels, Statements

TURNS = {FEATURES["colour"]: "red and black take turns"} | {
    feature: f"{both} take turns" for feature, (_, both) in clauses.TWO_SORTS.items()
}
COUNTING_PLACES = "the starter is card 1"


@functools.lru_cache(maxsize=256)
def lines(rule: Node) -> tuple[str, ...]:
    return tuple(map(as_sentence, _Speech().sentences(rule)))


def _is_about(node: Node, card: int | None) -> bool:
    """Whether each of its conditions is said of that card."""
    if isinstance(node, JustOne):
        return _is_about(node.one, card) and _is_about(node.other, card)
    if isinstance(node, All | Some):
        return all(_is_about(part, card) for part in node.parts)
    return is_single(node) and clauses.subject_of(node) == card


def _is_after(when: Node) -> bool:
    return isinstance(when, m.Is) and when.card == 1


def _places(when: Node) -> str:
    """Such as "cards 2, 4, 6 and so on", if that is all that it asks."""
    match when:
        case m.Position(Leaves(left, by)) if 0 <= left < by:
            return f"cards {', '.join(str((left or by) + by * at) for at in range(3))} and so on"
        case m.Position(OneOf((place,))):
            return f"card {place}"
        case m.Position(Between(int(low), None)):
            return f"card {low} onwards"
        case m.Position(Between(low, int(high))):
            return f"cards {low or 1} to {high}" if (low or 1) < high else ""
    return ""


def _never(rule: Node) -> str:
    """A limit is easier to follow said whole than card by card."""
    if isinstance(rule, m.Tally):
        return f"never play {clauses.repeated(rule.feature)} more than {times(rule.most)}"
    parts = parts_of(rule, Some)
    if len(parts) < 2 or not all(map(is_single, parts)):
        return ""
    first = min(parts, key=lambda part: clauses.subject_of(part) or 0)
    if set(parts) != {m.earlier(first, back) for back in range(len(parts))}:
        return ""
    match first:
        case m.Is(0, cards):
            return f"never play {kinds.noun(EVERY_CARD ^ cards)} {times(len(parts))} in a row"
        case Not(m.Same(0, 1, feature)) if len(feature) > 1:
            return f"never play {clauses.repeated(feature)} {times(len(parts) + 1)} in a row"
    return ""


def _whole(rule: Node) -> str:
    """For the rules that have a sentence of their own."""
    match rule:
        case Not(m.Same(0, 1, feature)):
            return TURNS.get(feature, "")
        case m.Opens(cards):
            return f"the line must open with {kinds.noun(cards)}"
    return _never(rule)


def _as_a_change(demand: Node) -> Node:
    """To take turns between two halves of the deck is to change half each time."""
    match demand:
        case m.Pattern((one, other), False) if one ^ other == EVERY_CARD:
            return Not(m.Same(0, 1, m.halves(one)))
    return demand


def _by_the_last_card(demand: Node, alone: bool) -> list[Case]:
    """A case for each kind of last card, where that is plainer."""
    match demand:
        case m.Same(0, 1, (_, _) as feature) | Not(m.Same(0, 1, (_, _) as feature)):
            plainer = alone and feature not in clauses.NAMED_FEATURES
        case _:
            of_kinds = all(isinstance(leaf, m.Is) and leaf.card in (0, 1) for leaf in leaves(demand))
            plainer = of_kinds and not _is_about(demand, 0)
    # Cases say nothing about the starter.
    if not plainer or m.allowed(demand, ()) != EVERY_CARD:
        return []
    after: dict[int, int] = {}
    for last in range(len(m.DECK)):
        allowed = m.allowed(demand, (last,))
        after[allowed] = after.get(allowed, 0) | 1 << last
    return [Case(m.Is(1, last), m.Is(0, cards)) for cards, last in after.items() if cards != EVERY_CARD]


class _Speech:
    """The wording of one rule."""

    def __init__(self) -> None:
        self._simplifier, self._labels = Simplifier(clauses.plainest, clauses.merged), Labels()
        clause = functools.partial(clauses.clause, labels=self._labels)
        self._statements = Statements(self._simplifier, clause, self._labels, "the new card")

    def sentences(self, rule: Node) -> list[str]:
        cases = self._simplifier.cases(self._simplifier.plain(rule))
        cases = [each for case in cases for each in self._split(case, alone=len(cases) == 1)]
        if not cases or Case(ALWAYS, NEVER) in cases:
            return ["no card is right" if cases else "any card is right"]
        said, asked = [], set[Node]()
        for case, others in self._simplifier.with_rests(cases):
            if case.when == ALWAYS and (whole := _whole(case.then)):
                said.append(whole)
                continue
            said.append(self._sentence(case, others, also=bool(asked & {ALWAYS, case.when})))
            asked.add(case.when)
        counts = any(isinstance(leaf, m.Position) for leaf in leaves(rule))
        return [*self._labels.sentences, *said, *[COUNTING_PLACES] * counts]

    def _split(self, case: Case, alone: bool) -> list[Case]:
        """So that what a player cannot change is in the test, and the rest is something to do."""
        when, then = case
        if when == ALWAYS:
            parts = [_as_a_change(part) for part in parts_of(then, All)]
            apart = [Case(when, part) for part in parts if _whole(part)]
            then = every(*(part for part in parts if not _whole(part)))
            if apart:
                return [*(self._split(Case(when, then), False) if then != ALWAYS else ()), *apart]
            if table := _by_the_last_card(then, alone):
                return table
        options = parts_of(then, Some)
        past = [part for part in options if is_single(part) and not _is_about(part, 0)]
        if not past or len(past) == len(options):
            return [Case(when, then)]
        when = self._simplifier.both(when, *map(self._simplifier.opposite, past))
        return [Case(when, self._simplifier.either(*(part for part in options if part not in past)))]

    def _sentence(self, case: Case, others: tuple[Node, ...], also: bool) -> str:
        when, then = case
        lead, tests = self._lead(when, others), others or (when,)
        if not (_is_about(then, 0) and demands.is_flat(then)):
            return f"{lead}{'also ' * also}make sure that {self._statements.say(then)}"
        if also or any(map(_mentions_the_new_card, tests)):
            subject = "it" if all(_is_about(test, 0) for test in tests) else "the new card"
            return f"{lead}{subject} must {'also ' * also}{demands.duty(then, self._labels)}"
        return f"{lead}play {demands.card_to_play(then, self._labels, after=all(map(_is_after, tests)))}"

    def _lead(self, when: Node, others: tuple[Node, ...]) -> str:
        if when == ALWAYS:
            return ""
        if others and all(map(_is_after, others)):
            return "after any other, "
        if others and all(map(_places, others)):
            return "for the others, "
        if others:
            return "if not, " if len(others) == 1 else "in any other case, "
        if isinstance(when, m.Is) and _is_after(when):
            return f"after {kinds.noun(when.cards)}, "
        if places := _places(when):
            return f"for {places}, "
        test = self._statements.say(when)
        return f"if {test}, {'then ' * (',' in test)}"


def _mentions_the_new_card(test: Node) -> bool:
    if isinstance(test, JustOne):
        return _mentions_the_new_card(test.one) or _mentions_the_new_card(test.other)
    return any(
        _mentions_the_new_card(leaf) if isinstance(leaf, JustOne) else clauses.subject_of(leaf) == 0
        for leaf in leaves(test)
    )
