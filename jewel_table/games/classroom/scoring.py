"""Points for finding the rule. Plays earn none, so that a team loses nothing by testing an idea."""

from jewel_table.core.points import Award, Ranking
from jewel_table.core.text import count
from jewel_table.games.classroom.state import Floor, Guess, State, Way

FOUND = 10
FOUND_LATE = 5
FIRST = 5
WENT_OUT = 3
_WAYS = {Way.ALOUD: "said the rule", Way.SEALED: "sealed the rule", Way.SORTED: "proved it by sorting"}


def _reasons(floor: Floor) -> list[tuple[int, int, str]]:
    def found(guess: Guess) -> tuple[int, int, str]:
        if guess.late:
            return guess.team, FOUND_LATE, "found the rule at the end"
        return guess.team, FOUND, f"{_WAYS[guess.way]} after {count(guess.after, 'play')}"

    early = [guess for guess in floor.credited.values() if not guess.late]
    # Until the slips are opened, nobody knows who was first.
    settled = floor.shown and all(slip.late for slip in floor.slips)
    first = [guess for guess in early if guess.after == early[0].after] if settled else []
    return [
        *map(found, floor.credited.values()),
        *((guess.team, FIRST, "first to find it") for guess in first),
        *((team, WENT_OUT, "went out") for team in floor.went_out),
    ]


def awards(state: State) -> list[Award]:
    earlier = state.setup.lesson.points if state.setup.lesson else ()
    return [
        Award(0, team, points, "earlier in the lesson") for team, points in enumerate(earlier) if points
    ] + [
        Award(index, team, amount if state.setup.scores else 0, reason)
        for index, floor in enumerate(state.rounds)
        for team, amount, reason in _reasons(floor)
    ]


def ranking(state: State) -> Ranking:
    shown = [floor for floor in state.rounds if floor.shown]
    found = sum(bool(floor.credited) for floor in shown)
    together = f"{state.setup.class_name} found {found} of {count(len(shown), 'rule')}."
    if state.setup.lesson:
        together = f"{state.setup.class_name} {'found' if found else 'did not find'} this rule."
    if not state.setup.scores:
        return Ranking("No scores are kept.", unscored=True, outcome=together)
    measure = (
        f"{FOUND} for finding the rule, {FIRST} more for being first, {FOUND_LATE} for a right last guess."
    )
    return Ranking(measure, outcome="" if awards(state) and len(state.setup.teams) > 1 else together)
