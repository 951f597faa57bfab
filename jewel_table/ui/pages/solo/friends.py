"""Puzzles between friends: playing the code that one has sent, and making a code to send."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QWidget

from jewel_table.bots import puzzles
from jewel_table.core.text import tidy
from jewel_table.rules.puzzles import codes
from jewel_table.rules.puzzles.prepared import Prepared, topics
from jewel_table.rules.reader import Picks, Reader
from jewel_table.ui.rule_editor.builder import open_builder
from jewel_table.ui.rule_editor.readback import ReadBack
from jewel_table.ui.runtime.background import Background
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.frame import framed
from jewel_table.ui.widgets.paragraph import OneParagraph
from jewel_table.ui.widgets.parts import Page, button, choice_of, column, label, panel, row, stretched
from jewel_table.ui.widgets.shell import Shell

_IF_UNREAD = "The computer has to judge it for your friend, so say it another way or pick it from the menus."


def _field(name: str, placeholder: str, entered: Command) -> OneParagraph:
    field = OneParagraph()
    field.setProperty("role", "secret")
    field.setAccessibleName(name)
    field.setPlaceholderText(placeholder)
    field.setMinimumHeight(56)
    field.entered.connect(entered)
    return field


class FriendsPage(Page):
    """A field for a friend's code, beside one for a rule of your own."""

    def __init__(self, shell: Shell, play: Callable[[Prepared], None], back: Command) -> None:
        super().__init__()
        self._shell, self._play, self.background = shell, play, Background(self)
        self._picks: Picks = {}
        self.code = _field("Your friend’s code", "Paste the code here", self._open)
        self.rule = _field("Your secret rule", "Write your rule here", self._make)
        self.readback = ReadBack(self.rule, margin=0)
        self.topic = choice_of(
            "What the rule is about", {name: f"About {words}" for name, words in topics().items()}
        )
        self.news, self.problem = label(role="problem"), label(role="problem")
        body = stretched(row(self._theirs(), self._yours(), spacing=16), 2, 3)
        self.setLayout(framed("Puzzles with a friend", [None, button("Back", back)], body, []))
        for field, said in ((self.code, self.news), (self.rule, self.problem)):
            field.textChanged.connect(said.clear)
            field.refused.connect(said.setText)
        self.code.textChanged.connect(self.background.cancel)
        self.topic.currentIndexChanged.connect(self._retarget)
        self._retarget()

    def _theirs(self) -> QWidget:
        words = label("Play your friend’s puzzle", "hand"), label("Paste their code, or their whole message.")
        go = row(button("Paste", self._paste), None, button("Play it", self._open, "primary"))
        return panel("paper", stretched(column(*words, self.code, self.news, go, margin=16), 0, 0, 1))

    def _yours(self) -> QWidget:
        heading = row(label("Make a puzzle", "hand", wrap=False), None, self.topic)
        build = button("Pick from menus", lambda: open_builder(self.rule, self._reader.about))
        go = row(build, None, button("Make the code", self._make, "primary"))
        parts = column(heading, self.rule, self.readback, self.problem, go, margin=16)
        return panel("paper", stretched(parts, 0, 1, 3))

    def take_focus(self) -> None:
        self.code.setFocus()

    def conceal(self) -> None:
        self.rule.wipe_secret()

    @property
    def _reader(self) -> Reader:
        return Reader(self.topic.currentData(), _IF_UNREAD, is_secret=True, picks=self._picks)

    def _retarget(self) -> None:
        self._picks.clear()
        self.readback.follow(self._reader)

    def _paste(self) -> None:
        self.code.clear()
        self.code.paste()

    def _open(self) -> None:
        message = self.code.text

        def lay_out(wanted: Callable[[], bool]) -> Prepared | str:
            try:
                return puzzles.from_a_friend(codes.rule_in(message), wanted)
            except codes.BadCode as problem:
                return str(problem)

        self.news.setText("One moment. The computer is trying the puzzle first, to find its par.")
        self.background.run(
            lay_out, lambda found: self.news.setText(found) if isinstance(found, str) else self._play(found)
        )

    def _make(self) -> None:
        if self.readback.behind:
            self.readback.once_read(self._make)
            return
        text = tidy(self.rule.text)
        try:
            if not (text and (rule := self._reader.rule(text))):
                raise codes.BadCode(
                    "The computer has to know what your rule means first." if text else "Write a rule first."
                )
            code = codes.code_of(rule)
        except codes.BadCode as problem:
            self.problem.setText(str(problem))
            return
        self.rule.wipe_secret()
        message = (
            f"Can you find my rule? In Jewel Table, choose Play alone, then Puzzles with a friend: {code}"
        )
        QApplication.clipboard().setText(message)
        shown = _field("The code", "", lambda: None)
        shown.setReadOnly(True)
        shown.set_text(code)
        text = "It has been copied, so you can paste it into a message. It does not show your rule."
        self._shell.ask("Here is your code", text, ("Done", None), body=shown)
