"""Who may do what at each step."""

from jewel_table.core.appeal import Appeal
from jewel_table.core.cards import Cards, face, spoken
from jewel_table.core.game import Turn
from jewel_table.core.moves import AskCoach, EndMatch, Move, NextRound, RecordRule, ShowRule
from jewel_table.core.points import totals
from jewel_table.core.proof import SetProof, Sort
from jewel_table.core.text import listed
from jewel_table.games.eleusis import moves, prophet, scoring
from jewel_table.games.eleusis.state import Ending, State, Step, finished, step

_Open = dict[int | None, tuple[type[Move], ...]]


def named(cards: Cards) -> str:
    return listed([f"the {spoken(face(card))}" for card in cards])


def turn(state: State) -> Turn:
    felt, judge = state.round, state.round.judge
    # A guess stays open until the next card is played, so nobody has to say "no guess" after each card.
    guess: _Open = {} if felt.may_guess is None else {felt.may_guess: (moves.MakeGuess,)}
    guesser = "You" if felt.may_guess == felt.player and not felt.ending else state.name(felt.may_guess)
    person_may_guess = guess and not state.by_computer(felt.may_guess)
    chance = f" {guesser} may guess the rule first." if person_may_guess else ""
    if felt.appealable:
        guess = {felt.guesses[-1].seat: (Appeal,)}
    if felt.shown:
        chance = " The rule is found, so now race to play your last card."
    match step(felt):
        case Step.SECRET:
            ending = (EndMatch,) if state.past else ()
            return Turn(judge, "write a secret rule.", {judge: (RecordRule,), None: ending})
        case Step.SHUFFLE:
            return Turn(None, "The cards are being shuffled.", {None: (moves.Shuffle,)})
        case Step.STARTER:
            hint = () if felt.hint else (moves.GiveHint,)
            task = f"can the line start with {named((felt.line[0].card,))} under your rule?"
            return _waiting_for(judge, task, moves.AcceptStarter, moves.ReplaceStarter, *hint)
        case Step.PLAY:
            if (seer := prophet.may_declare(felt)) is not None:
                guess = {seer: (moves.DeclareProphet,)}
                chance = "" if state.by_computer(seer) else f" {state.name(seer)} may become Prophet first."
            no_play = (moves.DeclareNoPlay,) if felt.variant.no_play else ()
            coach = (AskCoach,) if felt.sealed else ()
            own = (moves.Play, *no_play, *coach, *felt.hint_moves, *guess.get(felt.player, ()))
            table = (moves.Stop, moves.TimeUp) if state.setup.minute_limit else (moves.Stop,)
            most = felt.variant.longest_play
            task = f"drag {f'1 to {most} cards' if most > 1 else 'a card'} to the end of the line.{chance}"
            return Turn(felt.player, task, {**guess, felt.player: own, None: table})
        case Step.CALL:
            return _waiting_for(felt.caller, _about_cards(state), moves.Call)
        case Step.NO_PLAY:
            return _waiting_for(felt.caller, _about_hand(state), moves.JudgeHand)
        case Step.GUESS:
            proving = (SetProof,) if state.by_computer(judge) and not felt.proof else ()
            last, task = felt.guesses[-1], "does that guess mean the same as your rule?"
            if last.appeal:
                task = f"ask {state.name(last.seat)} what that guess means. Is it your rule after all?"
            return _waiting_for(judge, task, moves.JudgeGuess, *proving)
        case Step.SORT if felt.proof:
            proof, question = felt.proof.view(), "by your guess, would the raised card be right or wrong?"
            task = f"prove it ({proof.number} of {proof.total}): {question}"
            return _waiting_for(felt.guesses[-1].seat, task, Sort)
        case Step.ENVELOPE:
            task = f"open the envelope: {why_over(state)}.{chance}"
            return Turn(judge, task, {**guess, judge: (ShowRule,)})
    if finished(state):
        return Turn(None, f"{winners(state)} The match is over.", {})
    following = state.name(state.setup.judge_of(felt.number + 1))
    task = f"{winners(state)} {following} makes the next rule."
    return Turn(None, task, {None: (NextRound, EndMatch)})


def _waiting_for(seat: int, task: str, *kinds: type[Move]) -> Turn:
    """One seat has those moves, and meanwhile the table may agree to stop."""
    return Turn(seat, task, {seat: kinds, None: (moves.Stop,)})


def _about_cards(state: State) -> str:
    felt, cards = state.round, state.round.offered
    what = spoken(face(cards[0])) if len(cards) == 1 else f"play of {len(cards)} cards"
    play = f"{state.name(felt.player)}’s {what}"
    if felt.prophet and felt.foretold is not None:
        return f"the Prophet says that {play} is {'right' if felt.foretold else 'wrong'}. Do you agree?"
    return f"{'you are the Prophet. Is' if felt.prophet else 'is'} {play} right or wrong?"


def _about_hand(state: State) -> str:
    felt = state.round
    if felt.offered:
        return f"the Prophet says that {named(felt.offered)} fits. Is that so? If not, drag a card that does."
    if felt.foretold:
        return "the Prophet agrees that nothing fits. Is that so? If a card does, drag it to the line."
    claim = f"{state.name(felt.player)} says that nothing fits."
    return f"{'you are the Prophet. ' if felt.prophet else ''}{claim} If a card does, drag it to the line."


def why_over(state: State) -> str:
    felt = state.round
    match felt.ending:
        case Ending.OUT:
            out = next(seat for seat, hand in enumerate(felt.hands) if not hand and seat != felt.judge)
            return f"{state.name(out)} has no cards left"
        case Ending.GUESSED:
            return "the rule is found"
        case Ending.EXPELLED:
            return "every player is out of the round"
        case Ending.STOCK:
            return "the stock is empty"
        case Ending.PLAYS:
            return f"the limit of {felt.plays} plays is reached"
        case Ending.TIME:
            return "time is up"
    return "the table agreed to stop"


def winners(state: State) -> str:
    felt = state.round
    if points := felt.variant.points:
        scores = totals(scoring.scored(0, felt, points), len(felt.hands))
        most = max(scores[seat] for seat in felt.players)
        top = [state.name(seat) for seat in felt.players if scores[seat] == most]
        who = listed(top) if len(top) <= 3 else f"{len(top)} players"
        judge = f"the {felt.variant.judge_title} {scores[felt.judge]}"
        return f"{who} {'scores' if len(top) == 1 else 'score'} {most}, and {judge}."
    held = {seat: len(hand) for seat, hand in enumerate(felt.hands) if seat != felt.judge}
    if len(held) == 1:
        deed = "played" if felt.discoverer is None else "found the rule, and played"
        return f"{state.name(felt.player)} {deed} {felt.plays} {'card' if felt.plays == 1 else 'cards'}."
    best = [state.name(seat) for seat, cards in held.items() if cards == min(held.values())]
    if len(best) > 3:
        return f"{len(best)} players share the round."
    return f"{listed(best)} {'wins' if len(best) == 1 else 'share'} the round."
