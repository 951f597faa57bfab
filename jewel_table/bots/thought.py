"""What a computer player has made of the table."""

from msgspec import Struct

from jewel_table.core.moves import Move

_SURENESS = (
    (0.97, "I am almost sure"),
    (0.8, "I am fairly sure"),
    (0.6, "I think"),
    (0, "I am only guessing"),
)


class Query(Struct, frozen=True):
    """A question for a person who judges, about a verdict that looks like a slip."""

    title: str
    text: str
    mend: Move
    """The judge's move if it was one."""


class Thought(Struct, frozen=True):
    """A computer player's next move, with its ideas and its reasons."""

    seat: int
    move: Move | None
    ideas: tuple[tuple[str, float], ...] = ()
    """The best, in words, each with its probability. They rest on public evidence alone."""
    why: str = ""
    remark: str = ""
    """What it tells the table as it moves."""
    query: Query | None = None
    """What it would ask before it moves."""


def percent(chance: float) -> str:
    return "under 1%" if chance < 0.005 else "over 99%" if chance > 0.995 else f"{chance:.0%}"


def believed(claim: str, chance: float) -> str:
    """A claim, with how sure the computer is of it, as the beginning of a sentence."""
    return f"{next(words for least, words in _SURENESS if chance >= least)} that {claim}"
