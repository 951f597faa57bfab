"""The words and buttons under a class game's table."""

from jewel_table.core.text import sentence
from jewel_table.games.classroom.state import JUDGE, MOST_TO_SORT, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.classroom.words import words
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.ui.games.classroom.typing_in import Purpose
from jewel_table.ui.play.contract import Prompt

_PICTURING = ["photo", "sketch", "geoboard"]
_TOOLS = ["remove", *_PICTURING, "skip", "pose", "class-hint", "end-round", "example", "claim"]
BRIEFING = Prompt(None, "Read this together. The clock has not started.", ["begin"], "begin")
_GUESSED = {"yes": "Right ↑", "no": "Wrong ↓"}
_REMOVE = {"remove": "Remove"}


def _verdicts(view: ClassView, lead: str = "") -> dict[str, str]:
    say = words(view.setup)
    return {"yes": f"{sentence(lead + say.yes)} ↑", "no": f"{sentence(lead + say.no)} ↓"}


def _looks(view: ClassView) -> dict[str, str]:
    """In the colours of the notes."""
    return {} if view.setup.about_cards else {"yes": "jewel", "no": "sand"}


def for_a_purpose(view: ClassView, purpose: Purpose, team: int, typed: bool) -> tuple[Prompt, str]:
    """The prompt, and what the box asks for. A slip can be `typed` only where the class cannot see it."""
    say, thing = words(view.setup), "a card" if view.setup.about_cards else "an example"
    if purpose is Purpose.GUESS:
        buttons = ["cancel", "build-rule", "hand-in"]
        return Prompt(team, f"say your {say.guess}.", buttons, "hand-in"), f"Type the {say.guess}"
    if purpose is Purpose.EXAMPLE:
        task = f"type {thing}, and say whether it is {say.either}."
        return Prompt(
            JUDGE,
            task,
            [*_PICTURING, "pose", "cancel", "yes", "no"],
            None,
            _verdicts(view),
            _looks(view),
        ), f"Type {thing}"
    if purpose is Purpose.SORT:
        task = f"type up to {MOST_TO_SORT} things for everyone to sort."
        return Prompt(JUDGE, task, ["cancel", "hand-in"], "hand-in"), "Type them with commas between"
    if purpose is Purpose.HINT:
        return Prompt(JUDGE, "type a hint for everybody.", ["cancel", "hand-in"], "hand-in"), "Type a hint"
    task = f"read {view.setup.names[team]}’s slip to yourself. Is it the rule?"
    labels = _GUESSED | {"cancel": "Keep it for the end", "hand-in": "Check it"}
    prompt = Prompt(JUDGE, task, ["cancel", "yes", "no", "hand-in"], "hand-in" if typed else "cancel", labels)
    return prompt, "Or type it, for the computer to check" if typed else ""


def task_of(view: ClassView) -> str:
    """A game knows only the name of a domain, so what to call out is said here."""
    if view.stage is Stage.CALLING and view.domain in DOMAINS:
        return f"call out {DOMAINS[view.domain].one} to test."
    return view.turn.task


def while_sorting(view: ClassView, team: int | None) -> tuple[Prompt, str]:
    """`team` is the one whose answer is being taken, if any is still to come."""
    labels = {"remove": "Call it off"}
    if not team:
        return Prompt(None, "Every team has answered.", ["remove", "reveal"], "reveal", labels), ""
    asks = f"Type {view.setup.names[team]}’s letters, such as ac, or 0 for none"
    return Prompt(None, view.turn.task, ["remove", "reveal", "commit"], "commit", labels), asks


def at_this_stage(view: ClassView, checkable: bool, typed: bool) -> tuple[Prompt, str]:
    """`checkable` says that the computer has read the rule, which by now is no secret.

    Until something is `typed`, the gold button is the one that has everybody sort.
    """
    lead, task, cards = view.turn.lead, task_of(view), view.setup.about_cards
    match view.stage:
        case Stage.OPENING:
            asks = (
                "Type a card, such as 7h" if cards else "Type a jewel" if view.opening else "Type some sand"
            )
            return Prompt(lead, task, [*_PICTURING, "any-card", "call-out"], "call-out"), asks
        case Stage.CALLING:
            asks = "Type the card, such as 7h" if cards else "Type what they call out"
            labels = {"call-out": "Play it" if cards else "Test it"}
            gold = ["call-out"] if typed else ["everyone"]
            tools = ["everyone", *_TOOLS] if typed else _TOOLS
            looks = {gold[0]: "primary", "show-rule": "plain"}
            if view.heard:
                lead, task = None, "The rule is out. You can open the envelope, or go on testing."
                tools = [*tools, "show-rule"]
            return Prompt(lead, task, [*tools, *gold], "call-out" if typed else None, labels, looks), asks
        case Stage.UNVEILING:
            return Prompt(lead, task, ["reveal"], "reveal"), ""
        case Stage.HELD:
            buttons = ["remove", "split", "yes", "no", "release"]
            if view.offered and view.offered.expected is not None:
                task = "Now press Enter to show the answer."
            return Prompt(
                lead, task, buttons, "release", _verdicts(view, "expect ") | _REMOVE, _looks(view)
            ), ""
        case Stage.VERDICT:
            return Prompt(
                lead, task, ["remove", "unknown", "yes", "no"], None, _verdicts(view) | _REMOVE, _looks(view)
            ), ""
        case Stage.SIFT:
            by_hand = (
                {}
                if view.tried and view.tried.meaning
                else {"sift": "Done" if view.caught else "Skip sifting"}
            )
            return Prompt(lead, task, ["remove", "sift"], "sift", _REMOVE | by_hand), ""
        case Stage.ANSWER:
            return Prompt(
                lead,
                task,
                [*_PICTURING, "refuted", "yes", "no", "concede"],
                None,
                _verdicts(view),
                _looks(view),
            ), "Type a counterexample"
        case Stage.APPEAL:
            return Prompt(lead, task, ["refuted", "concede"], labels={"refuted": "Still not the rule"}), ""
        case Stage.PROOF:
            # To call an appeal off is to undo it: removing would take the guess as well.
            off = [] if view.tried and view.tried.appeal else ["remove"]
            labels = _verdicts(view) if view.proof else {"yes": "All sorted rightly ↑", "no": "A mistake ↓"}
            return Prompt(
                lead,
                task,
                [*off, "yes", "no"],
                None,
                labels | {"remove": "Call it off"},
                _looks(view) if view.proof else {},
            ), ""
        case Stage.LAST_GUESSES:
            # Not on Enter, which may have been meant for one more play.
            return Prompt(
                lead,
                task,
                ["remove", "slips-in", "claim", "play-on", "show-rule"],
            ), ""
        case Stage.DISCLOSE:
            return Prompt(lead, task, ["hand-in"], "hand-in"), "Type it here to show it, or just press Enter"
        case Stage.SLIPS if view.slips[0].appeal:
            return Prompt(lead, task, ["yes", "no"], None, _GUESSED), ""
        case Stage.SLIPS:
            labels = _GUESSED | {"hand-in": "Check it"}
            asks = "Type it, for the computer to check" if checkable else "Type it if you like"
            return Prompt(lead, task, ["yes", "no", "hand-in"], "hand-in", labels), asks
    asks = "Click the name of each team that had it" if view.creditable else ""
    if view.finished:
        goes_on = view.setup.lesson and not view.setup.lesson.last
        return Prompt(
            lead,
            task,
            ["results", "next-part", "debrief"] if goes_on else ["debrief", "results"],
            "debrief" if goes_on else "results",
        ), asks
    labels = {"end-match": "End the match"}
    return Prompt(lead, task, ["remove", "end-match", "next-round", "debrief"], "debrief", labels), asks
