"""The computer with a hand of cards, and as Prophet."""

from __future__ import annotations

from random import Random

from jewel_table.bots.eleusis import rulemaker, tactics
from jewel_table.bots.inference import minds
from jewel_table.bots.inference.strengths import EXACT_JUDGE, HUMAN_JUDGE, WAYS, Way
from jewel_table.bots.thought import Thought, believed
from jewel_table.core.cards import Card, face, spoken
from jewel_table.core.moves import Move
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.stored import meaning_of

_SHOWN = 3
# What a bit of knowledge is worth, in cards shed, at a table where everybody sees the verdict.
_CURIOSITY = 0.25
# Even a free guess takes the judge's time.
_WORTH_SAYING = 0.15


def knowing(view: EleusisView, seat: int, rule: CardRule) -> Move:
    """A card that fits, if that seat has one."""
    line = rulemaker.line_of(view)
    return moves.Play(seat, (max(view.hands[seat] or (), key=lambda card: rule.allows(line, face(card))),))


def think(view: EleusisView, seat: int, random: Random) -> Thought:
    """`view` is that seat's own."""
    way = WAYS[view.setup.seats[seat].strength]
    held = {face(card): card for card in view.hands[seat] or ()}
    playing = view.turn.allows(seat, moves.Play)
    if playing and (found := rulemaker.secret_of(view)):
        return Thought(seat, knowing(view, seat, found), ((found.sentence, 1.0),), "I know the rule.")
    slip = EXACT_JUDGE if view.computer_judges else HUMAN_JUDGE
    mind = minds.keeping_up_with_cards(rulemaker.record_of(view), slip, way)
    ideas = mind.best_ideas(max(_SHOWN, way.hunches))
    shown = tuple((rule.sentence, chance) for rule, chance in ideas[:_SHOWN])
    if view.turn.allows(seat, moves.Call) or view.turn.allows(seat, moves.JudgeHand):
        move, why = _prophecy(view, seat, mind)
        return Thought(seat, move, shown, why)
    if view.may_declare == seat and ideas and ideas[0][1] > way.prophesies_at:
        why = f"{believed('I know the rule', ideas[0][1])}. I will be the Prophet."
        return Thought(seat, moves.DeclareProphet(seat), shown, why)
    free = not held or not view.setup.variant.drawn_per_wrong_guess
    sure_enough = 0 if not held else _WORTH_SAYING if free else way.guesses_at
    if view.turn.allows(seat, moves.MakeGuess) and ideas and ideas[0][1] >= sure_enough:
        guess = moves.MakeGuess(seat, ideas[0][0].sentence, meaning_of(ideas[0][0]))
        reason = "It costs nothing to say it." if free else "It is worth the risk."
        why = f"{believed('this is the rule', ideas[0][1])}. {reason}"
        return Thought(seat, guess, shown, why)
    if not playing:
        return Thought(seat, None, shown, "I am not sure enough yet." if ideas else "I am out of ideas.")
    if ideas and (tactic := tactics.bolder(view, mind, view.hands[seat] or ())):
        bold = moves.Play(seat, tactic.cards) if tactic.cards else moves.DeclareNoPlay(seat)
        return Thought(seat, bold, shown, tactic.why)
    hunch = random.choice(ideas[: way.hunches])[0] if ideas and way.hunches > 1 else None
    card, why = _choice(view, mind, way, list(held), hunch, random)
    return Thought(seat, moves.Play(seat, (held[card],)), shown, why if ideas else "I am out of ideas.")


def _prophecy(view: EleusisView, seat: int, mind: minds.CardMind) -> tuple[Move, str]:
    """The Prophet's call, with the reason. It judges by its own ideas, and has never seen the rule."""
    if not view.open_hand:
        *first, last = map(face, view.offered)
        [chance] = mind.chances([last], after=first)
        return moves.Call(seat, chance > 0.5), f"{_expected('this play', chance)}."
    hand = [face(card) for card in view.open_hand]
    chance, card = max(zip(mind.chances(hand), view.open_hand, strict=True))
    if (none := mind.chance_of_no_play(hand)) >= chance:
        return moves.JudgeHand(seat, None), f"{believed('nothing fits', none)}."
    return moves.JudgeHand(seat, card), believed(f"the {spoken(face(card))} fits", chance) + "."


def _choice(
    view: EleusisView,
    mind: minds.CardMind,
    way: Way,
    hand: list[Card],
    hunch: CardRule | None,
    random: Random,
) -> tuple[Card, str]:
    if hunch:
        card = random.choice([card for card in hand if hunch.allows(rulemaker.line_of(view), card)] or hand)
        return card, f"I have a hunch about the {spoken(card)}."
    chances = dict(zip(hand, mind.chances(hand), strict=True))
    if not way.tests or view.sudden_death_in == 0:
        card = mind.safest(hand)
    elif len(view.held) == 2:
        card = mind.choose(hand)
    else:
        worth = dict(zip(hand, mind.worth(hand), strict=True))
        card = max(hand, key=lambda card: chances[card] + _CURIOSITY * worth[card])
    if chances[card] < max(chances.values()) - 0.05 or 0.25 < chances[card] < 0.75:
        return (
            card,
            f"My ideas disagree about the {spoken(card)}. Right or wrong, it will teach me something.",
        )
    return card, f"{_expected(f'the {spoken(card)}', chances[card])}. It is the safest card that I have."


def _expected(play: str, chance: float) -> str:
    """`chance` is that of its being right."""
    return believed(f"{play} is {'right' if chance > 0.5 else 'wrong'}", max(chance, 1 - chance))
