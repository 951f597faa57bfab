"""The examples of one round of a lesson: which there are, and in what order they come."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from jewel_table.core import limits
from jewel_table.core.cards import called
from jewel_table.core.faces import Face, quoted
from jewel_table.core.moves import ANYTHING, Example, RecordRule
from jewel_table.core.text import sentence, spelling, tidy
from jewel_table.rules.cards.rule import CardRule, can_start
from jewel_table.rules.jewels.domains import DOMAINS, topic
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import rule_of
from jewel_table.ui.pages.kit.adding import Adding, face_written
from jewel_table.ui.pages.kit.trays import Trays
from jewel_table.ui.play.notes import SHAPES, face_typed
from jewel_table.ui.widgets.parts import button, choice_of, column, label, row, stretched
from jewel_table.ui.widgets.shell import Shell

_HOW = "Drag the notes into order. With no openings, the round starts with one jewel and one sand."


def _with(sealing: RecordRule, parts: Sequence[Sequence[Example]]) -> RecordRule:
    secret = sealing.secret.arranged(*parts)
    return replace(sealing, secret=secret, delegated=secret.judgeable)


class RoundNotes(QWidget):
    """For a round of Jewels."""

    changed = Signal(object)
    """The move that seals the secret, as it now is."""

    def __init__(self, shell: Shell, sealing: RecordRule) -> None:
        super().__init__()
        self._sealing, self._rule = sealing, rule_of(sealing.secret.meaning)
        self.trays, self.remark = Trays(), label(_HOW, "small")
        self.field = QLineEdit(placeholderText="Type one example", maxLength=limits.NOTE)
        self.field.setAccessibleName("A new example")
        topics = {name: f"About {topic(name)}" for name in (ANYTHING, *DOMAINS)}
        self.domain = choice_of("What the class is told it is about", topics, sealing.domain)
        self.domain.setEnabled(self._rule is None)
        self.domain.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.domain.setMinimumContentsLength(11)
        self.domain.view().setMinimumWidth(self.domain.view().sizeHintForColumn(0))
        self.adding = Adding(
            shell, self, lambda: [each.face for each in self._sealing.secret.examples], self.add
        )
        jewel, sand = (
            button(name, partial(self._add_typed, fits), "chip")
            for name, fits in (("Add as a jewel", True), ("Add as sand", False))
        )
        turn, drop = (
            button("Turn it over", self.trays.turn_over, "chip"),
            button("Take it off", self.trays.take_off, "chip"),
        )
        typing = stretched(row(self.field, jewel, sand, self.domain, spacing=6), 1)
        foot = stretched(row(self.remark, turn, drop, spacing=6), 1)
        parts = column(typing, row(*self.adding.buttons, None, spacing=6), self.trays, foot, spacing=6)
        self.setLayout(stretched(parts, 0, 0, 1))
        self.field.returnPressed.connect(partial(self._add_typed, None))
        self.trays.arranged.connect(lambda parts: self._change(_with(self._sealing, parts)))
        self.domain.currentIndexChanged.connect(
            lambda: self._change(replace(self._sealing, domain=self.domain.currentData()))
        )
        self._show()

    def _says(self, face: Face) -> bool | None:
        return verdict(self._rule, face) if self._rule else None

    def _show(self) -> None:
        secret = self._sealing.secret
        disputed = frozenset(each for each in secret.examples if self._says(each.face) is (not each.jewel))
        self.trays.show_parts(secret.parts, self._sealing.domain, disputed)
        warning = "The rule says otherwise about the marked notes. In the round, your answers come first."
        self.remark.setText(warning if disputed else _HOW)

    def _change(self, sealing: RecordRule) -> None:
        self._sealing = sealing
        self._show()
        self.changed.emit(sealing)

    def _add_typed(self, jewel: bool | None) -> None:
        """None leaves the answer to the rule."""
        text = tidy(self.field.text())
        face = face_typed(text, SHAPES) if self._sealing.domain == SHAPES else face_written(text)
        jewel = self._says(face) if jewel is None else jewel
        if not spelling(text):
            self.remark.setText("Type the example first.")
        elif jewel is None:
            self.remark.setText(f"Is {quoted(face)} a jewel or sand? Press one of the buttons beside it.")
        else:
            self.add([Example(face, jewel)])
            self.field.clear()
        self.field.setFocus()

    def add(self, new: Sequence[Example]) -> None:
        secret = self._sealing.secret
        known = {spelling(each.text) for each in secret.examples}
        if again := next((each for each in new if spelling(each.text) in known), None):
            self.remark.setText(f"{sentence(again.quoted)} is there already.")
        elif len(known) + len(new) > limits.PIECES:
            self.remark.setText(f"A round can have {limits.PIECES:,} examples.")
        else:
            openings, rest, held = secret.parts
            self._change(_with(self._sealing, (openings, (*rest, *new), held)))


class FirstCard(QWidget):
    """For a round of Eleusis, in which a card's answer depends on the line."""

    changed = Signal(object)

    def __init__(self, sealing: RecordRule) -> None:
        super().__init__()
        self._sealing, self.remark = sealing, label(role="problem")
        self.field = QLineEdit(" ".join(each.text for each in sealing.secret.examples[:1]))
        self.field.setPlaceholderText("Any card that the rule allows")
        self.field.setAccessibleName("The first card")
        self.setLayout(column(label("The line starts with", "reading"), self.field, self.remark, None))
        self.field.textEdited.connect(self._typed)

    def _typed(self, text: str) -> None:
        card, rule = called(tidy(text)), rule_of(self._sealing.secret.meaning)
        if text.strip() and not card:
            self.remark.setText("Type it like 7h, 10c or queen of spades.")
        elif card and isinstance(rule, CardRule) and not can_start(rule, card):
            self.remark.setText("The rule does not let the line start with that card.")
        else:
            self.remark.clear()
            self.changed.emit(_with(self._sealing, ([Example(str(card), True)] if card else [], (), ())))
