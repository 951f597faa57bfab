"""The main window, the game that is open in it, and the ways in and out."""

from jewel_table.ui.window.main import MainWindow

__all__ = ["MainWindow"]
