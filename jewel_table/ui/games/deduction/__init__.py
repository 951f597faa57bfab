"""Eleusis alone in the window."""

from typing import Any

from jewel_table.core.game import Game
from jewel_table.files.layout import Layout
from jewel_table.games.deduction.view import DeductionView
from jewel_table.ui.games.deduction.controls import DeductionControls
from jewel_table.ui.games.deduction.plan import DeductionPlan
from jewel_table.ui.play.game import GameUi
from jewel_table.ui.table.picture import Picture, Sight
from jewel_table.ui.widgets.actions import PLAY, Action

_ACTIONS = {
    "guess": Action("Guess the rule", PLAY, "G"),
    "next-suit": Action("Choose from the next suit", PLAY, "S"),
    "right": Action("Right", PLAY, "R", look="yes", short="Right (R)", apart=True),
    "wrong": Action("Wrong", PLAY, "W", look="no", short="Wrong (W)"),
    "give-up": Action("Give up", PLAY, apart=True),
    "play-card": Action("Try it"),
}


class DeductionUi(GameUi[DeductionView]):
    """The whole deck, and a line to try it on."""

    controls, actions = DeductionControls, _ACTIONS
    unused_actions = ("hold", "ideas", "end-match")

    def __init__(self, game: Game[Any, DeductionView]) -> None:
        super().__init__(game)
        self.help_name, self.help_title = "alone", "Alone"

    def picture(self, view: DeductionView, layout: Layout, sight: Sight) -> Picture:
        return DeductionPlan(view, sight).picture()

    def secret_advice(self, setup: Any) -> str:
        """Only the computer makes the rule."""
        return ""
