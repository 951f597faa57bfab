"""A team's guess: said aloud, sealed on a slip, or proved by sorting."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from jewel_table.bots.classroom import judge as class_judge
from jewel_table.core.appeal import Appeal
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Meaning, Move
from jewel_table.core.proof import TRIALS
from jewel_table.core.text import shortened, tidy
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Entry, Guess, Stage, Way
from jewel_table.games.classroom.view import ClassView
from jewel_table.rules.readback import Reading, verdict
from jewel_table.rules.reader import Reader
from jewel_table.rules.stored import Rule, meaning_of
from jewel_table.ui.games.classroom.typing_in import Purpose, Typing
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.play.unread import IF_I_KNOW, Author, offer_ways
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.parts import button
from jewel_table.ui.widgets.sheet import Choice

BETWEEN_VERDICTS = (Stage.CALLING, Stage.HELD, Stage.LAST_GUESSES)
_YOURS = "This one is for you to judge: right or wrong?"
_NOT_TYPED = "Type what the slip says, or judge it yourself: right or wrong?"
_TEAMS_IN_A_ROW = 4


class _TeamChoice(QWidget):
    """A button for each team, one of which is down."""

    def __init__(self, names: Mapping[int, str], chosen: int) -> None:
        super().__init__()
        self._group, grid = QButtonGroup(self), QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, (seat, name) in enumerate(names.items()):
            choice = button(shortened(name, 14 if len(names) > 3 else 24), lambda: None)
            choice.setCheckable(True)
            choice.setChecked(seat == chosen)
            self._group.addButton(choice, seat)
            grid.addWidget(choice, *divmod(place, _TEAMS_IN_A_ROW))

    @property
    def team(self) -> int:
        return self._group.checkedId()


class Guesses:
    """Takes a team's guess, in whichever way it comes."""

    def __init__(self, controls: Controls[ClassView], typing: Typing) -> None:
        self._controls, self._typing = controls, typing

    @property
    def secret(self) -> Rule | None:
        return self._controls.sitting.bots.secret_of(self._controls.sitting.match.view(JUDGE))

    @property
    def astray(self) -> int | None:
        """A note that the sifting itself has put on the wrong side."""
        view = self._controls.public
        if not view.tried or view.caught is None:
            return None
        old = (entry for entry in view.entries if entry.number < view.tried.number)
        return next((each.number for each in old if each.fits != (each.number in view.caught)), None)

    @property
    def slip(self) -> Guess:
        """The one that is being judged. An appeal comes before anything else of that team's."""
        slips = self._controls.public.slips
        own = [slip for slip in slips if slip.team == self._typing.team and self._typing.purpose]
        return next((slip for slip in own if slip.appeal), own[-1]) if own else slips[0]

    @property
    def _teacher_knows(self) -> bool:
        """On a screen of their own, they can always look."""
        return self._controls.public.judge_knows or not self._controls.host.shared

    def rule_reader(self) -> Reader | None:
        """For the read-back, if a rule is being typed."""
        view = self._controls.public
        guessing = self._typing.purpose in (Purpose.GUESS, Purpose.SLIP)
        if not guessing and view.stage not in (Stage.DISCLOSE, Stage.SLIPS):
            return None
        about = self._controls.sitting.bots.subject.about(view.domain)
        aloud = self._typing.purpose is Purpose.GUESS
        by_hand = self.secret is None or (aloud and not view.computer_judges)
        judge = view.setup.names[JUDGE]
        if_unread = (
            f"{judge} will judge it." if by_hand else "You can say it another way, or judge it yourself."
        )
        evidence, line = class_judge.evidence(view), class_judge.line_of(view)
        secret = self._controls.sitting.match.view(JUDGE).secret
        only_a_list = bool(secret and secret.examples and not secret.meaning)
        return Reader(
            about,
            if_unread,
            evidence,
            line,
            by_hand=by_hand,
            with_examples=not only_a_list,
            picks=self._controls.picks,
        )

    def _read(self) -> tuple[str, Rule | None, Meaning | None]:
        text, reader = tidy(self._typing.text), self.rule_reader()
        rule = reader.rule(text) if reader and text else None
        return text, rule, meaning_of(rule) if rule else None

    def say_aloud(self) -> None:
        def move(text: str, meaning: Meaning | None, ask_author: bool = False) -> Move:
            # The computer hands every guess with no meaning to the teacher, so there is no need to ask.
            return moves.GuessAloud(self._typing.team, self._controls.public.next_number, text, meaning)

        if reader := self.rule_reader():
            self._controls.hand_in(reader, self._typing.text, move, self._typing.cancel)

    def cannot_read(self, reading: Reading, ask: Command) -> None:
        move = moves.Prove(self._typing.team, self._controls.public.next_number)
        prove = partial(self._controls.submit, move, made=self._typing.cancel)
        offer_ways(self._controls.host.shell, reading, prove, Author("the teacher", ask, self._teacher_knows))

    def appeal(self, guess: Guess) -> None:
        """The teacher can always hear it. Sorting is another way, if it was the computer that refused."""
        view, submit = self._controls.public, self._controls.submit
        in_private = guess.way is Way.SEALED and view.sealed
        open_it = partial(self._typing.begin, Purpose.SLIP, guess.team) if in_private else None
        ask = partial(submit, Appeal(guess.team), made=open_it)
        if not guess.by_computer:
            ask()
            return
        team, back = view.setup.names[guess.team], ("Cancel", None)
        sort = ("Prove it by sorting", partial(submit, Appeal(guess.team, by_sorting=True)))
        ways = (sort, ("Ask the teacher", ask)) if self._teacher_knows else ((IF_I_KNOW, ask), sort)
        text = (
            f"{team} can explain it to a teacher who knows the rule, or show what it means by sorting "
            f"{TRIALS} new examples. Each guess has one appeal."
        )
        self._controls.host.shell.ask(
            f"Did the computer misread {team}?", text, back, *ways, harmless=self._teacher_knows
        )

    def sift(self) -> None:
        """As the sieve says if it was read, and otherwise as it claims to."""
        view, sieve = self._controls.public, class_judge.guess_in_play(self._controls.public)

        def catches(entry: Entry) -> bool | None:
            said = verdict(sieve, entry.item) if sieve else None
            return entry.fits if said is None else said

        by_hand = None if sieve else view.caught
        caught = by_hand or [entry.number for entry in view.entries if catches(entry)]
        self._controls.submit(moves.SiftAll(view.turn.lead, tuple(sorted(caught))))

    def concede(self) -> None:
        text = "It was said aloud, so the whole class will know the rule. Play can go on all the same."
        agree = partial(self._controls.submit, moves.Answer(None, True))
        self._controls.host.shell.confirm("Is that the rule?", text, "Yes, it is", agree)

    def judge_slip(self, right: bool | None) -> None:
        """None leaves the verdict to the computer."""
        view, (text, rule, meaning), secret = self._controls.public, self._read(), self.secret
        checked = right is None
        if checked:
            right = class_judge.is_the_rule(view, secret, rule) if secret and rule else None
        if right is None and not text:
            raise IllegalMove(_NOT_TYPED)
        if right is None:
            self._controls.host.reassure(_YOURS)
            return
        move = moves.JudgeSlip(None, self.slip.number, right, text, meaning)
        self._controls.submit(move, made=self._typing.cancel)
        if checked and rule and not (right or view.sealed):
            self._controls.host.refuse(f"Not the rule, read as: {rule.sentence}")

    def disclose(self) -> None:
        text, _, meaning = self._read()
        move = moves.Disclose(None, self._controls.public.next_number, text, meaning)
        self._controls.submit(move, made=self._typing.clear)

    def slips_in(self) -> None:
        for team in self._controls.public.without_a_last_guess:
            self._controls.submit(moves.Seal(team, self._controls.sitting.match.view().next_number))

    def _seal(self, team: int) -> None:
        # Nobody at a shared screen can judge a slip for the computer, and last guesses wait for the reveal.
        view = self._controls.public
        waits = view.stage is Stage.LAST_GUESSES or (self._controls.host.shared and view.computer_judges)
        judge_now = None if waits else partial(self._typing.begin, Purpose.SLIP, team)
        self._controls.submit(moves.Seal(team, view.next_number), made=judge_now)

    def ask_about_team(self, team: int) -> None:
        view, submit = self._controls.public, self._controls.submit
        if self._typing.purpose or view.stage not in BETWEEN_VERDICTS:
            return
        body = _TeamChoice({seat: view.setup.names[seat] for seat in view.setup.teams}, team)
        choices: list[Choice] = [("Cancel", None)]
        if view.stage is Stage.CALLING and len(view.teams) > 1:
            choices.append(("Make it their turn", lambda: submit(moves.GiveTurn(None, body.team))))
        if view.turn.allows(team, moves.GuessAloud):
            choices.append(("Say it aloud", lambda: self._typing.begin(Purpose.GUESS, body.team)))
            choices.append(("They sort examples", lambda: submit(moves.Prove(body.team, view.next_number))))
        choices.append(("They write it on paper", lambda: self._seal(body.team)))
        text = (
            "If they say it aloud and are right, everybody hears the rule. To keep it secret, they can "
            "write it on a slip of paper for you, or show that they know it by sorting new examples."
        )
        self._controls.host.shell.present_sheet("Who has a guess?", text, body, *choices)
