"""The plainest wordings, put together from parts. Batches seldom have rules as simple as these.

The parts are model-written, in sight of the grammar.
"""

import itertools
from itertools import product
from operator import gt, lt
from random import Random

from jewel_table.rules import word_list

SAMPLE = 50
"""Of each way of joining two parts."""


def red(c):
    return c.suit in "DH"


def _ranked(test):
    return lambda c: test(c.rank)


# One, several, and the test.
SUITS = [
    ("a red card", "red cards", red),
    ("a black card", "black cards", lambda c: not red(c)),
    *(
        (f"a {name}", f"{name}s", lambda c, name=name: c.suit == name[0].upper())
        for name in ("club", "diamond", "heart", "spade")
    ),
]
RANKS = [
    ("an odd card", "odd cards", _ranked(lambda n: n % 2 == 1)),
    ("an even card", "even cards", _ranked(lambda n: n % 2 == 0)),
    ("a face card", "face cards", _ranked(lambda n: n > 10)),
    ("a picture card", "picture cards", _ranked(lambda n: n > 10)),
    ("a number card", "number cards", _ranked(lambda n: n < 11)),
    ("a prime", "primes", _ranked(lambda n: n in (2, 3, 5, 7, 11, 13))),
    ("a multiple of 3", "multiples of 3", _ranked(lambda n: n % 3 == 0)),
    ("a card above 7", "cards above 7", _ranked(lambda n: n > 7)),
    ("a card below 6", "cards below 6", _ranked(lambda n: n < 6)),
    ("an ace", "aces", _ranked(lambda n: n == 1)),
    ("a 7", "sevens", _ranked(lambda n: n == 7)),
    ("a five", "5s", _ranked(lambda n: n == 5)),
    ("a jack", "jacks", _ranked(lambda n: n == 11)),
    ("a queen", "queens", _ranked(lambda n: n == 12)),
    ("a king", "kings", _ranked(lambda n: n == 13)),
]
COLOURS = [("red", red), ("black", lambda c: not red(c))]
SIZES = [
    ("odd", _ranked(lambda n: n % 2 == 1)),
    ("even", _ranked(lambda n: n % 2 == 0)),
    ("prime", _ranked(lambda n: n in (2, 3, 5, 7, 11, 13))),
    ("over 5", _ranked(lambda n: n > 5)),
    ("under 9", _ranked(lambda n: n < 9)),
    ("at least 8", _ranked(lambda n: n >= 8)),
    ("less than 7", _ranked(lambda n: n < 7)),
    ("between 3 and 9", _ranked(lambda n: 3 <= n <= 9)),
]
FEATURES = {
    "suit": lambda c: c.suit,
    "colour": red,
    "color": red,
    "value": lambda c: c.rank,
    "number": lambda c: c.rank,
    "rank": lambda c: c.rank,
}
SAME = (
    "same {}",
    "keep the {}",
    "match the {}",
    "play the same {}",
    "same {} as the last card",
    "the {} must stay the same",
)
DIFFERENT = (
    "different {}",
    "change the {}",
    "change {}",
    "not the same {}",
    "play a different {}",
    "the {} must change",
    "a different {} from the last card",
)
ORDERS = [
    (
        (
            "go higher",
            "go up",
            "play higher",
            "higher than the last card",
            "play a higher card",
            "bigger than the last one",
        ),
        lambda p, c: c.rank > p.rank,
    ),
    (
        (
            "go lower",
            "go down",
            "play lower",
            "lower than the last card",
            "play a lower card",
            "smaller than the last one",
        ),
        lambda p, c: c.rank < p.rank,
    ),
    (("the same or higher", "not lower than the last card"), lambda p, c: c.rank >= p.rank),
    (("the same or lower", "not higher than the last card"), lambda p, c: c.rank <= p.rank),
    (("within 2 of the last card", "at most 2 away"), lambda p, c: abs(c.rank - p.rank) <= 2),
]
TURNS = [
    (
        (
            "alternate colours",
            "alternating colors",
            "colours alternate",
            "alternate red and black",
            "red and black take turns",
        ),
        lambda p, c: red(c) != red(p),
    ),
    (
        ("alternate odd and even", "odd and even alternate", "odds and evens take turns"),
        lambda p, c: (c.rank + p.rank) % 2 == 1,
    ),
]

SPELLINGS = [
    *(
        (f"{verb} {letter}", lambda w, letter=letter: w.startswith(letter))
        for verb, letter in (("starts with", "s"), ("begins with", "b"), ("starts with", "ch"))
    ),
    *(
        (f"{verb} {letter}", lambda w, letter=letter: w.endswith(letter))
        for verb, letter in (("ends with", "t"), ("ends in", "y"), ("ends with", "ll"), ("ends in", "ing"))
    ),
    ("has an e", lambda w: "e" in w),
    ("contains the letter r", lambda w: "r" in w),
    ("has no o", lambda w: "o" not in w),
    ("has five letters", lambda w: len(w) == 5),
    ("has more than 4 letters", lambda w: len(w) > 4),
    ("has an even number of letters", lambda w: len(w) % 2 == 0),
    ("starts with a vowel", lambda w: w[0] in "aeiou"),
    ("ends with a consonant", lambda w: w[-1] not in "aeiou"),
    ("has a double letter", lambda w: any(a == b for a, b in itertools.pairwise(w))),
]
SUMS = [
    ("is even", lambda n: n % 2 == 0),
    ("is odd", lambda n: n % 2 == 1),
    ("is a multiple of 3", lambda n: n % 3 == 0),
    ("is divisible by 7", lambda n: n % 7 == 0),
    ("is above 500", lambda n: n > 500),
    ("is below 90", lambda n: n < 90),
    ("is not below 70", lambda n: n >= 70),
    ("is less than 100", lambda n: n < 100),
    ("is between 20 and 400", lambda n: 20 <= n <= 400),
    ("ends in 5", lambda n: n % 10 == 5),
    ("contains a 3", lambda n: "3" in str(n)),
    ("has a 1", lambda n: "1" in str(n)),
    ("has two digits", lambda n: 9 < n < 100),
]
PLACES = {"first": 0, "second": 1, "middle": 1, "third": 2, "last": 2}
TRIPLES = [
    *(
        (f"the {place} number {text}", lambda t, at=at, test=test: test(t[at]))
        for place, at in PLACES.items()
        for text, test in (*SUMS[:3], ("is above 10", lambda n: n > 10))
    ),
    *(
        (
            f"the {place} number is the {word}",
            lambda t, at=at, pick=pick: t[at] == pick(t) and t.count(t[at]) == 1,
        )
        for place, at in PLACES.items()
        for word, pick in (("largest", max), ("smallest", min))
    ),
    *(
        (f"the {place} is {text}", lambda t, at=at, n=n: t[at] % 2 == n)
        for place, at in PLACES.items()
        for n, text in enumerate(("even", "odd"))
    ),
    ("the numbers go up", lambda t: t[0] < t[1] < t[2]),
    ("the total is even", lambda t: sum(t) % 2 == 0),
    ("they are all different", lambda t: len(set(t)) == 3),
]
THINGS = [
    *(
        (f"is {name}", lambda x, name=name: x.has(name.split()[-1]))
        for name in (
            "an animal",
            "a plant",
            "a food",
            "a toy",
            "a tool",
            "a vehicle",
            "red",
            "round",
            "soft",
            "alive",
            "man-made",
            "made of metal",
            "made of wood",
        )
    ),
    *(
        (f"has {name}", lambda x, name=name: x.has(name.split()[-1]))
        for name in ("legs", "wings", "wheels", "a handle", "a tail")
    ),
    ("can fly", lambda x: x.has("flies")),
    ("can swim", lambda x: x.has("swims")),
]


def _alone(test):
    return lambda line, c: test(c)


def _last(test):
    return lambda line, c: test(line[-1], c)


def _likenesses():
    for name, of in FEATURES.items():
        yield [form.format(name) for form in SAME], lambda p, c, of=of: of(p) == of(c)
        yield [form.format(name) for form in DIFFERENT], lambda p, c, of=of: of(p) != of(c)


def _single_cards():
    for one, many, test in (*SUITS, *RANKS):
        yield (
            _alone(test),
            [many, f"only {many}", f"{many} only", f"play {one}", f"it must be {one}", f"it has to be {one}"],
        )
        denials = [
            f"no {many}",
            f"not {one}",
            f"any card but {one}",
            f"anything except {many}",
            f"never play {one}",
        ]
        yield _alone(lambda c, test=test: not test(c)), denials
    for text, test in (*COLOURS, *SIZES):
        yield _alone(test), [text, f"it must be {text}", f"the card is {text}"]
    for texts, test in (*_likenesses(), *ORDERS, *TURNS):
        yield _last(test), list(texts)


def _joined_cards(random):
    pick, likenesses = (
        random.choice,
        [
            each
            for each in _likenesses()
            if " value" not in each[0][0] and "number" not in each[0][0] and "rank" not in each[0][0]
        ],
    )
    (colour, coloured), (size, sized), (suit, suits, suited), (rank, ranks, ranked) = map(
        pick, (COLOURS, SIZES, SUITS, RANKS)
    )
    (alike, is_alike), (ordered, in_order) = pick(likenesses), pick(ORDERS)
    like, order = pick(alike), pick(ordered)
    stacked = (
        [f"{size} {colour} cards", f"{colour} {size} cards"]
        if " " not in size
        else [f"{colour} cards {size}"]
    )
    yield _alone(lambda c: coloured(c) and sized(c)), [f"{colour} and {size}", pick(stacked)]
    yield _alone(lambda c: suited(c) or ranked(c)), [pick((f"{suit} or {rank}", f"{suits} or {ranks}"))]
    yield (
        _alone(lambda c: suited(c) and not ranked(c)),
        [pick((f"{suits} but not {ranks}", f"{suits} except {ranks}"))],
    )
    yield _alone(lambda c: not suited(c) or sized(c)), [f"if you play {suit} it must be {size}"]
    yield _last(lambda p, c: is_alike(p, c) and in_order(p, c)), [f"{like} and {order}"]
    yield _last(lambda p, c: is_alike(p, c) or in_order(p, c)), [f"{like} or {order}"]
    yield _last(lambda p, c: in_order(p, c) and coloured(c)), [f"{order} and {colour}"]
    yield (
        _last(lambda p, c: is_alike(p, c) and sized(c)),
        [pick((f"{like} and {size}", f"{size} and {like}"))] if " " not in size else [],
    )
    yield (
        _last(lambda p, c: is_alike(p, c) or ranked(c)),
        [f"{like} or {rank}"] if like.startswith(("same", "play")) else [],
    )
    word, than = pick((("higher", gt), ("lower", lt), ("bigger", gt), ("smaller", lt)))
    yield (
        _last(lambda p, c: is_alike(p, c) or than(c.rank, p.rank)),
        [f"{like} or {word}"] if like.startswith("same") else [],
    )
    yield (
        _last(lambda p, c: is_alike(p, c) and than(c.rank, p.rank)),
        [f"{like} {pick(('and', 'but'))} {word}"],
    )
    one, _, test = pick((*SUITS, *RANKS[:2]))
    compared = f"{word} than the {pick(('last card', 'previous card', 'one before'))}"
    yield _last(lambda p, c: test(c) and than(c.rank, p.rank)), [f"{one}{pick(('', ' that is'))} {compared}"]
    yield _last(lambda p, c: not test(c) or than(c.rank, p.rank)), [f"{one} must be {compared}"]
    yield _last(lambda p, c: not test(p) or in_order(p, c)), [f"if the last card is {one}, {order}"]
    (first, for_red), (second, for_black) = random.sample(ORDERS[:2], 2)
    yield (
        _last(lambda p, c: (for_red if red(p) else for_black)(p, c)),
        [f"after red {pick(first[:3])}{pick(('', ',', ' and', '.'))} after black {pick(second[:3])}"],
    )
    after = pick((f"after {rank}", f"if the last card is {rank},", f"on {rank}"))
    yield _last(lambda p, c: not ranked(p) or suited(c)), [f"{after} play {suit}"]
    yield (
        _last(lambda p, c: suited(c) if ranked(p) else in_order(p, c)),
        [f"{after} play {suit}{pick(',;')} otherwise {order}"],
    )


def _jewels(random):
    items = {
        "words": word_list.words(),
        "numbers": range(1001),
        "triples": list(product(range(1, 31, 3), repeat=3)),
    }
    for domain, parts in (("words", SPELLINGS), ("numbers", SUMS), ("triples", TRIPLES)):
        for _ in range(SAMPLE):
            (one, first), (other, second) = random.sample(parts, 2)
            verdicts = {(first(item), second(item)) for item in items[domain]}
            if len(verdicts) == 4 and " not " not in one:
                yield domain, lambda x, a=first, b=second: a(x) and b(x), [f"{one} and {other}"]
                if one.split()[:2] != other.split()[:2]:
                    yield domain, lambda x, a=first, b=second: a(x) or b(x), [f"{one} or {other}"]
    for domain, parts in (("words", SPELLINGS), ("numbers", SUMS), ("triples", TRIPLES), ("things", THINGS)):
        subjects = ("",) if domain == "triples" else ("", "it ")
        for text, test in parts:
            yield domain, test, [subject + text for subject in subjects]
    for text, test in THINGS:
        if text.startswith("is "):
            yield "things", lambda x, test=test: not test(x), [f"not {text[3:]}", f"it is not {text[3:]}"]


def composed(seed):
    random = Random(seed)
    return [*_single_cards(), *(each for _ in range(SAMPLE) for each in _joined_cards(random))], list(
        _jewels(random)
    )


CARDS, JEWELS = composed(1)
