"""Art, table maps, sounds and texts."""

from importlib.resources import files
from pathlib import Path


def asset(name: str) -> Path:
    """The file at `name` below this package, wherever it is installed or bundled."""
    return Path(str(files(__name__).joinpath(name)))
