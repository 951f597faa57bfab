"""The fewest cards win, or in the games that count points, the most points."""

from collections.abc import Iterator

from jewel_table.core.points import Award, Ranking, totals
from jewel_table.core.text import count
from jewel_table.games.eleusis.prophet import cards_of
from jewel_table.games.eleusis.state import Felt, State, finished
from jewel_table.games.eleusis.variants import Points


def awards(state: State) -> list[Award]:
    points, given = state.setup.variant.points, list[Award]()
    for index, felt in enumerate(state.rounds):
        if felt.over:
            given += scored(index, felt, points) if points else _cards_left(index, felt)
    if points and points.not_having_dealt and finished(state) and state.setup.fixed_judge is None:
        dealers = {felt.judge for felt in state.rounds}
        reason = "the match ended before their deal"
        waiting = (seat for seat in range(len(state.setup.seats)) if seat not in dealers)
        given += [Award(len(state.past), seat, points.not_having_dealt, reason) for seat in waiting]
    return given


def _cards_left(index: int, felt: Felt) -> Iterator[Award]:
    # The only player of two seats always goes out, so cards left would say nothing.
    alone = len(felt.players) == 1
    for seat in sorted(felt.players):
        held = len(felt.hands[seat])
        if alone:
            yield Award(index, seat, felt.plays, f"{count(felt.plays, 'card')} played")
        # Cards still held count there too, so that stopping early does not pay.
        if held or not alone:
            yield Award(index, seat, held, f"{count(held, 'card')} left" if held else "no cards left")


def scored(index: int, felt: Felt, points: Points) -> list[Award]:
    given = [
        Award(index, seat, amount, reason)
        for seat in sorted(felt.players)
        for amount, reason in _earned(felt, seat, points)
    ]
    best, reason = max(totals(given, len(felt.hands))), "as much as the best player"
    if felt.prophet and felt.variant.prophet:
        before, each = len(cards_of(felt.tries[: felt.prophet.after])), felt.variant.prophet.dealer_per_card
        if each * before < best:
            best, reason = each * before, f"{each} each for {count(before, 'card')} before the Prophet"
    return [*given, Award(index, felt.judge, best, reason)]


def _earned(felt: Felt, seat: int, points: Points) -> Iterator[tuple[int, str]]:
    held, par = len(felt.hands[seat]), points.par or max(map(len, felt.hands))
    fewer = f"{count(par - held, 'card')} fewer than the biggest hand" if held < par else "the biggest hand"
    yield (
        par - held,
        (
            f"{par} points, less 1 for each of {count(held, 'card')} left"
            if held
            else f"{par} points for an empty hand"
        )
        if points.par
        else fewer,
    )
    if not held:
        yield points.going_out, "got rid of every card"
    if seat == felt.discoverer:
        yield points.right_guess, "found the rule"
    if felt.prophet and felt.prophet.seat == seat and (numbers := felt.variant.prophet):
        for right, each in ((True, numbers.per_right_card), (False, numbers.per_wrong_card)):
            called = len(cards_of([done for done in felt.tries[felt.prophet.after :] if done.right is right]))
            cards = count(called, "right card" if right else "wrong card")
            if called:
                yield each * called, f"as Prophet, {each} each for {cards}"


def ranking(state: State) -> Ranking:
    if state.setup.variant.points:
        return Ranking("Points, over all the rounds. The most wins.")
    measure = "cards played or left" if len(state.setup.seats) == 2 else "cards left"
    return Ranking(f"Whoever has the fewest {measure}, round for round, wins.", low_wins=True, by_mean=True)
