"""What the computer can do in a game. Each game has one of these, in registry.py."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Generic, TypeVar

from msgspec.structs import replace

from jewel_table.bots.record import Record
from jewel_table.bots.thought import Thought
from jewel_table.core.game import View
from jewel_table.core.moves import Move, ShowRule
from jewel_table.core.seats import Setup
from jewel_table.rules.box import Subject
from jewel_table.rules.stored import Rule, rule_of

_V = TypeVar("_V", bound=View)


class Bots(ABC, Generic[_V]):
    """The computer as one game's judge, as its players, and as adviser to a person who judges.

    It keeps nothing between moves. Each method is handed the view of the seat that it acts for.
    """

    subject: Subject
    simulated_seats, simulated_rounds = 2, 3

    def secret_of(self, view: _V) -> Rule | None:
        """None unless this is the judge's view and the rule was read."""
        rule = rule_of(view.secret.meaning) if view.secret else None
        return rule if isinstance(rule, self.subject.rule_type) else None

    @abstractmethod
    def record_of(self, view: _V) -> Record: ...

    @abstractmethod
    def move(self, view: _V, random: Random) -> Move | None:
        """The judge's move, or None if it is not the judge's turn."""

    def vetted(self, view: _V, chance: Move) -> Move:
        """Luck's move, as the judge would have it before anybody sees it."""
        return chance

    def warning(self, view: _V, move: Move) -> str:
        """Why a person's move goes against their own rule.

        Everybody can see this, so it gives away no more than the right move would.
        """
        return ""

    def suggestions(self, view: _V) -> str:
        """Secret help for a person who judges. It is shown only during a peek."""
        return ""

    def out_of_reach(self, setup: Setup, judge: int, rule: Rule | None) -> str:
        """What to tell a judge, in private, whose secret the computer players could never guess.

        `rule` is None if it was not read. This may take a second or two.
        """
        return ""

    def gives_a_choice(self, view: _V) -> bool:
        """Whether people are being asked how to go on, so that the computer players must wait."""
        return False

    def thought(self, view: _V, seat: int, random: Random) -> Thought:
        """What one computer player makes of the table. A game that seats any must say."""
        raise NotImplementedError

    def think(self, views: Mapping[int, _V], random: Random) -> Thought:
        """`views` has the own view of each seat that is due. The first to want a move makes it."""
        for seat, view in views.items():
            if (thought := self.thought(view, seat, random)).move:
                return thought
        # A computer judge was holding the envelope shut for this last guess.
        if view.computer_judges and view.turn.allows(view.judge, ShowRule):
            return replace(thought, move=ShowRule(view.judge))
        return thought
