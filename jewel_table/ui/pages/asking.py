"""Asking the owner of a rule in the box, once and in private, what it means."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from jewel_table.core.text import shortened
from jewel_table.files import own_box
from jewel_table.files.disk import FileProblem
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.reader import Reader
from jewel_table.rules.stored import Rule
from jewel_table.ui.art import theme
from jewel_table.ui.rule_editor.choices import Choices
from jewel_table.ui.rule_editor.offer import Offer, options_of
from jewel_table.ui.widgets.shell import Shell

_LONGEST_QUOTED = 160


def has_to_ask(rule: BoxedRule) -> bool:
    return own_box.reviewed(rule).unsure


def ask(shell: Shell, cards: bool, rule: BoxedRule, then: Callable[[BoxedRule], object]) -> None:
    """`then` is given the rule with its answer, unless that is put off. No class may be looking."""
    about = "cards" if cards else rule.domain
    reader = Reader(about, "", is_secret=True)
    choices = reader.candidates(rule.wording)

    def answer(meant: Rule | None) -> None:
        shell.dismiss()
        settled = own_box.answered(rule, meant)
        try:
            own_box.amend(cards, {rule: settled})
        except FileProblem as problem:
            shell.ask("Your answer was not kept", str(problem), ("OK", lambda: then(settled)))
        else:
            then(settled)

    detail = "You will be asked only once." if choices else "The computer cannot read this rule."
    wording = shortened(rule.wording, _LONGEST_QUOTED)
    body, room = Choices(), QRectF(0, 0, shell.width() * 0.8, shell.height() - 200)
    body.show_offer(
        Offer(f"“{wording}”", detail, None, options_of(choices, about)),
        18 * theme.scale_for(shell.size()),
        theme.Look(),
    )
    body.setFixedSize(round(room.width()), round(body.height_in(room)))
    body.chosen.connect(lambda number: answer(choices[number - 1].rule))
    by_hand = ("A person will judge it", lambda: answer(None))
    shell.ask(
        "What does your rule mean?", "", ("Not now", None), by_hand, harmless=False, body=body, secret=True
    )
