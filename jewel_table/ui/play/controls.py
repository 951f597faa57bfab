"""What turns gestures, keys and buttons into moves. Each game has its own kind of Controls."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, Protocol, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QSizeF

from jewel_table.bots.analysis import coach
from jewel_table.core import limits
from jewel_table.core.appeal import Appeal
from jewel_table.core.cards import Card
from jewel_table.core.errors import IllegalMove
from jewel_table.core.game import Exposure, View
from jewel_table.core.moves import AskCoach, AskHint, Meaning, Move, NextRound, ShowRule
from jewel_table.core.proof import TRIALS, Sort
from jewel_table.core.puzzle import PER_ADVICE, PER_HINT
from jewel_table.core.text import count, tidy
from jewel_table.files import bests
from jewel_table.rules.puzzles.pool import DAILY
from jewel_table.rules.readback import Evidence, Reading
from jewel_table.rules.reader import Picks, Reader
from jewel_table.rules.stored import meaning_of
from jewel_table.ui.art.discovery import Results
from jewel_table.ui.play.contract import Host, Prompt, Tools
from jewel_table.ui.play.guide import Tip
from jewel_table.ui.play.results import results_of
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.play.text_form import Section
from jewel_table.ui.play.unread import Author, offer_meaning, offer_ways
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.table.contract import Gestures, Writing
from jewel_table.ui.table.picture import Picture, Scroll
from jewel_table.ui.widgets.geoboard import Pegging
from jewel_table.ui.widgets.sources import Source

_T = TypeVar("_T")
_V = TypeVar("_V", bound=View)
GIVING_UP_A_PUZZLE = "You will get no stars. To come back to it later instead, go to the map. "


class Guessing(Protocol):
    """Makes the move for a sieve or a guess."""

    def __call__(self, text: str, meaning: Meaning | None, ask_author: bool = False) -> Move: ...


def watching(view: View) -> bool:
    """Whether every player is the computer, so that people only look on."""
    return all(seat.computer for number, seat in enumerate(view.setup.seats) if number != view.judge)


def stepped(pieces: Sequence[_T], chosen: _T | None, by: int) -> _T | None:
    """Where an arrow key takes the choice: round the pieces, or to one end if none is chosen."""
    if not pieces:
        return chosen
    return pieces[(pieces.index(chosen) + by) % len(pieces) if chosen in pieces else min(by, 0)]


class Controls(Gestures, Generic[_V]):
    """Turns gestures and buttons into one game's moves, and says what its table shows.

    It holds what is not part of the game, such as a selection. `sync` precedes every other call.
    """

    public: _V
    """The table as everybody sees it."""
    results: Results | None
    seats_on_the_table = False
    """Otherwise they are in the bar above it."""
    suggestions_heading = "By your rule"

    def __init__(self, sitting: Sitting, host: Host) -> None:
        self.sitting = sitting
        self.host = host
        self.scroll = Scroll()
        self.zoom = 1.0
        self.picks: Picks = {}
        self._revision = -1

    def sync(self, size: QSizeF) -> None:
        """Catch up with the game and the size of the table."""
        if self._revision != self.sitting.revision:
            self._revision = self.sitting.revision
            self.moved_on()

    def moved_on(self) -> None:
        """A move was made or undone."""
        self.scroll, self.public = Scroll(), self.sitting.match.view()
        self.results = results_of(self.sitting.match)

    def picture(self) -> Picture:
        raise NotImplementedError

    def prompt(self) -> Prompt:
        view = self.public
        if view.finished and view.tally:
            spare = ["debrief", "share"] if view.tally.puzzle.key.startswith(DAILY) else ["share", "debrief"]
            task = "you found the rule!" if view.finders else "now you know the rule."
            return Prompt(len(view.roles) - 1, task, [*spare, "puzzles", "next-puzzle"], "next-puzzle")
        if view.finished:
            return Prompt(None, view.turn.task, ["debrief", "results"], "results")
        if view.turn.allows(None, NextRound):
            return Prompt(None, view.turn.task, ["debrief", "next-round"], "next-round")
        if view.turn.allows(view.judge, ShowRule):
            seat, task = view.turn.lead, view.turn.task
            if view.computer_judges and view.may_appeal is not None:
                seat, task = view.may_appeal, "that is not the rule, and play is over. Open the envelope."
            return Prompt(seat, task, ["appeal", "show-rule"], "show-rule")
        return Prompt(view.turn.lead, view.turn.task)

    def commands(self) -> Commands:
        view = self.public
        opening, question = ShowRule(view.judge), "Open the envelope?"
        commands = self.offer("show-rule", opening, question) | self.offer("next-round", NextRound(None))
        if view.computer_judges and view.turn.allows(view.judge, ShowRule) and not self.thinking:
            commands["show-rule"] = partial(self.submit, opening, question)
        for name, give in self.offer("ask-hint", AskHint(view.turn.lead)).items():
            commands[name] = partial(self._take_help, "Take a hint?", PER_HINT, give)
        if view.tally:
            commands["puzzles"] = partial(self.host.leave_the_puzzle, False)
        if view.finished and view.tally:
            commands["next-puzzle"] = partial(self.host.leave_the_puzzle, True)
            commands["share"] = self.host.share_the_puzzle
        elif view.finished:
            commands["results"] = self.host.show_results
        if view.may_appeal is not None:
            commands["appeal"] = partial(self._appeal, view.may_appeal)
        return commands | self.between_moves()

    def writing(self) -> Writing | None:
        return None

    def in_words(self) -> list[Section]:
        """The game's own part of the table as text."""
        return []

    def tip(self) -> Tip:
        """What to tell a learner, in a guided game."""
        return Tip("")

    def judge_with(self, move: Move) -> str:
        """Make the computer judge's move. Returns anything that the table would not show by itself."""
        last, proof = self.sitting.match.moves[-1], self.sitting.match.view().proof
        self.sitting.play(move)
        if isinstance(last, Sort) and proof and not proof.passed:
            return self.missorted(bool(proof.fitted))
        return ""

    def missorted(self, fitted: bool) -> str:
        """Why a proof by sorting has just failed, given whether the item really fitted."""
        return ""

    def selection(self) -> str:
        """The piece that has been picked out, as a sentence."""
        return ""

    def last_guess(self) -> str:
        """What the seat that is writing guessed last time."""
        return ""

    def add_pictures(self, sources: Sequence[Source]) -> None:
        """They were dropped, pasted or chosen. Raises IllegalMove if there is no note for them."""
        raise IllegalMove("This game has no notes to put a picture on.")

    def where_to_write(self) -> str:
        """Advice for somebody who is typing with nothing to write on."""
        return ""

    def tools(self) -> Tools | None:
        return None

    def tap(self, key: str | None, at: QPointF) -> None:
        self.scroll = self.scroll.after_tap(key)

    def for_pupils(self, key: str) -> bool:
        """Whether anybody at the class's screen may move or tap that piece."""
        return False

    def cover(self) -> None:
        """The window has lost the keyboard, so somebody else may be looking."""

    def tick(self) -> bool:
        """A second has passed at the table. True if the picture has changed."""
        return False

    @property
    def thinking(self) -> Prompt | None:
        """What to say while the next move is the computer's."""
        view = self.public
        lead, names = view.turn.lead, view.setup.names
        if lead is None or not view.by_computer(lead):
            return None
        if view.turn.allows(lead, ShowRule) and not view.computers_due:
            return None
        if not self.sitting.waits:
            doing = "The computer is judging…" if lead == view.judge else f"{names[lead]} is thinking…"
            return Prompt(None, doing, ["hold"] if watching(view) else [])
        if (first := view.person_first) is not None:
            if first == view.may_appeal:
                task = f"that is not the rule. Let {names[lead]} play."
                return Prompt(first, task, ["appeal", "go-on"], "go-on")
            return self.before_the_computer(first, names[lead])
        if self.sitting.paused:
            labels = {"hold": "Play", "go-on": "Next move"}
            return Prompt(None, "The computer is paused.", ["hold", "go-on"], "go-on", labels)
        return Prompt(None, "The computer waits, in case you want to redo.", ["go-on"], "go-on")

    def before_the_computer(self, seat: int, computer: str) -> Prompt:
        """What to say to a person who may still speak before that computer player moves."""
        return Prompt(seat, f"let {computer} play when you are ready.", ["go-on"], "go-on")

    def between_moves(self) -> Commands:
        view, commands = self.public, Commands()
        if self.thinking and self.sitting.waits:
            commands["go-on"] = self.sitting.go_on
        if view.rule and (view.finished or view.turn.allows(None, NextRound)):
            commands["debrief"] = self.host.show_debrief
        return commands

    def coaching(self, seat: int | None, hand: Sequence[Card] = ()) -> Commands:
        def ask() -> None:
            self.sitting.play(AskCoach(seat))
            record = self.sitting.bots.record_of(self.sitting.match.view())
            self.sitting.pondering.run(lambda _: coach.advice(record, hand), self.host.show_advice)
            self.host.reassure("The computer is working out what to try…")

        command = partial(self._take_help, "Ask what to try?", PER_ADVICE, ask)
        return {"coach": command} if self.may(seat, AskCoach) else {}

    def _take_help(self, question: str, price: int, give: Command) -> None:
        if tally := self.public.tally:
            then = replace(tally, cost=tally.cost + price)
            cost = (
                f"It counts as {count(price, tally.unit)}. That makes {then.cost}, and par is "
                f"{tally.puzzle.par}, so you could then earn {count(then.in_reach, 'star')}."
            )
        elif bests.at_stake(self.sitting.match):
            cost = "With help, this round will not count as a personal best."
        else:
            give()
            return
        self.host.shell.ask(question, cost, ("Not now", None), ("Yes, help me", give))

    def appeal_stakes(self) -> str:
        """What an appeal by sorting stands to win and to lose."""
        return ""

    def _appeal(self, seat: int) -> None:
        """Asking a person costs nothing, but sorting can, so that asks first."""
        if self.public.judge_knows:
            self.submit(Appeal(seat))
            return
        text = f"Show what you meant by sorting {TRIALS} new examples. {self.appeal_stakes()}"
        if bests.at_stake(self.sitting.match):
            text += " With an appeal, this round will not count as a personal best."
        prove = partial(self.submit, Appeal(seat, by_sorting=True))
        self.host.shell.confirm("Did the computer misread you?", text, "Prove it by sorting", prove)

    def pegging(self) -> Pegging | None:
        """The geoboard, if it is out."""
        return None

    def peg(self, figure: str | None) -> None:
        """The geoboard now has that on it, or has been put away."""
        self.sitting.layout.figure = figure

    def use_figure(self, use: str) -> None:
        """That button of the geoboard was pressed."""

    @property
    def can_peek(self) -> bool:
        return not (self.host.shared or self.public.setup.seats[self.public.judge].computer)

    def may(self, seat: int | None, kind: type[Move]) -> bool:
        """Whether a person can make that move now."""
        view = self.public
        return view.turn.allows(seat, kind) and not view.by_computer(seat)

    def reader(self, about: str, evidence: Evidence, line: tuple[Card, ...] = ()) -> Reader:
        view = self.public
        if view.computer_judges and view.judge_knows:
            if_unread = f"Hand it in and ask {view.setup.names[view.judge]}, or say it another way."
        elif view.computer_judges:
            if_unread = "Say it another way, use the menus, or hand it in and prove it by sorting."
        else:
            if_unread = f"{view.setup.names[view.judge]} will judge it."
        return Reader(about, if_unread, evidence, line, by_hand=not view.computer_judges, picks=self.picks)

    def hand_in(self, reader: Reader, typed: str, move: Guessing, made: Command) -> bool:
        """Submit a sieve or a guess. A computer judge first needs to know what it means."""
        text = tidy(typed)
        rule = reader.rule(text)
        meaning = meaning_of(rule) if rule else None
        submit = partial(self.submit, move(reader.worded(text), meaning), made=made)
        if rule or reader.by_hand or not 0 < len(text) <= limits.RULE:
            return submit()
        ask = partial(self.submit, move(text, None, ask_author=True), made=made)
        other_ways = partial(self.cannot_read, reader.reading(text), submit, ask)
        if likely := reader.only_likely(text):

            def accept() -> None:
                reader.picks[text] = likely
                self.hand_in(reader, typed, move, made)

            offer_meaning(self.host.shell, likely.sentence, accept, other_ways)
        else:
            other_ways()
        return False

    def cannot_read(self, reading: Reading, submit: Command, ask: Command) -> None:
        """Offer what can be done with a guess whose meaning the computer judge is not sure of."""
        view = self.public
        author = Author(view.setup.names[view.judge], ask) if view.judge_knows else None
        offer_ways(self.host.shell, reading, submit, author)

    def offer(self, name: str, move: Move, question: str = "", detail: str = "") -> Commands:
        """The command that makes this move, if the move is open."""
        if not self.may(move.seat, type(move)):
            return {}
        return {name: lambda: self.submit(move, question, detail)}

    def submit(self, move: Move, question: str = "", detail: str = "", made: Command | None = None) -> bool:
        """Make the move, or say why not. One that shows the secret is put to the table first.

        `made` adjusts the layout, in time for the autosave.
        """
        match, judge, play = self.sitting.match, self.public.judge, partial(self.sitting.play, move, made)
        try:
            if move.seat != judge and self.public.by_computer(move.seat):
                raise IllegalMove("That is for the computer to do.")
            exposure = match.exposure(move)
            slip = "" if self.host.shared else self.sitting.bots.warning(match.view(judge), move)
            if exposure is Exposure.SHOWS_RULE:
                seen = "Everybody" if self.public.people > 1 else "You"
                text = detail + f"{slip} {seen} will see the rule, and this cannot be undone.".strip()
                self.host.shell.confirm(question, text, "Yes, show the rule", play, secret=bool(slip))
            elif slip:
                self.host.shell.confirm("Are you sure?", slip, "Do it anyway", play, secret=True)
            else:
                play()
                return True
        except IllegalMove as refusal:
            self.host.refuse(str(refusal))
        return False

    def type_ahead(self, text: str) -> None:
        self.sitting.layout.typing = text
        self.sitting.keep_soon()

    def clear_typing(self) -> None:
        self.sitting.layout.typing = ""
