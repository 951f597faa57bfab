"""The Screens sheet: who sees what, where the class's window goes, and how it looks."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QPushButton

from jewel_table.ui.projector.audience import Audience
from jewel_table.ui.projector.monitors import apart_from, has_positions
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.parts import button, column, label, panel, row, stretched
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.window.appearance import Appearance


def show_screens(shell: Shell, audience: Audience, appearance: Appearance) -> None:
    def chip(text: str, command: Command | None, on: bool = False) -> QPushButton:
        def run() -> None:
            if command:
                command()
            # Unless it has led to a question, the sheet is drawn again as things now stand.
            if shell.sheet and shell.sheet.body is body:
                show_screens(shell, audience, appearance)

        made = button(text, run, "chip")
        made.setCheckable(on)
        made.setChecked(on)
        made.setEnabled(command is not None)
        return made

    def line(text: str, *chips: QPushButton) -> QLayout:
        return stretched(row(label(text), *chips, spacing=6), 1)

    free, commands, projector = apart_from(shell), shell.commands(), audience.projector
    filled = audience.place if projector and projector.isFullScreen() else None
    displays = []
    for number, screen in enumerate(QGuiApplication.screens(), 1):
        name, size = screen.name(), screen.size()
        text = f"Display {number if has_positions() else name}, {size.width()} × {size.height()}"
        if name in free:
            here = chip("The class’s window here", partial(audience.open_projector, name), name == filled)
            displays.append(line(text, here))
        else:
            why_not = "this one" if screen is shell.screen() else "it shows this window too"
            displays.append(line(f"{text}: {why_not}"))
    seen = line(
        "Can the class see this screen?",
        chip("Yes", partial(audience.answer, True), audience.shared),
        chip("No", partial(audience.answer, False), not audience.shared),
    )
    placing = []
    if has_positions():
        placing = [
            chip("Identify", audience.monitors.identify),
            chip("Swap", audience.swap if free else None),
        ]
    windows = (
        *placing,
        chip("A window to share", partial(audience.open_projector, None), bool(projector) and not filled),
        chip("Close the class’s window", commands.get("stop-projecting")),
    )
    look = line(
        f"Text size: {appearance.look.zoom:.0%}",
        chip("Smaller", commands.get("smaller")),
        chip("Larger", commands.get("larger")),
        chip("High contrast", commands["contrast"], appearance.look.stark),
        chip("Full screen", commands["full-screen"], shell.isFullScreen()),
    )
    body = panel("clear", column(seen, *displays, row(*windows, None, spacing=6), look))
    keys = "B or a full stop blanks the class’s screen. Page Down goes on."
    shell.present_sheet("Screens", keys, body, ("Done", None))
