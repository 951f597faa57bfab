"""The colours and patterns that tell jewels from sand."""

from typing import NamedTuple

from msgspec import Struct


class Shades(NamedTuple):
    """One colour, as it is on each part of a note and of the board."""

    glue: str
    paper: str
    ink: str
    board: str


COLOURS = {
    "blue": Shades("#7dc2f2", "#a9d9fc", "#0f447d", "#60aae6"),
    "yellow": Shades("#ffd63d", "#ffe878", "#5f4600", "#eec436"),
    "orange": Shades("#ff9d45", "#ffbd78", "#5e2700", "#f08a2c"),
    "purple": Shades("#ad98f2", "#c4b3fa", "#32197d", "#9578e8"),
    "green": Shades("#76cf92", "#a4e6b8", "#0d4a24", "#4fb872"),
    "pink": Shades("#f79ac0", "#ffc2db", "#701038", "#ee7fae"),
    "white": Shades("#e6e6e0", "#fffef8", "#3a4052", "#b9b9b0"),
    "grey": Shades("#9ea4b0", "#b4b9c4", "#1e2433", "#7d8494"),
}
PATTERNS = ("crosshatch", "dots", "stripes", "waves", "plain")


class Paper(Struct, frozen=True):
    """The colour and pattern of one kind of note."""

    colour: str
    pattern: str

    @property
    def shades(self) -> Shades:
        return COLOURS[self.colour]


class Stationery(Struct, frozen=True):
    """The papers for jewels and for sand."""

    jewel: Paper = Paper("blue", "crosshatch")
    sand: Paper = Paper("yellow", "dots")

    @classmethod
    def named(cls, names: list[str]) -> "Stationery":
        """From a colour and a pattern for each. Anything else gives the usual."""
        known = len(names) == 4 and {*names[::2]} <= COLOURS.keys() and {*names[1::2]} <= {*PATTERNS}
        return cls(Paper(*names[:2]), Paper(*names[2:])) if known and names[0] != names[2] else cls()

    @property
    def names(self) -> list[str]:
        return [self.jewel.colour, self.jewel.pattern, self.sand.colour, self.sand.pattern]


PRESETS = {
    "Blue and yellow": Stationery(),
    "Blue and orange": Stationery(Paper("blue", "stripes"), Paper("orange", "dots")),
    "Purple and yellow": Stationery(Paper("purple", "waves"), Paper("yellow", "dots")),
    "Grey and white": Stationery(Paper("grey", "crosshatch"), Paper("white", "dots")),
}
"""Each pair stays apart under the three kinds of colour blindness. The last does with no colour at all."""
