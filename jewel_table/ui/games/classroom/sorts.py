"""Everyone sorts, at the keyboard and the board: putting items up, taking answers, and revealing."""

import re
from functools import partial
from random import Random

from PySide6.QtCore import QElapsedTimer

from jewel_table.bots.classroom import list_judge, quiz
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Face
from jewel_table.core.text import tidy
from jewel_table.files.layout import THINKING_SECONDS
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, LETTERS, MOST_TO_SORT, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.games.classroom.bench import answering, ticked
from jewel_table.ui.games.classroom.typing_in import Purpose, Typing, item_typed
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.runtime.commands import Commands

_DOUBLE_TAP_MS = 1500


class Sorts:
    """A team's answer is the letters in the box, whether they were typed or tapped."""

    def __init__(self, controls: Controls[ClassView], typing: Typing) -> None:
        self._controls, self._typing, self._sitting = controls, typing, controls.sitting
        self._since = QElapsedTimer()
        """The last answer. A second tap on its heels must not answer for the next team."""

    @property
    def team(self) -> int | None:
        return answering(self._controls.public, self._sitting.layout)

    def commands(self) -> Commands:
        view = self._controls.public
        if self._typing.purpose is Purpose.SORT:
            return {"hand-in": self._put_up_what_is_typed}
        if self._typing.purpose:
            return {}
        if view.stage is Stage.CALLING:
            return {"everyone": partial(self._choose, MOST_TO_SORT), "pose": partial(self._choose, 1)}
        reveal = partial(self._controls.submit, moves.Release(None), made=self._next_team)
        if view.stage is not Stage.SORTING:
            return {"reveal": reveal} if view.stage is Stage.UNVEILING else {}
        steps = {"yes": partial(self._step, -1), "no": partial(self._step, 1)}
        return {"reveal": reveal, **steps, **({"commit": self.commit} if self.team else {})}

    def _choose(self, most: int) -> None:
        own, random = self._sitting.match.view(JUDGE), Random(self._sitting.random.random())
        secret = self._sitting.bots.secret_of(own)
        if most == 1 and (held := list_judge.held_back(own)):
            self._put_up(most, [held[0].face])
            return
        self._controls.host.reassure("The computer is choosing…")
        self._sitting.pondering.run(lambda _: quiz.chosen(own, secret, random), partial(self._chosen, most))
        self._sitting.pondering.finish(if_quick=True)

    def _chosen(self, most: int, items: list[Face]) -> None:
        if not items:
            self._typing.begin(Purpose.SORT if most > 1 else Purpose.EXAMPLE)
            self._controls.host.reassure("The computer has none to give, so type your own.")
            self._controls.host.shell.page.refresh()
        elif not self._typing.purpose:
            self._put_up(most, items)

    def _put_up(self, most: int, items: list[Face]) -> None:
        number = self._controls.public.next_number
        move = moves.PutUp(None, number, tuple(items)) if most > 1 else moves.Pose(None, number, items[0])
        self._controls.submit(move, made=self._begin)

    def _put_up_what_is_typed(self) -> None:
        view, text = self._controls.public, self._typing.text
        # A comma within "2,4,6" parts nothing, and nor does any once there is a semicolon.
        texts = [
            tidy(each) for each in re.split(";" if ";" in text else r",(?!\d)|(?<!\d),", text) if each.strip()
        ]
        if not 0 < len(texts) <= MOST_TO_SORT:
            raise IllegalMove(f"Type from 1 to {MOST_TO_SORT} of them, with commas between.")
        self._put_up(MOST_TO_SORT, [item_typed(view, each) for each in texts])

    def _begin(self) -> None:
        self._typing.cancel()
        self._next_team()
        self._sitting.layout.thinking = THINKING_SECONDS

    def _next_team(self) -> None:
        self._typing.clear()
        self._sitting.layout.answering = JUDGE

    def turn_to(self, team: int) -> None:
        """What it has answered already comes back into the box."""
        quiz = self._controls.public.quiz
        answers = quiz.answers[team] if quiz else ()
        self._sitting.layout.answering = team
        letters = "".join(letter for letter, fits in zip(LETTERS, answers, strict=False) if fits)
        self._typing.set_text(letters or ("0" if answers else ""))

    def _step(self, by: int) -> None:
        teams = self._controls.public.setup.teams
        self.turn_to(teams[(teams.index(self.team) + by) % len(teams)] if self.team else teams[min(by, 0)])

    def toggle(self, place: int) -> None:
        letters = ticked(self._sitting.layout) ^ {LETTERS[place]}
        self._typing.set_text("".join(sorted(letters)) or "0")

    def commit(self, tapped: bool = False) -> None:
        """At the board, tapping nothing says that none of them fits."""
        view, team, typed = self._controls.public, self.team, re.sub(r"[\s,]", "", self._typing.text).upper()
        if not (view.quiz and team):
            return
        if tapped and not typed and self._since.isValid() and not self._since.hasExpired(_DOUBLE_TAP_MS):
            return
        self._since.start()
        letters = LETTERS[: len(view.quiz.items)]
        if not (typed or tapped) or set(typed) - {*letters, "0"}:
            raise IllegalMove(f"Type their letters, from A to {letters[-1]}, or 0 for none.")
        answers = tuple(letter in typed for letter in letters)
        self._controls.submit(moves.Commit(team, answers), made=self._next_team)
