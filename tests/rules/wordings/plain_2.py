"""Model-written wordings, each with its meaning, composed without sight of the grammar."""


def red(c):
    return c.suit in "DH"


def black(c):
    return c.suit in "CS"


def face(c):
    return c.rank > 10


def odd(c):
    return c.rank % 2 == 1


def even(c):
    return c.rank % 2 == 0


def prime(c):
    return c.rank in (2, 3, 5, 7, 11, 13)


def gap(line, c):
    return abs(c.rank - line[-1].rank)


def pos(line):
    return len(line) + 1


def cycle(order, line, c):
    return c.suit == order[(order.index(line[-1].suit) + 1) % 4]


def run(line, key):
    n = 0
    for x in reversed(line):
        if key(x) != key(line[-1]):
            break
        n += 1
    return n


CARDS = [
    # ---- only the card played
    (lambda line, c: black(c), [
        "black cards only", "you have to play a club or a spade", "nothing red",
        "a card is good if it's black", "hearts and diamonds get rejected", "keep it black"]),
    (lambda line, c: c.suit == "D", [
        "just diamonds", "the suit has to be diamonds", "anything that isn't a diamond is wrong",
        "always play a diamond", "no clubs, hearts or spades", "I think only diamonds work"]),
    (lambda line, c: c.suit != "C", [
        "anything but clubs", "never play a club", "clubs are banned",
        "hearts, diamonds and spades are all fine", "it's ok as long as it isn't a club",
        "every suit works except for clubs"]),
    (lambda line, c: c.suit in "HS", [
        "hearts or spades", "no diamonds and no clubs", "the card needs to be either a spade or a heart",
        "only spades and hearts get through", "stay away from clubs and diamonds",
        "if it's a heart or spade it's right, otherwise wrong"]),
    (lambda line, c: odd(c), [
        "odds only", "the value must be odd", "don't play anything even",
        "A 3 5 7 9 J K", "cards whose rank isn't divisible by two", "is it odd cards?"]),
    (lambda line, c: even(c), [
        "even ranks", "every card played has an even value", "odd cards are not allowed",
        "rank divides evenly by 2", "play a 2, 4, 6, 8, 10 or queen", "it only accepts evens"]),
    (lambda line, c: not face(c), [
        "no picture cards", "ace through ten only", "jacks, queens and kings are out",
        "the value can't go over 10", "you may play anything lower than a jack", "stick to number cards"]),
    (lambda line, c: face(c), [
        "faces only", "it has to be a jack, queen or king", "anything worth more than ten",
        "number cards never work", "play J/Q/K", "court cards are the only ones accepted"]),
    (lambda line, c: c.rank > 8, [
        "above 8", "nine or higher", "the card must beat an eight", "nothing below a 9 is accepted",
        "play from nine up to king", "rank >= 9"]),
    (lambda line, c: c.rank <= 6, [
        "6 and under", "keep it below seven", "a six is the highest you can play",
        "cards from ace to 6 are good", "sevens and up get rejected", "value is at most six"]),
    (lambda line, c: 4 <= c.rank <= 9, [
        "between 4 and 9", "fours through nines", "must be more than 3 but less than 10",
        "nothing under four, nothing over nine", "the value is in the range 4-9",
        "play at least a 4 and at most a 9"]),
    (lambda line, c: prime(c), [
        "prime ranks", "the card's value is a prime number", "2, 3, 5, 7, jack or king",
        "if it isn't prime it's wrong", "you can only put down primes", "needs to be prime"]),
    (lambda line, c: c.rank % 3 == 0, [
        "multiples of three", "the rank is divisible by 3", "only 3s, 6s, 9s and queens",
        "three has to go into the value exactly", "anything in the 3 times table",
        "no remainder when you divide the card by three"]),
    (lambda line, c: c.rank != 7, [
        "no sevens", "any card other than a 7", "7s are the only thing you can't play",
        "the rank mustn't be seven", "everything goes unless it's a seven", "avoid 7s"]),
    (lambda line, c: c.rank not in (1, 13), [
        "no aces or kings", "two through queen", "neither a king nor an ace",
        "all cards are fine apart from aces and kings", "higher than an ace and lower than a king",
        "kings and aces always get turned down"]),
    (lambda line, c: red(c) and even(c), [
        "red evens", "must be both even and red", "an even card in hearts or diamonds",
        "no black cards and no odd cards", "only red cards with an even value count",
        "the colour is red and the rank is even"]),
    (lambda line, c: black(c) or face(c), [
        "black or a face card", "any club, any spade, or any picture card", "no red number cards",
        "if it's red it has to be a face card", "number cards must be black, faces can be any color",
        "everything except red cards below jack"]),
    (lambda line, c: red(c) == odd(c), [
        "red odd or black even", "reds have to be odd and blacks have to be even",
        "odd if it's red, even if it's black", "play an odd red card or an even black one",
        "odd ranks in hearts and diamonds, even ranks in clubs and spades",
        "no even reds, no odd blacks"]),
    (lambda line, c: c.rank > 7 if black(c) else c.rank <= 7, [
        "black above 7, red 7 or below", "black cards must be 8+, red cards must be under 8",
        "ace to seven in red, eight to king in black", "if it's over seven it must be black, otherwise red",
        "play a red up to 7 or a black from 8 up", "either red and below eight or black and above seven"]),
    (lambda line, c: c.suit == "H" or c.rank == 1, [
        "hearts or aces", "any heart works and so does any ace", "it must be a heart unless it's an ace",
        "the card is an ace, a heart, or both", "aces are the only non-hearts allowed",
        "all the hearts plus the other three aces"]),
    (lambda line, c: c.suit == "S" and c.rank < 10, [
        "spades under 10", "must be a spade and nine or lower", "ace to nine of spades",
        "only spades, and nothing higher than a 9", "a spade that's worth less than ten",
        "suit is spades, rank is below ten"]),
    (lambda line, c: red(c) and not face(c), [
        "red number cards", "red but not a face card", "hearts and diamonds from ace to ten",
        "no blacks, no pictures", "play something red that is lower than a jack",
        "any red card except jacks, queens and kings"]),
    (lambda line, c: c.rank < 4 or c.rank > 10, [
        "under 4 or over 10", "ace, two, three or a face card", "nothing from 4 to 10",
        "either 3 and below or jack and above", "the value can't be between four and ten",
        "only the three lowest and three highest ranks"]),
    (lambda line, c: c.rank in (5, 10), [
        "fives and tens", "the value is a multiple of 5", "you need a 5 or a 10",
        "divisible by five", "reject everything except tens and fives", "only 5s or 10s will do"]),
    (lambda line, c: c.rank in (1, 4, 9), [
        "square numbers", "the rank has to be a perfect square", "ace, four or nine",
        "aces, 4s and 9s are the only good cards", "play a 1, a 4 or a 9",
        "its value is some whole number squared"]),
    (lambda line, c: not (c.suit == "S" and c.rank == 12), [
        "anything but the queen of spades", "the only bad card is the queen of spades",
        "don't play the spade queen", "queen of spades is forbidden", "no Q of spades",
        "if it's a queen it can't be a spade"]),
    (lambda line, c: odd(c) and c.rank > 4, [
        "odd and above 4", "odd cards from five upwards", "5, 7, 9, J or K",
        "any odd rank except ace and three", "it must be at least 5 and not even",
        "play an odd card that's bigger than four"]),
    (lambda line, c: even(c) or c.suit == "C", [
        "even or a club", "clubs always work, other suits have to be even", "odd cards must be clubs",
        "play any club or any even card", "it needs an even value unless it is a club",
        "no odd hearts, odd diamonds or odd spades"]),
    (lambda line, c: c.suit != "H" and not face(c), [
        "no hearts and no face cards", "number cards that aren't hearts",
        "ace to 10 in clubs, diamonds or spades", "it can be neither a heart nor a picture card",
        "hearts are out and so are jacks, queens and kings", "ten or lower, any suit but hearts"]),
    (lambda line, c: c.rank % 4 != 0, [
        "no multiples of 4", "fours, eights and queens are rejected", "the value must not divide by four",
        "anything except 4, 8 or Q", "a card is wrong only when it's divisible by 4",
        "skip the four times table"]),
    (lambda line, c: c.rank >= 10, [
        "ten or more", "tens and face cards", "the value has two digits", "10, J, Q, K only",
        "you can't play anything less than a ten", "needs to be bigger than 9"]),
    (lambda line, c: black(c) and c.rank >= 5, [
        "black and at least 5", "clubs or spades, in both cases five or higher", "a black card over four",
        "nothing red and nothing under 5", "only black cards from 5 to king are accepted",
        "it has to be higher than 4 and it has to be black"]),
    (lambda line, c: red(c) or c.rank < 5, [
        "red or under 5", "any red card, or a black one below five", "blacks can't be higher than 4",
        "fives and up have to be red", "if you play black keep it to four or less",
        "everything but black cards above 4"]),
    (lambda line, c: c.rank in (2, 7, 11), [
        "2s, 7s and jacks", "it must be a two, a seven or a jack", "the allowed ranks are 2, 7, J",
        "jack, seven or two of any suit", "nothing works except twos, sevens and jacks",
        "rank is 2 or 7 or 11"]),
    (lambda line, c: not (red(c) and face(c)), [
        "no red face cards", "picture cards have to be black", "black cards or number cards",
        "red cards are only ok up to ten", "anything goes except a red jack, red queen or red king",
        "it can't be red and a face card at once"]),
    (lambda line, c: even(c) and not face(c), [
        "even number cards, no queens", "2 4 6 8 10", "even and no higher than ten",
        "any even card that isn't a face card", "evens are good except for the queen",
        "the rank must be below jack and even"]),
    (lambda line, c: c.suit == "D" or c.rank > 9, [
        "diamonds or anything over 9", "either it's ten or higher or it's a diamond",
        "cards below ten must be diamonds", "any diamond is fine, other suits need 10 or more",
        "play a ten, a face card, or any diamond", "unless it's a diamond it has to be above nine"]),
    (lambda line, c: not prime(c), [
        "no primes", "the value must not be a prime number", "A, 4, 6, 8, 9, 10 or Q",
        "prime cards get thrown out", "anything other than 2, 3, 5, 7, J, K", "only non-prime ranks"]),
    (lambda line, c: face(c) or c.rank == 1, [
        "aces and face cards", "jack, queen, king or ace", "nothing from two to ten",
        "it has to be a picture card or else an ace", "A J Q K only",
        "ranks 2 through 10 are all rejected"]),
    (lambda line, c: (c.suit == "H" and even(c)) or (c.suit == "C" and odd(c)), [
        "even hearts or odd clubs", "play a heart that's even or a club that's odd",
        "only odd clubs and even hearts are allowed", "evens must be hearts and odds must be clubs",
        "a club if it's odd, a heart if it's even",
        "hearts with even values, clubs with odd values, nothing else"]),
    (lambda line, c: not 6 <= c.rank <= 8, [
        "no 6, 7 or 8", "below six or above eight", "the card can't be between 6 and 8",
        "ace to five and nine to king are fine", "sixes, sevens and eights don't work",
        "stay out of the 6-8 range"]),
    (lambda line, c: red(c) != face(c), [
        "red or a face card but not both", "red number cards and black face cards",
        "faces must be black, all the rest must be red", "if it's black it's a picture, if it's red it isn't",
        "play red up to ten or black from jack up", "no red faces and no black number cards"]),
    # ---- the last card too
    (lambda line, c: red(c) != red(line[-1]), [
        "alternate colours", "red after black, black after red", "never the same color twice in a row",
        "each card is the opposite colour to the one before", "red and black take turns",
        "switch color every time"]),
    (lambda line, c: red(c) == red(line[-1]), [
        "same color as last", "red on red, black on black", "the colour never changes",
        "match the previous card's colour", "you can't switch colors",
        "whatever colour was just played, play that colour again"]),
    (lambda line, c: c.suit == line[-1].suit, [
        "follow suit", "same suit as the card before", "the suit has to match the last card",
        "changing suit is not allowed", "stay in the suit that was just played",
        "your card and the previous one share a suit"]),
    (lambda line, c: c.suit != line[-1].suit, [
        "change suit each time", "no two cards in a row of the same suit", "don't follow suit",
        "any suit except the one just played", "the suit must differ from the previous card's",
        "neighbouring cards never share a suit"]),
    (lambda line, c: c.rank > line[-1].rank, [
        "higher than the last", "each card must outrank the one before it", "strictly increasing values",
        "always go up in rank", "the previous card has to be lower than yours",
        "play a bigger number than was just played"]),
    (lambda line, c: c.rank < line[-1].rank, [
        "lower than previous", "the ranks go down every time", "you must play under the last card",
        "strictly descending", "each new card is worth less than the one before",
        "equal or higher than the last card is wrong"]),
    (lambda line, c: c.rank >= line[-1].rank, [
        "same rank or higher", "never go down in value", "at least as high as the last card",
        "you can't play lower than the previous card", "tie or beat the last rank",
        "values go up or stay the same"]),
    (lambda line, c: c.rank <= line[-1].rank, [
        "equal or lower", "no higher than the card before", "the rank is never allowed to rise",
        "play the same value as last or something smaller", "new rank <= previous rank",
        "a card is rejected if it's bigger than the last one"]),
    (lambda line, c: odd(c) != odd(line[-1]), [
        "alternate odd and even", "an odd follows an even and an even follows an odd",
        "parity flips every card", "never two odds or two evens in a row",
        "if the last was even play odd, otherwise play even", "evens and odds take it in turns"]),
    (lambda line, c: odd(c) == odd(line[-1]), [
        "same parity as before", "odd goes on odd, even goes on even",
        "your card plus the last card makes an even number", "the difference from the previous card is even",
        "never switch between odd and even", "if the last card's odd play odd, if not play even"]),
    (lambda line, c: c.suit == line[-1].suit or c.rank == line[-1].rank, [
        "same suit or same rank", "match the last card by number or by suit",
        "follow suit unless you play the same value",
        "it shares either its suit or its rank with the previous card",
        "you can only change suit by matching the rank", "keep the suit or keep the number"]),
    (lambda line, c: c.suit != line[-1].suit and c.rank != line[-1].rank, [
        "different suit and different rank", "match neither the suit nor the value of the last card",
        "both suit and number have to change", "don't repeat the last suit and don't repeat the last rank",
        "sharing a rank or suit with the previous card is forbidden",
        "new suit, new number, compared to the last card"]),
    (lambda line, c: c.rank != line[-1].rank, [
        "different rank from last", "no back to back cards of the same value",
        "the number has to change each turn",
        "go higher or lower, just not equal", "any rank but the one that was just played",
        "you can't put a card on another of the same rank"]),
    (lambda line, c: gap(line, c) == 1, [
        "one up or one down", "exactly one away from the last card", "the rank changes by 1 each time",
        "previous value plus or minus one", "play a rank right next to the last one",
        "the difference between neighbouring cards is always one"]),
    (lambda line, c: gap(line, c) <= 2, [
        "within 2 of the last card", "the rank can change by two at most", "no jumps bigger than 2",
        "difference from previous is 0, 1 or 2", "stay less than three ranks away from the card before",
        "don't go up or down by more than two"]),
    (lambda line, c: gap(line, c) >= 4, [
        "at least 4 away from last", "jump by four or more, up or down", "the gap in rank has to be over 3",
        "nothing within three of the previous card", "consecutive cards differ by a minimum of four",
        "go 4+ higher or 4+ lower"]),
    (lambda line, c: gap(line, c) == 2, [
        "two higher or two lower", "the difference with the last card is exactly 2",
        "add 2 or subtract 2", "move exactly two ranks either way",
        "neighbouring cards are two apart in value",
        "last rank +/- 2"]),
    (lambda line, c: 1 <= c.rank - line[-1].rank <= 3, [
        "1 to 3 higher than last", "go up by one, two or three",
        "higher than the previous card but by no more than 3",
        "add 1, 2 or 3 to the last rank", "the value must rise, by three at most",
        "beat the last card by less than four"]),
    (lambda line, c: c.rank == line[-1].rank % 13 + 1, [
        "one higher, ace after king", "count up by one, wrapping from king to ace",
        "play the next rank up, and on a king play an ace", "last card plus 1, K wraps to A",
        "ranks climb one at a time and restart at ace after king",
        "each card is one above the last, except ace follows king"]),
    (lambda line, c: c.rank == (line[-1].rank - 2) % 13 + 1, [
        "one lower, king after ace", "count down by ones and loop from ace back to king",
        "subtract 1 from the last rank, wrapping around",
        "the next rank down, but an ace is followed by a king",
        "on an ace play a king, otherwise go down exactly one", "values drop by 1 each time, A wraps to K"]),
    (lambda line, c: face(c) != face(line[-1]), [
        "alternate faces and number cards", "a picture after a number card, a number card after a picture",
        "exactly one of this card and the last is a face card", "face cards and non-face cards take turns",
        "if the last was a face card don't play one, otherwise you must",
        "keep switching between court cards and number cards"]),
    (lambda line, c: not (face(c) and face(line[-1])), [
        "no two faces in a row", "after a face card you must play a number card",
        "a picture card can't follow a picture card", "never put a J, Q or K on another face card",
        "if the last card was over 10, play 10 or under", "back-to-back court cards are illegal"]),
    (lambda line, c: not (red(c) and red(line[-1])), [
        "no red on red", "a red card must be followed by a black one", "two reds can't be next to each other",
        "after red play black, after black play anything",
        "you can only play red when the last card was black",
        "this card or the previous one has to be black"]),
    (lambda line, c: cycle("CDHS", line, c), [
        "clubs, diamonds, hearts, spades, repeat", "suits cycle clubs to diamonds to hearts to spades",
        "diamond after club, heart after diamond, spade after heart, club after spade",
        "go round the suits in the order clubs diamonds hearts spades",
        "the suits rotate alphabetically, with clubs again after spades",
        "club then diamond then heart then spade and round again"]),
    (lambda line, c: cycle("SHCD", line, c), [
        "spades hearts clubs diamonds in a loop",
        "the suit order is spade, heart, club, diamond, then start over",
        "hearts on spades, clubs on hearts, diamonds on clubs, spades on diamonds",
        "rotate through spades, hearts, clubs and diamonds in that order",
        "spades -> hearts -> clubs -> diamonds -> spades",
        "play the next suit in the cycle spades, hearts, clubs, diamonds"]),
    (lambda line, c: c.rank + line[-1].rank > 12, [
        "sum with last card over 12", "this card and the previous one add up to at least 13",
        "yours plus the last must be more than twelve", "every two neighbours total 13 or more",
        "add it to the card before and get above 12", "wrong if it and the last card total 12 or less"]),
    (lambda line, c: c.rank + line[-1].rank <= 15, [
        "this plus last is 15 max", "the sum of your card and the previous can't exceed fifteen",
        "two cards in a row never add to more than 15", "together with the last card it makes less than 16",
        "keep each neighbouring pair's total at 15 or under", "previous + new <= 15"]),
    (lambda line, c: (c.rank + line[-1].rank) % 3 == 0, [
        "sum with previous divisible by 3", "your card and the last add up to a multiple of three",
        "add the last rank to yours, it must divide by 3", "each pair of neighbours totals a multiple of 3",
        "three goes evenly into this card plus the last card",
        "make a multiple of three when added to the card before"]),
    (lambda line, c: c.rank + line[-1].rank == 14, [
        "adds to 14 with the last card", "play fourteen minus the previous rank",
        "any two cards in a row total 14", "this + last = 14",
        "the sum of yours and the one before is fourteen",
        "you need to make exactly 14 with the previous card"]),
    (lambda line, c: c.rank + line[-1].rank in (2, 3, 5, 7, 11, 13, 17, 19, 23), [
        "sum with the last card is prime", "your rank and the previous rank must total a prime",
        "neighbouring cards add up to a prime number", "add it to the one before and you get a prime",
        "last plus new = prime", "make a prime by adding your card to the last one"]),
    (lambda line, c: c.rank > line[-1].rank if red(line[-1]) else c.rank < line[-1].rank, [
        "higher after red, lower after black", "if the last card is red go up, otherwise go down",
        "a red card is followed by something bigger, a black by something smaller",
        "on black play lower and on red play higher", "last red means go higher, last black means go lower",
        "go down when the previous card was black, up when it was red"]),
    (lambda line, c: c.rank > line[-1].rank if black(c) else c.rank < line[-1].rank, [
        "black and higher or red and lower", "play a higher black card or a lower red card",
        "to go up play black, to go down play red, no ties",
        "if your card is black it must be higher, if red, lower",
        "blacks must be above the last card, reds must be below it",
        "either a red under the previous rank or a black over it"]),
    (lambda line, c: red(c) if odd(line[-1]) else black(c), [
        "red after odd, black after even", "if the last card was odd play red, else black",
        "odd cards are followed by reds and even cards by blacks", "on an even put black, on an odd put red",
        "play black when the previous rank is even and red when it's not",
        "last odd: heart or diamond. last even: club or spade"]),
    (lambda line, c: even(c) if red(line[-1]) else odd(c), [
        "even after red, odd after black", "when the last card is black play odd, otherwise even",
        "follow a red with an even card and a black with an odd", "evens go on reds, odds go on blacks",
        "previous card red? play even. black? play odd",
        "your card is even if the last was red and odd if not"]),
    (lambda line, c: (c.rank > 7) != (line[-1].rank > 7), [
        "alternate above 7 and 7 or below", "after ace to seven play eight to king, and vice versa",
        "if the last was over 7 play under 8, otherwise over 7", "A-7 and 8-K take turns",
        "exactly one of your card and the last is higher than seven",
        "switch between 8 or more and 7 or less every card"]),
    (lambda line, c: black(c) if line[-1].rank > 6 else red(c), [
        "black after 7+, otherwise red", "if the last card is above six play black, if not red",
        "red follows ace to 6, black follows 7 to king",
        "play red on anything under seven and black on the rest",
        "previous card 6 or less means red, 7 or more means black",
        "go black when the last rank is at least 7, else go red"]),
    (lambda line, c: red(c) != red(line[-1]) and c.rank > line[-1].rank, [
        "higher and opposite color", "alternate colours while always going up",
        "beat the last rank with a card of the other colour",
        "the color must change and the value must increase",
        "bigger than the previous card and not its colour", "a higher red on black, a higher black on red"]),
    (lambda line, c: c.suit == line[-1].suit or c.rank > line[-1].rank, [
        "same suit or higher", "follow suit or else beat the last rank",
        "if you change suit you have to go up", "it must be higher than the last unless the suits match",
        "any card of the last suit, or any bigger card",
        "either outrank the previous card or share its suit"]),
    (lambda line, c: red(c) == red(line[-1]) or c.rank == line[-1].rank, [
        "same colour or same number", "match the previous card's color or its rank",
        "to change colour you must play the same value", "keep the color unless the ranks are equal",
        "either the rank or the colour stays the same",
        "it needs the last card's value or the last card's color"]),
    (lambda line, c: red(c) == red(line[-1]) and c.suit != line[-1].suit, [
        "same color, different suit", "play the other suit of the same colour",
        "keep the colour but change the suit",
        "hearts and diamonds follow each other, so do clubs and spades",
        "it matches the last card in color but not in suit",
        "heart on diamond, diamond on heart, club on spade, spade on club"]),
    (lambda line, c: red(c) != red(line[-1]) and odd(c) != odd(line[-1]), [
        "change both colour and parity", "alternate red/black and also alternate odd/even",
        "opposite color and opposite parity to the last card", "colours take turns, and so do odds and evens",
        "neither the color nor the parity can match the previous card",
        "every card flips the colour and switches between odd and even"]),
    (lambda line, c: red(c) == red(line[-1]) or odd(c) == odd(line[-1]), [
        "same color or same parity", "match the last card's colour or its parity, or both",
        "you can't change colour and parity at the same time", "if the color changes the parity has to stay",
        "keep at least one of colour and parity from the previous card",
        "only switch between odd and even if you keep the color"]),
    (lambda line, c: line[-1].suit != "H" or c.suit == "S", [
        "after a heart play a spade", "hearts must be followed by spades", "only a spade can go on a heart",
        "if the last card was a heart, yours has to be a spade",
        "anything goes, except hearts need a spade next",
        "whenever a heart is played the next card is a spade"]),
    (lambda line, c: not face(line[-1]) or red(c), [
        "after a face card play red", "no black cards straight after a picture card",
        "a jack, queen or king must be followed by a red card", "if the previous one's a face, go red",
        "black can only be played on a number card", "it has to be red unless the last was a number card"]),
    (lambda line, c: c.rank < 6 if face(line[-1]) else c.rank >= 6, [
        "under 6 after a face, otherwise 6 or more", "on picture cards play A-5, on number cards play 6-K",
        "if the last is a face card go below six, else above five",
        "five or less follows a face, six or more follows anything else",
        "number cards are followed by 6+, face cards by 5 or lower",
        "play over 5, except after a face card you must play under 6"]),
    (lambda line, c: c.rank < line[-1].rank if line[-1].rank > 7 else c.rank > line[-1].rank, [
        "go down after 8+, otherwise go up", "if the last card is above 7 play lower, else play higher",
        "higher after ace to seven, lower after eight to king",
        "beat the last card if it's under 8, otherwise go below it",
        "on 7 or less go up, on 8 or more go down",
        "ranks rise after anything below eight and fall after everything else"]),
    (lambda line, c: c.rank > line[-1].rank if even(line[-1]) else c.rank < line[-1].rank, [
        "up after even, down after odd", "if the previous card is odd play lower, if even play higher",
        "an even card needs a bigger one next, an odd a smaller one",
        "go higher on evens and lower on odds, looking at the last card",
        "the rank rises following an even card and drops following an odd",
        "last even: higher. last odd: lower"]),
    (lambda line, c: c.suit != line[-1].suit and c.rank < line[-1].rank, [
        "lower and a different suit", "change suit and go down", "play a smaller card from another suit",
        "the rank must drop and the suit can't stay the same", "below the last card but not in its suit",
        "descending values, never the same suit twice running"]),
    (lambda line, c: c.suit == line[-1].suit or gap(line, c) == 1, [
        "same suit or one rank apart", "follow suit or play exactly one higher or lower",
        "changing suit needs a rank difference of exactly 1",
        "either it's one away from the last value or the suit matches",
        "go up or down by one, or else keep the suit",
        "last card's suit, or last card's rank plus or minus 1"]),
    (lambda line, c: red(c) != red(line[-1]) and gap(line, c) <= 3, [
        "opposite colour, within 3 ranks", "switch color and stay within three of the last value",
        "colours alternate and the rank changes by at most 3",
        "no more than three away from the previous card, in the other color",
        "different colour from last with a difference under 4",
        "red and black take turns, with no jump bigger than three"]),
    (lambda line, c: gap(line, c) != 1, [
        "never exactly one apart", "you can't go up or down by just 1",
        "any rank except one above or one below the last",
        "the difference from the previous card must not be one",
        "a step of exactly 1 either way is illegal", "same rank as last or at least two away"]),
    (lambda line, c: 2 <= gap(line, c) <= 5, [
        "2 to 5 away from the last card", "the difference in rank is between two and five",
        "move up or down by 2, 3, 4 or 5", "change the value by at least two and at most five",
        "gap from previous more than 1 but less than 6", "neighbouring cards are 2-5 ranks apart"]),
    (lambda line, c: c.rank >= line[-1].rank + 2, [
        "at least 2 higher", "go up by two or more", "beat the previous card by more than one",
        "the last card must be at least two below yours", "higher than the last, but not just by 1",
        "each rank rises by a minimum of 2"]),
    (lambda line, c: c.rank >= line[-1].rank - 3, [
        "don't drop by more than 3", "at least the last rank minus three",
        "anything except going down by four or more",
        "the value can rise freely, stay level, or fall up to 3",
        "a card 4 or more below the previous one is wrong",
        "never more than three lower than the last card"]),
    (lambda line, c: c.rank > line[-1].rank or c.rank == 1, [
        "higher or an ace", "go up, but aces can be played any time",
        "beat the last card unless you're playing an ace",
        "aces always work, everything else must be higher than the previous card",
        "either an ace or something bigger than the last", "any non-ace has to outrank the card before"]),
    (lambda line, c: c.rank < line[-1].rank or face(c), [
        "lower or a face card", "play under the last card, or play any jack, queen or king",
        "picture cards are always ok, number cards must go down",
        "it has to be smaller than the previous unless yours is a face",
        "any court card, or any card below the last",
        "if you play a number card it must be lower than the last"]),
    (lambda line, c: red(c) != red(line[-1]) or c.rank == 13, [
        "alternate colors, kings always allowed", "switch colour or play a king",
        "only a king may be the same color as the last card",
        "opposite colour to the previous card unless yours is a king",
        "any king works, other cards have to change the color",
        "either a king or a different colour from last"]),
    (lambda line, c: c.suit == line[-1].suit or c.suit == "S", [
        "follow suit or play a spade", "spades are always fine, otherwise match the last suit",
        "the only suit you can change to is spades", "same suit as before, or else any spade",
        "a card that isn't a spade must match the previous suit",
        "either spades or whichever suit was just played"]),
    (lambda line, c: c.suit != line[-1].suit and not face(c), [
        "change suit, no face cards", "a number card in a different suit from the last",
        "ten or lower and not the previous suit", "never follow suit and never play a picture",
        "the suit has to switch and J, Q, K are banned", "play ace to 10 of any suit but the last one"]),
    (lambda line, c: red(c) and c.rank != line[-1].rank, [
        "red and not the same rank as last", "play a red card whose value differs from the previous card",
        "only hearts and diamonds, and no rank twice in a row",
        "never black, never equal in rank to the card before",
        "the number must change and the card must be red", "any red that's higher or lower than the last"]),
    (lambda line, c: not (odd(c) and odd(line[-1])), [
        "no two odds in a row", "after an odd card you need an even one", "odd can't go on odd",
        "at least one of this card and the last is even", "your card times the previous card is even",
        "odds may only be played after evens"]),
    (lambda line, c: prime(c) != prime(line[-1]), [
        "alternate prime and non-prime", "after a prime play a non-prime and vice versa",
        "primes and non-primes take turns", "exactly one of the last card and yours is prime",
        "if the previous rank was prime yours isn't, otherwise it is",
        "never two primes or two non-primes in a row"]),
    (lambda line, c: c.rank % line[-1].rank == 0 or line[-1].rank % c.rank == 0, [
        "multiple or factor of the last card", "one of the two ranks, yours and the last, divides the other",
        "play a divisor or a multiple of the previous value",
        "it goes evenly into the last card or the other way round",
        "your rank divides the previous rank or is divisible by it",
        "of two neighbouring cards, one must be a multiple of the other"]),
    (lambda line, c: (c.suit in "HS") != (line[-1].suit in "HS"), [
        "alternate hearts/spades with clubs/diamonds",
        "after a heart or spade play a club or diamond, and vice versa",
        "clubs and diamonds follow hearts and spades, and the other way round",
        "on spades or hearts play diamonds or clubs, otherwise spades or hearts",
        "two groups take turns: hearts and spades, clubs and diamonds",
        "exactly one of this card and the last is a heart or spade"]),
    (lambda line, c: c.suit == "C" if red(line[-1]) else c.suit == "H", [
        "club after red, heart after black", "if the last card is black play a heart, otherwise a club",
        "reds are followed by clubs and blacks by hearts", "put hearts on black cards and clubs on red cards",
        "previous red means clubs, previous black means hearts",
        "you need a club when the last was red, else a heart"]),
    (lambda line, c: c.suit == line[-1].suit if even(line[-1]) else c.suit != line[-1].suit, [
        "follow suit after even, change suit after odd",
        "if the last card is odd switch suits, otherwise keep the suit",
        "the suit stays the same after evens and changes after odds",
        "on an even card match its suit, on an odd card don't",
        "last rank even: same suit, last rank odd: different suit",
        "match the previous suit if and only if that card was even"]),
    (lambda line, c: red(c) != red(line[-1]) if face(line[-1]) else red(c) == red(line[-1]), [
        "switch colour after a face, otherwise same colour",
        "keep the color after number cards and change it after pictures",
        "if the last was J, Q or K change color, else match it",
        "the colour flips after a face card and at no other time",
        "on a number card play its color, on a face the opposite color",
        "match the last colour, but after a court card you must swap"]),
    (lambda line, c: c.rank > line[-1].rank if red(c) == red(line[-1]) else c.rank < line[-1].rank, [
        "same color higher, other color lower", "go up if you keep the colour, go down if you change it",
        "a bigger card of the same color or a smaller of the opposite",
        "if the colours match it must be higher, otherwise lower",
        "either lower and a different colour or higher and the same colour",
        "matching the last color means going up, switching means going down"]),
    (lambda line, c: (c.suit == line[-1].suit) or (red(c) != red(line[-1])), [
        "same suit or opposite colour", "either follow suit or change color",
        "if you keep the colour you must keep the suit",
        "anything but the other suit of the last card's color",
        "the colour has to switch unless the suit matches",
        "a card is wrong if it's the same color but a different suit"]),
    (lambda line, c: not (line[-1].suit == "C" and c.suit == "D"), [
        "no diamond right after a club", "diamonds can't be played on clubs",
        "if the last card is a club, don't play a diamond", "a club is never followed by a diamond",
        "after clubs only hearts, spades or clubs", "the only thing banned is going from clubs to diamonds"]),
    (lambda line, c: not black(line[-1]) or c.rank > 5, [
        "after black play above 5", "a black card must be followed by a six or higher",
        "if the last was a club or spade, play at least 6", "you can't put five or less on a black card",
        "ace to 5 can only follow a red card", "anything on red, but only 6 and up on black"]),
    (lambda line, c: line[-1].rank != 1 or face(c), [
        "after an ace play a face card", "aces have to be followed by a jack, queen or king",
        "no number cards on top of an ace", "if the previous card's an ace you need a picture",
        "only J, Q or K may come right after an ace", "play what you like, but on an ace go above ten"]),
    (lambda line, c: c.rank > 9 or line[-1].rank > 9, [
        "never two cards under 10 in a row", "this card or the last must be ten or higher",
        "after 9 or less, play 10 or more", "if the previous card is below ten, yours can't be",
        "at least one of every two neighbours is above nine",
        "ace to nine can only go on a ten or a face card"]),
    (lambda line, c: c.rank * line[-1].rank < 40, [
        "this times last is under 40", "the product of your card and the previous is less than forty",
        "multiply it by the last rank and stay below 40", "neighbouring cards multiply to 39 at most",
        "wrong if yours times the one before makes 40 or more", "previous x new < 40"]),
    (lambda line, c: c.rank > line[-1].rank or line[-1].rank >= 11, [
        "go higher, anything after a face card", "beat the last card unless that was a jack, queen or king",
        "after a number card you must play higher", "if the previous card is 10 or less, go up",
        "ranks must rise, but any card can follow a picture",
        "either the last card is a face or yours is bigger"]),
    (lambda line, c: c.suit == line[-1].suit and gap(line, c) <= 4, [
        "same suit and within 4", "follow suit and move no more than four ranks",
        "a card of the last suit at most 4 away in value",
        "the suit stays and the rank changes by less than five",
        "within four of the previous card and in its suit", "no suit changes and no jumps over 4"]),
    (lambda line, c: red(c) != red(line[-1]) or c.rank < line[-1].rank, [
        "change color or go lower", "if it's the same colour as the last it must be lower",
        "any card of the opposite color, or any smaller card", "go down unless you're switching colour",
        "either below the previous rank or not the previous color",
        "to play equal or higher you have to change colour"]),
    (lambda line, c: face(c) if line[-1].suit == "S" else not face(c), [
        "face after a spade, otherwise number card",
        "if the last is a spade play a picture, if not, don't",
        "spades are followed by face cards, other suits by number cards",
        "J, Q or K on spades, ace to ten on everything else",
        "play a face card exactly when the previous card is a spade",
        "over 10 after spades, 10 or under after hearts, clubs or diamonds"]),
    # ---- position and runs
    (lambda line, c: red(c) == (pos(line) % 2 == 0), [
        "red in even positions, black in odd", "even spots are red and odd spots are black",
        "if the position is odd play black, otherwise red",
        "cards 2, 4, 6 and so on are red, the others black",
        "black goes in the odd places, red in the even ones",
        "a card must be red exactly when its position is even"]),
    (lambda line, c: c.rank % 2 == pos(line) % 2, [
        "rank parity matches position parity", "odd cards in odd positions, even cards in even positions",
        "the value plus its position is even", "play even on an even spot and odd on an odd spot",
        "if its place in line is odd the rank's odd, else even",
        "even positions take evens and odd positions take odds"]),
    (lambda line, c: pos(line) % 3 != 0 or face(c), [
        "every third card must be a face, others are free", "positions 3, 6, 9 and so on need a picture card",
        "if the position is a multiple of 3, play J, Q or K",
        "no number cards in positions divisible by three",
        "anything goes, but each third position needs a face card",
        "when its place in line divides by 3 it must be above ten"]),
    (lambda line, c: pos(line) % 2 != 0 or c.suit == "H", [
        "even positions must be hearts", "if the position is even play a heart",
        "a heart in every even spot, anything in the odd ones", "cards 2, 4, 6 etc have to be hearts",
        "non-hearts can only go in odd positions", "play a heart unless the position is odd"]),
    (lambda line, c: c.rank > pos(line), [
        "rank higher than its position", "the value must beat its place number in the line",
        "card number n has to be worth more than n", "its position is less than its rank",
        "play something bigger than the position you're filling", "value > position"]),
    (lambda line, c: c.rank > 7 if pos(line) % 2 == 0 else c.rank <= 7, [
        "even positions above 7, odd positions 7 or below", "play 8+ in even spots and under 8 in odd spots",
        "ace to seven at odd places, eight to king at even places",
        "if the position's even go over seven, otherwise seven or less",
        "odd positions take A-7 while even ones take 8-K",
        "the card is above 7 exactly when its position is even"]),
    (lambda line, c: c.rank > line[-1].rank if pos(line) % 2 == 0 else c.rank < line[-1].rank, [
        "up on even positions, down on odd positions",
        "in an even spot beat the last card, otherwise go under it",
        "second card higher, third lower, fourth higher, and so on",
        "odd positions are lower than the previous card, even positions higher",
        "if the position is even play higher, else play lower",
        "zigzag up and down, with the second card going up"]),
    (lambda line, c: not (run(line, red) >= 2 and red(c) == red(line[-1])), [
        "no three of a colour in a row", "after two cards of the same color you must switch",
        "at most two reds or two blacks in a row", "a run of one colour can't be longer than 2",
        "if the last two match in color, play the other color", "never the same colour three times running"]),
    (lambda line, c: not (run(line, lambda x: x.suit) >= 2 and c.suit == line[-1].suit), [
        "max two of a suit in a row", "three straight cards can't all be the same suit",
        "if the last two share a suit you have to change suit",
        "don't play the same suit three times running",
        "suit streaks are limited to 2 cards", "a third consecutive card of one suit is rejected"]),
    (lambda line, c: (red(c) != red(line[-1])) == (run(line, red) >= 2), [
        "colours come in runs of exactly two", "two of one color, then two of the other, and so on",
        "change colour after every two cards, never sooner",
        "the colors alternate in pairs, counting the starter",
        "keep the colour until there are two in a row, then switch",
        "each color is played exactly twice before it changes"]),
    (lambda line, c: (red(c) != red(line[-1])) == (run(line, red) >= 3), [
        "three of one colour then three of the other, repeating", "colors run in blocks of exactly 3",
        "stay on a colour for three cards, then you must switch",
        "the color changes after every third card and only then",
        "reds and blacks alternate in groups of three", "every colour streak lasts exactly three cards"]),
    (lambda line, c: not (run(line, odd) >= 2 and odd(c) == odd(line[-1])), [
        "no three odds or three evens in a row", "after two odds play even, after two evens play odd",
        "the same parity can't appear three times running",
        "at most 2 consecutive cards with the same parity",
        "if the last two have the same parity, switch parity",
        "odd streaks and even streaks can't go past two"]),
    (lambda line, c: black(c) if pos(line) <= 5 else red(c), [
        "black up to position 5, then red", "play black through the fifth card and red from the sixth on",
        "red after position five, black until then", "if the position is under 6 play black, otherwise red",
        "positions up to five take black cards, all later ones take red",
        "once the line has five cards play red, before that black"]),
    (lambda line, c: (c.suit == "S") == (pos(line) % 4 == 0), [
        "spades in every fourth position and nowhere else",
        "every 4th card is a spade and the others aren't",
        "play a spade exactly when the position is a multiple of four",
        "positions 4, 8, 12 etc need spades, the rest need other suits",
        "if the position divides by 4 play spades, otherwise anything but spades",
        "no spades, except each fourth card has to be one"]),
    (lambda line, c: c.suit == line[-1].suit if pos(line) % 2 == 0 else c.suit != line[-1].suit, [
        "follow suit on even positions, change on odd", "in odd spots switch suit, in even spots keep it",
        "if the position is even match the last suit, otherwise don't",
        "the suit changes at every odd position and only there",
        "even places repeat the previous suit while odd places must differ",
        "same suit as last exactly when the position is even"]),
    (lambda line, c: not (len(line) >= 3 and all(black(x) for x in line[-3:]) and black(c)), [
        "never four blacks in a row", "after three straight black cards you must play red",
        "black runs can be three long at most", "if the last 3 were all black, play a red",
        "a fourth consecutive black card is not allowed", "no more than 3 black cards one after another"]),
    # ---- two or three back
    (lambda line, c: len(line) < 2 or red(c) == red(line[-2]), [
        "same colour as two back", "match the color of the card before the last one",
        "the second to last card tells you the colour: copy it", "cards two places apart have the same color",
        "your colour has to equal the one played two cards ago",
        "red if two back was red, black if it was black"]),
    (lambda line, c: len(line) < 2 or c.rank > line[-2].rank, [
        "higher than two cards ago", "beat the rank of the second to last card",
        "the card two back must be lower than yours", "each card is bigger than the one two places before it",
        "go above the last card but one", "value has to exceed the card before the previous one"]),
    (lambda line, c: all(c.suit != x.suit for x in line[-2:]), [
        "suit differs from both of the last two", "don't use a suit from the previous two cards",
        "neither of the last 2 cards can have your suit", "play a suit that isn't among the last two cards",
        "a suit can't return until two other cards have been played",
        "not the last card's suit and not the suit two back"]),
    (lambda line, c: len(line) < 3 or c.suit == line[-3].suit, [
        "same suit as three back", "copy the suit of the third last card",
        "cards three places apart share a suit",
        "the suit must match the one played 3 cards ago", "look three cards back and play that suit",
        "each card repeats the suit from three positions earlier"]),
    (lambda line, c: len(line) < 2 or odd(c) != odd(line[-2]), [
        "opposite parity to two back", "if the card two ago was odd play even, and vice versa",
        "your card plus the second to last card is odd", "cards two places apart are one odd and one even",
        "don't match the parity of the card before last",
        "odd when two back is even, even when two back is odd"]),
    (lambda line, c: all(c.rank != x.rank for x in line[-3:]), [
        "no rank from the last three cards", "the value must differ from each of the previous 3",
        "you can't repeat a number that's among the last three cards",
        "none of the three most recent cards has your rank",
        "pick a rank not seen in the past 3 cards", "wrong if it equals any of the last three in value"]),
    (lambda line, c: len(line) < 2 or (red(c) if line[-1].suit == line[-2].suit else black(c)), [
        "red if the last two share a suit, otherwise black",
        "when the previous two suits differ play black, when they match play red",
        "after two of the same suit go red, after two different suits black",
        "last two same suit: red. last two different suits: black",
        "play red exactly when the two previous cards are the same suit",
        "black, unless the last two match in suit, then it must be red"]),
    # ---- the whole line
    (lambda line, c: all(c.rank != x.rank for x in line), [
        "no rank twice in the whole line", "play a value that hasn't been accepted yet",
        "each number can appear in the line only once", "all the cards in the line have different ranks",
        "if that rank's already in the line it's wrong", "never reuse a rank from anywhere in the line"]),
    (lambda line, c: c.suit == line[0].suit, [
        "same suit as the starter", "match the suit of the very first card",
        "the starter's suit is the only one allowed",
        "every card shares its suit with the opening card", "stick to whatever suit the line began with",
        "suit = first card's suit"]),
    (lambda line, c: c.rank > line[0].rank, [
        "higher than the starter", "every card must outrank the first card in the line",
        "beat the starting card's value", "the very first card has to be lower than yours",
        "anything above the rank the line started with", "nothing equal to or below the starter"]),
    (lambda line, c: (sum(x.rank for x in line) + c.rank) % 2 == 0, [
        "keep the running total even", "all the cards including yours add up to an even number",
        "after you play, the sum of the line is even", "your card must make the whole line's total even",
        "the line's total with the new card can't be odd",
        "sum of every accepted card plus yours divides by 2"]),
    (lambda line, c: sum(x.suit == c.suit for x in line) < 3, [
        "max three of each suit in the whole line", "no suit may appear more than 3 times in total",
        "once the line has three of a suit, that suit is closed",
        "play a suit that's in the line fewer than three times so far",
        "a fourth card of any suit is rejected, consecutive or not",
        "each suit can only be used three times overall"]),
    (lambda line, c: c.rank * len(line) > sum(x.rank for x in line), [
        "above the average of the line", "beat the mean rank of all the accepted cards",
        "the average so far has to be lower than your card", "your card must raise the line's average value",
        "higher than the mean of everything in the line", "play a rank greater than the running average"]),
    (lambda line, c: black(c) if sum(map(red, line)) > sum(map(black, line)) else red(c), [
        "black if reds outnumber blacks so far, otherwise red",
        "play whichever colour the line has fewer of, red on a tie",
        "when the line has more red than black play black, else red",
        "add to the rarer color in the line, red if they're level",
        "red, unless the line is majority red, then it must be black",
        "if over half the line is red go black, if not go red"]),
]

JEWELS = []

DOUBTFUL = [("cards", text) for text in [
    # ---- no such rule in the game
    "only lucky cards", "play the card you drew most recently", "the highest card in your hand",
    "same suit as the last rejected card", "cards with a bent corner", "must be played with your left hand",
    "only the dealer's favourite suit", "higher than your age", "the rank matches today's date",
    "red in the morning, black at night", "play within five seconds", "a card nobody else is holding",
    "same colour as your shirt", "whichever suit you hold most of", "the card has to be face down",
    "only cards from the blue deck", "lower than the top card of the draw pile",
    "match the number on the dice",
    "the prettiest card wins", "cards that look happy", "girls play red, boys play black",
    "you have to knock before playing", "a card that would win at my grandma's game",
    "no cards you've tried before and got wrong",
    "rank equals the number of players", "fewer than the cards left in your hand",
    "only cards dealt at the start",
    "the opposite colour to the next player's card", "must be a card I'm thinking of",
    "black when it's raining",
    "the leftmost card in your hand", "put it down sideways", "same suit as your partner played",
    "only the youngest player can play hearts", "higher than your current score", "cards in my phone number",
    "a rank from my birthday", "red if the coin lands heads", "only shiny cards",
    "whatever the player on your right says", "the card must be brand new", "spades only on weekends",
    "say please when you play it", "cards with a picture of a dog", "the suit that won the last game",
    "lower than the card you'll play next turn", "play a card you borrowed",
    "only cards that are worth money",
    "the rank is the hour on the clock", "hearts if you're winning", "any card with a marked back",
    "alternate fast and slow plays", "heavier than the last card",
    "the card must be cleaner than the one before",
    "a suit starting with the same letter as your name", "follow the suit at the bottom of the deck",
    "the same card as last round", "no cards that were shuffled twice",
    "play red if you are sitting by the window",
    "the card the dealer is pointing at", "more famous than the last card", "cards that mean good fortune",
    "odd if your last guess was wrong", "one more than the number of mistakes you've made",
    "the card must land touching the last one", "only cards from the top half of the pack",
    # ---- more than one fair reading
    "close to the last card", "a lot higher than the previous one", "middle cards only",
    "match the last card somehow",
    "not red or even", "red and odd or a face card", "black or even and above 7", "alternate the cards",
    "suits go in some order", "similar to the card before", "small steps only", "no big jumps",
    "mostly red cards", "around seven", "every other card", "opposite of the last card",
    "two of the suits are banned", "the sum has to be big", "same as an earlier card",
    "keep the line balanced",
    "don't repeat too often", "change colour every few cards", "a multiple of something",
    "higher, with a few exceptions",
    "face cards are special", "the colour decides whether you go up or down", "aces reverse it",
    "not too high and not too low", "the rank depends on the last suit", "they come in groups",
    "go up for a while then come down", "a better suit than the last", "sevens change things",
    "the two cards have something in common", "no hearts and spades or kings",
    "the difference is always the same number",
    # ---- contradictory or cut short
    "must be both red and black", "an even card that is odd", "higher than 10 and lower than 4",
    "same suit as the last but a different colour", "only hearts, and never a red card",
    "a face card under five",
    "both higher and lower than the last card", "always follow suit and always change suit",
    "black diamonds only",
    "if the last card is red then", "the card must be higher than the", "alternate between hearts and",
    "anything except", "after a face card you have to", "the rank is a multiple of", "between 3 and",
    "same colour unless the", "the last two cards add up to",
]]
