"""Model-written wordings, each with its meaning, composed without sight of the grammar."""


def _each(about, text):
    """One wording to a line."""
    return [(about, line.strip()) for line in text.splitlines() if line.strip()]


CARDS = []
JEWELS = []
DOUBTFUL = []

# Cards: wrong cards, the hand, the deck, players, the table.
DOUBTFUL += _each(
    "cards",
    """
same suit as the last wrong card
higher than the last rejected card
red after a wrong card
a black card after two wrong ones
never the value of a wrong card
if the last card was wrong play a heart
Match the colour of the most recent incorrect card.
two right then one wrong then a spade
lower than every card in the sideline
odd if the last play was refused
the first wrong card sets the suit
no clubs until a club is rejected
more right cards than wrong cards
Even cards only after a mistake.
card.suit != last_wrong.suit
your highest card
play your lowest red
the biggest heart you have
a spade if you have one
red unless you only have black
the suit you have most of
your last card must be a king
lowest card in hand
you must hold a pair to play a queen
keep your aces to the end
follow suit if you can
higher than all your other cards
an even card if your hand is odd
only play a club when you have no hearts left
The card must be of colour which you have less in the hand.
first card in your hand
play a red and keep a black
a seven only if you hold another seven
your second highest card
never your only diamond
same colour as the top of the deck
higher than the next card in the deck
the card you just drew
draw two after a black two
lower than the bottom card of the pack
red cards from the first deck
any suit that is still in the deck
match the last card you drew
a heart then draw a card
odd cards when the deck is low
shuffle after every king
boys play red girls play black
the first player plays hearts
same suit as the player on your left
higher than your own last card
each player has a different suit
the dealer plays only spades
no player plays red twice
odd players play odd cards
after a queen skip a turn
a jack changes the player
the next player picks the suit
lower than your age
higher than your score
red if you are winning
the last player must play a face card
two cards at the same time
play three hearts in one turn
black cards with the left hand
say the suit before you play
a king means go again
the same colour as your top
pass after an ace
clubs on your first turn
Aces reverse the order of play.
the value the dealer says
even cards score double
hearts are worth two points
red cards face down
a face down card after a face up card
black cards go sideways
same back as the last card
cards with a blue back
kings upside down
hearts in the left pile spades in the right pile
the suit of the last round
higher than the first card of the last game
same rule as last time but red
the opposite of the last rule
only trumps
a card that wins the trick
the suit that was led in the last trick
a joker after every king
red jokers only
faster than the last card
queens that face left
kings with a sword
the jack must look at the queen
""",
)

# Cards: near misses, other domains, and nothing at all.
DOUBTFUL += _each(
    "cards",
    """
same suite of rooms
only read cards
a block card after a red
hearts and spares
cubs then hearts
old cards only
a rice card
ever cards then add cards
a ring after a queen
same colour different shirt
heavier than the last card
a longer card than before
softer than the last one
red animals
cards that swim
a green card after a red
blue or yellow cards
a metal spade
diamonds made of glass
hearts that are alive
a wooden club
a card that rhymes with the last
even suits
a prime colour
the suit is bigger than seven
the colour adds up to ten
hearts divided by spades
red plus black
a multiple of clubs
half the last suit
the square of the colour
the value of red is the suit
higher than hearts and lower than odd
two more than black
the suit of the colour of the value
after before red
same as the different one
between red and seven
the last card of the next card
king minus diamond is even
every suit is a third
colour greater than position
odd than the last card
the sum of the suit
if red then if black
the difference is a spade
a factor of the last colour
alternate the same
at least hearts
twice as red as the last card
no more than even
the remainder is black
same or than lower
the position must be a diamond
red when the last
clubs go up to spades by sevens
""",
)

# Cards: two readings, or at odds with itself.
DOUBTFUL += _each(
    "cards",
    """
every other card is black
every other one is a picture
black twos and threes or fours
not a heart and odd
hearts or clubs and even
odd and red or a king
red and even or black and odd or a seven and higher
same colour or suit and higher
not higher and red
high cards only
a low card after a red
small hearts and big spades
close to the last card
much higher than the last
a middle card
about the same value
mostly red
a few blacks then a red
hearts sometimes
the opposite suit
the next suit
a higher suit
the opposite value
it has to match
different from before
go up by a lot
if its red go higher
if black then even
red unless the last was a king
same suit unless it is a seven
higher except hearts
two the same then change
three then switch
double or nothing
every third is different
red on black on even
the same as the other one
red cards like the two of clubs
even cards such as 3, 5 and 9
only black, so hearts and diamonds
face cards (2, 3 and 4)
higher than the last, e.g. a 4 after a 9
lower each time like 3 6 10
same suit, so a club after a heart
alternate colours: red, red, red
odd only, no odd cards
under 5, for example a nine
spades only, that is, any red card
prime values like 4 and 9
no kings, e.g. the king of hearts is right
change suit every time, so hearts go on hearts
multiples of three (4, 8, Q)
above ten, so ace to six
one higher, like 5 then 8
The two values add up to ten, as with a six and a seven.
Keep the colour; in other words, a black card follows a red one.
red hearts that are black
a king lower than five
same suit but a different colour
an odd eight
rank > 7 (i.e. 7 or less)
""",
)

DOUBTFUL += _each(
    "things",
    """
food for animals
food for a pet
things birds eat
things that eat fruit
insects that eat wood
animals that drink water
animals that give food
comes from a tree
made from fruit
made from a flower
made by insects
lives in a tree
lives on an animal
lives under a building
animals that live in wood
grows under water
things that cut wood
tools that cut metal
tools for paper
things that hold food
holds a drink
a container for tools
a container of liquid
goes in a container
fits in a vehicle
a vehicle for animals
a building for vehicles
a building for birds
clothing for legs
clothing for cold weather
furniture for a pet
a toy for a bird
a job with animals
a job in a building
a job that uses tools
part of a vehicle
part of a bird
has a part that is red
bigger than a bird
smaller than a fish
bigger than a building
softer than fur
sharper than glass
colder than water
hotter than food
sweeter than fruit
more legs than wings
more wheels than legs
a tail bigger than its legs
red wings
a black tail
animals with white legs
a wood handle and a metal body
green inside
red outside and white inside
turns brown
changes colour
was alive
used to be a tree
not alive any more
will be food
gets hot
keeps things cold
makes things soft
makes water hot
goes soft in water
things that need water
things that need light
plants that like the cold
animals that hate water
scared of animals
looks like a fish
looks like metal
sounds like a bird
smells sweet
feels like fur
shaped like a flower
the colour of the sky
same colour as a tree
next to the kitchen
under the furniture
on top of a building
far from water
falls from the sky
things that stick to metal
things that break glass
you can draw on it
things you put on food
goes with fruit
birds that swim after fish
flies over water
has three wheels
two handles
lays blue eggs
heavy metal things
long and green
dry food
old buildings
has a tale
things with wigs
has heels
found in a form
things that float in the air at night
good things
a pest
has a candle
things with rings
red and prime
an even animal
higher than the last fruit
a multiple of wood
fish of the wheels
legs made of weather
more kitchen than blue
tail without of
light things
glasses
small animals or plants
red fruit or vegetables
not metal and sharp
big and green or blue
cold drinks and food
not a bird or a pet and small
animals like a chair
fruit, such as a carrot or a potato
things that fly, e.g. a cow
made of metal (paper, cloth)
alive, so no animals or plants
has wheels like a banana
small things, bigger than a person
hot things such as ice
""",
)

DOUBTFUL += _each(
    "words",
    """
rhymes with a number
sounds like a letter
starts with a vowel sound
ends with an s sound
has a silent letter
silent e at the end
a long vowel
short vowels only
a soft c
a hard g
two letters make one sound
the vowels sound the same
sounds the same as another word
starts and ends with the same sound
more letters than sounds
the first letter is silent
the last vowel is loud
means big
means the same as small
the opposite of a long word
has two meanings
a word with an opposite
plural words
words in the past
a french word
a happy word
hard to spell
easy words with two vowels
a word backwards too
makes a new word without the first letter
two words in one
has a word inside it
has an animal in it
ends with a colour
starts with a body part
an anagram of a fruit
add a letter and get another word
change the vowel and its still a word
starts like my name
has a letter from your name
longer than the last word
starts with the last letter of the word before
same length as the first word
no letters from the last guess
a word nobody has said
has a red letter
black vowels
words with wings
a vowel bigger than a person
ends with a towel
has two towels in the middle
starts with a continent
a double ladder
the first ladder is long
same suit as the first letter
the vowel of the length
starts with ends
more than letters
the length is a consonant
every letter is twice the word
ends before it starts
half a vowel
long words
short words with an e
lots of vowels
starts near the end of the alphabet
has round letters
has big letters
every other letter is the same or a vowel
starts with a or e and ends with t or has an s
not starts with b and ends with e
no a and e
two letters the same next to the end
the middle is different
an early letter first
four letters, like apple
starts with a vowel, e.g. table
ends in t such as dog
has a double letter (cat, fish)
no e, like tree
three vowels as in cup
more than five letters so four or less
only consonants and two vowels
first and last letter the same like house
len(word) == 3, e.g. "garden"
""",
)

DOUBTFUL += _each(
    "numbers",
    """
bigger than the last number
two more than the one before
double the last guess
half of my number
a multiple of my age
less than your score
the same as the date
a number nobody has said
between the last two numbers
odd after even
even then odd then even
shares a digit with the last one
the number of legs on an animal
a number on a bus
a house number
lucky numbers
my favourite even number
numbers that rhyme
rhymes with nine
sounds like a word
a famous year
the number of people in the room
a multiple of the secret number
higher than the last wrong number
closer to ten than the last guess
red numbers
black and even
a number with a tail
hot numbers
digits that float
same suit as seven
the first digit is a heart
soft multiples of three
prime ministers
old numbers under ten
a number for a squire
multiples of tree trunks
even fingers
a factory of twelve
the sum of the odd
divisible by bigger
more than less than ten
the digits of the remainder
a multiple of between
half of prime
ends in greater than
the first digit of even
twice as odd
square than fifty
add the digits
divided by
the difference is the product of
big numbers
small and even
close to 100
about fifty
high odd numbers
round numbers
a lot of digits
nearly a square
odd and under 20 or over 80
even or square and over 50
not over 10 and odd
multiples of 3 and 5 or 7
the digits go together
has a low digit
three and up by some
even numbers like 7
odd, such as 2, 4, 6
primes (9, 15, 21)
multiples of 5 like 12
under 10, e.g. 40
square numbers such as 20
two digits, like 345
ends in 0, so 15 and 25
an odd multiple of four
over 100, that is, two digits
digits add to 9, as in 44
n % 2 == 0 (the odd ones)
""",
)

DOUBTFUL += _each(
    "triples",
    """
bigger than the last three
the same sum as the last triple
starts where the last one ended
the first is my age
one number from the last guess
all higher than the ones before them in the last go
the same order as my example
three numbers nobody has used
the middle one is lucky
they rhyme
the first sounds like the last
they make a birthday
the last is your score
each player picks one even number
the opposite of the last triple
two from the last go and one new
the first one is red
all the same colour
two black and one odd
three different suits
the middle one swims
the last is a vowel
the biggest is made of wood
they go up in wait
all three are event
the sun is even
the middle of the first
the sum is ascending
the first is between the second
the last is more than even
add up to the order
the difference of the same
each is the third of both
the product goes down the middle
first second than third
the biggest is a multiple of
the order is prime
two of them are three of them and none
they are close together
far apart
they go up fast
all small
one big and two little
the middle is about half
nearly the same
the middle number is the odd one
first is even or last is odd and they go up
not all even or going up
one is double
the gaps are big
going up like 9 5 2
all even, e.g. 2 4 7
they add to 10, such as 5 5 5
all different (3, 3, 8)
going down, so the last is the biggest
up by twos like 1 4 7
all odd and the first is even
the first is the biggest, as in 2 6 9
all the same, for example 1 2 3
a < b < c, i.e. descending
""",
)

DOUBTFUL += _each(
    "cards",
    """
a spade after a wrong heart
higher than the card you kept
the colour the last player did not have
a red card from another player
the lowest club left in the deck
""",
)

DOUBTFUL += _each(
    "things",
    """
a tool for fish
things that clean clothing
animals that sleep in trees
rounder than a wheel
""",
)
