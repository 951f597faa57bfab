"""How people limit cards in a row, and cards in the whole line."""

from jewel_table.rules.language.costs import UNUSUAL
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import FEATURES, Feature, Is, Same
from jewel_table.rules.cards.relations import against, run_of, same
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
    g.add("Alike", "Kind", lambda kind: Is(0, kind.cards))
    g.add(
        "Alike",
        "SAME? Feature | Feature SAME | Num Feature",
        lambda *feature: same(feature[-1]) if feature[:-1] in ((), (1,)) else None,
    )
    g.add("Count", "Num TIMES? | Repeats")
    g.add("Bounded", "Limit TIMES?")
    g.add(
        "Bounded",
        "Bound|Comparative Repeats",
        lambda sign, n: Between(n + 1, None) if sign == ">" else Between(None, n) if sign == "<=" else None,
    )
    g.add("Run", "Count Alike RUNNING|NEIGHBOUR | Count RUNNING|NEIGHBOUR Alike", run_of)
    g.add("Run", "Ordinal RUNNING|NEIGHBOUR Alike | Ordinal Alike RUNNING", run_of)
    g.add(
        "Run",
        "Kind ON DIFFERENT|AGAIN Kind",
        lambda a, b: run_of(2, Is(0, a.cards)) if a.cards == b.cards else None,
    )
    g.add("Run", "Run , OR|AND Run", some, cost=1)
    g.add(
        "Run",
        "Count Kind OR Count Kind RUNNING",
        lambda n, a, again, b: _either_run(n, Is(0, a.cards), Is(0, b.cards)) if n == again else None,
    )
    g.add("Run", "Alike Count RUNNING", lambda test, n: run_of(n, test))
    g.add("Run", "Alike RUNNING|NEIGHBOUR | RUNNING Alike", lambda test: run_of(2, test), cost=2)
    g.add(
        "Relation",
        "LONGEST Alike Num | LONGEST Num Alike",
        lambda a, b: (
            _no_longer_than(Between(None, b), a)
            if isinstance(b, int)
            else _no_longer_than(Between(None, a), b)
        ),
    )
    g.add("Relation", "GROUPS Alike Limit", lambda test, limit: _no_longer_than(limit, test))
    g.add(
        "Relation",
        "Bound Feature GROUPS Num",
        lambda sign, features, n: _no_longer_than(bound(sign, n), same(features)),
    )
    g.add("Relation", "NOT|BAD , Run | Run , BAD | NOT MAKES|HOLDS Run", negated)
    g.add(
        "Relation",
        "Count Alike NOT|BAD RUNNING|NEIGHBOUR",
        lambda n, test: (run := run_of(n, test)) and negated(run),
    )
    g.add(
        "Relation",
        "Alike NOT RUNNING|NEIGHBOUR|REPEAT",
        lambda test: (run := run_of(2, test)) and negated(run),
        cost=1,
    )
    g.add(
        "Relation",
        "NOT REPEAT Alike Count? RUNNING",
        lambda test, n: (run := run_of(n or 2, test)) and negated(run),
    )
    g.add("Relation", "Alike NOT Count RUNNING", lambda test, n: (run := run_of(n, test)) and negated(run))
    g.add("Relation", "Bounded Alike RUNNING | Bounded RUNNING Alike", _no_longer_than)
    g.add("Relation", "Alike Bounded RUNNING", lambda test, limit: _no_longer_than(limit, test))
    g.add(
        "Relation",
        "Alike NOT Bounded RUNNING",
        lambda test, limit: (run := _no_longer_than(limit, test)) and negated(run),
    )

    g.add("Counted", "EVERY|SAME? Feature", lambda features: features.each[0])
    g.add("Counted", "Kind", lambda kind: (kind.cards,))
    g.add("Counted", "SAMECARD", lambda: FEATURES["card"])
    g.add("Relation", "Bounded Counted LINE", _tally, cost=1)
    g.add("Relation", "Bounded Counted", _tally, cost=3)
    g.add(
        "Relation",
        "Counted Limit TIMES LINE? | Counted Limit LINE | Counted Bound|Comparative Repeats LINE?",
        lambda feature, limit, n=0: _tally(bound(limit, n) if n else limit, feature),
        cost=1,
    )
    g.add(
        "Relation",
        "Counted NOT Bounded LINE?",
        lambda feature, limit: (tally := _tally(limit, feature)) and negated(tally),
        cost=4,
    )
    g.add(
        "Relation",
        "NOT Counted Repeats LINE? | Counted NOT Repeats LINE?",
        lambda feature, n: _not_repeated(feature) if n == 2 else None,
        cost=1,
    )
    g.add("Relation", "Num Counted LINE", lambda n, feature: m.Tally(feature, n) if n else None, cost=3)
    g.add(
        "Relation",
        "Num EVERY Feature",
        lambda n, features: m.Tally(features.each[0], n) if n else None,
        cost=1,
    )
    g.add("Relation", "Counted Repeats LINE?", lambda feature, n: m.Tally(feature, 1) if n == 1 else None)
    g.add("Relation", "NOT REPEAT Counted | NOT Counted REPEAT | Counted NOT REPEAT", _not_repeated)
    g.add(
        "Relation",
        "NOT REPEAT Counted LINE|ALREADY | NOT Counted REPEAT LINE | Counted NOT REPEAT LINE "
        "| UNIQUE Counted LINE? | Counted LINE? UNIQUE LINE?",
        lambda feature: m.Tally(feature, 1),
    )
    g.add(
        "Relation",
        "NOT Counted ALREADY|LINE LINE? | Counted NOT ALREADY LINE? LINE?",
        lambda feature: m.Tally(feature, 1) if len(feature) > 1 else None,
    )
    g.add("NOMORE", "NOT Comparative", lambda sign: sign == ">" or None)
    g.add("Relation", "COUNTOF Counted LINE? Limit", lambda feature, limit: _tally(limit, feature))
    g.add(
        "Relation", "Counted +only LINE? Count LINE?", lambda feature, n: m.Tally(feature, n) if n else None
    )
    g.add(
        "Relation",
        "NOT Counted +verb Num|Ordinal TIMES? LINE?",
        lambda feature, n: m.Tally(feature, n - 1) if n > 1 else None,
        cost=UNUSUAL,
    )
    g.add(
        "Relation",
        "ONCE|IF|AFTER HOLDS? Num Kind LINE|ALREADY? , NOMORE Kind?",
        lambda n, kind, again: (
            m.Tally((kind.cards,), n) if n and (again or kind).cards == kind.cards else None
        ),
    )
    g.add("Relation", "REPEAT Feature", same, cost=2)
    g.add(
        "Relation",
        "Bound Count Kind OR Count Kind RUNNING",
        lambda sign, n, a, again, b: (
            (run := _either_run(n + 1, Is(0, a.cards), Is(0, b.cards))) and negated(run)
            if sign == "<=" and n == again
            else None
        ),
    )
    g.add("Runs", "GROUPS Alike | Alike GROUPS")
    g.add("Relation", "Runs Limit MANY? LONG?", lambda test, limit: _no_longer_than(limit, test))
    g.add(
        "Relation",
        "Runs NOT Limit MANY? LONG?",
        lambda test, limit: (run := _no_longer_than(limit, test)) and negated(run),
    )
    g.add(
        "Relation",
        "NOT Feature +from|that|of Others",
        lambda features, others: against(same(features, False), others),
    )
    g.add("Relation", "NOT REPEAT|SAME EARLIER Counted", lambda feature: m.Tally(feature, 1))
    g.add("Relation", "Counted ALREADY NOT AGAIN|REPEAT", lambda feature: m.Tally(feature, 1))
    g.add(
        "Relation",
        "Alike Count RUNNING , BUT NOT Count RUNNING?",
        lambda test, n, more: _no_longer_than(Between(None, n), test) if more == n + 1 else None,
    )
    g.add(
        "Relation",
        "HOLDS? Bounded +of ANYONE Feature",
        lambda limit, features: _tally(limit, features.each[0]),
    )
    g.add(
        "Relation",
        "GROUPS SAME|Num? Feature Bound LONG? Num",
        lambda _, features, sign, n: _no_longer_than(bound(sign, n), same(features)),
    )
    g.add(
        "Relation",
        "NOT SAME Feature Repeats",
        lambda features, n: _not_repeated(features.each[0]) if n == 2 else None,
    )


def _not_repeated(feature: Feature) -> list[Node]:
    """A line cannot go far without repeating a suit, so that means the last card's."""
    return [Not(Same(0, 1, feature))] if 1 < len(feature) <= 4 else [m.Tally(feature, 1)]
