"""Bucket, as a game: a player throws a ball into a bucket three times, and then the rule is shown."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from jewel_table.bots.base import Bots
from jewel_table.bots.record import recorded
from jewel_table.core.game import Exposure, Turn, View
from jewel_table.core.moves import COMMON_MOVES, Move, RecordRule, ShowRule
from jewel_table.core.points import Award, Ranking
from jewel_table.core.rounds import Round, Series
from jewel_table.core.seats import Setup
from jewel_table.rules.box import NOTES
from jewel_table.ui.art.backdrops import Wood
from jewel_table.ui.art.emblems import NotesEmblem
from jewel_table.ui.art.notes import NoteFace
from jewel_table.ui.games.registry import Listing
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.play.game import GameUi
from jewel_table.ui.table.contract import Grip, Target
from jewel_table.ui.table.picture import Picture, around, sides
from jewel_table.ui.widgets.actions import PLAY, Action

THROWS = 3
BALL = NoteFace(120, 90, None, "ball")


class Throw(Move, frozen=True, tag="throw"):
    pass


class BucketRound(Round, frozen=True, kw_only=True):
    throws: int = 0


class BucketView(View, frozen=True, kw_only=True):
    throws: int


class Bucket:
    key = family = known_as = "bucket"
    title, judge_title, round_title = "Bucket", "Keeper", "Round"
    setup_type, move_types = Setup, (*COMMON_MOVES, Throw)

    def start(self, setup):
        return Series(setup, BucketRound(number=0, judge=0))

    def turn(self, state):
        if state.round.shown:
            return Turn(None, "The match is over.", {})
        if not state.round.secret:
            return Turn(0, "record a rule.", {0: (RecordRule,)})
        if state.round.throws < THROWS:
            return Turn(1, "throw the ball.", {1: (Throw,)})
        return Turn(0, "open the envelope.", {0: (ShowRule,)})

    def apply(self, state, move):
        self.turn(state).require(move)
        if isinstance(move, Throw):
            return state.changed(throws=state.round.throws + 1)
        return state.changed(shown=True) if isinstance(move, ShowRule) else state.after_common(move)

    def view(self, state, seat):
        current = state.round
        return BucketView(
            setup=state.setup,
            turn=self.turn(state),
            progress="the only round",
            judge=current.judge,
            roles=("Keeper", "Thrower"),
            sealed=current.sealed,
            rule=current.rule,
            secret=current.secret_for(seat),
            finished=current.shown,
            computer_judges=state.by_computer(current.judge),
            hints=current.hints,
            proof=None,
            throws=current.throws,
        )

    def awards(self, state):
        return [Award(0, 1, state.round.throws, "for throwing")]

    def ranking(self, state):
        return Ranking("Most points wins.")

    def by_computer(self, state, seat):
        return state.by_computer(seat)

    def chance(self, state, random):
        return None

    def narrate(self, before, move, after):
        return f"{before.name(move.seat)} made a move."

    def exposure(self, before, move, after):
        return {RecordRule: Exposure.SEALS_RULE, ShowRule: Exposure.SHOWS_RULE}.get(
            type(move), Exposure.NOTHING
        )

    def report(self, state):
        return [each | {"finished": state.round.shown} for each in state.report(self.awards(state))]

    def describe(self, state):
        return [f"Throws: {state.round.throws}"]


class BucketBots(Bots):
    subject = NOTES

    def record_of(self, view):
        return recorded(view, [], [])

    def move(self, view, random):
        return None


def _bucket(size):
    return around(QPointF(size.width() * 0.7, size.height() / 2), 200, 150)


def _picture(view, size):
    picture, bucket = Picture(Wood(*sides(QRectF(QPointF(), size)))), _bucket(size)
    picture.add("bucket", NoteFace(*sides(bucket), None, f"{view.throws} in"), bucket)
    picture.add("ball", BALL, BALL.rect.translated(40, 40))
    return picture


class BucketControls(Controls):
    def sync(self, size):
        super().sync(size)
        self._size = size

    def picture(self):
        return _picture(self.public, self._size)

    def prompt(self):
        prompt = super().prompt()
        return replace(prompt, buttons=[*prompt.buttons, "throw"])

    def commands(self):
        return super().commands() | self.offer("throw", Throw(1))

    def for_pupils(self, key):
        return key == "ball"

    def pick_up(self, key):
        bucket = _bucket(self._size)
        return Grip(key, BALL, [Target("bucket", bucket, bucket)], self._drop) if key == "ball" else None

    def _drop(self, target, at):
        if target:
            self.submit(Throw(1))


class BucketUi(GameUi):
    controls, actions = BucketControls, {"throw": Action("Throw the ball", PLAY, "Ctrl+1")}

    def picture(self, view, layout, sight):
        return _picture(view, sight.size)

    def secret_advice(self, setup):
        return "Any rule will do."


LISTING = Listing("Bucket", "Throw a ball.", NotesEmblem, BucketUi, ("friends",))
