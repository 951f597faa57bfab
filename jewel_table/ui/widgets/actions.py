"""The actions from which menus, buttons and shortcuts are made. Each game adds its own to these."""

from collections.abc import Callable, Collection, Mapping

from msgspec import Struct
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from jewel_table.ui.runtime.commands import Commands


class Action(Struct, frozen=True):
    """How something that can be done is shown. One with no menu is only ever a button."""

    label: str
    menu: str = ""
    keys: str = ""
    """Several are separated by semicolons."""
    look: str = "plain"
    short: str = ""
    """For its button, if the menu's label is too long."""
    tip: str = ""
    apart: bool = False
    ticks: bool = False
    standard: str = ""
    """The name of the system's own keys for it, which it has too."""


Actions = Mapping[str, Action]
_FILE, _EDIT, PLAY, _VIEW, _LOOK, _HELP = "file", "edit", "play", "view", "look", "help"
_MENUS = {_FILE: "&File", _EDIT: "&Edit", PLAY: "&Play", _VIEW: "&View", _LOOK: "Look around", _HELP: "&Help"}

ACTIONS = {
    "new": Action("New game…", _FILE, "Ctrl+N"),
    "open": Action("Open…", _FILE, "Ctrl+O"),
    "save": Action("Save", _FILE, "Ctrl+S", apart=True),
    "save-as": Action("Save As…", _FILE, "Ctrl+Shift+S"),
    "export": Action("Export or print a report…", _FILE, "Ctrl+Shift+E"),
    "kit": Action("Teacher’s kit", _FILE, apart=True),
    "add-to-desktop": Action("Open games by double click…", _FILE),
    "home": Action("Start screen", _FILE, "Ctrl+W", apart=True),
    "quit": Action("Quit", _FILE, "Ctrl+Q"),
    "undo": Action("Undo", _EDIT, "Ctrl+Z"),
    "redo": Action("Redo", _EDIT, "Ctrl+Shift+Z; Ctrl+Y"),
    "cut": Action("Cut", _EDIT, "Ctrl+X", apart=True),
    "copy": Action("Copy", _EDIT, "Ctrl+C"),
    "paste": Action("Paste", _EDIT, "Ctrl+V"),
    "ask-hint": Action("Ask for a hint", PLAY, short="Hint", apart=True),
    "coach": Action("What to try?", PLAY, "Ctrl+L"),
    "build-rule": Action("Build a rule from menus", PLAY, "Ctrl+U", short="Pick from menus"),
    "recall": Action("Recall my last guess", PLAY, "Ctrl+R", short="My last guess"),
    "appeal": Action(
        "That’s not what I meant", PLAY, "Ctrl+M", tip="Your guess was refused. Was it misunderstood?"
    ),
    "debrief": Action("Look back at the round", PLAY, short="Look back"),
    "puzzles": Action("Choose another puzzle", PLAY, short="The map"),
    "hold": Action("Pause the computer", PLAY, "Ctrl+P", short="Pause", ticks=True),
    "end-match": Action("End the match here", PLAY),
    "scores": Action("Scores and history", _VIEW, "Ctrl+B", short="Scores"),
    "words": Action("The table as text", _VIEW, "F4; Ctrl+Shift+T", ticks=True),
    "ideas": Action("The computer’s ideas", _VIEW, ticks=True),
    "zoom-in": Action("Zoom in", _VIEW, "Ctrl++; Ctrl+=", apart=True),
    "zoom-out": Action("Zoom out", _VIEW, "Ctrl+-"),
    "fit": Action("Fit the whole table", _VIEW, "Ctrl+0"),
    "pan-left": Action("Look left", _LOOK, "Alt+Left"),
    "pan-right": Action("Look right", _LOOK, "Alt+Right"),
    "pan-up": Action("Look up", _LOOK, "Alt+Up"),
    "pan-down": Action("Look down", _LOOK, "Alt+Down"),
    "earlier": Action("Earlier cards or guesses", _LOOK, "Ctrl+PgUp", apart=True),
    "later": Action("Later cards or guesses", _LOOK, "Ctrl+PgDown"),
    "project": Action(
        "Show the table on a projector",
        _VIEW,
        "F5; Ctrl+Shift+P",
        short="Projector",
        tip="Show the table, with no secrets, on a second display.",
        apart=True,
    ),
    "stop-projecting": Action("Close the projector’s window", _VIEW),
    "screens": Action("Screens…", _VIEW, "F6; Ctrl+Shift+D", short="Screens"),
    "shared": Action("The class can see this screen", _VIEW, ticks=True),
    "blank": Action("Blank the class’s screen", _VIEW, "F8; Ctrl+Shift+B", ticks=True),
    "contrast": Action("High contrast", _VIEW, "F7; Ctrl+Shift+H", apart=True, ticks=True),
    "larger": Action("Larger text", _VIEW, "Ctrl+]; Ctrl+Shift+L"),
    "smaller": Action("Smaller text", _VIEW, "Ctrl+[; Ctrl+Shift+M"),
    "colours": Action("Note colours and patterns…", _VIEW),
    "still": Action("Reduce motion", _VIEW, ticks=True),
    "full-screen": Action("Full screen", _VIEW, "F11; Ctrl+Shift+F", standard="FullScreen"),
    "help": Action("How to play", _HELP, "F1", standard="HelpContents"),
    "keys": Action("Keyboard shortcuts", _HELP, "Shift+F1"),
    "about": Action("About Jewel Table", _HELP),
    "hand-in": Action("Done"),
    "cancel": Action("Cancel"),
    "show-rule": Action("Open the envelope", look="primary"),
    "next-round": Action("Next rule"),
    "results": Action("See the results"),
    "next-puzzle": Action("Next puzzle"),
    "share": Action("Copy my result"),
    "go-on": Action("Go on"),
}


class Menus:
    """The menu bar. The open game's own actions stand at the top of Play."""

    def __init__(self, window: QMainWindow, run: Callable[[str], None]) -> None:
        self._run, self._menus = run, dict[str, QMenu]()
        self.actions: dict[str, QAction] = {}
        self._made: dict[tuple[str, Action], list[QAction]] = {}
        """They are used again, because PySide never lets go of one that a menu has had."""
        self._unused: Collection[str] = ()
        for name, spec in ACTIONS.items():
            if spec.menu and spec.menu not in self._menus:
                parent = self._menus[_VIEW] if spec.menu == _LOOK else window.menuBar()
                self._menus[spec.menu] = parent.addMenu(_MENUS[spec.menu])
            if spec.menu:
                self._add(name, spec)
        self.recent = QMenu("Open recent", window)
        self._menus[_FILE].insertMenu(self._menus[_FILE].actions()[2], self.recent)

    def _add(self, name: str, spec: Action) -> None:
        menu = self._menus[spec.menu]
        if (name, spec) not in self._made:
            line, action = [menu.addSeparator()] if spec.apart else [], menu.addAction(spec.label)
            usual = QKeySequence.keyBindings(QKeySequence.StandardKey[spec.standard]) if spec.standard else []
            action.setShortcuts([*dict.fromkeys([*QKeySequence.listFromString(spec.keys), *usual])])
            action.setAutoRepeat(False)
            action.setCheckable(spec.ticks)
            action.triggered.connect(lambda: self._run(name))
            self._made[name, spec] = [*line, action]
        menu.addActions(self._made[name, spec])
        self.actions[name] = self._made[name, spec][-1]

    def list_game(self, own: Actions, unused: Collection[str]) -> None:
        """Show a game's `own` actions, and hide any that it has no use for."""
        play, self._unused = self._menus[PLAY], unused
        self.actions = {name: action for name, action in self.actions.items() if action.parent() is not play}
        for action in play.actions():
            play.removeAction(action)
        for name, spec in {**own, **ACTIONS}.items():
            if spec.menu == PLAY:
                self._add(name, spec)

    def update(self, commands: Commands, ticked: Collection[str]) -> None:
        for name, action in self.actions.items():
            action.setVisible(name not in self._unused)
            action.setEnabled(name in commands)
            action.setChecked(name in ticked)
        self.recent.setEnabled("open" in commands)
