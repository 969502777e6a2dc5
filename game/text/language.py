"""A language, and the one that the window speaks."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations


@dataclass(frozen=True, eq=False)
class Language:
    """Finds the translation of an English template in a gettext catalogue."""

    code: str
    catalogue: NullTranslations

    def singular(self, context: str, english: str) -> str:
        if context:
            return self.catalogue.pgettext(context, english)
        return self.catalogue.gettext(english)

    def plural(self, context: str, one: str, many: str, count: int) -> str:
        if context:
            return self.catalogue.npgettext(context, one, many, count)
        return self.catalogue.ngettext(one, many, count)


ENGLISH = Language("en", NullTranslations())
_current = ENGLISH
_for_now: ContextVar[Language | None] = ContextVar("language", default=None)


def current_language() -> Language:
    return _for_now.get() or _current


def set_language(language: Language) -> None:
    """For every thread, since cards are drawn in the background."""
    global _current
    _current = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """On this thread alone, as for one phone."""
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)
