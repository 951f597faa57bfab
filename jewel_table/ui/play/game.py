"""A game as the window knows it. Each game has a kind of GameUi, which games/registry.py lists."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from datetime import date
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from jewel_table.bots.registry import BOTS
from jewel_table.core import limits
from jewel_table.core.game import Game, View
from jewel_table.core.match import Match
from jewel_table.core.seats import Setup
from jewel_table.files.layout import Layout
from jewel_table.ui.play.bars import Heading, TopBar
from jewel_table.ui.play.contract import Host
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.play.play_page import PlayPage
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.play.table_page import TablePage
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.table.picture import Picture, Sight
from jewel_table.ui.widgets.actions import Actions
from jewel_table.ui.widgets.options import Option

_V = TypeVar("_V", bound=View)


class GameUi(ABC, Generic[_V]):
    """All that the window, its pages and the projector ask of one game. It holds nothing of any match."""

    controls: type[Controls[_V]]
    actions: Actions = MappingProxyType({})
    """Its own, besides those that every game has."""
    unused_actions: Collection[str] = ()
    options: Sequence[Option] = ()
    """Its house rules."""
    usual_seats, most_seats = 2, limits.SEATS
    a_round_each = False
    """Whether a match usually has as many rounds as seats."""
    rounds_note = ""
    gist = ""
    """What tells it from the other forms of the same game."""
    with_a_class = False
    """A teacher runs it, so the class may be looking from the start."""
    record_headings = ("Object", "jewel or sand")
    """On a record sheet: what is tried, and the verdicts that it can get."""
    has_a_board = False

    def __init__(self, game: Game[Any, _V]) -> None:
        self.game, self.subject = game, BOTS[game.key].subject
        self.help_name, self.help_title = game.key, game.title
        """The name of its files in resources/help and resources/examples, and its tab in Help."""

    @abstractmethod
    def picture(self, view: _V, layout: Layout, sight: Sight) -> Picture:
        """The table as anybody may see it, from a public view and layout."""

    @abstractmethod
    def secret_advice(self, setup: Any) -> str:
        """For somebody who is about to write a rule."""

    def public_layout(self, view: _V, layout: Layout) -> Layout:
        """Built up from what anybody may see, so it has no half-written note and no hidden hand."""
        spots = {zone: dict(spots) for zone, spots in layout.spots.items()}
        figure = layout.figure if self.with_a_class else None
        return Layout(spots, figure=figure, seconds=layout.seconds, paused=layout.paused, suit=layout.suit)

    def page(self, sitting: Sitting, host: Host) -> TablePage:
        return PlayPage(self.controls(sitting, host), self.actions)

    def heading(self) -> Heading:
        """For the class's window."""
        return TopBar(self.game.title, not self.controls.seats_on_the_table)

    def task(self, view: _V) -> str:
        return view.turn.task

    def news(self, match: Match[Any, _V], view: _V) -> str:
        return view.news

    def played_out(self, view: _V) -> bool:
        """Whether a round that is over came to its proper end."""
        return bool(view.finders)

    def first_game(self) -> Match[Any, _V]:
        """For a game whose listing offers a guide."""
        raise NotImplementedError

    def box_only(self, setup: Any) -> bool:
        """Whether secrets must come from the box."""
        return False

    def owner(self, setup: Any) -> str:
        """The name of the class whose match it is, if any."""
        return ""

    def began(self, setup: Any) -> date | None:
        return None

    def rematch(self, setup: Setup) -> Setup:
        return setup

    def lesson_title(self, setup: Any) -> str:
        return ""

    def seal_as_planned(self, sitting: Sitting) -> bool:
        """Seal the round's secret if a lesson says what it is. Otherwise somebody has to choose."""
        return False

    def next_part(self, sitting: Sitting, host: Host) -> Command | None:
        """The way on to the match that follows this one, if a lesson has more."""
        return None
