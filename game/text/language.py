"""A language, and the one that the window speaks."""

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


def current_language() -> Language:
    return _current


def set_language(language: Language) -> None:
    """For every thread, since cards are drawn in the background."""
    global _current
    _current = language
