"""A computer player's best ideas as it plays, to show how a hypothesis is tested."""

from PySide6.QtWidgets import QFrame, QProgressBar

from jewel_table.bots.thought import Thought, percent
from jewel_table.ui.widgets.parts import column, empty, label, panel, row, scrolling, stretched


class IdeasPanel(QFrame):
    """Lists a computer player's best ideas, with how likely each is."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The computer’s ideas")
        self._lines = column(spacing=6)
        self._lines.setContentsMargins(0, 0, 6, 0)
        self._shown: tuple[str, Thought | None] | None = None
        self.setLayout(column(panel("paper", column(scrolling(self._lines), margin=10)), margin=6))

    def rescale(self, scale: float) -> None:
        self.setFixedWidth(round(280 * scale))

    def show_thought(self, name: str, thought: Thought | None) -> None:
        if (name, thought) == self._shown:
            return
        self._shown = (name, thought)
        empty(self._lines)
        if thought and thought.why:
            self._lines.addWidget(label(thought.why, "reading"))
        heading = f"{name}’s best ideas" if thought else "Ideas show here when the computer next thinks."
        self._lines.addWidget(label(heading, "heading"))
        for sentence, chance in thought.ideas if thought else ():
            bar = QProgressBar(maximum=100, value=round(100 * chance), textVisible=False)
            self._lines.addWidget(label(sentence, "large"))
            self._lines.addLayout(stretched(row(bar, label(percent(chance), "reading", wrap=False)), 1, 0))
        self._lines.addStretch(1)
