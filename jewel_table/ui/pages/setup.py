"""Setting up a match. Names are all that it needs, and it remembers them."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import chain, pairwise, repeat
from typing import Any, get_args

import msgspec
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLayout,
    QLineEdit,
    QSpinBox,
    QStackedWidget,
    QWidget,
)

from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.match import Match
from jewel_table.core.moves import Level
from jewel_table.core.text import tidy
from jewel_table.files import settings
from jewel_table.games import GAMES
from jewel_table.ui.games.registry import LISTINGS, game_ui
from jewel_table.ui.pages.laying import PlaceCard, Table, box_button
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.options import Options
from jewel_table.ui.widgets.parts import (
    Page,
    Painted,
    button,
    choice_of,
    column,
    label,
    panel,
    row,
    scrolling,
    stretched,
)

Seated = list[tuple[str, str]]
"""Each name, and who plays that seat."""

_LEVELS = {level: level for level in get_args(Level)}
_COMPUTER = {"name": "Computer", "computer": True}


def watched(key: str, level: Level, **options: object) -> Match[Any, Any]:
    """One round in which the computer both judges and plays."""
    seats = [_COMPUTER, {"name": "Scientist", "computer": True}]
    setup = {"seats": seats, "rounds": 1, "fixed_judge": 0, "level": level}
    return Match(GAMES[key], msgspec.convert(setup | options, GAMES[key].setup_type))


class SetupPage(Page):
    """A table to lay: who sits at it and which box is opened, with the house rules folded away."""

    def __init__(
        self,
        key: str,
        begin: Callable[[Match[Any, Any]], None],
        back: Command,
        switch: Callable[[str, Seated], None],
        seated: Seated | None = None,
    ) -> None:
        """`switch` sets up another form of the game, for the same people."""
        super().__init__()
        self.setProperty("role", "room")
        self._game, self._begin, self._scale = GAMES[key], begin, 1.0
        self._ui, remembered = game_ui(self._game), settings.load()
        self._cards: list[PlaceCard] = []
        self._add = button("Add a player", self._add_player, "empty")
        self.rounds = QSpinBox(minimum=1, maximum=limits.ROUNDS, value=3)
        self.rounds.setAccessibleName("Rounds")
        self.rounds.setToolTip(self._ui.rounds_note)
        self._unfold = button("", partial(self._fold, True))
        rules = self._house_rules(remembered.options.get(key, {}))
        rounds = row(None, label("Rounds", wrap=False), self.rounds, self._unfold, None)
        middle = panel("clear", stretched(column(self._boxes(switch), rounds, spacing=4), 1, 0))
        self._table = Table(middle, felt=self._ui.subject.cards)
        self._stages = QStackedWidget()
        for stage in (self._table, rules):
            self._stages.addWidget(stage)
        first = f"Type the players’ names. The first player is the first {self._game.judge_title}."
        self._task, self.problem = label(first, "large"), label(role="problem")
        self.problem.hide()
        self._back, self._go = button("Back", back), button("Start the game", self._start, "primary")
        foot = stretched(row(self._task, self.problem, self._back, self._go), 1, 1)
        foot.setContentsMargins(18, 8, 14, 8)
        self.setLayout(stretched(column(self._stages, panel("night", foot), spacing=0), 1, 0))
        seated = seated or list(zip(remembered.names, chain(remembered.kinds, repeat("")), strict=False))
        self._seat([*seated[: limits.SEATS], *[("", "")] * (self._ui.usual_seats - len(seated))])
        self._fold(False)

    @property
    def names(self) -> list[QLineEdit]:
        return [card.name for card in self._cards]

    @property
    def kinds(self) -> list[QComboBox]:
        return [card.kind for card in self._cards]

    def _house_rules(self, chosen: Mapping[str, object]) -> QWidget:
        self._options = Options(self._ui.options, chosen)
        self.computer = QCheckBox(f"The computer is the {self._game.judge_title} throughout")
        self.level = choice_of("How hard the computer’s rules are", _LEVELS, chosen.get("level"))
        self.computer.setChecked(chosen.get("level") in get_args(Level))
        level = row(label("When it judges, the computer’s rules are", wrap=False), self.level, None)
        rules = scrolling(column(*self._options.rows, self.computer, level, None, spacing=6))
        self._done = button("Done", partial(self._fold, False))
        head = row(label("House rules", "heading"), label("Leave these alone for the usual game.", "small"))
        paper = panel("paper", column(stretched(head, 0, 1), rules, row(None, self._done), margin=20))
        return panel("clear", stretched(row(None, paper, None, margin=18), 1, 5, 1))

    def _fold(self, unfolded: bool) -> None:
        """Any that are ticked are counted on the button, since they are remembered from last time."""
        ticked = len(self._options.chosen()) + self.computer.isChecked()
        self._unfold.setText(f"House rules ({ticked} on)" if ticked else "House rules")
        self._stages.setCurrentIndex(unfolded)
        (self._done if unfolded else self._unfold).setFocus()

    def _boxes(self, switch: Callable[[str, Seated], None]) -> QLayout:
        def choose(key: str) -> None:
            switch(key, self._seated())

        games = [game for game in GAMES.values() if game.family == self._game.family]
        if len(games) == 1:
            emblem, title = (
                Painted(LISTINGS[self._game.family].emblem),
                label(self._game.title, "title", True),
            )
            return stretched(column(emblem, title, spacing=0), 1, 0)
        boxes = QGridLayout()
        boxes.setRowStretch(0, 1)
        boxes.setVerticalSpacing(0)
        for form, game in enumerate(games):
            box, gist = (
                box_button(game.title, form, game is self._game, partial(choose, game.key)),
                game_ui(game).gist,
            )
            box.setAccessibleDescription(gist)
            boxes.addWidget(box, 0, form)
            boxes.addWidget(label(gist, "small", centred=True), 1, form)
            boxes.setColumnStretch(form, 1)
        return boxes

    def take_focus(self) -> None:
        self.names[0].setFocus()
        self.names[0].selectAll()

    def rescale(self, scale: float) -> None:
        self._scale = scale
        self._table.rescale(scale)
        for card in self._cards:
            card.rescale(scale)

    def _seat(self, seated: Seated) -> None:
        if self._ui.a_round_each and (not self._cards or self.rounds.value() == len(self._cards)):
            self.rounds.setValue(len(seated))
        for card in self._cards:
            card.hide()
            card.deleteLater()
        self._cards = [
            PlaceCard(place, name, kind, partial(self._remove_player, place) if len(seated) > 2 else None)
            for place, (name, kind) in enumerate(seated)
        ]
        for place, field in enumerate(self.names):
            field.returnPressed.connect(partial(self._next_name, place))
            field.textEdited.connect(lambda: self._object(""))
        spare = [self._add] * (len(seated) < self._ui.most_seats)
        self._add.hide()
        self._table.seat([*self._cards, *spare])
        self.rescale(self._scale)
        controls = [each for card in self._cards for each in card.controls]
        for one, following in pairwise([*controls, *spare, self.rounds, self._unfold, self._back, self._go]):
            self.setTabOrder(one, following)

    def _seated(self) -> Seated:
        return [(tidy(card.name.text()), card.kind.currentData()) for card in self._cards]

    def _add_player(self) -> None:
        self._seat([*self._seated(), ("", "")])
        self.names[-1].setFocus()

    def _remove_player(self, place: int) -> None:
        self._seat([name for other, name in enumerate(self._seated()) if other != place])

    def _next_name(self, place: int) -> None:
        blank = next((field for field in self.names[place + 1 :] if not field.text()), None)
        (blank or self._go).setFocus()

    def _object(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self._task.setVisible(not problem)

    def _start(self) -> None:
        chosen: dict[str, Any] = self._options.chosen()
        if "fixed_judge" in chosen:
            chosen["fixed_judge"] = 0
        typed = [name for name, _ in self._seated()]
        seats = [card.seat for card in self._cards]
        fields: dict[str, Any] = {"seats": seats, "rounds": self.rounds.value(), **chosen}
        if any(seat.get("computer") for seat in seats):
            fields["level"] = self.level.currentData()
        if self.computer.isChecked():
            chosen["level"] = self.level.currentData()
            # One person may play the computer, so blank names beyond the first are left out.
            people = [seat for seat, name in zip(seats, typed, strict=True) if name or seat.get("computer")]
            players = people or seats[:1]
            fields |= {"seats": [_COMPUTER, *players], "fixed_judge": 0, "level": chosen["level"]}
        setup = msgspec.convert(fields, self._game.setup_type)
        try:
            match = Match(self._game, setup)
        except IllegalMove as refusal:
            self._object(str(refusal))
            return
        with settings.changing() as remembered:
            remembered.names, remembered.options[self._game.key] = typed, chosen
            remembered.kinds = [who.currentData() for who in self.kinds]
        self._begin(match)
