"""Choosing what to print from a box: some rule cards, or a list."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLineEdit, QListWidgetItem, QWidget

from jewel_table.core.text import count, spelling
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.paper import output, secrets, sorting
from jewel_table.ui.widgets.parts import chip, column, label, list_of, row
from jewel_table.ui.widgets.shell import Shell

_CARDS_WARNING = "Each card has a secret and its code. Do not open the PDF on the projector."


class _Ticks(QWidget):
    """Rules to tick. One that a search hides keeps its tick."""

    def __init__(self, rules: Sequence[BoxedRule]) -> None:
        super().__init__()
        self._rules, self.list = (
            rules,
            list_of("Rules to print", [f"{each.wording} ({each.level})" for each in rules]),
        )
        self.search, self._count = QLineEdit(placeholderText="Search"), label(wrap=False)
        self.search.setAccessibleName("Search the rules")
        every = (
            chip("Tick all of these", partial(self._tick, True)),
            chip("Tick none", partial(self._tick, False)),
        )
        self.setLayout(column(row(self.search, *every, self._count), self.list))
        self._tick(False)
        self.search.textChanged.connect(self._narrow)
        self.list.itemChanged.connect(self._recount)

    @property
    def _items(self) -> list[QListWidgetItem]:
        return [self.list.item(place) for place in range(self.list.count())]

    @property
    def chosen(self) -> list[BoxedRule]:
        pairs = zip(self._rules, self._items, strict=True)
        return [rule for rule, item in pairs if item.checkState() is Qt.CheckState.Checked]

    def _narrow(self, text: str) -> None:
        for item in self._items:
            item.setHidden(spelling(text) not in spelling(item.text()))

    def _tick(self, ticked: bool) -> None:
        with QSignalBlocker(self.list):
            for item in self._items:
                if not (ticked and item.isHidden()):
                    item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self._recount()

    def _recount(self) -> None:
        self._count.setText(count(len(self.chosen), "card"))


def choose_rule_cards(shell: Shell, game: str, rules: Sequence[BoxedRule], codes: Mapping[str, str]) -> None:
    """This shows the rules, so it is only for a teacher who is alone with the screen."""
    ticks = _Ticks(rules)

    def offer() -> None:
        if ticks.chosen:
            job = partial(secrets.rule_cards, game, ticks.chosen, codes)
            output.offer(shell, f"Rule cards, {game}", job, _CARDS_WARNING)
        else:
            shell.tell("There are no cards to print", "Tick the rules that you want first.")

    shell.present_sheet(
        "Which rule cards?", "", ticks, ("Cancel", None), ("Print these…", offer), secret=True
    )


def offer_a_list(shell: Shell, listed: BoxedRule) -> None:
    jobs = {"Sorting cards": sorting.cards, "Worksheet": sorting.worksheet}
    ways = [
        (f"{name}…", partial(output.offer, shell, name, partial(job, listed.examples)))
        for name, job in jobs.items()
    ]
    text = "Sorting cards are for cutting out. The worksheet gives a few answers and asks for the rest."
    shell.ask("Print this list for pupils", text, ("Cancel", None), *ways, harmless=None)
