"""Choosing the secret of a lesson's round: typed, from a box, or to be drawn unseen."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QLineEdit, QWidget

from jewel_table.bots.registry import BOTS
from jewel_table.core import limits
from jewel_table.core.moves import Level
from jewel_table.core.text import spelling, tidy
from jewel_table.files import own_box
from jewel_table.files.lessons import Family
from jewel_table.files.lists.rules import ListedRule
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.pages import asking
from jewel_table.ui.pages.kit.own_box import described, game_choice
from jewel_table.ui.play import choosing
from jewel_table.ui.runtime.background import READER, Background
from jewel_table.ui.widgets.parts import button, column, list_of, row, stretched
from jewel_table.ui.widgets.shell import Shell

Source = BoxedRule | Level
Use = Callable[[Family, Source], None]
"""It is given the game, and the secret or the level to draw one from."""


class SecretChoice(QWidget):
    """One field both searches the boxes and takes a secret in the teacher's own words."""

    def __init__(self, shell: Shell, add: Use, change: Use) -> None:
        super().__init__()
        self._shell, self.background = shell, Background(self, READER)
        self._sources: list[Source | ListedRule] = []
        self.game, self.choices = game_choice(), list_of("Secrets to choose from", [])
        self.search = QLineEdit(placeholderText="Search, or type a secret of your own", maxLength=limits.RULE)
        self.search.setAccessibleName("Search the secrets, or type your own")
        self.change = button("Use it for the chosen round", partial(self._take, change), "chip")
        foot = row(self.change, None, button("Add to the lesson", partial(self._take, add)))
        self.setLayout(column(stretched(row(self.game, self.search), 0, 1), self.choices, foot, spacing=6))
        self.game.currentIndexChanged.connect(self.list_choices)
        self.search.textChanged.connect(self.list_choices)
        self.choices.itemActivated.connect(lambda: self._take(add))
        self.list_choices()

    def list_choices(self) -> None:
        rules, typed = choosing.all_rules(BOTS[self.game.currentData()].subject), tidy(self.search.text())
        offered: list[tuple[Source | ListedRule, str]] = [(rule, described(rule)) for rule in rules]
        offered += [(level, f"Draw one unseen each time ({level})") for level in get_args(Level)]
        found = [each for each in offered if spelling(typed) in spelling(each[1])]
        if spelling(typed):
            found.append((ListedRule(typed, "medium", ()), f"In my own words: {typed}"))
        self._sources = [source for source, _ in found]
        self.choices.clear()
        self.choices.addItems([line for _, line in found])
        self.choices.setCurrentRow(0)

    def _take(self, use: Use) -> None:
        game = self.game.currentData()
        cards = BOTS[game].subject.cards

        def meant(source: Source) -> None:
            self.search.clear()
            self.list_choices()
            use(game, source)

        def read(source: Source) -> None:
            if not (isinstance(source, BoxedRule) and asking.has_to_ask(source)):
                meant(source)
            elif self.isVisible():
                asking.ask(self._shell, cards, source, meant)

        if isinstance(source := self._sources[max(self.choices.currentRow(), 0)], ListedRule):
            self.background.run(lambda _: own_box.boxed(source, cards), read)
        else:
            read(source)
