"""Scores the reader on a batch of wordings: `python -m tests.rules.first_sight 1`.

A wording is right if its reading agrees with the meaning that its writer gave: on all 52 cards along seeded
lines that the meaning grows, or on every item of the domain that both can judge.
"""

import importlib
import sys
from collections import Counter
from functools import partial
from random import Random

from jewel_table.rules import AmbiguousRule, UnreadableRule, read_card_rule, read_jewel_rule
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import fitting
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels import table_of_things as things
from jewel_table.rules.jewels.rule import truth

BATCHES = range(1, 7)


class Unclear(Exception):
    pass


class Thing:
    def __init__(self, name):
        self.name = name

    def has(self, column):
        cell = things.table()[self.name].get(column, False)
        if cell is None:
            raise Unclear
        return cell


def card_checker(meaning):
    random, cases = Random(1), []
    for starter in DECK:
        line = [starter]
        for _ in range(12 if starter.rank % 3 == 1 else 2):
            fit = [card for card in DECK if meaning(line, card)]
            cases.append((line, fit))
            if not fit:
                break
            line = [*line, random.choice(fit)]

    def agrees(rule):
        # The meanings say nothing of starters; one that the reading forbids would have been replaced.
        return all(fitting(rule, line) == fit for line, fit in cases if rule.allows([], line[0]))

    return agrees


def jewel_checker(domain, meaning):
    forms = {
        "words": lambda item: item.text,
        "numbers": lambda item: int(item.text),
        "triples": lambda item: item.row,
    }
    verdicts = []
    for item in reversed(domains.named(domain).items):
        try:
            verdicts.append(
                "y" if meaning(forms[domain](item) if domain in forms else Thing(item.text)) else "n"
            )
        except Unclear:
            verdicts.append("?")
    yes, no = (int("".join("01"[verdict == side] for verdict in verdicts), 2) for side in "yn")
    return lambda rule: not (truth(rule)[0] & no or truth(rule)[1] & yes)


def outcome(read, agrees):
    try:
        rule = read()
    except AmbiguousRule as doubt:
        return "asked" if any(map(agrees, doubt.readings)) else "asked wrongly", " | ".join(
            each.sentence for each in doubt.readings
        )
    except UnreadableRule as refusal:
        return "unread", str(refusal)
    return "right" if agrees(rule) else "misread", rule.sentence


def outcomes(number, kind):
    """Yields each wording with its outcome and what the reader said."""
    batch = importlib.import_module(f"tests.rules.wordings.batch_{number}")
    for *domain, meaning, wordings in batch.CARDS if kind == "cards" else batch.JEWELS:
        agrees = jewel_checker(*domain, meaning) if domain else card_checker(meaning)
        for text in wordings:
            read = partial(read_jewel_rule if domain else read_card_rule, text, *domain)
            yield text, *outcome(read, agrees)


if __name__ == "__main__":
    for kind in sys.argv[2:] or ("cards", "jewels"):
        results = list(outcomes(sys.argv[1], kind))
        for text, verdict, said in results:
            if verdict != "right":
                print(f"{verdict}: {text}\n    {said}")
        print(kind, len(results), dict(Counter(verdict for _, verdict, _ in results)))
