"""The tree of everyday things, the names that lead into it, and what is known of words."""

import re
from pathlib import Path

import pytest

from jewel_table.rules import read_jewel_rule
from jewel_table.rules.jewels.domains import named
from jewel_table.rules.jewels.knowledge import Tree
from jewel_table.rules.jewels.known_things import KnownThings, known_things
from jewel_table.rules.jewels.meaning import Has
from jewel_table.rules.jewels.rule import JewelRule, truth
from jewel_table.rules.logic import Not
from tests.rules import everyday

THINGS, TREE = named("things"), known_things().tree
PROPERTIES = "[BODY]\nwings: has wings\nfur: has fur\n[HABITS]\nflies: can fly  # a remark\nswims: can swim\n"
ANIMALS = """
[creature]: -BODY -flies
[animal] an animal < creature:
[bird] a bird < animal: wings flies
*robin, redbreast:
*penguin 🐧: -flies
    swims
hen: ?flies pet
[pet] a pet < animal:
[gear] a piece of sports gear: -BODY
bat: ?HABITS
[flier] < animal: wings
*bat 🦇: fur flies
"""
UNFIT = """
gun rifle pistol bomb missile grenade sword dagger spear cannon bullet weapon beer wine whisky whiskey vodka
gin rum brandy cider champagne alcohol pub cigar cigarette tobacco vape drug cocaine heroin cannabis murder
robber burglar thief prison jail casino poker cancer flu disease poo wee fart sex sexy
"""


def grown(folder, things=ANIMALS):
    (folder / "properties.txt").write_text(PROPERTIES, encoding="utf-8")
    (folder / "animals.txt").write_text(things, encoding="utf-8-sig", newline="\r\n")
    known = KnownThings(Tree(folder))
    known.listed()
    return known


def told(known, name):
    """What is so, and what is unclear."""
    (yes, no), bits = known.find(name).facts, known.tree.bits
    return {label for label in bits if yes & bits[label]}, {
        label for label in bits if not (yes | no) & bits[label]
    }


def test_a_thing_inherits_states_its_exceptions_and_is_unclear_where_nothing_was_said(tmp_path):
    known = grown(tmp_path)
    assert told(known, "a Redbreast") == ({"animal", "bird", "wings", "flies"}, {"swims"})
    assert told(known, "penguins") == ({"animal", "bird", "wings", "swims"}, set())
    assert told(known, "hen") == ({"animal", "bird", "pet", "wings"}, {"flies", "swims"})
    assert (known.find("penguin").emoji, known.find("emu")) == ("🐧", None)


def test_a_name_with_two_senses_is_in_the_categories_of_both_and_is_no_example(tmp_path):
    known = grown(tmp_path)
    assert told(known, "bat") == ({"animal", "gear", "wings", "fur", "flies"}, {"swims"})
    assert [thing.name for thing in known.listed() if thing.familiar] == ["robin", "penguin"]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("[a] an a:\nemu: flys", "called flys"),
        ("[a] an a < b:\nemu:", "no kind called b"),
        ("[a] an a < b:\n[b] < a:\nemu:", "is under itself"),
        ("[a] an a:\n[a] an a:", "two kinds called a"),
        ("emu: wings", "neither a kind nor a thing"),
    ],
)
def test_a_faulty_line_is_named(tmp_path, lines, cause):
    with pytest.raises(ValueError, match=cause):
        grown(tmp_path, lines)


def test_how_much_is_known():
    assert len(THINGS.items) >= 3500 and len(TREE.categories) >= 170 and len(TREE.properties) >= 130
    assert not TREE.categories.keys() & TREE.properties.keys() and THINGS.familiar >= 1000
    assert [label for label in TREE.bits if min(map(int.bit_count, THINGS.truth(Has(label)))) < 3] == []
    assert all(item.row for item in THINGS.items)


def test_no_name_has_an_unfit_word_in_it_and_a_real_person_has_only_a_trade():
    names = {name.lower() for entry in TREE.entries for name in entry.names}
    harmless = {"glue gun", "hot glue gun", "root beer", "ginger beer", "brandy snap", "bullet train"}
    harmless.add("cancer")  # The constellation.
    assert {
        name for name in names - harmless if set(re.findall("[a-z]+", name)) & set(UNFIT.split())
    } == set()
    properties = sum(TREE.bits[label] for label in TREE.properties)
    famous = [entry for entry in TREE.entries if "famous" in TREE.lineage(entry.kind)]
    assert famous and not any(TREE.facts(entry).yes & properties or entry.emoji for entry in famous)


@pytest.mark.parametrize(
    ("rule", "jewels", "sand"),
    [
        ("is round", "ball|an orange|Wheels", "ladder|book"),
        ("floats", "boat|cork|a rubber duck", "stone|anchor"),
        ("is a plant", "tree|daisies|cacti", "stone|puppy"),
        ("is a vehicle", "lorry|truck|aeroplane|airplane|fire truck", "road|wheel"),
        ("film stars", "Tom Hanks|marilyn monroe", "Mozart|teacher"),
        ("government agencies", "NASA|the FBI|F.B.I.", "France|school"),
        ("countries in Europe", "France|the Netherlands", "Japan|Paris"),
        ("is a mammal", "mice|bunny|doggy", "geese|dinosaur"),
        ("has five letters", "lorry|a truck|Japan", "automobile|car"),
    ],
)
def test_everyday_names_are_judged(rule, jewels, sand):
    read = read_jewel_rule(rule, "things")
    assert {text: read.holds(text) for text in f"{jewels}|{sand}".split("|")} == {
        **dict.fromkeys(jewels.split("|"), True),
        **dict.fromkeys(sand.split("|"), False),
    }


def test_every_label_reads_back_and_each_name_is_judged_as_its_column_says():
    for label in TREE.bits:
        for rule in (JewelRule(Has(label), "things"), JewelRule(Not(Has(label)), "things")):
            assert read_jewel_rule(rule.sentence, "things") == rule
    for label in list(TREE.bits)[::40]:
        yes, no = truth(rule := JewelRule(Has(label), "things"))
        found = [
            True if yes >> at & 1 else False if no >> at & 1 else None for at in range(len(THINGS.items))
        ]
        assert [rule.holds(item.text) for item in THINGS.items] == found


def test_what_the_first_release_affirmed_is_still_so():
    lines = Path(__file__).with_name("released_things.txt").read_text(encoding="utf-8").splitlines()[1:]
    old = {name: labels.split() for name, _, labels in (line.partition(":") for line in lines)}
    labels = {label.lstrip("?") for each in old.values() for label in each}
    now = {(name, label): JewelRule(Has(label), "things").holds(name) for name in old for label in labels}
    assert [cell for cell, verdict in now.items() if cell[1] in old[cell[0]] and verdict is not True] == []
    denied = [verdict for (name, label), verdict in now.items() if not {label, f"?{label}"} & {*old[name]}]
    # The rest are corrections, such as that a duck is soft, and names that have gained a second sense.
    assert denied.count(False) > 0.97 * len(denied)


@pytest.mark.parametrize("name", everyday.SETS)
def test_what_people_would_say(name):
    # The studies' categories overlap too much for three members to tell them apart, and it has no facts.
    found = everyday.shares(list(everyday.outcomes(name, guessing=name != "studies")))
    least = {
        "categories read": 0.85,
        "members that are jewels": 0.8,
        "outsiders that are not jewels": 0.97,
        "first ideas that are right": 0.75,
        "facts not denied": 0.98,
    }
    assert {what: share for what, share in found.items() if share[0] < least.get(what, 0) * share[1]} == {}


@pytest.mark.parametrize(
    ("rule", "verdicts"),
    [
        ("rhymes with cat", {"hat": True, "top hat": True, "cap": False, "what": False, "zzat": None}),
        ("words that rhyme with blue", {"shoe": True, "through": True, "though": False}),
        ("rhymes with the word dog", {"frog": True, "log": True, "dig": False}),
        ("rhymes with door", {"more": True, "paw": None, "deer": False}),
        ("rhymes with seed", {"bead": True, "read": None, "bread": False}),
        ("does not rhyme with two", {"zoo": False, "toe": True}),
        ("is a verb", {"eat": True, "apple": False, "happy": False, "jump": None, "zzat": None}),
        ("describing words", {"happy": True, "jump": False}),
        ("is a noun that rhymes with bee or day", {"tree": True, "hay": True, "apple": False}),
    ],
)
def test_rhyme_and_parts_of_speech(rule, verdicts):
    read = read_jewel_rule(rule, "words")
    assert {text: read.holds(text) for text in verdicts} == verdicts
    assert read_jewel_rule(read.sentence, "words") == read
