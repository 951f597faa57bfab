"""The way in to the inference engine. The engine needs numpy, so it is loaded when the first mind is made."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from jewel_table.bots.inference.strengths import EXACT_JUDGE, WAYS, Way
from jewel_table.bots.record import Clue, Record
from jewel_table.core.cards import Card
from jewel_table.core.faces import legible
from jewel_table.core.moves import ANYTHING
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels.rule import JewelRule

if TYPE_CHECKING:
    from jewel_table.bots.inference.card_mind import CardMind as CardMind
    from jewel_table.bots.inference.jewel_mind import JewelMind as JewelMind

_Event = tuple[Clue, bool] | CardRule
"""A clue and whether it is still remembered, or a guess that was refused."""
_KEPT: dict[Way, tuple[object, list[_Event], CardMind]] = {}


def card_mind(
    starter: Card, slip: float = EXACT_JUDGE, way: Way = WAYS["expert"], deep: bool = True
) -> CardMind:
    from jewel_table.bots.inference.card_mind import CardMind

    return CardMind(starter, slip, way.most_parts, way.widens, deep)


def jewel_mind(domain: str, slip: float = EXACT_JUDGE, way: Way = WAYS["expert"]) -> JewelMind:
    from jewel_table.bots.inference.jewel_mind import JewelMind

    return JewelMind(domain, slip, way.most_parts, way.widens)


def following_cards(
    record: Record, slip: float, way: Way = WAYS["expert"], clues: int | None = None
) -> CardMind:
    """A mind that has followed the round, or only its first so many clues."""
    assert record.starter
    return _told(card_mind(record.starter, slip, way, record.deep), _events(record, way, clues))


def keeping_up_with_cards(record: Record, slip: float, way: Way) -> CardMind:
    """The same mind, taken up where it was last left if the round has only gone on since. Tell it nothing."""
    events, key = _events(record, way), (record.starter, record.deep, slip)
    left_at, heard, mind = _KEPT.pop(way, (None, [], None))
    if mind and left_at == key and events[: len(heard)] == heard:
        _told(mind, events[len(heard) :])
    else:
        mind = following_cards(record, slip, way)
    _KEPT[way] = key, events, mind
    return mind


def _events(record: Record, way: Way, clues: int | None = None) -> list[_Event]:
    seen, events = record.clues[:clues], list[_Event]()
    for place, clue in enumerate(seen, 1):
        events.append((clue, not way.memory or len(seen) - place < way.memory))
        refused = (each.rule for each in record.attempts if each.after == place and each.right is False)
        events += [rule for rule in refused if isinstance(rule, CardRule)]
    return events


def _told(mind: CardMind, events: Iterable[_Event]) -> CardMind:
    for event in events:
        mind.rule_out(event) if isinstance(event, CardRule) else mind.follow(*event)
    return mind


def domain_of(announced: str, notes: Iterable[str]) -> str | None:
    """As announced, or else the one that the notes belong to. None if most belong to none."""
    if announced != ANYTHING:
        return announced
    texts = list(notes)
    known = {name: sum(bool(each.item_of(text)) for text in texts) for name, each in domains.DOMAINS.items()}
    # Ideas about things include those about their spelling, so they are preferred while they cover the notes.
    richer = (
        name
        for name, each in domains.DOMAINS.items()
        if any(known[name] >= 0.75 * known[other] > 0 for other in each.takes_rules_of)
    )
    best = next(richer, max(known, key=known.__getitem__))
    return best if 2 * known[best] > len(texts) else None


def following_notes(
    record: Record, slip: float, way: Way = WAYS["expert"], clues: int | None = None
) -> JewelMind | None:
    """A mind that has followed the turn, or only its first notes. None if they mean nothing to it."""
    domain = domain_of(record.domain, filter(None, (legible(clue.item) for clue in record.clues)))
    if not domain:
        return None
    mind, seen = jewel_mind(domain, slip, way), record.clues[:clues]
    answers = {place for attempt in record.attempts for place in attempt.refuted_by}
    for place, clue in enumerate(seen):
        mind.follow(clue, place in answers)
    for attempt in record.attempts if clues is None else ():
        if attempt.right is False and isinstance(attempt.rule, JewelRule) and attempt.rule.applies_to(domain):
            mind.rule_out(attempt.rule)
            if way.tests and attempt.only_kind is not None:
                mind.no_other_kind(attempt.rule, not attempt.only_kind, 0.999 if slip == EXACT_JUDGE else 0.8)
    return mind
