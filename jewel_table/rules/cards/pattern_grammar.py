"""How people describe taking turns, cycles and blocks."""

from collections.abc import Sequence

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.class_grammar import Class
from jewel_table.rules.cards.likeness_grammar import two_sides
from jewel_table.rules.cards.meaning import EVERY_CARD, Is, Pattern, Position, Same, is_made_of
from jewel_table.rules.cards.relations import Features, compared, compares
from jewel_table.rules.language.costs import OCCASIONAL, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.number_grammar import MIRRORED
from jewel_table.rules.logic import If, Node, Not, every, some
from jewel_table.rules.numbers import Leaves

_LONGEST_PATTERN = 16


def _period(steps: Sequence[object]) -> int:
    """After how many steps they begin again."""
    return next(n for n in range(1, len(steps) + 1) if steps[n:] == steps[:-n])


def _cycle(steps: Sequence[int]) -> Pattern | None:
    """ "Red, black, red" shows the pattern beginning again."""
    period = _period(steps)
    return Pattern(tuple(steps[:period])) if 1 < period <= _LONGEST_PATTERN else None


def _by_turns(first: Node, second: Node) -> Node | None:
    if isinstance(first, Is) and isinstance(second, Is):
        return Pattern((first.cards, second.cards)) if first != second else None
    was_first, was_second = m.earlier(first), m.earlier(second)
    if not (was_first and was_second and compares(first) and compares(second)):
        return None
    return every(If(was_first, second), If(was_second, first))


def _in_order(steps: tuple[Node, ...]) -> list[Node | None]:
    if all(isinstance(step, Is) and not step.card for step in steps):
        return [_cycle([step.cards for step in steps if isinstance(step, Is)])]
    period = _period(steps)
    if period < 2 or not all(map(compares, steps)) or (period == len(steps) > 2):
        return []
    # Whether the first step has to come first is left open.
    anchored = every(*(If(Position(Leaves((at + 2) % period, period)), steps[at]) for at in range(period)))
    return [_by_turns(*steps[:2]), anchored] if period == 2 else [anchored]


_ZIGZAG = _by_turns(compared(">"), compared("<"))


def _zigzag_from(sign: str) -> Node | None:
    return _in_order((compared(sign), compared(MIRRORED[sign])))[-1]


def _blocks(features: Features, size: int) -> Node | None:
    alike = Same(0, 1, features.each[0])
    return If(Position(Leaves(1, size)), Not(alike), alike) if 1 < size <= _LONGEST_PATTERN else None


def _is_suits(beat: Node) -> bool:
    return isinstance(beat, Is) and (is_made_of(beat.cards, "suit") or is_made_of(beat.cards, "parity"))


def _all_four_suits(steps: tuple[Node, ...]) -> bool:
    """As a list of what is allowed, it would say nothing."""
    return {getattr(step, "cards", 0) for step in steps} == set(m.FEATURES["suit"])


def _times(what: Class | Node, n: int) -> tuple[Node, ...] | None:
    """ "Two reds", but not "seven kings", which is more likely "seven to king"."""
    if n > 8 or (isinstance(what, Class) and what.cards in m.FEATURES["value"]):
        return None
    return (Is(0, what.cards) if isinstance(what, Class) else what,) * n


def _turns_of(kind: Class) -> Node | None:
    """ "Alternate face cards" is to alternate them with the rest."""
    if kind.cards == EVERY_CARD or kind.joined == "or":
        return None
    return Pattern((kind.cards, EVERY_CARD ^ kind.cards))


def add_patterns(g: Grammar) -> None:
    g.add(
        "Beat",
        "Class",
        lambda kind: (Is(0, kind.cards),) if kind.cards != EVERY_CARD and kind.joined != "comma" else None,
        example="♠ → ♥ → ♣ → ♦ → ♠",
    )
    g.add(
        "Beat",
        "Relation",
        lambda test: (test,) if compares(test) else None,
        example="The second card is higher than the starter, the third lower than the second, and so on, "
        "up and down by turns",
    )
    g.add(
        "Beat",
        "Count ~ Kind RUNNING? | Count Relation",
        lambda n, what: _times(what, n),
        example="3 reds then 3 blacks then repeat, starting with the reds",
    )
    g.add("Beat", "Kind|Relation Repeats", _times, example="red twice, black twice, and so on")
    g.add(
        "Beat",
        "PAIRS Kind",
        lambda kind: (Is(0, kind.cards),) * 2,
        example="a pair of reds, a pair of blacks, and repeat",
    )
    g.add("Beat", "Beat AGAIN | AGAIN Beat | Beat FIRST", example="heart, spade, then back to club")
    g.add(
        "Beat",
        "FIRST Class",
        lambda kind: (Is(0, kind.cards),),
        example="two blacks, counting the starter's place as the first red",
    )

    g.add("Beats", "Chain|Listing", example="suit cycle: D, C")
    g.add(
        "Chain",
        "Beat|Chain ; AND? THEN|ARROW , Beat | Beat|Chain , -verb FOLLOWED Beat "
        "| Chain , AND? THEN? AGAIN Beat",
        lambda a, b: a + b,
        example="♠ → ♥ → ♣ → ♦ → ♠",
    )
    g.add(
        "Chain",
        "Beat|Chain TO Beat",
        lambda a, b: a + b if all(_is_suits(beat) for beat in a + b) else None,
        example="Hearts to clubs to diamonds to spades and back to hearts",
    )
    g.add(
        "Chain",
        "Listing , AND? THEN Beat",
        lambda a, b: a + b,
        cost=OCCASIONAL,
        example="heart, spade, then back to club",
    )

    g.add(
        "Listing",
        "Beat|Listing , -verb|colon|of|that Beat",
        lambda a, b: a + b,
        cost=OCCASIONAL,
        example="odd even odd even etc",
    )
    g.add(
        "Listing",
        "Listing , +comma AND Beat",
        lambda a, b: a + b,
        cost=OCCASIONAL,
        example="diamonds, hearts, spades, and back to clubs",
    )
    g.add(
        "Numbered",
        "FIRST|STARTER Class | Ordinal Class",
        lambda *parts: (parts[-1].cards,) if parts[:-1] in ((), (1,)) else None,
        example="1st card red, 2nd black, 3rd red, 4th black and so on",
    )
    g.add(
        "Numbered",
        "Numbered , AND? Ordinal Class",
        lambda steps, n, kind: (*steps, kind.cards) if n == len(steps) + 1 else None,
        example="1st card red, 2nd black, 3rd red, 4th black and so on",
    )
    g.add(
        "Pattern",
        "Numbered ; AND? THEN? CYCLE|CYCLING",
        lambda steps: (cycle := _cycle(steps)) and Pattern(cycle.steps, fixed=True),
        example="1st card red, 2nd black, 3rd red, 4th black and so on",
    )
    g.add(
        "Pattern",
        "Chain",
        lambda steps: _in_order(steps) if len(steps) > 2 else None,
        example="♠ → ♥ → ♣ → ♦ → ♠",
    )
    g.add(
        "Pattern",
        "Listing",
        lambda steps: _in_order(steps) if len(set(steps)) < len(steps) or _all_four_suits(steps) else None,
        cost=OCCASIONAL,
        example="it goes red black red black",
    )
    g.add(
        "Pattern",
        "CYCLING? , Beats ; AND? THEN? CYCLING|AGAIN | CYCLING , Beats "
        "| SUIT|COLOUR , Beats ; AND? THEN? CYCLING? | CYCLING OPEN Beats CLOSE",
        _in_order,
        example="suit cycle: D, C",
    )
    g.add(
        "Pattern",
        "ALTERNATE , BETWEEN? Beat AND|TO|OR|VERSUS Beat | Beat AND|VERSUS Beat , ALTERNATE "
        "| Beat ALTERNATE Beat | ALTERNATE Beat +that Beat",
        lambda a, b: _by_turns(*a, *b) if len(a + b) == 2 else _in_order(a + b),
        example="alternate A-7 and 8-K",
    )
    g.add(
        "Pattern",
        "CHANGE|REPEAT BETWEEN? Beat AND|TO Beat EACHTIME? | Beat AND Beat CHANGE EACHTIME?",
        lambda a, b: _by_turns(*a, *b) if len(a + b) == 2 else _in_order(a + b),
        cost=OCCASIONAL,
        example="swap odd and even every time",
    )
    g.add(
        "Pattern",
        "ALTERNATE|CHANGE BETWEEN? Kind AND REST | Kind AND REST ALTERNATE "
        "| Kind ALTERNATE REST | ALTERNATE Kind AND|OR NOT",
        _turns_of,
        example="swap between picture cards and the others",
    )
    g.add(
        "Pattern",
        "ALTERNATE Features EACHTIME? | BOTH? Features ALTERNATE EACHTIME?",
        lambda features: every(*(Not(Same(0, 1, feature)) for feature in features.each)),
        example="colours alternate",
    )
    g.add(
        "Pattern",
        "ALTERNATE Feature , Beat AND|OR|THEN? Beat | Feature ALTERNATE , BETWEEN? Beat AND|OR|THEN? Beat",
        lambda _, a, b: _in_order(a + b),
        example="The colours have to take turns between red and black",
    )
    g.add(
        "Pattern",
        "Sides ALTERNATE EACHTIME? | ALTERNATE BETWEEN Features",
        lambda features: Not(Same(0, 1, features.each[0])),
        example="The suits fall into two groups, hearts/spades and clubs/diamonds, and the main line must"
        " alternate between the groups",
    )
    g.add(
        "Pattern",
        "ZIGZAG",
        lambda: _ZIGZAG,
        example="The values zigzag, with the second card higher than the starter, the third lower than "
        "the second, and so on",
    )
    g.add("Pattern", "Blocks", example="colours come in pairs")
    g.add(
        "Pattern",
        "CYCLING? SUIT CYCLING? ALPHABETICAL",
        lambda: Pattern(m.FEATURES["suit"]),
        example="Cycle through the suits in alphabetical order",
    )
    g.add(
        "Pattern",
        "ALTERNATE BOTH Features",
        lambda features: every(*(Not(Same(0, 1, each)) for each in features.each)),
        example="Alternate both color",
    )
    g.add(
        "Pattern",
        "Pattern , AND SODO Kind AND Kind",
        lambda pattern, a, b: (
            (sides := two_sides(a.cards, b.cards)) and every(pattern, Not(Same(0, 1, sides.each[0])))
        ),
        example="Colors alternate, and so do odds and evens",
    )
    g.add(
        "Pattern",
        "Moves , AND? CYCLE|CYCLING",
        lambda moves: _in_order(tuple(test for _, test in moves))[-1:],
        example="second card higher, third lower, fourth higher, and so on",
    )
    g.add(
        "Pattern",
        "Pattern , OPENING Direction",
        lambda pattern, sign: _zigzag_from(sign) if pattern == _ZIGZAG else None,
        example="The line zigzags, beginning with a rise",
    )
    g.add(
        "Pattern",
        "NEXTSUIT CYCLING , Beats ; AND? THEN? CYCLING?",
        _in_order,
        example="The current suit must be the successor of the last accepted suit in the cycle ♣ → ♦ → ♥ "
        "→ ♠ → ♣",
    )
    g.add(
        "Pattern",
        "Pattern ; AND? THEN? REPEAT|CYCLE",
        example="three of one colour then three of the other, repeating",
    )

    g.add(
        "CYCLING",
        "ORDER|REPEAT|CYCLE|ALTERNATE | CYCLING , AND? THEN? CYCLING | SUIT|COLOUR CYCLING "
        "| CYCLING SUIT|COLOUR | CYCLING AGAIN",
        example="suit cycle: D, C",
    )
    g.add(
        "Relation",
        "ALTERNATE Features",
        lambda features: every(*(Not(Same(0, 1, feature)) for feature in features.each)),
        cost=OCCASIONAL,
        example="Build down by ones in alternating colours",
    )
    g.add("Block", "PAIRS | EVERYOTHER", lambda: 2, example="colours come in pairs")
    g.add("Block", "GROUPS Num | Plural", example="colours come in runs of exactly two")
    g.add("Block", "EVERY Num|Ordinal | AFTER EVERY? Num", example="change colour every 3 cards")

    g.add(
        "Blocks",
        "SAME? Feature ALTERNATE|CHANGE? Block | ALTERNATE|CHANGE Feature Block",
        _blocks,
        example="colours come in pairs",
    )
    g.add(
        "Blocks",
        "Block SAME? Feature | Block CHANGE Feature",
        lambda size, features: _blocks(features, size),
        example="pairs of the same suit",
    )
    g.add(
        "Blocks",
        "Num Num Feature RUNNING? , AND? THEN Num DIFFERENT Feature?",
        lambda n, one, features, more, _: _blocks(features, n) if (one, more) == (1, n) else None,
        example="two of one color, then two of the other",
    )
    g.add(
        "Blocks",
        "Kind AND Kind ALTERNATE? Block",
        lambda a, b, size: (sides := two_sides(a.cards, b.cards)) and _blocks(sides, size),
        example="reds and blacks come in groups of three",
    )
    g.add(
        "Blocks", "Blocks , AND? THEN CHANGE", example="colours go in threes counting the starter, then swap"
    )
    g.add(
        "Blocks",
        "Num SAME|EVERY Feature RUNNING? , AND? THEN CHANGE Feature?",
        lambda n, features, again: _blocks(features, n) if again in (None, features) else None,
        example="two of the same suit, then change",
    )
    g.add(
        "Blocks",
        "Num SAME Feature RUNNING? , AND? THEN Num DIFFERENT Feature?",
        lambda n, features, more, again: (
            _blocks(features, n) if n == more and again in (None, features) else None
        ),
        example="two of the same colour, then two of the other colour",
    )
    g.add(
        "Blocks",
        "Blocks ; AND? THEN? EVERY? PAIRS|GROUPS|Num DIFFERENT|CHANGE Feature? LAST? PAIRS|GROUPS?",
        lambda blocks, *_: blocks,
        example="suits come in twos, and each two differs from the one before",
    )

    g.add("Nth", "Ordinal | Num", example="second card higher, third lower, fourth higher, and so on")
    g.add(
        "Nth",
        "FIRST|STARTER",
        lambda: 1,
        example="The second card is higher than the first, the third lower than the second, and so on "
        "alternately",
    )
    g.add(
        "Move",
        "Nth Relation",
        lambda n, test: ((n, test),) if compares(test) else None,
        example="second card higher, third lower, fourth higher, and so on",
    )
    g.add(
        "Move",
        "Nth Relation +than|from Nth",
        lambda n, test, before: ((n, test),) if n == before + 1 and compares(test) else None,
        example="The second card is higher than the first, the third lower than the second, and so on "
        "alternately",
    )
    g.add(
        "Moves",
        "Move",
        lambda moves: moves if moves[0][0] == 2 else None,
        example="second card higher, third lower, fourth higher, and so on",
    )
    g.add(
        "Moves",
        "Moves , AND? Move",
        lambda moves, more: moves + more if more[0][0] == moves[-1][0] + 1 else None,
        example="second card higher, third lower, fourth higher, and so on",
    )
    g.lists.add("Moves")

    g.add(
        "Fact",
        "Pattern , NOT Run",
        lambda pattern, run: every(pattern, Not(run)),
        example="Alternate odd and even without ever playing the same suit twice in a row",
    )
    g.add(
        "Fact",
        "Pattern , OR Relation | Relation , OR Pattern",
        some,
        cost=UNUSUAL,
        example="red and black take turns, or match the value",
    )
    g.add(
        "NEXTSUIT",
        "SUIT? NEXT SUIT? | NEXTSUIT AFTER|FOLLOWS? LAST SUIT? | NEXTSUIT AFTER SUIT LAST | SUIT "
        "FOLLOWS LAST SUIT?",
        example="The current suit must be the successor of the last accepted suit in the cycle ♣ → ♦ → ♥ "
        "→ ♠ → ♣",
    )
    g.lists |= {"Listing", "Chain"}
