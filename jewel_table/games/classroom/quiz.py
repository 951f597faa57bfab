"""Everyone sorts: a few items go up, every team answers, and they are then judged one by one."""

from msgspec.structs import replace

from jewel_table.core.errors import IllegalMove
from jewel_table.core.proof import TRIALS
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import MOST_TO_SORT, Entry, Quiz, State


def committed(state: State, quiz: Quiz, move: moves.Commit) -> State:
    if len(move.answers) != len(quiz.items):
        raise IllegalMove("A team has to answer for every one of them.")
    answers = (move.answers if seat == move.seat else old for seat, old in enumerate(quiz.answers))
    return state.changed(quiz=replace(quiz, answers=tuple(answers)))


def next_up(state: State, quiz: Quiz, held: bool) -> State:
    """The first item that has no verdict is put to the judge. No answer can be changed from then on."""
    offered = None if quiz.done else quiz.entry(len(quiz.verdicts))
    return state.changed(quiz=replace(quiz, revealing=True), offered=offered, held=held)


def judged(state: State, quiz: Quiz, entry: Entry) -> State:
    """It joins the table, with who had it right. A team that gave no answer starts its run again."""
    current, place = state.round, len(quiz.verdicts)
    if entry.fits is not None:
        given = {team: answers[place] for team, answers in enumerate(quiz.answers) if answers}
        right = tuple(team for team, answer in given.items() if answer == entry.fits)
        entry = replace(entry, right=right, wrong=tuple(team for team in given if team not in right))
        runs = tuple(run + 1 if team in right else 0 for team, run in enumerate(current.runs))
        state = state.changed(entries=(*current.entries, entry), runs=runs)
    # A person holds a verdict simply by not giving it.
    held = current.delegated or current.referred
    return _proved(next_up(state, replace(quiz, verdicts=(*quiz.verdicts, entry.fits)), held), quiz)


def _proved(state: State, quiz: Quiz) -> State:
    """Once the rule has been said aloud, a run of right answers proves nothing."""
    current = state.round
    teams = [team for team, run in enumerate(current.runs) if run >= TRIALS and team not in current.credited]
    proofs = (current.proof_by_a_run(quiz.number + MOST_TO_SORT + team, team) for team in teams)
    return state if current.heard else state.changed(guesses=(*current.guesses, *proofs))
