"""Behind the curtain: writing a secret rule, or taking one from the box."""

import contextlib
from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from jewel_table.bots.analysis import difficulty
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import ANYTHING, Level, RecordRule, Secret
from jewel_table.core.text import tidy
from jewel_table.files import own_box, settings
from jewel_table.files.disk import FileProblem
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.jewels.domains import topic
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.readback import Outcome
from jewel_table.rules.reader import Picks, Reader
from jewel_table.rules.stored import Rule, meaning_of
from jewel_table.ui.art import theme
from jewel_table.ui.art.backdrops import Wood
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.pages.secret.reach import Reach
from jewel_table.ui.play import choosing
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.rule_editor.builder import open_builder
from jewel_table.ui.rule_editor.readback import ReadBack
from jewel_table.ui.runtime.background import Background
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.paragraph import OneParagraph
from jewel_table.ui.widgets.parts import (
    Painted,
    button,
    choice_of,
    choose,
    column,
    label,
    list_of,
    panel,
    row,
    stretched,
)

_DELEGATE, _IGNORE = 1, 2
_ROOMY = 600
_BY_HAND = "The computer does not know what that means, so you will be the judge."
_A_LIST = "The computer deals this list and judges by it. It asks you about anything else."
_JUDGING = ("I judge; warn me of mistakes", "The computer judges for me", "I judge; it has my rule wrong")


def _entry(rule: BoxedRule) -> str:
    if rule.examples:
        return f"Your list: {rule.wording}"
    about = "" if rule.domain == ANYTHING else f", {rule.domain}"
    return f"{rule.level.capitalize()}{about}: {rule.wording}"


class SecretDesk(QFrame):
    """The field for a rule with its read-back, beside the box of ready-made ones."""

    sealed = Signal()

    def __init__(self, sitting: Sitting, cover: Command) -> None:
        super().__init__()
        self._sitting, self._setup = sitting, sitting.match.setup
        self._ui = ui = game_ui(sitting.match.game)
        self._judge = sitting.match.view().judge
        self._warned_of: Rule | None = None
        self._to_give_up = self._asked_about = ""
        self._picks: Picks = {}
        self.field = OneParagraph()
        self.field.setProperty("role", "secret")
        self.field.setAccessibleName("Your secret rule")
        self.field.setPlaceholderText("Write your rule here")
        self.readback, self.problem = ReadBack(self.field, margin=0), label(role="problem")
        self.remark, self._judging_name = label(role="small"), label("Judging", wrap=False)
        self.difficulty, self.background = label(), Background(self)
        self.difficulty.setAccessibleName("How hard the rule is")
        self._measured: Rule | None = None
        self.reach = Reach(sitting, self)
        domains = {name: topic(name) for name in (ANYTHING, *ui.subject.domains)}
        self.domain = choice_of("What the rule is about", domains)
        self.judging = choice_of("Who judges", dict(enumerate(_JUDGING)))
        # A teacher has a class to look after.
        self.judging.setCurrentIndex(_DELEGATE if ui.with_a_class else 0)
        self.field.entered.connect(self._seal)
        self.field.refused.connect(self._object)
        self.field.textChanged.connect(self.problem.clear)
        self.field.textChanged.connect(self._follow)
        self.field.textChanged.connect(self.reach.stop_waiting)
        self.domain.currentIndexChanged.connect(self._retarget)
        self.judging.currentIndexChanged.connect(self._reported)
        self.readback.reported.connect(self._reported)

        self._advice = label(ui.secret_advice(self._setup), "small")
        name = self._setup.names[self._judge]
        self._heading = heading = label(f"{name}, write your secret rule", "heading")
        build = button("Build from menus", lambda: open_builder(self.field, self._reader.about))
        if ui.box_only(self._setup):
            heading.setText(f"{name}, choose your secret rule from the box")
            self.field.setReadOnly(True)
            self.field.setPlaceholderText("In this game, rules must come from the box")
            self.domain.setEnabled(False)
            build.setEnabled(False)
        about = (label("Say it is about", wrap=False), self.domain) if ui.subject.domains else ()
        choices = row(*about, None, self._judging_name, self.judging)
        seal = button("Seal the envelope", self._seal, "primary")
        actions = row(button("Hide this page", cover), build, None, seal)
        writing = (heading, self._advice, self.field, self.readback, self.difficulty, self.reach)
        self._own = own = stretched(
            column(*writing, choices, self.problem, self.remark, actions, spacing=7, margin=18),
            0,
            0,
            2,
            6,
        )
        self.field.setMinimumHeight(56)
        papers = stretched(row(panel("paper", own), self._box(), spacing=16, margin=16), 5, 3)
        self.setLayout(column(Painted(Wood, papers)))
        self._retarget()

    def _box(self) -> QWidget:
        rules = choosing.all_rules(self._ui.subject, self._setup.allows_deep_rules)
        levels = get_args(Level)
        self._rules = sorted(rules, key=lambda rule: -1 if rule.examples else levels.index(rule.level))
        self.box = list_of("The box of rules", [_entry(rule) for rule in self._rules])
        self.box.setCurrentRow(-1)
        self.box.currentRowChanged.connect(self._take)
        search = QLineEdit(placeholderText="Search, such as “hard”")
        search.setAccessibleName("Search the box")
        search.textChanged.connect(self._search)
        self.sealed.connect(search.clear)
        unseen = (button(level.capitalize(), partial(self._draw_unseen, level), "chip") for level in levels)
        heading, draw = label("The box of rules", "heading"), button("Draw one at random", self._draw)
        blind = label("Or let the computer pick a secret rule:", "small")
        return panel("paper", column(heading, search, self.box, draw, blind, row(*unseen), margin=18))

    def _search(self, typed: str) -> None:
        for entry in map(self.box.item, range(self.box.count())):
            entry.setHidden(not all(word in entry.text().casefold() for word in typed.casefold().split()))

    def _retarget(self) -> None:
        about = self._ui.subject.about(self.domain.currentData())
        kept = {rule.wording: rule.meant() for rule in self._rules if rule.settled and not rule.examples}
        self._picks = {
            text: rule
            for text, rule in (kept | self._picks).items()
            if not isinstance(rule, JewelRule) or about in (ANYTHING, rule.domain)
        }
        deep = self._setup.allows_deep_rules
        self._reader = Reader(about, _BY_HAND, is_secret=True, deep=deep, by_hand=True, picks=self._picks)
        self._follow()

    @property
    def _list(self) -> BoxedRule | None:
        """The list that was taken from the box, for as long as its title is in the field."""
        rule = self._rules[place] if (place := self.box.currentRow()) >= 0 else None
        return rule if rule and rule.examples and rule.wording == self.field.text else None

    def _follow(self) -> None:
        self.readback.follow(None if self._list else self._reader)
        self._reported()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.readback.dress(19 * theme.scale_for(self.window().size()), theme.Look())

    def _reported(self) -> None:
        report = self.readback.report
        # In a low window the reading needs its room.
        self._advice.setVisible(not report or self.height() > _ROOMY)
        rule, asking = report.rule if report else None, bool(self.readback.choices.offer)
        self.remark.setText(_A_LIST)
        self.remark.setHidden(not self._list)
        self.judging.setEnabled(rule is not None)
        for part in (self._judging_name, self.judging):
            part.setVisible(rule is not None or not (report or self._list))
        cramped = asking and self.height() <= _ROOMY
        self._heading.setVisible(not cramped)
        for part in (self.difficulty, self.problem):
            part.setVisible(not asking)
        self._own.setStretchFactor(self.readback, 20 if cramped else 6)
        self.reach.follow(bool(report) and not asking, rule)
        self._measure(rule if rule and not self._reader.fairness(rule).refusal else None)
        # Its author should see that a computer judge is going to announce the domain.
        if isinstance(rule, JewelRule) and self.judging.currentIndex() == _DELEGATE:
            choose(self.domain, rule.domain)

    def _object(self, sentence: str) -> None:
        self.remark.hide()
        self.problem.setText(sentence)
        self.problem.show()

    def _measure(self, rule: Rule | None) -> None:
        if rule != self._measured:
            self._measured = rule
            self.background.cancel()
            self.difficulty.setText("Trying the rule out…" if rule else "")
            if rule:
                self.background.run(partial(difficulty.described, rule), self.difficulty.setText)

    def _take(self, place: int) -> None:
        if place >= 0:
            choose(self.domain, self._rules[place].domain)
            self.field.type_over(self._rules[place].wording)

    def _draw(self) -> None:
        self.box.setCurrentRow(self._rules.index(choosing.draw(self._sitting, None)))

    def _draw_unseen(self, level: Level) -> None:
        if self.field.text.strip() and self._to_give_up != self.field.text:
            self._to_give_up = self.field.text
            self._object(f"That would throw your rule away. Press {level.capitalize()} again to do so.")
            return
        choosing.seal_unseen(self._sitting, level)
        self._clear()

    def _seal(self) -> None:
        if listed := self._list:
            choosing.seal(self._sitting, listed)
            self._clear()
            return
        text = tidy(self.field.text)
        boxed = next((rule for rule in self._rules if rule.wording == text and not rule.examples), None)
        if self._has_to_ask(text, boxed):
            self._asked_about = text
            self.remark.setText("Choose what you mean, or seal it again to judge it yourself.")
            self.remark.show()
            return
        try:
            rule = None if self.judging.currentIndex() == _IGNORE else self._checked(text)
            if text and not self.reach.cleared(self._reader.rule(text), self._seal):
                return
            delegated = rule is not None and self.judging.currentIndex() == _DELEGATE
            # Sieves are read in the domain that is announced, so a computer judge has to announce its own.
            domain = rule.domain if delegated and isinstance(rule, JewelRule) else self.domain.currentData()
            secret = Secret(text, meaning_of(rule) if rule else None, boxed.hints if boxed else ())
            self._sitting.play(RecordRule(self._judge, secret, domain, delegated, known=True))
        except IllegalMove as refusal:
            self._object(str(refusal))
            return
        if boxed:
            settings.remember_drawn(boxed.mark)
            if not boxed.settled and (rule or not self._reader.reading(text).sure):
                # The round has begun, so if this fails its owner is only asked again.
                with contextlib.suppress(FileProblem):
                    answered = own_box.answered(boxed, self._reader.rule(text))
                    own_box.amend(self._ui.subject.cards, {boxed: answered})
        self._clear()

    def _has_to_ask(self, text: str, boxed: BoxedRule | None) -> bool:
        """Sealing without a meaning is fine, but must not surprise an author who counts on the computer."""
        self.readback.catch_up()
        judging = self.judging.currentIndex()
        if not self.readback.choices.offer or text == self._asked_about or judging == _IGNORE:
            return False
        ambiguous = self._reader.reading(text).outcome is Outcome.AMBIGUOUS
        return bool(boxed) or ambiguous or judging == _DELEGATE

    def _checked(self, text: str) -> Rule | None:
        if not (rule := self._reader.rule(text)):
            return None
        fairness = self._reader.fairness(rule)
        if fairness.refusal:
            raise IllegalMove("Change the rule. If it has been misread, choose to ignore the reading.")
        if fairness.warnings and rule != self._warned_of:
            self._warned_of = rule
            raise IllegalMove("See the warning above. Seal it again to play it anyway.")
        return rule

    def _clear(self) -> None:
        self.box.setCurrentRow(-1)
        self.field.wipe_secret()
        self._to_give_up = self._asked_about = ""
        self._picks = {}
        self.reach.forget()
        self._retarget()
        self.sealed.emit()
