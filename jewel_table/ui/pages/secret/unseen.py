"""Choosing a rule while a class watches: drawn unseen, by a rule card's masked code, or on paper."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QLineEdit, QWidget

from jewel_table.core import limits
from jewel_table.core.moves import ANYTHING, Level, RecordRule, Secret
from jewel_table.rules import box
from jewel_table.rules.jewels.domains import topic
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.pages import asking
from jewel_table.ui.play import choosing
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.frame import framed
from jewel_table.ui.widgets.parts import Page, Part, button, choice_of, column, label, panel, row, stretched
from jewel_table.ui.widgets.shell import Shell

ON_PAPER = Secret("kept on paper", on_paper=True)
_SHARED_CODE = "Two cards have that code. Now type the first few words of the rule on yours."
_TYPE_MORE = "Both rules begin like that. Type it again, with more of the words."
_NOT_THAT_RULE = "Neither card’s rule begins like that. Type the code again."
_NO_SUCH_CARD = "No card for this game has that code. Check it, and type it again."
_UNSURE = (
    "The computer is not sure what its rule means, and cannot ask while the class is looking. "
    "You can tell it later, in My box in the teacher’s kit."
)


def _way(heading: str, text: str, *parts: Part) -> QWidget:
    return panel("paper", column(label(heading, "hand"), label(text), None, *parts, spacing=8, margin=14))


class UnseenPage(Page):
    """The ways to choose a secret that show nothing of it."""

    def __init__(self, shell: Shell, sitting: Sitting, back: Command | None, write: Command | None) -> None:
        """There is no way to `write` a rule on a screen that the class can see."""
        super().__init__()
        self._shell, self._private = shell, write is not None
        self._sitting, match = sitting, sitting.match
        ui, stocked = game_ui(match.game), {rule.domain for rule in choosing.drawable(sitting)}
        offered = {name: f"about {topic(name)}" for name in ui.subject.domains if name in stocked}
        self.about = choice_of("What the rule is about", offered)
        levels = [button(each.capitalize(), partial(self._draw, each), "primary") for each in get_args(Level)]
        self.code = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=limits.RULE)
        self.code.setAccessibleName("The code on the rule card")
        self.code.setPlaceholderText("The code")
        self.code.returnPressed.connect(self._use_code)
        self.problem = label(role="problem")
        self._rivals: list[box.BoxedRule] = []
        """The rules that share the code that has just been typed."""
        self.code.textEdited.connect(lambda: None if self._rivals else self.problem.clear())
        about = (self.about,) if offered else ()
        text = "The computer takes a rule from the box and judges. Not even you see it."
        ways = [_way("Draw one unseen", text, *about, *levels)]
        text = "Type its code, which shows only as dots. The computer judges."
        use_card = button("Use this card", self._use_code)
        ways.append(_way("Use a rule card", text, self.problem, self.code, use_card))
        if not ui.box_only(match.setup):
            text = "Any rule at all. Write it down where nobody can see it, and judge it yourself."
            ways.append(_way("Keep it on paper", text, button("It is on paper", self._keep_on_paper)))
        seen = "The class can see this screen, so the rule is never shown on it."
        if write:
            seen = "The class has a screen of its own."
            text = "Only you can see this screen, so you can type a rule or look through the box."
            ways.append(_way("Write it here", text, button("Write or browse", write)))
        earlier = [button("Back", back)] if back else []
        foot = [label(seen, "large"), *earlier, button("Screens…", partial(shell.run, "screens"))]
        body = column(None, stretched(row(*ways, spacing=14), *[1] * len(ways)), None)
        progress = label(f"{match.game.title}, {match.view().progress}", "large")
        self.setLayout(framed("Choose the secret", [progress], body, foot))

    def take_focus(self) -> None:
        # Typing a code must not fall on a button, and Enter must not draw a rule by accident.
        self.code.setFocus()

    def cover(self) -> None:
        self.code.setText("")

    def _draw(self, level: Level) -> None:
        choosing.seal_unseen(self._sitting, level, self.about.currentData() or ANYTHING)

    def _use_code(self) -> None:
        typed, subject = self.code.text(), self._sitting.bots.subject
        self.code.setText("")
        if not typed:
            return
        rivals, self._rivals = self._rivals, []
        found = box.by_code(choosing.all_rules(subject), typed) or box.by_beginning(rivals, typed)
        self.code.setPlaceholderText("The start of the rule" if len(found) > 1 else "The code")
        if len(found) > 1:
            self._rivals = found
            self.problem.setText(_TYPE_MORE if rivals else _SHARED_CODE)
        elif not found:
            self.problem.setText(_NOT_THAT_RULE if rivals else _NO_SUCH_CARD)
        elif not asking.has_to_ask(found[0]):
            self._seal(found[0])
        elif self._private:
            asking.ask(self._shell, subject.cards, found[0], self._seal)
        else:
            judge = ("I will judge it", partial(self._seal, found[0]))
            self._shell.ask("Will you judge this card yourself?", _UNSURE, ("Go back", None), judge)

    def _seal(self, rule: box.BoxedRule) -> None:
        if rule.deep and not self._sitting.match.setup.allows_deep_rules:
            self.problem.setText("That card has a deep rule, and this game was set up without them.")
        else:
            choosing.seal(self._sitting, rule)

    def _keep_on_paper(self) -> None:
        self._sitting.play(RecordRule(self._sitting.match.view().judge, ON_PAPER))
