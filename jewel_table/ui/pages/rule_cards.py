"""The box as a list of rule cards, each with the code that a shared screen accepts."""

from functools import partial
from typing import get_args

from jewel_table.core.moves import ANYTHING, Level
from jewel_table.rules import box
from jewel_table.ui.play import choosing
from jewel_table.ui.widgets.parts import list_of
from jewel_table.ui.widgets.shell import Shell


def ask(shell: Shell, subject: box.Subject) -> None:
    text = "This lists every rule in the box with its code. Note the codes that you want before the lesson."
    show = partial(_show, shell, subject)
    shell.confirm("Is the class away from this screen?", text, "Only I can see it", show)


def _card(rule: box.BoxedRule, code: str) -> str:
    kind = ", deep" if rule.deep else "" if rule.domain == ANYTHING else f", {rule.domain}"
    return f"{code} · {rule.level}{kind}: {rule.wording}"


def _show(shell: Shell, subject: box.Subject) -> None:
    rules = sorted(choosing.all_rules(subject), key=lambda rule: get_args(Level).index(rule.level))
    codes = box.codes(rules)
    lines = list_of("Rule cards", [_card(rule, codes[rule.wording]) for rule in rules])
    text = "In class, choose Use a rule card and type the code."
    shell.present_sheet("Rule cards", text, lines, ("Close", None), secret=True)
