"""The table as text, for a screen reader or for anybody who would rather read. It is made from a view."""

from collections.abc import Sequence

from jewel_table.core.game import View

Section = tuple[str, list[str]]
"""A heading and its lines. One with no lines is left out."""


def sections(view: View, own: Sequence[Section]) -> list[Section]:
    """The game's `own` sections, between those that every game has."""
    seats = [f"{name}: {role}" for name, role in zip(view.setup.names, view.roles, strict=True)]
    rule = [view.rule] if view.rule else []
    puzzle = []
    if tally := view.tally:
        stands = f"You have used {tally.spent}." if tally.found is None else tally.outcome
        puzzle = list(filter(None, (f"{stands} Par is {tally.puzzle.par}.", tally.puzzle.tip)))
    return [("The rule", rule), ("The puzzle", puzzle), *own, ("Hints", list(view.hints)), ("Seats", seats)]
