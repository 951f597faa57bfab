"""The computer as Jewel Thief."""

from __future__ import annotations

from random import Random

from jewel_table.bots.inference import minds
from jewel_table.bots.inference.strengths import EXACT_JUDGE, HUMAN_JUDGE, WAYS
from jewel_table.bots.jewels.sultan import record_of
from jewel_table.bots.record import Record
from jewel_table.bots.thought import Query, Thought
from jewel_table.core import limits
from jewel_table.core.moves import Move
from jewel_table.core.notes import Kind
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import meaning_of

_SHOWN = 3
_MOST_SIEVES = 12
# A few more than it needs, since an idea about spelling can fail a note that it does not know as a thing.
_WEIGHED = 60
# Past this doubt, whatever still fits a person's notes is a contrivance. A computer's rule may really be one.
_MOST_DOUBT = 0.97
_WORTH_ASKING = 0.25


def think(view: JewelsView, seat: int, random: Random) -> Thought:
    """It sees only the notes and the CAMPSITE."""
    if view.step is Step.SIFT:
        note = next(note for note in view.notes if note.zone is not note.kind.home)
        return Thought(seat, moves.MoveNote(seat, note.id, note.kind.home))
    way, own = WAYS[view.setup.seats[seat].strength], [sieve for sieve in view.sieves if sieve.seat == seat]
    record = record_of(view)
    mind = minds.following_notes(record, EXACT_JUDGE if view.computer_judges else HUMAN_JUDGE, way)
    hopeful = mind and (view.computer_judges or mind.reasoner.doubt <= _MOST_DOUBT)
    ideas = [
        (rule, chance)
        for rule, chance in (mind.best_ideas(_WEIGHED) if mind and hopeful else [])
        if len(rule.sentence) <= limits.RULE and not record.against(rule)
    ]
    shown = tuple((rule.sentence, chance) for rule, chance in ideas[:_SHOWN])
    query = _query(view, record, mind) if mind and not view.computer_judges else None
    name = view.setup.names[seat]
    if not ideas or len(own) >= _MOST_SIEVES:
        remark = f"{name} is out of ideas." if ideas else f"{name} has no good idea that fits every note."
        return Thought(seat, _way_out(view, seat), shown, "I am out of ideas.", remark, query)
    rule = random.choice(ideas[: way.hunches])[0]
    why = "I chose the simplest idea that fits every note." if rule == ideas[0][0] else "I followed a hunch."
    remark = ""
    if unknown := [note.quoted for note in view.notes if verdict(rule, note.face) is None]:
        why += f" I cannot tell about {unknown[0]}, so I went by the other notes."
        remark = f"{name} cannot tell about {unknown[0]}. Send the sieve back if it gets that note wrong."
    return Thought(seat, moves.RecordSieve(seat, rule.sentence, meaning_of(rule)), shown, why, remark, query)


def _query(view: JewelsView, record: Record, mind: minds.JewelMind) -> Query | None:
    """Asks about the one note that stands against its best idea."""
    for rule, chance in mind.best_ideas(1, slips=1):
        if chance > _WORTH_ASKING and len(against := record.against(rule)) == 1:
            note = view.notes[against[0]]
            return Query(
                f"Is {note.quoted} really {'a jewel' if note.kind is Kind.JEWEL else 'sand'}?",
                "The computer’s idea fits every other note. If this one was a mistake, take it off.",
                moves.Withdraw(view.judge, note.id),
            )
    return None


def _way_out(view: JewelsView, seat: int) -> Move:
    """Giving up ends the turn for every Thief, so it waits until the pen has been all the way round."""
    return moves.PassPen(seat) if view.turn.allows(seat, moves.PassPen) else moves.GiveUp(seat)
