"""A teacher running a class game: the box, the buttons and the clock."""

from collections.abc import Callable
from functools import partial
from random import Random

from jewel_table.bots import class_judge, judge
from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import AskHint, Meaning, Move, NextRound, ShowRule
from jewel_table.core.text import tidy
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Stage
from jewel_table.games.eleusis.moves import TimeUp
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import Rule, meaning_of
from jewel_table.ui.classroom import prompts, removal
from jewel_table.ui.classroom.pieces import ClassPieces
from jewel_table.ui.classroom.sheets import TeamChoice
from jewel_table.ui.classroom.typing_in import Errand, item_typed, sounds_like_a_rule
from jewel_table.ui.commands import Commands
from jewel_table.ui.editor.reader import Reader
from jewel_table.ui.screens.sheet import Choice
from jewel_table.ui.table.controls import Prompt

_EXTRA_SECONDS = 120
_TIMED = (Stage.CALLING, Stage.HELD, Stage.VERDICT, Stage.SIFT, Stage.ANSWER, Stage.PROOF)
_NO_CHECK = "The computer cannot check that one. Judge it yourself: right or wrong?"


class ClassControls(ClassPieces):
    _errand: Errand | None = None
    _team = JUDGE
    _errand_text = ""
    """Never saved, since it may be a sealed guess and the game may reopen on a shared screen."""

    @property
    def text(self) -> str:
        return self._errand_text if self._errand else self.sitting.layout.typing

    def typed(self, text: str) -> None:
        if self._errand:
            self._errand_text = text
        else:
            self.type_ahead(text)

    @property
    def takes_text(self) -> bool:
        return not (self._errand is Errand.SLIP and self.host.shared)

    def _clear(self) -> None:
        self.typed("")

    def _begin(self, errand: Errand | None, team: int = JUDGE) -> None:
        self._errand, self._team, self._errand_text = errand, team, ""

    def moved_on(self) -> None:
        super().moved_on()
        view = self._view
        needs: dict[Errand, tuple[int | None, type[Move]]] = {
            Errand.GUESS: (self._team, moves.GuessAloud),
            Errand.SLIP: (None, moves.JudgeSlip),
            Errand.EXAMPLE: (None, moves.ShowExample),
            Errand.HINT: (None, moves.TellHint),
        }
        undone = self._errand is Errand.SLIP and not any(slip.team == self._team for slip in view.slips)
        if undone or (self._errand and not (view.sealed and view.turn.allows(*needs[self._errand]))):
            self.cancel()

    def cancel(self) -> None:
        if not self._errand:
            self._clear()
        self.sitting.layout.replayed = None
        self._begin(None)

    def cover(self) -> None:
        # The errand stays, or the rest of a slip would be typed into a box that the class is shown.
        if self._errand is Errand.SLIP:
            self._clear()

    @property
    def _secret(self) -> Rule | None:
        return judge.secret_of(self.sitting.match.view(JUDGE))

    @property
    def _by_hand(self) -> bool:
        """Whether a person has to answer the guess that is being tried."""
        return not (self._view.computer_judges and class_judge.guess_in_play(self._view))

    def asking(self) -> tuple[Prompt, str]:
        """The prompt, and what the box asks for."""
        view = self._view
        if self._errand:
            return prompts.on_an_errand(view, self._errand, self._team, self.takes_text)
        if self.thinking and not (view.stage is Stage.ANSWER and self._by_hand):
            return self.thinking, ""
        checkable = not view.sealed and self._secret is not None
        return prompts.at_this_stage(view, self.sitting.layout.replayed is not None, checkable)

    def prompt(self) -> Prompt:
        return self.asking()[0]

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

    def commands(self) -> Commands:
        view = self._view
        commands = self._errand_commands() if self._errand else self._stage_commands() | self._tools()
        if view.sealed:
            commands["pause"] = self._pause
        return commands | {"cancel": self.cancel}

    def _errand_commands(self) -> Commands:
        if self._errand is Errand.GUESS:
            return {"hand-in": self._guess_aloud}
        if self._errand is Errand.EXAMPLE:
            return _both(self._show_typed)
        if self._errand is Errand.HINT:
            hint = moves.TellHint(None, self._view.next_number, tidy(self.text))
            return {"hand-in": partial(self.submit, hint, made=self.cancel)}
        return self._slip_commands()

    def _slip_commands(self) -> Commands:
        checks = self.takes_text and self._secret is not None
        return _both(self._judge_slip) | ({"hand-in": partial(self._judge_slip, None)} if checks else {})

    def _stage_commands(self) -> Commands:
        view, commands = self._view, dict[str, Callable[[], object]]()
        for name, fits in (("yes", True), ("no", False)):
            if move := self.answer(fits):
                commands |= self.offer(name, move)
        match view.stage:
            case Stage.OPENING if not view.computer_judges:
                commands["call-out"] = partial(self._show_typed, bool(view.opening))
                if view.setup.about_cards:
                    commands["any-card"] = lambda: self.typed(str(Random().choice(DECK)))
            case Stage.CALLING:
                commands["call-out"] = self._call_out
            case Stage.HELD:
                commands |= self.offer("split", moves.Predict(None, "split")) | self.offer(
                    "release", moves.Release(None)
                )
            case Stage.VERDICT:
                commands |= self.offer("unknown", moves.Verdict(JUDGE, None))
            case Stage.SIFT:
                commands["sift"] = self._sift
            case Stage.ANSWER if self._by_hand:
                commands |= _both(self._show_typed) | self.offer("refuted", moves.Answer(None, False))
                if not any(view.tried and entry.refutes == view.tried.number for entry in view.entries):
                    commands["concede"] = self._concede
            case Stage.PROOF if not view.computer_judges:
                commands |= _both(lambda right: self.submit(moves.Answer(JUDGE, right)))
            case Stage.LAST_GUESSES:
                commands |= {"play-on": self._play_on} | {"show-rule": self._reveal}
                if view.without_a_last_guess:
                    commands["slips-in"] = self._slips_in
            case Stage.DISCLOSE:
                commands["hand-in"] = self._disclose
            case Stage.SLIPS:
                commands |= self._slip_commands()
            case Stage.OVER if view.finished:
                commands["results"] = self.host.show_results
            case Stage.OVER if view.entries:
                commands["replay"] = self._replay
        return commands | self.offer("next-round", NextRound(None))

    def _tools(self) -> Commands:
        view, commands = self._view, dict[str, Callable[[], object]]()
        if view.stage in (Stage.CALLING, Stage.LAST_GUESSES, Stage.HELD):
            commands["claim"] = partial(self.ask_about_team, view.team)
        if view.stage is Stage.CALLING:
            commands["example"] = (
                self._example if view.computer_judges else partial(self._begin, Errand.EXAMPLE)
            )
            if len(view.teams) > 1:
                commands |= self.offer("skip", moves.GiveTurn(None, view.setup.after(view.team, JUDGE)))
        if view.sealed and not self.thinking:
            commands |= {"class-hint": partial(self._begin, Errand.HINT), "end-round": self._ask_to_end}
            commands |= self.offer("class-hint", AskHint(None))
        return commands | {"remove": partial(removal.ask, self.sitting, self.host, view)}

    def advance(self) -> str | None:
        """What a clicker does: the main button, or with nothing typed, the next team."""
        return (
            "skip"
            if self._view.stage is Stage.CALLING and not self._errand and not self.text
            else self.prompt().main
        )

    def tick(self) -> bool:
        view, layout = self._view, self.sitting.layout
        if layout.paused or view.stage not in _TIMED:
            return False
        limit = view.setup.minute_limit
        layout.seconds = min(layout.seconds + 1, (limit or limits.MINUTES) * 60)
        # Whatever is under way is finished first.
        idle = view.stage is Stage.CALLING and not (self._errand or self.text or self.sitting.match.can_redo)
        if limit and layout.seconds == limit * 60 and idle:
            self.submit(TimeUp(None))
        else:
            self.sitting.keep_clock()
        return True

    def _pause(self) -> None:
        self.sitting.layout.paused = not self.sitting.layout.paused

    def _play_on(self) -> None:
        layout, limit = self.sitting.layout, self._view.setup.minute_limit
        if limit:
            layout.seconds = max(0, min(layout.seconds, limit * 60 - _EXTRA_SECONDS))
        self.submit(moves.PlayOn(None))

    def _replay(self) -> None:
        layout = self.sitting.layout
        shown = (layout.replayed or 0) + 1
        layout.replayed = shown if shown <= len(self._view.entries) else None

    def _call_out(self) -> None:
        view, text = self._view, tidy(self.text)
        if not text:
            return

        def test() -> None:
            try:
                self.submit(
                    moves.CallOut(view.team, view.next_number, item_typed(view, text)), made=self._clear
                )
            except IllegalMove as refusal:
                self.host.refuse(str(refusal))

        def guess() -> None:
            self._clear()
            self._begin(Errand.GUESS, view.team)
            self.typed(text)

        if sounds_like_a_rule(view, text):
            whose = f"If it is, it will be tried as {view.setup.names[view.team]}’s."
            self.host.present_sheet(
                "Is that a guess at the rule?",
                whose,
                None,
                ("Cancel", None),
                ("No, test it", test),
                ("Yes, a guess", guess),
            )
        else:
            test()

    def _show_typed(self, fits: bool) -> None:
        view = self._view
        example = moves.ShowExample(None, view.next_number, item_typed(view, tidy(self.text)), fits)
        self.submit(example, made=self.cancel)

    def _example(self) -> None:
        """Of the kind that the table has fewer of."""
        entries = self._view.entries
        self.give_example(sum(bool(entry.fits) for entry in entries) * 2 <= len(entries))

    def give_example(self, fits: bool) -> None:
        view, secret = self._view, self._secret
        for kind in (fits, not fits):
            if secret and (item := class_judge.example(view, secret, kind)):
                self.submit(moves.ShowExample(None, view.next_number, item, kind))
                return
        raise IllegalMove("The computer has no more examples.")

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
        if right is None:
            right = class_judge.is_the_rule(view, secret, rule) if secret and rule else None
        if right is None:
            raise IllegalMove(
                _NO_CHECK if text else "Type what the slip says, or judge it yourself: right or wrong?"
            )
        self.submit(moves.JudgeSlip(None, slip.number, right, text, meaning), made=self.cancel)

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
        if self._errand or "claim" not in self._tools():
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
            "A guess that is sealed on a slip of paper, or proved by sorting, spoils nothing for the others."
        )
        self.host.present_sheet(
            "Who has a guess?", text, body, *choices, ("Seal a slip", lambda: self._seal(body.team))
        )

    def _reveal(self) -> None:
        self.submit(ShowRule(None), "Open the envelope?", made=self._clear)

    def _ask_to_end(self) -> None:
        if not self._view.turn.allows(None, moves.LastCall):
            self._reveal()
            return
        self.host.present_sheet(
            "End the round?",
            "Every team can put a last guess on paper before the envelope is opened.",
            None,
            ("Play on", None),
            ("Show the rule now…", self._reveal),
            ("Last guesses", partial(self.submit, moves.LastCall(None), made=self._clear)),
        )


def _both(command: Callable[[bool], object]) -> Commands:
    return {"yes": partial(command, True), "no": partial(command, False)}
