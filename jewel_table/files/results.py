"""A match's results for a spreadsheet, as CSV or as a workbook."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import date
from typing import Any

import xlsxwriter

from jewel_table.core.match import Match
from jewel_table.files import course
from jewel_table.games.classroom import story
from jewel_table.games.classroom.state import ClassSetup, State
from jewel_table.games.classroom.words import words

_HEADINGS = ["Round", "Finished", "Rule", "Player", "Role", "Points", "For", "Members"]
# Where a semicolon or a tab is the separator, a cell begins after one, whatever quotes it is within.
_BEFORE_A_FORMULA = re.compile('(^|[;\t])(?=[\\s"]*[=+\\-@＝＋－＠])')  # noqa: RUF001
_Row = list[str | int]


def as_csv(match: Match[Any, Any]) -> bytes:
    """A row for each seat in each round. The mark at the start tells Excel that it is UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADINGS)
    for row in (row for each in course.so_far(match) for row in _results(each)):
        # An apostrophe makes a spreadsheet take it for text.
        writer.writerow(
            [_BEFORE_A_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        )
    return out.getvalue().encode("utf-8-sig")


def as_xlsx(match: Match[Any, Any]) -> bytes:
    """The same with the date and the class, and beside it who did what."""
    sheets = {"Results": (_HEADINGS, _results)}
    if isinstance(match.setup, ClassSetup):
        sheets["Tests"] = (
            ["Round", "Tested by", "Item", "Verdict", "Sorted rightly by", "Sorted wrongly by"],
            _tests,
        )
        sheets["Guesses"] = ["Round", "Team", "Guess", "Plays seen", "Outcome"], _guesses
    else:
        sheets["Moves"] = ["Move", "What happened"], _moves
    out, parts = io.BytesIO(), course.so_far(match)
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        bold, dated = book.add_format({"bold": True}), book.add_format({"num_format": "yyyy-mm-dd"})
        for name, (headings, rows_of) in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, ["Date", "Class", *headings], bold)
            for down, (setup, row) in enumerate(
                ((each.setup, row) for each in parts for row in rows_of(each)), 1
            ):
                of_a_class = setup if isinstance(setup, ClassSetup) else None
                if of_a_class and of_a_class.date:
                    sheet.write_datetime(down, 0, date.fromisoformat(of_a_class.date), dated)
                for across, cell in enumerate([of_a_class.class_name if of_a_class else "", *row], 1):
                    # Never `write`, which would look in a text for a formula or a link.
                    (sheet.write_string if isinstance(cell, str) else sheet.write_number)(down, across, cell)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return out.getvalue()


def _results(match: Match[Any, Any]) -> Iterator[_Row]:
    reasons: dict[tuple[int, int], list[str]] = {}
    for award in match.awards():
        reasons.setdefault((award.round, award.seat), []).append(award.reason)
    for index, played in enumerate(match.game.report(match.state)):
        about = [
            match.setup.rounds_before + index + 1,
            "yes" if played["finished"] else "no",
            played["rule"] or "",
        ]
        for place, seat in enumerate(match.setup.seats):
            role = match.game.judge_title if place == played["judge"] else "Player"
            why = "; ".join(reasons.get((index, place), ()))
            yield [*about, seat.name, role, played["points"][place], why, ", ".join(seat.members)]


def _moves(match: Match[Any, Any]) -> Iterator[_Row]:
    return ([number, line] for number, line in enumerate(match.history(), 1))


def _tests(match: Match[Any, Any]) -> Iterator[_Row]:
    state: State = match.state
    for number, played in enumerate(state.rounds, state.setup.rounds_before + 1):
        for entry in played.entries:
            who, verdict = (
                state.setup.names[entry.team or played.judge],
                words(state.setup).verdict(entry.fits),
            )
            sorters = (", ".join(map(state.name, teams)) for teams in (entry.right, entry.wrong))
            yield [number, who, str(entry.item), verdict, *sorters]


def _guesses(match: Match[Any, Any]) -> Iterator[_Row]:
    state: State = match.state
    for number, played in enumerate(state.rounds, state.setup.rounds_before + 1):
        for guess in played.guesses:
            text = guess.as_seen(played.shown).text
            yield [
                number,
                state.name(guess.team),
                text,
                guess.after,
                story.outcome(state.setup, guess, played.entries),
            ]
