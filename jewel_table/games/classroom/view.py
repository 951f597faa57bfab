"""What a class sees. The rule, the stock, waiting hands and the words on a sealed slip are secret."""

from collections import Counter

from msgspec import Struct

from jewel_table.core.cards import Cards
from jewel_table.core.faces import Face
from jewel_table.core.game import View
from jewel_table.core.moves import DomainName
from jewel_table.core.points import totals
from jewel_table.core.text import count
from jewel_table.games.classroom import scoring
from jewel_table.games.classroom.state import JUDGE, ClassSetup, Entry, Guess, Hint, Quiz, Stage, State
from jewel_table.games.classroom.turn import (
    creditable,
    finished,
    opening,
    stage,
    turn,
    unpicked,
    without_a_last_guess,
)


class Team(Struct, frozen=True):
    seat: int
    solved: bool
    slips: int
    points: int | None
    run: int = 0
    """How many it has sorted rightly in a row."""


class ClassView(View, frozen=True, kw_only=True):
    setup: ClassSetup
    stage: Stage
    domain: DomainName
    team: int
    teams: tuple[Team, ...]
    opening: bool | None
    entries: tuple[Entry, ...]
    offered: Entry | None
    guesses: tuple[Guess, ...]
    tried: Guess | None
    refused: Guess | None
    """The one whose team may appeal."""
    slips: tuple[Guess, ...]
    without_a_last_guess: tuple[int, ...]
    caught: frozenset[int] | None
    said: tuple[Hint, ...]
    hand: Cards
    """That of the team whose turn it is."""
    next_hand: Cards
    """That of the team after it, so that it can get ready."""
    plays: int
    play_limit: int | None
    next_number: int
    quiz: Quiz | None
    seen: tuple[Face, ...]
    heard: bool
    cheered: tuple[int, ...]
    just_picked: str
    unpicked: tuple[str, ...]
    creditable: tuple[int, ...]

    @property
    def settled(self) -> bool:
        return not self.creditable

    @property
    def finders(self) -> tuple[int, ...]:
        return tuple(team.seat for team in self.teams if team.solved)


def view(state: State, seat: int | None) -> ClassView:
    current, setup, lesson = state.round, state.setup, state.setup.lesson
    points, credited, slips = totals(scoring.awards(state), len(setup.seats)), current.credited, current.slips
    sealed = Counter(slip.team for slip in slips)
    teams = tuple(
        Team(team, team in credited, sealed[team], points[team] if setup.scores else None, current.runs[team])
        for team in setup.teams
    )
    offered = current.offered.dealt if current.offered else None
    opened, refused = current.shown or seat == JUDGE, current.refused
    return ClassView(
        setup=setup,
        turn=turn(state),
        progress=f"rule {lesson.number + 1} of {lesson.rounds}" if lesson else f"rule {current.number + 1}",
        judge=JUDGE,
        roles=("Judge", *map(_role, teams)),
        sealed=current.sealed,
        rule=current.rule,
        secret=current.secret_for(seat),
        finished=finished(state),
        computer_judges=current.delegated,
        hints=tuple(hint.text for hint in current.said),
        proof=current.proof.view() if current.proof else None,
        judge_knows=current.known or not (current.delegated or current.referred),
        stage=stage(state),
        domain=current.domain,
        team=current.team,
        teams=teams,
        opening=opening(state),
        entries=current.entries,
        offered=current.offered,
        guesses=tuple(guess.as_seen(opened) for guess in current.guesses),
        tried=current.tried,
        refused=refused.as_seen(opened) if refused else None,
        slips=tuple(slip.as_seen(opened) for slip in slips),
        without_a_last_guess=tuple(without_a_last_guess(state)),
        caught=current.caught,
        said=current.said,
        hand=tuple(card for card in current.hands[current.team] if card != offered) if current.hands else (),
        next_hand=current.hands[setup.after(current.team, JUDGE)] if current.hands and len(teams) > 1 else (),
        plays=current.plays,
        play_limit=current.play_limit,
        next_number=current.last_number + 1,
        quiz=current.quiz,
        seen=current.seen,
        heard=current.heard,
        cheered=current.cheered,
        just_picked=current.just_picked,
        unpicked=tuple(unpicked(state)),
        creditable=tuple(creditable(state)),
    )


def _role(team: Team) -> str:
    facts = (
        "solved it" if team.solved else "",
        count(team.slips, "sealed slip") if team.slips else "",
        "" if team.points is None else count(team.points, "point"),
    )
    return ", ".join(filter(None, facts)) or "playing"
