"""A teacher running a class game: the box, the buttons and the clock."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.bots.classroom import judge as class_judge
from jewel_table.bots.classroom import list_judge
from jewel_table.core import limits
from jewel_table.core.cards import face
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Face, Shown
from jewel_table.core.moves import AskHint, Example, NextRound, ShowRule
from jewel_table.core.text import tidy
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.eleusis.moves import TimeUp
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.readback import Reading
from jewel_table.ui.art.props import Tab
from jewel_table.ui.games.classroom import briefing, lesson, prompts, removal, text_form
from jewel_table.ui.games.classroom.bench import DONE
from jewel_table.ui.games.classroom.guesses import BETWEEN_VERDICTS, Guesses
from jewel_table.ui.games.classroom.picturing import Picturing, Uses
from jewel_table.ui.games.classroom.pieces import END, Pieces, plan_for
from jewel_table.ui.games.classroom.plan import ClassPlan
from jewel_table.ui.games.classroom.sorts import Sorts
from jewel_table.ui.games.classroom.teams import Teams
from jewel_table.ui.games.classroom.typing_in import Purpose, Typing, item_typed, sounds_like_a_rule
from jewel_table.ui.play.contract import Host, Prompt
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.play.notes import GEOBOARD, suggesting
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.play.text_form import Section
from jewel_table.ui.runtime.commands import Command, Commands
from jewel_table.ui.table.contract import Grip
from jewel_table.ui.table.picture import HELD, Picture, Sight, sides
from jewel_table.ui.widgets.geoboard import Pegging
from jewel_table.ui.widgets.sources import Source

_EXTRA_SECONDS = 120
_TIMED = (
    Stage.CALLING,
    Stage.HELD,
    Stage.VERDICT,
    Stage.SIFT,
    Stage.ANSWER,
    Stage.PROOF,
    Stage.SORTING,
    Stage.UNVEILING,
)


class ClassControls(Controls[ClassView]):
    """The teacher's buttons and clock. The box, the guesses and the pieces have objects of their own."""

    taps_carry = True
    plan: ClassPlan

    def __init__(self, sitting: Sitting, host: Host) -> None:
        super().__init__(sitting, host)
        self.typing = Typing(self)
        self.guesses = Guesses(self, self.typing)
        self.sorts, self.teams = Sorts(self, self.typing), Teams(self)
        self.picturing = Picturing(self, self._uses_of_a_note)

    def sync(self, size: QSizeF) -> None:
        super().sync(size)
        self.plan = plan_for(
            self.public, self.sitting.layout, Sight(size, self.scroll, self.zoom, self.results)
        )
        self._pieces = Pieces(self, self.plan)

    def moved_on(self) -> None:
        super().moved_on()
        self.typing.follow(self.public)

    def picture(self) -> Picture:
        picture, desk, u = self.plan.picture(), self.plan.desk, self.plan.unit
        if self.public.stage is Stage.CALLING and not (
            self.sitting.layout.briefing or self.pegging() or self.typing.purpose
        ):
            tab = QRectF(desk.right() - 112 * u, desk.top(), 112 * u, 28 * u)
            picture.add(END, Tab(*sides(tab), "End round"), tab, HELD)
        return picture

    def in_words(self) -> list[Section]:
        how = [("How to play", list(briefing.steps(self.public)))] if self.sitting.layout.briefing else []
        return [*how, *text_form.sections(self.public)]

    def for_pupils(self, key: str) -> bool:
        return self._pieces.for_pupils(key)

    def pick_up(self, key: str) -> Grip | None:
        return self._pieces.pick_up(key)

    def tap(self, key: str | None, at: QPointF) -> None:
        super().tap(key, at)
        self._pieces.tap(key, at)
        if key == GEOBOARD:
            self.picturing.bring_out_the_geoboard()
        elif key == END:
            self._end()
        elif key == DONE:
            self.sorts.commit(tapped=True)
        elif (place := self._pieces.on_the_bench(key)) is not None and self.sorts.team:
            self.sorts.toggle(place)

    def tap_team(self, team: int) -> None:
        view = self.public
        if view.stage is Stage.SORTING:
            self.sorts.turn_to(team)
        elif team in view.creditable:
            self.submit(moves.Credit(None, view.next_number, team))
        elif view.stage in BETWEEN_VERDICTS:
            self.guesses.ask_about_team(team)
        else:
            self.teams.show()

    def cancel(self) -> None:
        self.typing.cancel()

    def cover(self) -> None:
        # The purpose stays, or the rest of a slip would be typed into a box that the class is shown.
        if self.typing.is_secret:
            self.typing.clear()

    def cannot_read(self, reading: Reading, submit: Command, ask: Command) -> None:
        self.guesses.cannot_read(reading, ask)

    def asking(self) -> tuple[Prompt, str]:
        """The prompt, and what the box asks for."""
        view = self.public
        if self.sitting.layout.briefing:
            return prompts.BRIEFING, ""
        if self.typing.purpose:
            typed = self.typing.is_allowed and not (self.typing.is_secret and self.guesses.slip.appeal)
            return prompts.for_a_purpose(view, self.typing.purpose, self.typing.team, typed)
        if self.thinking:
            return self.thinking, ""
        if view.stage is Stage.SORTING:
            return prompts.while_sorting(view, self.sorts.team)
        checkable = not view.sealed and self.guesses.secret is not None
        return prompts.at_this_stage(view, checkable, bool(self.typing.text))

    def prompt(self) -> Prompt:
        return self.asking()[0]

    def suggest(self, begun: str) -> list[Shown]:
        return suggesting(self.public.domain, begun) if self._uses_of_a_note() else []

    def commands(self) -> Commands:
        view = self.public
        if self.sitting.layout.briefing:
            return {"begin": partial(self._brief, False), "teams": self.teams.show}
        commands = self._purpose_commands() if self.typing.purpose else self._stage_commands() | self._tools()
        commands |= self.sorts.commands() | self.teams.commands()
        if view.sealed:
            commands |= {"pause": self._pause, "briefing": partial(self._brief, True)}
        return commands | self.picturing.commands() | self.between_moves() | {"cancel": self.cancel}

    def pegging(self) -> Pegging | None:
        return self.picturing.pegging(self.plan.side)

    def use_figure(self, use: str) -> None:
        self.picturing.use_figure(use)

    def add_pictures(self, sources: Sequence[Source]) -> None:
        if self.public.setup.about_cards:
            super().add_pictures(sources)
        self.picturing.take(sources)

    def _uses_of_a_note(self) -> Uses:
        view, purpose = self.public, self.typing.purpose
        if view.setup.about_cards or self.thinking:
            return {}
        if purpose is Purpose.EXAMPLE or view.stage is Stage.ANSWER:
            return {"It is a jewel": partial(self._show, True), "It is sand": partial(self._show, False)}
        if view.stage is Stage.OPENING and not purpose:
            return {"Show it": partial(self._show, bool(view.opening))}
        return {"Test it": self._test} if view.stage is Stage.CALLING and not purpose else {}

    def _purpose_commands(self) -> Commands:
        if self.typing.purpose is Purpose.GUESS:
            return {"hand-in": self.guesses.say_aloud}
        if self.typing.purpose is Purpose.EXAMPLE:
            return _both(self._show_typed) | {"pose": self._pose_what_is_typed}
        if self.typing.purpose is Purpose.SORT:
            return {}
        if self.typing.purpose is Purpose.HINT:
            hint = moves.TellHint(None, self.public.next_number, tidy(self.typing.text))
            return {"hand-in": partial(self.submit, hint, made=self.cancel)}
        return self._slip_commands()

    def _slip_commands(self) -> Commands:
        commands = _both(self.guesses.judge_slip)
        if self.typing.is_allowed and self.guesses.secret is not None and not self.guesses.slip.appeal:
            commands["hand-in"] = partial(self.guesses.judge_slip, None)
        return commands

    def _stage_commands(self) -> Commands:
        view, commands = self.public, Commands()
        for name, fits in (("yes", True), ("no", False)):
            if move := self._pieces.answer(fits):
                commands |= self.offer(name, move)
        match view.stage:
            case Stage.OPENING if not view.computer_judges:
                commands["call-out"] = partial(self._show_typed, bool(view.opening))
                if view.setup.about_cards:
                    commands["any-card"] = lambda: self.typing.set_text(str(Random().choice(DECK)))
            case Stage.CALLING:
                commands |= {"call-out": self._call_out, "show-rule": self._reveal}
                commands |= self.coaching(None, [face(card) for card in view.hand])
            case Stage.HELD:
                commands |= self.offer("split", moves.Predict(None, "split"))
                commands |= self.offer("release", moves.Release(None))
            case Stage.VERDICT:
                commands |= self.offer("unknown", moves.Verdict(JUDGE, None))
            case Stage.SIFT:
                commands["sift"] = self.guesses.sift
            case Stage.ANSWER if not view.computer_judges:
                commands |= _both(self._show_typed)
                commands |= self.offer("refuted", moves.Answer(None, False, self.guesses.astray))
                if not any(view.tried and entry.refutes == view.tried.number for entry in view.entries):
                    commands["concede"] = self.guesses.concede
            case Stage.PROOF if not view.computer_judges:
                commands |= _both(lambda right: self.submit(moves.Answer(JUDGE, right)))
            case Stage.APPEAL:
                commands |= self.offer("refuted", moves.Answer(None, False))
                commands["concede"] = self.guesses.concede
            case Stage.LAST_GUESSES:
                commands |= {"play-on": self._play_on, "show-rule": self._reveal}
                if view.without_a_last_guess:
                    commands["slips-in"] = self.guesses.slips_in
            case Stage.DISCLOSE:
                commands["hand-in"] = self.guesses.disclose
            case Stage.SLIPS:
                commands |= self._slip_commands()
            case Stage.OVER if view.finished:
                commands["results"] = self.host.show_results
                if next_part := lesson.next_part(self.sitting, self.host):
                    commands["next-part"] = next_part
        return commands | self.offer("next-round", NextRound(None))

    def _tools(self) -> Commands:
        view, commands = self.public, Commands()
        if view.stage in BETWEEN_VERDICTS:
            commands["claim"] = partial(self.guesses.ask_about_team, view.team)
        if view.refused and view.may_appeal is not None:
            commands["appeal"] = partial(self.guesses.appeal, view.refused)
        if view.stage is Stage.CALLING:
            type_one = partial(self.typing.begin, Purpose.EXAMPLE)
            commands["example"] = self._example if view.computer_judges else type_one
            if len(view.teams) > 1:
                commands |= self.offer("skip", moves.GiveTurn(None, view.setup.after(view.team, JUDGE)))
        if view.sealed and not self.thinking:
            commands["class-hint"] = partial(self.typing.begin, Purpose.HINT)
            commands["end-round"] = self._end
            if self.may(None, AskHint):
                commands["class-hint"] = self._ask_about_hint
                commands["give-hint"] = partial(self.submit, AskHint(None))
        return commands | {"remove": partial(removal.ask, self.sitting, self.host, view)}

    def tick(self) -> bool:
        view, layout = self.public, self.sitting.layout
        if layout.paused or layout.briefing or view.stage not in _TIMED:
            return False
        layout.thinking = max(0, layout.thinking - 1)
        limit = view.setup.minute_limit
        layout.seconds = min(layout.seconds + 1, (limit or limits.MINUTES) * 60)
        # Whatever is under way is finished first.
        busy = self.typing.purpose or self.typing.text or self.sitting.match.can_redo
        if limit and layout.seconds == limit * 60 and view.stage is Stage.CALLING and not busy:
            self.submit(TimeUp(None))
        else:
            self.sitting.keep_clock()
        return True

    def _ask_about_hint(self) -> None:
        give, given = partial(self.submit, AskHint(None)), len(self.public.hints)
        if given:
            warning = "Each gives more away than the last."
            self.host.shell.confirm(f"Give hint {given + 1}?", warning, "Give it", give)
        else:
            give()

    def _brief(self, shown: bool) -> None:
        self.sitting.layout.briefing = shown

    def _pause(self) -> None:
        self.sitting.layout.paused = not self.sitting.layout.paused

    def _play_on(self) -> None:
        layout, limit = self.sitting.layout, self.public.setup.minute_limit
        if limit:
            layout.seconds = max(0, min(layout.seconds, limit * 60 - _EXTRA_SECONDS))
        self.submit(moves.PlayOn(None))

    def _call_out(self) -> None:
        view, text = self.public, tidy(self.typing.text)
        if not text:
            return

        def test() -> None:
            try:
                self._test(item_typed(view, text))
            except IllegalMove as refusal:
                self.host.refuse(str(refusal))

        def guess() -> None:
            self.typing.clear()
            self.typing.begin(Purpose.GUESS, view.team)
            self.typing.set_text(text)

        if sounds_like_a_rule(view, text):
            whose = f"If it is, it will be tried as {view.setup.names[view.team]}’s."
            choices = ("Cancel", None), ("No, test it", test), ("Yes, a guess", guess)
            self.host.shell.ask("Is that a guess at the rule?", whose, *choices)
        else:
            test()

    def _test(self, item: Face) -> None:
        self.submit(moves.CallOut(self.public.team, self.public.next_number, item), made=self._used)

    def _show(self, fits: bool, item: Face) -> None:
        self.submit(moves.ShowExample(None, self.public.next_number, item, fits), made=self._used)

    def _pose_what_is_typed(self) -> None:
        item = item_typed(self.public, tidy(self.typing.text))
        self.submit(moves.Pose(None, self.public.next_number, item), made=self._used)

    def _used(self) -> None:
        self.typing.cancel()
        self.peg(None)

    def _show_typed(self, fits: bool) -> None:
        self._show(fits, item_typed(self.public, tidy(self.typing.text)))

    @property
    def _listed(self) -> list[Example]:
        return list_judge.to_deal(self.sitting.match.view(JUDGE))

    def _example(self) -> None:
        """The next on the teacher's list, or else of the kind that the table has fewer of."""
        entries, left = self.public.entries, self._listed
        few_fit = sum(bool(entry.fits) for entry in entries) * 2 <= len(entries)
        self.give_example(left[0].jewel if left else few_fit)

    def give_example(self, fits: bool) -> None:
        view, own, secret = self.public, self.sitting.match.view(JUDGE), self.guesses.secret
        for kind in (fits, not fits):
            listed = next((each.face for each in self._listed if each.jewel is kind), None)
            if item := listed or (secret and class_judge.example(own, secret, kind)):
                self.submit(moves.ShowExample(None, view.next_number, item, kind))
                return
        self.typing.begin(Purpose.EXAMPLE)
        raise IllegalMove("The computer has no more examples, but you can type one.")

    def _reveal(self) -> None:
        self.submit(ShowRule(None), "Open the envelope?", made=self.typing.clear)

    def _end(self) -> None:
        """Last guesses come first, if any could score. Play on takes that back."""
        if self.public.turn.allows(None, moves.LastCall) and self.public.without_a_last_guess:
            self.submit(moves.LastCall(None), made=self.typing.cancel)
        else:
            self._reveal()


def _both(command: Callable[[bool], object]) -> Commands:
    return {"yes": partial(command, True), "no": partial(command, False)}
