"""Remarks beside a jewel rule, and whether a meaning bears them out."""

import functools

from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.meaning import Compares, Count, Fits, Ordered
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Lexicon
from jewel_table.rules.language.remarks import (
    NOTHING_NEW,
    Example,
    Remark,
    Said,
    Says,
    add_remarks,
    is_at_the_edge,
    nothing_new,
    open_tests,
)
from jewel_table.rules.logic import All, Node, leaves
from jewel_table.rules.wording.simplify import parts_of


@functools.cache
def lexicon() -> Lexicon:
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
            example="An item is correct exactly when it is a non-electric man-made object (a hammer or a chair, say)",
        )
        g.add(
            "Bare",
            "Bare , -verb Stranger",
            lambda row, word: (more := example(word)) and row + more,
            example="An item is correct exactly when it is a non-electric man-made object (a hammer or a chair, say)",
        )
        g.add(
            "Item",
            "Word -verb|join|or|in Word",
            lambda a, b: None if example(a) and example(b) else example(a, b),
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
        example="It needs two vowels back to back, the same or different (rain, feet). Y doesn't count as a vowel",
    )
    g.add("Tag", "NOT COUNTING Y", nothing_new, example="has two vowels, not counting y")
    g.add(
        "Remark",
        "ORDER MATTERS | COUNTING Y",
        nothing_new,
        example="words starting with a consonant, including y",
    )
    g.add(
        "Tag",
        "COUNTING Items",
        lambda examples: Said(Says.EXAMPLES, examples),
        example="powers of 2 including 1",
    )
    g.add("Inset", "ASUSUAL", nothing_new, example="1 odd 2 evens any order")
    return g


def bears_out(remark: Remark, meaning: Node, domain: Domain) -> bool:
    if remark.says in (Says.EXAMPLES, Says.ITEMS):
        return all(domain.judge(meaning, item) in (fits, None) for item, fits in remark.about)
    if remark.says is Says.TIES:
        signs = [(leaf.sign, leaf) for leaf in leaves(meaning) if isinstance(leaf, Compares | Ordered)]
        plain = all(leaf in parts_of(meaning, All) for _, leaf in signs)
        return (
            bool(signs) and plain and all(("=" in sign and sign != "!=") == remark.about for sign, _ in signs)
        )
    if remark.says is Says.AT_THE_EDGE:
        fits = [leaf for leaf in leaves(meaning) if isinstance(leaf, Fits)]
        inner = (leaf.term.test for leaf in fits if isinstance(leaf.term, Count))
        return is_at_the_edge(remark, (*(leaf.test for leaf in fits), *inner))
    return remark.says is not Says.NOTHING_ELSE or not any(open_tests(meaning))
