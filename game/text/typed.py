"""What is kept of the text that somebody types."""

import re
import unicodedata

_JOINERS = "\u200c\u200d"
"""They are not seen, but Persian and Hindi are misspelt without them."""


def printable(typed: str) -> str:
    """In composed form (NFC), with plain spaces, and with nothing unseen but joiners."""
    spaced = (" " if unicodedata.category(each) == "Zs" else each for each in typed)
    kept = "".join(each for each in spaced if each.isprintable() or each in _JOINERS)
    return unicodedata.normalize("NFC", kept)


def without_joiners(typed: str) -> str:
    return re.sub(f"[{_JOINERS}]", "", typed)
