"""All the screens that the app has."""

from importlib import import_module
from pkgutil import walk_packages

import scenes
from scenes.kit.ui.scene import Scene

_NOT_IMPORTED = "scenes.__main__", "scenes.aloud.voices"
"""The first would start the app, and each voice needs its own system."""


def missed_screens(seen):
    """The names of the Scene classes that were never on top. A base needs only an heir there."""
    for module in walk_packages(scenes.__path__, "scenes."):
        if not module.name.startswith(_NOT_IMPORTED):
            import_module(module.name)
    missed = (each for each in _heirs(Scene) if not any(issubclass(s, each) for s in seen))
    return sorted({each.__name__ for each in missed if each.__module__.startswith("scenes.")})


def _heirs(base):
    for heir in base.__subclasses__():
        yield heir
        yield from _heirs(heir)
