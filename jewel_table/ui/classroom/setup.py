"""Setting up a class game. All that it needs is whether the class can see this screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSpinBox

from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.match import Match
from jewel_table.core.text import tidy
from jewel_table.files import settings
from jewel_table.games import CLASS_GAMES
from jewel_table.ui.commands import Command
from jewel_table.ui.screens.options import Option, Options
from jewel_table.ui.screens.widgets import Page, button, column, label, panel, row, scrolling, stretched

_MOST_TEAMS = limits.SEATS - 1
_OPTIONS = (
    Option("predictions", "The class predicts before each verdict"),
    Option("scores", "Keep scores"),
    Option("minute_limit", "Limit the minutes for a rule to", 12, limits.MINUTES),
    Option("play_limit", "Limit the plays for a rule to", 30, 200),
)
_CARD_OPTIONS = (
    Option("open_hands", "Deal open hands (otherwise any card)"),
    Option("deep_rules", "Deep rules, which may look further back"),
)
_PRESET = {"predictions": True, "scores": True, "minute_limit": 12, "play_limit": 30}
_USUAL_TEAMS = 6


class _Class(msgspec.Struct):
    """As it is remembered in the settings."""

    name: str = ""
    teams: list[str] = []


def _last_class(remembered: object) -> _Class:
    try:
        return msgspec.convert(remembered, _Class)
    except msgspec.ValidationError:
        return _Class()


class ClassSetupPage(Page):
    def __init__(
        self, key: str, begin: Callable[[Match[Any, Any], bool], None], back: Command, rule_cards: Command
    ) -> None:
        """`begin` is also told whether the class can see this screen."""
        super().__init__()
        self._game, self._begin = CLASS_GAMES[key], begin
        remembered = settings.load().options
        last = self._last = _last_class(remembered.get("class"))
        self.name = QLineEdit(last.name, placeholderText="My class")
        self.name.setAccessibleName("Name of the class")
        self.count = QSpinBox(minimum=1, maximum=_MOST_TEAMS)
        self.count.setAccessibleName("Number of teams")
        self.teams = [QLineEdit(name) for name in (last.teams + [""] * _MOST_TEAMS)[:_MOST_TEAMS]]
        grid = QGridLayout()
        for place, field in enumerate(self.teams):
            field.setAccessibleName(f"Name of team {place + 1}")
            grid.addWidget(field, *divmod(place, 3))
        self.problem = label(role="problem")
        who = column(
            label("The class", "heading"),
            row(label("Save it as", wrap=False), self.name),
            stretched(
                row(
                    label("Teams", wrap=False), self.count, label("With 1, the class plays as one.", "small")
                ),
                0,
                0,
                1,
            ),
            scrolling(column(grid, None)),
            self.problem,
            margin=16,
        )
        options = _OPTIONS + _CARD_OPTIONS * self._game.setup_type.about_cards
        self.options = Options(options, remembered.get(self._game.key, _PRESET))
        rules = column(label("How it is played", "heading"), *self.options.rows, None, margin=16)
        self._yes = button("Yes: it is on the projector too", partial(self._start, True), "primary")
        no = button("No: the class has a second screen", partial(self._start, False))
        top = stretched(
            row(
                label(f"{self._game.title} with a class", "title"),
                button("Rule cards…", rule_cards),
                button("Back", back),
            ),
            1,
        )
        body = stretched(row(panel("paper", who), panel("paper", rules), spacing=18), 1, 1)
        question = label("To start: can the class see this screen?", "winner", centred=True)
        self.setLayout(
            stretched(
                column(top, body, question, row(None, self._yes, no, None), spacing=12, margin=22), 0, 1
            )
        )
        self.count.setValue(len(last.teams) or _USUAL_TEAMS)
        self.count.valueChanged.connect(self._show_teams)
        self._show_teams()

    def take_focus(self) -> None:
        self._yes.setFocus()

    def _show_teams(self) -> None:
        for place, field in enumerate(self.teams, 1):
            field.setVisible(place <= self.count.value())
            field.setPlaceholderText(f"Team {place}" if self.count.value() > 1 else "Everybody")

    def _start(self, shared: bool) -> None:
        if (
            self.count.value() == 1
            and len(self._last.teams) > 1
            and self.teams[0].text() == self._last.teams[0]
        ):
            self.teams[0].clear()
        teams, chosen = self.teams[: self.count.value()], self.options.chosen()
        names = [tidy(field.text()) or field.placeholderText() for field in (self.name, *teams)]
        fields = {"class_name": names[0], "seats": [{"name": name} for name in ("Teacher", *names[1:])]}
        try:
            setup = msgspec.convert(
                {"predictions": False, "scores": False} | chosen | fields, self._game.setup_type
            )
            match = Match(self._game, setup)
        except IllegalMove as refusal:
            self.problem.setText(str(refusal))
            return
        with settings.changing() as remembered:
            remembered.options[self._game.key] = chosen
            remembered.options["class"] = {
                "name": tidy(self.name.text()),
                "teams": [tidy(team.text()) for team in teams],
            }
        self._begin(match, shared)
