"""Which card or test would teach a player the most, and why. It goes by the public evidence alone."""

from collections.abc import Sequence

from jewel_table.bots.inference import minds
from jewel_table.bots.inference.strengths import EXACT_JUDGE
from jewel_table.bots.record import Record
from jewel_table.core.cards import Card, spoken
from jewel_table.core.faces import quoted
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import Situation
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import Rule

_RIVALS = 12
_SETTLED = 0.03
_NO_IDEAS = "None of my ideas fits this table, so I cannot help. Try something very different."


def advice(record: Record, hand: Sequence[Card]) -> str:
    """With no `hand`, any card can be played."""
    if record.starter:
        mind = minds.following_cards(record, EXACT_JUDGE)
        card = mind.most_telling(hand or DECK)
        [chance], ideas = mind.chances([card]), _unrefuted(record, mind.best_ideas(_RIVALS))
        if not ideas:
            return _NO_IDEAS
        if min(chance, 1 - chance) < _SETTLED:
            return (
                f"I do not expect any of these cards to surprise you. The {spoken(card)} is as good as any."
            )
        item = Situation(tuple(DECK[place] for place in mind.line), card)
        return f"Try the {spoken(card)}. {_why(ideas, item, 'right', 'wrong')}"
    thief = minds.following_notes(record, EXACT_JUDGE)
    sieves = _unrefuted(record, thief.best_ideas(5 * _RIVALS)) if thief else []
    if not thief or not sieves:
        return _NO_IDEAS
    if not (text := thief.most_telling()):
        return "The ideas that are left agree about every test that I can think of."
    return f"Test {quoted(thief.domain.face(text))}. {_why(sieves, text, 'a jewel', 'sand')}"


def _unrefuted(record: Record, ideas: Sequence[tuple[Rule, float]]) -> list[Rule]:
    return [rule for rule, _ in ideas if not record.against(rule)]


def _why(ideas: Sequence[Rule], item: str | Situation, yes: str, no: str) -> str:
    sides = [next((rule for rule in ideas if verdict(rule, item) is fits), None) for fits in (True, False)]
    why = f"Some rules that still fit say it is {yes}, and some say it is {no}. So you will learn something."
    return why + "".join(
        f"\n\nIt is {said} if the rule is, for example, “{rule.sentence}”"
        for rule, said in zip(sides, (yes, no), strict=True)
        if rule and all(sides)
    )
