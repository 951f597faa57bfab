"""A teacher running a class game: the box, the buttons and the clock."""

from collections.abc import Callable
from functools import partial
from random import Random

from jewel_table.bots.classroom import judge as class_judge
from jewel_table.bots.classroom import list_judge
from jewel_table.core import limits
from jewel_table.core.cards import face
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import AskHint, Example, NextRound, ShowRule
from jewel_table.core.text import tidy
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Stage
from jewel_table.games.eleusis.moves import TimeUp
from jewel_table.rules.cards.meaning import DECK
from jewel_table.ui.classroom import prompts, removal
from jewel_table.ui.classroom.guesses import BETWEEN_VERDICTS, ClassGuesses
from jewel_table.ui.classroom.typing_in import Errand, item_typed, sounds_like_a_rule
from jewel_table.ui.commands import Commands
from jewel_table.ui.table.contract import Prompt

_EXTRA_SECONDS = 120
_TIMED = (Stage.CALLING, Stage.HELD, Stage.VERDICT, Stage.SIFT, Stage.ANSWER, Stage.PROOF)


class ClassControls(ClassGuesses):
    def asking(self) -> tuple[Prompt, str]:
        """The prompt, and what the box asks for."""
        view = self._view
        if self._errand:
            return prompts.on_an_errand(view, self._errand, self._team, self.takes_text)
        if self.thinking:
            return self.thinking, ""
        checkable = not view.sealed and self._secret is not None
        return prompts.at_this_stage(view, checkable)

    def prompt(self) -> Prompt:
        return self.asking()[0]

    def commands(self) -> Commands:
        view = self._view
        commands = self._errand_commands() if self._errand else self._stage_commands() | self._tools()
        if view.sealed:
            commands["pause"] = self._pause
        return commands | self.between_moves() | {"cancel": self.cancel}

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
                commands |= self.coaching(None, [face(card) for card in view.hand])
            case Stage.HELD:
                commands |= self.offer("split", moves.Predict(None, "split")) | self.offer(
                    "release", moves.Release(None)
                )
            case Stage.VERDICT:
                commands |= self.offer("unknown", moves.Verdict(JUDGE, None))
            case Stage.SIFT:
                commands["sift"] = self._sift
            case Stage.ANSWER if not view.computer_judges:
                commands |= _both(self._show_typed) | self.offer(
                    "refuted", moves.Answer(None, False, self._astray)
                )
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
                if view.setup.lesson and not view.setup.lesson.last:
                    commands["next-part"] = self.host.teach_on
        return commands | self.offer("next-round", NextRound(None))

    def _tools(self) -> Commands:
        view, commands = self._view, dict[str, Callable[[], object]]()
        if view.stage in BETWEEN_VERDICTS:
            commands["claim"] = partial(self.ask_about_team, view.team)
        if view.stage is Stage.CALLING:
            commands["example"] = (
                self._example if view.computer_judges else partial(self._begin, Errand.EXAMPLE)
            )
            if len(view.teams) > 1:
                commands |= self.offer("skip", moves.GiveTurn(None, view.setup.after(view.team, JUDGE)))
        if view.sealed and not self.thinking:
            commands |= {"class-hint": partial(self._begin, Errand.HINT), "end-round": self._ask_to_end}
            if self.may(None, AskHint):
                commands |= {
                    "class-hint": self._ask_about_hint,
                    "give-hint": partial(self.submit, AskHint(None)),
                }
        return commands | {"remove": partial(removal.ask, self.sitting, self.host, view)}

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

    def _ask_about_hint(self) -> None:
        give, given = partial(self.submit, AskHint(None)), len(self._view.hints)
        if given:
            self.host.confirm(
                f"Give hint {given + 1}?", "Each gives more away than the last.", "Give it", give
            )
        else:
            give()

    def _pause(self) -> None:
        self.sitting.layout.paused = not self.sitting.layout.paused

    def _play_on(self) -> None:
        layout, limit = self.sitting.layout, self._view.setup.minute_limit
        if limit:
            layout.seconds = max(0, min(layout.seconds, limit * 60 - _EXTRA_SECONDS))
        self.submit(moves.PlayOn(None))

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

    @property
    def _listed(self) -> list[Example]:
        secret = self.sitting.match.view(JUDGE).secret
        return list_judge.unused(self._view, secret.examples if secret else ())

    def _example(self) -> None:
        """The next on the teacher's list, or else of the kind that the table has fewer of."""
        entries, left = self._view.entries, self._listed
        self.give_example(
            left[0].jewel if left else sum(bool(entry.fits) for entry in entries) * 2 <= len(entries)
        )

    def give_example(self, fits: bool) -> None:
        view, secret = self._view, self._secret
        for kind in (fits, not fits):
            listed = next((each.text for each in self._listed if each.jewel is kind), None)
            if item := class_judge.example(view, secret, kind) if secret else listed:
                self.submit(moves.ShowExample(None, view.next_number, item, kind))
                return
        self._begin(Errand.EXAMPLE)
        raise IllegalMove("The computer has no more examples, but you can type one.")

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
