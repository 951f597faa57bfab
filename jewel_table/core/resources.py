"""Finding the files that come with the program."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel or a bundle carries them inside the package. A checkout keeps them beside it.
_PLACES = (_PACKAGE / "resources", _PACKAGE.parent / "resources", _PACKAGE.parent / "packaging")


def resource(folder: str, *parts: str) -> Path:
    home = next((place for place in _PLACES if (place / folder).exists()), _PLACES[0])
    return home.joinpath(folder, *parts)
