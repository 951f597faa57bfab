"""Putting a lesson together. Every change is saved at once."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from jewel_table.bots.judging import lists
from jewel_table.core import limits
from jewel_table.core.cards import Card
from jewel_table.core.moves import ANYTHING, RecordRule, Secret
from jewel_table.core.text import spelling, tidy
from jewel_table.files import lessons
from jewel_table.files.disk import FileProblem
from jewel_table.files.lessons import Family, Lesson, Round
from jewel_table.games import CLASS_GAMES
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.cards.rule import CardRule, can_start
from jewel_table.rules.stored import rule_of
from jewel_table.ui.games.classroom import PRESET
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.pages.kit.lesson_forms import AboutTheLesson, AboutTheRound
from jewel_table.ui.pages.kit.round_notes import FirstCard, RoundNotes
from jewel_table.ui.pages.kit.secret_choice import SecretChoice, Source
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets import sources
from jewel_table.ui.widgets.options import Options
from jewel_table.ui.widgets.parts import button, column, empty, label, list_of, panel, row, stretched
from jewel_table.ui.widgets.shell import Shell

_RETRY_MS = 3000
_PARTED = "Another window changed this lesson. Both are kept: yours is now a separate lesson."
_TABS = {
    "lesson": "The lesson",
    "secret": "Add a round",
    "notes": "Examples",
    "words": "Hints and talk",
    "limits": "Limits",
}
_OF_A_ROUND = ("notes", "words", "limits")


def _line(number: int, round: Round) -> str:
    secret = sealing.secret.wording if (sealing := round.sealing) else f"drawn unseen ({round.level})"
    meant = rule_of(sealing.secret.meaning) if sealing else None
    read = f"\nRead as: {meant.sentence}" if meant else "\nYou judge the guesses." if sealing else ""
    return f"{number}. {CLASS_GAMES[round.game].title}: {secret}{read}"


def _given(round: Round, source: Source) -> Round:
    """With that secret. It keeps its examples and its hints, unless the secret comes with its own."""
    if not isinstance(source, BoxedRule):
        return replace(round, hidden="", pictures=(), level=source, domain=ANYTHING)
    new, old = source.sealing(0), round.sealing
    secret = replace(new.secret, examples=tuple(lists.mixed(new.secret.examples)))
    if old:
        secret = replace(secret, hints=secret.hints or old.secret.hints)
        secret = secret if secret.examples else secret.arranged(*old.secret.parts)
    rule = rule_of(secret.meaning)
    if isinstance(rule, CardRule) and not all(
        can_start(rule, Card.parse(each.text)) for each in secret.examples
    ):
        secret = secret.arranged((), (), ())
    return round.hiding(replace(new, secret=secret, delegated=secret.judgeable))


def _written(round: Round) -> set[object]:
    """What a teacher may have put work into."""
    secret = sealing.secret if (sealing := round.sealing) else Secret("")
    return {*secret.examples, *filter(None, (round.aim, round.mistakes, round.talk))}


class LessonEditor(QFrame):
    """The rounds of one lesson, beside whichever part of it is being worked on."""

    def __init__(
        self,
        shell: Shell,
        path: Path,
        lesson: Lesson,
        rehearse: Callable[[Path, Lesson, int], None],
        done: Command,
    ) -> None:
        super().__init__()
        self._shell, self._rehearse = shell, rehearse
        self.file, self._lesson = lessons.Editing(path, lesson), lesson
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._save)
        self._parted, self._tab = False, "notes" if lesson.rounds else "secret"
        self.title = QLineEdit(lesson.title, maxLength=lessons.LONGEST_TITLE)
        self.title.setAccessibleName("The lesson’s title, which the class may see")
        self.rounds, self.problem = list_of("Rounds", []), label(role="problem")
        self.secrets, self._room = SecretChoice(shell, self._append, self._change_the_secret), column()
        self.part: QWidget = self.secrets
        self._tabs = {key: button(name, partial(self._show, key), "chip") for key, name in _TABS.items()}
        for tab in self._tabs.values():
            tab.setCheckable(True)
        shifts = (
            button("Earlier", partial(self._shift, -1), "chip"),
            button("Later", partial(self._shift, 1), "chip"),
        )
        self._for_a_round = [
            *shifts,
            button("Take it out", self._take_out, "chip"),
            button("Try it", self._try),
        ]
        own = column(
            label("Title (the class may see it)", "reading"),
            self.title,
            self.rounds,
            row(*self._for_a_round[:-1], None, spacing=4),
            self.problem,
            row(self._for_a_round[-1], None, button("Done", done, "primary")),
            spacing=5,
            margin=12,
        )
        more = column(
            row(*self._tabs.values(), None, spacing=4), self.secrets, self._room, spacing=8, margin=12
        )
        self.setLayout(stretched(row(panel("paper", own), panel("paper", more), spacing=12), 3, 7))
        self.title.textEdited.connect(self._retitle)
        self.rounds.currentRowChanged.connect(lambda: self._show(self._tab))
        self.rounds.itemClicked.connect(lambda: self._show("notes" if self._tab == "lesson" else self._tab))
        self.turn_to(0)

    @property
    def _round(self) -> Round | None:
        return self._lesson.rounds[place] if (place := self.rounds.currentRow()) >= 0 else None

    def read_again(self) -> None:
        """One of its lists may have been corrected. Unsaved changes are not given up for that."""
        if not self._retry.isActive():
            with contextlib.suppress(FileProblem):
                self._lesson = lessons.read(self.file.path)
                self.file = lessons.Editing(self.file.path, self._lesson)
                self.turn_to(self.rounds.currentRow())

    def add_pictures(self, dropped: Sequence[sources.Source]) -> bool:
        self._show("notes")
        if isinstance(self.part, RoundNotes):
            self.part.adding.add_pictures(dropped)
        return isinstance(self.part, RoundNotes)

    def turn_to(self, place: int) -> None:
        with QSignalBlocker(self.rounds):
            self.rounds.clear()
            self.rounds.addItems([_line(*each) for each in enumerate(self._lesson.rounds, 1)])
            self.rounds.setCurrentRow(min(place, self.rounds.count() - 1))
        self._show(self._tab)

    def _show(self, tab: str) -> None:
        round = self._round
        self._tab = tab = "secret" if tab in _OF_A_ROUND and not round else tab
        for key, each in self._tabs.items():
            each.setChecked(key == tab)
        for each in (*self._for_a_round, self.secrets.change, *(self._tabs[key] for key in _OF_A_ROUND)):
            each.setEnabled(round is not None)
        empty(self._room)
        self.secrets.setHidden(tab != "secret")
        self.part = self.secrets
        if tab == "lesson":
            self.part = about = AboutTheLesson(self._lesson)
            about.changed.connect(lambda: self._keep(about.applied_to(self._lesson)))
        elif round and tab in _OF_A_ROUND:
            self.part = {"notes": self._examples, "words": self._words, "limits": self._limits}[tab](round)
        if self.part is not self.secrets:
            self._room.addWidget(self.part)

    def _examples(self, round: Round) -> QWidget:
        if not (sealing := round.sealing):
            return label(
                "The rule is drawn when the round begins, and the computer finds its examples.", "large"
            )
        cards = game_ui(CLASS_GAMES[round.game]).subject.cards
        part = FirstCard(sealing) if cards else RoundNotes(self._shell, sealing)

        def seal(sealing: RecordRule) -> None:
            self._change(lambda now: now.hiding(sealing))

        part.changed.connect(seal)
        return part

    def _words(self, round: Round) -> QWidget:
        part = AboutTheRound(round)
        part.changed.connect(lambda: self._change(part.applied_to))
        return part

    def _limits(self, round: Round) -> QWidget:
        def chosen(now: Round) -> Round:
            return replace(now, options={name: int(value) for name, value in options.chosen().items()})

        given = {name: value or None for name, value in round.options.items()}
        options = Options(game_ui(CLASS_GAMES[round.game]).options, given, partial(self._change, chosen))
        return panel("clear", column(*options.rows, None, spacing=6))

    def _change(self, change: Callable[[Round], Round]) -> None:
        rounds, place = list(self._lesson.rounds), self.rounds.currentRow()
        rounds[place] = change(rounds[place])
        self._keep(replace(self._lesson, rounds=tuple(rounds)))

    def _fresh(self, game: Family) -> Round:
        return Round(game, {name: int(on) for name, on in PRESET.items()})

    def _append(self, game: Family, source: Source) -> None:
        if len(self._lesson.rounds) >= limits.ROUNDS:
            self.problem.setText(f"A lesson can have {limits.ROUNDS} rounds.")
        else:
            self._tab = "notes"
            self._rearrange([*self._lesson.rounds, _given(self._fresh(game), source)], self.rounds.count())

    def _change_the_secret(self, game: Family, source: Source) -> None:
        if not (old := self._round):
            return
        new = _given(old if old.game == game else self._fresh(game), source)

        def change() -> None:
            self._tab = "notes"
            self._change(lambda _: new)
            self.turn_to(self.rounds.currentRow())

        if _written(old) - _written(new):
            text = "Some of this round’s examples or notes would go."
            self._shell.confirm("Change this round’s secret?", text, "Yes, change it", change)
        else:
            change()

    def _shift(self, by: int) -> None:
        rounds, place = list(self._lesson.rounds), self.rounds.currentRow()
        if 0 <= place + by < len(rounds):
            rounds.insert(place + by, rounds.pop(place))
            self._rearrange(rounds, place + by)

    def _take_out(self) -> None:
        rounds, place = list(self._lesson.rounds), self.rounds.currentRow()
        gone = rounds.pop(place)
        take_out = partial(self._rearrange, rounds, place)
        if _written(gone):
            self._shell.confirm(
                "Take this round out?", "Its examples and notes go too.", "Yes, it can go", take_out
            )
        else:
            take_out()

    def _rearrange(self, rounds: Sequence[Round], chosen: int) -> None:
        self._keep(replace(self._lesson, rounds=tuple(rounds)))
        self.turn_to(chosen)

    def _retitle(self, typed: str) -> None:
        self._keep(replace(self._lesson, title=tidy(typed) if spelling(typed) else "A lesson"))

    def _try(self) -> None:
        self._rehearse(self.file.path, self._lesson, self.rounds.currentRow())

    @property
    def unkept(self) -> str:
        """Why the latest changes are not on disk, after one more try. Empty if they are."""
        if self._retry.isActive():
            self._save()
        return self.problem.text() if self._retry.isActive() else ""

    def _keep(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._save()

    def _save(self) -> None:
        try:
            parted = self.file.keep(self._lesson)
        except FileProblem as problem:
            self.problem.setText(f"Your lesson is not saved. {problem}")
            self._retry.start()
        else:
            self._retry.stop()
            self._parted |= parted
            self.problem.setText(_PARTED if self._parted else "")
