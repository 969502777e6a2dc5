"""Art, maps, sounds and texts, and where each of them lies."""

from importlib.resources import files
from pathlib import Path

_SHARED_ART = {"cast": "cast", "common": "interface/common", "icons": "interface/icons"}
_PLACES = ("home", "night")


def asset(name: str) -> Path:
    """The file at `name` below this package, wherever it is installed or bundled."""
    return Path(str(files(__name__).joinpath(name)))


def folder_of(owner: str) -> Path:
    """Where a game, named as its packages are, or a place such as "home" keeps its files."""
    return asset(f"interface/{owner}" if owner in _PLACES else f"games/{owner}")


def art_file(name: str) -> Path:
    """The SVG that the code calls "OWNER/NAME", such as "awimbawe/crown" or "icons/play"."""
    owner, _, rest = name.partition("/")
    folder = asset(_SHARED_ART[owner]) if owner in _SHARED_ART else folder_of(owner) / "art"
    return folder / f"{rest}.svg"
