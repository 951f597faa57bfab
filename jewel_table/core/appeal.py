"""“That’s not what I meant”: a second hearing for a refused guess, without the computer's reading."""

from enum import Enum, auto

from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Move


class Appeal(Move, frozen=True, tag="appeal"):
    """Against the refusal that has just been made."""

    by_sorting: bool = False
    """Otherwise the person whose rule it is decides."""


class Hearing(Enum):
    """How a guess's one appeal stands."""

    OPEN = auto()
    WON = auto()
    LOST = auto()

    @classmethod
    def after(cls, won: bool) -> "Hearing":
        return cls.WON if won else cls.LOST


def check_asking(asked: bool, judge_knows: bool) -> None:
    if asked and not judge_knows:
        raise IllegalMove("Nobody at the table knows the rule, so nobody can be asked.")


def check_appeal(move: Appeal, judge_knows: bool) -> None:
    """People outrank the computer, so sorting is only for a rule that nobody knows."""
    check_asking(not move.by_sorting, judge_knows)
    if move.by_sorting and judge_knows:
        raise IllegalMove("An appeal goes to the person whose rule it is.")


def appeal_line(move: Appeal, who: str, judge: str) -> str:
    """For the history."""
    way = "will prove it by sorting" if move.by_sorting else f"appealed to {judge}"
    return f"{who} said “That’s not what I meant”, and {way}."
