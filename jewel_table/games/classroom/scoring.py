"""Points for finding the rule. Plays earn none, so that a team loses nothing by testing an idea."""

from jewel_table.core.points import Award, Ranking
from jewel_table.core.text import count
from jewel_table.games.classroom.state import ClassRound, Guess, State, Way

FOUND = 10
FOUND_LATE = 5
FIRST = 5
WENT_OUT = 3
_WAYS = {Way.ALOUD: "said the rule", Way.SEALED: "sealed the rule", Way.SORTED: "proved it by sorting"}


def _reasons(current: ClassRound) -> list[tuple[int, int, str]]:
    def found(guess: Guess) -> tuple[int, int, str]:
        heard = ", on appeal" if guess.appeal else ""
        if guess.late:
            return guess.team, FOUND_LATE, f"found the rule at the end{heard}"
        return guess.team, FOUND, f"{_WAYS[guess.way]} after {count(guess.after, 'play')}{heard}"

    early = [guess for guess in current.credited.values() if not guess.late]
    # Until the slips are opened, nobody knows who was first.
    settled = current.shown and all(slip.late for slip in current.slips)
    first = [guess for guess in early if guess.after == early[0].after] if settled else []
    return [
        *map(found, current.credited.values()),
        *((guess.team, FIRST, "first to find it") for guess in first),
        *((team, WENT_OUT, "went out") for team in current.went_out),
    ]


def awards(state: State) -> list[Award]:
    earlier = state.setup.lesson.points if state.setup.lesson else ()
    carried = [Award(0, team, won, "earlier in the lesson") for team, won in enumerate(earlier) if won]
    return carried + [
        Award(index, team, amount if state.setup.scores else 0, reason)
        for index, current in enumerate(state.rounds)
        for team, amount, reason in _reasons(current)
    ]


def ranking(state: State) -> Ranking:
    shown = [each for each in state.rounds if each.shown]
    found = sum(bool(each.credited) for each in shown)
    together = f"{state.setup.class_name} found {found} of {count(len(shown), 'rule')}."
    if state.setup.lesson:
        together = f"{state.setup.class_name} {'found' if found else 'did not find'} this rule."
    if not state.setup.scores:
        return Ranking("No scores are kept.", unscored=True, outcome=together)
    measure = (
        f"{FOUND} for finding the rule, {FIRST} more for being first, {FOUND_LATE} for a right last guess."
    )
    return Ranking(measure, outcome="" if awards(state) and len(state.setup.teams) > 1 else together)
