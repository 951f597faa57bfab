"""Who is playing alone. Stars are kept for each name, and none is asked for first."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter

from jewel_table.bots.puzzles import COMPUTER
from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.text import check_text, spelling, tidy
from jewel_table.files import progress, settings
from jewel_table.files.disk import FileProblem
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.parts import column, panel
from jewel_table.ui.widgets.shell import Shell


def _check(name: str) -> None:
    check_text(name, "name", limits.NAME)
    if spelling(name) == spelling(COMPUTER):
        raise IllegalMove("That is the computer’s name. Please choose another.")


def current() -> str:
    try:
        _check(name := settings.load().player)
    except IllegalMove:
        return progress.NO_NAME
    return name


def remember(name: str) -> None:
    if name != current():
        with settings.changing() as remembered:
            remembered.player = name


def ask(shell: Shell, changed: Command) -> None:
    known, before = progress.names(), current()
    field = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
    field.setAccessibleName("Your name")
    field.addItems(known)
    # Or typing "Ann" would be completed to "Anna".
    field.setCompleter(QCompleter(field))
    field.setEditText("")
    mine = QCheckBox("The stars so far are mine")
    body = panel("clear", column(field, mine))
    body.setFocusProxy(field)
    body.setFocusPolicy(field.focusPolicy())
    mine.setVisible(offered := before == progress.NO_NAME and bool(progress.load(before).results))
    mine.setChecked(offered)

    def take() -> None:
        typed = tidy(field.currentText())
        name = next((each for each in known if spelling(each) == spelling(typed)), typed)
        try:
            _check(name)
            if mine.isChecked():
                progress.hand_over(before, name)
        except (IllegalMove, FileProblem) as problem:
            shell.tell("The name is not changed", str(problem))
        else:
            remember(name)
            changed()

    text = "Type your name, or choose it from the list. Everybody keeps their own stars."
    shell.present_sheet("Who is playing?", text, body, ("Cancel", None), ("That is me", take))
