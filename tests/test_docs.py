"""The manual's commands and links. Its Python runs as doctests, and its rules in rules/test_reading.py."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.test_cli import run

ROOT = Path(__file__).parent.parent


def test_the_commands_print_what_the_manual_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [console] = re.findall("```console\n(.*?)```", (ROOT / "docs/commands.md").read_text("utf-8"), re.DOTALL)
    for example in console.split("$ jewel-table ")[1:]:
        command, _, printed = example.partition("\n")
        done = run(*shlex.split(command))
        assert done.returncode == 0 and done.stdout.startswith(printed.removesuffix("...\n")), command
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_each_link_leads_somewhere(page):
    for name, anchor in re.findall(r'(?:\]\(|src=")([\w./-]*)#?([\w-]*)[)"]', page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall("(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readme_s_pictures_can_be_made(tmp_path):
    subprocess.run([sys.executable, ROOT / "docs/pictures.py", tmp_path], check=True)
    sizes = {file.name: QImage(file).size().toTuple() for file in tmp_path.glob("*.png")}
    assert sizes == {file.name: (1280, 720) for file in ROOT.glob("docs/*.png")}
