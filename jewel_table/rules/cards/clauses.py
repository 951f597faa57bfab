"""One condition of a card rule, simplified and in words."""

from msgspec.structs import replace

from jewel_table.rules.cards import kinds
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import EVERY_CARD, FACES, FEATURES, STARTER
from jewel_table.rules.logic import ALWAYS, NEVER, Node, Not
from jewel_table.rules.numbers import Between
from jewel_table.rules.wording import numbers
from jewel_table.rules.wording.english import denial, either, spelt, times
from jewel_table.rules.wording.statements import Labels

CARDS = {0: "the new card", 1: "the last card", 2: "the card before last", STARTER: "the starter"}
NAMED_FEATURES = {FEATURES[name]: name for name in ("colour", "suit", "value")}
TWO_SORTS = {
    FEATURES["parity"]: ("odd or even", "odd and even"),
    m.halves(FACES): ("a face card or a number card", "face cards and number cards"),
}
LIKENESSES = {True: ("the same", "as"), False: ("a different", "from")}
WAYS = {"up": "higher than", "down": "lower than", "apart": "away from"}
COUNTING = {"": "", "round": ", going round from king to ace", "ace-high": ", with aces high"}
RATIOS = {"<": "less than", "<=": "no more than", ">": "more than", ">=": "at least"}
SIZES = RATIOS | {"=": "the same as"}
PLACES = {True: "its place in the line", False: "the number of cards before it"}
WORKED = {"sum": "added to", "product": "multiplied by"}
COMMON_FACTOR = Between(2, None)


def plainest(leaf: Node, denied: bool) -> Node:
    """A condition or its denial, said of the latest card that it names."""
    match leaf:
        case m.Is(card, cards):
            cards ^= EVERY_CARD * denied
            return m.Is(card, cards) if card or 0 < cards < EVERY_CARD else ALWAYS if cards else NEVER
        case m.Same(card, other, feature):
            card, other = sorted((card, other), key=_age)
            known = next((each for each in FEATURES.values() if set(each) == set(feature)), None)
            leaf = m.Same(card, other, known or tuple(sorted(feature)))
        case m.Step(card, other, way) if _age(card) > _age(other):
            turned = {"up": "down", "down": "up"}.get(way, way)
            return plainest(replace(leaf, card=other, other=card, way=turned), denied)
        case m.Step() if denied and (opposite := _opposite(leaf)):
            return opposite
        case m.Ratio(sign=sign) | m.Outranks(sign=sign) if denied and sign != "=":
            return replace(leaf, sign={"<": ">=", "<=": ">", ">": "<=", ">=": "<"}[sign])
        case m.Worked((card,), _, test):
            return plainest(m.Is(card, m.of_ranks(test)), denied)
        case m.Worked(_, "factor", test) if test == COMMON_FACTOR:
            pass
        case m.Worked() | m.Position() | m.LineTotal():
            test = numbers.plain(leaf.test, denied, whole=True)
            return Not(replace(leaf, test=test.part)) if isinstance(test, Not) else replace(leaf, test=test)
    return Not(leaf) if denied else leaf


def _age(card: int) -> int:
    return m.FURTHEST_BACK + 1 if card == STARTER else card


def _opposite(step: m.Step) -> m.Step | None:
    if step.way == "apart":
        others = tuple(size for size in range(14) if size not in step.sizes)
        return replace(step, sizes=others) if others and others != (13,) else None
    if step.sizes[-13:] != m.ANY_SIZE or step.counting == "round":
        return None
    sizes = m.ANY_SIZE if 0 in step.sizes else (0, *m.ANY_SIZE)
    return replace(step, way="down" if step.way == "up" else "up", sizes=sizes)


def merged(one: Node, other: Node, both: bool) -> Node | None:
    """One condition that says both of two, or else either."""
    if not (isinstance(one, m.Is) and isinstance(other, m.Is) and one.card == other.card):
        return None
    return plainest(m.Is(one.card, one.cards & other.cards if both else one.cards | other.cards), False)


def subject_of(condition: Node) -> int | None:
    """The card that it is said of, if any."""
    leaf = condition.part if isinstance(condition, Not) else condition
    if isinstance(leaf, m.Position | m.Opens):
        return None
    return leaf.card if isinstance(leaf, m.Ratio) else min(m.named_cards(leaf), key=_age, default=0)


def _card(card: int) -> str:
    return CARDS.get(card) or f"the card {spelt(card)} back"


def _others(leaf: m.Worked) -> str:
    others = [card for card in leaf.among if card != subject_of(leaf)]
    if len(others) > 1 and others == list(range(1, len(others) + 1)):
        return f"the last {spelt(len(others))} cards"
    return " and ".join(map(_card, others))


def _remainder_of(feature: m.Feature) -> int | None:
    divisor = len(feature)
    return divisor if 2 < divisor < 13 and set(feature) == set(m.remainders(divisor)) else None


def _groups(feature: m.Feature) -> str:
    first, *rest = map(kinds.noun, sorted(feature, key=lambda cards: cards & -cards))
    if len(rest) == 1 and sum(feature) == EVERY_CARD and "anything but" in first + rest[0]:
        return f", where {min(first, *rest, key=len)} is in one group and the rest are in another"
    return f", where {first} is in one group" + "".join(f" and {each} is in another" for each in rest)


def _same(leaf: m.Same, denied: bool) -> str:
    other, feature = _card(leaf.other), leaf.feature
    same, link = LIKENESSES[not denied]
    if feature in NAMED_FEATURES:
        return f"is {same} {NAMED_FEATURES[feature]} {link} {other}"
    if feature == FEATURES["card"]:
        return f"is {same} card {link} {other}"
    if feature in TWO_SORTS:
        one_or_other, both = TWO_SORTS[feature]
        if (leaf.card, leaf.other) == (0, 1):
            return f"swaps between {both}" if denied else f"does not swap between {both}"
        return f"{'does not match' if denied else 'matches'} {other} in being {one_or_other}"
    if divisor := _remainder_of(feature):
        return f"leaves {same} remainder {link} {other} when divided by {divisor}"
    return f"is in {same} group {link} {other}{_groups(feature)}"


def _step(step: m.Step) -> str:
    sizes, way = step.sizes, WAYS[step.way]
    if step.way != "apart" and sizes in (m.ANY_SIZE, (0, *m.ANY_SIZE)):
        return way if sizes == m.ANY_SIZE else f"the same as or {way}"
    if len(sizes) > 1 and sizes == tuple(range(sizes[0], sizes[-1] + 1)):
        if sizes[-1] == 13:
            return f"at least {sizes[0]} {way}"
        if not sizes[0] and step.way == "apart":
            return f"no more than {sizes[-1]} {way}"
        if len(sizes) > 2:
            return f"{sizes[0]} to {sizes[-1]} {way}"
    # Only an ace that is high can be 13 away from anything.
    sizes = tuple(size for size in sizes if size < 13 or step.counting == "ace-high") or sizes
    return f"{'exactly ' * (len(sizes) == 1)}{either(list(map(str, sizes)))} {way}"


def pattern(leaf: m.Pattern) -> str:
    text = f"{', then '.join(map(kinds.noun, leaf.steps))}, and round again"
    if m.follows_the_last_card(leaf):
        return text
    return (
        f"{text}, {'counting the starter as first' if leaf.fixed else 'starting wherever the starter fits'}"
    )


def repeated(feature: m.Feature) -> str:
    """What a limit is about."""
    if len(feature) == 1:
        return kinds.noun(feature[0])
    known = NAMED_FEATURES | {FEATURES["card"]: "card"}
    name = next((name for each, name in known.items() if set(each) == set(feature)), None)
    return f"the same {name}" if name else f"the same group{_groups(feature)},"


def predicate(condition: Node, labels: Labels) -> str:
    """To follow the name of its subject, or "a card that"."""
    denied = isinstance(condition, Not)
    match leaf := condition.part if isinstance(condition, Not) else condition:
        case m.Is(_, cards):
            return f"is {kinds.described(cards)}".replace("is anything but", "is not", 1)
        case m.Same():
            return _same(leaf, denied)
        case m.Step():
            text = f"is {_step(leaf)} {_card(leaf.other)}{COUNTING[leaf.counting]}"
        case m.Divides(card, other, by) if card == subject_of(leaf):
            text = f"goes into {_card(other)} exactly{f' {times(by)}' if by else ''}"
        case m.Divides(card, _, by):
            text = f"is {times(by) if by else 'a multiple of'} {_card(card)}"
        case m.Ratio(_, other, sign, by):
            share = times(by) if by > 0 else "half of" if by == -2 else f"one part in {-by} of"
            text = f"is {RATIOS[sign]} {share} {_card(other)}"
        case m.Worked(_, "factor", test) if test == COMMON_FACTOR:
            text = f"shares a factor bigger than 1 with {_others(leaf)}"
        case m.Worked(_, "factor", test):
            text = f"has {numbers.amount(test, labels)} as the biggest factor shared with {_others(leaf)}"
        case m.Worked(_, way, test):
            text = f"makes {numbers.amount(test, labels)} when {WORKED[way]} {_others(leaf)}"
        case m.LineTotal(test):
            text = f"makes {numbers.amount(test, labels)} when added to the whole line"
        case m.Outranks(sign, counting_itself):
            text = f"has a value that is {SIZES[sign]} {PLACES[counting_itself]}"
        case m.Pattern():
            text = f"fits the pattern of {pattern(leaf)}"
        case m.Tally(feature, most):
            text, denied = f"puts {repeated(feature)} in the line more than {times(most)}", not denied
        case _:
            raise TypeError("not a test of a card")
    return denial(text) if denied else text


def clause(condition: Node, labels: Labels) -> str:
    """With its subject."""
    match condition:
        case m.Position(test):
            return f"the new card’s place in the line is {numbers.worded(test, labels)}"
        case Not(m.Position(test)):
            return f"the new card’s place in the line is {numbers.worded(Not(test), labels)}"
        case m.Opens(cards):
            return f"the line opens with {kinds.noun(cards)}"
        case Not(m.Opens(cards)):
            return f"the line does not open with {kinds.noun(cards)}"
    return f"{_card(subject_of(condition) or 0)} {predicate(condition, labels)}"
