"""The forms of the sentences in wording.py. The notation is explained in wording/forms.py."""

import functools
import operator
from collections.abc import Callable
from functools import partial
from itertools import product

from jewel_table.rules.cards import clauses, demands, kinds, wording
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import ANY_SIZE, EVERY_CARD, FEATURES, FURTHEST_BACK
from jewel_table.rules.logic import ALWAYS, NEVER, Node, Not, every, leaves, negated, rebuilt, some
from jewel_table.rules.numbers import Between, Leaves, OneOf, one_of
from jewel_table.rules.wording.english import after_must, an, denial
from jewel_table.rules.wording.forms import Forms, Said, add_lists, one_but_not_both, shared_forms

# Stands for the card that a predicate is said of, until that is known.
_SUBJECT = -2


def _said_of(card: int, predicate: Node) -> Node | None:
    def moved(leaf: Node) -> Node | None:
        if not m.named_cards(leaf):
            return None if card else leaf
        return m.moved(leaf, lambda each: card if each == _SUBJECT else each)

    new = {leaf: moved(leaf) for leaf in leaves(predicate)}
    return rebuilt(predicate, lambda leaf: new[leaf] or leaf) if all(new.values()) else None


def _span(low: int | None, high: int | None) -> int | None:
    return m.of_ranks(Between(low, high)) or None


def _add_kinds(forms: Forms) -> None:
    for rank, name in kinds.RANKS.items():
        forms.fixed("Rank", name, rank)
    forms.add("Rank", "{Num}", lambda number: number if 1 < number < 11 else None)
    add_lists(forms, "Ranks", "Rank")
    for cards, name in kinds.NOUNS.items():
        forms.fixed("Head", an(name), cards)
    for cards, name in kinds.TWO_SUITS.items():
        forms.fixed("TwoSuits", an(name), cards)
    for cards, word in kinds.ADJECTIVES.items():
        forms.fixed("Adjective", word, cards)
    for cards, name in kinds.SUITS.items():
        forms.add("Kind", f"the {{Rank}} of {name}s", partial(_of_rank, cards))
    for cards, name in kinds.COLOURS.items():
        forms.add("Kind", f"a {name} {{Rank}}", partial(_of_rank, cards))
    forms.add("RankSpan", "from {Rank} to {Rank}", _span)
    forms.add("Values", "a|an {Ranks}", lambda ranks: m.of_ranks(one_of(ranks)))
    forms.add("Values", "a|an {Rank} or higher", lambda rank: _span(rank, None))
    forms.add("Values", "a|an {Rank} or lower", lambda rank: _span(None, rank))
    forms.add("Values", "a card {RankSpan}")
    forms.add("Kind", "{Head|Values}")
    forms.add(
        "Kind",
        "{Head|TwoSuits} {RankSpan} | {Head|TwoSuits} that is {Head|Values}",
        lambda a, b: a & b or None,
    )
    forms.add("Kind", "{Head|TwoSuits} that is not {Head|Values|RankSpan}", lambda a, b: a & ~b or None)
    forms.add("Kinds", "{Kind}")
    forms.add("Kinds", "{Kinds} or {Kind}", operator.or_)
    forms.add("AllBut", "anything but {Kinds}", lambda cards: EVERY_CARD ^ cards)
    forms.add("Listed", "{Kind|Listed}, or {Kind}", operator.or_)
    forms.add("Noun", "{Kinds|Listed|AllBut}")
    forms.add("Noun", "{Kind|Listed}, or {AllBut}", operator.or_)
    forms.fixed("Noun", "any card", EVERY_CARD)
    forms.fixed("Noun", "no card", 0)


def _of_rank(cards: int, rank: int) -> int:
    return cards & FEATURES["value"][rank - 1]


def _add_names(forms: Forms) -> None:
    for card, name in clauses.CARDS.items():
        forms.fixed("Card", name, card)
    forms.add("Card", "the card {HowMany} back", lambda back: back if 2 < back <= FURTHEST_BACK else None)
    forms.add("Cards", "{Card}", lambda card: (card,))
    forms.add("Cards", "{Cards} and {Card}", lambda row, card: (*row, card))
    forms.add(
        "Cards",
        "the last {HowMany} cards",
        lambda n: tuple(range(1, n + 1)) if 1 < n <= FURTHEST_BACK else None,
    )
    for feature, name in (clauses.NAMED_FEATURES | {FEATURES["card"]: "card"}).items():
        forms.fixed("Feature", name, feature)
    forms.add("Groups", ", where {Noun} is in one group", lambda cards: (cards,))
    forms.add("Groups", "{Groups} and {Noun} is in another", lambda row, cards: tuple(sorted((*row, cards))))
    forms.add("Groups", ", where {Noun} is in one group and the rest are in another", m.halves)
    forms.add("Repeated", "the same {Feature} | the same group {Groups},")
    forms.add("Steps", "{Noun}", lambda cards: (cards,))
    forms.add("Steps", "{Steps}, then {Noun}", lambda row, cards: (*row, cards))
    forms.add("Round", "{Steps}, and round again", m.Pattern)
    forms.add("Pattern", "{Round}", lambda round_: round_ if m.follows_the_last_card(round_) else None)
    forms.add("Pattern", "{Round}, starting wherever the starter fits")
    forms.add("Pattern", "{Round}, counting the starter as first", lambda each: m.Pattern(each.steps, True))


def _predicate(forms: Forms, form: str, meaning: Callable[..., Node | None], deniable: bool = True) -> None:
    """As it follows a card's name, and as it follows "must"."""
    forms.add("Does", form, meaning)
    forms.add("Do", after_must(form), meaning)
    if deniable:
        _predicate(forms, denial(form), lambda *parts: (leaf := meaning(*parts)) and negated(leaf), False)


def _add_likenesses(forms: Forms) -> None:
    def same(other: int, feature: m.Feature, alike: bool = True) -> Node:
        return m.Same(_SUBJECT, other, feature) if alike else Not(m.Same(_SUBJECT, other, feature))

    def remainder(other: int, by: int, alike: bool) -> Node | None:
        return same(other, m.remainders(by), alike) if 1 < by < 13 else None

    forms.add("Like", "{Alike}", partial(_said_of, 0))
    forms.add("Like", "{Likeness}")
    for alike, (word, link) in clauses.LIKENESSES.items():
        forms.add("Likeness", f"{word} {{Feature}}", lambda f, a=alike: _said_of(0, same(1, f, a)))
        forms.add("Alike", f"{word} {{Feature}} {link} {{Card}}", lambda f, c, a=alike: same(c, f, a))
        _predicate(forms, f"is in {word} group {link} {{Card}} {{Groups}}", partial(same, alike=alike), False)
        form = f"leaves {word} remainder {link} {{Card}} when divided by {{Num}}"
        _predicate(forms, form, partial(remainder, alike=alike), False)
    _predicate(forms, "is {Alike}", lambda test: test, False)
    for feature, (either, both) in clauses.TWO_SORTS.items():
        _predicate(forms, f"matches {{Card}} in being {either}", partial(same, feature=feature))
        _predicate(forms, f"swaps between {both}", partial(same, 1, feature, False))


def _add_steps(forms: Forms) -> None:
    def sizes(low: int, high: int) -> tuple[int, ...] | None:
        return tuple(range(low, high + 1)) if 0 <= low < high <= 13 else None

    forms.add("Sizes", "{Nums}", lambda row: row if row[1:] else None)
    forms.add("Sizes", "exactly {Num}", lambda size: (size,))
    forms.add("Sizes", "{Num} to {Num}", sizes)
    forms.add("Sizes", "at least {Num}", lambda low: sizes(low, 13))
    forms.add("Step", "no more than {Num} away from", lambda n: (near := sizes(0, n)) and ("apart", near))
    for way, words in clauses.WAYS.items():
        forms.add("Step", f"{{Sizes}} {words}", lambda row, way=way: (way, row))
        if way != "apart":
            forms.fixed("Step", words, (way, ANY_SIZE))
            forms.fixed("Step", f"the same as or {words}", (way, (0, *ANY_SIZE)))
    for counting, words in clauses.COUNTING.items():
        form = f"is {{Step}} {{Card}}{words}"
        _predicate(
            forms, form, lambda step, other, by=counting: m.Step(_SUBJECT, other, step[0], step[1], by)
        )


def _add_arithmetic(forms: Forms) -> None:
    def worked(way: str, test: Node, others: tuple[int, ...]) -> Node:
        return m.Worked((_SUBJECT, *others), way, test)

    forms.add("Share", "{Times}", lambda by: by if by > 0 else None)
    forms.fixed("Share", "half of", -2)
    forms.add("Share", "one part in {Num} of", lambda parts: -parts if parts > 0 else None)
    for sign, words in clauses.RATIOS.items():
        form = f"is {words} {{Share}} {{Card}}"
        _predicate(forms, form, lambda by, other, sign=sign: m.Ratio(_SUBJECT, other, sign, by), False)
    _predicate(forms, "goes into {Card} exactly", partial(m.Divides, _SUBJECT))
    _predicate(forms, "goes into {Card} exactly {Times}", partial(m.Divides, _SUBJECT))
    _predicate(forms, "is a multiple of {Card}", lambda card: m.Divides(card, _SUBJECT))
    _predicate(forms, "is {Times} {Card}", lambda by, card: m.Divides(card, _SUBJECT, by))
    for way, words in clauses.WORKED.items():
        _predicate(forms, f"makes {{Amount}} when {words} {{Cards}}", partial(worked, way))
    common = partial(worked, "factor", clauses.COMMON_FACTOR)
    _predicate(forms, "shares a factor bigger than 1 with {Cards}", common)
    _predicate(forms, "has {Amount} as the biggest factor shared with {Cards}", partial(worked, "factor"))
    for (sign, words), (own, place) in product(clauses.SIZES.items(), clauses.PLACES.items()):
        _predicate(forms, f"has a value that is {words} {place}", partial(m.Outranks, sign, own))
    _predicate(forms, "makes {Amount} when added to the whole line", m.LineTotal)


def _add_clauses(forms: Forms) -> None:
    def too_many(what: m.Feature | int, most: int) -> Node:
        return Not(m.Tally((what,) if isinstance(what, int) else what, most))

    _predicate(forms, "is {Adjective|Noun}", partial(m.Is, _SUBJECT), False)
    _predicate(forms, "is not {Kinds}", lambda cards: m.Is(_SUBJECT, EVERY_CARD ^ cards), False)
    _predicate(forms, "fits the pattern of {Pattern}", lambda pattern: pattern)
    _predicate(forms, "puts {Repeated|Noun} in the line more than {Times}", too_many)
    forms.add("Demand", "never play {Repeated|Noun} more than {Times}", lambda *two: negated(too_many(*two)))
    forms.add("Clause", "{Card} {Does}", _said_of)
    forms.add("Clause", "the new card’s place in the line is {Test}", m.Position)
    forms.add("Clause", "the line opens with {Noun}", m.Opens)
    forms.add("Clause", "the line does not open with {Noun}", lambda cards: Not(m.Opens(cards)))


def _never_in_a_row(test: Node, length: int) -> Node | None:
    run = [m.earlier(test, back) for back in range(min(length, FURTHEST_BACK + 2))]
    return negated(every(*filter(None, run))) if length > 1 and all(run) else None


def _of_each_of_the_last(test: Node, cards: int) -> Node | None:
    if not 1 < cards <= FURTHEST_BACK:
        return None
    each = (m.moved(test, partial(operator.mul, back)) for back in range(1, cards + 1))
    return every(*filter(None, each))


def _names_kinds(test: Node) -> bool:
    return any(isinstance(leaf, m.Is) for leaf in leaves(test))


def _add_demands(forms: Forms) -> None:
    new = partial(_said_of, 0)
    forms.add("Doings", "{Does}", new)
    forms.add("Doings", "{Doings} and {Does}", lambda one, other: (more := new(other)) and every(one, more))
    forms.add("Option", "{Noun}", partial(m.Is, 0))
    forms.add("Option", "{Like}")
    forms.add("Option", "{Like} and|but {Likeness}", every)
    forms.add("Option", "{Likeness} as|from each of the last {HowMany} cards", _of_each_of_the_last)
    for step, words in demands.HIGHER_OR_LOWER.items():
        forms.fixed("Option", words, step)
    forms.add("Option", "a card that {Doings}", lambda test: None if _names_kinds(test) else test)
    forms.add(
        "Option",
        "{Head} that {Doings}",
        lambda cards, test: None if _names_kinds(test) else every(m.Is(0, cards), test),
    )
    forms.add("Options", "{Option|Options}, or {Option}", some)
    # This one may end with a list of kinds, so a plain "or" after it would be part of that list.
    forms.add("LongOption", "{Option} | a card that {Doings}")
    forms.add("LongOptions", "{LongOption|LongOptions}, or else {LongOption}", some)
    forms.add("Demand", "play {LongOption|LongOptions|Options|Pattern}")
    forms.add("Demand", "play a|an {Adjective} one", partial(m.Is, 0))
    forms.add(
        "Demand",
        "play {Option}, or {Option}, but not one that does both"
        " | play {LongOption}, or else {LongOption}, but not one that does both",
        one_but_not_both,
    )

    forms.add("Duty", "{Do}", new)
    forms.add("Duty", "{Duty} and {Do}", lambda one, other: (more := new(other)) and every(one, more))
    forms.add("Duties", "{Duty|Duties}, or else {Duty}", some)
    forms.add("Owed", "{Duty|Duties}")
    forms.add("Owed", "{Duty}, or else {Duty}, but not both", one_but_not_both)
    forms.add("Demand", "it must also? {Owed} | the new card must also? {Owed}")
    forms.add("Demand", "also? make sure that {Statement}")

    for feature, words in wording.TURNS.items():
        forms.fixed("Demand", words, Not(m.Same(0, 1, feature)))
    forms.add("Demand", "the line must open with {Noun}", m.Opens)
    forms.add(
        "Demand", "never play {Noun} {Times} in a row", lambda kind, n: _never_in_a_row(m.Is(0, kind), n)
    )
    forms.add(
        "Demand",
        "never play {Repeated} {Times} in a row",
        lambda feature, n: _never_in_a_row(m.Same(0, 1, feature), n - 1),
    )


def _every_so_often(first: int, second: int, third: int) -> Node | None:
    by = second - first
    return m.Position(Leaves(first % by, by)) if 0 < first <= by == third - second else None


def _add_cases(forms: Forms) -> None:
    forms.add("When", "after {Noun},", partial(m.Is, 1))
    forms.add("When", "for cards {Num}, {Num}, {Num} and so on,", _every_so_often)
    forms.add("When", "for card {Num},", lambda place: m.Position(OneOf((place,))))
    forms.add("When", "for card {Num} onwards,", lambda low: m.Position(Between(low, None)))
    forms.add("When", "for cards {Num} to {Num},", lambda low, high: m.Position(Between(low, high)))
    forms.fixed("Otherwise", "after any other, | for the others,", True)
    forms.add("Text", f"{{Text}}. {wording.COUNTING_PLACES}")
    forms.fixed("Sentence", "any card is right", Said(ALWAYS, ALWAYS))
    forms.fixed("Sentence", "no card is right", Said(ALWAYS, NEVER))


@functools.cache
def readback_forms() -> Forms:
    forms = shared_forms("the new card")
    _add_kinds(forms)
    _add_names(forms)
    _add_likenesses(forms)
    _add_steps(forms)
    _add_arithmetic(forms)
    _add_clauses(forms)
    _add_demands(forms)
    _add_cases(forms)
    return forms
