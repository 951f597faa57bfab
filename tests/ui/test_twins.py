"""Two matches with the same public moves look the same to a class, whatever their secrets."""

from itertools import chain
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from jewel_table.core.appeal import Appeal
from jewel_table.core.moves import RecordRule, Secret, ShowRule
from jewel_table.core.proof import SetProof, Sort, Trial
from jewel_table.files import course
from jewel_table.games.classroom.moves import JudgeSlip
from jewel_table.games.eleusis.moves import Shuffle, Stop
from jewel_table.games.jewels.moves import Concede, GiveUp
from jewel_table.rules.box import BoxedRule
from tests import appeals, classes, tables
from tests.ui.person import come_to_rest
from tests.ui.test_secrets import words

STEPS = 36
RULES = {
    False: [
        BoxedRule(text, "easy", ("a", "b", "c"), "words").secret
        for text in ("has an e", "is five letters long")
    ],
    True: [
        BoxedRule(text, "easy", ("a", "b", "c")).secret for text in ("red cards", "higher than the last card")
    ],
}
GAMES = {
    "class jewels": lambda: classes.new_class("jewels", 7, 2, rounds=2, **course.as_of_today()),
    "class cards": lambda: classes.new_class("eleusis", 3, 2, rounds=2, **course.as_of_today()),
    "class hands": lambda: classes.new_class("eleusis", 9, rounds=2, open_hands=True),
    "jewels": lambda: tables.new_match("jewels", 3, tests=True),
    "private hands": lambda: tables.new_match("eleusis", 4, private_hands=True),
    "express": lambda: tables.new_match("express", 3, private_hands=True),
    "new eleusis": lambda: tables.new_match("new-eleusis", 5, private_hands=True),
}


def steps(match, random):
    """Plays on at random, with real rules in the envelope. Yields all the cards that have been seen."""
    module, seen = classes if match.game.key.startswith("class") else tables, ""
    while match.cursor < STEPS and not match.view().finished:
        move = module.random_move(match, random)
        ends = move in (ShowRule(None), Stop(None)) or isinstance(move, Concede | GiveUp)
        if ends and match.cursor < STEPS - 10:
            continue
        if isinstance(move, RecordRule):
            move, seen = replace(move, secret=RULES[match.setup.about_cards][0]()), ""
        match.play(move)
        match.settle(random)
        seen += repr(match.view())
        yield seen


def twin_of(match, seen, random):
    """Whatever has not been seen of the round in play is swapped for something else."""
    moves, given = match.moves, match.view().hints
    if not match.view().sealed:
        return moves
    start = max(place for place, move in enumerate(moves) if isinstance(move, RecordRule))
    for place, move in enumerate(moves[start:], start):
        if isinstance(move, RecordRule):
            other = RULES[match.setup.about_cards][1]()
            hints = tuple(hint if hint in given else f"not {hint}" for hint in move.secret.hints)
            moves[place] = replace(move, secret=Secret(other.wording, other.meaning, hints))
        elif isinstance(move, Shuffle):
            hidden = [card for card in move.cards if f"'{card}'" not in seen]
            random.shuffle(hidden)
            moves[place] = replace(
                move, cards=tuple(card if f"'{card}'" in seen else hidden.pop() for card in move.cards)
            )
        elif isinstance(move, JudgeSlip):
            moves[place] = replace(move, text="some other words")
        elif isinstance(move, SetProof) and not any(isinstance(later, Sort) for later in moves[place:]):
            first, *rest = move.trials
            trials = (Trial(first.item, not first.fits), *(Trial("KD", not each.fits) for each in rest))
            moves[place] = replace(move, trials=trials)
    return moves


def as_seen(person, moves, *windows):
    """With the key for peeking held down."""
    person.page.sitting.layout.spots.clear()
    person.page.sitting.rewrite(moves)
    person.pause()
    QTest.keyPress(person.window.windowHandle(), Qt.Key.Key_F2)
    if person.window.sheet:
        person.window.sheet.buttons[-1].click()
        QTest.keyPress(person.window.windowHandle(), Qt.Key.Key_F2)
    person.pause()
    for window in windows:
        come_to_rest(window)
    seen = [(window.grab().toImage(), words(window)) for window in windows]
    QTest.keyRelease(person.window.windowHandle(), Qt.Key.Key_F2)
    return seen


@pytest.fixture
def steady_caret():
    usual = QApplication.cursorFlashTime()
    QApplication.setCursorFlashTime(0)
    yield
    QApplication.setCursorFlashTime(usual)


@pytest.mark.parametrize("shared", [True, False], ids=["shared screen", "second screen"])
@pytest.mark.parametrize("game", GAMES)
def test_the_class_sees_the_same_at_every_step(person, steady_caret, game, shared):
    match, random = GAMES[game](), Random(4 + shared)
    playing = steps(match, random)
    first = next(playing)
    person.sit(match).window.dismiss()
    window = person.window
    window.audience.open_projector(None)
    window.audience.projector.resize(800, 600)
    window.audience.answer(shared)
    person.pause()
    person.page.clock.stop()
    person.page.pace.timeout.disconnect()
    (person.page.words if shared else person.page.scoreboard).show()
    swapped = told_apart = 0
    for seen in chain([first], playing):
        moves = match.moves, twin_of(match, seen, random)
        if moves[0] != moves[1]:
            one, other = (as_seen(person, each, window.audience.projector, window) for each in moves)
            assert one[0] == other[0], f"the class's window, after move {match.cursor}"
            swapped, told_apart = swapped + 1, told_apart + (one[1] != other[1])
    # The teacher's own screen shows that the comparison can fail.
    assert swapped > 15 and (told_apart == 0 if shared else told_apart > swapped / 2)


@pytest.mark.parametrize("by_sorting", [True, False], ids=["by sorting", "to a person"])
@pytest.mark.parametrize("game", ["class jewels", "class eleusis", "jewels", "eleusis"])
def test_an_appeal_shows_nothing_of_the_secret(person, steady_caret, game, by_sorting):
    if game.startswith("class"):
        match = appeals.refused_in_class(game.split()[1])
    else:
        match = appeals.refused(game, known=not by_sorting)
    refusal, seen = match.cursor, repr(match.view())
    person.sit(match).window.dismiss()
    window = person.window
    window.audience.open_projector(None)
    window.audience.answer(True)
    person.page.clock.stop()
    person.page.pace.timeout.disconnect()
    match.play(Appeal(match.view().may_appeal, by_sorting))
    moves = appeals.computer_judges(match).moves, twin_of(match, seen, Random(1))
    assert moves[0] != moves[1]
    for step in range(refusal, match.cursor + 1):
        one, other = (as_seen(person, each[:step], window.audience.projector, window) for each in moves)
        assert one == other, f"after move {step}"
