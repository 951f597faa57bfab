"""Solo Eleusis: two decks, a hand of 12 that is refilled, and up to 30 turns of a guess and a card."""

import time
from dataclasses import dataclass, field
from random import Random

from jewel_table.bots import Scientist
from jewel_table.rules.cards.meaning import DECK

TURNS, HAND = 30, 12


@dataclass
class Game:
    score: int = 0
    guesses: list = field(default_factory=list)
    """The probability of each, and whether it was right."""
    seconds: list = field(default_factory=list)


def is_right(guess, secret, line, tried):
    """It fits the table, and agrees on all 52 cards along seeded lines that the secret grows from here."""
    if any(guess.allows(before, card) != right for before, card, right in tried):
        return False
    random = Random(0)
    for _ in range(12):
        grown = list(line)
        for _ in range(15):
            fitting = [card for card in DECK if secret(grown, card)]
            if fitting != [card for card in DECK if guess.allows(grown, card)]:
                return False
            if not fitting:
                break
            grown.append(random.choice(fitting))
    return True


def play(secret, kind, seed, vetted=True):
    """A `vetted` starter is one that a rule about the card alone allows."""
    random, game = Random(seed), Game()
    stock = random.sample(DECK * 2, 104)
    fit = (card for card in stock if any(secret([card], other) for other in DECK))
    starter = next(card for card in fit if not vetted or kind != "card" or secret([card], card))
    stock.remove(starter)
    scientist, line, tried, hand = Scientist(starter), [starter], [], [stock.pop() for _ in range(HAND)]
    for turn in range(1, TURNS + 1):
        began = time.perf_counter()
        belief, card = scientist.belief(), scientist.choose(hand)
        game.seconds.append(time.perf_counter() - began)
        if belief and belief[1] > 0.5:
            game.guesses.append((belief[1], is_right(belief[0], secret, line, tried)))
            if game.guesses[-1][1]:
                game.score = max(0, TURNS + 1 - turn - 2 * (len(game.guesses) - 1))
                break
            scientist.rule_out(belief[0])
            card = scientist.choose(hand)
        right = bool(secret(line, card))
        tried.append((list(line), card, right))
        began = time.perf_counter()
        scientist.observe(card, right)
        game.seconds[-1] += time.perf_counter() - began
        hand.remove(card)
        hand.append(stock.pop())
        line += [card] * right
    return game
