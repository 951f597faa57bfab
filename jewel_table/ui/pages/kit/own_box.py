"""The teacher's own box, and adding to it."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QStackedLayout, QWidget

from jewel_table.bots.registry import BOTS
from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.text import check_text, count, tidy
from jewel_table.files import lesson_lists, own_box
from jewel_table.files.disk import FileProblem
from jewel_table.files.lists import rules
from jewel_table.files.lists.plan import Plan, Role
from jewel_table.games import CLASS_GAMES
from jewel_table.rules import box
from jewel_table.rules.box import BoxedRule, Subject
from jewel_table.ui.pages import asking
from jewel_table.ui.pages.kit.importer import Importer, Kind, Preview
from jewel_table.ui.pages.kit.list_pictures import PicturedList, typed
from jewel_table.ui.pages.kit.printing import offer_a_list
from jewel_table.ui.play import choosing
from jewel_table.ui.runtime.background import Background
from jewel_table.ui.widgets.parts import button, choice_of, column, label, list_of, panel, row, stretched
from jewel_table.ui.widgets.sheet import Choice
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.widgets.sources import Source

_RULES = "One to a line. A level and hints may follow:\n\nends in a vowel; easy; Look at the end."
_ROLES = {Role.ITEM: "rule", Role.LEVEL: "level", Role.HINT: "hint"}


def described(rule: BoxedRule) -> str:
    if rule.examples:
        return f"{rule.wording} (a list of {count(len(rule.examples), 'example')})"
    if rule.unsure:
        return f"{rule.wording} ({rule.level}, waiting for you to say what it means)"
    kind = "judged by a person" if rule.by_hand else "deep" if rule.deep else rule.domain
    return f"{rule.wording} ({', '.join(filter(None, (rule.level, kind * (kind != 'anything'))))})"


def game_choice() -> QComboBox:
    return choice_of("Which game", {family: game.title for family, game in CLASS_GAMES.items()})


def _with_its_meaning(rule: BoxedRule) -> str:
    meant = rule.meant() if rule.meaning else None
    return f"{described(rule)} Read as: {meant.sentence}" if meant else described(rule)


def _rules(
    cards: bool, own: Sequence[BoxedRule], plan: Plan, wanted: Callable[[], bool]
) -> Preview[list[BoxedRule]]:
    old = {rule.wording: rule for rule in own}
    boxed = [own_box.boxed(rule, cards, old.get(rule.text)) for rule in rules.found(plan) if wanted()]
    by_hand, unsure = sum(rule.by_hand for rule in boxed), sum(rule.unsure for rule in boxed)
    summary = [f"{count(len(boxed), 'rule')}, {by_hand:,} for a person to judge."]
    if unsure:
        summary.append(f"You will be asked about {unsure:,}.")
    return Preview(boxed, " ".join(summary), [_with_its_meaning(rule) for rule in boxed])


def _reviewed(own: Sequence[BoxedRule], wanted: Callable[[], bool]) -> dict[BoxedRule, BoxedRule]:
    return {rule: own_box.reviewed(rule) for rule in own if wanted()}


class OwnBox(QWidget):
    """Lists what is in the teacher's box for one game, and takes more in."""

    lessons_changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._rules = shell, list[BoxedRule]()
        self.game, self.list, self.problem = game_choice(), list_of("Your box", []), label(role="problem")
        self.importer: Importer[Any] | None = None
        self.title, self._replacing = QLineEdit(), list[BoxedRule]()
        self.examples: PicturedList | None = None
        self._add_examples = button("Add a list of examples", self._begin_examples, "primary")
        self._explain, self.background = button("What it means…", self._ask_again), Background(self)
        self._print = button("Print…", lambda: offer_a_list(shell, self._picked()))
        self._for_any = button("Change", self._reopen), button("Remove", self._remove)
        self.list.currentRowChanged.connect(self._chosen)
        actions = row(
            self._add_examples,
            button("Add rules", self._begin_rules),
            None,
            self._print,
            self._explain,
            *self._for_any,
        )
        about = label(
            "Your own rules and lists are kept here. Use them in a lesson, or by their codes.", "small"
        )
        self._stages = QStackedLayout(self)
        self._stages.addWidget(
            panel(
                "paper",
                column(stretched(row(self.game, about), 0, 1), self.list, self.problem, actions, margin=16),
            )
        )
        self.game.currentIndexChanged.connect(self.review)
        self._list()

    @property
    def _subject(self) -> Subject:
        return BOTS[self.game.currentData()].subject

    def _list(self) -> None:
        self.list.clear()
        self.problem.clear()
        self._add_examples.setEnabled(not self._subject.cards)
        try:
            self._rules = own_box.rules(self._subject.cards)
        except FileProblem as problem:
            self._rules = []
            self.problem.setText(str(problem))
        codes = box.codes(choosing.all_rules(self._subject))
        self.list.addItems([f"{codes[rule.wording]} · {_with_its_meaning(rule)}" for rule in self._rules])
        self._chosen(-1)

    def _chosen(self, place: int) -> None:
        self._explain.setEnabled(place >= 0 and not self._rules[place].examples)
        self._print.setEnabled(place >= 0 and bool(self._rules[place].examples))
        for each in self._for_any:
            each.setEnabled(place >= 0)

    def _picked(self) -> BoxedRule:
        """The rule to act on. A review under way is dropped, as it would make that a different entry."""
        self.background.cancel()
        return self._rules[self.list.currentRow()]

    def review(self) -> None:
        """Keep the meanings of rules that had only wordings, and then ask about those that are unsure."""
        self.background.cancel()
        if self.importer:
            return
        self._list()
        if old := [rule for rule in self._rules if not (rule.settled or rule.unsure)]:
            self.background.run(partial(_reviewed, old), self._keep_reviewed)
        elif unsure := next((rule for rule in self._rules if rule.unsure), None):
            self._ask(unsure)

    def _keep_reviewed(self, changes: Mapping[BoxedRule, BoxedRule]) -> None:
        try:
            own_box.amend(self._subject.cards, changes)
        except FileProblem as problem:
            self.problem.setText(str(problem))
        else:
            self.review()

    def _ask(self, rule: BoxedRule) -> None:
        # While it was being read, the teacher may have gone on to something that the class can see.
        if self.isVisible() and self.isActiveWindow() and not self._shell.sheet:
            asking.ask(self._shell, self._subject.cards, rule, lambda _: self.review())

    def _ask_again(self) -> None:
        self._ask(self._picked())

    def _reopen(self) -> None:
        """As if it had just been pasted. Keeping it replaces the old one."""
        rule = self._picked()
        if rule.examples:
            self._begin_examples().add(rule.examples)
            self.title.setText(rule.wording)
        else:
            self._begin_rules().field.setPlainText(typed([[rule.wording, rule.level, *rule.hints]], "\t"))
        self._replacing = [rule]

    def _remove(self) -> None:
        drop = partial(self._change, [], [self._picked()])
        self._shell.confirm(
            "Remove it from your box?", "Lessons that use it keep their own copy.", "Remove it", drop
        )

    def _keep(self, adding: Sequence[BoxedRule]) -> None:
        """Add them, asking first if that would lose anything."""
        at_stake = []
        # Changing the box says what is wrong with it.
        with contextlib.suppress(FileProblem):
            at_stake = own_box.at_stake(self._subject.cards, adding, self._replacing)
        if not at_stake:
            self._change(adding)
            return
        taken = {rule.wording for rule in at_stake}
        others = [rule for rule in adding if rule.wording not in taken]
        choices: list[Choice] = [("Go back", None)]
        if others:
            choices.append(("Add only the others", partial(self._change, others)))
        choices.append(
            ("Replace it" if len(at_stake) == 1 else "Replace them", partial(self._change, adding))
        )
        self._shell.ask(
            "Replace what is in your box?",
            "These are in your box already, and would lose their examples or their hints.",
            *choices,
            harmless=False,
            body=list_of("In your box already", [described(rule) for rule in at_stake]),
            secret=True,
        )

    def _change(self, adding: Sequence[BoxedRule], dropping: Sequence[BoxedRule] = ()) -> None:
        try:
            own_box.change(self._subject.cards, adding, [*dropping, *self._replacing])
        except FileProblem as problem:
            self._shell.tell("Your box was not changed", str(problem))
        else:
            titles = [rule.wording for rule in adding]
            old = [*self._replacing, *(rule for rule in self._rules if rule.wording in titles)]
            self._end()
            if any(rule.unsure for rule in adding):
                self.review()
            elif old and adding and old[0].examples and adding[0].examples:
                self._offer_to_correct(old[0], adding[0])

    def _offer_to_correct(self, old: BoxedRule, new: BoxedRule) -> None:
        def correct() -> None:
            try:
                for path in stale:
                    lesson_lists.correct(path, old, new)
            except FileProblem as problem:
                self._shell.tell("A lesson was not changed", str(problem))
            self.lessons_changed.emit()

        if stale := lesson_lists.out_of_date(old, new):
            names = list_of("Lessons that use it", [lesson.title for lesson in stale.values()])
            choices = ("Leave them as they are", None), ("Change them too", correct)
            text = "These lessons have this list as it was before."
            self._shell.present_sheet("Change your lessons too?", text, names, *choices)

    def _begin(
        self,
        importer: Importer[Any],
        keep: Callable[[], None],
        above: Sequence[QWidget],
        tools: Sequence[QWidget] = (),
    ) -> None:
        self.importer, done = importer, button("Keep it", keep, "primary")
        done.setEnabled(False)
        importer.changed.connect(lambda: done.setEnabled(importer.found is not None))
        stage = column(
            row(*above),
            importer,
            row(button("Cancel", self._cancel), None, *tools, None, done),
            spacing=6,
            margin=12,
        )
        self._stages.setCurrentIndex(self._stages.addWidget(panel("paper", stretched(stage, 0, 1))))
        importer.field.setFocus()

    def _cancel(self) -> None:
        if self.importer and self.importer.begun:
            self._shell.confirm("Throw this away?", "It is not in your box yet.", "Throw it away", self._end)
        else:
            self._end()

    def _end(self) -> None:
        if stage := self._stages.widget(1):
            self._stages.removeWidget(stage)
            stage.deleteLater()
        self.importer, self.examples, self._replacing = None, None, []
        self._list()

    def add_pictures(self, sources: Sequence[Source]) -> bool:
        """To the list that is being made, or to a new one."""
        if not (self.importer or self._subject.cards):
            self._begin_examples()
        if self.examples:
            self.examples.add_pictures(sources)
        return self.examples is not None

    def _begin_examples(self) -> PicturedList:
        self.examples = listed = PicturedList(self._shell)
        importer = listed.importer
        self.title = title = QLineEdit(placeholderText="What the jewels have in common, such as: mammals")
        title.setAccessibleName("The secret")
        importer.changed.connect(
            lambda: title.setText(title.text() or (importer.found.title if importer.found else ""))
        )

        def keep() -> None:
            try:
                check_text(wording := tidy(title.text()), "secret", limits.RULE)
            except IllegalMove as refusal:
                importer.problem.setText(str(refusal))
                title.setFocus()
                return
            keep_it = partial(self._keep, [BoxedRule(wording, "medium", (), examples=listed.examples)])
            if lost := [f"“{face}”" for face in listed.unlisted]:
                text = f"No line has the name {', '.join(lost)}. A picture is kept only under its own name."
                self._shell.confirm(
                    "Throw pictures away?", text, "Keep it without them", keep_it, secret=True
                )
            else:
                keep_it()

        self._begin(
            importer, keep, [label("The secret", "reading", wrap=False), title], listed.adding.buttons
        )
        return listed

    def _begin_rules(self) -> Importer[list[BoxedRule]]:
        importer = Importer(
            Kind(_RULES, _ROLES, rules.guess, partial(_rules, self._subject.cards, self._rules))
        )
        self._begin(
            importer,
            lambda: self._keep(importer.found or []),
            [label(f"Rules for {self.game.currentText()}", "heading")],
        )
        return importer
