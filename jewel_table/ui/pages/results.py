"""The end of a match."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QLabel

from jewel_table.core.match import Match
from jewel_table.files import bests, course, summary
from jewel_table.ui.art.lettering import counted
from jewel_table.ui.art.podium import Podium
from jewel_table.ui.art.tokens import Token
from jewel_table.ui.play.results import placed
from jewel_table.ui.play.scoreboard import award_lines
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.table.motion import COUNT_MS, Motion
from jewel_table.ui.widgets.frame import framed
from jewel_table.ui.widgets.log import Log
from jewel_table.ui.widgets.parts import (
    Page,
    Painted,
    button,
    column,
    label,
    panel,
    row,
    scrolling,
    stretched,
)

_PLACES = {1: "1st", 2: "2nd", 3: "3rd"}


class ResultsPage(Page):
    """The standings, with the reason for each award."""

    def __init__(
        self, match: Match[Any, Any], again: tuple[str, Command], table: Command, home: Command
    ) -> None:
        super().__init__()
        found = bool(match.view().finders)
        alone = sum(standing.place is not None for standing in match.standings()) == 1
        grid, self.motion = QGridLayout(), Motion(self)
        grid.setColumnStretch(2, 1)
        grid.setHorizontalSpacing(18)
        # Nobody is second for having no points.
        scored = [
            each for each in match.standings() if each.place and (each.figure or match.ranking().low_wins)
        ]
        for line, standing in enumerate(match.standings()):
            if standing.place is None and standing.seat == match.setup.fixed_judge:
                continue
            place = _PLACES.get(standing.place or 0, f"{standing.place}th") * (
                standing in scored and not alone
            )
            cells = (place, match.setup.names[standing.seat], summary.figure(standing.figure))
            role = "winner" if standing.place == 1 else "large"
            for across, text in enumerate(cells):
                grid.addWidget(cell := label(text, role, wrap=across == 1), line, across + bool(across))
            seat = match.setup.seats[standing.seat]
            token = Painted(partial(Token, seat=standing.seat, computer=seat.computer))
            token.setFixedSize(40, 40)
            grid.addWidget(token, line, 1)
            if standing.figure is not None and standing.figure.denominator == 1:
                self._count_up(cell)
        measure = label(match.ranking().measure, "small")
        places = column(label("Standings", "hand"), measure, scrolling(column(grid, None)), margin=20)
        self.awards = Log("How the points came", on_paper=True)
        parts = course.readable_so_far(match)
        self.awards.show_lines([line for part in parts for line in award_lines(part)])
        reasons = column(label("How the points came", "hand"), self.awards, margin=20)
        headline = f"Found it! {summary.outcome(match)}" if found and alone else summary.outcome(match)
        if alone and not found:
            headline = f"The rule was not found. {headline}"
        self.headline = label(headline, "heading")
        if len(match.setup.seats) == 2 and (best := bests.best(match.game.key, match.setup.level)):
            places.addWidget(label(f"Your best with {match.setup.level} rules is {best}.", "large"))
        if why_not := bests.spoilt_by(match):
            places.addWidget(label(why_not))
        ways = (button("Back to the table", table), button("Start screen", home), button(*again, "primary"))
        best_placed = placed(match) if found or not alone else ()
        papers = [panel("paper", places), panel("paper", reasons)]
        podium = [Painted(partial(Podium, placed=best_placed))] if best_placed else []
        body = stretched(row(papers[0], *podium, papers[1], spacing=16), 1, 1, 1)
        self.setLayout(
            framed(match.game.title, [label("The results", "large")], body, [self.headline, *ways])
        )

    def _count_up(self, figure: QLabel) -> None:
        total = figure.text()
        figure.setAccessibleName(total)
        self.motion.run(figure, "tally", COUNT_MS, lambda share: figure.setText(counted("0", total, share)))
