"""Remarks that stand beside a rule: examples, conventions, and what does not matter.

They have a grammar of their own. Each one that is found is lifted out of the text, and then checked against
what the rest of the text means. There are three sorts of phrase: a `Remark` is a whole clause, a `Tag` is the
end of one, and an `Inset` can stand anywhere.
"""

from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import Any, NamedTuple

from jewel_table.rules.language.chart import Chart, Phrase
from jewel_table.rules.language.costs import OCCASIONAL, UNUSUAL
from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.language.tokens import HYPHEN, Token
from jewel_table.rules.language.words import punctuated
from jewel_table.rules.logic import ALWAYS, All, If, Node
from jewel_table.rules.numbers import passes, passing

_RULING = {
    *("BAD", "AFTER", "EXCEPT", "SAME", "DIFFERENT", "CHANGE", "KEEP", "ALTERNATE", "Comparative", "Bound"),
    *("Direction", "Parity", "Special", "MULTIPLE", "MULTIPLES", "FACE", "Lot", "Num", "Plural", "WILD"),
    *("Noun", "Quality", "Material", "Part", "Ability", "CONTAINS", "DOUBLE", "MIRROR"),
    *("TWOBACK", "BACK", "PLACES"),
}


class Says(Enum):
    """What a remark does."""

    NOTHING_NEW = auto()
    EXAMPLES = auto()
    """After "such as", so they cannot be anything else."""
    ITEMS = auto()
    """Bare ones, which may be examples or may be a part of the rule."""
    NO_MATTER = auto()
    NOTHING_ELSE = auto()
    NOTHING_BEYOND = auto()
    ALL_ELSE_FITS = auto()
    """It follows a rule that says only what is refused."""
    TIES = auto()
    """The verdict when the two that are compared are equal."""
    LOOK_AT = auto()
    """It names what the rule is about, which a later "it" may need."""
    HOW_MANY_HOLD = auto()
    """The verdict when both of the rule's conditions hold, or one, or neither."""
    AT_THE_EDGE = auto()
    """The verdicts on some totals, differences or counts."""
    HOW_TO_COUNT = auto()
    WHERE_IT_STARTS = auto()


class Said(NamedTuple):
    """The meaning of a remark."""

    says: Says
    about: Any = None


class Remark(NamedTuple):
    """A remark, and the characters of the text that it takes up."""

    says: Says
    about: Any
    start: int
    end: int


class Example(NamedTuple):
    """An item, or some cards in order, with whether the writer says that it fits."""

    shown: Any
    fits: bool = True


NOTHING_NEW = Said(Says.NOTHING_NEW)
_Topics = tuple[frozenset[str], ...]
_Examples = tuple[Example, ...]


def nothing_new(*_: object) -> Said:
    return NOTHING_NEW


def _judged(examples: _Examples, verdict: int) -> _Examples:
    return tuple(example._replace(fits=bool(verdict)) for example in examples)


def _beyond(way: str, n: int) -> tuple[int, ...]:
    return (n + 1, n + 2) if way == ">" else tuple(range(max(0, n - 2), n))


def _add_others(g: Grammar) -> None:
    """What becomes of the items that the rule has not spoken of."""
    g.add(
        "OTHERS",
        "REST ITEMS|TALK? | REST Num ITEMS | IF REST | IF NOT | IF NEITHER | ITEMS NEITHER | WHATEVER NOT | ITEMS NOT | ITEMS? OUTSIDE",
        example="If it's metal, it's a jewel; if not, it's sand",
    )
    g.add(
        "Remark",
        "OTHERS , Verdict | Verdict OTHERS",
        lambda fits: Said(Says.ALL_ELSE_FITS if fits else Says.NOTHING_ELSE),
        example="If it's metal, it's a jewel; if not, it's sand",
    )
    g.add(
        "Remark",
        "NOT REST ITEMS? | OTHERS , +verb NOT | OTHERS , NOT",
        lambda: Said(Says.NOTHING_ELSE),
        example="If you can eat it, it's a jewel, and if you can't, it isn't",
    )
    g.add(
        "Remark",
        "SODOES OTHERS | NOTHINGELSE DO",
        lambda: Said(Says.NOTHING_ELSE),
        example="vegetables count, either one, but nothing else does",
    )
    g.add(
        "Remark",
        "NEITHER|NOTHINGELSE ITEMS? Verdict",
        lambda fits: Said(Says.NOTHING_ELSE if fits else Says.ALL_ELSE_FITS),
        example="It is a power of two: 1, 2, 4, 8, 16, 32, 64, 128, 256 or 512. No other number is a jewel.",
    )
    g.add(
        "Remark",
        "ITEMS? Beyond ITEMS|QUANTITY? Verdict",
        lambda way, verdict: None if verdict else Said(Says.NOTHING_BEYOND, way),
        example="eight or more; smaller ones are wrong",
    )
    g.add(
        "Remark",
        "ITEMS? Beyond +or|join Beyond ITEMS? Verdict",
        lambda *said: None if said[-1] else NOTHING_NEW,
        example="The played card must satisfy 5 ≤ rank ≤ 9. Lower and higher cards are rejected",
    )
    g.add(
        "Remark",
        "IF? TIE ITEMS? , Verdict",
        lambda fits: Said(Says.TIES, bool(fits)),
        example="the letters are in abc order, doubles allowed",
    )
    g.add(
        "Remark",
        "NOT TIE | TIE +verb NOT",
        lambda: Said(Says.TIES, False),
        example="the numbers must increase (no ties)",
    )
    g.add(
        "Remark",
        "COUNTING TIE",
        lambda: Said(Says.TIES, True),
        example="Any card that outranks the last accepted card is rejected. All others, including ties",
    )
    g.add(
        "Remark",
        "TIE ITEMS? +or|join Beyond ITEMS|QUANTITY? Verdict | Beyond ITEMS? +or|join TIE ITEMS? Verdict",
        lambda _, fits: None if fits else Said(Says.TIES, False),
        example="the third must exceed the second; ties or decreases are rejected",
    )


def _add_tallies(g: Grammar) -> None:
    g.add(
        "Held",
        "Holding ITEMS? | ITEMS Holding",
        example="Small round things, like a marble or a pea. Being only one of the two isn't enough",
    )
    g.add(
        "Held",
        "Holding ITEMS? FAILING",
        {"both": "neither", "one": "one"}.get,
        example="it agrees with the most recently accepted card in color, in parity, or in both. It is rejected only when both are different",
    )
    g.add(
        "HowMany",
        "IF? Held , Verdict",
        lambda held, fits: (held, bool(fits)),
        example="Small round things, like a marble or a pea. Being only one of the two isn't enough",
    )
    g.add(
        "HowMany",
        "ITEMS? Verdict MUST? IF Held",
        lambda fits, held: (held, bool(fits)),
        example="At least one of the played card and the last accepted card has to be black, and it's fine if both are",
    )
    g.add(
        "HowMany",
        "Holding NEEDED",
        lambda held: ("one", held == "one") if held != "neither" else None,
        example="Both attributes are needed: it is an animal",
    )
    g.add("HowMany", "ATONCE", lambda: ("one", False), example="that tastes sweet (both at once)")
    g.add(
        "HowMany",
        "IF Held Asked , Verdict",
        lambda held, _, fits: (held, bool(fits)),
        example="It needs to have wheels or to have wings, or both. If it has neither of them then it is sand",
    )
    g.add(
        "Remark",
        "HowMany",
        lambda said: Said(Says.HOW_MANY_HOLD, said),
        example="that tastes sweet (both at once)",
    )

    g.add("Sizes", "Num", lambda n: (n,), example="More than 4 letters, so five is enough")
    g.add(
        "Sizes",
        "Sizes , -verb Num",
        lambda row, n: (*row, n),
        example="anything from 200 to 600, and yeah 200 and 600 both count",
    )
    g.add(
        "Sizes",
        "Num ITEMS? +or|join ITEMS? Beyond",
        lambda n, way: (n, *_beyond(way, n)),
        example="only one letter A in the word; having none is wrong, and having two or more is wrong as well",
    )
    g.add(
        "Sizes",
        "Beyond +than Num",
        _beyond,
        example="Add your card's rank to the previous correct card's rank: at most fourteen is right, more than fourteen is wrong",
    )
    g.add(
        "Edges",
        "IF? QUANTITY|ITEMS? Sizes ITEMS? , THEN? Verdict",
        lambda row, fits: tuple((n, bool(fits)) for n in row),
        example="More than 4 letters, so five is enough",
    )
    g.add(
        "Edges",
        "Edges , Sizes NOT",
        lambda said, row: (*said, *((n, False) for n in row)),
        example="More than 4 letters, so five is enough and four is not",
    )
    g.add(
        "Remark",
        "Edges",
        lambda said: Said(Says.AT_THE_EDGE, said),
        cost=OCCASIONAL,
        example="More than 4 letters, so five is enough",
    )
    g.lists |= {"Sizes", "Edges"}


def leaves_the_rest_open(meaning: Node, used: Collection[str]) -> bool:
    """Whether the rule says only what is refused, or speaks only of some cases."""
    return bool({"BAD", "NOT", "ONLYBAD", "NOTHING"} & set(used) or any(open_tests(meaning)))


def holds_as_said(remark: Remark, used: Collection[str]) -> bool:
    """Whether the rule is joined as the remark says. `used` has the categories of the rule's words."""
    just_one = "EXACTLYONE" in used or "XOR" in used or ("NOT" in used and "BOTH" in used)
    either, denies = just_one or "OR" in used, "NOT" in used or "DIFFERENT" in used
    match remark.about:
        case ("both", fits):
            return bool(fits != just_one)
        case ("one", fits):
            return either if fits else denies or not either
    return denies or not remark.about[1]


def is_at_the_edge(remark: Remark, tests: Collection[Node]) -> bool:
    """Whether one of those tests of a number gives the remark's verdicts, and changes its verdict nearby."""
    near = {n + step for n, _ in remark.about for step in (-1, 0, 1)}
    return any(
        all(passes(test, n) == fits for n, fits in remark.about) and 0 < len(passing(test, near)) < len(near)
        for test in tests
    )


def add_remarks(g: Grammar) -> None:
    """A language adds `Item`, which is some examples, and its own conventions."""
    g.add(
        "Subject",
        "Topic",
        lambda topic: frozenset({topic}),
        example="Only spades are accepted, regardless of rank",
    )
    g.add("Subject", "TALK", frozenset, example="less than 10, regardless of the mainline")
    g.add(
        "Subject",
        "QUALIFIED",
        lambda: frozenset({"qualified", "in part"}),
        example="Accepted iff 200 <= n <= 600, and the individual digits are irrelevant",
    )
    g.add(
        "Subject",
        "Subject -verb|join|or Subject",
        frozenset.union,
        example="The first beats the third; the middle one doesn't matter",
    )
    g.add(
        "Question",
        "WHETHER|CONCEDING | Question SAID",
        example="The item needs to have legs, wheels or both, regardless of whether it is alive",
    )
    g.add(
        "Subjects",
        "Subject",
        lambda subject: (subject,),
        example="Only spades are accepted, regardless of rank",
    )
    g.add(
        "Subjects",
        "Question",
        lambda _: (),
        example="The item needs to have legs, wheels or both, regardless of whether it is alive",
    )
    g.add(
        "Subjects",
        "Subjects , -verb +join|or|comma Subjects",
        lambda one, more: (*one, *more),
        example="Accept iff current rank + previous rank < 15. Suit and colour are irrelevant",
    )
    g.add(
        "Remark",
        "Subjects BOTH? IRRELEVANT OUTCOME? | IRRELEVANT Subjects | NEITHER Subjects MATTERS",
        lambda topics: Said(Says.NO_MATTER, topics),
        example="The first beats the third; the middle one doesn't matter",
    )
    g.add(
        "Remark",
        "NEITHER Subjects? MATTERS | IRRELEVANT IF Asked",
        nothing_new,
        example="an 8, or a Queen; nothing else matters",
    )
    g.add("Asked", "SAID | Asked -join SAID", example="Things with four legs, living or not")
    g.add(
        "Tag",
        "REGARDLESS Subjects",
        lambda topics: Said(Says.NO_MATTER, topics) if topics == (frozenset({"last"}),) else NOTHING_NEW,
        example="Only spades are accepted, regardless of rank",
    )
    g.add(
        "Tag",
        "WHATEVER Asked | REGARDLESS IF Asked",
        nothing_new,
        example="aces are right whichever colour they are",
    )
    g.add(
        "Remark",
        "Subjects? DEPENDS Subjects | Subjects DECIDES Subjects? | MUST? Subjects MATTERS",
        lambda *_: Said(Says.LOOK_AT),
        example="It's all about shape, it must be round like a football or a coin",
    )

    _add_others(g)
    g.add(
        "Remark",
        "ASALWAYS | NOTJUST Subjects | Subjects? NEEDLESS Asked | CONCEDING Asked | Asked ORNOT",
        nothing_new,
        example="Things with four legs, living or not",
    )
    g.add(
        "Remark",
        "Subjects? FREELY Asked?",
        lambda *_: NOTHING_NEW,
        example="Look for a vowel immediately followed by another vowel, the same or different",
    )
    g.add(
        "Remark",
        "MERELY Asked INSUFFICIENT | Asked ALONE INSUFFICIENT",
        nothing_new,
        example="The item must be capable of flight. Merely having wings isn't enough",
    )
    g.add(
        "Remark",
        "EVIDENCE Subjects? | Subjects? UNRELATED Asked",
        nothing_new,
        example="Looking over the jewels, they are all animals of one kind or another, so that's my guess: any animal",
    )
    g.add(
        "Remark",
        "Num +verb NOT PRIME | Num NOT PRIME",
        lambda n: NOTHING_NEW if n < 2 else None,
        example="Prime numbers only, so 2, 3, 5, 7, jack (11) and king (13). Remember that the ace is 1 and 1 is not prime.",
    )

    g.add(
        "Tag",
        "BECAUSE Asked",
        nothing_new,
        example="The last number is the sum of the other two, for instance 4-9-13, because 4 plus 9 makes 13",
    )
    g.add(
        "Judged",
        "Judged BECAUSE|AS Story | Judged OPEN Story CLOSE",
        lambda examples, _: examples,
        example="the total has to be even, so 1-2-3 works (6)",
    )
    g.add("Story", "SAID | Story SAID", example="the total has to be even, so 1-2-3 works (6)")
    g.add(
        "Judged",
        "Item +verb Story , +join Verdict",
        lambda examples, _, fits: _judged(examples, fits),
        cost=UNUSUAL,
        example="My rule is soft things that are not alive, like a pillow or a sock. A cat is soft but it's alive so it doesn't count",
    )
    g.add(
        "Judged",
        "Judged , SODOES Items",
        lambda said, more: said + _judged(more, said[-1].fits),
        example="The number has to be odd and it also has to be below 200. So 77 is in, but 78 is out and so is 201",
    )
    g.add("Judged", "Items DO", lambda examples: examples, example="birds, such as a duck. An owl does")
    g.add(
        "Remark",
        "BOTHENDS Verdict",
        lambda included: NOTHING_NEW if included else None,
        example="Accept n when 250 <= n <= 600. Both endpoints are included",
    )
    _add_tallies(g)

    g.add("Items", "Item", example="ends in er like teacher")
    g.add(
        "Items",
        "Items , -verb Item",
        tuple.__add__,
        cost=OCCASIONAL,
        example="perfect squares like 16 and 25",
    )
    g.add(
        "Items",
        "Items , ETC",
        example="The correct numbers are the odd ones from 101 upwards (101, 103, 105, etc.)",
    )
    g.add("Judged", "Items , BOTH? Verdict", _judged, example="no E's at all, so clock passes")
    g.add(
        "Judged",
        "NOT Items | Items , NOT",
        lambda items: _judged(items, 0),
        example="My guess is anything that flies (so an eagle or a bee, but not a penguin)",
    )
    g.add(
        "Judged",
        "Judged|Items ; Judged",
        tuple.__add__,
        cost=OCCASIONAL,
        example="My guess is anything that flies (so an eagle or a bee, but not a penguin)",
    )
    g.add(
        "Tag",
        "EG , Items|Judged | EG OPEN Items CLOSE",
        lambda examples: Said(Says.EXAMPLES, examples),
        example="ends in er like teacher",
    )
    g.add("Tag", "EG GAME", nothing_new, example="same suit or same number, like uno")
    g.lists |= {"Items", "Judged", "Subjects"}


def _is_pause(word: Word) -> bool:
    return word.text in ("(", ")") or bool(word.filler and word.filler[0] & {"comma", "stop"})


def _edge(words: Sequence[Word], places: range) -> tuple[int, int | None]:
    """How many fillers lie that way before the clause ends, and before the nearest word that joins two.

    The first is -1 if some other word comes first.
    """
    join = None
    for passed, at in enumerate(places):
        if _is_pause(words[at]):
            return passed, join
        if not (filler := words[at].filler):
            return -1, join
        if join is None and "join" in filler[0]:
            join = passed
    return len(places), join


def _placed(phrase: Phrase, words: Sequence[Word]) -> Remark | None:
    """With the fillers around it, if it stands where a remark of its sort can."""
    start, end = phrase.start, phrase.end
    if phrase.category != "Inset":
        to_pause, to_join = _edge(words, range(end, len(words)))
        if to_pause < 0 and to_join is None:
            return None
        end += to_pause if to_pause >= 0 else to_join or 0
    to_pause, to_join = _edge(words, range(start - 1, -1, -1))
    if phrase.category == "Remark" and to_pause < 0 and to_join is None:
        return None
    if phrase.category == "Remark" and to_pause >= 0:
        start -= to_pause
    elif to_join is not None and (phrase.category == "Remark" or not to_join):
        start -= to_join + 1
    if phrase.meaning.says is Says.ITEMS and not _is_set_off(words, start):
        return None
    if phrase.category == "Remark" and (_follows_a_condition(words, start) or _goes_on_a_list(phrase, words)):
        return None
    return Remark(phrase.meaning.says, phrase.meaning.about, words[start].start, words[end - 1].end)


def _follows_a_condition(words: Sequence[Word], start: int) -> bool:
    """In "if it is red, any value is fine", the last words are the rule."""
    clause = list(takewhile(lambda word: not _is_pause(word), reversed(words[: max(0, start - 1)])))
    opening = next((word for word in reversed(clause) if "join" not in word.marks), None)
    return bool(opening and words[start - 1].text == "," and opening.text in ("if", "when", "after"))


def _goes_on_a_list(phrase: Phrase, words: Sequence[Word]) -> bool:
    """As the jack does in "5, 7, jack (11)", and the ace in "ace (1), 4 or 9"."""
    listed = {"Num", "Rank"}
    stated = any("verb" in word.marks for word in words[phrase.start : phrase.end])
    if stated and [word.text for word in words[max(0, phrase.start - 2) : phrase.start]] not in (
        [str(n), ","] for n in range(2, 11)
    ):
        return False
    if not all(
        words[at].categories & listed or words[at].text == ")" for at in (phrase.start, phrase.end - 1)
    ):
        return False
    sides = (words[: phrase.start][::-1], words[phrase.end :])
    neighbours = (
        next((word for word in side if word.text not in (",", "and", "or", "(", ")")), None) for side in sides
    )
    return any(word and word.categories & listed for word in neighbours)


def _is_set_off(words: Sequence[Word], start: int) -> bool:
    """After a mere comma, items are more likely the rest of a list."""
    return start > 0 and (words[start].text in ("so", "ie") or words[start - 1].text in "(:.;-!\n")


def remarks_in(grammar: Grammar, words: Sequence[Word]) -> list[Remark]:
    """Where two overlap, the longer is taken."""
    phrases = Chart(grammar, words).phrases
    ranked = sorted(
        (phrase for sort in ("Remark", "Tag", "Inset") for phrase in phrases[sort]),
        key=lambda phrase: (phrase.start - phrase.end, phrase.cost),
    )
    found: list[Remark] = []
    for remark in filter(None, (_placed(phrase, words) for phrase in ranked)):
        if all(remark.end <= other.start or other.end <= remark.start for other in found):
            found.append(remark)
    return sorted(found, key=lambda remark: remark.start)


def settings(remarks: Sequence[Remark], says: Says) -> Iterator[Any]:
    return (remark.about for remark in remarks if remark.says is says)


def remark_words(tokens: Sequence[Token], lexicon: Lexicon, of_rules: Lexicon) -> list[Word]:
    """Any word is `SAID`. One that remarks do not know is a `Word`, and is `TALK` unless it could be ruling."""
    words = punctuated(lexicon.words([token for token in tokens if token.text != HYPHEN]))
    quoted = {token.start for token in tokens if token.quoted and len(token.text) > 2}
    for word in words:
        if word.start in quoted:
            word.senses += [("Word", word.text, 0), ("Stranger", word.text, 0)]
        elif not word.known and word.text.isalpha():
            word.senses.append(("Word", word.text, 0))
            if word.text not in of_rules.phrases:
                word.senses.append(("Stranger", word.text, 0))
            if word.text not in of_rules.phrases or not of_rules.phrases[word.text].categories & _RULING:
                word.senses.append(("TALK", None, 0))
        if not (_is_pause(word) or "join" in word.marks or word.categories & {"MUST", "IF", "IRRELEVANT"}):
            word.senses.append(("SAID", None, 0))
    return words


def open_tests(meaning: Node) -> Iterator[Node]:
    """Those of each "if" that has no "otherwise"."""
    for part in meaning.parts if isinstance(meaning, All) else (meaning,):
        if isinstance(part, If) and part.otherwise == ALWAYS:
            yield part.test
