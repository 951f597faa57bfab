"""The turn controller: a set-up, a list of moves and a cursor."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, NamedTuple

from jewel_table.core import limits
from jewel_table.core.album import Album, Jpeg
from jewel_table.core.errors import IllegalMove
from jewel_table.core.game import Exposure, Game, StateT, Turn, ViewT
from jewel_table.core.moves import Move, TakeBack
from jewel_table.core.points import Award, Ranking, Standing, standings
from jewel_table.core.seats import Setup

# Keeping every state would cost moves × pieces in memory.
_MOVES_PER_CHECKPOINT = 64
# Held back from the limits: enough to end a round, and to save the set-up and the layout.
_SPARE_MOVES = 10
_SPARE_BYTES = 1_000_000
_FINAL = (Exposure.COUNTED, Exposure.SEALS_RULE, Exposure.SHOWS_RULE)


class _Saved(NamedTuple):
    """No less than a save spends on a match so far."""

    size: int = 0
    pictures: frozenset[Jpeg] = frozenset()

    def adding(self, value: object, hidden: bool = False) -> "_Saved":
        """With its check and, if it is hidden, its padding and base 64. A picture counts only once."""
        album = Album()
        size = len(album.json(value))
        new = set(album.pictures) - self.pictures
        size = (size * 4 // 3 + 400 if hidden else size) + 24 + sum(len(each.text) + 4 for each in new)
        return _Saved(self.size + size, self.pictures | new if new else self.pictures)


class _Step(NamedTuple):
    move: Move
    line: str
    exposure: Exposure
    automatic: bool
    """No person decided it."""
    saved: _Saved


class Match(Generic[StateT, ViewT]):
    def __init__(self, game: Game[StateT, ViewT], setup: Setup) -> None:
        self.game = game
        self.setup = setup
        self._state = game.start(setup)
        self._checkpoints = [self._state]
        self._steps: list[_Step] = []
        self._cursor = 0
        self._saved_setup = _Saved().adding(setup)

    @property
    def state(self) -> StateT:
        """Everything, secrets included. Whatever shows or plays the game asks for a view instead."""
        return self._state

    @property
    def moves(self) -> list[Move]:
        """All the moves, with the undone ones that lie beyond the cursor."""
        return [step.move for step in self._steps]

    @property
    def cursor(self) -> int:
        return self._cursor

    def turn(self) -> Turn:
        return self.game.turn(self._state)

    def view(self, seat: int | None = None) -> ViewT:
        return self.game.view(self._state, seat)

    def awards(self) -> list[Award]:
        return self.game.awards(self._state)

    def ranking(self) -> Ranking:
        return self.game.ranking(self._state)

    def standings(self) -> list[Standing]:
        return standings(self.awards(), len(self.setup.seats), self.ranking(), self.setup.fixed_judge)

    def history(self, since: int = 0) -> list[str]:
        return [step.line for step in self._steps[since : self._cursor]]

    def exposure(self, move: Move) -> Exposure:
        """What the move would give away. Raises IllegalMove if it would be refused."""
        return self._try(move)[1].exposure

    def play(self, move: Move) -> None:
        """Make a move at the cursor, dropping the undone ones. Raises IllegalMove and changes nothing."""
        self.turn().require(move)
        state, step = self._try(move)
        size = step.saved.size
        full = self._cursor >= limits.SAVE_MOVES - _SPARE_MOVES or size > limits.SAVE_BYTES - _SPARE_BYTES
        if full and not move.closing:
            raise IllegalMove(
                "This game is as large as a save can hold. End the round, then start a new game."
            )
        if self._took_back(self._cursor) and not isinstance(self._steps[self._cursor - 1].move, TakeBack):
            self.replay(TakeBack(None))
            state, step = self._try(move)
        self._append(state, step)

    def replay(self, move: Move) -> None:
        """Make a move exactly as it was recorded."""
        self._append(*self._try(move))

    def rewrite(self, moves: Sequence[Move]) -> None:
        """Become the match that those moves make. Raises IllegalMove and changes nothing."""
        other = Match(self.game, self.setup)
        for move in moves:
            other.replay(move)
        self._state, self._checkpoints = other._state, other._checkpoints
        self._steps, self._cursor = other._steps, other._cursor

    def _append(self, state: StateT, step: _Step) -> None:
        del self._steps[self._cursor :]
        del self._checkpoints[self._cursor // _MOVES_PER_CHECKPOINT + 1 :]
        self._steps.append(step)
        self._state = state
        self._cursor += 1
        if self._cursor % _MOVES_PER_CHECKPOINT == 0:
            self._checkpoints.append(state)

    def settle(self, random: Random, vetted: Callable[[Move], Move] = lambda move: move) -> None:
        """Let luck make its moves, as `vetted` by a computer judge.

        It waits while there is something to redo.
        """
        while not self.can_redo and (move := self.game.chance(self._state, random)):
            self.play(vetted(move))

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._steps)

    @property
    def undo_asks(self) -> bool:
        """Whether the next undo is the first to cross something that was revealed."""
        target = self._last_decision()
        return target is not None and self._took_back(target) and not self._took_back(self._cursor)

    @property
    def to_undo(self) -> str:
        """The line of the history that the next undo takes back."""
        target = self._last_decision()
        return "" if target is None else self._steps[target].line

    def undo(self) -> None:
        target = self._last_decision()
        if target is not None:
            self._seek(target)

    def redo(self) -> None:
        target = self._cursor + 1
        while target < len(self._steps) and self._steps[target].automatic:
            target += 1
        self._seek(min(target, len(self._steps)))

    def rewind(self, cursor: int) -> bool:
        """Put the cursor where a run of undos could have left it; False if none could."""
        if not 0 <= cursor <= len(self._steps):
            return False
        undone = self._steps[cursor:]
        if undone and (undone[0].automatic or any(step.exposure in _FINAL for step in undone)):
            return False
        self._seek(cursor)
        return True

    def _try(self, move: Move) -> tuple[StateT, _Step]:
        if isinstance(move, TakeBack):
            state, line, exposure = self._state, "A move was taken back.", Exposure.VERDICT
        else:
            state = self.game.apply(self._state, move)
            line = self.game.narrate(self._state, move, state)
            exposure = self.game.exposure(self._state, move, state)
        automatic = move.automatic or self.game.by_computer(self._state, move.seat)
        saved = self._steps[self._cursor - 1].saved if self._cursor else self._saved_setup
        return state, _Step(move, line, exposure, automatic, saved.adding(move, move.hidden))

    def _last_decision(self) -> int | None:
        for position in reversed(range(self._cursor)):
            step = self._steps[position]
            if step.exposure in _FINAL:
                return None
            if not step.automatic:
                return position
        return None

    def _took_back(self, position: int) -> bool:
        undone = [step.exposure for step in self._steps[position:]]
        return Exposure.CARDS in undone or Exposure.VERDICT in undone[1:]

    def _seek(self, position: int) -> None:
        checkpoint = position // _MOVES_PER_CHECKPOINT
        state = self._checkpoints[checkpoint]
        for step in self._steps[checkpoint * _MOVES_PER_CHECKPOINT : position]:
            if not isinstance(step.move, TakeBack):
                state = self.game.apply(state, step.move)
        self._state, self._cursor = state, position
