"""A match's results as CSV."""

import csv
import io
from typing import Any

from jewel_table.core.match import Match

_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")  # noqa: RUF001


def _inert(text: str) -> str:
    """An apostrophe makes a spreadsheet take it for text."""
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text


def as_csv(match: Match[Any, Any]) -> bytes:
    """A row for each seat in each round. The mark at the start tells Excel that it is UTF-8."""
    out, names, reasons = io.StringIO(), match.setup.names, dict[tuple[int, int], list[str]]()
    for award in match.awards():
        reasons.setdefault((award.round, award.seat), []).append(award.reason)
    # Quoted, so that where a semicolon is the separator, one in a name does not begin a new cell.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Round", "Finished", "Rule", "Player", "Role", "Points", "For"])
    for index, played in enumerate(match.game.report(match.state)):
        for seat, name in enumerate(names):
            role = match.game.judge_title if seat == played["judge"] else "Player"
            finished, why = "yes" if played["finished"] else "no", "; ".join(reasons.get((index, seat), ()))
            writer.writerow(
                [
                    index + 1,
                    finished,
                    _inert(played["rule"] or ""),
                    _inert(name),
                    role,
                    played["points"][seat],
                    why,
                ]
            )
    return out.getvalue().encode("utf-8-sig")
