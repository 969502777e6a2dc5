"""Words that players read: marked in English now, and put into a language when they are shown."""

from game.text.catalogues import best_language, known_code, language_codes
from game.text.errors import ExplainedError
from game.text.language import ENGLISH, Language, current_language, set_language, speaking
from game.text.message import Message, Value, Words, capitalized, counted, names_in, render, text
from game.text.phrases import dated, either, lines, listed, percent, sentences, series, signed
from game.text.typed import printable, without_joiners

__all__ = [
    "ENGLISH",
    "ExplainedError",
    "Language",
    "Message",
    "Value",
    "Words",
    "best_language",
    "capitalized",
    "counted",
    "current_language",
    "dated",
    "either",
    "known_code",
    "language_codes",
    "lines",
    "listed",
    "names_in",
    "percent",
    "printable",
    "render",
    "sentences",
    "series",
    "set_language",
    "signed",
    "speaking",
    "text",
    "without_joiners",
]
