"""Setting up a match. Names are all that it needs, and it remembers them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain, pairwise, repeat
from typing import Any, get_args

import msgspec
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLayout, QLineEdit, QSpinBox, QWidget

from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.game import Game
from jewel_table.core.match import Match
from jewel_table.core.moves import Level
from jewel_table.core.seats import Strength
from jewel_table.core.text import spelling, tidy
from jewel_table.files import settings
from jewel_table.games import GAMES
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.options import Options
from jewel_table.ui.widgets.parts import (
    Page,
    button,
    chip,
    choice_of,
    column,
    empty,
    label,
    panel,
    row,
    scrolling,
    stretched,
)

Seated = list[tuple[str, str]]
"""Each name, and who plays that seat."""

_KINDS = {"Person": "Person", **{f"Computer: {each}": f"Computer: {each}" for each in get_args(Strength)}}
"""Labels, by the names that the settings keep."""
_LEVELS = {level: level for level in get_args(Level)}
_COMPUTER = {"name": "Computer", "computer": True}


def alone(key: str, level: Level, **more: object) -> Match[Any, Any]:
    """One round against the computer, for whoever was first at the table last time."""
    fitting = (name for name in settings.load().names if len(name) <= limits.NAME)
    name = next((name for name in fitting if spelling(name) not in ("", "computer")), "Player")
    return _one_round(
        key, level, {"name": tidy(name)}, dict.fromkeys(game_ui(GAMES[key]).solo_options, True) | more
    )


def watched(key: str, level: Level, **more: object) -> Match[Any, Any]:
    return _one_round(key, level, {"name": "Scientist", "computer": True}, more)


def _one_round(key: str, level: Level, player: object, options: Mapping[str, object]) -> Match[Any, Any]:
    setup = {"seats": [_COMPUTER, player], "rounds": 1, "fixed_judge": 0, "level": level}
    return Match(GAMES[key], msgspec.convert({**setup, **options}, GAMES[key].setup_type))


class SetupPage(Page):
    """The seats and the house rules of one game."""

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
        self._game, self._begin = GAMES[key], begin
        remembered = settings.load()
        self.names: list[QLineEdit] = []
        self._name_grid = QGridLayout()
        self._add = button("Add a player", self._add_player)
        self.problem = label(role="problem")
        self.rounds = QSpinBox(minimum=1, maximum=limits.ROUNDS, value=3)
        self.rounds.setAccessibleName("Rounds")
        self.kinds: list[QComboBox] = []
        self._ui = game_ui(self._game)
        seated = seated or list(zip(remembered.names, chain(remembered.kinds, repeat("")), strict=False))
        missing = self._ui.usual_seats - len(seated)
        self._lay_out_names([*seated[: limits.SEATS], *[("", "")] * missing])

        order = f"People or teams, in playing order. The first is {self._game.judge_title} first."
        first = label(order, "small")
        names = scrolling(column(self._name_grid, row(self._add, None), None))
        players = column(label("Who is playing?", "heading"), first, names, self.problem, margin=20)
        chosen = remembered.options.get(key, {})
        rounds = row(label("Rounds", wrap=False), self.rounds, label(self._ui.rounds_note, "small"))
        self._options = Options(self._ui.options, chosen)
        self.computer = QCheckBox(f"The computer is the {self._game.judge_title} throughout")
        self.level = choice_of("How hard the computer’s rules are", _LEVELS, chosen.get("level"))
        self.computer.setChecked(chosen.get("level") in get_args(Level))
        rules = column(
            label("House rules", "heading"),
            label("Leave these alone for the usual game.", "small"),
            stretched(rounds, 0, 0, 1),
            *self._options.rows,
            self.computer,
            row(label("When it judges, the computer’s rules are", wrap=False), self.level, None),
            None,
            spacing=6,
        )
        house = column(scrolling(rules), margin=20)
        body = stretched(row(panel("paper", players), panel("paper", house), spacing=18), 1, 1)
        self._go = button("Start the game", self._start, "primary")
        foot = row(button("Back", back), None, self._go)
        forms = [game for game in GAMES.values() if game.family == self._game.family]
        head = self._forms(forms, switch) if len(forms) > 1 else label(self._game.title, "title")
        self.setLayout(stretched(column(head, body, foot, spacing=12, margin=20), 0, 1, 0))
        self._chain_tabs()

    def _forms(self, games: Sequence[Game[Any, Any]], switch: Callable[[str, Seated], None]) -> QLayout:
        def choose(key: str) -> None:
            switch(key, self._seated())

        forms = []
        for game in games:
            choice, gist = button(game.title, partial(choose, game.key)), game_ui(game).gist
            choice.setCheckable(True)
            choice.setChecked(game is self._game)
            choice.setAccessibleDescription(gist)
            forms.append(column(choice, label(gist, "small", centred=True), spacing=4))
        return stretched(row(*forms, spacing=18), *[1] * len(forms))

    def take_focus(self) -> None:
        self.names[0].setFocus()
        self.names[0].selectAll()

    def _lay_out_names(self, names: Seated) -> None:
        if self._ui.a_round_each and (not self.names or self.rounds.value() == len(self.names)):
            self.rounds.setValue(len(names))
        empty(self._name_grid)
        self.names, self.kinds, self._seat_controls = [], [], list[QWidget]()
        for place, (name, kind) in enumerate(names):
            who = choice_of(f"Who plays seat {place + 1}", _KINDS, kind)
            self.kinds.append(who)
            field = QLineEdit(name)
            field.setAccessibleName(f"Name of player {place + 1}")
            field.setAcceptDrops(False)
            field.returnPressed.connect(partial(self._next_name, place))
            field.textEdited.connect(self.problem.clear)
            remove = chip("×", partial(self._remove_player, place))
            remove.setAccessibleName(f"Remove player {place + 1}")
            controls = [field, who, remove] if len(names) > 2 else [field, who]
            self._name_grid.addLayout(row(*controls, spacing=4), place, 0)
            self._seat_controls += controls
            self.names.append(field)
            who.currentIndexChanged.connect(partial(self._suggest_name, place))
            self._suggest_name(place, who.currentIndex())
        self._add.setEnabled(len(names) < self._ui.most_seats)

    def _seated(self) -> Seated:
        seats = zip(self.names, self.kinds, strict=True)
        return [(tidy(field.text()), who.currentData()) for field, who in seats]

    def _suggest_name(self, place: int, kind: int) -> None:
        title = ("player", *get_args(Strength))[kind].capitalize()
        self.names[place].setPlaceholderText(f"{title} {place + 1}")

    def _seat(self, place: int) -> dict[str, Any]:
        field, kind = self.names[place], self.kinds[place].currentIndex()
        seat = {"name": tidy(field.text()) or field.placeholderText()}
        return seat | {"computer": True, "strength": get_args(Strength)[kind - 1]} if kind else seat

    def _add_player(self) -> None:
        self._lay_out_names([*self._seated(), ("", "")])
        self._chain_tabs()
        self.names[-1].setFocus()

    def _remove_player(self, place: int) -> None:
        self._lay_out_names([name for other, name in enumerate(self._seated()) if other != place])
        self._chain_tabs()

    def _chain_tabs(self) -> None:
        for one, following in pairwise([*self._seat_controls, self._add, self.rounds]):
            self.setTabOrder(one, following)

    def _next_name(self, place: int) -> None:
        blank = next((field for field in self.names[place + 1 :] if not field.text()), None)
        (blank or self._go).setFocus()

    def _start(self) -> None:
        chosen: dict[str, Any] = self._options.chosen()
        if "fixed_judge" in chosen:
            chosen["fixed_judge"] = 0
        typed = [name for name, _ in self._seated()]
        seats = list(map(self._seat, range(len(typed))))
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
            self.problem.setText(str(refusal))
            return
        with settings.changing() as remembered:
            remembered.names, remembered.options[self._game.key] = typed, chosen
            remembered.kinds = [who.currentData() for who in self.kinds]
        self._begin(match)
