"""Points for finding the rule and for sorting. Plays earn none, so testing an idea costs a team nothing."""

from collections import Counter

from jewel_table.core.points import Award, Ranking, totals
from jewel_table.core.text import count, listed
from jewel_table.games.classroom.state import JUDGE, ClassRound, Guess, LessonPart, State, Way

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
    seen = [(guess.after, guess.sorted_before) for guess in early]
    first = [guess for guess, then in zip(early, seen, strict=True) if then == seen[0]] if settled else []
    right, given = Counter(team for entry in current.entries for team in entry.right), Counter[int]()
    for team, amount in current.bonuses:
        given[team] += amount
    return [
        *map(found, current.credited.values()),
        *(
            (guess.team, FIRST, "equal first to find it" if first[1:] else "first to find it")
            for guess in first
        ),
        *((team, WENT_OUT, "went out") for team in current.went_out),
        *((team, times, f"sorted {times} rightly") for team, times in sorted(right.items())),
        *((team, amount, "from the teacher") for team, amount in given.items() if amount),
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
    measure = f"The rule scores {FOUND} ({FOUND + FIRST} if first), a last guess {FOUND_LATE}, and a sort 1."
    if not (awards(state) and len(state.setup.teams) > 1):
        return Ranking(measure, outcome=together)
    return Ranking(measure, outcome=_lesson_so_far(state, state.setup.lesson) if state.setup.lesson else "")


def _lesson_so_far(state: State, lesson: LessonPart) -> str:
    points = totals(awards(state), len(state.setup.seats))
    best = [state.name(team) for team in state.setup.teams if points[team] == max(points[JUDGE + 1 :])]
    if lesson.last:
        return f"{listed(best)} {'share the win' if best[1:] else 'wins the lesson'}!"
    so_far = f"after {lesson.number + 1} of {lesson.rounds} rules"
    return f"{listed(best)} {'lead' if best[1:] else 'leads'} {so_far}."
