"""What makes the reader small and quick must not change what it knows."""

import re
import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from jewel_table.rules.language.lexicon import Entry, Lexicon, expanded
from jewel_table.rules.packed import Packed

PATTERNS = st.recursive(
    st.text("ab ", max_size=3),
    lambda inner: st.one_of(
        st.lists(inner, max_size=3).map("".join),
        st.builds(
            lambda form, options: form.format("|".join(options)),
            st.sampled_from(["({})", "[{}]"]),
            st.lists(inner, min_size=1, max_size=3),
        ),
    ),
    max_leaves=6,
)


def one_choice_at_a_time(pattern):
    if not (choice := re.search(r"[(\[]([^][()]*)([)\]])", pattern)):
        return {" ".join(pattern.split())}
    options = choice[1].split("|") + [""] * (choice[2] == "]")
    shorter = {pattern[: choice.start()] + option + pattern[choice.end() :] for option in options}
    return set().union(*map(one_choice_at_a_time, shorter))


@given(PATTERNS)
def test_a_pattern_gives_the_phrases_that_making_each_choice_in_turn_does(pattern):
    assert expanded(pattern) == one_choice_at_a_time(pattern)


@given(st.dictionaries(st.text("a1 é"), st.none() | st.integers(0, 3)), st.text("a1 é\t\n"))
def test_a_packed_table_answers_as_a_dict_does(table, key):
    table |= {f"word {number}": number % 7 for number in range(3000)}
    packed = Packed(table.items())
    assert dict(packed) == table and len(packed) == len(table)
    assert (key in packed, packed.get(key, "none")) == (key in table, table.get(key, "none"))


def test_phrases_that_share_an_entry_can_still_differ_later():
    lines = ["Noun pet: cat[s], dog", "Noun animal: cats", "~ has: [is] furry, dog", "FORGET: cat, emu"]
    pet, animal = ("Noun", "pet", 0), ("Noun", "animal", 0)
    assert dict(Lexicon(more=lines).phrases) == {
        "cats": Entry((pet, animal)),
        "dog": Entry((pet,), ({"has"}, 0)),
        "furry": Entry((), ({"has"}, 0)),
        "is furry": Entry((), ({"has", "verb"}, 0)),
    }


def test_the_things_are_not_loaded_for_a_rule_about_numbers():
    script = """if True:
        from jewel_table.rules.jewels.known_things import known_things
        from jewel_table.rules.jewels.rule import read_jewel_rule
        print(read_jewel_rule("even numbers").domain, "entries" in vars(known_things().tree))"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["numbers", "False"]
