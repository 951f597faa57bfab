"""The ways on for a guess that is handed in to a computer judge with no meaning that it is sure of."""

from typing import NamedTuple

from jewel_table.core.proof import TRIALS
from jewel_table.core.text import shortened
from jewel_table.rules.readback import Reading
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.sheet import Choice
from jewel_table.ui.widgets.shell import Shell

IF_I_KNOW = "I know the rule: I will judge"


class Author(NamedTuple):
    """A person who can judge in the computer's place."""

    name: str
    ask: Command
    knows: bool = True
    """A teacher may not, if the rule was drawn unseen and the class can see the screen."""


def offer_meaning(shell: Shell, sentence: str, accept: Command, other_ways: Command) -> None:
    """Most doubts are about a reading that is right, so that is asked first. Enter never picks it."""
    choices: list[Choice] = [("Go back", None), ("No, I mean something else", other_ways)]
    shell.ask("Is this what you mean?", sentence, *choices, ("Yes, try it", accept), harmless=False)


def offer_ways(shell: Shell, reading: Reading, prove: Command, author: Author | None) -> None:
    """A person who knows the rule comes first. Enter never starts a sorting, and never picks a meaning."""
    back: Choice = ("Go back and choose" if reading.candidates else "Say it another way", None)
    again = "choose what you meant, say it another way," if reading.candidates else "say it another way,"
    others = f"{again} or show that you know it by sorting {TRIALS} new examples with no mistake."
    sort: Choice = ("Prove it by sorting", prove)
    if author and author.knows:
        text = f"The computer is not sure what you mean, but {author.name} can judge it. Or you can {others}"
        ask: Choice = (f"Ask {shortened(author.name)}", author.ask)
        shell.ask(f"Shall we ask {author.name}?", text, back, sort, ask)
        return
    title = f"The computer {'is not sure what you mean' if reading.candidates else 'cannot read that'}"
    maybe: list[Choice] = [(IF_I_KNOW, author.ask)] if author else []
    shell.ask(title, f"{reading.problem} You can {others}", back, *maybe, sort, harmless=False)
