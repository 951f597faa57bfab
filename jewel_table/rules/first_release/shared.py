"""How the first release joined conditions, and how it worded a test of a number."""

import re

from jewel_table.rules.first_release.templates import Templates
from jewel_table.rules.logic import ALWAYS, All, If, Node, Not, Some, just_one
from jewel_table.rules.numbers import EVEN, ODD, Between, FactorOf, Leaves, Named, OneOf, PowerOf, one_of

_LOOSE = " and | or |,"
_NAMED = {
    "even": EVEN,
    "odd": ODD,
    "below 0": Between(None, -1),
    **{name: Named(name) for name in ("prime", "composite")},
    **{f"a {name} number": Named(name.lower()) for name in ("square", "cube", "triangular", "Fibonacci")},
}


def _number(text: str) -> int | None:
    """A save cannot hold a longer one."""
    return int(text) if re.fullmatch("0|-?[1-9][0-9]{0,14}", text) else None


def _are_cases(parts: tuple[Node, ...]) -> bool:
    return all(isinstance(part, If) and part.otherwise == ALWAYS for part in parts)


def _add_joints(forms: Templates, whole: str, single: str) -> None:
    """A `whole` is a `single`, which words its own denial, or several joined."""
    joined, part, option, case = (whole + name for name in ("Joined", "Part", "Option", "Case"))

    def denied(text: str) -> Node | None:
        inner = text[5:-1] if text.startswith("not (") and text.endswith(")") else ""
        meaning = forms.read(whole, inner) if inner else None
        return Not(meaning) if isinstance(meaning, Not) or (meaning and forms.read(joined, inner)) else None

    forms.add(whole, f"{{{single}}}")
    forms.add(whole, f"{{{joined}}}")
    forms.bracketed(part, whole, _LOOSE)
    forms.bracketed(option, whole, f"{_LOOSE}|not ")
    forms.add(case, f"if {{{part}}}, then {{{part}}}", If)
    for item, joint in ((part, " and "), (option, " or "), (case, "; ")):
        forms.rows(f"{item}s", item, joint, fewest=2)
    forms.define(joined, denied)
    forms.add(joined, f"{{{case}}}")
    forms.add(joined, f"{{{case}s}}", All)
    forms.add(joined, f"if {{{part}}}, then {{{part}}}; otherwise {{{part}}}", If)
    forms.add(joined, f"{{{part}s}}", lambda row: None if _are_cases(row) else All(row))
    forms.add(joined, f"{{{option}s}}", Some)
    forms.add(joined, f"{{{option}s}}, but not both", lambda row: just_one(Some(row)))


def _listed(first: tuple[int, ...], last: int) -> Node | None:
    values = OneOf((*first, last))
    return values if values == one_of(values.values) else None


def shared_templates() -> Templates:
    """Each `Test` of a number, and each `Statement`. What is left to add is `Clause` and `Sentence`."""
    forms = Templates()
    forms.define("Num", _number)
    forms.add("Positive", "{Num}", lambda number: number if number > 0 else None)
    forms.rows("Nums", "Num", ", ")
    forms.words("Passed", _NAMED)
    forms.add("Passed", "{Num}", lambda number: OneOf((number,)))
    forms.add("Passed", "{Nums} or {Num}", _listed)
    forms.add("Passed", "at most {Num}", lambda high: Between(None, high))
    forms.add("Passed", "at least {Num}", lambda low: Between(low, None))
    forms.add("Passed", "from {Num} to {Num}", lambda low, high: Between(low, high) if low <= high else None)
    forms.add("Passed", "a multiple of {Positive}", lambda by: None if by == 2 else Leaves(0, by))
    forms.add(
        "Passed",
        "{Positive} more than a multiple of {Num}",
        lambda left, by: Leaves(left, by) if left < by != 2 else None,
    )
    forms.add("Passed", "a factor of {Num}", FactorOf)
    forms.add("Passed", "a power of {Num}", PowerOf)
    forms.add("SingleTest", "{Passed}")
    forms.add("SingleTest", "not {Passed}", Not)
    _add_joints(forms, "Test", "SingleTest")
    _add_joints(forms, "Statement", "Clause")
    return forms
