"""Finding a card rule from verdicts alone."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from jewel_table.bots.inference.card_world import Line, Play, card_world
from jewel_table.bots.inference.ideas import Array, Ideas
from jewel_table.bots.inference.reasoner import Reasoner
from jewel_table.bots.inference.strengths import EXACT_JUDGE
from jewel_table.bots.record import Clue
from jewel_table.core.cards import Card
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.meaning import INDEX
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.logic import Node

_WEIGHED, _COMPARED, _LOOKED_AHEAD = 10_000, 2_000, 1_000
_PATIENCE = 0.7
_SURE, _OUT_OF_IDEAS = 0.95, 0.97
# Most judges change a starter that their rule forbids, but not all.
_VETTED = 0.75
_WALKS, _WALK_LENGTH = 4, 9
_SHALLOW_GAME = 0.05


def _futures(rule: Node, line: Line) -> Iterator[Line]:
    """Lines that the rule can grow from here: one to each card that it can reach, and a few long ones."""
    lines, reached = [line], 0
    for known in lines:
        fresh = m.allowed(rule, known) & ~reached
        reached |= fresh
        lines += [(*known, card) for card in m.members(fresh)]
    yield from lines
    random = Random(0)
    for _ in range(_WALKS):
        grown = line
        while len(grown) < len(line) + _WALK_LENGTH and (cards := m.members(m.allowed(rule, grown))):
            yield (grown := (*grown, random.choice(cards)))


def _shares(weight: Array, verdicts: Array) -> Array:
    return np.asarray((weight @ verdicts + 1e-300) / (weight.sum() + 2e-300))


def _bits(chance: Array) -> Array:
    chance = np.clip(chance, 1e-12, 1 - 1e-12)
    return np.asarray(-chance * np.log2(chance) - (1 - chance) * np.log2(1 - chance))


class CardMind:
    """Weighs the ideas about cards against the verdicts and guesses that it is told of."""

    def __init__(
        self,
        starter: Card,
        slip: float = EXACT_JUDGE,
        most_parts: int = 3,
        widens: bool = True,
        deep: bool = True,
    ) -> None:
        self._world = world = card_world()
        self._slip = slip
        self.reasoner = Reasoner[Play](world, slip, most_parts, widens)
        self.line: Line = (INDEX[starter],)

        self._believed: tuple[int, tuple[CardRule, float] | None] = (-1, None)

        def starts(ideas: Ideas) -> Array:
            allowed = world.allowed(ideas, (), self.reasoner.more_terms)
            fits = allowed & np.uint64(1 << INDEX[starter]) != 0
            return np.asarray(1 - _VETTED + _VETTED * fits * 52 / np.maximum(np.bitwise_count(allowed), 1))

        def keeps_to_the_last_card(ideas: Ideas) -> Array:
            looks_back = np.append(world.deep, np.zeros(len(self.reasoner.more_terms), bool))
            return np.where(looks_back[ideas.test] | looks_back[ideas.then], _SHALLOW_GAME, 1)

        self.reasoner.learn(starts)
        if not deep:
            self.reasoner.learn(keeps_to_the_last_card)

    def observe(self, card: Card, right: bool, remembered: bool = True) -> None:
        if remembered:
            self.reasoner.observe((self.line, INDEX[card]), right)
        self.line += (INDEX[card],) * right

    def follow(self, clue: Clue, remembered: bool = True) -> None:
        if clue.fits or not clue.string:
            for card in clue.cards:
                self.observe(card, clue.fits, remembered)
        elif remembered:
            # One of its cards was wrong, and nobody is told which.
            line, slip = self.line, self._slip * (self._slip > EXACT_JUDGE)
            self.reasoner.learn(lambda ideas: np.where(self._allowing(ideas, line, clue.cards), slip, 1))

    def _allowing(self, ideas: Ideas, line: Line, string: Sequence[Card]) -> Array:
        """The ideas by which each of those cards is right in turn."""
        allows = np.ones(len(ideas), bool)
        for card in string:
            allows &= self._verdicts(ideas, line, [card])[:, 0]
            line += (INDEX[card],)
        return allows

    def _agreeing(self, ideas: Ideas, rule: Node, line: Line) -> Array:
        """The ideas under which that rule would be judged a right guess at the end of that line."""
        places = np.arange(len(ideas))
        for future in _futures(rule, line) if len(ideas) else ():
            said = self._world.allowed(ideas[places], future, self.reasoner.more_terms)
            places = places[said == np.uint64(m.allowed(rule, future))]
            if not len(places):
                break
        agrees = np.zeros(len(ideas), bool)
        agrees[places] = True
        return agrees

    def rule_out(self, rule: CardRule) -> None:
        line, evidence = self.line, list(self.reasoner.evidence)
        # A guess that the table itself refutes would be refused whatever the rule is.
        refuted = any(
            bool(m.allowed(rule.meaning, before) >> card & 1) != right for (before, card), right in evidence
        )

        def survives(ideas: Ideas) -> Array:
            agreeing = self._agreeing(ideas, rule.meaning, line)
            return ~(agreeing & self._as_refuted(ideas, rule, evidence) if refuted else agreeing)

        self.reasoner.learn(survives)

    def _as_refuted(self, ideas: Ideas, rule: CardRule, evidence: Sequence[tuple[Play, bool]]) -> Array:
        """The ideas that say just what the rule says of every card on the table."""
        alike = np.ones(len(ideas), bool)
        for (line, card), _ in evidence:
            terms = self._world.verdicts((line, card), self.reasoner.more_terms)
            alike &= ideas.where(terms, False) != bool(m.allowed(rule.meaning, line) >> card & 1)
        return alike

    def _verdicts(self, ideas: Ideas, line: Line, cards: Sequence[Card]) -> Array:
        """By idea and card."""
        bits = np.array([1 << INDEX[card] for card in cards], np.uint64)
        return np.asarray(self._world.allowed(ideas, line, self.reasoner.more_terms)[:, None] & bits != 0)

    def chances(self, cards: Sequence[Card], after: Sequence[Card] = ()) -> list[float]:
        """That each would be right if it were played now, alone or as the end of a string."""
        ideas, _ = self.reasoner.likeliest(_WEIGHED)
        verdicts = self._verdicts(ideas, (*self.line, *(INDEX[card] for card in after)), cards)
        verdicts &= self._allowing(ideas, self.line, after)[:, None]
        return list(map(float, _shares(ideas.weight, verdicts)))

    def chance_of_no_play(self, hand: Sequence[Card]) -> float:
        """A rule that it has not thought of is taken to let something through."""
        ideas, _ = self.reasoner.likeliest(_WEIGHED)
        none = np.asarray(~self._verdicts(ideas, self.line, hand).any(axis=1))
        return float(_shares(ideas.weight, none)) * (1 - self.reasoner.doubt)

    def worth(self, hand: Sequence[Card]) -> list[float]:
        """What each card would teach in bits, with some credit for what could be learnt straight after it.

        When nothing in the hand can tell the ideas apart, that steers the line to where something can.
        """
        ideas, _ = self.reasoner.likeliest(_WEIGHED)
        now = _bits(_shares(ideas.weight, self._verdicts(ideas, self.line, hand)))
        ideas = ideas[np.arange(min(len(ideas), _LOOKED_AHEAD))]
        here = self._verdicts(ideas, self.line, hand)
        ahead = []
        for place, card in enumerate(hand):
            right, after = here[:, place], self._verdicts(ideas, (*self.line, INDEX[card]), hand)
            expected = 0.0
            for weight, said in ((ideas.weight * right, after), (ideas.weight * ~right, here)):
                expected += weight.sum() * np.delete(_bits(_shares(weight, said)), place).max(initial=0)
            ahead.append(expected)
        return list(map(float, now + _PATIENCE * np.array(ahead) / (ideas.weight.sum() or 1)))

    def best_ideas(self, most: int) -> list[tuple[CardRule, float]]:
        """Each with the probability that it would be judged right. None are left when it is out of ideas."""
        if self.reasoner.doubt > _OUT_OF_IDEAS:
            return []
        (ideas, _), found = self.reasoner.likeliest(_COMPARED), list[tuple[CardRule, float]]()
        # A rule with many wordings can outweigh the likeliest single one, so a few more are tried.
        while len(ideas) and len(found) < most + 2:
            if len(found) >= most and sorted(chance for _, chance in found)[-most] > ideas.weight.sum():
                break
            node = self.reasoner.node(ideas, 0)
            same = np.append(True, self._agreeing(ideas[np.arange(1, len(ideas))], node, self.line))
            found.append((CardRule(node), float(ideas.weight[same].sum())))
            ideas = ideas[~same]
        return sorted(found, key=lambda idea: -idea[1])[:most]

    def rule(self, ideas: Ideas, place: int) -> CardRule:
        return CardRule(self.reasoner.node(ideas, place))

    def favourite(self) -> CardRule | None:
        """The likeliest single idea, which is quicker to find than the belief."""
        ideas, _ = self.reasoner.likeliest(1)
        return self.rule(ideas, 0) if len(ideas) else None

    def belief(self) -> tuple[CardRule, float] | None:
        if self._believed[0] != self.reasoner.changes:
            self._believed = self.reasoner.changes, next(iter(self.best_ideas(1)), None)
        return self._believed[1]

    def most_telling(self, hand: Sequence[Card]) -> Card:
        return max(zip(hand, self.worth(hand), strict=True), key=lambda each: each[1])[0]

    def safest(self, hand: Sequence[Card]) -> Card:
        return max(zip(hand, self.chances(hand), strict=True), key=lambda each: each[1])[0]

    def choose(self, hand: Sequence[Card]) -> Card:
        return self.safest(hand) if (best := self.belief()) and best[1] > _SURE else self.most_telling(hand)
