"""Playing Eleusis on the felt."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QSizeF

from jewel_table.bots.eleusis import rulemaker
from jewel_table.bots.eleusis.play_out import can_play_out, played_out
from jewel_table.core.errors import IllegalMove
from jewel_table.core.proof import Sort
from jewel_table.core.text import count, shortened, tidy
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.guessing import DRAWN_PER_LOST_SORTING
from jewel_table.games.eleusis.state import Step
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.rules.reader import Reader
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.cards import CardFace
from jewel_table.ui.art.props import Plaque
from jewel_table.ui.games.eleusis import guide, text_form
from jewel_table.ui.games.eleusis.calling import Calling
from jewel_table.ui.games.eleusis.fan import in_order
from jewel_table.ui.games.eleusis.holding import Holding
from jewel_table.ui.games.eleusis.line_plan import card_key
from jewel_table.ui.games.eleusis.plan import PLAY_TAB, FeltPlan
from jewel_table.ui.games.eleusis.text_form import cards_named
from jewel_table.ui.play.contract import Host, Prompt
from jewel_table.ui.play.controls import Controls, stepped
from jewel_table.ui.play.guide import Tip
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.play.text_form import Section
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.table.contract import Grip, Writing
from jewel_table.ui.table.picture import ON_TOP, Picture, around, sides

_ASIDE = ("sort-by-suit", "sort-by-value", "end-here", "play-out", "coach", "ask-hint")


class EleusisControls(Controls[EleusisView]):
    """Playing, calling and guessing on the felt."""

    seats_on_the_table = True
    plan: FeltPlan
    _uncovered = False
    _writing = False

    def __init__(self, sitting: Sitting, host: Host) -> None:
        super().__init__(sitting, host)
        self._holding = Holding(self)

    def sync(self, size: QSizeF) -> None:
        super().sync(size)
        seen = self.sitting.match.view(self.public.player) if self._uncovered else self.public
        self.plan = self._holding.plan = FeltPlan(seen, size, self.scroll.line, self.zoom)
        self._calling = Calling(self, self.plan)

    def moved_on(self) -> None:
        super().moved_on()
        self._uncovered, self._holding.selected = False, None
        if self._writer is None:
            self.clear_typing()
        self._writing = bool(self.sitting.layout.typing)

    @property
    def _writer(self) -> int | None:
        """The seat that could be writing a hint or a guess."""
        view = self.public
        if self.may(view.judge, moves.GiveHint):
            return view.judge
        return view.may_guess if self.may(view.may_guess, moves.MakeGuess) else None

    @property
    def _covered(self) -> bool:
        view = self.public
        return view.setup.private_hands and self.may(view.player, moves.Play) and not self._uncovered

    @property
    def _choosing(self) -> bool:
        """Whether the table is being asked how to go on, now that the rule is found."""
        return self.public.just_found and self.sitting.waits and not self._holding.selected

    def picture(self) -> Picture:
        view, u, selected = self.public, self.plan.unit, self._holding.selected
        guessing = self._writing and view.step is not Step.STARTER
        picture = self.plan.picture(
            self.sitting.layout, self.results, self.scroll.ledger, self.can_peek, guessing
        )
        for place, piece in enumerate(picture.pieces):
            if selected and piece.key == card_key(selected) and isinstance(piece.art, CardFace):
                raised = piece.centre - QPointF(0, 20 * u)
                picture.pieces[place] = replace(piece, art=replace(piece.art, picked=True), centre=raised)
        if self._covered:
            rect, name = around(self.plan.hand.center(), 440 * u, 84 * u), view.setup.names[view.player]
            art = Plaque(*sides(rect), f"Pass the laptop to {name}", "Click here to see your hand", u, True)
            picture.add("curtain", art, rect, ON_TOP)
        return picture

    def prompt(self) -> Prompt:
        view = self.public
        lead, task = view.turn.lead, view.turn.task
        if self._writing:
            what = "a hint for everybody" if view.step is Step.STARTER else "your guess at the rule"
            costs = view.step is not Step.STARTER and view.setup.variant.drawn_per_wrong_guess
            cost = " If you are wrong, you take a card." if costs and view.held[self._writer or 0] else ""
            buttons = ["cancel", "recall", "build-rule", "hand-in"]
            return Prompt(self._writer, f"write {what}, then press Enter.{cost}", buttons, "hand-in")
        if self._choosing:
            task = f"{view.setup.names[view.finders[0]]} found the rule! Play on until somebody has no cards?"
            return Prompt(None, task, ["end-here", "play-out", "go-on"], "go-on", {"go-on": "Play on"})
        if self.thinking:
            return self.thinking
        if view.step is Step.STARTER:
            return Prompt(lead, task, ["hint", "replace-starter", "accept-starter"], "accept-starter")
        if view.step in (Step.CALL, Step.NO_PLAY):
            return self._calling.prompt()
        if view.step in (Step.GUESS, Step.SORT):
            return Prompt(lead, task, ["right", "wrong"])
        speaker = "" if view.may_speak is None else view.setup.names[view.may_speak]
        short = shortened(speaker)
        guess = {"guess": f"{short}: guess the rule", "declare": f"{short}: be Prophet"}
        if view.may_appeal is not None and view.people > 1:
            guess["appeal"] = f"{shortened(view.setup.names[view.may_appeal])}: not what I meant"
        if self._covered:
            right = "guess" if view.may_declare is None else "become Prophet"
            first = "" if view.may_speak in (None, lead) else f" {speaker} may {right} first."
            buttons = ["appeal", "guess", "declare", "show-hand"]
            return Prompt(lead, f"take the laptop, and show your hand.{first}", buttons, "show-hand", guess)
        if string := self._holding.string:
            more = "add another card, or " if len(string) < view.setup.variant.longest_play else ""
            labels = {"play-card": "Add it", "play-string": f"Play {count(len(string), 'card')}"}
            main = "play-card" if self._holding.selected and more else "play-string"
            buttons = ["declare", "take-back", "play-string", "play-card"]
            return Prompt(lead, f"{more}play what you have laid out.", buttons, main, guess | labels)
        if view.step is Step.PLAY:
            buttons = [*_ASIDE, "hide-hand", "no-play", "appeal", "declare", "guess", "play-card"]
            labels = {"play-card": "Lay it out"} if self._holding.builds_strings else {}
            if self._holding.selected:
                task = "click the end of the line, or press Enter."
            return Prompt(lead, task, buttons, "play-card", guess | labels)
        prompt = super().prompt()
        if view.computer_judges and view.step is Step.ENVELOPE and view.may_guess is not None:
            task = "the round is over. Guess the rule, or open the envelope."
            prompt = replace(prompt, seat=view.may_guess, task=task)
        return replace(prompt, buttons=["guess", *prompt.buttons], labels=guess)

    def commands(self) -> Commands:
        view, judge = self.public, self.public.judge
        after = "" if view.setup.guess_ends_round or view.ended else "You can then play on, or end there. "
        guess = view.guesses[-1].text if view.guesses else ""
        asked, scoring = f"“{guess}”\n\n{after}", "The round is scored on the cards held. "
        commands = (
            super().commands()
            | self.offer("accept-starter", moves.AcceptStarter(judge))
            | self.offer("replace-starter", moves.ReplaceStarter(judge))
            | self._calling.commands()
            | self.offer("right", moves.JudgeGuess(judge, True), "Is this guess your rule?", asked)
            | self.offer("wrong", moves.JudgeGuess(judge, False))
            | self.offer("right", Sort(view.turn.lead, True))
            | self.offer("wrong", Sort(view.turn.lead, False))
            | self.offer("stop-round", moves.Stop(None), "Does the table agree to stop?", scoring)
        )
        if self.may(view.may_declare, moves.DeclareProphet):
            commands["declare"] = self._ask_to_declare
        if view.rule and not view.ended:
            commands |= self.offer("end-here", moves.Stop(None))
        if can_play_out(view):
            commands["play-out"] = lambda: self.sitting.play_all(
                played_out(self.sitting.match, self.sitting.random)
            )
        if self._choosing:
            commands["go-on"] = self.sitting.go_on
        if self._writing:
            commands |= {"hand-in": self._hand_in, "cancel": self.cancel}
        elif self._writer is not None:
            commands["hint" if view.step is Step.STARTER else "guess"] = self._take_pen
        if self._covered:
            commands["show-hand"] = self._uncover
        elif self._uncovered:
            commands["hide-hand"] = self.cover
        return commands | self._holding.commands()

    def writing(self) -> Writing | None:
        if not self._writing:
            return None
        plan, hinting = self.plan, self.public.step is Step.STARTER
        purpose, rect = "Your guess", plan.pen_box
        if hinting:
            purpose, rect = "Your hint", around(plan.room.center(), plan.room.width() * 0.6, 110 * plan.unit)
        text, size = self.sitting.layout.typing, 22 * plan.unit
        reader, panel = None if hinting else self._reader, inset(plan.front, -4 * plan.unit, -5 * plan.unit)
        return Writing(purpose, rect, text, purpose, size, False, self.type_ahead, reader=reader, panel=panel)

    @property
    def _reader(self) -> Reader:
        return self.reader("cards", rulemaker.evidence(self.public), rulemaker.line_of(self.public))

    def in_words(self) -> list[Section]:
        view, string = self.plan.view, self._holding.string
        hand = in_order(view.hands[view.in_front] or (), self.sitting.layout.hands.get(view.in_front, []))
        held = [cards_named([card]) for card in hand if card not in string]
        return [
            ("Laid out", [cards_named(string)] if string else []),
            (f"{view.setup.names[view.in_front]}’s hand", held),
            *text_form.sections(self.public),
        ]

    def tip(self) -> Tip:
        return guide.tip(self.public, self.plan, self._writing)

    def missorted(self, fitted: bool) -> str:
        return f"That card would have been {'right' if fitted else 'wrong'}, so the guess fails."

    def appeal_stakes(self) -> str:
        guess = self.public.guesses[-1]
        back = ", and give back the card that you drew" if guess.drew else ""
        cost = f"costs you {count(DRAWN_PER_LOST_SORTING, 'card')}" if guess.held else "loses the appeal"
        return f"If you sort them all rightly, you have found the rule{back}. One mistake {cost}."

    def before_the_computer(self, seat: int, computer: str) -> Prompt:
        choice = "guess the rule" if self.public.may_guess == seat else "become the Prophet"
        return Prompt(seat, f"{choice}, or let {computer} play.", ["guess", "declare", "go-on"], "go-on")

    def selection(self) -> str:
        card, hand, string = self._holding.selected, self._holding.hand, self._holding.string
        if card and card in hand:
            return f"{cards_named([card])}, card {hand.index(card) + 1} of {len(hand)}."
        return f"Laid out: {cards_named(string)}." if string else ""

    def last_guess(self) -> str:
        return next((guess.text for guess in reversed(self.public.guesses) if guess.seat == self._writer), "")

    def for_pupils(self, key: str) -> bool:
        """Not a hand that is laid open, since to move one of its cards is to judge it."""
        hand = None if self.public.step is Step.NO_PLAY else self.public.hands[self.public.in_front]
        return bool(hand) and key in (PLAY_TAB, *map(card_key, hand or ()))

    def pick_up(self, key: str) -> Grip | None:
        self._holding.selected, self.scroll = None, replace(self.scroll, line=0)
        self.sync(self.plan.table.size())
        grip = self._calling.pick_up(key) or self._holding.pick_up(key)
        if not grip and key.startswith("card:"):
            self.host.refuse("Cards on the table are evidence, so they stay where they are.")
        return grip

    def tap(self, key: str | None, at: QPointF) -> None:
        super().tap(key, at)
        holding = self._holding
        tapped = next((card for card in holding.hand if card_key(card) == key), None)
        if key in ("earlier:line", "later:line") or self._calling.tap(key):
            return
        if self._covered and key and key.startswith(("curtain", "back:")):
            self._uncover()
        elif key == PLAY_TAB and holding.string:
            holding.play_string()
        elif any(card_key(card) == key for card in holding.string):
            holding.lay_out([card for card in holding.string if card_key(card) != key])
        elif holding.selected and (key == "slot:right" or (key is None and self.plan.room.contains(at))):
            holding.play(holding.selected)
        else:
            holding.selected = None if tapped == holding.selected else tapped

    def double_tap(self, key: str | None, at: QPointF) -> None:
        super().double_tap(key, at)
        if self._holding.selected and key == card_key(self._holding.selected):
            self._holding.play(self._holding.selected)

    def step(self, by: int) -> None:
        self._holding.selected = stepped(self._holding.hand, self._holding.selected, by)

    def cancel(self) -> None:
        if not self._writing:
            self._holding.lay_out([])
        self._writing, self._holding.selected, self._uncovered = False, None, False
        self.clear_typing()

    def cover(self) -> None:
        if self._uncovered:
            # Advice that is still on its way would name one of its cards.
            self.sitting.pondering.cancel()
            self._uncovered, self._holding.selected = False, None

    def tick(self) -> bool:
        view, layout = self.public, self.sitting.layout
        playing = view.step in (Step.PLAY, Step.CALL, Step.NO_PLAY, Step.GUESS) and not view.ended
        if not (view.setup.minute_limit and playing):
            return False
        limit = view.setup.minute_limit * 60
        layout.seconds = min(layout.seconds + 1, limit)
        # A card or a guess that is on the table is judged first, and nothing is redone for anybody.
        if layout.seconds == limit and view.step is Step.PLAY and not self.sitting.match.can_redo:
            self.submit(moves.TimeUp(None))
        else:
            self.sitting.keep_clock()
        return True

    def _ask_to_declare(self) -> None:
        numbers, move = self.public.setup.variant.prophet, moves.DeclareProphet(self.public.may_declare)
        assert numbers
        text = (
            "You stop playing cards, and say whether everybody else’s are right or wrong. Each one earns you "
            "points. If you get one wrong, you stop being Prophet "
            f"and must take {numbers.drawn_when_overthrown} cards."
        )
        be = ("Be the Prophet", partial(self.submit, move))
        self.host.shell.ask("Do you know the rule?", text, ("Not yet", None), be)

    def _uncover(self) -> None:
        if self.host.shared:
            raise IllegalMove(
                "A private hand stays covered while the class can see this screen (View > Screens)."
            )
        self._uncovered = True

    def _take_pen(self) -> None:
        self.cover()
        self._writing = True

    def _hand_in(self) -> None:
        typed = self.sitting.layout.typing
        if self.public.step is Step.STARTER:
            self.submit(moves.GiveHint(self._writer, tidy(typed)), made=self.clear_typing)
        else:
            self.hand_in(self._reader, typed, partial(moves.MakeGuess, self._writer), self.clear_typing)
