"""How the table looks and moves, as chosen in the View menu and remembered."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from jewel_table.files import settings
from jewel_table.ui.art.stationery import Stationery
from jewel_table.ui.art.theme import TEXT_SIZES, Look
from jewel_table.ui.pages.colours import Colours
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.table.motion import Motion
from jewel_table.ui.widgets.shell import Shell


class Appearance(QObject):
    """The text size, contrast, note colours and motion."""

    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell, remembered = shell, settings.load()
        size = min(max(remembered.text_size, TEXT_SIZES[0]), TEXT_SIZES[-1])
        self.look = Look(size, remembered.high_contrast, Stationery.named(remembered.stationery))
        Motion.reduced = remembered.reduced_motion
        shell.colour_buttons(self.look.stationery)

    @property
    def plain_look(self) -> Look:
        """Without the size and contrast that are meant for a class."""
        return Look(stationery=self.look.stationery)

    def commands(self, with_a_table: bool) -> Commands:
        commands: Commands = {"colours": self._choose_colours, "still": self._toggle_motion}
        if with_a_table:
            commands["contrast"] = partial(self._restyle, stark=not self.look.stark)
            for name, size in (("larger", self.look.text_size + 1), ("smaller", self.look.text_size - 1)):
                if size in TEXT_SIZES:
                    commands[name] = partial(self._restyle, text_size=size)
        return commands

    def ticked(self) -> list[str]:
        return [name for name, on in {"contrast": self.look.stark, "still": Motion.reduced}.items() if on]

    def _restyle(self, **changes: Any) -> None:
        self.look = look = replace(self.look, **changes)
        with settings.changing() as remembered:
            remembered.text_size, remembered.high_contrast = look.text_size, look.stark
            remembered.stationery = look.stationery.names
        self._shell.colour_buttons(look.stationery)
        self.changed.emit()

    def _choose_colours(self) -> None:
        body = Colours(self.look.stationery, lambda chosen: self._restyle(stationery=chosen))
        text = "Each of these four pairs is safe for colour blindness. Or choose your own below."
        self._shell.present_sheet("Note colours and patterns", text, body, ("Done", None))

    def _toggle_motion(self) -> None:
        with settings.changing() as remembered:
            remembered.reduced_motion = Motion.reduced = not Motion.reduced
