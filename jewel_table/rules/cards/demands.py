"""What a card rule asks of the new card, worded as something to do."""

import re

from jewel_table.rules.cards import clauses, kinds
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.logic import All, Node, Not, Some
from jewel_table.rules.wording.english import after_must, an, spelt
from jewel_table.rules.wording.simplify import JustOne, is_single, parts_of
from jewel_table.rules.wording.statements import Labels

HIGHER_OR_LOWER: dict[Node, str] = {
    m.Step(0, 1, "up", m.ANY_SIZE): "a higher card",
    m.Step(0, 1, "down", m.ANY_SIZE): "a lower card",
}
_OPEN_ENDED = re.compile("anything but|, where|, going|, with")


def _options(demand: Node) -> tuple[Node, ...]:
    return (demand.one, demand.other) if isinstance(demand, JustOne) else parts_of(demand, Some)


def _conditions(demand: Node) -> list[Node]:
    return [part for option in _options(demand) for part in parts_of(option, All)]


def is_flat(demand: Node) -> bool:
    """Whether it is a choice of cards, each described by a row of conditions."""
    return all(map(is_single, _conditions(demand)))


def _undenied(condition: Node) -> Node:
    return condition.part if isinstance(condition, Not) else condition


def _predicates(conditions: tuple[Node, ...], labels: Labels) -> list[str]:
    # One that could seem to run on into its neighbours comes last.
    said = ((isinstance(each, m.Is), clauses.predicate(each, labels)) for each in conditions)
    return [text for _, text in sorted(said, key=lambda each: ("," in each[1], " not " in each[1], each[0]))]


def duty(demand: Node, labels: Labels) -> str:
    """To follow "must"."""
    options = (_predicates(parts_of(option, All), labels) for option in _options(demand))
    text = ", or else ".join(" and ".join(map(after_must, option)) for option in options)
    return text + ", but not both" * isinstance(demand, JustOne)


def card_to_play(demand: Node, labels: Labels, after: bool) -> str:
    """To follow "play". `after` is whether the sentence began with the last card."""
    if isinstance(demand, m.Pattern):
        return clauses.pattern(demand)
    if isinstance(demand, m.Is) and after and demand.cards in kinds.ADJECTIVES:
        return an(f"{kinds.ADJECTIVES[demand.cards]} one")
    only_the_last = all(set(m.named_cards(_undenied(each))) <= {0, 1} for each in _conditions(demand))
    # One that could seem to take in its neighbours comes last.
    options = sorted(
        _options(demand), key=lambda each: bool(_OPEN_ENDED.search(_option(each, labels, False)))
    )
    said: list[str] = []
    for option in options:
        named = after or any(1 in m.named_cards(_undenied(each)) for each in options[: len(said)])
        said.append(_option(option, labels, brief=named and only_the_last))
    just_one = isinstance(demand, JustOne)
    # A list of kinds inside one choice must not run on into the next choice.
    runs_on = any(map(_ends_with_kinds, options)) or (just_one and any("," in each for each in said))
    return (", or else " if runs_on else ", or ").join(said) + ", but not one that does both" * just_one


def _ends_with_kinds(option: Node) -> bool:
    return isinstance(option, All) and any(
        isinstance(each, m.Is) and each.cards not in kinds.NOUNS for each in option.parts
    )


def _likeness(condition: Node) -> str:
    """Such as "the same suit", or nothing if it is not as simple as that."""
    leaf = _undenied(condition)
    if not (isinstance(leaf, m.Same) and leaf.feature in clauses.NAMED_FEATURES):
        return ""
    return f"{clauses.LIKENESSES[leaf == condition][0]} {clauses.NAMED_FEATURES[leaf.feature]}"


def _option(option: Node, labels: Labels, brief: bool) -> str:
    """If `brief`, it can go without saying that the last card is the one to compare with."""
    if isinstance(option, m.Is):
        return kinds.noun(option.cards)
    if brief and option in HIGHER_OR_LOWER:
        return HIGHER_OR_LOWER[option]
    parts, head = parts_of(option, All), "card"
    if all(map(_likeness, parts)) and (likenesses := _likenesses(parts, labels, brief)):
        return likenesses
    for part in parts:
        if isinstance(part, m.Is) and part.cards in kinds.NOUNS:
            head, parts = kinds.NOUNS[part.cards], tuple(each for each in parts if each != part)
    return f"{an(head)} that {' and '.join(_predicates(parts, labels))}"


def _likenesses(parts: tuple[Node, ...], labels: Labels, brief: bool) -> str:
    said, others = list(map(_likeness, parts)), sorted(m.named_cards(_undenied(part))[1] for part in parts)
    first = said[0] if brief else clauses.predicate(parts[0], labels).removeprefix("is ")
    if len(parts) == 1:
        return first
    if others == [1, 1]:
        return f"{first} {'and' if type(parts[0]) is type(parts[1]) else 'but'} {said[1]}"
    if len(set(said)) == 1 and others == list(range(1, len(parts) + 1)):
        link = clauses.LIKENESSES[not isinstance(parts[0], Not)][1]
        return f"{said[0]} {link} each of the last {spelt(len(parts))} cards"
    return ""
