"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from math import gcd, isqrt


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def face(c):
    return c.rank >= 11


def odd(c):
    return c.rank % 2 == 1


def even(c):
    return c.rank % 2 == 0


def step(line, c):
    return c.rank - line[-1].rank


def gap(line, c):
    return abs(step(line, c))


def total(line, c):
    return c.rank + line[-1].rank


def same_suit(line, c):
    return c.suit == line[-1].suit


def same_colour(line, c):
    return red(c) == red(line[-1])


def position(line):
    return len(line) + 1


def follows(order, line, c):
    return c.suit == order[(order.index(line[-1].suit) + 1) % len(order)]


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def square(n):
    return isqrt(n) ** 2 == n


def digits(n):
    return [int(d) for d in str(n)]


def vowel(letter):
    return letter in "aeiou"


def vowels(w):
    return sum(vowel(letter) for letter in w)


def consonants(w):
    return sum(letter.isalpha() and not vowel(letter) for letter in w)


def doubled(w):
    return any(w[i] == w[i + 1] for i in range(len(w) - 1))


# (meaning, wordings). c is the card played: c.rank is 1..13, c.suit one of "C", "D", "H", "S".
# line is the list of right cards so far, starter first, never empty; c would be at position len(line) + 1.
CARDS = [
    # The card alone
    (
        lambda line, c: black(c),
        [
            "its just the black ones",
            "Only cards of black colour can be putted.",
            "Club night warm-up: spades and clubs go in, hearts and diamonds stay out",
        ],
    ),
    (
        lambda line, c: c.suit != "S",
        [
            "you can play whatever but not a spade",
            "suit != spades",
            "The spades are forbidden, all others are good.",
        ],
    ),
    (
        lambda line, c: c.suit in "HC",
        [
            "hearts and clubs are the good ones",
            "suit in (hearts, clubs)",
            "Please play either a club or a heart.",
        ],
    ),
    (
        lambda line, c: not face(c),
        [
            "no kings queens or jacks!!",
            "Court cards are always rejected.",
            "The card must not have a person on it",
        ],
    ),
    (
        lambda line, c: c.rank < 9,
        ["anything littler than 9", "rank < 9", "The value of the card must be inferior to nine."],
    ),
    (
        lambda line, c: c.rank >= 6,
        ["six and up, ace is low", "Pupils may play any card worth at least 6.", "not ace, 2, 3, 4 or 5"],
    ),
    (
        lambda line, c: 3 <= c.rank <= 9,
        ["3 <= value <= 9", "Three thru nine in any suit", "The number is between 3 and 9 (both included)."],
    ),
    (
        lambda line, c: c.rank < 5 or c.rank > 10,
        [
            "under five or over ten",
            "Nothing from the 5-10 range is playable",
            "A, 2, 3, 4 and the picture cards",
        ],
    ),
    (
        lambda line, c: odd(c),
        [
            "i think the odd ones go in",
            "rank % 2 == 1",
            "Counting J as 11, Q as 12 and K as 13, the value has to be odd.",
        ],
    ),
    (
        lambda line, c: even(c) and red(c),
        [
            "red evens",
            "It must be a red card and also it must have even number.",
            "Hearts or diamonds, but only the even ones",
        ],
    ),
    (
        lambda line, c: odd(c) or c.suit == "D",
        [
            "any diamond, or else something odd",
            "isOdd || isDiamond",
            "Even cards are accepted only when they are diamonds. Odd cards are always accepted.",
        ],
    ),
    (
        lambda line, c: not prime(c.rank),
        ["The value is not a prime number.", "everything exept 2 3 5 7 jack and king", "primes get rejected"],
    ),
    (
        lambda line, c: c.rank % 3 == 0,
        [
            "cards in the 3 times table",
            "Treys, sixes, nines and queens",
            "The value can be divided by 3 without rest.",
        ],
    ),
    (
        lambda line, c: c.rank % 4 != 0,
        [
            "no 4s no 8s no queens",
            "value mod 4 is not 0",
            "Any card will do provided it isn't a multiple of four.",
        ],
    ),
    (
        lambda line, c: face(c) or c.rank == 1,
        [
            "aces and royals",
            "Only the cards with a letter in the corner (A, J, Q, K)",
            "It needs to be ace, or else a figure.",
        ],
    ),
    (
        lambda line, c: red(c) or face(c),
        [
            "red cards, plus the black picture cards",
            "Black number cards are the only thing you can't play",
            "card is red OR card is a face card (or both)",
        ],
    ),
    (
        lambda line, c: black(c) and not face(c),
        [
            "black but no pictures",
            "Ace to ten of spades or clubs.",
            "We take only number cards, and they must be black",
        ],
    ),
    (
        lambda line, c: c.rank > 7 if red(c) else c.rank < 7,
        [
            "reds over 7, blacks under 7",
            "If the card you play is red, it must be more than seven; if it is black, less than seven.",
            "(red and rank > 7) or (black and rank < 7)",
        ],
    ),
    (
        lambda line, c: odd(c) == black(c),
        [
            "odd blacks and even reds",
            "A black card has to be odd, a red card has to be even.",
            "The card is black if and only if its value is odd",
        ],
    ),
    (
        lambda line, c: c.suit == "S" or c.rank == 12,
        [
            "spades and all the queens",
            "Any queen is good. Any spade is good. Nothing else is.",
            "a queen of any suit, failing that a spade",
        ],
    ),
    (
        lambda line, c: c.suit != "H" and c.rank != 13,
        [
            "no hearts and no kings",
            "The card is neither a king nor a heart.",
            "Avoid kings, and avoid hearts too",
        ],
    ),
    (
        lambda line, c: c.suit != "H" and not (c.suit == "S" and c.rank == 12),
        [
            "Anything but a heart or the queen of spades",
            "all ♥ are banned and so is Q♠",
            "dont play hearts, dont play the spade queen",
        ],
    ),
    (
        lambda line, c: c.rank in (1, 2, 3, 5, 8, 13),
        [
            "Fibonacci values only",
            "ace two three five eight king",
            "The rank belongs to the Fibonacci sequence (1, 2, 3, 5, 8, 13).",
        ],
    ),
    (
        lambda line, c: 12 % c.rank == 0,
        ["The card's value is a factor of 12.", "numbers that go into twelve exactly", "A/2/3/4/6/Q"],
    ),
    (
        lambda line, c: c.suit != "C" or c.rank <= 5,
        [
            "Clubs only up to 5, the other suits are free",
            "no clubs bigger than a five",
            "If you play a club, its value cannot exceed 5.",
        ],
    ),
    (
        lambda line, c: red(c) != face(c),
        [
            "red xor face card",
            "Either red or a picture card, but not both at once.",
            "red number cards and black court cards",
        ],
    ),
    (
        lambda line, c: even(c) and c.rank <= 10,
        ["2 4 6 8 10", "Even cards, with the exception of the queen", "even and not a face"],
    ),
    (
        lambda line, c: c.rank % 3 == 1,
        [
            "Divide the value by three and the remainder should be one.",
            "rank mod 3 = 1",
            "aces, fours, sevens, tens, kings",
        ],
    ),
    # Also the last card
    (
        lambda line, c: not same_colour(line, c),
        [
            "red on black and black on red like in solitaire",
            "Each time the colour must be changed.",
            "card.color != prev.color",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c),
        [
            "you cant copy the suit that was just played",
            "Never follow suit.",
            "Two cards after each other must have different symbols",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or step(line, c) == 0,
        [
            "Like Uno: same suit or same number as the top card",
            "Follow suit or match the rank.",
            "The new card has in common with the previous one the suit or the value",
        ],
    ),
    (
        lambda line, c: same_colour(line, c) or step(line, c) == 0,
        [
            "same colour or same number",
            "You may change colour only by matching the value of the last card.",
            "color == last.color || rank == last.rank",
        ],
    ),
    (
        lambda line, c: not same_suit(line, c) and step(line, c) != 0,
        [
            "new suit and new number every go",
            "Neither the rank nor the suit may match the preceding card.",
            "It must differ from the card before in the suit and also in the value",
        ],
    ),
    (
        lambda line, c: step(line, c) % 2 == 1,
        [
            "odd goes on even and even goes on odd",
            "parity flips on every play",
            "The values should alternate between even and odd.",
        ],
    ),
    (
        lambda line, c: step(line, c) % 2 == 0,
        [
            "odds on odds, evens on evens",
            "same parity as prev",
            "When you add your card to the last card, the answer is even.",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0,
        [
            "bigger than the one before",
            "ranks strictly increasing, aces low",
            "Your card must have more value than the last card.",
        ],
    ),
    (
        lambda line, c: step(line, c) <= 0,
        [
            "you can go down or stay the same but not up",
            "current <= previous",
            "Never play a higher card than the one on top.",
        ],
    ),
    (
        lambda line, c: gap(line, c) <= 2,
        [
            "stay within 2 of the last number",
            "abs(rank - last rank) <= 2",
            "The difference with the previous card is maximum two.",
        ],
    ),
    (
        lambda line, c: gap(line, c) >= 4,
        [
            "jump by 4 or more, up or down",
            "Neighbouring cards must be at least four apart in value.",
            "the gap to the last card is bigger then 3",
        ],
    ),
    (
        lambda line, c: gap(line, c) == 1,
        [
            "one up or one down, no wrapping",
            "The value differs from the last one by exactly 1.",
            "last card plus 1 or minus 1",
        ],
    ),
    (
        lambda line, c: gap(line, c) in (2, 3),
        [
            "two or three away from the top card",
            "Difference between consecutive cards: 2 or 3",
            "Go up or down by either two or three.",
        ],
    ),
    (
        lambda line, c: step(line, c) % 13 in (1, 2, 3),
        [
            "go up by 1, 2 or 3 and after king it starts again at ace",
            "One to three ranks higher, turning the corner from K to A.",
            "previous +1, +2 or +3 with wraparound",
        ],
    ),
    (
        lambda line, c: step(line, c) % 13 == 12,
        [
            "count backwards by ones, after ace comes king",
            "Build down one rank at a time regardless of suit; a king goes on an ace.",
            "exactly one less than the previous card (wraps around)",
        ],
    ),
    (
        lambda line, c: total(line, c) <= 15,
        [
            "yours and the last one cant add up to more than 15",
            "rank + previous rank <= 15",
            "The sum of two consecutive cards is at most fifteen.",
        ],
    ),
    (
        lambda line, c: total(line, c) > 12,
        [
            "Together with the card before, it makes more than 12.",
            "this card plus the last card is 13 or more",
            "Each adjacent pair has to total over twelve",
        ],
    ),
    (
        lambda line, c: total(line, c) % 3 == 0,
        [
            "(prev + current) % 3 == 0",
            "Add your card to the top card: the total should be in the three times table.",
            "sum with the previous card is divisible for 3",
        ],
    ),
    (
        lambda line, c: prime(total(line, c)),
        [
            "Your card and the one before it must add to a prime.",
            "prime sum with the top card",
            "If we sum the new value and the previous value we obtain a prime number",
        ],
    ),
    (
        lambda line, c: c.rank * line[-1].rank % 2 == 0,
        [
            "never two odds in a row",
            "The product of this card and the previous card is even.",
            "after a odd card you have to put a even one",
        ],
    ),
    (
        lambda line, c: gcd(c.rank, line[-1].rank) > 1,
        [
            "It shares a factor greater than 1 with the last card.",
            "gcd(current, previous) > 1",
            "consecutive values must not be coprime",
        ],
    ),
    (
        lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0,
        [
            "Play a multiple or a factor of the previous value.",
            "your number divides the last number or the last number divides yours",
            "Is a divisor or a multiple of the card before",
        ],
    ),
    (
        lambda line, c: follows("SDCH", line, c),
        [
            "spades, diamonds, clubs, hearts, then back to spades",
            "Suit loop: ♠ → ♦ → ♣ → ♥ → ♠",
            "After spade comes diamond, after diamond comes club, after club comes heart and after "
            "heart comes spade.",
        ],
    ),
    (
        lambda line, c: follows("CDHS", line, c),
        [
            "The suits rotate in alphabetical order: clubs, diamonds, hearts, spades, repeat.",
            "C -> D -> H -> S -> C",
            "diamond on club, heart on diamond, spade on heart, club on spade",
        ],
    ),
    (
        lambda line, c: not (face(c) and face(line[-1])),
        [
            "you cant put a picture on a picture",
            "No back-to-back court cards.",
            "If the previous card is J, Q or K then play a number card",
        ],
    ),
    (
        lambda line, c: not (black(c) and black(line[-1])),
        [
            "black cant go on black",
            "Every black card must be followed by a red one.",
            "At least one of any two consecutive cards is red",
        ],
    ),
    (
        lambda line, c: line[-1].suit != "H" or c.suit == "S",
        [
            "a heart has to be answered with a spade",
            "if last is hearts then spades, else anything",
            "On top of a heart only spades can go.",
        ],
    ),
    (
        lambda line, c: not (line[-1].suit == "D" and c.suit == "C"),
        [
            "no club straight after a diamond",
            "A diamond may never be followed by a club.",
            "When the last card was diamond, it is not permitted to play club",
        ],
    ),
    (
        lambda line, c: odd(c) if red(line[-1]) else even(c),
        [
            "odd after red, even after black",
            "If the top card is red play an odd number. If it's black play an even number.",
            "prev red => odd; prev black => even",
        ],
    ),
    (
        lambda line, c: black(c) if odd(line[-1]) else red(c),
        [
            "put black on odd numbers and red on even numbers",
            "Was the last card odd? Play black. Otherwise play red.",
            "An even card calls for a red one next, and an odd card for a black one.",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if red(line[-1]) else step(line, c) < 0,
        [
            "higher after a red, lower after a black",
            "When the previous card is red the value must rise, when it is black the value must fall.",
            "on a heart or diamond go bigger. on a club or spade go smaller",
        ],
    ),
    (
        lambda line, c: step(line, c) >= 0 if black(c) else step(line, c) <= 0,
        [
            "If your card is black it must be equal or higher than the last; if your card is red, equal"
            " or lower.",
            "playing black you can't go down, playing red you can't go up",
            "new card black: rank >= previous. new card red: rank <= previous",
        ],
    ),
    (
        lambda line, c: red(c) if line[-1].rank >= 8 else black(c),
        [
            "After an 8 or higher play red, after a 7 or lower play black.",
            "if prev.rank >= 8 then red else black",
            "black goes on A-7 and red goes on 8-K",
        ],
    ),
    (
        lambda line, c: (c.rank <= 7) != (line[-1].rank <= 7),
        [
            "small and big take turns, small is ace to 7 and big is 8 to king",
            "Alternate between cards above seven and cards of seven or less.",
            "After A–7 play 8–K and vice versa",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or step(line, c) > 0,
        [
            "Follow suit or play higher.",
            "to change the suit you need a bigger number than the last card",
            "Same symbol as before, or a greater value, or both",
        ],
    ),
    (
        lambda line, c: not same_colour(line, c) and gap(line, c) <= 3,
        [
            "swap colour and dont move more than 3",
            "Opposite color to the last card, and within three ranks of it.",
            "The colour changes each time; also the values differ by 3 at most",
        ],
    ),
    (
        lambda line, c: not same_colour(line, c) and step(line, c) % 2 == 1,
        [
            "flip both the color and the parity",
            "Red and black alternate, and so do odd and even.",
            "diffrent colour from the last card and the difference is odd",
        ],
    ),
    (
        lambda line, c: same_colour(line, c) != (step(line, c) % 2 == 0),
        [
            "same color XOR same parity",
            "Match the previous card in exactly one of these: colour, parity.",
            "Keep the colour and switch odd/even, or switch the colour and keep odd/even",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or gap(line, c) == 1,
        [
            "same suit, or else one higher or one lower",
            "Either stay in the suit or play a value exactly one away from the last.",
            "suit matches previous OR rank differs by 1",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) or c.rank == 8,
        [
            "Follow suit, but an eight can be played on anything.",
            "same suit as the last one or any 8",
            "Only with an 8 you can change the suit",
        ],
    ),
    (
        lambda line, c: face(c) or not same_colour(line, c),
        [
            "Colours alternate, though you can always play a face card.",
            "a number card has to be the other colour from the last card, pictures are always ok",
            "Play a J, Q or K, or else change color",
        ],
    ),
    (
        lambda line, c: not same_colour(line, c) if face(line[-1]) else same_colour(line, c),
        [
            "change colour after a picture card, otherwise keep it",
            "On a number card stay in the same colour. On a court card switch.",
            "if previous is face: different color, else: same color",
        ],
    ),
    (
        lambda line, c: same_suit(line, c) if even(line[-1]) else not same_suit(line, c),
        [
            "Follow suit after an even card; change suit after an odd card.",
            "last one even = same suit, last one odd = any other suit",
            "The suit stays the same exactly when the previous card was even",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if line[-1].rank < 7 else step(line, c) < 0,
        [
            "If the last card is under 7 go higher, if not go lower",
            "Go up from A-6, go down from 7-K.",
            "After seven or more, play a smaller card. After the rest, a bigger one.",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 or face(line[-1]),
        [
            "keep going up, but after a picture card you can play anything",
            "Higher than the previous card, except that any card may follow a jack, queen or king.",
            "rank > last rank, or last card is a face card",
        ],
    ),
    (
        lambda line, c: (c.suit in "SH") != (line[-1].suit in "SH"),
        [
            "Spades and hearts are majors, diamonds and clubs are minors. Alternate majors and minors.",
            "after a spade or heart play a club or diamond, and the opposite too",
            "Team A = hearts + spades, team B = clubs + diamonds, the teams take turns",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if same_colour(line, c) else step(line, c) < 0,
        [
            "same colour go up, different colour go down",
            "If you keep the colour you must play higher; if you change it you must play lower.",
            "Either higher and the same color as the last card, or lower and the opposite color",
        ],
    ),
    (
        lambda line, c: prime(c.rank) != prime(line[-1].rank),
        [
            "prime and not prime take it in turns",
            "Follow a prime with a non-prime, and a non-prime with a prime.",
            "exactly one of the previous card and this card is prime",
        ],
    ),
    (
        lambda line, c: {"H": odd(c), "D": even(c), "C": red(c), "S": black(c)}[line[-1].suit],
        [
            "After hearts odd, after diamonds even, after clubs red, after spades black.",
            "last card ♥: play odd / ♦: play even / ♣: play red / ♠: play black",
            "On a spade put a black card, on a club a red one, on a diamond an even one and on a heart "
            "an odd one",
        ],
    ),
    (
        lambda line, c: c.suit != "S" or red(line[-1]),
        [
            "spades can only go on red cards",
            "You may play a spade only if the previous card is red; other suits at any time.",
            "never a spade after a black",
        ],
    ),
    (
        lambda line, c: step(line, c) != 0 and gap(line, c) <= 5,
        [
            "between 1 and 5 away from the last card",
            "Don't repeat the last value, but don't move more than five from it.",
            "0 < |current - previous| <= 5",
        ],
    ),
    (
        lambda line, c: face(c) or line[-1].rank != 1,
        [
            "an ace has to be followed by a picture card",
            "On an ace, only a jack, queen or king may be played.",
            "if prev is ace then face card, otherwise no restriction",
        ],
    ),
    # Position and runs
    (
        lambda line, c: red(c) if position(line) % 2 == 0 else black(c),
        [
            "Red in the even positions, black in the odd positions.",
            "2nd 4th 6th etc are red and the rest are black",
            "position % 2 == 0 ? red : black",
        ],
    ),
    (
        lambda line, c: position(line) % 4 != 0 or c.suit == "H",
        [
            "every 4th card has to be a heart",
            "Positions 4, 8, 12 and so on are reserved for hearts; elsewhere anything goes.",
            "If the position is multiple of four, play heart",
        ],
    ),
    (
        lambda line, c: c.rank % 2 == position(line) % 2,
        [
            "odd cards in odd places, even cards in even places",
            "rank parity == position parity (starter is 1)",
            "The value plus the position in the line must be even.",
        ],
    ),
    (
        lambda line, c: face(c) == (position(line) % 3 == 0),
        [
            "Every third card is a picture card and the others are number cards.",
            "faces in positions 3, 6, 9..., numbers everywhere else",
            "Play a court card if and only if the position is divisible by 3",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (red(c) == red(line[-1]) == red(line[-2])),
        [
            "no three of the same colour in a row",
            "After two cards of one colour you are obliged to change the colour.",
            "max color streak is 2",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or not (c.suit == line[-1].suit == line[-2].suit),
        [
            "A suit can't be played three times running.",
            "two of the same suit in a row is fine but three isnt",
            "At most 2 consecutive cards with equal suit",
        ],
    ),
    (
        lambda line, c: same_colour(line, c) != (len(line) % 3 == 0),
        [
            "Colours come in blocks of three, counting the starter, then switch.",
            "3 of one colour then 3 of the other and so on, the starter is the first of the 3",
            "Change colour at positions 4, 7, 10 etc. and keep it everywhere else",
        ],
    ),
    (
        lambda line, c: black(c) if position(line) % 3 == 0 else red(c),
        [
            "red red black, red red black, starting from the first card",
            "Each third card is black, all the others are red.",
            "black when position mod 3 = 0, otherwise red",
        ],
    ),
    (
        lambda line, c: step(line, c) > 0 if position(line) % 2 == 0 else step(line, c) < 0,
        [
            "The second card goes up, the third goes down, the fourth up, and so on.",
            "even position: higher than the last card. odd position: lower",
            "Play lower than the previous card in odd-numbered places and higher in even-numbered places",
        ],
    ),
    (
        lambda line, c: position(line) % 2 == 1 or same_suit(line, c),
        [
            "Cards in even positions must follow suit, the rest are free.",
            "the 2nd, 4th, 6th... card copies the suit of the one before it",
            "if position is even then same suit as previous",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or not (odd(c) and all(odd(p) for p in line[-3:])),
        [
            "you cant have 4 odd cards in a row",
            "After three odd cards in succession, an even one is required.",
            "Runs of odd values are limited to three",
        ],
    ),
    # Two or three back
    (
        lambda line, c: len(line) < 2 or c.suit == line[-2].suit,
        [
            "same suit as the card before the last one",
            "Match the suit of the second-to-last card.",
            "suit[n] == suit[n-2]",
        ],
    ),
    (
        lambda line, c: len(line) < 3 or red(c) != red(line[-3]),
        [
            "opposite colour to the card three back",
            "Look at the third last card and play the other color.",
            "The colour must not be the same as 3 cards ago",
        ],
    ),
    (
        lambda line, c: all(c.rank != p.rank for p in line[-3:]),
        [
            "your number cant be the same as any of the last 3",
            "The rank must differ from each of the previous three cards.",
            "Don't use a value that appears among the three most recent cards",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or c.rank > line[-2].rank,
        [
            "higher than the card two before it",
            "Your value must exceed that of the last card but one.",
            "bigger then the penultimate card on the table",
        ],
    ),
    (
        lambda line, c: len(line) < 2 or (red(c) if red(line[-1]) == red(line[-2]) else black(c)),
        [
            "If the last two cards are the same colour play red, if they are different play black.",
            "red after two matching colours, black after two different colours",
            "When the two previous cards differ in color: black. When they agree: red.",
        ],
    ),
    # The whole line
    (
        lambda line, c: sum(p.rank == c.rank for p in line) < 2,
        [
            "each number can only be used twice in the whole line",
            "No rank may appear a third time.",
            "Maximum two cards of the same value in all the row",
        ],
    ),
    (
        lambda line, c: (sum(p.rank for p in line) + c.rank) % 2 == 0,
        [
            "The running total, including your card, must be even.",
            "add up all the cards in the line and yours and it has to be even",
            "sum(whole line + new card) is divisible by 2",
        ],
    ),
    (
        lambda line, c: not face(c) or sum(face(p) for p in line) < 3,
        [
            "only 3 picture cards allowed in the whole line",
            "Once the line holds three court cards, no more court cards can be played.",
            "total number of face cards <= 3",
        ],
    ),
    (
        lambda line, c: all((p.rank, p.suit) != (c.rank, c.suit) for p in line),
        [
            "you cant play the exact same card as one thats already in the line",
            "No duplicates anywhere in the line (same rank and same suit).",
            "Each exact card may appear only one time",
        ],
    ),
]

# (domain, meaning, wordings). words: w is a lower-case word. numbers: n is 0..1000. triples: t is a tuple of
# three ints, 1..30. things: x.has("animal") takes a name from properties.txt, and x.name is the thing's name.
JEWELS = [
    (
        "words",
        lambda w: w.startswith("m"),
        ["they all start with m", "The initial letter is M.", "word[0] == 'm'"],
    ),
    (
        "words",
        lambda w: w.endswith("t"),
        ["theres a t at the end", "Words which finish by the letter T", 'last char is "t"'],
    ),
    (
        "words",
        lambda w: "r" in w,
        [
            "its got an r in it somewhere",
            "Any word spelt with an R is a jewel.",
            "Inside the word there must be the letter r",
        ],
    ),
    (
        "words",
        lambda w: "a" not in w,
        [
            "no a's allowed",
            "The Sultan refuses every word that contains the letter A and takes the rest.",
            "words without letter 'a'",
        ],
    ),
    (
        "words",
        lambda w: vowel(w[0]),
        [
            "a e i o or u at the front",
            "The word is beginning with a vowel.",
            "first letter isn't a consonant",
        ],
    ),
    (
        "words",
        lambda w: not vowel(w[-1]),
        [
            "Final letter must be a consonant",
            "it cant end on a vowel",
            "We are looking for words with a consonant at the end.",
        ],
    ),
    (
        "words",
        lambda w: len(w) == 6,
        ["six letter words", "len(word) == 6", "The word is composed of exactly 6 letters."],
    ),
    (
        "words",
        lambda w: len(w) <= 4,
        ["short words, 4 letters tops", "Fewer than five letters.", "length is not more then 4"],
    ),
    (
        "words",
        lambda w: len(w) >= 7,
        ["7+ letters", "The word has to be longer than six letters.", "minimum seven characters"],
    ),
    (
        "words",
        lambda w: 4 <= len(w) <= 6,
        ["four, five or six letters long", "length 4-6 inclusive", "It has from 4 until 6 letters"],
    ),
    (
        "words",
        lambda w: len(w) % 2 == 1,
        ["count the letters and you get an odd number", "odd length", "The quantity of letters is not even."],
    ),
    (
        "words",
        lambda w: len(w) % 3 == 0,
        ["The number of letters is a multiple of three.", "length % 3 == 0", "3, 6, 9, 12 etc letters long"],
    ),
    (
        "words",
        doubled,
        [
            "two of the same letter next to each other like in balloon",
            "Words with a doubled letter, e.g. rabbit or tree.",
            "has two identical consecutive characters",
        ],
    ),
    (
        "words",
        lambda w: len(set(w)) == len(w),
        ["all the letters are diffrent", "No letter is used more than once.", "every character is unique"],
    ),
    (
        "words",
        lambda w: w[0] == w[-1],
        [
            "starts and ends with the same letter",
            "The last letter is equal to the first one.",
            "first char == last char",
        ],
    ),
    (
        "words",
        lambda w: vowels(w) == 2,
        ["2 vowels, no more no less", "There are exactly two vowels in the word.", "vowel count = 2"],
    ),
    (
        "words",
        lambda w: vowels(w) >= 3,
        ["more than two vowels", "You need three vowels at least.", "has 3 or more vowles in it"],
    ),
    (
        "words",
        lambda w: consonants(w) > vowels(w),
        [
            "Consonants outnumber vowels.",
            "less vowels than consonants",
            "number of consonants > number of vowels",
        ],
    ),
    (
        "words",
        lambda w: consonants(w) == vowels(w),
        [
            "as many vowels as consonants",
            "Exactly half of the letters are vowels.",
            "Vowels and consonants are in the same amount",
        ],
    ),
    (
        "words",
        lambda w: w[1:2] == "o",
        ["o is the second letter", "The word has an O in position two.", "2nd letter = o"],
    ),
    (
        "words",
        lambda w: len(w) >= 3 and vowel(w[2]),
        [
            "The third letter is a vowel.",
            "vowel in 3rd place",
            "letter number 3 must be one of a, e, i, o, u",
        ],
    ),
    (
        "words",
        lambda w: "ch" in w,
        ["has ch in it", "Phonics week: words containing “ch”", "a c directly followed by an h"],
    ),
    (
        "words",
        lambda w: w.endswith("er"),
        ["words ending in -er", "The last two letters are E and R, in that order.", "has the suffix 'er'"],
    ),
    (
        "words",
        lambda w: w.startswith("st"),
        ["begins st", "Words with ST at the beginning, such as star and stone", 'startswith("st")'],
    ),
    (
        "words",
        lambda w: w[0] in "bcd",
        ["starts with b c or d", "The first letter is one of B, C, D.", "Words with B, C or D as initial"],
    ),
    (
        "words",
        lambda w: w[0] <= "m",
        [
            "first letter is A-M",
            "It begins with a letter from the first half of the alphabet.",
            "the starting letter comes before n in the abc",
        ],
    ),
    (
        "words",
        lambda w: w[0] < w[-1],
        [
            "The first letter comes earlier in the alphabet than the last letter.",
            "last letter is after the first letter alphabetically",
            "first char < last char",
        ],
    ),
    (
        "words",
        lambda w: "e" in w and "s" in w,
        ["needs an e and an s", "Both S and E appear somewhere in the word.", "contains 'e' && contains 's'"],
    ),
    (
        "words",
        lambda w: "o" in w and "e" not in w,
        ["with o but without e", "There must be an O, and there mustn't be an E.", "has a o and no e"],
    ),
    (
        "words",
        lambda w: w.count("e") >= 2,
        ["two or more e's", "The letter E appears at least twice.", "more than one e in the word"],
    ),
    (
        "words",
        lambda w: any(vowel(w[i]) and vowel(w[i + 1]) for i in range(len(w) - 1)),
        [
            "two vowels side by side",
            "Somewhere a vowel comes straight after another vowel.",
            "contains adjacent vowels",
        ],
    ),
    (
        "words",
        lambda w: not vowel(w[0]) and vowel(w[-1]),
        [
            "consonant at the start, vowel at the end",
            "It ends with a vowel but doesn't begin with one.",
            "First letter is consonant and last letter is vowel",
        ],
    ),
    (
        "words",
        lambda w: w.startswith("p") or w.endswith("y"),
        [
            "starts with p or ends with y",
            "Either the first letter is P or the last is Y (both is fine too).",
            "p at the front or y at the back",
        ],
    ),
    (
        "words",
        lambda w: len(w) == 5 and "i" in w,
        [
            "five letter words that have an i",
            "It contains the letter I and is five letters long.",
            "length 5, includes 'i'",
        ],
    ),
    (
        "words",
        lambda w: not set(w) & set("st"),
        ["no s and no t", "The word contains neither S nor T.", "Letters s and t are both forbidden"],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0,
        ["all the evens", "The number can be divided by two exactly.", "it ends in 0 2 4 6 or 8"],
    ),
    (
        "numbers",
        lambda n: n % 7 == 0,
        ["Multiples of seven, please.", "n % 7 == 0", "7 goes into it with nothing left over"],
    ),
    (
        "numbers",
        lambda n: n % 3 != 0,
        [
            "not divisable by 3",
            "Everything apart from the multiples of three",
            "There is a remainder when you divide by 3.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 3 == 0 or n % 5 == 0,
        [
            "FizzBuzz: multiples of 3 or 5",
            "You can divide it by three or by five.",
            "n mod 3 = 0 or n mod 5 = 0",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 0 and n % 4 != 0,
        [
            "even but not a multiple of 4",
            "Divisible by two, however not by four.",
            "remainder 2 when divided by four",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 1,
        [
            "one more than a multiple of five",
            "the last digit is 1 or 6",
            "When we divide by 5 the rest is 1.",
        ],
    ),
    ("numbers", lambda n: n > 60, ["bigger then 60", "Any number that exceeds sixty.", "61 and up"]),
    (
        "numbers",
        lambda n: n <= 35,
        ["35 or less", "x <= 35", "The number must not be superior to thirty-five."],
    ),
    (
        "numbers",
        lambda n: 25 <= n <= 75,
        [
            "anywhere from 25 to 75",
            "At least twenty-five and at most seventy-five.",
            "in the range 25..75 inclusive",
        ],
    ),
    (
        "numbers",
        lambda n: n < 20 or n > 100,
        [
            "below 20 or above 100",
            "Numbers from 20 to 100 are sand, the others are jewels.",
            "not between twenty and a hundred",
        ],
    ),
    (
        "numbers",
        prime,
        ["primes!", "It has exactly two factors.", "My guess is that the number is a prime one"],
    ),
    ("numbers", square, ["perfect squares", "a whole number times itself", "Its square root is an integer."]),
    (
        "numbers",
        lambda n: n > 0 and n & (n - 1) == 0,
        ["powers of 2, including 1", "1, 2, 4, 8, 16 and keep doubling", "The number is a power of two."],
    ),
    (
        "numbers",
        lambda n: n > 0 and 60 % n == 0,
        ["factors of sixty", "60 can be divided by it without remainder", "It goes into 60 exactly."],
    ),
    (
        "numbers",
        lambda n: 10 <= n <= 99,
        ["two digit numbers", "It is written with exactly 2 figures.", "more than 9 and less than 100"],
    ),
    (
        "numbers",
        lambda n: 4 in digits(n),
        ["theres a 4 in it", "At least one of the digits is a four.", "contains the digit '4'"],
    ),
    (
        "numbers",
        lambda n: 1 not in digits(n),
        [
            "no 1s anywhere in the number",
            "You can write it without using the digit one.",
            "none of its digits is 1",
        ],
    ),
    ("numbers", lambda n: n % 10 == 9, ["ends with a nine", "The units digit is 9.", "9 in the ones place"]),
    (
        "numbers",
        lambda n: digits(n)[0] == 2,
        ["it starts with a 2", "leading digit is two", "The first figure from the left is 2."],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) == 8,
        ["the digits make 8 when you add them", "digit sum == 8", "The total of its figures is eight."],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) % 2 == 1,
        [
            "odd digit sum",
            "Add the digits together: the result should be odd.",
            "The sum of the digits is not even",
        ],
    ),
    (
        "numbers",
        lambda n: sum(digits(n)) > 10,
        ["digits add up to over ten", "The sum of all digits is 11 or greater.", "sum of digits > 10"],
    ),
    (
        "numbers",
        lambda n: str(n) == str(n)[::-1],
        ["same backwards as forwards", "Palindromic numbers", "If you reverse the digits it doesn't change."],
    ),
    (
        "numbers",
        lambda n: all(d % 2 == 0 for d in digits(n)),
        ["every digit is even", "No odd digits at all.", "written only with 0, 2, 4, 6, 8"],
    ),
    (
        "numbers",
        lambda n: len(set(digits(n))) < len(digits(n)),
        [
            "some digit shows up more than once",
            "The digits are not all different.",
            "has a repeated digit, anywhere",
        ],
    ),
    (
        "numbers",
        lambda n: n >= 10 and n // 10 % 10 < n % 10,
        [
            "At least two digits, and the units digit is larger than the tens digit.",
            "10 or more, with tens digit < ones digit",
            "over 9 and the last digit is bigger than the one before it",
        ],
    ),
    (
        "numbers",
        lambda n: n % 2 == 1 and n < 50,
        ["odd numbers under fifty", "It is smaller than 50 and also it is odd.", "n < 50 && n is odd"],
    ),
    (
        "numbers",
        lambda n: n % 7 == 0 or 7 in digits(n),
        [
            "has a 7 in it or is a multiple of 7",
            "Our maths warm-up: numbers divisible by seven or containing a seven",
            "Either 7 divides it or one of its digits is 7, or both.",
        ],
    ),
    (
        "numbers",
        lambda n: n % 5 == 0 and n % 10 != 0,
        [
            "odd multiples of five",
            "in the 5 times table but not the 10 times table",
            "The number finishes with 5.",
        ],
    ),
    (
        "numbers",
        lambda n: n >= 100 and n <= 999 and n % 2 == 0,
        ["even three-digit numbers", "It has 3 digits and is divisible by 2.", "evens from 100 to 999"],
    ),
    (
        "triples",
        lambda t: t[0] > t[1] > t[2],
        ["each number is smaller than the one before", "strictly descending", "a > b > c"],
    ),
    (
        "triples",
        lambda t: t[0] <= t[1] <= t[2],
        [
            "they never go down",
            "sorted ascending, ties allowed",
            "Each number is equal or bigger than the previous.",
        ],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == 3 and t[2] - t[1] == 3,
        ["goes up in threes", "Add 3 to get the next number each time.", "increasing with a step of 3"],
    ),
    (
        "triples",
        lambda t: t[1] - t[0] == t[2] - t[1],
        [
            "They form an arithmetic progression.",
            "b - a == c - b",
            "the middle one is the average of the other two",
        ],
    ),
    (
        "triples",
        lambda t: all(n % 2 == 1 for n in t),
        ["all 3 are odd", "There is no even number among them.", "odd, odd, odd"],
    ),
    (
        "triples",
        lambda t: sum(n % 2 == 0 for n in t) == 1,
        [
            "exactly one is even",
            "Two odd numbers and one even, in any order.",
            "just one even number out of the three",
        ],
    ),
    (
        "triples",
        lambda t: any(n % 5 == 0 for n in t),
        [
            "at least one is in the five times table",
            "Some number of the three is divisible by 5.",
            "contains a multiple of 5",
        ],
    ),
    (
        "triples",
        lambda t: t[0] == t[1] + t[2],
        [
            "the first is the other two added together",
            "a = b + c",
            "The second and third numbers sum to the first.",
        ],
    ),
    (
        "triples",
        lambda t: sum(t) < 30,
        ["altogether they make less than 30", "The total of the three is under thirty.", "sum < 30"],
    ),
    (
        "triples",
        lambda t: sum(t) % 2 == 0,
        ["they add up to an even number", "even total", "The sum of the three numbers can be divided by 2."],
    ),
    (
        "triples",
        lambda t: t[1] > t[0] and t[1] > t[2],
        [
            "the middle one is bigger than both the others",
            "It goes up and then it goes down.",
            "second > first and second > third",
        ],
    ),
    (
        "triples",
        lambda t: t[2] > t[0],
        [
            "last number is bigger than the first",
            "The first must be less than the third; the middle one doesn't matter.",
            "c > a",
        ],
    ),
    (
        "triples",
        lambda t: len(set(t)) == 3,
        ["no two are the same", "Three distinct numbers.", "All numbers must be different between them"],
    ),
    (
        "triples",
        lambda t: max(t) - min(t) <= 10,
        [
            "biggest take away smallest is 10 or less",
            "max - min <= 10",
            "The largest and the smallest differ by no more than ten.",
        ],
    ),
    (
        "triples",
        lambda t: all(n < 16 for n in t),
        ["nothing over 15", "Every one of the numbers is below sixteen.", "the maximum is at most 15"],
    ),
    (
        "things",
        lambda x: x.has("bird"),
        ["any kind of bird", "It is a species of bird.", "The Sultan only wants birds"],
    ),
    (
        "things",
        lambda x: x.has("edible"),
        ["stuff you can eat", "It is something that people eat.", "edible things"],
    ),
    (
        "things",
        lambda x: x.has("metal"),
        ["its made out of metal", "Metal objects only.", "material = metal"],
    ),
    (
        "things",
        lambda x: not x.has("alive"),
        ["things that arent alive", "Science topic: non-living things", "It must not be a living being."],
    ),
    (
        "things",
        lambda x: x.has("wheels"),
        ["anything on wheels", "The thing has got wheels.", "wheeled things"],
    ),
    (
        "things",
        lambda x: x.has("electric"),
        ["needs a plug or batteries", "It works with electricity.", "electrical stuff"],
    ),
    (
        "things",
        lambda x: x.has("kitchen"),
        ["you'd find it in the kitchen", "Things that belong in a kitchen.", "kitchen items"],
    ),
    (
        "things",
        lambda x: x.has("fruit") or x.has("vegetable"),
        ["fruit and veg", "It is either a vegetable or a fruit.", "all kinds of fruits, and vegetables also"],
    ),
    (
        "things",
        lambda x: x.has("animal") and not x.has("mammal"),
        ["animals but not mammals", "Any animal that isn't a mammal.", "is animal AND NOT mammal"],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.has("four-legs"),
        ["four-legged animals", "animals with 4 legs", "It is an animal and it has four legs."],
    ),
    (
        "things",
        lambda x: x.has("flies") and not x.has("bird"),
        [
            "it can fly but its not a bird",
            "Flying things other than birds.",
            "Everything that flies, except the birds",
        ],
    ),
    (
        "things",
        lambda x: x.has("small") and x.has("man-made"),
        [
            "man-made and fits in your pocket",
            "Something made by people that you can hold in one hand.",
            "small manufactured things",
        ],
    ),
    (
        "things",
        lambda x: x.has("big"),
        ["bigger than a grown up", "It is larger than an adult person.", "Things more big than a human"],
    ),
    (
        "things",
        lambda x: x.has("wood") or x.has("paper"),
        [
            "made of wood or paper",
            "Wooden things and paper things both count.",
            "The material is either paper or wood",
        ],
    ),
    (
        "things",
        lambda x: x.has("food") and x.has("sweet"),
        ["sweet foods", "Food that tastes sweet.", "It is a food and the taste is sweet"],
    ),
    (
        "things",
        lambda x: x.has("green") or x.has("yellow"),
        [
            "green things or yellow things",
            "Its usual colour is yellow or green.",
            "has to be green, or else yellow",
        ],
    ),
    (
        "things",
        lambda x: x.has("handle") and not x.has("sharp"),
        [
            "has a handle and isnt sharp",
            "Things with a handle, apart from sharp ones.",
            "handle yes, sharp no",
        ],
    ),
    (
        "things",
        lambda x: x.has("floats"),
        ["it would float in the bath", "Objects that float on water.", "does not sink in water"],
    ),
    (
        "things",
        lambda x: x.has("animal") and x.name.lower().startswith("c"),
        [
            "animals beginning with c",
            "It's an animal whose name starts with the letter C.",
            "animal, first letter c",
        ],
    ),
    (
        "things",
        lambda x: x.has("lays-eggs") or x.has("fur"),
        ["furry or lays eggs", "Either it lays eggs or it has fur.", "egg layers, plus anything with fur"],
    ),
]
