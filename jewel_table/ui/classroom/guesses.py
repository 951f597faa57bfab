"""A team's guess: said aloud, sealed on a slip, or proved by sorting."""

from functools import partial

from jewel_table.bots.classroom import judge as class_judge
from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Meaning
from jewel_table.core.text import tidy
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Stage
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import Rule, meaning_of
from jewel_table.ui.classroom.errands import ClassErrands
from jewel_table.ui.classroom.sheets import TeamChoice
from jewel_table.ui.classroom.typing_in import Errand
from jewel_table.ui.editor.reader import Reader
from jewel_table.ui.widgets.sheet import Choice

BETWEEN_VERDICTS = (Stage.CALLING, Stage.HELD, Stage.LAST_GUESSES)
_NO_CHECK = "The computer cannot check that one. Judge it yourself: right or wrong?"


class ClassGuesses(ClassErrands):
    @property
    def _secret(self) -> Rule | None:
        return self.sitting.bots.secret_of(self.sitting.match.view(JUDGE))

    @property
    def _astray(self) -> int | None:
        """A note that the sifting itself has put on the wrong side."""
        view = self._view
        old = (entry for entry in view.entries if view.tried and entry.number < view.tried.number)
        return next(
            (
                each.number
                for each in old
                if view.caught is not None and each.fits != (each.number in view.caught)
            ),
            None,
        )

    def rule_reader(self) -> Reader | None:
        """For the read-back, if a rule is being typed."""
        view = self._view
        if self._errand not in (Errand.GUESS, Errand.SLIP) and view.stage not in (
            Stage.DISCLOSE,
            Stage.SLIPS,
        ):
            return None
        about = "cards" if view.setup.about_cards else view.domain
        by_hand = "You can say it another way, or judge it yourself."
        return Reader(about, by_hand, class_judge.evidence(view), class_judge.line_of(view), picks=self.picks)

    def _read(self) -> tuple[str, Rule | None, Meaning | None]:
        text, reader = tidy(self.text), self.rule_reader()
        rule = reader.rule(text) if reader and text else None
        return text, rule, meaning_of(rule) if rule else None

    def _guess_aloud(self) -> None:
        (text, rule, meaning), team, reader = self._read(), self._team, self.rule_reader()
        submit = partial(
            self.submit, moves.GuessAloud(team, self._view.next_number, text, meaning), made=self.cancel
        )
        if rule or not reader or not self._view.computer_judges or not 0 < len(text) <= limits.RULE:
            submit()
        elif reader.reading(text).rules:
            raise IllegalMove("That can be read in more than one way. Choose the one that they mean.")
        else:
            self.host.present_sheet(
                "The computer cannot read that",
                f"{reader.reading(text).problem} The team can still prove it, by sorting new examples.",
                None,
                ("Say it another way", None),
                ("I know the rule: I will judge", submit),
                (
                    "Prove it by sorting",
                    partial(self.submit, moves.Prove(team, self._view.next_number), made=self.cancel),
                ),
            )

    def _sift(self) -> None:
        """As the sieve says if it was read, and otherwise as it claims to."""
        view, sieve = self._view, class_judge.guess_in_play(self._view)
        said = {entry.number: verdict(sieve, entry.item) if sieve else None for entry in view.entries}
        by_hand = view.caught if view.caught and not sieve else None
        caught = by_hand or [
            entry.number
            for entry in view.entries
            if (entry.fits if said[entry.number] is None else said[entry.number])
        ]
        self.submit(moves.SiftAll(view.turn.lead, tuple(sorted(caught))))

    def _concede(self) -> None:
        text = "It was said aloud, so the whole class will know the rule. Play can go on all the same."
        self.host.confirm(
            "Is that the rule?", text, "Yes, it is", partial(self.submit, moves.Answer(None, True))
        )

    def _judge_slip(self, right: bool | None) -> None:
        """None leaves the verdict to the computer."""
        view, (text, rule, meaning), secret = self._view, self._read(), self._secret
        own = [slip for slip in view.slips if slip.team == self._team]
        slip = own[-1] if self._errand and own else view.slips[0]
        checked = right is None
        if checked:
            right = class_judge.is_the_rule(view, secret, rule) if secret and rule else None
        if right is None:
            raise IllegalMove(
                _NO_CHECK if text else "Type what the slip says, or judge it yourself: right or wrong?"
            )
        self.submit(moves.JudgeSlip(None, slip.number, right, text, meaning), made=self.cancel)
        if checked and rule and not (right or view.sealed):
            self.host.refuse(
                f"Not the rule, read as: {rule.sentence} If that misreads it, Undo and judge it yourself."
            )

    def _disclose(self) -> None:
        text, _, meaning = self._read()
        self.submit(moves.Disclose(None, self._view.next_number, text, meaning), made=self._clear)

    def _slips_in(self) -> None:
        for team in self._view.without_a_last_guess:
            self.submit(moves.Seal(team, self.sitting.match.view().next_number))

    def _seal(self, team: int) -> None:
        # Nobody at a shared screen can judge a slip for the computer, and last guesses wait for the reveal.
        view = self._view
        judged_now = view.stage is not Stage.LAST_GUESSES and not (self.host.shared and view.computer_judges)
        self.submit(
            moves.Seal(team, view.next_number),
            made=partial(self._begin, Errand.SLIP, team) if judged_now else None,
        )

    def ask_about_team(self, team: int) -> None:
        view = self._view
        if self._errand or view.stage not in BETWEEN_VERDICTS:
            return
        body = TeamChoice({seat: view.setup.names[seat] for seat in view.setup.teams}, team)
        choices: list[Choice] = [("Cancel", None)]
        if view.stage is Stage.CALLING and len(view.teams) > 1:
            choices.append(("Give the turn", lambda: self.submit(moves.GiveTurn(None, body.team))))
        if view.turn.allows(team, moves.GuessAloud):
            choices.append(("Say it aloud", lambda: self._begin(Errand.GUESS, body.team)))
            choices.append(
                ("Prove by sorting", lambda: self.submit(moves.Prove(body.team, view.next_number)))
            )
        text = (
            "A right guess said aloud gives the rule away. One that is sealed or proved by sorting does not."
        )
        self.host.present_sheet(
            "Who has a guess?", text, body, *choices, ("Seal a slip", lambda: self._seal(body.team))
        )
