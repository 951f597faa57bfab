"""The teacher's kit. It opens on what a class may see, and asks before it shows anything else."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import get_args

from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from jewel_table.bots.registry import BOTS
from jewel_table.core.moves import Level
from jewel_table.files.lessons import Lesson
from jewel_table.files.listing import Entry
from jewel_table.games import CLASS_GAMES, GAMES
from jewel_table.rules import box
from jewel_table.ui.games.registry import LISTINGS, game_ui
from jewel_table.ui.pages.kit.classes import Classes
from jewel_table.ui.pages.kit.lesson_editor import LessonEditor
from jewel_table.ui.pages.kit.own_box import OwnBox
from jewel_table.ui.pages.kit.printing import choose_rule_cards
from jewel_table.ui.pages.kit.shelf import Shelf
from jewel_table.ui.paper import handouts, output
from jewel_table.ui.paper.pages import Job
from jewel_table.ui.play import choosing
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.frame import framed
from jewel_table.ui.widgets.parts import (
    Page,
    Painted,
    button,
    choice_of,
    column,
    label,
    panel,
    row,
    stretched,
)
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.widgets.sources import Source

_EVERY, _OWN = "every", "own"
_RULE_CARDS = {
    _EVERY: "Every level",
    **{level: level.capitalize() for level in get_args(Level)},
    _OWN: "Only my own",
}


class KitPage(Page):
    """Four tabs: lessons, the teacher's box, classes, and paper."""

    def __init__(
        self,
        shell: Shell,
        teach: Callable[[Lesson], None],
        rehearse: Callable[[Path, Lesson, int], None],
        resume: Callable[[Entry], None],
        back: Command,
    ) -> None:
        super().__init__()
        self._shell, self._rehearse, self._alone = shell, rehearse, False
        self.shelf, self.box = Shelf(shell, teach, self.edit, self._privately), OwnBox(shell)
        self.editor: LessonEditor | None = None
        self._stages, paper = QStackedWidget(), self._paper()
        self.classes = Classes(shell, resume)
        for stage in (self.shelf, self.box, self.classes, paper):
            self._stages.addWidget(stage)
        self._tabs = tabs = (
            button("Lessons", self._show_lessons),
            button("My box", partial(self._privately, self._show_box)),
            button("My classes", partial(self._privately, self._show_classes)),
            button("Paper", partial(self._stages.setCurrentWidget, paper)),
        )
        for tab in tabs:
            tab.setCheckable(True)
            tab.clicked.connect(self._mark_tab)
        self._stages.currentChanged.connect(self._mark_tab)
        self.box.lessons_changed.connect(self._take_up_changes)
        self._mark_tab()
        self.setLayout(
            framed("Teacher’s kit", [row(None, *tabs, None), button("Back", back)], self._stages, [])
        )

    @property
    def unkept(self) -> str:
        begun = self.box.importer and self.box.importer.begun
        lesson = self.editor.unkept if self.editor else ""
        return f"Your list is not in your box yet. {lesson}".strip() if begun else lesson

    def add_pictures(self, sources: Sequence[Source]) -> bool:
        showing = self._stages.currentWidget()
        return isinstance(showing, OwnBox | LessonEditor) and showing.add_pictures(sources)

    def _mark_tab(self) -> None:
        for place, tab in enumerate(self._tabs):
            tab.setChecked(place == self._stages.currentIndex() % len(self._tabs))

    def conceal(self) -> None:
        self._alone = False
        if self._stages.currentWidget() in (self.box, self.classes, self.editor):
            self.shelf.restock()
            self._stages.setCurrentWidget(self.shelf)

    def _privately(self, then: Command) -> None:
        def agreed() -> None:
            self._alone = True
            then()

        if self._alone:
            then()
        else:
            question, reason = "Is the class away from this screen?", "What comes next shows secrets."
            self._shell.confirm(question, reason, "Only I can see it", agreed)

    def _show_box(self) -> None:
        self._stages.setCurrentWidget(self.box)
        self.box.review()

    def _show_classes(self) -> None:
        self._stages.setCurrentWidget(self.classes)
        self.classes.restock()

    def _take_up_changes(self) -> None:
        if self.editor:
            self.editor.read_again()

    def _show_lessons(self) -> None:
        """A lesson that was left for the box is taken up again."""
        if self.editor and self._alone and self._stages.currentWidget() is not self.editor:
            self.editor.secrets.list_choices()
            self._stages.setCurrentWidget(self.editor)
        else:
            self._close_editor()

    def _close_editor(self, then: Command = lambda: None) -> None:
        """Back to the shelf, unless that would lose changes that could not be saved."""

        def close() -> None:
            path = self.editor.file.path if self.editor else None
            if self.editor:
                self._stages.removeWidget(self.editor)
                self.editor.deleteLater()
            self.editor = None
            self.shelf.restock(path)
            self._stages.setCurrentWidget(self.shelf)
            then()

        if self.editor and (unkept := self.editor.unkept):
            stay = partial(self._privately, partial(self._stages.setCurrentWidget, self.editor))
            choices = ("Go back to it", stay), ("Leave", close)
            self._shell.ask("Leave without keeping it?", unkept, *choices, harmless=False)
        else:
            close()

    def edit(self, path: Path, lesson: Lesson, place: int = 0, alone: bool = False) -> None:
        """At that round. `alone` says that the class is known to be away."""

        def edit() -> None:
            self.editor = LessonEditor(self._shell, path, lesson, self._rehearse, self._close_editor)
            self.editor.turn_to(place)
            self._stages.setCurrentIndex(self._stages.addWidget(self.editor))
            self.editor.title.setFocus()
            self.editor.title.selectAll()

        self._alone |= alone
        self._privately(partial(self._close_editor, edit))

    def _paper(self) -> QWidget:
        panels = []
        for key in CLASS_GAMES:
            game = GAMES[key]
            jobs: dict[str, Job] = {
                "Record sheet": partial(handouts.record_sheet, key),
                "How to play": partial(handouts.how_to_play, key),
            }
            for form in GAMES.values():
                if form.family == key and form is not game:
                    jobs[f"How to play {form.title}"] = partial(handouts.how_to_play, form.key)
            if game_ui(game).has_a_board:
                jobs["Blank board"] = handouts.board
            buttons = [
                button(f"{name}…", partial(output.offer, self._shell, f"{name}, {game.title}", job))
                for name, job in jobs.items()
            ]
            level = choice_of(f"Which rule cards for {game.title}", _RULE_CARDS)
            buttons.append(button("Rule cards…", partial(self._rule_cards, key, level)))
            for each in buttons:
                each.setAccessibleName(f"{each.text()} {game.title}")
            pupils = label("For pupils", "reading"), *buttons[:-1]
            judge = label("For whoever judges", "reading"), row(level, buttons[-1])
            parts = column(
                Painted(LISTINGS[key].emblem),
                label(game.title, "hand"),
                *pupils,
                *judge,
                spacing=6,
                margin=14,
            )
            panels.append(panel("paper", stretched(parts, 1)))
        return panel("clear", row(*panels, spacing=14))

    def _rule_cards(self, key: str, choice: QComboBox) -> None:
        game, subject, wanted = GAMES[key], BOTS[key].subject, choice.currentData()
        rules = (choosing.own_rules if wanted == _OWN else choosing.all_rules)(subject)
        rules = [rule for rule in rules if wanted in (_EVERY, _OWN, rule.level)]
        if rules:
            codes = box.codes(choosing.all_rules(subject))
            self._privately(partial(choose_rule_cards, self._shell, game.title, rules, codes))
        else:
            self._shell.tell("There are no cards to print", f"Your box has nothing for {game.title} yet.")
