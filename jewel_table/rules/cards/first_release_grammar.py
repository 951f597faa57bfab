"""The first release's sentences about cards. The notation is explained in first_release/templates.py."""

import functools
import operator
import re
from collections.abc import Callable
from functools import partial

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import ANY_SIZE, DECK, EVERY_CARD, FACES, FEATURES, FURTHEST_BACK
from jewel_table.rules.cards.statements import counted
from jewel_table.rules.first_release.shared import shared_templates
from jewel_table.rules.first_release.templates import Templates
from jewel_table.rules.logic import ALWAYS, NEVER, All, Node, Not
from jewel_table.rules.numbers import EVEN, ODD, Between, Leaves, Named, passing
from jewel_table.rules.wording.english import either

_VALUES = range(1, 14)
_RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_SUITS = {"C": "a club", "D": "a diamond", "H": "a heart", "S": "a spade"}
_FACE_OR_NUMBER = {"a face card": FACES, "a number card": EVERY_CARD ^ FACES}
_KINDS = {
    "even": EVEN,
    "odd": ODD,
    "a multiple of 3": Leaves(0, 3),
    "a multiple of 4": Leaves(0, 4),
    "prime": Named("prime"),
    "a square number": Named("square"),
}
_WAYS = {"up": "higher than", "down": "lower than", "apart": "away from"}
_SEVERAL_WORDS = "(?<!^a) "


def _rank(rank: int) -> str:
    return _RANKS.get(rank, str(rank))


def _listed(ranks: tuple[int, ...]) -> str:
    return f"{'an' if ranks[0] in (1, 8) else 'a'} {either(list(map(_rank, ranks)))}"


def _of_ranks(ranks: tuple[int, ...]) -> str:
    rest, low, high = tuple(rank for rank in _VALUES if rank not in ranks), ranks[0], ranks[-1]
    if (11, 12, 13) in (ranks, rest):
        return "a face card" if high == 13 else "a number card"
    if len(ranks) < 3 or len(rest) == 1:
        return _listed(ranks) if rest[1:] else f"not {_listed(rest)}"
    span = f"at least {_rank(low)}" if high == 13 else f"from {_rank(low)} to {_rank(high)}"
    span, run = f"at most {_rank(high)}" if low == 1 else span, range(low, high + 1)
    short = [
        (span, tuple(run)),
        *((name, passing(test, _VALUES)) for name, test in _KINDS.items()),
        *((f"not {name}", passing(Not(test), _VALUES)) for name, test in _KINDS.items()),
        *((f"{name} and {span}", passing(_KINDS[name], run)) for name in ("even", "odd") if ranks[3:]),
    ]
    in_full = f"not {_listed(rest)}" if len(rest) < 4 else _listed(ranks)
    return next((text for text, picked in short if picked == ranks), in_full)


def _of_both(ranks: tuple[int, ...], suits: str) -> str:
    missing = [name for letter, name in _SUITS.items() if letter not in suits]
    if not missing:
        return _of_ranks(ranks)
    suit = {"DH": "red", "CS": "black"}.get(suits) or either([_SUITS[letter] for letter in suits])
    suit = suit if missing[1:] else f"not {missing[0]}"
    if len(ranks) == 13:
        return suit
    halves = suit, _of_ranks(ranks)
    return " and ".join(f"({half})" if re.search(" or |not | and ", half) else half for half in halves)


def _described(cards: int) -> str:
    """The one way in which a set of cards was said."""
    if cards in (0, EVERY_CARD):
        return "anything" if cards else "nothing"
    by_ranks: dict[tuple[int, ...], str] = {}
    for suit in _SUITS:
        ranks = tuple(DECK[card].rank for card in m.members(cards & m.of_suits(suit)))
        by_ranks[ranks] = by_ranks.get(ranks, "") + suit
    parts = [_of_both(ranks, suits) for ranks, suits in by_ranks.items() if ranks]
    return " or ".join(
        f"({part})" if parts[1:] and re.search(_SEVERAL_WORDS, part) else part for part in parts
    )


def _add_sets(forms: Templates) -> None:
    """A set is read loosely, and then has to be said in just that way."""

    def ranked(text: str) -> int | None:
        for rank, name in _RANKS.items():
            text = text.replace(name, str(rank))
        test = forms.read("Test", re.sub(r"\ban? (?=[0-9])", "", text))
        return test and m.of_ranks(test)

    def exactly(text: str) -> int | None:
        cards = forms.read("Union", text)
        return cards if cards is not None and _described(cards) == text else None

    suits = {name: m.of_suits(letter) for letter, name in _SUITS.items()}
    forms.words("Half", suits | {f"not {name}": EVERY_CARD ^ cards for name, cards in suits.items()})
    forms.words("Half", {"red": m.RED, "black": EVERY_CARD ^ m.RED, "anything": EVERY_CARD, "nothing": 0})
    forms.words("Half", _FACE_OR_NUMBER)
    forms.define("Half", ranked)
    forms.add("Half", "({Union})")
    forms.rows("Halves", "Half", " and ")
    forms.add("Piece", "{Halves}", partial(functools.reduce, operator.and_))
    forms.rows("Pieces", "Piece", " or ")
    forms.define("Union", ranked)
    forms.add("Union", "{Pieces}", partial(functools.reduce, operator.or_))
    forms.define("Set", exactly)


def _add_features(forms: Templates) -> None:
    named = FEATURES | {f"remainder when divided by {by}": m.remainders(by) for by in range(3, 13)}
    known = set(map(frozenset, named.values()))
    forms.words("Feature", named)
    forms.add("Group", "({Set})")
    forms.rows("Groups", "Group", " versus ")
    forms.add("Feature", "sort ({Groups})", lambda groups: None if frozenset(groups) in known else groups)


def _sized(way: str, sizes: tuple[int, ...]) -> str:
    if way != "apart" and sizes[-13:] == ANY_SIZE:
        return _WAYS[way] if sizes[0] else f"at least as {'high' if way == 'up' else 'low'} as"
    low, high = sizes[0], sizes[-1]
    if len(sizes) > 2 and sizes == tuple(range(low, high + 1)):
        return f"at least {low} {_WAYS[way]}" if high == 13 and low else f"{low} to {high} {_WAYS[way]}"
    return f"{either(list(map(str, sizes)))} {_WAYS[way]}"


def _step(text: str) -> tuple[str, tuple[int, ...]] | None:
    named = tuple(size for size in range(14) if str(size) in re.findall("[0-9]+", text))
    runs = [tuple(range(named[0], high + 1)) for high in (named[-1], 13)] if named else []
    options = ((way, sizes) for way in _WAYS for sizes in (named, *runs, ANY_SIZE, (0, *ANY_SIZE)) if sizes)
    return next((option for option in options if _sized(*option) == text), None)


def _add_relations(forms: Templates) -> None:
    def relation(category: str, middle: str, meaning: Callable[..., Node]) -> None:
        def between(card: int, *rest: object) -> Node | None:
            return None if card == rest[-1] else meaning(card, rest[-1], *rest[:-1])

        forms.add(category, f"{{Card}} {middle} {{Card}}", between)

    relation("Clause", "has the same {Feature} as", m.Same)
    relation("Clause", "has a different {Feature} from", lambda *parts: Not(m.Same(*parts)))
    forms.define("Step", _step)
    relation("Fact", "is {Step}", lambda card, other, step: m.Step(card, other, *step))
    relation("Fact", "is a multiple of", lambda card, other: m.Divides(other, card))
    relation("Fact", "is {Positive} times", lambda card, other, times: m.Divides(other, card, times))
    forms.words("Sign", {"below": "<", "at most": "<=", "above": ">", "at least": ">="})
    forms.words("Share", {"half": -2})
    forms.add("Share", "{Positive} times")
    relation("Fact", "is {Sign} {Share}", m.Ratio)


def _add_sums(forms: Templates) -> None:
    def apart(among: tuple[int, ...]) -> tuple[int, ...] | None:
        in_a_row = among == tuple(range(len(among))) and len(among) != 2
        return None if in_a_row or len(set(among)) < len(among) else among

    forms.add("Among", "the new card and the last {Back} cards", lambda back: tuple(range(back + 1)))
    forms.rows("Cards", "Card", " and ")
    forms.add("Among", "{Cards}", apart)
    forms.words("Way", {"sum": "sum", "product": "product", "highest common factor": "factor"})
    forms.add("Clause", "the {Way} of {Among} is {Test}", lambda way, among, test: m.Worked(among, way, test))
    common = m.Worked((0, 1), "factor", Between(2, None))
    for word, meaning in (("a", common), ("no", Not(common))):
        forms.words("Clause", {f"the new card has {word} common factor with the last card": meaning})
    forms.add("Clause", "the position is {Test}", m.Position)
    forms.add("Clause", "the total of the whole line is {Test}", m.LineTotal)


def _add_lines(forms: Templates) -> None:
    follows = m.follows_the_last_card
    forms.bracketed("Turn", "Set", _SEVERAL_WORDS)
    forms.rows("Turns", "Turn", ", then ")
    forms.add("Round", "the pattern is {Turns}, and round again", m.Pattern)
    forms.add("Fact", "{Round}", lambda pattern: pattern if follows(pattern) else None)
    forms.add("Fact", "starting anywhere, {Round}", lambda pattern: None if follows(pattern) else pattern)
    forms.add("Fact", "counting the starter as first, {Round}", lambda each: m.Pattern(each.steps, True))
    forms.add("Fact", "the line opens with a card that is {Set}", m.Opens)

    forms.words("Most", {"1 card": 1})
    forms.add("Most", "{Num} cards", lambda most: most if 1 != most < 1000 else None)
    forms.add("Counted", "that are ({Set})", lambda cards: (cards,))
    forms.add("Counted", "of each {Feature}", lambda feature: feature if 1 < len(feature) < 52 else None)
    forms.add("Fact", "at most {Most} {Counted} may be in the line", lambda most, each: m.Tally(each, most))
    forms.add("Fact", "the same card is at most {Num} times in the line", partial(m.Tally, FEATURES["card"]))


def _denied(fact: Node) -> Node | None:
    """A distance was denied by naming the other distances, if there were any."""
    has_others = isinstance(fact, m.Step) and fact.way == "apart" and not set(range(13)) <= set(fact.sizes)
    return None if has_others else Not(fact)


def _never_in_a_row(test: Node, length: int) -> Node | None:
    run = [m.earlier(test, back) for back in range(min(length, FURTHEST_BACK + 2))]
    return Not(All(tuple(filter(None, run)))) if length > 1 and all(run) else None


def _counted(counting: str, rule: Node) -> Node | None:
    """Left to the reader if it can be taken in two ways, as it was then."""
    readings = counted(rule, counting)
    return readings[0] if len(readings) == 1 else None


@functools.cache
def first_release_forms() -> Templates:
    forms = shared_templates()
    forms.add("Back", "{Num}", lambda back: back if 1 < back <= FURTHEST_BACK else None)
    forms.words("Card", {"the new card": 0, "the last card": 1, "the starter": m.STARTER})
    forms.add("Card", "the card {Back} places back")
    for add in (_add_sets, _add_features, _add_relations, _add_sums, _add_lines):
        add(forms)
    forms.add("Clause", "{Card} is {Set}", m.Is)
    forms.words("Clause", {"any card is right": ALWAYS, "no card is right": NEVER})
    forms.add("Clause", "{Fact}")
    forms.add("Clause", "not ({Fact})", _denied)

    forms.bracketed("Kind", "Set", "[^a-z]")
    run = "never {Num} cards in a row"
    forms.add("Sentence", f"{run} that are {{Kind}}", lambda n, cards: _never_in_a_row(m.Is(0, cards), n))
    forms.add(
        "Sentence",
        f"{run} with the same {{Feature}}",
        lambda n, feature: _never_in_a_row(m.Same(0, 1, feature), n - 1),
    )
    forms.add("Sentence", "{Statement}")
    forms.add("Sentence", "{Statement}, going round from king to ace", partial(_counted, "round"))
    forms.add("Sentence", "{Statement}, with aces high", partial(_counted, "ace-high"))
    return forms
