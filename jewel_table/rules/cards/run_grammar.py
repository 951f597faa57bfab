"""How people limit cards in a row, and cards in the whole line."""

from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import FEATURES, Feature, Is, Same
from jewel_table.rules.cards.relations import against, run_of, same
from jewel_table.rules.language.costs import OCCASIONAL, RARE, STRAINED, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.logic import Node, Not, negated, some
from jewel_table.rules.numbers import Between, bound


def _no_longer_than(limit: Node, test: Node) -> Node | None:
    match limit:
        case Between(None, high) if high:
            run = run_of(high + 1, test)
            return negated(run) if run else None
        case Between(low, None) if low:
            return run_of(low, test)
    return None


def _either_run(length: int, *tests: Node) -> Node | None:
    runs = [run_of(length, test) for test in tests]
    return None if None in runs else some(*filter(None, runs))


def _tally(limit: Node, feature: Feature) -> Node | None:
    match limit:
        case Between(None, high) if high:
            return m.Tally(feature, high)
        case Between(low, None) if low and low != 1:
            return Not(m.Tally(feature, low - 1))
    return None


def add_runs(g: Grammar) -> None:
    g.add("Alike", "Kind", lambda kind: Is(0, kind.cards), example="no 2 odds in a row")
    g.add(
        "Alike",
        "SAME? Feature | Feature SAME | Num Feature",
        lambda *feature: same(feature[-1]) if feature[:-1] in ((), (1,)) else None,
        example="max 2 of a suit in a row",
    )
    g.add("Count", "Num TIMES? | Repeats", example="no 2 odds in a row")
    g.add("Bounded", "Limit TIMES?", example="max 2 odds in a row")
    g.add(
        "Bounded",
        "Bound|Comparative Repeats",
        lambda sign, n: Between(n + 1, None) if sign == ">" else Between(None, n) if sign == "<=" else None,
        example="the same suit at most twice in a row",
    )
    g.add(
        "Run",
        "Count Alike RUNNING|NEIGHBOUR | Count RUNNING|NEIGHBOUR Alike",
        run_of,
        example="no 2 odds in a row",
    )
    g.add(
        "Run",
        "Ordinal RUNNING|NEIGHBOUR Alike | Ordinal Alike RUNNING",
        run_of,
        example="Never a third consecutive black card",
    )
    g.add(
        "Run", "Run , OR|AND Run", some, cost=OCCASIONAL, example="never 3 odds in a row or 3 evens in a row"
    )
    g.add(
        "Run",
        "Count Kind OR Count Kind RUNNING",
        lambda n, a, again, b: _either_run(n, Is(0, a.cards), Is(0, b.cards)) if n == again else None,
        example="never two odds or two evens in a row",
    )
    g.add(
        "Run",
        "Alike Count RUNNING",
        lambda test, n: run_of(n, test),
        example="never the same color twice in a row",
    )
    g.add(
        "Run",
        "Alike RUNNING|NEIGHBOUR | RUNNING Alike",
        lambda test: run_of(2, test),
        cost=UNUSUAL,
        example="back-to-back court cards are illegal",
    )

    g.add(
        "Relation",
        "LONGEST Alike Num | LONGEST Num Alike",
        lambda a, b: (
            _no_longer_than(Between(None, b), a)
            if isinstance(b, int)
            else _no_longer_than(Between(None, a), b)
        ),
        example="max run of one color is 2",
    )
    g.add(
        "Relation",
        "Bound Feature GROUPS Num",
        lambda sign, features, n: _no_longer_than(bound(sign, n), same(features)),
        example="max color streak is 2",
    )
    g.add(
        "Relation", "NOT|BAD , Run | Run , BAD | NOT MAKES|HOLDS Run", negated, example="no 2 odds in a row"
    )
    g.add(
        "Relation",
        "Count Alike NOT|BAD RUNNING|NEIGHBOUR",
        lambda n, test: (run := run_of(n, test)) and negated(run),
        example="two reds cant be next to each other",
    )
    g.add(
        "Relation",
        "Alike NOT RUNNING|NEIGHBOUR|REPEAT",
        lambda test: (run := run_of(2, test)) and negated(run),
        cost=OCCASIONAL,
        example="blacks cant touch each other",
    )
    g.add(
        "Relation",
        "NOT REPEAT Alike Count? RUNNING",
        lambda test, n: (run := run_of(n or 2, test)) and negated(run),
        example="never repeat a suit three times in a row",
    )
    g.add(
        "Relation",
        "Alike NOT Count RUNNING",
        lambda test, n: (run := run_of(n, test)) and negated(run),
        example="A suit can't be played three times running",
    )
    g.add(
        "Relation",
        "Bounded Alike RUNNING | Bounded RUNNING Alike",
        _no_longer_than,
        example="max 2 odds in a row",
    )
    g.add(
        "Relation",
        "Alike Bounded RUNNING",
        lambda test, limit: _no_longer_than(limit, test),
        example="Same suit maximum 3 times one after another",
    )
    g.add(
        "Relation",
        "Alike NOT Bounded RUNNING",
        lambda test, limit: (run := _no_longer_than(limit, test)) and negated(run),
        example="same suit not more than 3 times consecutively",
    )
    g.add(
        "Relation",
        "Bounded Counted LINE",
        _tally,
        cost=OCCASIONAL,
        example="at most two kings in the whole line",
    )
    g.add("Relation", "Bounded Counted", _tally, cost=RARE, example="at most four of any suit")
    g.add(
        "Relation",
        "Counted Limit TIMES LINE? | Counted Limit LINE | Counted Bound|Comparative Repeats LINE?",
        lambda feature, limit, n=0: _tally(bound(limit, n) if n else limit, feature),
        cost=OCCASIONAL,
        example="no suit may appear more than 3 times in total",
    )
    g.add(
        "Relation",
        "Counted NOT Bounded LINE?",
        lambda feature, limit: (tally := _tally(limit, feature)) and negated(tally),
        cost=STRAINED,
        example="a suit cannot appear more than 3 times",
    )
    g.add(
        "Relation",
        "NOT Counted Repeats LINE? | Counted NOT Repeats LINE?",
        lambda feature, n: _not_repeated(feature) if n == 2 else None,
        cost=OCCASIONAL,
        example="no value twice",
    )
    g.add(
        "Relation",
        "Num Counted LINE",
        lambda n, feature: m.Tally(feature, n) if n else None,
        cost=RARE,
        example="only 3 picture cards in the whole line",
    )
    g.add(
        "Relation",
        "Num EVERY Feature",
        lambda n, features: m.Tally(features.each[0], n) if n * len(features.each[0]) > 4 else None,
        cost=OCCASIONAL,
        example="two of each value",
    )
    g.add(
        "Relation",
        "Counted Repeats LINE?",
        lambda feature, n: m.Tally(feature, 1) if n == 1 else None,
        example="each rank once only in the whole line",
    )
    g.add(
        "Relation",
        "NOT REPEAT Counted | NOT Counted REPEAT | Counted NOT REPEAT",
        _not_repeated,
        example="no repeated values",
    )
    g.add(
        "Relation",
        "NOT REPEAT Counted LINE|ALREADY | NOT Counted REPEAT LINE | Counted NOT REPEAT LINE "
        "| UNIQUE Counted LINE? | Counted LINE? UNIQUE LINE?",
        lambda feature: m.Tally(feature, 1),
        example="all ranks must be unique",
    )
    g.add(
        "Relation",
        "NOT Counted ALREADY|LINE LINE? | Counted NOT ALREADY LINE? LINE?",
        lambda feature: m.Tally(feature, 1) if len(feature) > 1 else None,
        example="No exact duplicates of a card already in the line",
    )
    g.add(
        "Relation",
        "COUNTOF Counted LINE? Limit",
        lambda feature, limit: _tally(limit, feature),
        example="total count of face cards <= 3",
    )
    g.add(
        "Relation",
        "Counted +only LINE? Count LINE?",
        lambda feature, n: m.Tally(feature, n) if n else None,
        example="each number can only be used twice",
    )
    g.add(
        "Relation",
        "NOT Counted +verb Num|Ordinal TIMES? LINE?",
        lambda feature, n: m.Tally(feature, n - 1) if n > 1 else None,
        cost=UNUSUAL,
        example="No rank may appear a third time",
    )
    g.add(
        "Relation",
        "ONCE|IF|AFTER HOLDS? Num Kind LINE|ALREADY? , NOMORE Kind?",
        lambda n, kind, again: (
            m.Tally((kind.cards,), n) if n and (again or kind).cards == kind.cards else None
        ),
        example="Once the line holds three court cards, no more courts",
    )
    g.add(
        "Relation",
        "REPEAT Feature",
        same,
        cost=UNUSUAL,
        example="Repeat the rank, or move up or down by a multiple of three",
    )
    g.add(
        "Relation",
        "Bound Count Kind OR Count Kind RUNNING",
        lambda sign, n, a, again, b: (
            (run := _either_run(n + 1, Is(0, a.cards), Is(0, b.cards))) and negated(run)
            if sign == "<=" and n == again
            else None
        ),
        example="At most two reds or two blacks running",
    )
    g.add(
        "Relation",
        "Runs Limit MANY? LONG?",
        lambda test, limit: _no_longer_than(limit, test),
        example="suit streaks are limited to 2 cards",
    )
    g.add(
        "Relation",
        "Runs NOT Limit MANY? LONG?",
        lambda test, limit: (run := _no_longer_than(limit, test)) and negated(run),
        example="a run of one colour can't be longer than 2",
    )
    g.add(
        "Relation",
        "NOT Feature +from|that|of Others",
        lambda features, others: against(same(features, False), others),
        example="no rank from the last three cards",
    )
    g.add(
        "Relation",
        "NOT REPEAT|SAME EARLIER Counted",
        lambda feature: m.Tally(feature, 1),
        example="don't repeat an earlier suit",
    )
    g.add(
        "Relation",
        "Counted ALREADY NOT AGAIN|REPEAT",
        lambda feature: m.Tally(feature, 1),
        example="A rank that has appeared anywhere in the line may not be played again",
    )
    g.add(
        "Relation",
        "Alike Count RUNNING , BUT NOT Count RUNNING?",
        lambda test, n, more: _no_longer_than(Between(None, n), test) if more == n + 1 else None,
        example="A suit may be played twice running but not three times",
    )

    g.add("Counted", "EVERY|SAME? Feature", lambda features: features.each[0], example="no value twice")
    g.add("Counted", "Kind", lambda kind: (kind.cards,), example="total count of face cards <= 3")
    g.add("Counted", "SAMECARD", lambda: FEATURES["card"], example="Each exact card may appear only one time")

    g.add(
        "NOMORE",
        "NOT Comparative",
        lambda sign: sign == ">" or None,
        example="Once the line holds three court cards, no more courts",
    )
    g.add("Runs", "GROUPS Alike | Alike GROUPS", example="suit streaks are limited to 2 cards")


def _not_repeated(feature: Feature) -> list[Node]:
    """A line cannot go far without repeating a suit, so that means the last card's."""
    return [Not(Same(0, 1, feature))] if 1 < len(feature) <= 4 else [m.Tally(feature, 1)]
