"""A domain and a game from outside the package, added through the registries and played in the window."""

import gc
from types import FunctionType, ModuleType

import pytest

from jewel_table import games
from jewel_table.bots.registry import BOTS
from jewel_table.core.match import Match
from jewel_table.core.moves import RecordRule, Secret
from jewel_table.core.notes import Kind
from jewel_table.core.points import RoundResult
from jewel_table.core.rounds import Round, Series
from jewel_table.core.seats import Seat
from jewel_table.files import listing, saves
from jewel_table.games.classroom.state import Stage
from jewel_table.games.jewels.state import JewelsSetup
from jewel_table.rules import read_jewel_rule
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.ui.games.registry import LISTINGS
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.widgets.parts import choose
from tests.classes import crowded, new_class
from tests.tables import new_match
from tests.toys import bucket
from tests.toys.times import Times
from tests.ui.test_class import judged, teach
from tests.ui.test_computer import said, wait_for_the_computer
from tests.ui.test_secrets import words


@pytest.fixture
def with_times(monkeypatch):
    monkeypatch.setitem(DOMAINS, "times", Times())


@pytest.fixture
def with_bucket(monkeypatch):
    game = bucket.Bucket()
    for registry in (games.FAMILIES, games.GAMES, games.SAVED_GAMES):
        monkeypatch.setitem(registry, "bucket", game)
    monkeypatch.setitem(BOTS, "bucket", bucket.BucketBots())
    monkeypatch.setitem(LISTINGS, "bucket", bucket.LISTING)


def seal_for_the_computer(person, rule):
    desk = person.window.page.desk
    choose(desk.domain, "times")
    desk.judging.setCurrentText("The computer judges for me")
    person.type(rule)
    assert "It is morning" in said(person, desk.readback)
    person.keys("Return")


def test_a_new_domain_is_read_judged_and_solved(with_times, person):
    person.sit_down(new_match("jewels", rounds=1, fixed_judge=0)).press("Only I can see")
    seal_for_the_computer(person, "morning times")
    person.press("To the table")
    wait_for_the_computer(person)
    assert person.scene.pieces["facts"].art.text == "The rule is about times of day."
    assert person.scene.pieces["note:1"].art.face.strokes
    for sieve in ("not sharp and sharp", "it is morning and it is morning"):
        person.enter(sieve)
        person.press("Sift")
        wait_for_the_computer(person)
    assert [sieve.right for sieve in person.view.sieves] == [False, True]
    assert all((int(note.text.split(":")[0]) < 12) == (note.kind is Kind.JEWEL) for note in person.view.notes)
    person.press("Look back")
    person.qtbot.waitUntil(lambda: person.window.page.review.debrief is not None, timeout=20_000)
    assert saves.read(listing.entries()[0].path).match.view().rule == "morning times"


def test_the_computer_finds_a_rule_of_a_new_domain(with_times, person):
    match = Match(
        games.GAMES["jewels"], JewelsSetup(seats=(Seat("Ruby"), Seat("Bot", True)), rounds=1, fixed_judge=0)
    )
    person.sit_down(match).press("Only I can see")
    seal_for_the_computer(person, "morning")
    person.go_past_the_warning()
    person.press("To the table")
    person.page.pace.setInterval(0)
    person.qtbot.waitUntil(lambda: person.view.finished, timeout=20_000)
    assert (person.view.sieves[-1].text, person.view.sieves[-1].right) == ("It is morning.", True)


def test_a_class_calls_out_items_of_a_new_domain(with_times, person):
    person.sit_down(new_class("jewels", predictions=False))
    person.press("No: only I", "Open a window to share", "Write or browse")
    seal_for_the_computer(person, "morning")
    assert judged(person).stage is Stage.CALLING and person.prompt.endswith("call out a time of day to test.")
    person.enter("noon")
    assert person.notice == "Type a time like 9:30."
    person.enter("09.41")
    assert [(str(entry.item), entry.fits) for entry in judged(person).entries[2:]] == [("9:41", True)]
    wall = person.window.audience.projector.view.table
    assert wall.pieces["note:3"].art.face == Times().look("9:41")


def test_an_unknown_domain_is_refused_by_name(person):
    with pytest.raises(ValueError, match="no domain called 'times'"):
        read_jewel_rule("morning", "times")
    match = new_match("jewels")
    match.play(RecordRule(0, Secret("morning"), "times"))
    person.sit_down(match)
    assert person.page is None and "about times, which this Jewel Table does not know" in words(person.window)


def test_a_new_game_is_set_up_played_projected_saved_and_reopened(with_bucket, launch):
    person, ended = launch(), []
    person.press("New game of Bucket", "Start the game")
    person.window.game.round_ended.connect(ended.append)
    person.seal("is a square")
    person.drag("ball", "bucket")
    assert person.scene.pieces["bucket"].art.text == "1 in" and person.prompt == "Player 2, throw the ball."
    person.keys("Ctrl+1", "Ctrl+Z")
    person.press("Throw the ball")
    assert person.view.throws == 2

    later = launch()
    later.press("Bucket · the only round")
    later.menu("project")
    later.drag("ball", "bucket")
    assert later.window.audience.projector.view.table.pieces["bucket"].art.text == "3 in"

    person.window.activateWindow()
    person.drag("ball", "bucket")
    person.press("Open the envelope", "Yes, show the rule", "See the results")
    assert person.window.page.headline.text() == "Player 2 wins!"
    assert ended == [RoundResult("bucket", None, 3, False, False, False)]


def reachable(start):
    """Through attributes, closures and bound methods, but not through modules or classes."""
    found, waiting = {}, [start]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType):
            found[id(each)] = each
            waiting += [each.__closure__] if isinstance(each, FunctionType) else gc.get_referents(each)
    return found.values()


@pytest.mark.parametrize("match", [lambda: crowded("jewels"), lambda: crowded("eleusis")])
def test_nothing_in_the_class_s_window_leads_to_the_match(person, match):
    teach(person, match(), shared=False)
    private = (Match, Sitting, Series, Round, Secret)
    assert any(isinstance(each, private) for each in reachable(person.page))
    projector = person.window.audience.projector
    projector.touches.pick_up(
        next(key for key in projector.view.table.pieces if key[:5] in ("note:", "card:"))
    )
    assert not [each for each in reachable(projector) if isinstance(each, private)]
