"""Drawings, figures and photos in a class game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Face, Pegged, Photo
from jewel_table.core.moves import ANYTHING
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.play.notes import takes_figures
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.widgets.captions import ask_for_captions
from jewel_table.ui.widgets.geoboard import Pegging
from jewel_table.ui.widgets.photos import PhotoReader
from jewel_table.ui.widgets.sketch import ask_for_a_drawing
from jewel_table.ui.widgets.sources import Source

Uses = Mapping[str, Callable[[Face], object]]
"""What can be done with a new note just now, by the words on its button."""


class Picturing:
    """Puts a picture where the teacher could have typed something."""

    def __init__(self, controls: Controls[ClassView], uses: Callable[[], Uses]) -> None:
        self._controls, self._uses, self._shell = controls, uses, controls.host.shell
        self.reader = PhotoReader(self._shell, controls.sitting)

    @property
    def _taken(self) -> list[Face]:
        return [entry.item for entry in self._controls.public.entries]

    def commands(self) -> Commands:
        view, uses, choose = self._controls.public, self._uses(), partial(self.reader.choose, self.take)
        if not uses:
            return {}
        commands: Commands = {"photo": choose}
        instead = {"Use a picture instead…": commands["photo"]}
        if takes_figures(view.domain):
            commands["geoboard"] = self.bring_out_the_geoboard
            instead["Make a shape on pegs instead"] = partial(self._shell.run, "geoboard")
        # The computer cannot see a drawing, but it can go by a photo's caption.
        if not view.computer_judges or view.domain == ANYTHING:
            commands["sketch"] = partial(
                ask_for_a_drawing, self._shell, "Draw it", self._taken, uses, instead=instead
            )
        return commands

    def bring_out_the_geoboard(self) -> None:
        layout = self._controls.sitting.layout
        layout.figure = layout.figure or ""

    def pegging(self, rect: QRectF) -> Pegging | None:
        figure, uses = self._controls.sitting.layout.figure, self._uses()
        return Pegging(rect, figure, tuple(uses)) if uses and figure is not None else None

    def use_figure(self, use: str) -> None:
        figure, command = self._controls.sitting.layout.figure, self._uses().get(use)
        if figure and command:
            command(Pegged(figure))

    def take(self, sources: Sequence[Source]) -> None:
        self._check()
        self.reader.read(self._caption, sources)

    def _check(self) -> None:
        if not self._uses():
            raise IllegalMove("A picture can go on a note when it is time to call something out.")

    def _caption(self, photos: list[Photo], _: str) -> None:
        if not (uses := self._uses()):
            self._controls.host.refuse("Play went on, so the picture was not added.")
            return
        # A file may be named after the rule.
        photo = Photo("", photos[0].picture) if self._controls.host.shared else photos[0]
        singly = {name: partial(_first, use) for name, use in uses.items()}
        ask_for_captions(self._shell, [photo], self._taken, singly)


def _first(use: Callable[[Face], object], photos: Sequence[Photo]) -> None:
    use(photos[0])
