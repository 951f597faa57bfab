"""The computer's answers to the questions that follow a round."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from jewel_table.bots.analysis import difficulty
from jewel_table.bots.analysis.difficulty import Abandoned, Wanted
from jewel_table.bots.analysis.questions import Debrief, questions, verdict_on
from jewel_table.bots.inference import minds
from jewel_table.bots.inference.strengths import EXACT_JUDGE
from jewel_table.bots.record import Attempt, Record
from jewel_table.core.cards import Card
from jewel_table.core.faces import quoted_as
from jewel_table.core.moves import ANYTHING
from jewel_table.core.text import count, listed
from jewel_table.rules.cards import rule as cards
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels import rule as jewels
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.logic import places
from jewel_table.rules.stored import Rule
from jewel_table.rules.wording.english import times

_UNREAD = "I could not read this rule, so I can only go by what is on the table."
_GUESSES_TO_A_PAGE = 2
_LOOKED_THROUGH = 40


class _Moment(NamedTuple):
    """The ideas that fitted before a clue, or at the end."""

    possible: int
    mass: float
    leaders: list[Rule]


def debrief(record: Record, wanted: Wanted = lambda: True) -> Debrief:
    """Raises Abandoned."""
    domain = _domain(record)
    moments = _moments(replace(record, domain=domain), wanted) if domain else []
    best = _best_miss(record, moments)
    answers = {
        "miss": (_about_the_miss(record, moments, best),),
        "fair": (_fairness(record, moments, wanted),),
        "findable": (_findable(record, moments, wanted),),
        "guesses": _wrong_guesses(record),
        "predictions": (_predictions(record),),
    }
    asked = {topic: answers[topic] for topic in questions(record)}
    ruled_out = tuple(
        1 - after.mass / before.mass if before.mass else 0 for before, after in pairwise(moments)
    )
    return Debrief(tuple(each.possible for each in moments), best, asked, ruled_out)


def _domain(record: Record) -> str | None:
    """None if counting the computer's rules would say nothing, as with spelling rules about film stars."""
    if isinstance(record.rule, JewelRule):
        return record.rule.domain
    if record.starter or record.domain != ANYTHING:
        return record.domain
    # Anything at all is a word, so being one says nothing.
    too_wide = {name for each in domains.DOMAINS.values() for name in each.takes_rules_of}
    for name, each in domains.DOMAINS.items():
        if name not in too_wide and all(each.item_of(str(clue.item)) for clue in record.clues):
            return name
    return None


def _moments(record: Record, wanted: Wanted) -> list[_Moment]:
    following = minds.following_cards if record.starter else minds.following_notes
    mind = following(record, EXACT_JUDGE, clues=0)
    if not mind:
        return []
    moments = []
    for clue in (*record.clues, None):
        if not wanted():
            raise Abandoned
        ideas = mind.reasoner.possible
        leaders = [mind.rule(ideas, place) for place in mind.reasoner.leaders(_LOOKED_THROUGH)]
        moments.append(_Moment(len(ideas), float(ideas.weight.sum()), leaders))
        if clue:
            mind.follow(clue)
    return moments


def _best_miss(record: Record, moments: Sequence[_Moment]) -> int | None:
    """The one that removed the greatest share of what had seemed likely."""
    left = {
        place: moments[place + 1].mass / moments[place].mass
        for place, clue in enumerate(record.clues if moments else ())
        if not clue.given
        and not (record.starter and clue.fits)
        and moments[place].mass > moments[place + 1].mass
    }
    return min(left, key=left.__getitem__, default=None)


def _about_the_miss(record: Record, moments: Sequence[_Moment], best: int | None) -> str:
    if not moments:
        answered = [attempt for attempt in record.attempts if attempt.refuted_by and attempt.text]
        known = f" Here is the last idea that failed. {_refutation(record, answered[-1])}" if answered else ""
        return f"I do not know enough about these notes to choose one.{known}"
    if all(clue.given or (record.starter and clue.fits) for clue in record.clues):
        return f"{'No card was wrong' if record.starter else 'No note was added'} in this round."
    if best is None:
        return "None of them showed that any of my ideas was wrong."
    clue, before, after = record.clues[best], moments[best], moments[best + 1]
    killed = next((rule for rule in before.leaders if clue.refutes(rule)), None)
    which = "my best idea" if killed == before.leaders[0] else "this idea"
    idea = f" It showed that {which} was wrong: “{killed.sentence}”" if killed else ""
    drop = f"I had {count(before.possible, 'idea')} before it, and {after.possible:,} after it."
    name = clue.name[0].upper() + clue.name[1:]
    return f"{name}, which was {record.unit} {best + 1}.{idea} {drop}"


def _is_the_rule(record: Record, idea: Rule, seen: int) -> bool:
    if isinstance(record.rule, CardRule) and isinstance(idea, CardRule):
        return record.rule.same_as(idea, _line(record, seen))
    if isinstance(record.rule, JewelRule) and isinstance(idea, JewelRule):
        return idea.applies_to(record.rule.domain) and not any(jewels.difference(record.rule, idea))
    return False


def _line(record: Record, seen: int) -> list[Card]:
    right = [card for clue in record.clues[:seen] if clue.fits for card in clue.cards]
    return [record.starter, *right] if record.starter else []


def _clear_from(record: Record, moments: Sequence[_Moment]) -> int | None:
    """How many clues it took for the rule to be the simplest that fitted, for good."""
    clear = None
    for seen in reversed(range(1, len(moments))):
        if not (moments[seen].leaders and _is_the_rule(record, moments[seen].leaders[0], seen)):
            break
        clear = seen
    return clear


def _fairness(record: Record, moments: Sequence[_Moment], wanted: Wanted) -> str:
    unit, total = record.unit, len(record.clues)
    finder = min((each for each in record.attempts if each.right), key=lambda each: each.after, default=None)
    success = "found it" if record.guessing else "became a true Prophet"
    if finder:
        story = f"{finder.who} {success} after {count(finder.after, unit)}."
    else:
        story = (
            f"Nobody {'found it' if record.guessing else 'became a true Prophet'} in {count(total, unit)}."
        )
    quick = finder is not None and finder.after <= 4
    if not record.rule:
        return f"{'Too easy' if quick else 'Fair' if finder else 'Perhaps too hard'}. {story} {_UNREAD}"
    found, clear = difficulty.measure(record.rule, wanted), _clear_from(record, moments)
    if found.found:
        needed = count(round(found.clues), "card" if record.starter else unit)
        careful = f"A careful player needs about {needed}."
    else:
        careful = "I usually cannot find it myself."
    if finder:
        call = "Too easy" if quick or (found.level == "easy" and finder.after <= found.clues) else "Fair"
    elif clear is not None:
        call, careful = "Fair", f"But from {unit} {clear} on, it was the simplest rule that fitted. {careful}"
    else:
        call = "Too hard for so short a round" if found.found and total < found.clues else "Too hard"
        if moments and moments[-1].possible:
            careful = f"Other rules fitted the table just as well. {careful}"
    return f"{call}. {story} {careful}"


def _findable(record: Record, moments: Sequence[_Moment], wanted: Wanted) -> str:
    fits = sum(clue.fits for clue in record.clues)
    seen = f"It said yes to {fits} and no to {len(record.clues) - fits}."
    if not record.rule:
        leaders = moments[-1].leaders if moments else []
        best = f" My simplest idea that fits is “{leaders[0].sentence}”" if leaders else ""
        return f"{_UNREAD} {seen} A rule is easiest to find when it often says yes and often says no.{best}"
    found = difficulty.measure(record.rule, wanted)
    advice = difficulty.advice(found, wanted)
    return f"{record.author}’s rule {difficulty.shape(record.rule)}. {found.fitting} {advice}"


def _refutation(record: Record, attempt: Attempt) -> str:
    said = f"“{attempt.text.rstrip('.')}”"
    if attempt.appealed and not attempt.refuted_by:
        return f"{said} was called wrong, and lost its appeal."
    against = attempt.refuted_by or (record.against(attempt.rule)[:1] if attempt.rule else ())
    if against:
        facts = listed([verdict_on(record, place) for place in against])
        numbers = listed([str(place + 1) for place in against])
        return f"{said} fails because {facts}. See {record.unit}{'s' * (len(against) > 1)} {numbers}."
    rule, guess = record.rule, attempt.rule
    if isinstance(rule, CardRule) and isinstance(guess, CardRule):
        gap = cards.difference(rule, guess, _line(record, attempt.after))
        if gap.found:
            fault = (
                f"says no to {gap.missed}, which is right"
                if gap.missed
                else f"says yes to {gap.caught}, which is wrong"
            )
            return f"{said} fits the whole table, but it {fault}."
    if isinstance(rule, JewelRule) and isinstance(guess, JewelRule) and guess.applies_to(rule.domain):
        for bits, (verb, kind) in zip(
            jewels.difference(rule, guess), (("misses", "jewel"), ("catches", "sand")), strict=True
        ):
            if bits:
                face = rule.about.face(rule.text_at(next(places(bits))))
                return f"{said} fits the whole table, but it {verb} {quoted_as(kind, face)}."
    doubt = "nothing on the table shows why" if guess else "I could not read it"
    return f"{said} was called wrong, but {doubt}."


def _wrong_guesses(record: Record) -> tuple[str, ...]:
    wrong = [each for each in record.attempts if each.right is False and each.text]
    lines = [f"{each.who}: {_refutation(record, each)}" for each in wrong]
    starts = range(0, len(lines), _GUESSES_TO_A_PAGE)
    return tuple("\n".join(lines[at : at + _GUESSES_TO_A_PAGE]) for at in starts)


def _predictions(record: Record) -> str:
    predicted = [clue for clue in record.clues if clue.expected]
    doubted = sum(clue.expected == "no" for clue in predicted)
    surprises = sum(clue.expected == ("no" if clue.fits else "yes") for clue in predicted)
    tries = f"You said what you expected {times(len(predicted))}."
    if not doubted:
        doubts = "You never expected a no."
    elif doubted == len(predicted):
        doubts = "You always expected a no." if doubted > 1 else "You expected a no."
    else:
        doubts = f"You expected a no {times(doubted)}."
    surprised = f"You were surprised {times(surprises)}." if surprises else "Nothing surprised you."
    if 3 * doubted < len(predicted):
        lesson = "Try more things that you think will get a no. If one gets a yes, your idea has to change."
    else:
        lesson = "Trying things that you think will get a no is a good way to test an idea."
    return f"{tries} {doubts} {surprised} {lesson}"
