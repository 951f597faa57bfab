"""The page for playing alone."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from random import Random
from typing import get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from jewel_table.core.moves import Level
from jewel_table.core.puzzle import MOST_STARS
from jewel_table.core.text import shortened
from jewel_table.files import bests, progress, settings
from jewel_table.games import FAMILIES
from jewel_table.rules.puzzles import journey, pool
from jewel_table.rules.puzzles.journey import Chapter
from jewel_table.rules.puzzles.prepared import Prepared, topics
from jewel_table.ui.art.caravan import Dawn, Day
from jewel_table.ui.pages.solo import names
from jewel_table.ui.pages.solo.map import Map, described
from jewel_table.ui.pages.solo.words import how_it_went, to_share
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.widgets.frame import framed
from jewel_table.ui.widgets.painted_button import PaintedButton
from jewel_table.ui.widgets.parts import (
    Page,
    Painted,
    button,
    choice_of,
    column,
    empty,
    label,
    list_of,
    panel,
    row,
    stretched,
)
from jewel_table.ui.widgets.sheet import Choice
from jewel_table.ui.widgets.shell import Shell

_DAYS_BACK = 365
_AGAIN = "You have seen this rule before, so this game is just for fun."


class SoloPage(Page):
    """The map of the journey, beside today's puzzle, free play, and puzzles between friends."""

    def __init__(
        self, shell: Shell, random: Random, about: str, play: Callable[[Prepared], None], friends: Command
    ) -> None:
        """It opens at a puzzle `about` that topic, if one is given."""
        super().__init__()
        self._shell, self._random, self._about, self._play = shell, random, about, play
        self._stars, self.prompt = label(role="heading", wrap=False), label(role="large")
        self._name = button("", lambda: names.ask(shell, self._read))
        self._go = button("", lambda: self._choose(self._next or self._chapter.puzzles[0]), "primary")
        self._holder, self._week = column(), row(spacing=0)
        self._topic = label()
        today = column(
            Painted(Dawn),
            button("Today’s puzzle", lambda: self._choose(pool.of_the_day(date.today()))),
            self._topic,
            self._week,
            button("Earlier days…", self._ask_which_day, "chip"),
            spacing=6,
            margin=10,
        )
        others = column(
            button("Free play", self._ask_what_about),
            label("Pick any topic and any level.", "small", centred=True),
            button("Puzzles with a friend", friends),
            label("Type their code, or make one.", "small", centred=True),
            spacing=4,
            margin=10,
        )
        side = stretched(column(panel("paper", stretched(today, 3, 0, 0, 2)), panel("paper", others)), 1, 0)
        foot = [self.prompt, button("Start screen", partial(shell.run, "home")), self._go]
        body = stretched(row(self._holder, side, spacing=14), 16, 5)
        self.setLayout(framed("Play alone", [None, self._stars, self._name], body, foot))
        self._read()

    def _read(self) -> None:
        """Afresh, since the name may have changed, or another window may have played."""
        self._progress = progress.load(name := names.current())
        every, results = journey.puzzles(), self._progress.results
        earned = sum(self._progress.stars(each.puzzle.key) or 0 for each in every)
        self._stars.setText(f"{earned} of {MOST_STARS * len(every)} stars")
        self._name.setText(
            "Who is playing?" if name == progress.NO_NAME else shortened(name).replace("&", "&&")
        )
        self._name.setAccessibleName(f"Who is playing? It is {name}.")
        last = next((key for key in reversed(results) if key.startswith(journey.KIND)), "")
        on_topic = (each for each in every if each.about == self._about and each.puzzle.key not in results)
        waiting = next(on_topic, None) or journey.next_after(last, results) or every[0]
        self._show_the_week()
        self._turn_to(next(each for each in journey.chapters() if waiting in each.puzzles), waiting)
        left = journey.chapter_of(last)
        if (
            left
            and left is not self._chapter
            and all(each.puzzle.key in results for each in left.puzzles)
            and not self._progress.trouble
        ):
            self.prompt.setText(
                f"Well done! You have finished {left.title}. Next comes {self._chapter.title}."
            )

    def _turn_to(self, chapter: Chapter, waiting: Prepared | None = None) -> None:
        left = [each for each in chapter.puzzles if each.puzzle.key not in self._progress.results]
        self._chapter, self._next = chapter, waiting if waiting in left else next(iter(left), None)
        empty(self._holder)
        self.map = Map(self._progress, chapter, self._next, self._turn_to, self._choose)
        self._holder.addWidget(self.map)
        number = chapter.puzzles.index(self._next or chapter.puzzles[0]) + 1
        waits = f"Your camel is waiting at puzzle {number}. You can choose any stone, or any chapter."
        done = "You have finished this chapter. Choose another, or a stone to see its rule."
        self.prompt.setText(self._progress.trouble or (waits if self._next else done))
        self._go.setText(f"Play puzzle {number}")
        self._go.setVisible(self._next is not None)
        previous: QWidget = self._go
        for each in (*self.map.stones, *self.map.oases):
            self.setTabOrder(previous, previous := each)
        self.take_focus()

    def take_focus(self) -> None:
        first: QPushButton = self._go if self._next else self.map.stones[0]
        first.setFocus()

    def _show_the_week(self) -> None:
        today = date.today()
        empty(self._week)
        for day in (today - timedelta(back) for back in reversed(range(len(pool.WEEKDAYS)))):
            puzzle, initial = pool.of_the_day(day), pool.WEEKDAYS[day.weekday()][0]
            art = partial(
                Day, initial=initial, stars=self._progress.stars(puzzle.puzzle.key), today=day == today
            )
            one = PaintedButton(art, described(puzzle, self._progress), partial(self._choose, puzzle))
            one.setToolTip(puzzle.puzzle.title)
            one.setMinimumHeight(40)
            self._week.addWidget(one)
        result = self._progress.results.get(pool.day_key(today))
        about = f"It is about {topics()[pool.of_the_day(today).about]}."
        self._topic.setText(how_it_went(result) if result else about)

    def commands(self) -> Commands:
        return {"words": self._list_the_journey}

    def _choose(self, puzzle: Prepared) -> None:
        if not (result := self._progress.results.get(puzzle.puzzle.key)):
            self._play(puzzle)
            return
        known = puzzle._replace(puzzle=replace(puzzle.puzzle, tip=_AGAIN)) if result.stars else puzzle
        lines = to_share(puzzle.puzzle.title, result, result.par)
        copy: Choice = ("Copy my result", partial(QApplication.clipboard().setText, lines))
        again = "Play it again for fun" if result.stars else "Play it again for one star"
        text = f"The rule is “{puzzle.rule.wording}”.\n\n{how_it_went(result)}"
        self._shell.ask(
            puzzle.puzzle.title,
            text,
            ("Close", None),
            copy,
            (again, partial(self._play, known)),
            harmless=None,
        )

    def _pick_from(self, title: str, text: str, puzzles: list[Prepared]) -> None:
        lines = list_of(title, [described(each, self._progress) for each in puzzles])
        play: Choice = ("Play it", lambda: self._choose(puzzles[lines.currentRow()]))
        self._shell.present_sheet(title, text, lines, ("Cancel", None), play)

    def _list_the_journey(self) -> None:
        self._pick_from("The journey", "Choose any puzzle.", journey.puzzles())

    def _ask_which_day(self) -> None:
        days = [pool.of_the_day(date.today() - timedelta(back)) for back in range(1, _DAYS_BACK + 1)]
        self._pick_from("Earlier days", "Monday’s puzzle is the easiest, and Sunday’s is the hardest.", days)

    def _ask_what_about(self) -> None:
        offered = {"": "About anything"} | {name: f"About {words}" for name, words in topics().items()}
        topic = choice_of("What the rule is about", offered, self._about)

        def begin(level: Level) -> None:
            self._play(pool.drawn(topic.currentData(), level, settings.load().drawn, self._random))

        paragraphs = ["What should the rule be about, and how hard should it be?"]
        for key, game in FAMILIES.items():
            if records := [
                f"{level} {best}" for level in get_args(Level) if (best := bests.best(key, level))
            ]:
                paragraphs.append(
                    f"Your bests against the computer at {game.title} are {', '.join(records)}."
                )
        levels = ((level.capitalize(), partial(begin, level)) for level in get_args(Level))
        self._shell.ask(
            "Free play", "\n\n".join(paragraphs), ("Cancel", None), *levels, harmless=None, body=topic
        )
