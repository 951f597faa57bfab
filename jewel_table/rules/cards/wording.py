"""A card rule in plain words that read back as the same rule."""

from msgspec.structs import replace

from jewel_table.core.moves import ANYTHING
from jewel_table.core.text import count
from jewel_table.rules import numbers
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import DECK, EVERY_CARD, FACES, FEATURES, STARTER
from jewel_table.rules.logic import ALWAYS, NEVER, All, Node, Not, bracketed, leaves, phrased

_RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
_WORKED = {"sum": "sum", "product": "product", "factor": "highest common factor"}
_COUNTING = {"round": ", going round from king to ace", "ace-high": ", with aces high"}


def sentence(rule: Node) -> str:
    counting = {leaf.counting for leaf in leaves(rule) if isinstance(leaf, m.Step)}
    text = (_run(rule) or phrased(rule, _clause)) + "".join(_COUNTING.get(each, "") for each in counting)
    return f"{text[0].upper()}{text[1:]}."


def _run(rule: Node) -> str:
    """A limit on cards in a row is easier to follow said whole than card by card."""
    parts = list(leaves(rule))
    if len(parts) < 2:
        return ""
    first = parts[0]
    if rule != Not(All(tuple(m.earlier(first, back) or ALWAYS for back in range(len(parts))))):
        return ""
    if isinstance(first, m.Is) and not first.card:
        kind = described(first.cards)
        return f"never {len(parts)} cards in a row that are {kind if kind.isalpha() else f'({kind})'}"
    if isinstance(first, m.Same) and (first.card, first.other) == (0, 1):
        return f"never {len(parts) + 1} cards in a row with the same {_feature(first.feature)}"
    return ""


def _rank(rank: int) -> str:
    return _RANKS.get(rank, str(rank))


def _an(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeio8' else 'a'} {noun}"


def described(cards: int) -> str:
    """To follow "is"."""
    if cards in (0, EVERY_CARD):
        return ANYTHING if cards else "nothing"
    by_ranks: dict[tuple[int, ...], str] = {}
    for suit in _SUITS:
        ranks = tuple(DECK[card].rank for card in m.members(cards) if DECK[card].suit == suit)
        by_ranks[ranks] = by_ranks.get(ranks, "") + suit
    parts = [_part(ranks, suits) for ranks, suits in by_ranks.items() if ranks]
    return parts[0] if len(parts) == 1 else " or ".join(map(_grouped, parts))


def _grouped(kind: str) -> str:
    return f"({kind})" if " " in kind.removeprefix("a ") else kind


def _part(ranks: tuple[int, ...], suits: str) -> str:
    test = numbers.simplest(ranks, 1, 13)
    if m.of_ranks(test) in (FACES, EVERY_CARD ^ FACES):
        value = "a face card" if 13 in ranks else "a number card"
    elif isinstance(test, numbers.OneOf):
        value = _an(numbers.worded(test, _rank))
    elif isinstance(test, Not) and isinstance(test.part, numbers.OneOf):
        value = f"not {_an(numbers.worded(test.part, _rank))}"
    else:
        value = numbers.worded(test, _rank)
    missing = [name for letter, name in _SUITS.items() if letter not in suits]
    suit = {"DH": "red", "CS": "black"}.get(suits) or numbers.either([f"a {_SUITS[each]}" for each in suits])
    if len(missing) == 1:
        suit = f"not a {missing[0]}"
    if test == ALWAYS or not missing:
        return value if not missing else suit
    return f"{bracketed(suit)} and {bracketed(value)}"


def _card(card: int) -> str:
    names = {0: "the new card", 1: "the last card", STARTER: "the starter"}
    return names.get(card) or f"the card {card} places back"


def _feature(feature: m.Feature) -> str:
    for name, known in FEATURES.items():
        if sorted(known) == sorted(feature):
            return name
    divisor = len(feature)
    if sorted(feature) == sorted(m.remainders(divisor)):
        return f"remainder when divided by {divisor}"
    return f"sort ({' versus '.join(f'({described(group)})' for group in feature)})"


def _step(step: m.Step) -> str:
    way = {"up": "higher than", "down": "lower than", "apart": "away from"}[step.way]
    if step.way != "apart" and step.sizes[-13:] == m.ANY_SIZE:
        return way if step.sizes == m.ANY_SIZE else f"at least as {'high' if step.way == 'up' else 'low'} as"
    sizes = step.sizes
    if len(sizes) > 2 and sizes == tuple(range(sizes[0], sizes[-1] + 1)):
        endless = sizes[-1] == 13 and sizes[0]
        return f"at least {sizes[0]} {way}" if endless else f"{sizes[0]} to {sizes[-1]} {way}"
    return f"{numbers.either([str(size) for size in sizes])} {way}"


def _worked(leaf: m.Worked) -> str:
    if leaf.among == tuple(range(len(leaf.among))):
        earlier = "card" if len(leaf.among) == 2 else f"{len(leaf.among) - 1} cards"
        among = f"the new card and the last {earlier}"
    else:
        among = " and ".join(map(_card, leaf.among))
    return f"the {_WORKED[leaf.way]} of {among}"


def _test(test: Node, denied: bool) -> str:
    if denied:
        test = test.part if isinstance(test, Not) else Not(test)
    return numbers.worded(test)


def _clause(leaf: Node, denied: bool) -> str:
    match leaf:
        case m.Is(card, cards):
            return f"{_card(card)} is {described(EVERY_CARD ^ cards if denied else cards)}"
        case m.Same(card, other, feature):
            name = _feature(feature)
            likeness = f"a different {name} from" if denied else f"the same {name} as"
            return f"{_card(card)} has {likeness} {_card(other)}"
        case m.Step(way="apart") if denied and (
            others := tuple(size for size in range(13) if size not in leaf.sizes)
        ):
            return _clause(replace(leaf, sizes=others), False)
        case m.Step():
            text = f"{_card(leaf.card)} is {_step(leaf)} {_card(leaf.other)}"
        case m.Divides(card, other, times):
            text = f"{_card(other)} is {f'{times} times' if times else 'a multiple of'} {_card(card)}"
        case m.Ratio(card, other, sign, times):
            words = {"<": "below", "<=": "at most", ">": "above", ">=": "at least"}[sign]
            text = f"{_card(card)} is {words} {f'{times} times' if times > 0 else 'half'} {_card(other)}"
        case m.Worked((0, 1), "factor", numbers.Between(2, None)):
            return f"the new card has {'no' if denied else 'a'} common factor with the last card"
        case m.Worked():
            return f"{_worked(leaf)} is {_test(leaf.test, denied)}"
        case m.Position(test):
            return f"the position is {_test(test, denied)}"
        case m.LineTotal(test):
            return f"the total of the whole line is {_test(test, denied)}"
        case m.Pattern(steps):
            kinds = (_grouped(described(step)) for step in steps)
            text = f"the pattern is {', then '.join(kinds)}, and round again"
            if not m.follows_the_last_card(leaf):
                text = f"{'counting the starter as first' if leaf.fixed else 'starting anywhere'}, {text}"
        case m.Opens(cards):
            text = f"the line opens with a card that is {described(cards)}"
        case m.Tally(feature, most) if feature == FEATURES["card"]:
            text = f"the same card is at most {most} times in the line"
        case m.Tally((cards,), most):
            text = f"at most {count(most, 'card')} that are ({described(cards)}) may be in the line"
        case m.Tally(feature, most):
            text = f"at most {count(most, 'card')} of each {_feature(feature)} may be in the line"
        case _:
            return "no card is right" if leaf == NEVER else "any card is right"
    return f"not ({text})" if denied else text
