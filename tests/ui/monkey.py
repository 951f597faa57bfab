"""Seeded nonsense at the real window, and what has to hold after each piece of it."""

from collections import Counter

from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QFileDialog, QGraphicsPixmapItem

from jewel_table.core.cards import face
from jewel_table.core.match import Match
from jewel_table.core.seats import Seat
from jewel_table.files import listing, saves
from jewel_table.games.eleusis.moves import Play
from jewel_table.ui.art.illustrations import caption_of
from jewel_table.ui.debrief.page import DebriefPage
from jewel_table.ui.pages.results import ResultsPage
from jewel_table.ui.pages.secret.curtain import Curtain
from tests import pictures
from tests.tables import random_match
from tests.ui.person import come_to_rest
from tests.ui.test_opponents import computer_moves

KEYS = ["Return"] * 8 + [
    "Esc",
    "Left",
    "Right",
    "Right",
    "R",
    "R",
    "W",
    "G",
    "N",
    "P",
    "A",
    "H",
    "Tab",
    "Space",
]
KEYS += ["Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+D", "Ctrl+E", "Del", "Ctrl+B", "F4", "F7", "F1"]
KEYS += ["Ctrl++", "Ctrl+0", "Ctrl+0", "Alt+Right", "Ctrl+]", "Ctrl+["]
_ROUND_ENDERS = {"give-up", "unfair", "stop-round"}


def somewhere(person, random):
    room = person.page.view.room
    keys = [
        key
        for key in sorted(person.scene.pieces)
        if key.startswith(("note", "card", "deck", "pad", "slot", "answer"))
    ]
    if keys and random.random() < 0.7:
        return random.choice(keys)
    return QPointF(random.random() * room.width(), random.random() * room.height())


class Monkey:
    def __init__(self, person, key, random, computers, look=lambda person: None):
        """`look` is a further check, made after each step while pieces may still be moving."""
        self.look = look
        self.person, self.window, self.key, self.random = person, person.window, key, random
        self.computers, self.tally, self.files = computers, Counter(), []
        self.begin()

    def begin(self):
        match = random_match(self.key, self.random)
        if self.computers:
            seats = (Seat("One", True, "novice"), *match.setup.seats[1:3], Seat("Two", True, "steady"))
            match = Match(match.game, replace(match.setup, seats=seats, level="easy"))
        self.person.sit(match)

    def step(self):
        person, window = self.person, self.window
        # The computer's timer is rung by hand, so that a run does not depend on the machine's speed.
        computer_moves(person, most=1)
        page, before = person.page, person.page.sitting.revision
        sitting = page.sitting
        deeds = {
            self.drag: 14,
            self.aim: 14,
            self.click: 9,
            self.key_press: 18,
            self.write: 14,
            self.command: 18,
        }
        deeds |= {
            self.undo: 4,
            self.save: 1.5,
            self.load: 1.5,
            self.resize: 2,
            self.project: 2,
            self.cut_in: 2,
        }
        [deed] = self.random.choices([*deeds], deeds.values())
        deed = deed if window.page is page and not window.sheet else self.get_back
        deed()
        person.pause()
        if any(each.isVisible() for each in window.findChildren(QFileDialog)):
            person.choose_file(pictures.written(person.folder, "picture.png"))
        if not window.game:
            self.begin()
        person.page.pace.stop()
        person.page.clock.stop()
        self.tally.update({deed.__name__: 1, "(moves made or undone)": sitting.revision - before})
        self.look(person)
        if window.page is person.page and not window.sheet:
            self.check()

    def get_back(self):
        person, window = self.person, self.window
        if window.sheet:
            self.random.choice(window.sheet.buttons).click()
        elif isinstance(window.page, Curtain):
            if person.buttons("To the table"):
                person.press("To the table")
            else:
                person.seal(self.random.choice(["a secret", "my whim"]))
        elif isinstance(window.page, DebriefPage):
            person.keys("PgDown", "1", "Left")
            person.press("To the table")
        elif isinstance(window.page, ResultsPage):
            self.begin()
        else:
            person.press("Close help")

    def _place(self):
        """One that is in sight, since the view may be zoomed."""
        at, view = self.person.where(somewhere(self.person, self.random)), self.person.page.view
        return (
            at
            if view.rect().contains(view.mapFrom(self.window, at))
            else view.mapTo(self.window, view.rect().center())
        )

    def drag(self):
        self.person.drag(self._place(), self._place())

    def aim(self):
        """A drag that means something, so that the game gets on."""
        person, random = self.person, self.random
        person.menu("fit")
        come_to_rest(self.window)
        pieces = person.scene.pieces
        if self.key == "jewels":
            sources = [key for key in sorted(pieces) if key.startswith(("note", "pad", "trial"))]
            goals = [person.in_zone(zone, random.random(), random.random()) for zone in person.plan.zones]
        else:
            offered = [key for card in person.view.offered if (key := f"card:{card}") in pieces]
            sources, goals = (
                offered or person.hand(),
                [key for key in sorted(pieces) if key.startswith("slot")],
            )
        person.drag(random.choice(sources or [self._place()]), random.choice(goals or [self._place()]))

    def cut_in(self):
        """Something else happens while a piece is in the air."""
        self.person.hold(self._place(), self._place())
        self.random.choice([self.key_press, self.undo, self.resize, self.project])()
        self.person.release()

    def click(self):
        self.random.choice([self.person.click, self.person.double_click])(self._place())

    def key_press(self):
        self.person.keys(self.random.choice(KEYS))

    def write(self):
        if self.person.page.view.writer.hasFocus():
            self.person.type(
                self.random.choice([str(self.random.randrange(999)), "is even", "red", "has an e"])
            )
        self.person.keys("Return")

    def command(self):
        person = self.person
        rare = _ROUND_ENDERS if self.random.random() < 0.9 else set()
        offered = {*person.page.controls.prompt().buttons} if self.random.random() < 0.7 else None
        names = sorted({*person.page.commands()} - rare - {"build-rule"})
        self.window.run(self.random.choice([name for name in names if name in (offered or names)] or names))

    def undo(self):
        self.person.keys(self.random.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"]))

    def save(self):
        person = self.person
        self.files.append(file := person.folder / f"saved{len(self.files)}.jewel")
        person.menu("save-as")
        person.choose_file(file)
        saved = saves.read(file).match
        assert (saved.moves, saved.cursor) == (person.match.moves, person.match.cursor)

    def load(self):
        """The game in hand comes back from its autosave as it was, or an earlier save is opened."""
        person, window = self.person, self.window
        if self.files and self.random.random() < 0.4:
            window.filing.open(self.random.choice(self.files))
            return
        match, layout = person.match, person.page.sitting.layout
        person.page.sitting.keep()
        person.menu("home")
        window.filing.resume(listing.entries()[0])
        assert (person.match.moves, person.match.cursor) == (match.moves, match.cursor)
        assert (person.page.sitting.layout.spots, person.page.sitting.layout.draft) == (
            layout.spots,
            layout.draft,
        )

    def resize(self):
        self.window.resize(self.random.randrange(900, 1500), self.random.randrange(480, 900))

    def project(self):
        self.person.window.run("stop-projecting" if self.person.window.audience.projector else "project")

    def check(self):
        person, projector = self.person, self.window.audience.projector
        for table in (person.page.view, *([projector.view] if projector else [])):
            table.table.motion.finish()
            nothing_is_stuck(table.table)
            (notes_match if self.key == "jewels" else cards_match)(table.table.pieces, person.view)
        if self.key == "jewels" and not person.page.controls.writing():
            for note in person.view.notes:
                assert person.plan.zones[note.zone].contains(person.scene.pieces[f"note:{note.id}"].centre)
        assert has_a_way_forward(person), person.prompt


def nothing_is_stuck(scene):
    assert scene.carried is None
    for piece in scene.pieces.values():
        item = scene.item(piece.key)
        assert (item.pos() - piece.centre).manhattanLength() <= 1 and item.transform().isIdentity(), piece.key
        assert item.isVisible() and item.opacity() == 1 and item.zValue() == piece.z, piece.key
    drawn = [item for item in scene.items() if isinstance(item, QGraphicsPixmapItem) and item.zValue() > -2]
    assert len(drawn) == len(scene.pieces), "something was left behind"


def notes_match(pieces, view):
    shown = {key: piece.art for key, piece in pieces.items() if key.startswith("note:")}
    for note in view.notes:
        art = shown.pop(f"note:{note.id}")
        # A note that is being corrected has its words in the text field.
        assert art.kind == note.kind and (art.text == caption_of(note.face) or art.picked)
    assert {*shown} <= {f"note:{view.next_id}", view.test and f"note:{view.test.id}"}
    assert ("rule" in pieces) == bool(view.rule)


def cards_match(pieces, view):
    shown = {key.removeprefix("card:"): piece.art for key, piece in pieces.items() if key.startswith("card:")}
    wrong = {card for column in view.line for cards in column.wrong for card in cards}
    lying = wrong | {column.card for column in view.line}
    assert all(art.card == face(card) and art.wrong == (card in wrong) for card, art in shown.items())
    assert lying <= {*shown} or {"earlier:line", "later:line"} & {*pieces}
    others = {*shown} - lying - {*view.offered}
    assert others <= {*(view.hands[view.in_front] or others)} and len(others) <= view.held[view.in_front]
    assert ("rule" in pieces) == bool(view.rule)


def has_a_way_forward(person):
    """A button that gets the game on, something to write on, a card to play, or the computer at work."""
    view, page = person.view, person.page
    aids = {"coach", "ask-hint", "tidy", "recall", "build-rule", "debrief", "hold", "hide-hand"}
    aids |= {"sort-by-suit", "sort-by-value"}
    buttons = {each.objectName() for each in person.buttons("")} & {*page.controls.prompt().buttons} - aids
    return (
        buttons
        or page.view.writer.isVisible()
        or (view.turn.allows(view.turn.lead, Play) and person.hand())
        or (page.controls.thinking and not page.sitting.waits)
    )
