"""The computer as Jewel Thief."""

from random import Random

from jewel_table.bots.inference.reasoner import EXACT_JUDGE, HUMAN_JUDGE
from jewel_table.bots.jewel_mind import mind_of
from jewel_table.bots.record import record_of
from jewel_table.bots.strengths import WAYS
from jewel_table.bots.thought import Thought
from jewel_table.core import limits
from jewel_table.core.moves import Move
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.stored import meaning_of

_SHOWN = 3
_MOST_SIEVES, _MOST_SENT_BACK = 12, 2


def think(view: JewelsView, seat: int, random: Random) -> Thought:
    """It sees only the notes and the CAMPSITE."""
    if view.step is Step.SIFT:
        note = next(note for note in view.notes if note.zone is not note.kind.home)
        return Thought(seat, moves.MoveNote(seat, note.id, note.kind.home))
    way, own = WAYS[view.setup.seats[seat].strength], [sieve for sieve in view.sieves if sieve.seat == seat]
    mind = mind_of(record_of(view), EXACT_JUDGE if view.computer_judges else HUMAN_JUDGE, way)
    # Only a person can have misjudged a note, and one who keeps sending sieves back has not.
    doubts = not view.computer_judges and sum(sieve.sent_back for sieve in own) < _MOST_SENT_BACK
    ideas = mind.best_ideas(max(_SHOWN, way.hunches), slips=int(doubts)) if mind else []
    ideas = [(rule, chance) for rule, chance in ideas if len(rule.sentence) <= limits.RULE]
    shown = tuple((rule.sentence, chance) for rule, chance in ideas[:_SHOWN])
    if not ideas or len(own) >= _MOST_SIEVES:
        return Thought(seat, _way_out(view, seat), shown, "I am out of ideas.")
    rule = random.choice(ideas[: way.hunches])[0]
    why = "I chose the simplest idea that fitted." if rule == ideas[0][0] else "I followed a hunch."
    if unknown := [note.text for note in view.notes if note.drawing or rule.holds(note.text) is None]:
        why += f" I cannot tell about “{unknown[0]}”, so I went by the other notes."
    return Thought(seat, moves.RecordSieve(seat, rule.sentence, meaning_of(rule)), shown, why)


def _way_out(view: JewelsView, seat: int) -> Move:
    """Giving up ends the turn for every Thief, so it waits until the pen has been all the way round."""
    return moves.PassPen(seat) if view.turn.allows(seat, moves.PassPen) else moves.GiveUp(seat)
