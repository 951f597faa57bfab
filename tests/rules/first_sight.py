"""Scores the reader on a batch of wordings: `python -m tests.rules.first_sight batch_1`.

A wording is right if its reading agrees with the meaning that its writer gave: on all 52 cards along seeded
lines that the meaning grows, or on every item of the domain that both can judge.
"""

import functools
import importlib
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random

from jewel_table.core.figures import figure_in
from jewel_table.rules import AmbiguousRule, UnreadableRule, read_card_rule, read_jewel_rule
from jewel_table.rules.cards import reading as cards
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import CardRule, fitting
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels import reading as jewels
from jewel_table.rules.jewels.fractions.written import written_in
from jewel_table.rules.jewels.known_things import known_things, plain
from jewel_table.rules.jewels.rule import JewelRule, truth
from jewel_table.rules.jewels.shapes.facts import LABELS, OF_OUTLINES, OUTLINE_LABELS
from jewel_table.rules.language.reading import Attempt
from jewel_table.rules.values import number_of

ALL = sorted(path.stem for path in (Path(__file__).parent / "wordings").glob("[a-z]*.py"))
BATCHES = [name for name in ALL if name.startswith("batch")]
"""Those that have been scored at first sight."""
KINDS = ("cards", "jewels", "doubtful")


class Unclear(Exception):
    pass


class Thing:
    def __init__(self, name):
        self.name, self._facts = re.sub("[^a-z -]", "", plain(name)), known_things().find(name).facts

    def has(self, label):
        (yes, no), bit = self._facts, known_things().tree.bits[label]
        if not (yes | no) & bit:
            raise Unclear
        return bool(yes & bit)


thing_called = functools.cache(Thing)


class Shape:
    """A figure as the wordings' writers were told of it. What is disputed, or it lacks, is unclear."""

    _RENAMED = {"mirror_lines": "mirrors", "turn_order": "turns", "parallel_pairs": "parallel"}  # noqa: RUF012

    def __init__(self, item):
        self._facts, self.colour = domains.named("shapes").facts_of(item), figure_in(item.text).colour

    def __getattr__(self, name):
        facts, key = self._facts, self._RENAMED.get(name, name).replace("_", "-")
        key = key if key == "equal-angles" else key.removesuffix("-angles")
        if key == "closed":
            return not self.loose_ends
        if key in facts.unclear or (key in OF_OUTLINES and "outline" not in facts.labels):
            raise Unclear
        if key not in facts.amounts:
            assert key in LABELS | OUTLINE_LABELS, name
            return key in facts.labels
        if len(facts.amounts[key]) != 1 or (
            key in OF_OUTLINES and "curved" in facts.labels and key != "corners"
        ):
            raise Unclear
        return facts.amounts[key][0] or int(key.startswith("equal"))

    def named(self, name):
        if name == "right-angled triangle":
            return self.named("triangle") and self.right_angles > 0
        return name.split()[0] in self._facts.labels


class AsWritten:
    def __init__(self, item):
        self._written = written_in(item.text)
        self.value = self._written.value

    def __getattr__(self, name):
        written, part = self._written, {"numerator": "top", "denominator": "bottom"}.get(name)
        found = (getattr(written, part) if written.bottom else None) if part else written.has_form(name)
        if found is None:
            raise Unclear
        return found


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
        "numbers": lambda item: number_of(item.text),
        "triples": lambda item: item.row,
        "shapes": Shape,
        "fractions": AsWritten,
    }
    verdicts, about = [], domains.named(domain)
    for item in reversed(about.widest.items if getattr(meaning, "exact", False) else about.items):
        try:
            verdicts.append(
                "y" if meaning(forms[domain](item) if domain in forms else thing_called(item.text)) else "n"
            )
        except Unclear:
            verdicts.append("?")
    yes, no = (int("".join("01"[verdict == side] for verdict in verdicts), 2) for side in "yn")

    def agrees(rule):
        jewels, sand = about.widest.truth(rule.meaning) if getattr(meaning, "exact", False) else truth(rule)
        return not (jewels & no or sand & yes)

    return agrees


def language_for(about):
    return cards.language() if about == "cards" else jewels.language(domains.named(about))


def rule_for(meaning, about):
    return CardRule(meaning) if about == "cards" else JewelRule(meaning, about)


def attempt(text, about):
    return Attempt(text, language_for(about))


def read(text, about):
    return read_card_rule(text) if about == "cards" else read_jewel_rule(text, about)


def outcome(text, about, agrees):
    """What became of a wording, and what the reader said. `agrees` is None if it must not be sure."""
    try:
        rule = read(text, about)
    except UnreadableRule as doubt:
        said = " | ".join(each.sentence for each in doubt.readings) or str(doubt)
        if not agrees:
            return "right", said
        if any(map(agrees, doubt.readings)):
            return "asked" if isinstance(doubt, AmbiguousRule) else "offered", said
        return "unread", said
    return "right" if agrees and agrees(rule) else "misread", rule.sentence


def batch(name):
    return importlib.import_module(f"tests.rules.wordings.{name}")


def _when_needed(checker, *arguments):
    made = functools.cache(lambda: checker(*arguments))
    return lambda rule: made()(rule)


def wordings(name, kind):
    """Yields each wording of that kind with what it is about, and a check of a rule against its meaning."""
    if kind == "doubtful":
        yield from ((text, about, None) for about, text in getattr(batch(name), "DOUBTFUL", ()))
        return
    for *domain, meaning, texts in batch(name).CARDS if kind == "cards" else batch(name).JEWELS:
        # Only writers who were told of negative numbers and decimals meant anything of them.
        meaning.exact = getattr(batch(name), "EXACT", False)
        agrees = _when_needed(jewel_checker if domain else card_checker, *domain, meaning)
        yield from ((text, *(domain or ["cards"]), agrees) for text in texts)


def outcomes(name, kind):
    """Yields each wording with its outcome and what the reader said."""
    for text, about, agrees in wordings(name, kind):
        yield text, *outcome(text, about, agrees)


if __name__ == "__main__":
    for kind in sys.argv[2:] or KINDS:
        results = list(outcomes(sys.argv[1], kind))
        for text, verdict, said in results:
            if verdict != "right":
                print(f"{verdict}: {text}\n    {said}")
        print(kind, len(results), dict(Counter(verdict for _, verdict, _ in results)))
