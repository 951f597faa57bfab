"""What a computer player has made of the table."""

from msgspec import Struct

from jewel_table.core.moves import Move


class Thought(Struct, frozen=True):
    seat: int
    move: Move | None
    ideas: tuple[tuple[str, float], ...] = ()
    """The best, in words, each with its probability. They rest on public evidence alone."""
    why: str = ""


def percent(chance: float) -> str:
    return "under 1%" if chance < 0.005 else "over 99%" if chance > 0.995 else f"{chance:.0%}"
