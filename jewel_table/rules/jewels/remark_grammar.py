"""Remarks beside a jewel rule: examples, and what counts as a vowel."""

import functools

from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Lexicon
from jewel_table.rules.language.remark_grammar import add_remarks, nothing_new
from jewel_table.rules.language.remarks import (
    NOTHING_NEW,
    Example,
    Said,
    Says,
)


@functools.cache
def remark_lexicon() -> Lexicon:
    return Lexicon("remarks", "jewel-remarks")


def remark_grammar(domain: Domain) -> Grammar:
    def example(*pieces: object) -> tuple[Example] | None:
        item = domain.item_of(
            " , ".join(map(str, pieces)) if domain.in_figures else " ".join(map(str, pieces))
        )
        # A lone letter is being named, and is no example of a word.
        return (Example(item),) if item and (domain.in_figures or len(item.text) > 1) else None

    g = Grammar()
    add_remarks(g)
    if domain.in_figures:
        g.add(
            "Item",
            "Num | Num , -verb Num , -verb Num | OPEN Num , Num , Num CLOSE",
            example,
            example="powers of 2 including 1",
        )
        g.add(
            "Bare",
            "Items",
            lambda examples: examples if examples[1:] else None,
            example="The correct numbers are the odd ones from 101 upwards (101, 103, 105, etc.)",
        )
        g.add(
            "Edges",
            "Num +verb LEAST | LEAST +verb Num",
            lambda n: ((n, True), (n - 1, False)),
            example="Anything greater than 250, so 251 is the first one that works",
        )
        g.add(
            "Edges",
            "Num +verb GREATEST | GREATEST +verb Num",
            lambda n: ((n, True), (n + 1, False)),
            example="It has to be even and it also has to be below 100, so 98 is the biggest one",
        )
    else:
        g.add("Remark", "EVENIF|NOTJUST Asked", nothing_new, example="animals are correct (not only mammals)")
        g.add("Item", "Word", example, example="ends in er like teacher")
        g.add(
            "Bare",
            "Stranger",
            example,
            example="An item is correct exactly when it is a non-electric man-made object (a hammer or a "
            "chair, say)",
        )
        g.add(
            "Bare",
            "Bare , -verb Stranger",
            lambda row, word: (more := example(word)) and row + more,
            example="An item is correct exactly when it is a non-electric man-made object (a hammer or a "
            "chair, say)",
        )
        g.add(
            "Item",
            "Word -verb|join|or|in Word",
            lambda a, b: None if domain.knows_every_item and example(a) and example(b) else example(a, b),
            example="hot things count and cold things count, so like lava and also an ice cube",
        )
    g.add(
        "Remark",
        "Bare | Judged",
        lambda examples: Said(Says.ITEMS, examples),
        example="My guess is anything that flies (so an eagle or a bee, but not a penguin)",
    )
    g.add(
        "Remark",
        "Y NOT COUNT|VOWEL VOWEL? | Y CONSONANT | Y NOT COUNTING? VOWEL | VOWEL AEIOU",
        nothing_new,
        example="Jewels end in a consonant (y counts as a consonant)",
    )
    g.add(
        "Remark",
        "Y Verdict VOWEL?",
        lambda counts: None if counts else NOTHING_NEW,
        example="It needs two vowels back to back, the same or different (rain, feet). Y doesn't count as"
        " a vowel",
    )
    g.add(
        "Remark",
        "ORDER MATTERS | COUNTING Y",
        nothing_new,
        example="words starting with a consonant, including y",
    )

    g.add("Tag", "NOT COUNTING Y", nothing_new, example="has two vowels, not counting y")
    g.add(
        "Tag",
        "COUNTING Items",
        lambda examples: Said(Says.EXAMPLES, examples),
        example="powers of 2 including 1",
    )
    g.add("Inset", "ASUSUAL", nothing_new, example="1 odd 2 evens any order")

    return g
