"""A made-up language without Latin letters, in which text that was not translated stands out."""

import re
from contextlib import contextmanager
from gettext import NullTranslations
from string import ascii_letters

from game.text import Language, current_language, set_language

_CYRILLIC = "".join(map(chr, range(0x430, 0x430 + 26)))
_LETTERS = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())


def _disguised(template):
    parts = re.split(r"(\{\w+[^{}]*\})", template)
    parts[::2] = [literal.translate(_LETTERS) for literal in parts[::2]]
    return "".join(parts)


class _Catalogue(NullTranslations):
    def gettext(self, message):
        return _disguised(message)

    def ngettext(self, one, many, count):
        return _disguised(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)

    def npgettext(self, context, one, many, count):
        return self.ngettext(one, many, count)


PSEUDO = Language("pseudo", _Catalogue())


def bare_english(shown, names=()):
    """The words of a text in PSEUDO that went through no Message, other than typed names."""
    for name in sorted(names, key=len, reverse=True):
        shown = shown.replace(name, "")
    return re.findall(r"[A-Za-z]+", shown)


@contextmanager
def speaking(language):
    before = current_language()
    set_language(language)
    try:
        yield
    finally:
        set_language(before)
