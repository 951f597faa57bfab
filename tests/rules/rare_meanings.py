"""Seeded random meanings that the reader can build, but that people seldom ask for."""

from jewel_table.rules import numbers as n
from jewel_table.rules.cards import meaning as c
from jewel_table.rules.jewels import meaning as j
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.logic import ALWAYS, All, negated
from tests.rules.meanings import card_meaning, card_set, jewel_meaning, joined, number_test


def _tangled_test(random, low, high):
    return joined(random, lambda: number_test(random, low, high), random.choice([0, 0, 1, 2]))


def rare_card_meaning(random, depth):
    def some_cards():
        one, other = card_set(random), card_set(random)
        single = 1 << random.randrange(52)
        sets = [one, one, one ^ other, one & other, one | single, c.EVERY_CARD ^ single, c.EVERY_CARD ^ one]
        return random.choice([cards for cards in sets if 0 < cards < c.EVERY_CARD] or [c.RED])

    def leaf():
        pair = random.sample([0, 0, 1, 2, 5, c.STARTER], 2)
        pair = pair if pair[0] != pair[1] else [0, 1]
        half = some_cards()
        thirds = (c.FACES, c.RED & ~c.FACES, c.EVERY_CARD & ~c.RED & ~c.FACES)
        feature = random.choice([*c.FEATURES.values(), c.halves(half), c.remainders(4), thirds])
        sizes = tuple(sorted(random.sample(range(14), random.randint(1, 3))))
        sizes = random.choice([sizes, tuple(range(sizes[0], sizes[-1] + 1)), c.ANY_SIZE, (0, *c.ANY_SIZE)])
        among = random.choice([(0, 1), (1, 2), (0, 2), (c.STARTER, 0), (0, 1, 2, 3), (1, 2, 3)])
        alike = random.choice([c.Is(0, half), c.Same(0, 1, feature)])
        return random.choice(
            [
                c.Is(pair[0], half),
                c.Is(0, half),
                c.Same(*pair, feature),
                c.Step(
                    *pair,
                    random.choice(["up", "down", "apart"]),
                    sizes,
                    random.choice(["", "round", "ace-high"]),
                ),
                c.Divides(*pair, random.choice([0, 2, 3])),
                c.Ratio(*pair, random.choice(["<", "<=", ">", ">="]), random.choice([2, 3, -2])),
                c.Worked(among, random.choice(["sum", "product", "factor"]), _tangled_test(random, 0, 20)),
                c.Worked(among, "factor", n.Between(2, None)),
                c.Position(_tangled_test(random, 0, 9)),
                c.LineTotal(_tangled_test(random, 0, 60)),
                c.Pattern(tuple(some_cards() for _ in range(random.randint(2, 3))), random.random() < 0.5),
                c.Outranks(random.choice(["<", "<=", "=", ">", ">="]), random.random() < 0.5),
                c.Opens(half),
                c.Tally(random.choice([feature, (half,)]), random.randint(1, 4)),
                negated(All(tuple(c.earlier(alike, back) for back in range(random.randint(2, 3))))),
                card_meaning(random, 0),
            ]
        )

    return joined(random, leaf, depth)


def rare_jewel_meaning(random, domain, depth):
    if not DOMAINS[domain].in_rows:
        return jewel_meaning(random, domain, depth)
    spelt = domain in ("words", "things")
    places = (1, 2, 3, -1) if domain == "triples" else (1, 2, 4, -1, -3, j.MIDDLE)
    signs = ["<", "<=", ">", ">=", "=", "!=", *["multiple"] * (not spelt)]

    def member():
        if not spelt:
            return _tangled_test(random, 0, 9 if domain == "numbers" else 30)
        letters = [n.one_of(random.sample(range(1, 27), size)) for size in (1, 2, 8, 24)]
        test = random.choice([j.VOWEL, j.CONSONANT, n.Between(3, 17), *letters])
        return negated(test) if random.random() < 0.2 else test

    def slot():
        if spelt and random.random() < 0.3:
            return j.Among(random.choice([1, -1]), random.choice([j.VOWEL, j.CONSONANT]))
        return j.At(random.choice(places))

    def term(nesting=2):
        if nesting and random.random() < 0.35:
            right = random.choice([term(nesting - 1), j.Constant(random.randint(1, 4))])
            return j.Sum(term(nesting - 1), random.choice(["+", "-", "*", "/", "apart"]), right)
        names = ["words", "syllables"] if spelt else ["total", "product", "mean", "largest", "smallest"]
        names += ["value", "tens", "hundreds", "factors"] * (domain == "numbers")
        counts = [kind(random.choice([ALWAYS, member()])) for kind in (j.Count, j.Kinds)]
        return random.choice([*counts, j.Measure(random.choice(names)), *[slot()] * (not spelt)])

    def leaf():
        run = random.choice([(member(),), (member(),) * 2, (member(), member())])
        options = [
            j.Fits(slot(), member()),
            j.Fits(term(), _tangled_test(random, -1, 6)),
            j.Compares(slot(), random.choice(signs), slot()),
            j.Compares(term(), random.choice(signs), term()),
            j.Stretch(run, random.choice(["start", "end", "anywhere"])),
            j.Ordered(random.choice(signs)),
            j.Repeated(random.choice([ALWAYS, member()]), random.random() < 0.5, random.randint(2, 3)),
            j.TakesTurns(member()),
            j.Shape(random.choice(["alike", "common-factor", "first-again", "last-again"])),
            j.Steps(random.choice(["+", "*", "apart"]), random.choice([0, 2])),
            j.Steps(random.choice("+*"), -2),
            jewel_meaning(random, domain, 0),
        ]
        return random.choice(options)

    return DOMAINS[domain].meant(joined(random, leaf, depth))
