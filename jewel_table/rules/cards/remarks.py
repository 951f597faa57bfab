"""Remarks that can stand anywhere in a card rule, and are lifted out before the grammar sees it."""

import re

_ACE, _KING = r"(?:\b(?:an? |the )?(?:aces?|a|1)\b)", r"(?:\b(?:a |the )?(?:kings?|k|13)\b)"
_END = rf"(?:{_KING}|{_ACE})"
_IS = r"\s*(?:=|:|is|are|as|being|counts? as|counting as|counted as|(?:is|are) worth|worth|equals?)?\s*"
_OPENS = r"(?:^|(?<=[,.;(])|\b(?:with|where|counting|remember|note:?|and|taking)\b)\s*"
_FEATURE = r"(?:suit|colou?r|number|value|rank)s?"
_FEATURES = rf"{_FEATURE}(?: (?:and|or) {_FEATURE})?"
_STARTER = r"(?:the )?(?:starter|first card|starting card)"
_VALUE = (
    rf"{_ACE}{_IS}(?:1|one|low|lowest|the lowest|odd)|(?:an? |the )?(?:jacks?|j){_IS}(?:11|eleven|odd)"
    rf"|(?:an? |the )?(?:queens?|q){_IS}(?:12|twelve|even)"
    rf"|{_KING}{_IS}(?:13|thirteen|high|highest|the highest|odd)"
)

CONVENTIONS = re.compile(
    rf"{_OPENS}(?:(?:{_VALUE})\b[ ,]*(?:and )?)+(?=\s*(?:[,.;!)]|and\b|$))"
    r"|\b(?:no|without|(?:it )?(?:does ?n.?t|do ?n.?t|does not))[ -]wrap(?:ping|s)?(?:[ -]?a?round)?\b"
    r"|\b(?:any|either) (?:card |suit |colou?r )?"
    r"(?:starter (?:will do|is (?:ok|fine|allowed))|(?:can|may) (?:start|begin)(?: the (?:line|game))?)"
    rf"|\b{_STARTER} (?:can be|may be|is) (?:any(?:thing| card)|free)"
    r"|\b(?:start|begin)(?:ing)? (?:with|on) any(?:thing| card)"
    rf"|\b(?:(?:the|any) )?{_FEATURES} "
    r"(?:(?:do(?:es)? ?n.?t|do(?:es)? not) matter|(?:is|are) (?:irrelevant|ignored|not important|free))"
    r"|\b(?:regardless of|whatever|no matter|ignor(?:e|ing)|irrespective of|never mind) "
    rf"(?:what |which |the |its )*{_FEATURES}(?! (?:is|was|the|you)\b)"
    rf"|(?:^|(?<=[,.;(])|\b(?:of|in)\b) ?any {_FEATURE}(?: (?:is (?:ok|fine)|will do))?(?=\s*(?:[,.;!)]|$))"
)
"""These say only what is so anyway."""

SO_MANY_OF_ANY = re.compile(r"((?:at most|more than|max\w*|up to) \w+(?: cards)? of )any")
"""After "at most", "four of any suit" is a count, and not a card whose suit does not matter."""

FROM_THE_STARTER = re.compile(
    rf"\b(?:(?:counting|with|where) )?{_STARTER} ?(?:is|as|counts as|being|=) ?"
    r"(?:position |number |card |no\.? ?|#)?(?:1|one|(?:the )?first(?: \w+)?)\b"
    r"|\b(?:counting|including|(?:start|count|beginn)ing (?:with|from|at)|^from) "
    r"the (?:starter|(?:very )?first card|start)\b:?"
    r"|\b(?:the )?starter (?:counts|included)\b"
)
FROM_ANYWHERE = re.compile(
    r"\bstarting anywhere\b|\b(?:either|any) (?:card|colou?r|suit|one) "
    r"(?:(?:can|may) (?:start|begin|(?:go|come) first)|first)\b"
)

ACE_HIGH = re.compile(rf"{_OPENS}{_ACE}{_IS}(?:high|highest|the highest|14)\b")
_WRAPS = (
    r"\b(?:wrap(?:s|ping)?|go(?:es|ing)? (?:back )?a?round|loop(?:s|ing)?|cyclic(?:ally)?|circular"
    r"|(?:(?:the )?(?:numbers|values|ranks) (?:can|may) .?)?turn(?:s|ing)?.the.corner|round the corner)"
    r"(?:[ -]?(?:a?round|back))?(?: (?:is )?(?:allowed|ok))?"
)
ROUND = re.compile(
    rf"(?:\b(?:with|where|and|but|so|it|you can|values|ranks) )*(?:{_END} )?{_WRAPS}"
    rf"(?:,? (?:(?:from |so |at |after |between )?{_END}|at the ends?))?(?: to {_ACE} after {_KING})?"
    rf"(?:(?: back)?(?: to | ?-+>? ?| and ){_END})?"
    r"|(?:\b(?:with|where|and|so) )*(?:"
    rf"(?:{_KING} and {_ACE}|{_ACE} and {_KING}) (?:are|count as|being|counting as) "
    r"(?:neighbou?rs|adjacent|next to each other|one apart)"
    rf"|{_END} (?:follows|following|comes after|after|is next to|goes (?:back )?to"
    rf"|(?:is )?followed by) {_END}"
    rf"|after {_END},? (?:comes|is|it.?s|you play|play|(?:it |you )?starts? (?:again|over) (?:at|with|from)"
    rf"|go back to|(?:it )?goes back to|back to) {_END}(?: again)?"
    r")|\bmod(?:ulo)? 13\b"
)
