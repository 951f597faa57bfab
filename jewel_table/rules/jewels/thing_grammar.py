"""How people say what a thing is, has and does.

Properties are of several sorts, and each follows only its own small words: a thing is a `Noun`, is made of a
`Material`, has a `Part`, and is found in a `Habitat`. So "made of birds" is not read.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from jewel_table.rules.jewels.meaning import Has
from jewel_table.rules.language.costs import OCCASIONAL, RARE, STRAINED, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Word
from jewel_table.rules.logic import All, Node, Not, every, leaves, negated, some

COLOURS = set(
    map(
        Has, ["red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "grey"]
    )
)
_RELATING = {"has", "in", "found", "made", "link", "tense", "from"}
_SUITED: dict[str, set[str]] = {
    "Noun": set(),
    "Quality": set(),
    "Material": {"made", "from"},
    "Part": {"has", "tense"},
    "Ability": {"tense", "found"},
    "Lacking": {"tense"},
    "Habitat": {"in", "found", "tense", "from", "has"},
}


def _plural(noun: str) -> str:
    if re.search("(s|x|ch|sh)$", noun):
        return f"{noun}es"
    return f"{noun[:-1]}ies" if re.search("[^aeiou]y$", noun) else f"{noun}s"


def names_of(category: str) -> set[str]:
    """For the lexicon: "a way of moving" is "way of moving" and "ways of moving"."""
    name = re.sub(r"\ba\b", "an", category.lower().replace("-", " ").replace("'s", " 's"))
    name = re.sub("^(an )?((kind|piece) of )?", "", name)
    head, tail = re.split(r"(?= (?:of|in|for|from|that|to|you)\b)|$", name, maxsplit=1)
    if head == "part":
        return {f"(part|bit)[s]{tail}", f"(part|bit)[s]{tail.replace(' an ', ' the ')}"}
    if " or " in head:
        return {name, " or ".join(map(_plural, head.split(" or "))) + tail}
    return {name, _plural(head) + tail}


def keep_suitable_senses(word: Word, before: Sequence[Word]) -> None:
    gap = takewhile(lambda each: each.filler and not each.marks & {"comma", "stop", "if"}, reversed(before))
    marks = {mark for each in gap for mark in each.marks}

    describes = word.categories & {"Quality", "Material"} and not (before and "article" in before[-1].marks)

    def suits(category: str) -> bool:
        if category not in _SUITED:
            return True
        # "Sweet" is a taste, and "a sweet" is a thing.
        if category == "Noun" and describes:
            return False
        # In "animals that drink", the drink is no noun; in "uses water", nothing is in the water.
        if (category == "Noun" and "that" in marks and "verb" not in marks) or (
            category == "Habitat" and marks & {"found", "has"} and not marks & {"in", "to"}
        ):
            return False
        return marks & _RELATING <= _SUITED[category]

    kept = [sense for sense in word.senses if suits(sense[0])]
    word.senses = kept or ([("MISPLACED", None, 0)] if word.senses else [])


def _coloured(noun: str, colours: Node) -> Node | None:
    """In "the colour is red or green", the noun is not a property of its own."""
    return colours if noun == "colour" and set(leaves(colours)) <= COLOURS else None


def _either(first: Node, second: Node) -> Node | None:
    return some(first, second) if isinstance(first, Has) and isinstance(second, Has) else None


def add_things(g: Grammar) -> None:
    g.add("Adjective", "Quality|Material|Habitat", Has, example="sharp")
    g.add(
        "Adjective",
        "NON Quality|Material|Ability|Noun | Lacking",
        lambda name: Not(Has(name)),
        example="legless things",
    )
    g.add("Adjective", "Ability | Material STUFF | STUFF Material", Has, example="floats")
    g.add("Adjective", "Adjective OR -verb Adjective", some, cost=OCCASIONAL, example="red or green fruit")

    g.add("Clause", "Adjective +lot AND Adjective", some, example="red things and yellow things")

    g.add("Described", "Noun", Has, example="jobs")
    g.add(
        "Described",
        "Adjective -verb|that|article|in|has|made|comma , Described",
        every,
        cost=UNUSUAL,
        example="red fruit or any vegetable",
    )
    g.add("Clause", "Described|Adjective", example="jobs")
    g.add(
        "Clause",
        "LIVES Habitat",
        lambda name: every(Has("alive"), Has(name)),
        example="things that live in water",
    )
    g.add("Clause", "Part", Has, example="4 legs")
    g.add("Clause", "NON Part", lambda name: Not(Has(name)), example="non-wheels")
    g.add("Clause", "Noun , Rule", _coloured, example="Its colour is green")
    g.add(
        "Clause",
        "Clause OR -verb Clause",
        _either,
        cost=OCCASIONAL,
        example="animals that have either wings or fur",
    )

    g.add(
        "Rule",
        "Rule , OR Noun +has|in|made|that Clause",
        lambda a, noun, b: some(a, every(Has(noun), b)) if isinstance(a, All) else None,
        example="animals with wings or animals with fur",
    )
    g.add(
        "Rule",
        "Rule +has|in|made|from Rule",
        lambda a, b: every(a, b) if _of_properties(b) else None,
        cost=RARE,
        example="tools made of wood",
    )
    g.add(
        "Rule",
        "Rule -verb Ability",
        lambda rule, name: every(rule, Has(name)),
        cost=RARE,
        example="plants you can eat",
    )
    g.add(
        "Rule",
        "Rule NOT Part|Ability|Material|Habitat",
        lambda rule, name: every(rule, negated(Has(name))),
        cost=RARE,
        example="pets without fur",
    )
    g.add(
        "Rule",
        "Rule -verb Lacking",
        lambda rule, name: every(rule, Not(Has(name))),
        cost=RARE,
        example="round things you can't eat",
    )
    g.add(
        "Clause",
        "Noun -verb|article|comma Quality",
        lambda *both: every(*map(Has, both)),
        cost=RARE,
        example="animals bigger than a person",
    )
    g.add(
        "Described",
        "Quality -verb|that|article|in|has|made Quality|Material",
        lambda *both: every(*map(Has, both)),
        cost=RARE,
        example="small round things",
    )
    g.add(
        "Rule",
        "Rule Rule",
        lambda a, b: every(a, b) if _of_properties(a, b) else None,
        cost=UNUSUAL * STRAINED,
        loose=True,
        example="An item is correct exactly when it is a non-electric man-made object",
    )


def _of_properties(*rules: Node) -> bool:
    return all(isinstance(leaf, Has) for rule in rules for leaf in leaves(rule))
