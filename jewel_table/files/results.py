"""A match's results as CSV."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from jewel_table.core.match import Match
from jewel_table.files import course

_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")  # noqa: RUF001


def _inert(text: str) -> str:
    """An apostrophe makes a spreadsheet take it for text."""
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text


def as_csv(match: Match[Any, Any]) -> bytes:
    """A row for each seat in each round. The mark at the start tells Excel that it is UTF-8."""
    out = io.StringIO()
    # Quoted, so that where a semicolon is the separator, one in a name does not begin a new cell.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Round", "Finished", "Rule", "Player", "Role", "Points", "For", "Members"])
    for each in course.so_far(match):
        writer.writerows(_rows(each))
    return out.getvalue().encode("utf-8-sig")


def _rows(match: Match[Any, Any]) -> Iterator[list[object]]:
    reasons: dict[tuple[int, int], list[str]] = {}
    for award in match.awards():
        reasons.setdefault((award.round, award.seat), []).append(award.reason)
    for index, played in enumerate(match.game.report(match.state)):
        number = match.setup.rounds_before + index + 1
        about = [number, "yes" if played["finished"] else "no", _inert(played["rule"] or "")]
        for place, seat in enumerate(match.setup.seats):
            role = match.game.judge_title if place == played["judge"] else "Player"
            why = "; ".join(reasons.get((index, place), ()))
            members = _inert(", ".join(seat.members))
            yield [*about, _inert(seat.name), role, played["points"][place], why, members]
