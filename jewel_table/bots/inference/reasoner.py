"""Keeping the ideas that the evidence allows, with how likely each now is."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

import numpy as np

from jewel_table.bots.inference.ideas import NO, YES, Array, Ideas, Sides, joined
from jewel_table.rules.logic import Node

Item = TypeVar("Item")
_Asked = TypeVar("_Asked", contravariant=True)

_MOST_SLIPS = 3
# A rule that is not among the ideas is taken to be like one of them, but for one verdict in ten.
_UNHEARD_OF, _UNLIKE = 0.08, 0.1
_WIDER_SHARE, _WIDER_IDEAS, _PROMOTED = 0.08, 400, 12


class World(Protocol[_Asked]):
    """Cards, or one domain of jewels."""

    terms: list[Node]
    term_weights: Array
    ideas: Ideas
    lenient: bool
    """Whether an idea that cannot tell counts as saying yes."""

    def verdicts(self, item: _Asked, more_terms: Sequence[Node]) -> Sides: ...


class Favour(Protocol):
    """How much likelier some ideas are than the verdicts alone would make them."""

    def usual(self, places: Array, missed: Array, caught: Array) -> Array:
        """Of the world's ideas at those places, which get so many of each kind of evidence wrong."""

    def wider(self, ideas: Ideas) -> Array: ...


class Reasoner(Generic[Item]):
    """Updates belief in a world's ideas as evidence comes, and widens them when none fits."""

    def __init__(
        self,
        world: World[Item],
        slip: float,
        most_parts: int = 3,
        widens: bool = True,
        favour: Favour | None = None,
    ) -> None:
        self.world, self._slip, self._widens, self._favour = world, slip, widens, favour
        self.evidence: list[tuple[Item, bool]] = []
        self.more_terms: list[Node] = []
        self._places = np.flatnonzero(world.ideas.parts <= most_parts).astype(np.int32)
        self._usual = world.ideas if most_parts >= 3 else world.ideas[self._places]
        self._missed = self._caught = np.zeros(len(self._usual), np.int8)
        """How many of the things that fit each idea refuses, and how many of the others it lets through."""
        self._lessons: list[Callable[[Ideas], Array]] = []
        self._settled: tuple[Ideas, Array, float] | None = None

    def wrong(self, ideas: Ideas, terms: Sides, fits: bool) -> Array:
        return ~ideas.where(terms, False) if self.world.lenient and not fits else ideas.where(terms, not fits)

    def observe(self, item: Item, fits: bool) -> None:
        self.evidence.append((item, fits))
        wrong = self.wrong(self._usual, self.world.verdicts(item, ()), fits)
        missed, caught = self._missed + wrong * fits, self._caught + wrong * (not fits)
        kept = missed + caught <= _MOST_SLIPS
        if not kept.all():
            self._usual, missed, caught = self._usual[kept], missed[kept], caught[kept]
            self._places = self._places[kept]
        self._missed, self._caught, self._settled = missed, caught, None

    def learn(self, likelihood: Callable[[Ideas], Array]) -> None:
        """Anything else that bears on the ideas, such as a refused guess. It holds for wider ones too."""
        self._lessons.append(likelihood)
        self._usual, self._settled = self._usual.scaled(likelihood(self._usual)), None

    @property
    def changes(self) -> int:
        """How often it has been told something."""
        return len(self.evidence) + len(self._lessons)

    @property
    def possible(self) -> Ideas:
        """The usual ideas that fit all the evidence, before any widening."""
        return self._usual[(self._missed + self._caught == 0) & (self._usual.weight > 0)]

    def leaders(self, most: int) -> list[int]:
        """The places of the likeliest among those that are `possible`."""
        return list(np.argsort(-self.possible.weight, kind="stable")[:most])

    def likeliest(self, most: int) -> tuple[Ideas, Array]:
        """Ideas whose weights are probabilities, the best first, and how many verdicts each gets wrong."""
        ideas, slips, _ = self._settle()
        places = np.argpartition(-ideas.weight, most)[:most] if len(ideas) > most else np.arange(len(ideas))
        places = places[np.lexsort((places, -ideas.weight[places]))]
        places = places[ideas.weight[places] > 0]
        return ideas[places], slips[places]

    @property
    def doubt(self) -> float:
        """The probability that the rule is none of the ideas."""
        return self._settle()[2]

    def node(self, ideas: Ideas, place: int) -> Node:
        return ideas.node(place, [*self.world.terms, *self.more_terms])

    def _settle(self) -> tuple[Ideas, Array, float]:
        if not self._settled:
            slips, seen = self._missed + self._caught, len(self.evidence)
            usual = self._usual
            if self._favour:
                usual = usual.scaled(self._favour.usual(self._places, self._missed, self._caught))
            mass = np.bincount(slips, usual.weight, _MOST_SLIPS + 1)
            odds = (_UNLIKE / (1 - _UNLIKE)) ** np.arange(len(mass))
            doubt = _UNHEARD_OF * (float(mass @ odds) * (1 - _UNLIKE) ** seen + 0.1 * 0.5**seen)
            ideas = usual.scaled((self._slip ** np.arange(len(mass)))[slips])
            if self._widens and mass[0] < 2 * doubt:
                wider = self._widened()
                ideas, slips = joined([ideas, wider]), np.concatenate([slips, np.zeros(len(wider), np.int8)])
            total = float(ideas.weight.sum()) + doubt
            self._settled = (ideas.scaled(1 / total), slips, doubt / total) if total else (ideas, slips, 1.0)
        return self._settled

    def _widened(self) -> Ideas:
        """The likeliest of all ideas of three terms that fit. A half-right idea counts as a term."""
        usual, promoted = self._usual, list[int]()
        for slips in (self._missed, self._caught):
            half_right = (slips == 0) & (usual.parts > 1)
            promoted += np.argsort(-usual.weight * half_right, kind="stable")[:_PROMOTED].tolist()
        self.more_terms = [usual.node(place, self.world.terms) for place in promoted]
        weights = np.concatenate([self.world.term_weights, usual.weight[promoted]])
        verdicts = [self.world.verdicts(item, self.more_terms) for item, _ in self.evidence]
        sides = zip(*verdicts, strict=True)
        yes, no = (np.array(side, np.float32).reshape(-1, len(weights)) for side in sides)
        fits = np.array([fits for _, fits in self.evidence])[:, None]
        order = np.argsort(-weights, kind="stable")
        wrong = np.where(fits, no, 1 - no if self.world.lenient else yes)[:, order]
        # The two branches of a test can be chosen apart, since no piece of evidence falls in both.
        tests = np.flatnonzero((yes + no).all(axis=0))
        tests = tests[tests > NO]
        sound = [side[:, tests].T @ wrong == 0 for side in (yes, no)]
        then, otherwise = (order[each.argmax(axis=1)] for each in sound)
        weight = _WIDER_SHARE * weights[tests] * weights[then] * weights[otherwise]
        weight *= sound[0].any(axis=1) & sound[1].any(axis=1) & (then != otherwise)
        wider = Ideas(tests, then, otherwise, weight)[np.argsort(-weight, kind="stable")[:_WIDER_IDEAS]]
        for lesson in self._lessons:
            wider = wider.scaled(lesson(wider))
        wider = wider[wider.weight > 0]
        return wider.scaled(self._favour.wider(wider)) if self._favour else wider


def term_weights(ideas: Ideas, terms: int) -> Array:
    """How much of all belief rests on each term."""
    used = sum(np.bincount(each, ideas.weight, terms) for each in (ideas.test, ideas.then, ideas.otherwise))
    weights = np.asarray(used, float)
    weights[[YES, NO]] = 0
    weights /= weights.sum()
    weights[[YES, NO]] = 0.25
    return weights
