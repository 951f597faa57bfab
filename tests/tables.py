"""Short ways to set up a game, and a player that makes any open move at random."""

from random import Random

from msgspec.structs import replace

from jewel_table.core import appeal, proof
from jewel_table.core import moves as common
from jewel_table.core.faces import face_of
from jewel_table.core.match import Match
from jewel_table.core.moves import RecordRule, Secret
from jewel_table.core.notes import Kind
from jewel_table.core.seats import Seat
from jewel_table.games import GAMES
from jewel_table.games.eleusis import moves as cards
from jewel_table.games.jewels import moves as notes

NAMES = (
    "Ruby",
    "Jade",
    "Amber",
    "Opal",
    "Pearl",
    "Jasper",
    "Coral",
    "Beryl",
    "Garnet",
    "Onyx",
    "Zoë",
    "李明",
)
RULE = "zebra crossings only"


def new_match(key, seats=2, **options):
    game = GAMES[key]
    options.setdefault("rounds", 1 if key == "jewels" else seats)
    return Match(game, game.setup_type(seats=tuple(map(Seat, NAMES[:seats])), **options))


def seal(match, wording=RULE, seed=1):
    match.play(RecordRule(match.view().judge, Secret(wording)))
    match.settle(Random(seed))
    return match


def add(match, kind, text, drawing=()):
    view = match.view()
    match.play(notes.AddNote(view.judge, view.next_id, kind, view.wanted[kind], face_of(text, drawing)))


def opened(match):
    seal(match)
    add(match, Kind.JEWEL, "glass")
    add(match, Kind.SAND, "window")
    return match


def sift(match, text="five letters"):
    thief = match.view().thief
    match.play(notes.RecordSieve(thief, text))
    if match.turn().allows(thief, notes.Sift):
        match.play(notes.Sift(thief))
    return match


def disprove(match, times=1):
    for _ in range(times):
        number = match.view().next_id
        sift(match, f"sieve {number}")
        add(match, Kind.JEWEL, f"jewel {number}")
        add(match, Kind.SAND, f"sand {number}")
    return match


def shown(match, pairs):
    """Each pair is a jewel and sand. All but the first answer a sieve."""
    for jewel, sand in pairs:
        if match.view().notes:
            sift(match, f"sieve {match.view().next_id}")
        add(match, Kind.JEWEL, jewel)
        add(match, Kind.SAND, sand)
    return match


def dealt(match, seed=1):
    seal(match, seed=seed).play(cards.AcceptStarter(match.view().judge))
    return match


def offer(match, length=1):
    felt = match.state.round
    match.play(cards.Play(felt.player, felt.hands[felt.player][:length]))
    return match


def play(match, *verdicts):
    for right in verdicts:
        offer(match).play(cards.Call(match.view().judge, bool(right)))
        match.settle(Random(2))
    return match


def string(match, length, *calls):
    """With a Prophet there are two calls: theirs, then the dealer's."""
    offer(match, length)
    for right in calls:
        match.play(cards.Call(match.turn().lead, right))
    match.settle(Random(2))
    return match


def no_play(match, *picks):
    """Each pick is a place in the hand, or None to agree that nothing fits."""
    player = match.view().player
    hand = match.state.round.hands[player]
    match.play(cards.DeclareNoPlay(player))
    for pick in picks:
        match.play(cards.JudgeHand(match.turn().lead, None if pick is None else hand[pick]))
    match.settle(Random(2))
    return match


def declare(match):
    match.play(cards.DeclareProphet(match.view().may_declare))
    return match


def crowded_felt():
    """New Eleusis, with over 150 cards out and the largest hand to play. Prophets put off sudden death."""
    match, random = dealt(new_match("new-eleusis", 8)), Random(1)

    def play_on(most):
        view = match.view()
        held = view.held[view.player]
        right = view.sudden_death_in == 0 or (random.random() < 0.4 and held > 8 and view.player != 3)
        string(match, min(most, held - 1), *[right] * (2 if match.state.round.prophet else 1))

    for target in range(20, 151, 26):
        while sum(len(done.cards) for done in match.view().tries) < target:
            play_on(4 if match.view().player == 3 else random.randint(1, 4))
        if match.state.round.prophet:
            string(match, 1, False, True)
        while match.view().may_declare is None:
            play_on(1)
        declare(match)
    while match.view().held[match.view().player] < max(
        match.view().held[seat] for seat in match.state.round.playing
    ):
        play_on(1)
    return match


def guess(match, right, text="odd cards"):
    match.play(cards.MakeGuess(match.view().may_guess, text))
    match.play(cards.JudgeGuess(match.view().judge, right))
    match.settle(Random(3))
    return match


_RARE = {
    common.EndMatch: 0.25,
    common.AskHint: 0.05,
    common.AskCoach: 0.05,
    notes.GiveUp: 0.01,
    notes.CallUnfair: 0.02,
    notes.Concede: 0.25,
    notes.Withdraw: 0.12,
    notes.Correct: 0.06,
    notes.SendBack: 0.15,
    cards.Stop: 0.008,
    cards.TimeUp: 0.01,
    cards.MakeGuess: 0.3,
    cards.DeclareNoPlay: 0.25,
    cards.DeclareProphet: 0.3,
}


def random_move(match, random):
    """One of the open moves, or None if there is none."""
    public = match.view()
    mending = (notes.Correct, notes.Withdraw, notes.SendBack)
    choices = [
        (seat, kind)
        for seat, kinds in public.turn.open.items()
        for kind in kinds
        if kind not in mending or public.notes
    ]
    if not choices:
        return None
    [(seat, kind)] = random.choices(choices, [_RARE.get(kind, 1) for _, kind in choices])
    view, text = match.view(seat), f"é {random.getrandbits(40):x}"
    match kind:
        case common.RecordRule:
            secret = Secret(
                f"secret-{random.getrandbits(40):x}", common.Meaning(0, "opaque"), ("warm", "warmer")
            )
            return kind(seat, secret, delegated=random.random() < 0.5, known=random.random() < 0.4)
        case appeal.Appeal:
            return kind(seat, by_sorting=not view.judge_knows)
        case proof.SetProof:
            items = ("2H 3C", "9S") if view.setup.about_cards else (f"{text} a", f"{text} b")
            return kind(seat, (proof.Trial(items[0], True), proof.Trial(items[1], False)))
        case proof.Sort:
            return kind(seat, random.random() < 0.5)
        case notes.AddNote:
            colour, zone = random.choice(list(view.wanted.items()))
            return kind(
                seat, view.next_id, colour, zone, face_of(text, random.choice([(), ((1, 2, 900, 700),)]))
            )
        case notes.OfferTest:
            return kind(seat, view.next_id, text)
        case notes.JudgeTest:
            return kind(seat, random.choice(list(Kind)))
        case notes.MoveNote:
            note = random.choice([note for note in view.notes if note.zone is not note.kind.home])
            return kind(seat, note.id, note.kind.home)
        case notes.Correct:
            return kind(seat, random.choice(view.notes).id, text)
        case notes.Withdraw if view.ending:
            spare = [note for note in view.notes if sum(other.kind is note.kind for other in view.notes) > 1]
            return kind(seat, spare[0].id) if spare else random_move(match, random)
        case notes.Withdraw | notes.SendBack:
            return kind(seat, random.choice(view.notes).id)
        case notes.RecordSieve | cards.MakeGuess:
            return kind(seat, text, ask_author=view.judge_knows and random.random() < 0.5)
        case cards.GiveHint:
            return kind(seat, text)
        case cards.Play:
            hand = view.hands[seat]
            most = min(len(hand), view.setup.variant.longest_play)
            return kind(
                seat,
                tuple(random.sample(hand, random.randint(1, most))) if most > 1 else (random.choice(hand),),
            )
        case cards.JudgeHand if view.foretold is not None and random.random() < 0.7:
            return kind(seat, next(iter(view.offered), None))
        case cards.JudgeHand:
            return kind(seat, random.choice([None, random.choice(view.open_hand)]))
        case cards.Call if view.foretold is not None:
            return kind(seat, view.foretold == (random.random() < 0.85))
        case cards.Call:
            return kind(seat, random.random() < 0.55)
        case cards.JudgeGuess:
            return kind(seat, random.random() < 0.15)
    return kind(seat)


def _with_a_computer(match):
    if len(match.setup.seats) < 3:
        return match
    seats = (*match.setup.seats[:-1], Seat("Computer", computer=True))
    return Match(match.game, replace(match.setup, seats=seats))


def random_match(key, random, computers=False):
    def coin():
        return random.random() < 0.4

    options = {"rounds": random.randint(1, 2), "fixed_judge": 0 if random.random() < 0.2 else None}
    if key == "jewels":
        options |= {"tests": coin(), "sieve_limit": random.choice([None, None, 2])}
        match = new_match(key, random.randint(2, 4), **options)
        return _with_a_computer(match) if computers else match
    options |= {
        "private_hands": coin(),
        "guess_ends_round": coin(),
        "empty_stock_ends_round": coin(),
        "play_limit": random.choice([None, None, 9]),
        "minute_limit": random.choice([None, 5]),
    }
    variant = GAMES[key].setup_type.variant
    seats = random.choice([variant.fewest_seats, 3, 5, 5, 6, variant.most_seats])
    match = new_match(
        key, seats, **{name: value for name, value in options.items() if name not in variant.settled}
    )
    return _with_a_computer(match) if computers else match
