"""Seeded random meanings of every kind."""

from jewel_table.rules import numbers as n
from jewel_table.rules.cards import meaning as c
from jewel_table.rules.jewels import meaning as j
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.jewels.known_things import known_things
from jewel_table.rules.logic import ALWAYS, If, every, just_one, leaves, negated, some


def number_test(random, low, high):
    one, other = sorted(random.sample(range(low + 1, high), 2))
    divisor = random.randint(2, 5)
    return random.choice(
        [
            n.Between(one, None),
            n.Between(None, other),
            n.Between(one, other),
            n.OneOf((one,)),
            n.OneOf((one, other)),
            n.Leaves(random.randrange(divisor), divisor),
            n.Named(random.choice(["prime", "composite", "square", "cube", "triangular", "fibonacci"])),
            n.FactorOf(random.choice([6, 12, 24])),
            n.PowerOf(2),
        ]
    )


def joined(random, leaf, depth):
    if not depth or random.random() < 0.25:
        return negated(leaf()) if random.random() < 0.25 else leaf()
    parts = [joined(random, leaf, depth - 1) for _ in range(3)]
    either = some(*parts[:2])
    return random.choice(
        [every(*parts[:2]), either, negated(either), just_one(either) or either, If(*parts[:2]), If(*parts)]
    )


def card_set(random):
    suits, ranks = (
        c.of_suits(random.sample("CDHS", random.randint(1, 3))),
        c.of_ranks(number_test(random, 1, 13)),
    )
    return random.choice([suits, ranks, suits & ranks, suits | ranks, c.FACES, c.RED])


def card_meaning(random, depth=2, back=2):
    fixed = random.random() < 0.5

    def leaf():
        pair = random.choice([(0, 1), (0, 1), (0, back), (0, c.STARTER), *[(1, back)] * (back > 1)])
        feature = random.choice(
            [
                *(c.FEATURES[name] for name in ("suit", "colour", "value", "parity")),
                c.remainders(3),
                c.halves(c.FACES),
            ]
        )
        sizes = random.choice([c.ANY_SIZE, (0, *c.ANY_SIZE), (1,), (1, 2), (2, 3, 4)])
        way = random.choice(["up", "down"] + ["apart"] * (len(sizes) < 5))
        suits = tuple(random.sample(c.FEATURES["suit"], random.randint(2, 4)))
        return random.choice(
            [
                *(c.Is(card, card_set(random)) for card in (0, 0, 1, pair[1])),
                c.Same(*pair, feature),
                c.Step(*pair, way, sizes),
                c.Divides(*random.choice([(0, 1), (1, 0)])),
                c.Ratio(0, 1, random.choice(["<", ">="]), 2),
                c.Worked(tuple(range(random.randint(2, back + 1))), "sum", number_test(random, 4, 24)),
                c.Worked((0, 1), "product", number_test(random, 2, 60)),
                c.Position(n.Leaves(random.randrange(2), random.randint(2, 3))),
                c.Pattern(suits),
                c.Pattern((c.RED, c.RED, c.EVERY_CARD ^ c.RED), fixed),
            ]
        )

    # A rule that says nothing of the card being played is not a rule.
    while True:
        meaning = joined(random, leaf, depth)
        if all(
            any(0 in c.named_cards(each) or isinstance(each, c.Pattern) for each in leaves(part))
            for part in _consequences(meaning)
        ):
            return meaning


def _consequences(node):
    if isinstance(node, If):
        return [
            part
            for branch in (node.then, node.otherwise)
            if branch != ALWAYS
            for part in _consequences(branch)
        ]
    return [node]


def measured_meaning(random, about, depth):
    """For a domain whose items are no rows: its own conditions, and tests of what it measures."""
    own, ideas = list(about.own_conditions()), list(about.ideas())
    measures = [j.Measure(name) for name in (*about.measures.counted, *about.measures.named)]
    counts = [each for each in measures if not about.measures.is_exact(each)]

    def leaf():
        one, other = random.sample(counts, 2)
        return random.choice(
            [
                random.choice(own),
                random.choice(ideas),
                j.Fits(random.choice(measures), number_test(random, 0, 9)),
                j.Compares(one, random.choice("<=>"), other),
            ]
        )

    return about.meant(joined(random, leaf, depth))


def jewel_meaning(random, domain, depth=2):
    if not DOMAINS[domain].in_rows:
        return measured_meaning(random, DOMAINS[domain], depth)
    spelt = domain in ("words", "things")
    places = (1, 2, 3) if domain == "triples" else (1, 2, -1, -2)

    def member():
        letters = [
            j.VOWEL,
            j.CONSONANT,
            n.one_of(range(1, 14)),
            *(n.one_of(random.sample(range(1, 27), size)) for size in (1, 1, 3)),
        ]
        return random.choice(letters) if spelt else number_test(random, 0, 9 if domain == "numbers" else 30)

    def leaf():
        one, other = map(j.At, random.sample(places, 2))
        options = [
            j.Fits(one, member()),
            j.Fits(j.Count(member()), number_test(random, 0, 4)),
            j.Stretch((member(),)),
            j.Compares(one, random.choice("<=>"), other),
            j.Ordered(random.choice(["<=", ">=", "<", ">"])),
            j.Repeated(ALWAYS, random.random() < 0.5),
            j.Shape("mirror"),
        ]
        if spelt:
            chunk = tuple(n.OneOf((ord(letter) - 96,)) for letter in random.choice(["ing", "th", "at", "er"]))
            options += [
                j.Fits(j.Count(), number_test(random, 2, 9)),
                j.Fits(j.Measure("syllables"), number_test(random, 0, 4)),
                j.Stretch(chunk, random.choice(["start", "end", "anywhere"])),
                j.Compares(j.Count(j.VOWEL), random.choice("<=>"), j.Count(j.CONSONANT)),
                j.Fits(j.Among(1, j.VOWEL), n.OneOf((5,))),
                j.TakesTurns(j.VOWEL),
            ]
        else:
            measure = j.Measure(random.choice(["total", "product", "largest", "smallest"]))
            options += [
                j.Fits(measure, number_test(random, 2, 20)),
                j.Fits(j.Sum(one, random.choice(["+", "apart", "*"]), other), number_test(random, 1, 12)),
                j.Shape("alike"),
            ]
        if domain == "numbers":
            options += [j.Fits(j.Measure("value"), number_test(random, 1, 200)) for _ in range(6)]
        if domain == "triples":
            options += [
                j.Steps("+"),
                j.Steps("+", random.choice([2, -3])),
                j.Steps("*", 2),
                j.Steps("apart", 1),
            ]
        if domain == "things":
            columns = list(known_things().tree.bits)
            options += [j.Has(random.choice(columns)) for _ in range(30)]
        return random.choice(options)

    return DOMAINS[domain].meant(joined(random, leaf, depth))
