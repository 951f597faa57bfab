"""The ways into a game, and the other pages that the start screen leads to. Launch does not wait for them."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Protocol, get_args

from jewel_table.core.match import Match
from jewel_table.core.moves import ANYTHING, Level, RecordRule
from jewel_table.files import bests, course, listing, saves, settings
from jewel_table.files.layout import Layout
from jewel_table.files.lessons import Lesson
from jewel_table.games import GAMES
from jewel_table.rules.jewels import domains
from jewel_table.rules.puzzles.prepared import CARDS
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.pages.class_setup import ClassSetupPage
from jewel_table.ui.pages.help import HelpPage
from jewel_table.ui.pages.kit.page import KitPage
from jewel_table.ui.pages.setup import Seated, SetupPage, watched
from jewel_table.ui.paper import output
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.projector.audience import Audience
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.widgets.parts import Page, choice_of, list_of
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.window.alone import Alone
from jewel_table.ui.window.appearance import Appearance
from jewel_table.ui.window.filing import Filing, suggested_name
from jewel_table.ui.window.open_game import OpenGame


class Holder(Protocol):
    """The window, as the holder of at most one open game."""

    game: OpenGame | None
    audience: Audience
    appearance: Appearance

    def hold(self, game: OpenGame | None) -> None: ...
    def leave(self, then: Command) -> None: ...
    def show_start(self) -> None: ...


class Ways:
    """Sets games up, opens them, and shows the kit and Help."""

    def __init__(self, shell: Shell, holder: Holder, random: Random) -> None:
        self._shell, self._holder, self._random = shell, holder, random
        self.filing = Filing(
            shell, lambda: holder.game, self._open, lambda file: holder.leave(partial(self.kit, file))
        )
        self._alone = Alone(shell, random, self._show, self._begin, self.filing.resume)

    def go(self, way: str, family: str) -> None:
        """By one of the ways in that a game's listing offers."""
        ways = {
            "friends": self._set_up,
            "alone": self._play_alone,
            "class": self._set_up_class,
            "watch": self._watch,
            "learn": self._learn,
        }
        ways[way](family)

    def kit(self, lesson: Path | None = None) -> KitPage:
        def teach(lesson: Lesson) -> None:
            if self._knows(each.announced for each in lesson.rounds):
                self._holder.leave(partial(self._set_up_class, lesson))

        self._holder.show_start()
        self._shell.show_page(
            page := KitPage(
                self._shell, teach, self._rehearse, self.filing.resume, partial(self._shell.run, "home")
            )
        )
        if lesson:
            page.shelf.take_in(lesson)
        return page

    def _rehearse(self, path: Path, lesson: Lesson, place: int) -> None:
        holder = self._holder

        def go_back() -> None:
            self.kit().edit(path, lesson, place, alone=not holder.audience.shared)

        def begin() -> None:
            save = saves.Save(course.rehearsal(lesson, place))
            game = OpenGame(
                self._shell, holder.audience, holder.appearance, Sitting(save, self._random, rehearsal=True)
            )
            game.rehearsed.connect(go_back)
            holder.audience.rehearsal_opened(game.make_projector)
            holder.hold(game)
            game.show(same_class=True)
            holder.audience.answer(False)

        if self._knows([lesson.rounds[place].announced]):
            holder.leave(begin)

    def help_page(self, close: Command, keys: bool) -> Page:
        game = self._holder.game
        return HelpPage(game.ui if game else None, self._holder.appearance.plain_look, close, keys)

    def file_commands(self, game: OpenGame) -> Commands:
        sitting = game.sitting
        return {
            "save": partial(self.filing.save, sitting),
            "save-as": partial(self.filing.choose_and_save, sitting),
            "export": lambda: output.offer_exports(self._shell, sitting, suggested_name(sitting.match)),
        }

    def _show(self, page: Page) -> None:
        self._holder.hold(None)
        self._holder.audience.game_closed()
        self._shell.show_page(page)
        self._shell.setWindowTitle("Jewel Table")

    def _set_up(self, key: str, seated: Seated | None = None) -> None:
        self._show(SetupPage(key, self._begin, self._holder.show_start, self._set_up, seated))

    def _set_up_class(self, what: str | Lesson) -> None:
        shell = self._shell

        def begin(match: Match[Any, Any], shared: bool) -> None:
            self._begin(match)
            shell.dismiss()
            self._holder.audience.answer(shared)
            teams = [f"{seat.name}: {', '.join(seat.members)}" for seat in match.setup.seats if seat.members]
            trouble = settings.trouble()
            if len(teams) > 1 and not shell.sheet:
                listed = list_of("The teams", teams)
                listed.setProperty("role", "projected")
                listed.setProperty("fills", True)
                shell.present_sheet("The teams", trouble, listed, ("OK", None))
            elif trouble and not shell.sheet:
                shell.tell("The class is not saved yet", trouble)

        back = self._holder.show_start if isinstance(what, str) else self.kit
        self._show(ClassSetupPage(shell, what, begin, back))

    def _play_alone(self, key: str) -> None:
        self._alone.show_map(CARDS if game_ui(GAMES[key]).subject.cards else "")

    def _watch(self, key: str) -> None:
        topics = {name: f"About {domains.topic(name)}" for name in game_ui(GAMES[key]).subject.domains}
        topic = (
            choice_of("What the rule is about", {ANYTHING: "About anything", **topics}) if topics else None
        )

        def begin(level: Level) -> None:
            self._begin(watched(key, level, **({"topic": topic.currentData()} if topic else {})))

        text = (
            "The computer looks for a rule that it has not been told, and shows its ideas. How hard a rule?"
        )
        levels = ((level.capitalize(), partial(begin, level)) for level in get_args(Level))
        self._shell.ask("Watch the computer", text, ("Cancel", None), *levels, harmless=None, body=topic)

    def _learn(self, key: str) -> None:
        self._open(saves.Save(game_ui(GAMES[key]).first_game(), Layout(guided=True)), None, None)

    def _begin(self, match: Match[Any, Any], same_class: bool = False) -> None:
        # The next round of a lesson holds all the rounds before it, so it takes over their files.
        last = self._holder.game.sitting if same_class and self._holder.game else None
        self._open(
            saves.Save(match), last.named if last else None, last.autosave if last else None, same_class
        )

    def _knows(self, announced: Iterable[str]) -> bool:
        """Whether all those domains can be played. If not, it says so."""
        if unknown := next((name for name in announced if not domains.knows(name)), None):
            text = f"It is about {unknown}, which this Jewel Table does not know."
            self._shell.tell("This cannot be played here", text)
        return not unknown

    def _open(
        self, save: saves.Save, named: listing.Named | None, autosave: Path | None, same_class: bool = False
    ) -> None:
        holder, match, ui = self._holder, save.match, game_ui(save.match.game)

        def open_it() -> None:
            holder.hold(None)
            sitting = Sitting(save, self._random, named, autosave)
            game = OpenGame(self._shell, holder.audience, holder.appearance, sitting)
            game.round_ended.connect(bests.record)
            game.followed.connect(self._begin)
            game.puzzle_ended.connect(self._alone.record)
            game.puzzle_shared.connect(self._alone.share)
            game.puzzle_left.connect(lambda *how: holder.leave(partial(self._alone.go_on, *how)))
            set_up = self._set_up_class if ui.with_a_class else self._set_up
            game.set_up_again.connect(partial(set_up, match.game.known_as))
            holder.audience.game_opened(game.make_projector, ui.with_a_class, same_class)
            holder.hold(game)
            game.show(same_class)

        if not self._knows(move.domain for move in match.moves if isinstance(move, RecordRule)):
            return
        if ui.with_a_class and match.view().rule:
            # Another class may be about to play the same rule.
            text = f"{ui.owner(match.setup)} has finished this round, so its rule is on the table."
            show = ("Open it", partial(holder.leave, open_it))
            self._shell.ask("Show it?", text, ("Not now", None), show, harmless=False)
        else:
            holder.leave(open_it)
