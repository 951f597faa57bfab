"""What a teacher writes about a lesson, and about each of its rounds."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QPlainTextEdit, QSpinBox, QWidget

from jewel_table.core import limits
from jewel_table.core.text import tidy
from jewel_table.files import lessons
from jewel_table.files.lessons import Lesson, Round, veiled
from jewel_table.ui.widgets.parts import label, named, row


class _Form(QWidget):
    """Labelled fields, which report every change."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(5)

    def _lines(self, name: str, placeholder: str, lines: tuple[str, ...]) -> Callable[[], list[str]]:
        """Adds a field. What is returned gives its lines."""
        field = QPlainTextEdit("\n".join(lines), placeholderText=placeholder, tabChangesFocus=True)
        field.setAccessibleName(name)
        field.setMinimumHeight(40)
        field.textChanged.connect(self.changed)
        self._form.addRow(label(name, "reading", wrap=False), field)
        return lambda: lessons.lines_of(field.toPlainText())


class AboutTheLesson(_Form):
    """Whom it is for, and what it teaches."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.ages = [QSpinBox(minimum=lessons.AGES[0] - 1, maximum=lessons.AGES[-1]) for _ in range(2)]
        for field, age, name in zip(self.ages, lesson.ages or (0, 0), ("Youngest", "Oldest"), strict=True):
            field.setSpecialValueText("any")
            field.setValue(age)
            field.setAccessibleName(f"{name} age")
            field.valueChanged.connect(self.changed)
        self.subject = named(QComboBox(editable=True), "Subject")
        self.subject.addItems(lessons.subjects(lessons.shelf()))
        self.subject.setEditText(lesson.subject)
        self.subject.editTextChanged.connect(self.changed)
        self.wordless = QCheckBox("It needs no reading")
        self.wordless.setChecked(lesson.wordless)
        self.wordless.toggled.connect(self.changed)
        ages = row(self.ages[0], label("to", wrap=False), self.ages[1], self.wordless, None)
        self._form.addRow(label("Ages", "reading"), ages)
        self._form.addRow(label("Subject", "reading"), self.subject)
        private = "The class does not see this."
        self._objective = self._lines("Objective", private, lessons.unveiled(lesson.objective))
        self._notes = self._lines("Notes", private, lessons.unveiled(lesson.notes))

    def applied_to(self, lesson: Lesson) -> Lesson:
        given = sorted(field.value() for field in self.ages if field.value() in lessons.AGES)
        return replace(
            lesson,
            ages=(given[0], given[-1]) if given else None,
            subject=tidy(self.subject.currentText())[: limits.NAME].strip(),
            wordless=self.wordless.isChecked(),
            objective=veiled(self._objective()),
            notes=veiled(self._notes()),
        )


class AboutTheRound(_Form):
    """Its hints, and what to look out for and talk about."""

    def __init__(self, round: Round) -> None:
        super().__init__()
        sealing, each = round.sealing, "One to a line."
        self._hints = sealing and self._lines(
            "Hints", f"{each} The gentlest comes first.", sealing.secret.hints
        )
        self._aim = self._lines("Aim", "What the round is there to teach.", lessons.unveiled(round.aim))
        self._mistakes = self._lines("Wrong ideas to expect", each, lessons.unveiled(round.mistakes))
        shown = f"{each} The class sees them once the rule is out."
        self._talk = self._lines("Talking points", shown, lessons.unveiled(round.talk))

    def applied_to(self, round: Round) -> Round:
        if self._hints and (sealing := round.sealing):
            round = round.hiding(replace(sealing, secret=replace(sealing.secret, hints=tuple(self._hints()))))
        return replace(
            round, aim=veiled(self._aim()), mistakes=veiled(self._mistakes()), talk=veiled(self._talk())
        )
