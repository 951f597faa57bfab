"""Setting up a class game or a lesson. All that it needs is whether the class can see this screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from PySide6.QtWidgets import QComboBox, QCompleter, QGridLayout, QLineEdit, QSpinBox

from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.match import Match
from jewel_table.core.seats import Seat
from jewel_table.core.text import shortened, tidy
from jewel_table.files import course, settings
from jewel_table.files.lessons import Lesson
from jewel_table.games import CLASS_GAMES
from jewel_table.rules.jewels.domains import topic
from jewel_table.ui.art.tokens import Token
from jewel_table.ui.games.classroom import PRESET
from jewel_table.ui.games.registry import LISTINGS, game_ui
from jewel_table.ui.pages import rule_cards
from jewel_table.ui.pages.roll import Roll
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.frame import framed
from jewel_table.ui.widgets.options import Option, Options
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
from jewel_table.ui.widgets.shell import Shell

_MOST_TEAMS = limits.SEATS - 1
_USUAL_TEAMS = 6
_READ_THE_PLAN = "Have the lesson’s plan to hand. The computer asks you about anything that it does not know."
_SCORES = Option("scores", "Keep scores")


class ClassSetupPage(Page):
    """The class, its teams and its options, with the one question that starts the game."""

    def __init__(
        self, shell: Shell, what: str | Lesson, begin: Callable[[Match[Any, Any], bool], None], back: Command
    ) -> None:
        """`what` is a game's key or a lesson. `begin` is also told whether the class can see this screen."""
        super().__init__()
        self._what, self._begin = what, begin
        remembered = settings.load()
        self._known = {known.name: known for known in remembered.classes}
        self.name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.name.setAccessibleName("Name of the class")
        self.name.addItems(list(self._known))
        # Or typing "7" would be completed to last year's "7B".
        self.name.setCompleter(QCompleter(self))
        self.count = QSpinBox(minimum=1, maximum=_MOST_TEAMS)
        self.count.setAccessibleName("Number of teams")
        self.count.setToolTip("With one team, the class plays together.")
        self.roll, self.problem = Roll(shell, self, _MOST_TEAMS), label(role="problem")
        self.teams = [QLineEdit() for _ in range(_MOST_TEAMS)]
        self._tokens = [Painted(partial(Token, seat=seat)) for seat in range(1, _MOST_TEAMS + 1)]
        grid = QGridLayout()
        for place, (field, members) in enumerate(zip(self.teams, self.roll.lists, strict=True)):
            field.setAccessibleName(f"Name of team {place + 1}")
            self._tokens[place].setFixedSize(34, 34)
            grid.addLayout(
                column(row(self._tokens[place], field, spacing=5), members, None, spacing=1),
                *divmod(place, 3),
            )
        naming = row(label("Save it as", wrap=False), self.name, label("Teams", wrap=False), self.count)
        who = column(
            label("The class", "hand"),
            stretched(naming, 0, 1),
            self.roll,
            scrolling(column(grid, None)),
            self.problem,
            spacing=6,
            margin=16,
        )
        if isinstance(what, Lesson):
            title, extras = shortened(what.title, 48), []
            self.options = Options([_SCORES], remembered.options.get("lesson", {"scores": True}))
            rounds = [label(f"{number}. {each.outline(topic)}") for number, each in enumerate(what.rounds, 1)]
            rounds.append(label(_READ_THE_PLAN, "small"))
        else:
            game, rounds = CLASS_GAMES[what], []
            title, ui = f"{game.title} with a class", game_ui(game)
            extras = [button("Rule cards…", partial(rule_cards.ask, shell, ui.subject))]
            chosen = remembered.options.get(game.key, PRESET | {"scores": True})
            self.options = Options([_SCORES, *ui.options], chosen)
        heading = label("How it is played", "hand")
        how = column(heading, *rounds, *self.options.rows, None, spacing=6)
        rules = column(scrolling(how), margin=16)
        self._yes = button("Yes: it is on the projector too", partial(self._start, True), "primary")
        no = button("No: the class has a second screen", partial(self._start, False))
        family = what if isinstance(what, str) else what.rounds[0].game
        papers = stretched(column(panel("paper", rules), Painted(LISTINGS[family].emblem), spacing=16), 3, 1)
        body = stretched(row(panel("paper", who), papers, spacing=16), 6, 5)
        question = label("To start: can the class see this screen?", "heading")
        self.setLayout(framed(title, [None, *extras, button("Back", back)], body, [question, no, self._yes]))
        self.count.valueChanged.connect(self._show_teams)
        self.name.currentIndexChanged.connect(self._recall)
        self._recall()

    def take_focus(self) -> None:
        self._yes.setFocus()

    def _recall(self) -> None:
        known = self._known.get(self.name.currentText(), settings.KnownClass("My class"))
        self.name.setEditText(known.name)
        for place, field in enumerate(self.teams):
            field.setText(known.teams[place] if place < len(known.teams) else "")
        self.count.setValue(len(known.teams) or _USUAL_TEAMS)
        self._show_teams()
        self.roll.show_groups(known.groups or [known.pupils])
        self._as_recalled = self._as_it_stands()

    def _as_it_stands(self) -> settings.KnownClass:
        name, typed = tidy(self.name.currentText()) or "My class", self.teams[: self.count.value()]
        groups = [list(group) for group in self.roll.groups]
        return settings.KnownClass(name, [tidy(field.text()) for field in typed], self.roll.pupils, groups)

    def _show_teams(self) -> None:
        number = self.count.value()
        self.roll.set_teams(number)
        for place, field in enumerate(self.teams):
            for part in (field, self._tokens[place]):
                part.setVisible(place < number and number > 1)
            field.setPlaceholderText(f"Team {place + 1}")

    def _start(self, shared: bool) -> None:
        known, chosen, what = self._as_it_stands(), self.options.chosen(), self._what
        name, names = known.name, [each or f"Team {place}" for place, each in enumerate(known.teams, 1)]
        teams = zip(names if len(names) > 1 else ["Everybody"], self.roll.present, strict=True)
        seats = (Seat("Teacher"), *(Seat(team, members=members) for team, members in teams))
        try:
            if isinstance(what, Lesson):
                match = course.begin(what, name, seats, "scores" in chosen)
            else:
                fields: dict[str, object] = {
                    "predictions": False,
                    "scores": False,
                    **chosen,
                    **course.as_of_today(),
                }
                fields |= {"class_name": name, "seats": msgspec.to_builtins(seats)}
                match = Match(CLASS_GAMES[what], msgspec.convert(fields, CLASS_GAMES[what].setup_type))
        except IllegalMove as refusal:
            self.problem.setText(str(refusal))
            return
        with settings.changing() as remembered:
            remembered.options["lesson" if isinstance(what, Lesson) else match.game.key] = chosen
            others = {each.name: each for each in remembered.classes}
            # Another window may have changed the class since this page showed it.
            stored, unchanged = others.pop(name, None), known == self._as_recalled
            remembered.classes = [stored if stored and unchanged else known, *others.values()]
        self._begin(match, shared)
