"""The `jewel-table` command. Each use imports only what it needs, so that all start quickly."""

import argparse
import errno
import gc
import io
import json
import os
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NoReturn

from jewel_table import __version__
from jewel_table.core.limits import SAVE_MOVES
from jewel_table.core.text import tidy
from jewel_table.files import folders
from jewel_table.files.disk import FileProblem, cause, check_apart, quoted, write_file

_USES = (
    "[FILE]",
    "show FILE [--json]",
    "export FILE OUT",
    "rule {cards,jewels} TEXT",
    "simulate GAME --seed N --save FILE [--moves N]",
    "preview {examples,rules,names} FILE [--json]",
)


class _Parser(argparse.ArgumentParser):
    """The arguments of one command. It refuses in one line, and takes no abbreviated flag."""

    def __init__(self, command: str, description: str) -> None:
        super().__init__(f"jewel-table {command}".strip(), description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        self.exit(_refuse(f"{message} (see {self.prog} --help)"))

    def _print_message(self, message: str, file: object = None) -> None:
        """--help and --version print through this. The usual one hides a failure."""
        _say(message.removesuffix("\n"))


def _refuse(sentence: str) -> int:
    print(f"jewel-table: {tidy(sentence)}", file=sys.stderr)
    return 2


def _say(text: str) -> None:
    """Print it. Raises FileProblem, or BrokenPipeError."""
    try:
        print(text, flush=True)
    except OSError as error:
        # Or Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise BrokenPipeError from error
        raise FileProblem(f"The output could not be written, because {cause(error)}.") from error


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names come in any script. A terminal may not have them all, but a file or a pipe can.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    commands = {"show": _show, "rule": _rule, "simulate": _simulate, "export": _export, "preview": _preview}
    command = commands.get(arguments[0]) if arguments else None
    try:
        return command(arguments[1:]) if command else _open(arguments)
    except FileProblem as problem:
        return _refuse(str(problem))
    except BrokenPipeError:
        # The reader has seen enough, as with `| head`.
        return 0


def _show(arguments: list[str]) -> int:
    from jewel_table.files import saves, summary

    parser = _Parser("show", "Print a save's public table and scores.")
    parser.add_argument("file", metavar="FILE", type=Path, help="a .jewel save")
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")
    options = parser.parse_args(arguments)
    match = saves.read(options.file).match
    _say(json.dumps(summary.as_data(match), indent=2) if options.json else summary.as_text(match))
    return 0


def _rule(arguments: list[str]) -> int:
    from jewel_table.rules import explanation, readback
    from jewel_table.rules.errors import UnreadableRule

    parser = _Parser("rule", "Print how a rule is read.")
    parser.add_argument("kind", choices=("cards", "jewels"))
    parser.add_argument("text", metavar="TEXT", nargs="+", help="the rule, in English")
    options = parser.parse_args(arguments)
    try:
        rule = explanation.only_reading(tidy(" ".join(options.text)), options.kind == "cards")
    except UnreadableRule as refusal:
        return _refuse(str(refusal))
    _say(explanation.explained(rule))
    if not readback.fairness(rule).refusal:
        from jewel_table.bots.analysis import difficulty

        _say(f"Difficulty: {difficulty.described(rule)}")
    return 0


def _progress(line: str) -> None:
    """Over the last such line, and only on a terminal."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{line:<50}\r", end="", file=sys.stderr, flush=True)


def _simulate(arguments: list[str]) -> int:
    from random import Random

    from jewel_table.files import saves, summary
    from jewel_table.games import GAMES

    parser = _Parser("simulate", "The computer plays every seat of a match.")
    parser.add_argument("game", metavar="GAME", choices=GAMES, help=", ".join(GAMES))
    about_seed = "the same seed gives the same match"
    parser.add_argument("--seed", metavar="N", type=int, required=True, help=about_seed)
    parser.add_argument("--save", metavar="FILE", type=Path, required=True, help="the .jewel file to write")
    parser.add_argument("--moves", metavar="N", type=int, help="stop after this many moves")
    options = parser.parse_args(arguments)
    if options.moves is not None and options.moves < 0:
        parser.error("--moves cannot be negative")
    from jewel_table.bots import simulation

    match = simulation.default_match(options.game)
    most = None if options.moves is None else min(options.moves, SAVE_MOVES)
    # Random would take -1 and 1 for the same seed.
    for made, _ in enumerate(islice(simulation.played(match, Random(str(options.seed))), most), 1):
        _progress(f"Playing {match.view().progress}: move {made:,}")
    _progress("")
    saves.write(options.save, saves.Save(match))
    _say(summary.as_text(match))
    return 0


def _export(arguments: list[str]) -> int:
    from jewel_table.files import saves

    parser = _Parser("export", "Write a save's public table, report or results.")
    parser.add_argument("file", metavar="FILE", type=Path, help="a .jewel save")
    parser.add_argument("out", metavar="OUT", type=Path, help="a .png, .pdf, .csv or .xlsx file to write")
    options = parser.parse_args(arguments)
    if (ending := options.out.suffix.lower()) not in (".png", ".pdf", ".csv", ".xlsx"):
        return _refuse(f"{quoted(options.out)} must end in .png, .pdf, .csv or .xlsx.")
    check_apart(options.file, options.out)
    save = saves.read(options.file)
    if ending in (".csv", ".xlsx"):
        from jewel_table.files import results

        write_file(options.out, (results.as_csv if ending == ".csv" else results.as_xlsx)(save.match))
        return 0
    try:
        from jewel_table.ui.paper import export
    except ImportError as error:
        return _no_qt(error)
    export.without_a_window(save, options.out)
    return 0


def _preview(arguments: list[str]) -> int:
    from jewel_table.files import preview
    from jewel_table.files.lists.rows import ListProblem

    parser = _Parser("preview", "Show how a list would be imported.")
    parser.add_argument("kind", choices=preview.KINDS)
    parser.add_argument("file", metavar="FILE", type=Path, help="a csv, tsv, txt, xlsx, xls or ods file")
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")
    options = parser.parse_args(arguments)
    try:
        entries, lines, doubts = preview.of_file(options.kind, options.file)
    except ListProblem as problem:
        return _refuse(f"{quoted(options.file)}: {problem}")
    text = "\n".join([*lines, *(f"Check this: {doubt}" for doubt in doubts)])
    _say(json.dumps({options.kind: entries, "doubts": doubts}, indent=2) if options.json else text)
    return 0


def _no_qt(error: ImportError) -> int:
    return _refuse(f"Qt cannot be loaded ({error}); `python3 packaging/run.py` installs what it needs.")


def _open(arguments: list[str]) -> int:
    parser = _Parser("", "A tabletop for Jewels in the Sand and Eleusis. Only the first use needs a window.")
    parser.usage = "\n       ".join(f"%(prog)s {use}" for use in _USES)
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a save or a lesson to open")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    file: Path | None = parser.parse_args(arguments).file
    if file and not (file.suffix.lower() == folders.LESSON_SUFFIX and file.is_file()):
        _refuse_hopeless(file)
    if not _has_display():
        return _refuse("There is no display to open the table on; `jewel-table show FILE` works without one.")
    if (old := folders.left_behind()) and folders.kept_in(old):
        from jewel_table.files import moving_in

        moving_in.bring_over(old)
    # Starting makes no garbage worth looking for, and the window collects on a timer of its own.
    gc.disable()
    try:
        from jewel_table.ui.app import run
    except ImportError as error:
        return _no_qt(error)
    return run(file)


def _has_display() -> bool:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    return named or sys.platform in ("win32", "darwin")


def _refuse_hopeless(file: Path) -> None:
    """Someone who double-clicked has no terminal, so the window has to be the one to tell them."""
    from jewel_table.files import saves

    platform = os.environ.get("QT_QPA_PLATFORM", "")
    headless = not _has_display() or platform.startswith(("offscreen", "minimal"))
    if headless or (sys.stderr and sys.stderr.isatty()) or not os.path.isfile(file):  # noqa: PTH113
        try:
            saves.read(file)
        except saves.DamagedSave:
            if not _has_display():
                raise
