"""The curtain before and after a secret is typed."""

from random import Random
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QListWidget, QStackedLayout, QWidget

from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Domain, RecordRule, Secret
from jewel_table.core.text import tidy
from jewel_table.games.eleusis.state import EleusisSetup
from jewel_table.games.jewels.state import JewelsSetup
from jewel_table.rules import box
from jewel_table.ui.art.emblems import Gem
from jewel_table.ui.guard import guarded
from jewel_table.ui.screens.widgets import Page, Painted, button, column, label, panel, row, stretched
from jewel_table.ui.sitting import Sitting
from jewel_table.ui.table.controls import Command
from jewel_table.ui.table.writer import OneParagraph

_JEWELS_ADVICE = (
    "What fits your rule is a jewel, and everything else is sand. It can be about anything: "
    "words with a double letter, multiples of seven, things that float, shapes with a corner."
)
_CARDS_ADVICE = (
    "Say which cards may come next, using only suits, values and colours. {reach} For example: "
    "“the colour must change” or “higher after a black card, lower after a red one”."
)


def _advice(setup: object) -> str:
    if not isinstance(setup, EleusisSetup):
        return _JEWELS_ADVICE
    reach = (
        "It may look back along the whole line."
        if setup.deep_rules
        else "It may look at the last right card, and no further."
    )
    return _CARDS_ADVICE.format(reach=reach)


class Curtain(Page):
    def __init__(self, sitting: Sitting, random: Random, done: Command, go_back: Command | None) -> None:
        super().__init__()
        self._sitting, self._random = sitting, random
        match, view = sitting.match, sitting.match.view()
        self._judge = view.judge
        name, role = match.setup.names[view.judge], match.game.judge_title
        self._alone = button("Only I can see the screen", self._lift, "primary")
        self._back = button("To the table", done, "primary")
        earlier = [button("Back", go_back)] if go_back else []
        self._stages = QStackedLayout(self)
        self._stages.addWidget(
            self._drape(
                f"{match.game.title} · {view.progress}",
                f"{name} is the {role}",
                f"Everyone else, look away while {name} writes a secret rule.\n"
                "If a class can see this screen on a projector, blank the projector first.",
                *earlier,
                self._alone,
            )
        )
        self._stages.addWidget(self._desk(name))
        peek = f"{name} can peek at it by holding down the envelope, or F2."
        self._stages.addWidget(self._drape("Everyone can look again", "The rule is sealed", peek, self._back))

    @staticmethod
    def _drape(above: str, title: str, below: str, *buttons: QWidget) -> QWidget:
        gem = Painted(Gem)
        gem.setFixedHeight(84)
        words = (
            label(text, role, centred=True)
            for text, role in ((above, "large"), (title, "title"), (below, "large"))
        )
        return panel(
            "night", column(None, gem, *words, row(None, *buttons, None), None, spacing=22, margin=40)
        )

    def _desk(self, name: str) -> QWidget:
        setup = self._sitting.match.setup
        self.field = OneParagraph()
        self.field.setProperty("role", "secret")
        self.field.setAccessibleName("Your secret rule")
        self.field.setPlaceholderText("Write your rule here")
        self.field.entered.connect(self._seal)
        self.problem = label(role="problem")
        self.field.refused.connect(self.problem.setText)
        self.field.textChanged.connect(self.problem.clear)
        self._domain = QComboBox()
        self._domain.addItems(get_args(Domain))
        self._domain.setAccessibleName("What the rule is about")
        self._domain.setMinimumContentsLength(10)
        heading = label(f"{name}, write your secret rule", "heading")
        actions = row(
            button("Cover it", self.cover), None, button("Seal the envelope", self._seal, "primary")
        )
        if not isinstance(setup, JewelsSetup):
            paper = column(
                heading, label(_advice(setup)), self.field, self.problem, actions, spacing=12, margin=24
            )
            return panel(
                "night",
                stretched(
                    column(None, stretched(row(None, panel("paper", paper), None), 1, 4, 1), None), 1, 4, 1
                ),
            )
        if setup.box_only:
            heading.setText(f"{name}, choose your secret rule from the box")
            self.field.setReadOnly(True)
            self.field.setPlaceholderText("In this game, rules must come from the box")
            self._domain.setEnabled(False)
        about = row(label("Tell the Thief that it is about", wrap=False), self._domain, None)
        own = column(
            heading, label(_advice(setup)), self.field, about, self.problem, actions, spacing=12, margin=24
        )
        papers = stretched(row(panel("paper", own), self._box(), spacing=16, margin=28), 3, 2)
        return panel("night", stretched(column(None, papers, None), 1, 12, 1))

    def _box(self) -> QWidget:
        self._rules = sorted(box.jewel_rules(), key=lambda rule: get_args(box.Level).index(rule.level))
        self.box = QListWidget()
        self.box.setWordWrap(True)
        self.box.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.box.setAccessibleName("The box of rules")
        self.box.addItems(
            [f"{rule.level.capitalize()}, {rule.domain}: {rule.wording}" for rule in self._rules]
        )
        self.box.currentRowChanged.connect(self._take)
        draw = button(
            "Draw one at random", lambda: self.box.setCurrentRow(self._random.randrange(len(self._rules)))
        )
        return panel("paper", column(label("The box of rules", "heading"), self.box, draw, margin=20))

    def _take(self, place: int) -> None:
        if place >= 0:
            # Typed over, so that Undo brings back a rule of one's own.
            self.field.selectAll()
            self.field.insertPlainText(self._rules[place].wording)
            self._domain.setCurrentText(self._rules[place].domain)
            self.field.setFocus()

    def _lift(self) -> None:
        self._stages.setCurrentIndex(1)
        self.take_focus()

    def _seal(self) -> None:
        move = RecordRule(
            self._judge, Secret(tidy(self.field.text)), get_args(Domain)[self._domain.currentIndex()]
        )
        try:
            self._sitting.play(move)
        except IllegalMove as refusal:
            self.problem.setText(str(refusal))
            return
        self._stages.setCurrentIndex(2)
        self.field.set_text("")
        self.take_focus()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cover()
        else:
            super().keyPressEvent(event)

    def cover(self) -> None:
        if self._stages.currentIndex() == 1:
            self._stages.setCurrentIndex(0)
            self.take_focus()

    def take_focus(self) -> None:
        (self._alone, self.field, self._back)[self._stages.currentIndex()].setFocus()
