"""Going between the puzzles that one person plays, and keeping their stars."""

from collections.abc import Callable
from random import Random
from typing import Any, cast, get_args

from PySide6.QtWidgets import QApplication

from jewel_table.bots import puzzles
from jewel_table.core.match import Match
from jewel_table.core.moves import Level
from jewel_table.core.puzzle import Tally
from jewel_table.core.text import spelling
from jewel_table.files import listing, progress, settings
from jewel_table.rules.puzzles import journey, pool
from jewel_table.rules.puzzles.prepared import Prepared
from jewel_table.ui.pages.solo import names
from jewel_table.ui.pages.solo.friends import FriendsPage
from jewel_table.ui.pages.solo.page import SoloPage
from jewel_table.ui.pages.solo.words import to_share
from jewel_table.ui.widgets.parts import Page
from jewel_table.ui.widgets.shell import Shell

_SEARCHED = 200
"""The newest autosaves, for a puzzle that was left unfinished. Older ones are still on the start screen."""


class Alone:
    """Shows the map, lays puzzles on the table, and hears how they came out."""

    def __init__(
        self,
        shell: Shell,
        random: Random,
        show: Callable[[Page], None],
        begin: Callable[[Match[Any, Any]], None],
        resume: Callable[[listing.Entry], None],
    ) -> None:
        self._shell, self._random = shell, random
        self._show, self._begin, self._resume = show, begin, resume

    def show_map(self, about: str = "") -> None:
        self._show(SoloPage(self._shell, self._random, about, self._play, self._show_friends))

    def _show_friends(self) -> None:
        self._show(FriendsPage(self._shell, self._play, self.show_map))

    def _play(self, prepared: Prepared) -> None:
        """One that was left unfinished is taken up again."""
        key, name = prepared.puzzle.key, names.current()
        if key.startswith(pool.FREE):
            settings.remember_drawn(prepared.rule.mark)
        elif entry := _unfinished(key, name):
            self._resume(entry)
            return
        self._begin(puzzles.begun(prepared, name))

    def go_on(self, name: str, tally: Tally, to_the_next: bool) -> None:
        """From a puzzle that is on the table, for the same person."""
        names.remember(name)
        kind, level, about = [*tally.puzzle.key.split(" "), "", ""][:3]
        following = journey.next_after(tally.puzzle.key, progress.load(name).results) if to_the_next else None
        if to_the_next and kind == pool.FREE and level in get_args(Level):
            following = pool.drawn(about, cast("Level", level), settings.load().drawn, self._random)
        # The end of a chapter is worth a look at the map.
        left = journey.chapter_of(tally.puzzle.key)
        if left and following not in left.puzzles:
            following = None
        self._play(following) if following else self.show_map()

    def record(self, name: str, tally: Tally) -> None:
        if tally.puzzle.key.startswith((journey.KIND, pool.DAILY)):
            progress.record(name, tally)

    def share(self, name: str, tally: Tally) -> None:
        """A second try, with the rule known, is nothing to boast of."""
        first = progress.load(name).results.get(tally.puzzle.key, tally)
        QApplication.clipboard().setText(to_share(tally.puzzle.title, first, tally.puzzle.par))


def _unfinished(key: str, name: str) -> listing.Entry | None:
    for entry in listing.labelled(listing.newest_first()[:_SEARCHED]):
        which, whose = entry.label.puzzle or ("", "")
        if which == key and spelling(whose) == spelling(name) and not entry.label.finished:
            return entry
    return None
