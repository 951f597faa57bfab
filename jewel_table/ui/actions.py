"""The one table of actions, from which menus, buttons and shortcuts are made."""

from collections.abc import Callable, Collection
from functools import partial

from msgspec import Struct
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from jewel_table.ui.commands import Commands


class Action(Struct, frozen=True):
    label: str
    menu: str = ""
    keys: str = ""
    """Several are separated by semicolons."""
    topic: str = ""
    """A family of games, or the tag of a move that only some of them have."""
    look: str = "plain"
    short: str = ""
    """For its button, if the menu's label is too long."""
    tip: str = ""
    apart: bool = False
    ticks: bool = False


_NOT_CLASS = "any but a class game"
_FILE, _EDIT, _PLAY, _VIEW, _HELP = "&File", "&Edit", "&Play", "&View", "&Help"
_LOOK = "Look around"
"""Within the View menu."""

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
    "peel-jewel": Action("Peel a jewel note", _PLAY, "Ctrl+1", "jewels", short="Write a jewel"),
    "peel-sand": Action("Peel a sand note", _PLAY, "Ctrl+2", "jewels", short="Write sand"),
    "peel-test": Action("Peel a test note", _PLAY, "Ctrl+3", "jewels"),
    "draw": Action("Draw on the note", _PLAY, "Ctrl+D", "jewels", short="Draw"),
    "sift": Action("Sift", _PLAY, "Ctrl+F", "jewels", apart=True),
    "tidy": Action("Tidy the notes", _PLAY, "Ctrl+T", "jewels", short="Tidy"),
    "send-back": Action(
        "Send the sieve back for a note",
        _PLAY,
        "Ctrl+K",
        "jewels",
        short="Send it back",
        tip="The sieve gets a note wrong that is on the table already.",
        apart=True,
    ),
    "no-other-kind": Action(
        "I can’t think of the other kind",
        _PLAY,
        "",
        "jewels",
        tip="One note is all that you have against this sieve.",
    ),
    "concede": Action("That is my rule", _PLAY, "", "jewels", "yes"),
    "correct": Action("Correct the chosen note", _PLAY, "Ctrl+E", "jewels", short="Correct", apart=True),
    "withdraw": Action("Withdraw the chosen note", _PLAY, "Del; Backspace", "jewels", short="Withdraw"),
    "give-up": Action("Give up", _PLAY, "", "jewels", apart=True),
    "unfair": Action("Unfair: replay the turn unscored", _PLAY, "", "jewels", short="Unfair: replay it"),
    "right": Action("Right", _PLAY, "R", "eleusis", "yes", "Right (R)"),
    "wrong": Action("Wrong", _PLAY, "W", "eleusis", "no", "Wrong (W)"),
    "guess": Action("Guess the rule", _PLAY, "G", "guess", apart=True),
    "no-play": Action(
        "Declare no play",
        _PLAY,
        "N",
        "no-play",
        short="No play",
        tip="Claim that no card in your hand fits. Your hand is laid open.",
    ),
    "nothing-fits": Action("Agree that nothing fits", _PLAY, "A", "no-play"),
    "pick-fits": Action("Confirm the Prophet’s card", _PLAY, "C", "prophet", "yes", "It fits: confirm"),
    "declare": Action(
        "Become the Prophet",
        _PLAY,
        "P",
        "prophet",
        short="Be Prophet",
        tip="Sure of the rule? Judge every play yourself, for a bonus. One wrong call ends it.",
    ),
    "hint": Action("Give a hint", _PLAY, "", "eleusis"),
    "sort-by-value": Action("Sort by value", _PLAY, "V", "eleusis", apart=True),
    "sort-by-suit": Action("Sort by suit", _PLAY, "S", "eleusis"),
    "hide-hand": Action("Hide my hand", _PLAY, "H", "eleusis"),
    "stop-round": Action("Stop the round by agreement", _PLAY, "", "eleusis", apart=True),
    "claim": Action("A team has a guess…", _PLAY, "Ctrl+G", "class", "tool", "Guess…"),
    "skip": Action("Skip this team", _PLAY, "Ctrl+K", "class", "tool", "Skip"),
    "class-hint": Action("Give a hint", _PLAY, "Ctrl+I", "class", "tool", "Hint", apart=True),
    "example": Action("Give an example", _PLAY, "Ctrl+E", "class", "tool", "Example"),
    "pause": Action("Pause or start the clock", _PLAY, "Ctrl+P", "class", "tool", "Pause"),
    "remove": Action(
        "Remove a typo or a rude entry…", _PLAY, "Ctrl+D", "class", "tool", "Remove…", apart=True
    ),
    "end-round": Action("End the round…", _PLAY, "", "class", "tool", "End…"),
    "ask-hint": Action("Ask for a hint", _PLAY, "", _NOT_CLASS, short="Hint", apart=True),
    "coach": Action("What to try?", _PLAY, "Ctrl+L"),
    "build-rule": Action("Build a rule from menus", _PLAY, "Ctrl+U", short="Build…"),
    "recall": Action("Recall my last guess", _PLAY, "Ctrl+R", _NOT_CLASS, short="Last guess"),
    "debrief": Action("Debrief: replay and talk it over", _PLAY, short="Debrief"),
    "hold": Action("Pause the computer", _PLAY, "Ctrl+P", _NOT_CLASS, short="Pause", ticks=True),
    "end-match": Action("End the match here", _PLAY),
    "scores": Action("Scores and history", _VIEW, "Ctrl+B", short="Scores"),
    "words": Action("The table as text", _VIEW, "F4", ticks=True),
    "ideas": Action("The computer’s ideas", _VIEW, "", _NOT_CLASS, ticks=True),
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
        "Project on another display",
        _VIEW,
        "F5",
        _NOT_CLASS,
        short="Project",
        tip="Show the table, with no secrets, on a second display.",
        apart=True,
    ),
    "screens": Action("Screens…", _VIEW, "F6", look="tool", short="Screens"),
    "shared": Action("The class can see this screen", _VIEW, ticks=True),
    "blank": Action("Blank the class’s screen", _VIEW, "F8", ticks=True),
    "contrast": Action("High contrast", _VIEW, "F7", apart=True, ticks=True),
    "larger": Action("Larger text", _VIEW, "Ctrl+]"),
    "smaller": Action("Smaller text", _VIEW, "Ctrl+["),
    "colours": Action("Note colours and patterns…", _VIEW),
    "still": Action("Reduce motion", _VIEW, ticks=True),
    "full-screen": Action("Full screen", _VIEW, "F11"),
    "help": Action("How to play", _HELP, "F1"),
    "keys": Action("Keyboard shortcuts", _HELP, "Shift+F1"),
    "about": Action("About Jewel Table", _HELP),
    # These are buttons only: each belongs to one moment of play.
    "stick": Action("Stick it down"),
    "throw-away": Action("Throw away"),
    "stop-drawing": Action("Stop drawing"),
    "rub-out": Action("Rub out last line"),
    "keep-correction": Action("Keep the correction"),
    "record-sieve": Action("Record the sieve"),
    "call-jewel": Action("A jewel"),
    "call-sand": Action("Sand"),
    "accept-starter": Action("Yes, begin"),
    "replace-starter": Action("No, turn up another"),
    "play-card": Action("Play it"),
    "play-string": Action("Play the string"),
    "take-back": Action("Take back"),
    "show-hand": Action("Show my hand"),
    "hand-in": Action("Done"),
    "cancel": Action("Cancel"),
    "show-rule": Action("Open the envelope", look="primary"),
    "next-round": Action("Next rule"),
    "results": Action("See the results"),
    "give-hint": Action("Give"),
    "call-out": Action("Enter"),
    "yes": Action("Yes", look="yes"),
    "no": Action("No", look="no"),
    "split": Action("Split →"),
    "release": Action("Verdict"),
    "unknown": Action("I don’t know"),
    "any-card": Action("Turn one up"),
    "refuted": Action("Not the rule"),
    "slips-in": Action("All slips are in"),
    "play-on": Action("Play on"),
    "next-part": Action("Next rule"),
    "go-on": Action("Go on"),
}


def actions_of(game: str) -> dict[str, Action]:
    """`game` is a key, "class", or nothing if no game is open."""
    topics = {"", game} if game == "class" else {"", _NOT_CLASS}
    if game not in ("", "class"):
        from jewel_table.games import GAMES

        topics |= {GAMES[game].family, *(str(move.__struct_config__.tag) for move in GAMES[game].move_types)}
    return {name: action for name, action in ACTIONS.items() if action.topic in topics}


class Menus:
    def __init__(self, window: QMainWindow, run: Callable[[str], None]) -> None:
        self._menus: dict[str, QMenu] = {}
        self.actions: dict[str, QAction] = {}
        for name, spec in ACTIONS.items():
            if not spec.menu:
                continue
            if spec.menu not in self._menus:
                parent = self._menus[_VIEW] if spec.menu == _LOOK else window.menuBar()
                self._menus[spec.menu] = parent.addMenu(spec.menu)
            if spec.apart:
                self._menus[spec.menu].addSeparator()
            action = self.actions[name] = self._menus[spec.menu].addAction(spec.label)
            action.setShortcuts(QKeySequence.listFromString(spec.keys))
            action.setAutoRepeat(False)
            action.setCheckable(spec.ticks)
            action.triggered.connect(partial(_triggered, run, name))
        self.recent = QMenu("Open recent", window)
        self._menus[_FILE].insertMenu(self._menus[_FILE].actions()[2], self.recent)

    def update(self, commands: Commands, game: str, ticked: Collection[str]) -> None:
        own = actions_of(game)
        for name, action in self.actions.items():
            action.setVisible(name in own)
            action.setEnabled(name in commands)
            action.setChecked(name in ticked)
        self.recent.setEnabled("open" in commands)


def _triggered(run: Callable[[str], None], name: str, checked: bool = False) -> None:
    run(name)
