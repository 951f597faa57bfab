"""What a menu entry or a button does."""

from collections.abc import Callable

Command = Callable[[], object]
Commands = dict[str, Command]
"""By the names in the table of actions."""
