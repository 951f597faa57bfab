"""Sending paper from the window to a file or a printer. There is no preview, since it could be projected."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMarginsF, Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog

from jewel_table.files import course, results
from jewel_table.files.disk import FileProblem, check_apart, quoted, write_file
from jewel_table.ui.paper import export, report
from jewel_table.ui.paper.pages import PAPERS, Job, Paper, as_pdf, put_on, usual_paper
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.widgets import dialogs
from jewel_table.ui.widgets.parts import choice_of
from jewel_table.ui.widgets.shell import Shell


def save_as(
    shell: Shell, name: str, suffix: str, content: Callable[[], bytes], source: Path | None = None
) -> None:
    """Ask where to write it. It is never written over the saved game that is its `source`."""

    def write(file: Path) -> None:
        try:
            if source:
                check_apart(source, file)
            write_file(file, content())
        except FileProblem as problem:
            shell.tell("It was not saved", str(problem))
        else:
            shell.tell("Saved", f"{quoted(file)} is in {file.parent}.")

    dialogs.choose_to_save(shell, f"Save as {suffix}", name, suffix, write)


def _print(shell: Shell, job: Job, paper: Paper, instead: Callable[[], None]) -> None:
    def send() -> None:
        printer.setFullPage(True)
        printer.setPageMargins(QMarginsF())
        if not put_on(printer, job):
            shell.tell("It was not printed", "The printer did not take it. You can save it as a PDF instead.")

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if printer.outputFormat() is QPrinter.OutputFormat.PdfFormat:
        text = "You can save it as a PDF, and print that somewhere else."
        shell.ask("This computer has no printer set up", text, ("Cancel", None), ("Save as PDF…", instead))
        return
    printer.setPageSize(QPageSize(PAPERS[paper]))
    dialog = QPrintDialog(printer, shell)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(send)
    QDialog.open(dialog)


def offer(shell: Shell, name: str, job: Job, warning: str = "", source: Path | None = None) -> None:
    choice = choice_of("Paper size", {paper: paper for paper in PAPERS}, usual_paper())

    def save(paper: Paper) -> None:
        save_as(shell, name, ".pdf", partial(as_pdf, job, paper), source)

    def send(paper: Paper) -> None:
        _print(shell, job, paper, partial(save, paper))

    ways = (
        ("Print…", lambda: send(choice.currentData())),
        ("Save as PDF…", lambda: save(choice.currentData())),
    )
    shell.present_sheet(name, warning or "Choose the size of the paper.", choice, ("Cancel", None), *ways)


def offer_exports(shell: Shell, sitting: Sitting, name: str) -> None:
    match, source = sitting.match, sitting.named.path if sitting.named else None

    def prepare() -> None:
        try:
            course.so_far(match)
        except FileProblem as problem:
            shell.tell("There can be no report", str(problem))
            return
        cancel = ("Cancel", sitting.pondering.cancel)
        shell.ask("Writing the report", "The computer is going through the rounds.", cancel)
        sitting.pondering.run(
            partial(report.gathered, match, match.moves[: match.cursor]),
            lambda found: offer(shell, f"{name} report", partial(report.write_up, found), source=source),
        )

    def choose_the_kind() -> None:
        kinds = (("Plain (CSV)…", ".csv", results.as_csv), ("For Excel…", ".xlsx", results.as_xlsx))
        ways = (
            (text, partial(save_as, shell, name, end, partial(write, match), source))
            for text, end, write in kinds
        )
        shell.ask(
            "The results",
            "The file for Excel also says who tested and guessed what.",
            ("Cancel", None),
            *ways,
        )

    caution = "A round that is still in play goes out without its secret."
    shell.ask(
        "Export",
        caution if match.view().sealed else "What would you like?",
        ("Cancel", None),
        ("Results…", choose_the_kind),
        ("Table (PNG)…", partial(save_as, shell, name, ".png", partial(export.as_png, sitting.save), source)),
        ("Report…", prepare),
    )
