"""A class game in the window."""

from datetime import date
from typing import Any

from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.game import Game
from jewel_table.core.seats import Setup
from jewel_table.files import course
from jewel_table.files.layout import Layout
from jewel_table.games.classroom.state import ClassSetup, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.games.classroom import lesson, news, prompts
from jewel_table.ui.games.classroom.bars import TeamBar
from jewel_table.ui.games.classroom.bench import ticked
from jewel_table.ui.games.classroom.controls import ClassControls
from jewel_table.ui.games.classroom.page import ClassPage
from jewel_table.ui.games.classroom.pieces import plan_for
from jewel_table.ui.play.contract import Host
from jewel_table.ui.play.game import GameUi
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.play.table_page import TablePage
from jewel_table.ui.table.picture import Picture, Sight
from jewel_table.ui.widgets.actions import PLAY, Action
from jewel_table.ui.widgets.options import Option

PRESET = {"predictions": True, "minute_limit": 12, "play_limit": 30}
_ACTIONS = {
    "claim": Action("A team has a guess…", PLAY, "Ctrl+G", short="Guess…"),
    "skip": Action("Skip this team", PLAY, "Ctrl+K", short="Skip this team"),
    "class-hint": Action("Give a hint", PLAY, "Ctrl+I", short="Hint", apart=True),
    "example": Action("Give an example", PLAY, "Ctrl+E", short="Example"),
    "pose": Action("Give an example to predict", PLAY, "Ctrl+7", short="Example to predict"),
    "everyone": Action("Everyone sorts", PLAY, "Ctrl+6"),
    "sketch": Action("Draw it", PLAY, "Ctrl+J", short="Draw…"),
    "geoboard": Action("Make a shape on the pegs", PLAY, "Ctrl+4", short="Shape"),
    "photo": Action("Put a picture on a note…", PLAY, "Ctrl+5", short="Picture…"),
    "pick": Action("Pick a pupil", PLAY, "Ctrl+8", apart=True),
    "teams": Action("Teams and points…", PLAY, "Ctrl+T"),
    "briefing": Action("Show how to play", PLAY),
    "pause": Action("Pause or start the clock", PLAY, "Ctrl+P", short="Pause"),
    "remove": Action("Remove a typo or a rude entry…", PLAY, "Ctrl+D", short="Remove an entry…", apart=True),
    "end-round": Action("End the round", PLAY),
    "begin": Action("Begin"),
    "commit": Action("Next team"),
    "reveal": Action("Reveal"),
    "give-hint": Action("Give"),
    "call-out": Action("Show it"),
    "yes": Action("Yes", look="yes"),
    "no": Action("No", look="no"),
    "split": Action("We are split →"),
    "release": Action("Show the answer"),
    "unknown": Action("I don’t know"),
    "any-card": Action("Turn one up"),
    "refuted": Action("Not the rule"),
    "slips-in": Action("Take in every slip"),
    "play-on": Action("Play on"),
    "rehearsed": Action("Back to the lesson"),
    "next-part": Action("Next rule"),
    "sift": Action("Sift"),
    "concede": Action("It is the rule", look="yes"),
}
_OPTIONS = (
    Option("predictions", "The class predicts before each verdict"),
    Option("minute_limit", "Limit the minutes for a rule to", PRESET["minute_limit"], limits.MINUTES),
    Option("play_limit", "Limit the plays for a rule to", PRESET["play_limit"], 200),
    Option("open_hands", "Deal open hands (otherwise any card)"),
    Option("deep_rules", "Deep rules, which may look further back"),
)


class ClassUi(GameUi[ClassView]):
    """Notes or cards for teams, with a teacher at the keyboard."""

    controls, actions = ClassControls, _ACTIONS
    unused_actions = ("ask-hint", "puzzles", "recall", "hold", "ideas", "project")
    with_a_class = True
    heading = TeamBar
    task = staticmethod(prompts.task_of)
    news = staticmethod(news.news)
    seal_as_planned = staticmethod(lesson.seal_as_planned)
    next_part = staticmethod(lesson.next_part)

    def __init__(self, game: Game[Any, ClassView], usual: GameUi[Any]) -> None:
        """`usual` is the same game without a class."""
        super().__init__(game)
        self._usual, self.help_name, self.help_title = usual, "class", "With a class"
        self.options = [each for each in _OPTIONS if each.field in game.setup_type.__struct_fields__]

    def page(self, sitting: Sitting, host: Host) -> TablePage:
        return ClassPage(ClassControls(sitting, host), self.actions)

    def picture(self, view: ClassView, layout: Layout, sight: Sight) -> Picture:
        return plan_for(view, layout, sight).picture()

    def public_layout(self, view: ClassView, layout: Layout) -> Layout:
        letters = "".join(sorted(ticked(layout))) or (layout.typing[:1] and "0")
        return replace(
            super().public_layout(view, layout),
            briefing=layout.briefing,
            thinking=layout.thinking,
            answering=layout.answering,
            typing=letters if view.stage is Stage.SORTING else "",
        )

    def began(self, setup: ClassSetup) -> date | None:
        return date.fromisoformat(setup.date) if setup.date else None

    def rematch(self, setup: Setup) -> Setup:
        return replace(setup, **course.as_of_today())

    def secret_advice(self, setup: ClassSetup) -> str:
        return self._usual.secret_advice(setup)

    def owner(self, setup: ClassSetup) -> str:
        return setup.class_name

    def lesson_title(self, setup: ClassSetup) -> str:
        return setup.lesson.title if setup.lesson else ""
