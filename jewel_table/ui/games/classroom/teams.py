"""Who is in which team, with the ways to pick a pupil and to give or take a point."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from jewel_table.core.text import count
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.art.tokens import Token
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.widgets.parts import Painted, button, column, label, named, scrolling


class Teams:
    """What a teacher can do about the pupils at any point of a round."""

    def __init__(self, controls: Controls[ClassView]) -> None:
        self._controls, self._sitting = controls, controls.sitting

    def commands(self) -> Commands:
        commands: Commands = {"teams": self.show}
        if self._controls.may(None, moves.PickPupil):
            commands["pick"] = self._pick
        return commands

    def _pick(self) -> None:
        self._controls.submit(
            moves.PickPupil(None, self._sitting.random.choice(self._controls.public.unpicked))
        )

    def show(self) -> None:
        view, grid = self._controls.public, QGridLayout()
        points = {team.seat: label(role="reading", wrap=False) for team in view.teams}

        def show_points() -> None:
            for team in self._sitting.match.view().teams:
                points[team.seat].setText("" if team.points is None else count(team.points, "point"))

        def give(team: int, more: bool) -> None:
            self._controls.submit(moves.Bonus(None, team, 1 if more else -1))
            show_points()

        for line, team in enumerate(view.setup.teams):
            seat, token = view.setup.seats[team], Painted(partial(Token, seat=team))
            token.setFixedSize(34, 34)
            grid.addWidget(token, line, 0)
            members = [label(", ".join(seat.members))] if seat.members else []
            grid.addLayout(column(label(seat.name, "reading"), *members, spacing=0), line, 1)
            grid.addWidget(points[team], line, 2)
            changes = (
                ("−1", False, f"Take a point from {seat.name}"),
                ("+1", True, f"Give a point to {seat.name}"),
            )
            for across, (text, more, name) in enumerate(
                changes if self._controls.may(None, moves.Bonus) else ()
            ):
                grid.addWidget(named(button(text, partial(give, team, more), "chip"), name), line, 3 + across)
        grid.setColumnStretch(1, 1)
        show_points()
        shell, body = self._controls.host.shell, scrolling(column(grid, None))
        body.setFixedHeight(min(grid.sizeHint().height() + 12, shell.height() - 200))
        shell.ask("The teams", "", ("Back to the table", None), body=body)
